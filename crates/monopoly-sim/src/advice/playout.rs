//! One imagined game, from the decision at hand to its end.

use std::borrow::Cow;

use monopoly_core::{
    Action, Bots, Decision, Deeds, Entrant, Event, Game, Match, Observer, Offer, PlayerId, Players,
    Question, Seed, Strategy, View,
};

use super::AdviceError;

/// How far ahead a play-out goes before the richest player is taken to have won.
const HORIZON_ROUNDS: u32 = 1000;

/// The game to look ahead from, and who plays it out.
pub(super) struct LookAhead<'a> {
    view: View<'a>,
    decision: Decision,
    entrants: Vec<Entrant>,
    seed: Seed,
}

/// How a play-out begins.
pub(super) struct Script<'a> {
    /// What the deciding player does.
    pub(super) actions: &'a [Action],
    /// How the other side answers, if the actions end in an offer.
    pub(super) answer: Answer,
    /// A deal that is not to be made or undone afterwards.
    pub(super) settled: Option<Offer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    /// As his strategy sees fit.
    Own,
    Accept,
}

/// How a play-out went.
#[derive(Clone, Copy)]
pub(super) struct PlayedOut {
    pub(super) winner: PlayerId,
    /// Whether the talks that the script left open ended in a deal.
    pub(super) agreed: bool,
}

impl<'a> LookAhead<'a> {
    pub(super) fn new(
        view: View<'a>,
        entrants: Option<&[Entrant]>,
        seed: Seed,
    ) -> Result<Self, AdviceError> {
        let decision = view.decision().ok_or(AdviceError::NoDecision)?;
        let players = view.players().len();
        let entrants = entrants.map_or_else(|| vec![Entrant::strongest(); players], Vec::from);
        if entrants.len() != players {
            return Err(AdviceError::EntrantCount { players, entrants: entrants.len() });
        }
        Ok(Self { view, decision, entrants, seed })
    }

    pub(super) fn view(&self) -> View<'a> {
        self.view
    }

    pub(super) fn decision(&self) -> Decision {
        self.decision
    }

    /// The imagined game with that `number`. A person who is deciding stays one for now, because
    /// he may already have passed a computer's limit on offers.
    pub(super) fn imagine(&self, number: u64) -> Game {
        let player = self.decision.player();
        let mut game = self.view.imagine(self.seed.game(number));
        game.set_human(player, self.view.is_human(player));
        game
    }

    /// Every seat's strategy, as it is in the first imagined game.
    pub(super) fn bots(&self) -> Result<Bots, AdviceError> {
        Ok(Bots::new(&self.entrants, self.seed.game(0))?)
    }

    /// Plays the imagined game with that `number`, beginning with `script`.
    pub(super) fn play_out(
        &self,
        script: &Script<'_>,
        number: u64,
    ) -> Result<PlayedOut, AdviceError> {
        let (me, entrants) = (self.decision.player(), self.entrants_for(script));
        let game = Match::from_game(self.imagine(number), &entrants, self.seed.game(number))?;
        let (mut game, mut talks) = (game.without_record(), Talks::default());
        let illegal = |action| move |reason| AdviceError::Illegal { action, reason };
        for &action in script.actions {
            game.step(&mut ());
            game.act(me, action, &mut ()).map_err(illegal(action))?;
        }
        game.set_human(me, false);

        if let Some(open) = game.view().negotiation() {
            if script.answer == Answer::Accept {
                game.step(&mut ());
                game.act(open.offer.to, Action::Accept, &mut talks)
                    .map_err(illegal(Action::Accept))?;
            } else {
                game.play_turn(&mut talks)?;
            }
        }
        let outcome = game.play_rounds(HORIZON_ROUNDS + 1, &mut ())?;
        let winner = outcome.map_or_else(|| game.view().leader(), |outcome| outcome.winner);
        Ok(PlayedOut { winner, agreed: talks.first_was_agreed == Some(true) })
    }

    fn entrants_for(&self, script: &Script<'_>) -> Cow<'_, [Entrant]> {
        let Some(deal) = script.settled else { return Cow::from(&self.entrants) };
        let is_on_the_table = matches!(script.actions.last(), Some(Action::Counter(_)))
            && script.answer == Answer::Own;
        let mut entrants = self.entrants.clone();
        for party in parties(&deal) {
            let entrant = self.entrants[party.index()].clone();
            entrants[party.index()] = Entrant::new(entrant.name().to_owned(), move |rng| {
                NeverAgain { strategy: entrant.strategy(rng), deal, is_on_the_table }
            });
        }
        entrants.into()
    }
}

/// Notes how the first talks that it hears end.
#[derive(Default)]
struct Talks {
    first_was_agreed: Option<bool>,
}

impl Observer for Talks {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        if let Event::Accepted { .. } | Event::Refused { .. } = event {
            self.first_was_agreed.get_or_insert(matches!(event, Event::Accepted { .. }));
        }
    }
}

/// A strategy that does not accept `deal` in new talks, at any price or in either direction.
struct NeverAgain {
    strategy: Box<dyn Strategy>,
    deal: Offer,
    /// Whether the talks that the script left open may still be going on.
    is_on_the_table: bool,
}

impl Strategy for NeverAgain {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        let action = self.strategy.choose(view, decision);
        let Question::Offer(talks) = decision.question() else {
            self.is_on_the_table = false;
            return action;
        };
        // New talks begin with a first offer, which its maker chose at another kind of decision.
        self.is_on_the_table &= !talks.is_first_offer();
        let is_forbidden = !self.is_on_the_table && is_same(&talks.offer, &self.deal);
        if action == Action::Accept && is_forbidden { Action::Decline } else { action }
    }

    fn observer(&mut self) -> Option<&mut dyn Observer> {
        self.strategy.observer()
    }
}

pub(super) fn parties(deal: &Offer) -> Players {
    [deal.from, deal.to].into()
}

fn is_same(one: &Offer, other: &Offer) -> bool {
    let deeds = |deal: &Offer| -> Deeds { deal.give.deeds | deal.take.deeds };
    parties(one) == parties(other) && deeds(one) == deeds(other)
}
