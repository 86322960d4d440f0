//! Looking for a deal to open: set for set first, then cash for a set, then a step towards one.

use super::diary::Request;
use super::haggling::ROOM_TO_HAGGLE;
use super::terms::shaded;
use super::{Diary, Outlook};
use crate::{Money, Offer, PerPlayer, PlayerId, Players, Set, Sets};

/// A deal that failed for want of cash is looked at again when his own has grown by this many
/// cushions. The others' cash grows at much the same pace.
const CUSHIONS_BETWEEN_SEARCHES: u32 = 3;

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
        diary.last_search = (self.view.deed_transfers(), again_at);
        None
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
        let Outlook { view, me, character } = self.outlook;
        let (mut partners, mut completed_by) = (Players::NONE, PerPlayer::<Sets>::default());
        for set in shared {
            let missing = view.board().deeds_in(set) - view.deeds(me);
            let owner = missing.first().and_then(|deed| view.owner(deed));
            if let Some(owner) = owner.filter(|&owner| view.deeds(owner).contains_all(missing)) {
                partners.insert(owner);
                completed_by[owner].insert(set);
            }
        }
        if character.stupid {
            return partners.iter().find_map(|partner| self.peddle(partner, completed_by[partner]));
        }
        for partner in partners {
            if let Some(offer) = self.swap_among(partner, completed_by[partner] & Sets::WINNING) {
                return Some(offer);
            }
        }
        for partner in partners {
            for wanted in (completed_by[partner] & character.preference.sought()) - Set::Utilities {
                if let Some(offer) = self.try_out(Request { partner, wanted, offered: None }) {
                    return Some(offer);
                }
            }
        }
        if view.unowned().is_empty() && !view.complete_sets(me).overlaps(Sets::WINNING) {
            for partner in view.opponents(me) {
                let his = view.deeds(partner);
                let holds_part = |&set: &Set| view.board().deeds_in(set).overlaps(his);
                let lesser = shared - (completed_by[partner] & Sets::WINNING);
                let in_common = lesser.iter().filter(holds_part).collect();
                if let Some(offer) = self.swap_among(partner, in_common) {
                    return Some(offer);
                }
            }
        }
        if self.diary.has_news(view) {
            self.wait_for_cash();
        }
        None
    }

    /// His part of one of `sets` for the partner's part of another: the one he likes best, if he can.
    #[inline]
    fn swap_among(&mut self, partner: PlayerId, sets: Sets) -> Option<Offer> {
        if sets.is_empty() || sets.only().is_some() {
            return None;
        }
        let preference = &self.outlook.character.preference;
        preference.best_first(sets).find_map(|wanted| {
            let request = |offered| Request { partner, wanted, offered: Some(offered) };
            (sets - wanted).iter().find_map(|offered| self.try_out(request(offered)))
        })
    }

    /// A stupid player sees no use for part of a set, and offers it to whoever has the rest.
    fn peddle(&mut self, partner: PlayerId, sets: Sets) -> Option<Offer> {
        sets.iter().find_map(|wanted| self.try_out(Request { partner, wanted, offered: None }))
    }

    /// The offer that makes `request`, if it is new, welcome and affordable.
    #[inline]
    fn try_out(&mut self, request: Request) -> Option<Offer> {
        if self.diary.has_asked(request) { None } else { self.put_forward(request) }
    }

    fn put_forward(&mut self, request: Request) -> Option<Offer> {
        let (view, partner) = (self.outlook.view, request.partner);
        if view.is_human(partner) && view.round() < self.diary.quiet_until {
            self.again_at = Money::ZERO;
            return None;
        }
        let part = |player, set| view.deeds(player) & view.board().deeds_in(set);
        let purchase = Offer::new(self.outlook.me, partner).taking(part(partner, request.wanted));
        let offer = match request.offered {
            Some(set) => self.price_swap(&purchase.giving(part(self.outlook.me, set)))?,
            None if self.outlook.character.stupid => {
                let sale = Offer::new(self.outlook.me, partner);
                let sale = sale.giving(part(self.outlook.me, request.wanted));
                sale.paying(self.outlook.gain(&sale))
            }
            None if purchase.take.deeds.only().is_some() => self.price_purchase(&purchase)?,
            None => return None,
        };
        view.check_offer(&offer).ok()?;
        self.diary.note_request(view, request);
        Some(offer)
    }

    /// He opens halfway between what the deed is worth to him and what it costs its owner.
    fn price_purchase(&mut self, purchase: &Offer) -> Option<Offer> {
        let (outlook, board) = (self.outlook, self.outlook.view.board());
        let price = board.price(purchase.take.deeds.first()?);
        if outlook.cash() > price {
            let worth = outlook.gain(purchase);
            let equity = price - outlook.cost_of_lifting(purchase.take.deeds);
            let opening = (worth + equity).half().min(shaded(worth, ROOM_TO_HAGGLE));
            if opening <= Money::ZERO {
                return None;
            }
            if opening <= shaded(outlook.purse(purchase), ROOM_TO_HAGGLE) {
                return Some(purchase.paying(opening));
            }
        }
        self.wait_for_cash();
        None
    }

    /// He opens at the fair payment, or as near to it as both sides can afford.
    fn price_swap(&mut self, swap: &Offer) -> Option<Offer> {
        let (mine, his) = (self.outlook, self.outlook.as_seen_by(swap.to));
        if !mine.is_willing(swap) || !his.is_willing(&swap.reversed()) {
            return None;
        }
        let (most, least) = (mine.gain(swap), -his.worth(&swap.reversed(), mine.me));
        if least > most {
            return None;
        }
        let fair = (most + least).half();
        let (most, least) = (most.min(mine.purse(swap)), least.max(-his.purse(&swap.reversed())));
        if least > most {
            self.wait_for_cash();
            return None;
        }
        Some(swap.paying(fair.clamp(least, most)))
    }

    fn wait_for_cash(&mut self) {
        let growth = (self.outlook.cushion() * CUSHIONS_BETWEEN_SEARCHES).max(Money::ONE);
        self.again_at = self.again_at.min(self.outlook.cash() + growth);
    }
}
