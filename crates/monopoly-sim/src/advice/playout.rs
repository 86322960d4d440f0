//! One imagined game, from the decision at hand to its end.

use std::borrow::Cow;

use monopoly_core::{
    Action, Bots, Decision, Entrant, Event, Game, Match, Observer, Offer, PlayerId, Players,
    Question, Seed, Strategy, View,
};

use super::draft::Draft;
use super::{AdviceError, Adviser};

/// How far ahead a play-out goes before the richest player is taken to have won.
const HORIZON_ROUNDS: u32 = 1000;
/// Turns a seed into one that nobody is likely to choose.
const OTHER_DICE: u64 = 0x5eed << 40;

/// The game to look ahead from, and who plays it out.
pub(crate) struct LookAhead<'a> {
    view: View<'a>,
    decision: Decision,
    entrants: Vec<Entrant>,
    seed: Seed,
}

/// How a play-out begins.
#[derive(Clone, Copy)]
pub(crate) struct Script<'a> {
    /// What the advised player does.
    pub(crate) actions: &'a [Action],
    /// How the other side answers, if the actions end in an offer.
    pub(crate) answer: Answer,
}

impl Script<'_> {
    /// The strategies play on by themselves, as in a batch. This is the position's own win chance.
    pub(crate) const PLAY_ON: Self = Self { actions: &[], answer: Answer::Own };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// As his strategy sees fit.
    Own,
    Accept,
    Refuse,
}

/// How a play-out went.
#[derive(Clone, Copy)]
pub(super) struct PlayedOut {
    pub(super) winner: PlayerId,
    /// Whether the talks that the script began ended in a deal. With no script: whether the
    /// advised player made any deal before the next throw.
    pub(super) agreed: bool,
    pub(super) turns: u64,
}

impl<'a> LookAhead<'a> {
    /// For the decision that `view` waits for or, if that is not the `player`'s, for what he could
    /// do meanwhile.
    pub(crate) fn new(
        view: View<'a>,
        player: Option<PlayerId>,
        entrants: Option<&[Entrant]>,
        seed: Seed,
    ) -> Result<Self, AdviceError> {
        let mut decision = view.decision().ok_or(AdviceError::NoDecision)?;
        if let Some(player) = player.filter(|&player| player != decision.player()) {
            decision =
                view.imagine(seed).suppose_asked(player).map_err(|_| AdviceError::CannotActNow)?;
        }
        let players = view.players().len();
        let entrants = entrants.map_or_else(|| vec![Adviser::stand_in(); players], Vec::from);
        if entrants.len() != players {
            return Err(AdviceError::EntrantCount { players, entrants: entrants.len() });
        }
        Ok(Self { view, decision, entrants, seed })
    }

    /// The same, with games that have nothing in common with these.
    pub(super) fn on_other_dice(&self) -> Self {
        let seed = Seed::new(self.seed.batch() ^ OTHER_DICE);
        Self { seed, entrants: self.entrants.clone(), ..*self }
    }

