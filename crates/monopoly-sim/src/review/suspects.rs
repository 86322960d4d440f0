//! The moves that the valuation doubts, and what it would have done instead.

use std::collections::HashMap;

use monopoly_core::{
    Action, Deeds, Game, Network, Offer, PerPlayer, PlayerId, Question, Seed, Sets,
};

use super::missed_deals::OpenDeal;
use super::moves::Played;
use crate::AdviceError;
use crate::advice::candidates::{is_same_move, without_deals};
use crate::advice::deals::sets_completed;
use crate::advice::haggling::agreeable;
use crate::advice::look_ahead::LookAhead;
use crate::advice::script::{Answer, Script};
use crate::valuation::{Cards, Chances, Valuer, is_free};

/// A move is doubted if the network says that it lost this much, since play-outs may then show a
/// loss of 5 points.
pub(super) const LEAST_DOUBT: f64 = 0.02;
/// How many doubted moves are played out.
const MOST_SUSPECTS: usize = 24;
/// How many of the deals open before a throw are put to the partner's stand-in.
const MOST_DEALS_TRIED: usize = 4;

pub(super) struct Suspect {
    pub(super) played: Played,
    /// Moves that may be better. Any that ends in an offer is one that master accepts.
    pub(super) others: Vec<Vec<Action>>,
    /// What the move lost, by the valuation.
    doubt: f64,
    habit: Habit,
}

/// What a doubted move has in common with its repeats, so that only the worst of them is listed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Habit {
    /// Not making a deal with this partner, for these sets.
    MissedDeal(PlayerId, Sets),
    /// Throwing with nothing done. The number counts the deeds that had changed hands by then.
    Idling(u32),
    /// Turning down a deal for these deeds.
    Refusing(Deeds),
    /// The move at this step is like no other.
    Once(usize),
}

/// The most doubtful move of each player's every habit.
#[derive(Default)]
pub(super) struct Suspects(HashMap<(PlayerId, Habit), Suspect>);

impl Suspects {
    pub(super) fn add(&mut self, suspect: Suspect) {
        let key = (suspect.played.decision.player(), suspect.habit);
        if self.0.get(&key).is_none_or(|known| known.doubt < suspect.doubt) {
            self.0.insert(key, suspect);
        }
    }

