//! The points of a game at which everyone's chances are valued: each throw, each choice, and the
//! end of each throw.

use monopoly_core::{
    Action, Decision, Event, Game, Observer, PlayerId, Players, Question, Replay, Seed, Throw, View,
};

use super::throws::Breadth;
use crate::advice::draft::without_rest;
use crate::advice::playout::parties;
use crate::valuation::{Cards, Chances, Valuer};

pub(super) struct Mark {
    pub(super) kind: Kind,
    game: Game,
    seed: Seed,
    pub(super) round: u32,
    /// How many steps of the replay take it past this mark.
    pub(super) step: usize,
    /// What has happened since the last mark.
    pub(super) events: Vec<Event>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// `player` is about to throw `dice`.
    Throw { player: PlayerId, dice: Throw },
    /// `action` is about to be taken. Both sides of a deal are its `choosers`.
    Choice { choosers: Players, action: Action },
    /// A throw is settled, or the game is over.
    Settled,
}

/// The chances on both sides of a mark.
pub(super) struct Value {
    /// For a throw, the mean over all that could have fallen.
    pub(super) before: Chances,
    pub(super) after: Chances,
    /// For a throw, the share of those that would have been worse for the thrower.
    pub(super) rank: f64,
}

impl Mark {
    pub(super) fn value(&self, valuer: &mut Valuer, breadth: Breadth) -> Value {
        let game = || self.game.clone();
        match self.kind {
            Kind::Throw { player, dice } => breadth.weigh(valuer, game(), player, dice, self.seed),
            Kind::Choice { action, .. } => Value {
                before: valuer.settled(game()),
                after: valuer.settle(game(), Some(action), Cards::Every),
                rank: 0.0,
            },
            Kind::Settled => {
                let chances = valuer.settled(game());
                Value { before: chances, after: chances, rank: 0.0 }
            }
        }
    }
}

/// Watches a replay, and makes its marks.
pub(super) struct Marker {
    /// Those that have not been valued yet.
    pub(super) marks: Vec<Mark>,
    seed: Seed,
    made: u64,
    steps: usize,
    events: Vec<Event>,
    /// The game as it was before the next throw to move. A throw for a utility's rent finds none.
    before_throw: Option<Game>,
    /// Whether the record begins on a square that is yet to be settled, with no throw.
    begins_landed: bool,
    /// The real game during an auction. An imagined one would forget the leader's top bid.
    with_top_bids: Option<Game>,
}

impl Marker {
    pub(super) fn new(start: View<'_>, seed: Seed) -> Self {
        Self {
            marks: Vec::new(),
            seed,
            made: 0,
            steps: 0,
            events: Vec::new(),
            before_throw: None,
            begins_landed: start.turns() == 0 && start.position().landed,
            with_top_bids: None,
        }
    }

    /// To be called before each step of the `replay`.
    pub(super) fn look_at(&mut self, replay: &Replay<'_>) {
        let view = replay.view();
        let is_auction = view.auction().is_some() || view.building_auction().is_some();
        self.with_top_bids = is_auction.then(|| {
            let mut game = replay.game();
            // This also ends their rests, so that settling the auction stops before the next throw.
            view.players().iter().for_each(|player| game.set_human(player, false));
            game
        });
    }

    pub(super) fn count_step(&mut self) {
        self.steps += 1;
    }

    /// What has happened since the last mark.
    pub(super) fn unmarked_events(self) -> Vec<Event> {
        self.events
    }

    fn imagine(&self, view: View<'_>) -> Game {
        view.imagine(self.seed.game(self.made))
    }

    fn mark(&mut self, kind: Kind, game: Game) {
        let (seed, round) = (self.seed.game(self.made), game.view().round());
        let events = std::mem::take(&mut self.events);
        self.marks.push(Mark { kind, game, seed, round, step: self.steps + 1, events });
        self.made += 1;
    }
}

impl Observer for Marker {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        if let Event::Threw { player, dice, .. } = *event
            && let Some(game) = self.before_throw.take()
        {
            self.mark(Kind::Throw { player, dice }, game);
        }
        // The start is announced by events too, but nothing happens in them.
        self.events.extend((view.turns() > 0).then_some(*event));
        match event {
            Event::TurnBegan { .. } if !std::mem::take(&mut self.begins_landed) => {
                self.before_throw = Some(self.imagine(view));
            }
            Event::ThrowEnded { .. } | Event::GameOver { .. } => {
                self.mark(Kind::Settled, self.imagine(view));
                self.before_throw = Some(self.imagine(view));
            }
            _ => {}
        }
    }

    fn observe_action(&mut self, decision: &Decision, action: &Action, view: View<'_>) {
        let action = without_rest(*action);
        self.before_throw = (action == Action::Throw).then(|| self.imagine(view));
        let choosers = match (action, decision.question()) {
            (Action::Accept, Question::Offer(talks)) => parties(&talks.offer),
            // These change nothing.
            (Action::Throw | Action::Propose(_), _)
            | (_, Question::Offer(_))
            | (Action::Decline, Question::BetweenTurns) => return,
            _ => decision.player().into(),
        };
        let game = self.with_top_bids.take().unwrap_or_else(|| self.imagine(view));
        self.mark(Kind::Choice { choosers, action }, game);
    }
}
