//! The question that a Bus or a triple brings: where to move.

use monopoly_core::{Action, Money, SpaceKind, Square};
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
        let outcome = self.outcome_of_landing(square);
        let comma = (outcome.is_some() && salary.is_some()).then(|| Span::raw(", "));
        let steps = format!("{:>2} ", board.distance(from, square));
        let start = [steps.into(), set_mark(self.view, square), format!(" {name} ").into()];
        start.into_iter().chain(outcome).chain(comma).chain(salary).collect()
    }

    fn outcome_of_landing(&self, square: Square) -> Option<Span<'static>> {
        let (view, board) = (self.view, self.view.board());
        let cost =
            |what: &str, sum| Span::styled(format!("{what} {}", self.money(sum)), theme::BAD);
        Some(match (board.space(square)?.kind(), view.owner(square)) {
            (SpaceKind::Deed(deed), None) => {
                format!("for sale, {}", self.money(deed.price())).into()
            }
            (_, Some(owner)) if owner == self.me => "yours".into(),
            (_, Some(_)) => match view.rent(self.me, square, view.last_throw()?.total()) {
                Money::ZERO => "no rent".into(),
                rent => cost("rent", rent),
            },
            (SpaceKind::IncomeTax, _) => cost("tax", view.income_tax(self.me)),
            (SpaceKind::SuperTax, _) => cost("tax", view.settings().super_tax),
            (SpaceKind::FreeParking, _) if view.pot() > Money::ZERO => {
                Span::styled(format!("the pot, {}", self.money(view.pot())), theme::GOOD)
            }
            (SpaceKind::Jail, _) => "just visiting".into(),
            _ => return None,
        })
    }
}
