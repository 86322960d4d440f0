//! A strategy in a box is a strategy, so an entrant can choose its type as each game begins.

use crate::{
    Action, Bill, Decision, ForeignMemory, Lot, Money, Negotiation, Observer, Offer, PlayerId,
    Square, Strategy, View,
};

macro_rules! forward {
    ($($method:ident($($argument:ident: $type:ty),*) -> $answer:ty;)+) => {$(
        #[inline]
        fn $method(&mut self, $($argument: $type),*) -> $answer {
            (**self).$method($($argument),*)
        }
    )+};
}

#[deny(clippy::missing_trait_methods, reason = "a default would hide the strategy's own answer")]
impl<S: Strategy + ?Sized> Strategy for Box<S> {
    forward! {
        buy(view: View<'_>, me: PlayerId, deed: Square) -> bool;
        top_bid(view: View<'_>, me: PlayerId, lot: &Lot) -> Money;
        propose(view: View<'_>, me: PlayerId) -> Option<Offer>;
        manage(view: View<'_>, me: PlayerId) -> Action;
        leave_jail(view: View<'_>, me: PlayerId) -> bool;
        raise_money(view: View<'_>, me: PlayerId, target: Money) -> Action;
        propose_in_debt(view: View<'_>, me: PlayerId, bill: &Bill) -> Option<Offer>;
        consider(view: View<'_>, me: PlayerId, talks: &Negotiation) -> Action;
        lift_received(view: View<'_>, me: PlayerId, deed: Square) -> bool;
        take_chance(view: View<'_>, me: PlayerId, fine: Money) -> bool;
        dodge_rent(view: View<'_>, me: PlayerId, rent: &Bill) -> bool;
        choose(view: View<'_>, decision: &Decision) -> Action;
        observer() -> Option<&mut dyn Observer>;
        restore(memory: &[u64]) -> Result<(), ForeignMemory>;
    }

    fn memory(&self) -> Vec<u64> {
        (**self).memory()
    }
}
