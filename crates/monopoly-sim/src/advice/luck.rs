//! The luck of a play-out's throws. It averages zero, so taking it from each result leaves their
//! mean as it was, with about a third of the variance.

use monopoly_core::{Action, Decision, Event, Game, Network, Observer, View};

use crate::valuation::Chances;

pub(super) struct Luck {
    /// The game that waits for the next throw.
    before_throw: Option<Game>,
    pub(super) total: Chances,
}

impl Luck {
    pub(super) fn new() -> Self {
        Self { before_throw: None, total: Chances::filled(0.0) }
    }
}

impl Observer for Luck {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        if let Event::Threw { dice, .. } = *event
            && let Some(game) = self.before_throw.take()
        {
            let luck = Network::shipped().luck_of(game.view(), dice);
            self.total = Chances::from_fn(|player| self.total[player] + luck[player]);
        }
    }

    fn observe_action(&mut self, _: &Decision, action: &Action, view: View<'_>) {
        if action.without_rest() == Action::Throw {
            self.before_throw = Some(view.imagine(0));
        }
    }
}
