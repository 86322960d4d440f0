//! One imagined game, from the decision at hand to its end.

use monopoly_core::{
    Action, Bots, Decision, Deeds, Entrant, Game, Offer, PlayerId, Players, Question, Seed, Step,
    View,
};

use super::AdviceError;

/// How far ahead a play-out goes before the richest player is taken to have won.
const HORIZON_ROUNDS: u32 = 1000;

/// The game to look ahead from, and who plays it out.
pub(super) struct Table<'a> {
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
pub(super) struct Ending {
    pub(super) winner: PlayerId,
    /// Whether the talks that the script left open ended in a deal.
    pub(super) agreed: bool,
}

impl<'a> Table<'a> {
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

    /// The imagined game with that `number`, and its strategies. A person who is deciding stays
    /// one for now, because he may already have passed a computer's limit on offers.
    pub(super) fn imagine(&self, number: u64) -> Result<(Game, Bots), AdviceError> {
        let (seed, player) = (self.seed.game(number), self.decision.player());
        let mut game = self.view.imagine(seed);
        game.set_human(player, self.view.is_human(player));
        Ok((game, Bots::new(&self.entrants, seed)?))
    }

    /// Plays the imagined game with that `number`, beginning with `script`.
    pub(super) fn play_out(&self, script: &Script<'_>, number: u64) -> Result<Ending, AdviceError> {
        let (mut game, mut bots) = self.imagine(number)?;
        for &action in script.actions {
            game.step(&mut bots);
            let illegal = |reason| AdviceError::Illegal { action, reason };
            game.apply(action, &mut bots).map_err(illegal)?;
        }
        game.set_human(self.decision.player(), false);

        let mut playout = Playout { game, bots };
        let agreed = playout.finish_talks(script.answer)?;
        let horizon = self.view.round().saturating_add(HORIZON_ROUNDS);
        Ok(Ending { winner: playout.winner(horizon, script.settled.as_ref())?, agreed })
    }
}

struct Playout {
    game: Game,
    bots: Bots,
}

impl Playout {
    fn finish_talks(&mut self, answer: Answer) -> Result<bool, AdviceError> {
        let mut agreed = false;
        while self.game.view().negotiation().is_some()
            && let Step::Decide(decision) = self.game.step(&mut self.bots)
        {
            let action = match answer {
                Answer::Own => self.choose(&decision),
                Answer::Accept => Action::Accept,
            };
            agreed = action == Action::Accept;
            self.apply(decision.player(), action)?;
        }
        Ok(agreed)
    }

    fn winner(&mut self, horizon: u32, settled: Option<&Offer>) -> Result<PlayerId, AdviceError> {
        let limit = self.game.view().settings().max_rounds;
        if settled.is_none() && (1..=horizon).contains(&limit) {
            return Ok(self.bots.play(&mut self.game, &mut ())?.winner);
        }
        while self.game.view().outcome().is_none() && self.game.view().round() <= horizon {
            match settled.filter(|deal| self.game.view().players_in().contains_all(parties(deal))) {
                Some(deal) => self.play_turn_without(deal)?,
                None => drop(self.bots.play_turn(&mut self.game, &mut ())?),
            }
        }
        let view = self.game.view();
        Ok(view.outcome().map_or_else(|| view.leader(), |outcome| outcome.winner))
    }

    /// Plays a turn in which nobody accepts `deal`, at any price or in either direction.
    fn play_turn_without(&mut self, deal: &Offer) -> Result<(), AdviceError> {
        let mut players = self.game.view().players().iter();
        let is_watched = players.any(|player| self.bots[player].observer().is_some());
        while let Step::Decide(decision) = self.game.step(&mut is_watched.then_some(&mut self.bots))
        {
            let action = match (self.choose(&decision), decision.question()) {
                (Action::Accept, Question::Offer(talks)) if is_same(&talks.offer, deal) => {
                    Action::Decline
                }
                (action, _) => action,
            };
            self.apply(decision.player(), action)?;
        }
        Ok(())
    }

    fn choose(&mut self, decision: &Decision) -> Action {
        self.bots[decision.player()].choose(self.game.view(), decision)
    }

    fn apply(&mut self, player: PlayerId, action: Action) -> Result<(), AdviceError> {
        let applied = self.game.apply(action, &mut self.bots);
        applied.map_err(|reason| AdviceError::Foul { player, action, reason })
    }
}

pub(super) fn parties(deal: &Offer) -> Players {
    [deal.from, deal.to].into()
}

fn is_same(one: &Offer, other: &Offer) -> bool {
    let deeds = |deal: &Offer| -> Deeds { deal.give.deeds | deal.take.deeds };
    parties(one) == parties(other) && deeds(one) == deeds(other)
}