    /// Each player's most doubtful move, then each one's second, and so on.
    pub(super) fn worst(self) -> Vec<Suspect> {
        let mut all: Vec<Suspect> = self.0.into_values().collect();
        all.sort_by(|one, other| {
            other.doubt.total_cmp(&one.doubt).then(one.played.step.cmp(&other.played.step))
        });
        let mut counts = PerPlayer::filled(0);
        let mut ranked: Vec<(u32, Suspect)> = Vec::new();
        for suspect in all {
            let count = &mut counts[suspect.played.decision.player()];
            *count += 1;
            ranked.push((*count, suspect));
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().take(MOST_SUSPECTS).map(|(_, suspect)| suspect).collect()
    }
}

/// What the valuation makes of one move.
pub(super) struct Findings {
    pub(super) suspect: Option<Suspect>,
    pub(super) missed_deals: Vec<OpenDeal>,
}

pub(super) fn examine(valuer: &mut Valuer, played: &Played) -> Result<Findings, AdviceError> {
    let (view, player) = (played.game.view(), played.decision.player());
    let is_last_chance = played.actions.last() == Some(&Action::Throw);
    let mut deals =
        if is_last_chance { Network::shipped().deals(view, player) } else { Vec::new() };
    deals.retain(|deal| view.check(Action::Propose(deal.offer)).is_ok());

    // An offer that would have been refused was not missed, so only an accepted one counts.
    let (ahead, mut agreed) = (LookAhead::new(view, None, None, Seed::new(0))?, None);
    for deal in deals.iter().take(MOST_DEALS_TRIED) {
        agreed = agreeable(&ahead, Action::Propose, &deal.offer, *deal.payments.end())?;
        if agreed.is_some() {
            break;
        }
    }
    Ok(Findings {
        suspect: doubt(valuer, &ahead, played, agreed)?,
        missed_deals: deals.iter().filter_map(|deal| OpenDeal::of(played, deal)).collect(),
    })
}

/// The move as a suspect, if the network prefers `deal` or any usual move. Master's own move is
/// always among the alternatives to play out.
fn doubt(
    valuer: &mut Valuer,
    ahead: &LookAhead<'_>,
    played: &Played,
    deal: Option<Offer>,
) -> Result<Option<Suspect>, AdviceError> {
    let (view, player) = (played.game.view(), played.decision.player());
    let mut moves: Vec<Vec<Action>> = Vec::new();
    for actions in without_deals(ahead)? {
        if !moves.iter().any(|known| is_same_move(known, &actions)) {
            moves.push(actions);
        }
    }
    let masters = moves.first().cloned();
    moves.retain(|actions| !is_same_move(actions, &played.actions));
    if moves.is_empty() && deal.is_none() {
        return Ok(None);
    }

    let got = after(valuer, played.game.clone(), played.script())[player];
    let mut loss = |actions: Vec<Action>| {
        let script = Script { actions: &actions, answer: Answer::Accept };
        (after(valuer, played.game.clone(), script)[player] - got, actions)
    };
    // Of equal moves the first is taken, which is the lowest of several top bids.
    let best =
        moves.into_iter().rev().map(&mut loss).max_by(|one, other| one.0.total_cmp(&other.0));
    let dealing = deal.map(|deal| loss(vec![Action::Propose(deal)]));
    let [plain_doubt, deal_doubt] = [&best, &dealing].map(|it| it.as_ref().map_or(0.0, |it| it.0));
    let doubt = plain_doubt.max(deal_doubt);
    if doubt < LEAST_DOUBT {
        return Ok(None);
    }

    // A move that is bad even without the missed deal is listed by itself, and not as one of that
    // deal's repeats.
    let is_bad_itself = plain_doubt >= LEAST_DOUBT && plain_doubt >= deal_doubt / 2.0;
    let habit = match (deal, played.decision.question(), &played.actions[..]) {
        (Some(deal), ..) if !is_bad_itself => {
            Habit::MissedDeal(deal.to, sets_completed(view, &deal))
        }
        (.., [Action::Throw]) => Habit::Idling(view.deed_transfers()),
        (_, Question::Offer(talks), [Action::Decline | Action::Counter(_)])
            if played.answer == Answer::Refuse =>
        {
            Habit::Refusing(talks.offer.give.deeds | talks.offer.take.deeds)
        }
        _ => Habit::Once(played.step),
    };
    let doubted = [best, dealing].into_iter().flatten().filter(|(loss, _)| *loss >= LEAST_DOUBT);
    let mut others: Vec<Vec<Action>> = doubted.map(|(_, actions)| actions).collect();
    others.extend(masters.filter(|masters| {
        others.iter().chain([&played.actions]).all(|known| !is_same_move(known, masters))
    }));
    Ok(Some(Suspect { played: played.clone(), others, doubt, habit }))
}

/// The chances once `script` is carried out in `game`, up to any throw.
fn after(valuer: &mut Valuer, mut game: Game, script: Script<'_>) -> Chances {
    let accepting = (script.answer == Answer::Accept).then_some(Action::Accept);
    let is_offer = matches!(script.actions.last(), Some(Action::Propose(_) | Action::Counter(_)));
    let mut last = None;
    for action in script.actions.iter().copied().chain(accepting.filter(|_| is_offer)) {
        if let Some(earlier) = last.replace(action) {
            // Each action has been taken in a game that looked the same, so none is refused.
            let _ = game.apply(earlier, &mut ());
            game.step(&mut ());
        }
    }
    let is_asked_freely = game.view().decision().is_some_and(|it| is_free(it.question()));
    let is_done = is_asked_freely && matches!(last, Some(Action::Throw | Action::Decline));
    valuer.settle(game, last.filter(|_| !is_done), Cards::Every)
}
