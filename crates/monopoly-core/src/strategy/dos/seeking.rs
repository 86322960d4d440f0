//! Looking for a deal to open: set for set first, then cash for a set, then a step towards one.

use super::diary::{Request, VainSearch};
use super::haggling::ROOM_TO_HAGGLE;
use super::terms::shaded;
use super::{Diary, Outlook};
use crate::{Money, Offer, PerPlayer, PlayerId, Players, Set, Sets};

/// A deal that failed for want of cash is looked at again when his own has grown by this many
/// cushions. The others' cash grows at much the same pace.
const CUSHIONS_BETWEEN_SEARCHES: u32 = 3;
/// He asks for the last deed of a set only with this many times its price in hand.
const PRICES_IN_HAND: u32 = 2;

/// One search through the sets that he shares with others.
struct Search<'a> {
    outlook: Outlook<'a>,
    diary: &'a mut Diary,
    /// The cash at which something that was passed over may be possible.
    again_at: Money,
}

impl Outlook<'_> {
    #[inline(never)]
    pub(super) fn seek_deal(self, diary: &mut Diary) -> Option<Offer> {
        let (shared, mut again_at) = (self.shared_sets(), Money::MAX);
        if !shared.is_empty() {
            diary.forget_old_refusals(self.view);
            let mut search = Search { outlook: self, diary, again_at };
            if let Some(offer) = search.run(shared) {
                return Some(offer);
            }
            again_at = search.again_at;
        }
        let (transfers, unowned) = (self.view.deed_transfers(), self.view.unowned());
        diary.last_search = VainSearch { transfers, unowned, again_at };
        None
    }

    /// `players` round the table from his left, so that a place in the list counts for nothing.
    pub(super) fn in_turn(self, players: Players) -> impl Iterator<Item = PlayerId> {
        let order = self.view.turn_order();
        let (before, after) = order.split_at(order.iter().take_while(|&&it| it != self.me).count());
        after.iter().chain(before).copied().filter(move |&player| players.contains(player))
    }

    /// The sets of which he holds a part and his rivals the rest.
    #[inline]
    fn shared_sets(self) -> Sets {
        let (view, mine, unowned) = (self.view, self.deeds(), self.view.unowned());
        let is_shared = |&set: &Set| {
            let whole = view.board().deeds_in(set);
            !whole.overlaps(unowned) && whole.overlaps(mine)
        };
        Set::ALL.into_iter().filter(is_shared).collect::<Sets>() - view.complete_sets(self.me)
    }
}

