//! Marks: the points of a game that the network values, to measure luck. Each throw, each choice
//! and the end of each throw is one.

use monopoly_core::{
    Action, Decision, Event, Game, Observer, PlayerId, Players, Question, Replay, Seed, Throw, View,
};

use super::choices::Choice;
use super::fortune::Cause;
use super::moves::{People, as_seen};
use super::throws::{Breadth, Value};
use crate::advice::script::parties;
use crate::valuation::{Cards, Valuer};

pub(super) struct Mark {
    pub(super) kind: Kind,
    pub(super) game: Game,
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
    /// This action is about to be taken.
    Choice(Action),
    /// A throw is settled, or the game is over.
    Settled,
}

impl Mark {
    pub(super) fn value(&self, valuer: &mut Valuer, breadth: Breadth) -> Value {
        let game = || self.game.clone();
        match self.kind {
            Kind::Throw { player, dice } => breadth.weigh(valuer, game(), player, dice, self.seed),
            Kind::Choice(action) => Value {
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
    /// The marks that have not been valued yet.
    pub(super) marks: Vec<Mark>,
    /// The actions that have not been weighed yet, with the throws that resting players made unasked.
    pub(super) choices: Vec<Choice>,
    /// The offer on the table. It counts only if it is accepted.
    offer: Option<Choice>,
    people: People,
    seed: Seed,
    made: u64,
    steps: usize,
    events: Vec<Event>,
    /// The game just before the next throw to move. It is `None` at a throw for a utility's rent.
    before_throw: Option<Game>,
    /// Whether the record begins on a square that is yet to be settled, with no throw.
    begins_landed: bool,
    /// The real game during an auction. An imagined one would forget the leader's top bid.
    with_top_bids: Option<Game>,
}

impl Marker {
    pub(super) fn new(start: View<'_>, people: People, seed: Seed) -> Self {
        Self {
            marks: Vec::new(),
            choices: Vec::new(),
            offer: None,
            people,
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

    fn note_choice(&mut self, game: Game, action: Action, choosers: Players, cause: Cause) {
        let seed = self.seed.game(self.made);
        let choice = Choice { game, action, choosers, cause, seed, weight: 1 };
        self.made += 1;
        if matches!(action, Action::Propose(_) | Action::Counter(_)) {
            self.offer = Some(Choice { cause: Cause::Acting, ..choice });
        } else {
            self.choices.extend(self.offer.take().filter(|_| action == Action::Accept));
            self.choices.push(choice);
        }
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
            if !view.ruleset().is_simple() {
                let mut asked = game.clone();
                asked.step(&mut ());
                let choosers = Players::from(player) - self.people.away(view);
                self.note_choice(asked, Action::Throw, choosers, Cause::Waiting);
            }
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
        let action = action.without_rest();
        self.before_throw = (action == Action::Throw).then(|| self.imagine(view));
        let choosers = match (action, decision.question()) {
            (Action::Throw, _) => return,
            (Action::Accept, Question::Offer(talks)) => parties(&talks.offer),
            _ => decision.player().into(),
        };
        let changes_nothing = match decision.question() {
            Question::Offer(_) => action != Action::Accept,
            Question::BetweenTurns if action == Action::Decline => true,
            _ => matches!(action, Action::Propose(_)),
        };
        let cause = if changes_nothing { Cause::Waiting } else { Cause::Acting };
        let choosers = choosers - self.people.away(view);
        self.note_choice(as_seen(view, decision.player()), action, choosers, cause);
        if !changes_nothing {
            let game = self.with_top_bids.take().unwrap_or_else(|| self.imagine(view));
            self.mark(Kind::Choice(action), game);
        }
    }
}
