//! A table's `Match`, with the words for it and what has yet to be shown and stored.

use std::time::Duration;

use monopoly_core::{
    Action, Decision, Entrant, IllegalAction, Match, PlayerId, Ruleset, Seat, Seed, Setup, View,
};
use monopoly_report::Commentary;

use super::Arrangement;
use crate::refusal::{Code, Refusal};
use crate::secrets::fresh_stream;
use crate::show::{Narration, Narrator};

/// Between calls it is always at a decision, between turns, or at the end.
pub(crate) struct LiveGame {
    /// Its record holds only the moves that are not stored yet.
    pub(super) game: Match,
    pub(crate) words: Commentary,
    pub(crate) narration: Narration,
    /// Whether its dice follow from its seed, which everyone is then shown.
    pub(super) is_seeded: bool,
    pub(super) stored_moves: u64,
    pub(super) is_opening_stored: bool,
    /// How long it has been played with somebody connected.
    pub(super) time_played: Duration,
}

impl LiveGame {
    pub(super) fn start(
        arrangement: &Arrangement,
        rules: &Ruleset,
        seed: Option<u64>,
    ) -> Result<Self, Refusal> {
        let entrant = |seat: &super::Seat| {
            let entrant = seat.level.entrant().named(&seat.name);
            if seat.holder.is_some() { entrant.with_seat(Seat::HUMAN) } else { entrant }
        };
        let entrants: Vec<Entrant> = arrangement.seats.iter().map(entrant).collect();
        let fixed = seed.map(|seed| Seed::new(seed).game(arrangement.game_number.into()));
        let game = Match::new(&Setup::new(rules), &entrants, fixed.unwrap_or_else(Seed::fresh));
        let mut live = Self {
            game: game.map_err(|reason| Code::Illegal.because(reason))?,
            words: Commentary::new(rules, entrants.iter().map(Entrant::name)),
            narration: Narration::default(),
            is_seeded: fixed.is_some(),
            stored_moves: 0,
            is_opening_stored: false,
            time_played: Duration::ZERO,
        };
        live.step();
        Ok(live)
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.game.view()
    }

    /// The seed, if it is no secret.
    pub(crate) fn shown_seed(&self) -> Option<u64> {
        self.is_seeded.then(|| self.game.seed().batch())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.view().outcome().is_some()
    }

    /// The decision at hand, if it is a person's.
    pub(crate) fn awaited(&self) -> Option<Decision> {
        self.view().decision().filter(|decision| self.view().is_human(decision.player()))
    }

    /// Whether it can go on without a person.
    pub(crate) fn can_play_on(&self) -> bool {
        !self.is_over() && self.awaited().is_none()
    }

    /// Whether the person in that seat can ask to act in the next gap between turns.
    pub(crate) fn may_ask_to_act(&self, player: PlayerId) -> bool {
        let view = self.view();
        view.settings().act_between_turns
            && view.is_in(player)
            && view.is_human(player)
            && !view.has_asked_to_act(player)
            && !self.is_over()
    }

    /// How long it has until time is called, if it is played against the clock.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        let minutes = self.view().settings().time_limit;
        let is_running = minutes > 0 && !self.view().is_time_called() && !self.is_over();
        is_running.then(|| Duration::from_mins(minutes.into()).saturating_sub(self.time_played))
    }

    /// Takes the answer of `player`, and plays on to the next decision or the end of the turn.
    pub(super) fn act(&mut self, player: PlayerId, action: Action) -> Result<(), IllegalAction> {
        self.narrate(|game, narrator| game.act(player, action, narrator))?;
        self.step();
        Ok(())
    }

    /// Has the computer that is asked answer, or begins the next turn.
    pub(super) fn play_on(&mut self) {
        let Some(decision) = self.view().decision() else { return self.step() };
        let chosen = self.game.ask_strategy().map(|action| self.act(decision.player(), action));
        // A faulty strategy must not end the game for everyone, so it gets the default move.
        if chosen != Some(Ok(())) {
            let _ = self.act(decision.player(), self.view().default_action());
        }
    }

    pub(super) fn call_time(&mut self) {
        self.narrate(|game, narrator| game.call_time(narrator));
    }

    /// Gives a person's seat to his stand-in, or back to him.
    pub(super) fn set_human(&mut self, player: PlayerId, human: bool) {
        self.game.set_human(player, human);
        self.narration.say(match (self.words.name(player), human) {
            (name, true) => format!("{name} is back."),
            (name, false) => format!("A computer stands in for {name}."),
        });
    }

    fn step(&mut self) {
        self.narrate(|game, narrator| game.step(narrator));
    }

    /// The only way to move the game, so that nothing goes untold and no throw can be foretold.
    fn narrate<T>(&mut self, play: impl FnOnce(&mut Match, &mut Narrator<'_>) -> T) -> T {
        if !self.is_seeded {
            self.game.redraw_chance(fresh_stream);
        }
        play(&mut self.game, &mut self.narration.narrator(&self.words))
    }
}
