//! What deeds are worth: their printed prices, and a premium for holding several of a set.
//!
//! A deal is judged by the holdings before and after it, never deed by deed. His own holding has
//! one worth however he came by it, so no cycle of deals can leave him poorer.

use super::Outlook;
use crate::{Board, Deeds, Money, Offer, Set, Square};

/// The premium on a complete colour set, in percent of its printed prices. The sets that are
/// soonest built up and most landed on carry the most.
const fn complete_set_premium(set: Set) -> u32 {
    match set {
        Set::LightBlue => 220,
        Set::Orange => 200,
        Set::Pink => 180,
        Set::Red => 150,
        Set::Yellow | Set::DarkBlue => 130,
        _ => 90,
    }
}

/// Two streets of three are one deal away from a set.
const NEARLY_A_SET_PREMIUM: u32 = 30;
/// For none to four stations. Each doubles the rent of all, so the fourth is worth over 800.
const STATIONS_PREMIUM: [u32; 5] = [0, 0, 15, 35, 125];
/// The second utility raises two small rents.
const UTILITIES_PREMIUM: u32 = 25;

fn printed(board: &Board, deeds: Deeds) -> Money {
    deeds.iter().map(|deed| board.price(deed)).sum()
}

fn scaled(amount: Money, percent: u32) -> Money {
    Money::new((amount * percent).get() / 100)
}

/// What the part of `deeds` that is in `set` is worth to anyone, above its printed prices.
fn premium(board: &Board, set: Set, deeds: Deeds) -> Money {
    let (held, missing) = (board.deeds_in(set) & deeds, board.deeds_in(set) - deeds);
    let percent = match set {
        _ if held.is_empty() => return Money::ZERO,
        _ if set.is_colour() && missing.is_empty() => complete_set_premium(set),
        _ if held.only().is_some() => return Money::ZERO,
        Set::Stations => STATIONS_PREMIUM[held.len()],
        Set::Utilities => UTILITIES_PREMIUM,
        _ if missing.only().is_some() => NEARLY_A_SET_PREMIUM,
        _ => return Money::ZERO,
    };
    scaled(printed(board, held), percent)
}

impl Outlook<'_> {
    /// How much better off his `offer` leaves him, before its cash.
    pub(super) fn gain(self, offer: &Offer) -> Money {
        let (view, given, taken) = (self.view, offer.give.deeds, offer.take.deeds);
        let equity = |deeds| printed(view.board(), deeds) - self.view.cost_of_lifting(deeds);
        let (mine, his) = (self.deeds(), view.deeds(offer.to));
        let in_set = |set| {
            self.own_premium(set, (mine - given) | taken)
                - self.own_premium(set, mine)
                - self.harm(set, his, (his - taken) | given)
        };
        let in_sets: Money = self.view.board().sets_of(given | taken).iter().map(in_set).sum();
        equity(taken) - equity(given) - view.transfer_fee(taken) + in_sets + self.in_cards(offer)
    }

    /// What the bank's `deed` adds to his own sets, and denies to the rival who wants it most.
    pub(super) fn worth_above_price(self, deed: Square) -> Money {
        let (view, mine) = (self.view, self.deeds());
        let Some(set) = view.board().set_of(deed) else { return Money::ZERO };
        let others = view.board().deeds_in(set) - deed;
        let rival = (others - mine).first().and_then(|other| view.owner(other));
        let blocked = rival.map(|rival| view.deeds(rival)).filter(|his| his.contains_all(others));
        let denied = blocked.map_or(Money::ZERO, |his| self.harm(set, his, his | deed));
        self.own_premium(set, mine | deed) - self.own_premium(set, mine) + denied
    }

    #[inline]
    fn own_premium(self, set: Set, deeds: Deeds) -> Money {
        let liking = if self.character.stupid { 0 } else { self.character.preference.liking(set) };
        scaled(premium(self.view.board(), set, deeds), liking)
    }

    /// Half of what a rival gains in `set`, as others pay his rents too. A rival's loss counts for
    /// nothing, or two of them could sell him the same block again and again.
    #[inline]
    fn harm(self, set: Set, before: Deeds, after: Deeds) -> Money {
        let board = self.view.board();
        if self.character.stupid || !(after - before).overlaps(board.deeds_in(set)) {
            return Money::ZERO;
        }
        (premium(board, set, after) - premium(board, set, before)).max(Money::ZERO).half()
    }

    /// He parts with a jail card for the fine, and gives half of that for one if he has none.
    fn in_cards(self, offer: &Offer) -> Money {
        let fine = self.view.settings().jail_fine;
        let wants_one = offer.take.jail_cards > 0 && self.view.jail_cards(self.me) == 0;
        fine.half() * wants_one.into() - fine * offer.give.jail_cards.into()
    }
}
