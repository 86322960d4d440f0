//! `impulsive` written again outside the library, to show what being built in is worth.

use monopoly_core::{Action, Lot, Money, PlayerId, Square, Strategy, View};

pub(crate) struct Impulsive;

impl Strategy for Impulsive {
    fn top_bid(&mut self, view: View<'_>, me: PlayerId, lot: &Lot) -> Money {
        view.board().price(lot.deed).min(view.cash(me))
    }

    fn manage(&mut self, view: View<'_>, me: PlayerId) -> Action {
        view.develop(me, Money::ZERO)
    }

    fn lift_received(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        view.cash(me) >= view.board().mortgage_value(deed)
    }
}