impl Search<'_> {
    fn run(&mut self, shared: Sets) -> Option<Offer> {
        let outlook @ Outlook { view, me, character } = self.outlook;
        let (mut partners, mut completed_by) = (Players::NONE, PerPlayer::<Sets>::default());
        let mut one_short = Sets::NONE;
        for set in shared {
            let missing = view.board().deeds_in(set) - view.deeds(me);
            let owner = missing.first().and_then(|deed| view.owner(deed));
            if let Some(owner) = owner.filter(|&owner| view.deeds(owner).contains_all(missing)) {
                partners.insert(owner);
                completed_by[owner].insert(set);
                if missing.only().is_some() {
                    one_short.insert(set);
                }
            }
        }
        if character.stupid {
            return self
                .outlook
                .in_turn(partners)
                .find_map(|partner| self.peddle(partner, completed_by[partner]));
        }
        let set_for_set = |partner| self.swap_among(partner, completed_by[partner] & Sets::WINNING);
        if let Some(offer) = outlook.in_turn(partners).find_map(set_for_set) {
            return Some(offer);
        }
        let to_buy = (one_short & character.preference.sought()) - Set::Utilities;
        if let Some(offer) = to_buy.iter().find_map(|set| self.buy_last_of(set)) {
            return Some(offer);
        }
        if !view.unowned().is_empty() || self.outlook.has_a_set(me) {
            return None;
        }
        outlook.in_turn(view.opponents(me)).find_map(|partner| {
            let holds_part = |&set: &Set| view.board().deeds_in(set).overlaps(view.deeds(partner));
            let lesser = shared - (completed_by[partner] & Sets::WINNING);
            self.swap_among(partner, lesser.iter().filter(holds_part).collect())
        })
    }

    /// His part of one of `sets` for the partner's part of another: the one he likes best, if he can.
    #[inline(always)]
    fn swap_among(&mut self, partner: PlayerId, sets: Sets) -> Option<Offer> {
        if sets.is_empty() || sets.only().is_some() {
            return None;
        }
        self.outlook.character.preference.best_first(sets).find_map(|wanted| {
            (sets - wanted).iter().find_map(|offered| self.swap(partner, wanted, offered))
        })
    }

    /// He opens at the fair payment, or as near to it as both sides can afford.
    #[inline(never)]
    fn swap(&mut self, partner: PlayerId, wanted: Set, offered: Set) -> Option<Offer> {
        let request = self.if_welcome(Request { partner, wanted, offered: Some(offered) })?;
        let (mine, his) = (self.outlook, self.outlook.as_seen_by(partner));
        let swap = Offer::new(mine.me, partner).giving(mine.part(offered)).taking(his.part(wanted));
        let to_him = swap.reversed();
        // There is no telling what a person may agree to.
        if !(mine.is_willing(&swap) && (mine.view.is_human(partner) || his.is_willing(&to_him))) {
            return None;
        }
        let (can_pay, must_get) = (mine.purse(&swap), -his.purse(&to_him));
        if must_get <= can_pay {
            let (most, least) = (mine.gain(&swap), -his.worth(&to_him, mine.me));
            if least > most {
                return None;
            }
            if least.max(must_get) <= most.min(can_pay) {
                let fair = (most + least).half().min(shaded(most, ROOM_TO_HAGGLE));
                return self.put(request, swap.paying(fair.clamp(must_get, can_pay)));
            }
        }
        self.wait_for_more_cash();
        None
    }

    /// He opens halfway between what the deed is worth to him and what its owner has in it.
    #[inline]
    fn buy_last_of(&mut self, wanted: Set) -> Option<Offer> {
        let (outlook, view) = (self.outlook, self.outlook.view);
        let deed = (view.board().deeds_in(wanted) - outlook.deeds()).first()?;
        let request =
            self.if_welcome(Request { partner: view.owner(deed)?, wanted, offered: None })?;
        let price = view.board().price(deed);
        let least_cash = price * PRICES_IN_HAND + outlook.cushion();
        if outlook.cash() < least_cash {
            self.wait_for(least_cash);
            return None;
        }
        let purchase = Offer::new(outlook.me, request.partner).taking(deed);
        let most = outlook.purse(&purchase);
        if most >= price {
            let worth = outlook.gain(&purchase);
            let equity = price - outlook.view.cost_of_lifting(deed.into());
            let opening = (worth + equity).half().min(shaded(worth, ROOM_TO_HAGGLE));
            if (Money::ONE..=most).contains(&opening) {
                return self.put(request, purchase.paying(opening));
            }
        }
        self.wait_for_more_cash();
        None
    }

    /// A stupid player sees no use for part of a set, and offers it to whoever has the rest.
    #[cold]
    fn peddle(&mut self, partner: PlayerId, sets: Sets) -> Option<Offer> {
        sets.iter().find_map(|wanted| {
            let request = self.if_welcome(Request { partner, wanted, offered: None })?;
            let sale = Offer::new(self.outlook.me, partner).giving(self.outlook.part(wanted));
            self.put(request, sale.paying(self.outlook.gain(&sale)))
        })
    }

    /// `request`, unless it stands refused or would pester a person.
    #[inline(always)]
    fn if_welcome(&mut self, request: Request) -> Option<Request> {
        let view = self.outlook.view;
        if self.diary.has_asked(request) {
            if self.diary.has_news(view) {
                // Only his patience has yet to run out, and he cannot rest by the round.
                self.wait_for_more_cash();
            }
            return None;
        }
        if view.round() < self.diary.quiet_until && view.is_human(request.partner) {
            self.wait_for(Money::ZERO);
            return None;
        }
        Some(request)
    }

    fn put(&mut self, request: Request, offer: Offer) -> Option<Offer> {
        if self.outlook.view.check_offer(&offer).is_err() {
            // The partner is short of cash, or in jail and barred from dealing.
            self.wait_for_more_cash();
            return None;
        }
        self.diary.note_request(self.outlook.view, request);
        Some(offer)
    }

    #[inline]
    fn wait_for(&mut self, cash: Money) {
        self.again_at = self.again_at.min(cash);
    }

    #[inline]
    fn wait_for_more_cash(&mut self) {
        let growth = (self.outlook.cushion() * CUSHIONS_BETWEEN_SEARCHES).max(Money::ONE);
        self.wait_for(self.outlook.cash() + growth);
    }
}
