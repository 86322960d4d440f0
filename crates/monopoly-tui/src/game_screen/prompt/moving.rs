//! The question that a Bus or a triple brings: where to move.

use monopoly_core::{Action, SpaceKind, Square};
use monopoly_report::Landing;
use ratatui::text::{Line, Span};

use super::{Prompt, PromptWriter};
use crate::command::Command;
use crate::game_screen::pending::Pending;
use crate::panel::set_mark;
use crate::widget::fit;
use crate::{Key, theme};

const NAME_COLUMNS: usize = 21;

impl PromptWriter<'_> {
    pub(super) fn choose_move(&self, question: &str, pending: &Pending) -> Prompt {
        let go = pending.chosen().map_or(Action::Decline, Action::Advance);
        self.ask(question)
            .choosing(pending, |square| self.destination(square))
            .with([Command::Act(go).on(Key::Enter, "move there")])
    }

    /// How far `square` is, its name, and what would come of moving there.
    fn destination(&self, square: Square) -> Line<'static> {
        let (board, from) = (self.view.board(), self.view.square(self.me));
        let name = fit(&self.words.square(square), NAME_COLUMNS);
        let is_arrest = board.space(square).is_some_and(|it| *it.kind() == SpaceKind::GoToJail);
        let salary = (square <= from && !is_arrest).then(|| Span::styled("salary", theme::GOOD));
        let outcome = self.words.landing(self.me, square, self.view).map(|landing| match landing {
            Landing::Gain(words) => Span::styled(words, theme::GOOD),
            Landing::Loss(words) => Span::styled(words, theme::BAD),
            Landing::Neutral(words) => Span::raw(words),
        });
        let comma = (outcome.is_some() && salary.is_some()).then(|| Span::raw(", "));
        let steps = format!("{:>2} ", board.distance(from, square));
        let start = [steps.into(), set_mark(self.view, square), format!(" {name} ").into()];
        start.into_iter().chain(outcome).chain(comma).chain(salary).collect()
    }
}