    pub(crate) fn view(&self) -> View<'a> {
        self.view
    }

    pub(crate) fn decision(&self) -> Decision {
        self.decision
    }

    pub(super) fn is_out_of_turn(&self) -> bool {
        self.view.decision() != Some(self.decision)
    }

    /// The offer that the advised player must answer, if any.
    pub(super) fn offer_on_the_table(&self) -> Option<Offer> {
        match self.decision.question() {
            Question::Offer(talks) => Some(talks.offer),
            _ => None,
        }
    }

    /// A move with no action yet, in the imagined game with that `number`.
    pub(crate) fn draft(&self, number: u64) -> Draft {
        let mut game = self.imagine(number);
        self.ask(&mut game, &mut ());
        Draft::new(game, self.decision, self.is_out_of_turn())
    }

    /// Every seat's strategy, as it is in the imagined game with that `number`.
    pub(super) fn bots(&self, number: u64) -> Result<Bots, AdviceError> {
        Ok(Bots::new(&self.entrants, self.seed.game(number))?)
    }

    /// Plays the imagined game with that `number`, beginning with `script`.
    pub(super) fn play_out(
        &self,
        script: &Script<'_>,
        number: u64,
    ) -> Result<PlayedOut, AdviceError> {
        let (me, entrants) = (self.decision.player(), self.entrants_for(script));
        let (mut game, seed) = (self.imagine(number), self.seed.game(number));
        let mut bots = Bots::new(&entrants, seed)?;
        let illegal = |action| move |reason| AdviceError::Illegal { action, reason };
        for &action in script.actions {
            self.ask(&mut game, &mut bots);
            game.apply(action, &mut bots).map_err(illegal(action))?;
        }
        game.set_human(me, false);

        let mut game = Match::from_parts(game, bots, &entrants, seed)?.without_record();
        let mut talks = Talks { me, first_only: !script.actions.is_empty(), agreed: None };
        let answer = match script.answer {
            Answer::Own => None,
            Answer::Accept => Some(Action::Accept),
            Answer::Refuse => Some(Action::Decline),
        };
        if let (Some(open), Some(answer)) = (game.view().negotiation(), answer) {
            game.step(&mut ());
            game.act(open.offer.to, answer, &mut talks).map_err(illegal(answer))?;
        }
        game.play_turn(&mut talks)?;
        let outcome = game.play_rounds(HORIZON_ROUNDS + 1, &mut ())?;
        Ok(PlayedOut {
            winner: outcome.map_or_else(|| game.view().leader(), |outcome| outcome.winner),
            agreed: talks.agreed == Some(true),
            turns: game.view().turns() - self.view.turns(),
        })
    }

    /// A person who is advised stays one while he makes his move, because he may already have
    /// passed a computer's limit on offers.
    fn imagine(&self, number: u64) -> Game {
        let player = self.decision.player();
        let mut game = self.view.imagine(self.seed.game(number));
        game.set_human(player, self.view.is_human(player));
        game
    }

    /// Brings `game` to the advised player's next action.
    fn ask(&self, game: &mut Game, observer: &mut dyn Observer) {
        game.step(observer);
        if self.is_out_of_turn() {
            // If he cannot be asked, his action is refused and that is reported.
            let _ = game.suppose_asked(self.decision.player());
        }
    }

    /// A refusal would mean nothing if the player's strategy took the same offer a moment later.
    fn entrants_for(&self, script: &Script<'_>) -> Cow<'_, [Entrant]> {
        let is_refusal = script.actions == [Action::Decline] || script.answer == Answer::Refuse;
        let Some(refused) = self.offer_on_the_table().filter(|_| is_refusal) else {
            return Cow::from(&self.entrants);
        };
        let mut entrants = self.entrants.clone();
        let entrant = self.entrants[refused.to.index()].clone();
        entrants[refused.to.index()] = Entrant::new(entrant.name().to_owned(), move |rng| {
            StandingFirm { strategy: entrant.strategy(rng), refused }
        });
        entrants.into()
    }
}

/// Notes whether the talks of one player lead to a deal before the next throw.
struct Talks {
    me: PlayerId,
    /// Whether a refusal settles it. Otherwise he may go on bargaining.
    first_only: bool,
    agreed: Option<bool>,
}

impl Observer for Talks {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        let agreed = match event {
            Event::Accepted { offer, .. } if parties(offer).contains(self.me) => true,
            Event::Refused { .. } if self.first_only => false,
            Event::Threw { .. } => false,
            _ => return,
        };
        self.agreed.get_or_insert(agreed);
    }
}

/// A strategy that has `refused` an offer, and takes it later only for more cash.
struct StandingFirm {
    strategy: Box<dyn Strategy>,
    refused: Offer,
}

impl Strategy for StandingFirm {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        let terms = |offer: &Offer| (offer.from, offer.give.deeds, offer.take.deeds);
        match (self.strategy.choose(view, decision), decision.question()) {
            (Action::Accept, Question::Offer(talks))
                if terms(&talks.offer) == terms(&self.refused)
                    && talks.offer.payment() <= self.refused.payment() =>
            {
                Action::Decline
            }
            (action, _) => action,
        }
    }

    fn observer(&mut self) -> Option<&mut dyn Observer> {
        self.strategy.observer()
    }
}

pub(crate) fn parties(deal: &Offer) -> Players {
    [deal.from, deal.to].into()
}
