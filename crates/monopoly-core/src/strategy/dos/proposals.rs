//! Finding a deal to open: to complete a set, to get nearer to one, or to escape bankruptcy.

use std::hint::select_unpredictable;

use super::deal::{Deal, Parcel, opening_price};
use super::history::{DealHistory, Request};
use super::situation::Situation;
use crate::{Bill, Deeds, Money, Offer, PlayerId, Players, Set, Sets};

/// The bot looks again at a deal that failed for lack of cash, on either side, once its own cash
/// has grown by this many least reserves. The others' cash grows at much the same pace.
const RESERVES_BETWEEN_SEARCHES: u32 = 3;
/// The bot asks for the last deed of a set only with this many times its price in hand.
const PRICES_IN_HAND: u32 = 2;

/// One search through the sets that the bot shares with others.
struct Search<'a> {
    bot: Situation<'a>,
    history: &'a mut DealHistory,
    /// The cash at which a deal that was passed over may become possible.
    again_at: Money,
}

impl Situation<'_> {
    /// A deal to open before a throw.
    #[inline(always)]
    pub(super) fn find_deal(self, history: &mut DealHistory) -> Option<Offer> {
        let Self { view, me, .. } = self;
        let shared = (view.sets_held(me) & view.sold_out_sets()) - view.complete_sets(me);
        let mut search = Search { bot: self, history, again_at: Money::MAX };
        if !shared.is_empty()
            && let Some(offer) = search.run(shared)
        {
            return Some(offer);
        }
        search.history.note_empty_search(view, search.again_at);
        None
    }

    /// A sale that would cover a `bill` which the bank's loans cannot. Each rival is asked once.
    /// The creditor comes last, as a bankruptcy would give them the deeds for nothing.
    #[inline(never)]
    pub(super) fn find_rescue(&self, bill: &Bill, history: &mut DealHistory) -> Option<Offer> {
        if self.character.never_sells() {
            return None;
        }
        let view = self.view;
        let shortfall = bill.amount - view.raisable(self.me);
        let buyers = view.opponents(self.me) - history.asked_for_rescue(view);
        let creditor = buyers & bill.creditor.player().map_or(Players::NONE, Players::from);
        let others = view.opponents_in_turn(self.me).filter(|&it| (buyers - creditor).contains(it));
        for buyer in others.chain(creditor) {
            if let Some(offer) = self.sale_to(buyer, shortfall) {
                history.note_rescue_offer(view, buyer);
                return Some(offer);
            }
        }
        None
    }

    /// Offers `buyer` just enough deeds to raise the `shortfall` beyond what the bank would lend on
    /// them. Sets that the buyer collects go in first.
    #[inline(always)]
    fn sale_to(&self, buyer: PlayerId, shortfall: Money) -> Option<Offer> {
        let (view, me) = (self.view, self.me);
        if view.cash(buyer) < shortfall {
            return None;
        }
        let for_sale = view.sets_held(me) - view.board().sets_of(view.built() & self.deeds());
        let collected = for_sale & view.sets_held(buyer);
        let (mut deeds, mut worth, mut least) = (Deeds::NONE, Money::ZERO, shortfall);
        for set in collected.iter().chain(for_sale - collected) {
            let parcel = Parcel::of_set(view, set, me, buyer);
            worth += Deal::new(self.as_seen_by(buyer), me, Parcel::EMPTY, parcel).gain();
            least += view.loan_on(self.deeds_in(set));
            deeds |= self.deeds_in(set);
            if worth >= least {
                let price = worth.min(view.cash(buyer) - view.transfer_fee(deeds));
                let sale = Offer::new(me, buyer).giving(deeds).asking(price);
                return view.check_offer(&sale).is_ok().then_some(sale);
            }
        }
        None
    }
}

impl Search<'_> {
    /// Tries set for set, then cash for the last deed of a set, then a step towards a set. The
    /// bot holds a part of each `shared` set, and its rivals the rest.
    #[inline(never)]
    fn run(&mut self, shared: Sets) -> Option<Offer> {
        let Situation { view, me, character } = self.bot;
        self.history.forget_old_refusals(view);
        let (mut held, mut split, mut asked) = (Sets::NONE, Sets::NONE, Sets::NONE);
        for rival in view.players() - me {
            split |= held & view.sets_held(rival);
            held |= view.sets_held(rival);
            asked |= view.sets_held(rival) & self.history.asked_to_sell(rival);
        }
        // One deal can complete these, as a single rival has the rest.
        let completable = shared - split;
        let winning = completable & Sets::WINNING;

        if character.stupid {
            return self.offer_parts(completable);
        }
        if winning.has_several() {
            // Going round from the bot's left gives no seat an advantage.
            for rival in view.opponents_in_turn(me) {
                if let Some(offer) = self.swap_among(rival, winning & view.sets_held(rival)) {
                    return Some(offer);
                }
            }
        }
        let to_buy =
            (shared & view.sets_one_short(me) & character.preference.sought()) - Set::Utilities;
        self.pass_over_refused(to_buy.overlaps(asked));
        for set in to_buy - asked {
            if let Some(offer) = self.buy_last_of(set) {
                return Some(offer);
            }
        }
        if view.unowned().is_empty() && self.bot.winning_sets(me).is_empty() {
            for rival in view.opponents_in_turn(me) {
                let sets = (shared - winning) & view.sets_held(rival);
                if let Some(offer) = self.swap_among(rival, sets) {
                    return Some(offer);
                }
            }
        }
        None
    }

    /// Offers the bot's part of one of `sets` for the partner's part of another. The bot asks for
    /// its favourite first.
    #[inline(always)]
    fn swap_among(&mut self, partner: PlayerId, sets: Sets) -> Option<Offer> {
        if !sets.has_several() {
            return None;
        }
        for wanted in self.bot.character.preference.best_first(sets) {
            for offered in sets - wanted {
                if self.may_ask(Request { partner, wanted, offered: Some(offered) })
                    && let Some(offer) = self.swap(partner, wanted, offered)
                {
                    return Some(offer);
                }
            }
        }
        None
    }

    /// The bot opens at the payment with which both gain alike, or as near to it as both can afford.
    #[inline(never)]
    fn swap(&mut self, partner: PlayerId, wanted: Set, offered: Set) -> Option<Offer> {
        let Situation { view, me, .. } = self.bot;
        let (give, take) =
            (Parcel::of_set(view, offered, me, partner), Parcel::of_set(view, wanted, partner, me));
        let mine = Deal::new(self.bot, partner, give, take);
        let theirs = mine.for_partner();
        // A person may agree to anything, so people are asked even where a bot would refuse.
        if !(mine.is_acceptable() && (view.is_human(partner) || theirs.is_acceptable())) {
            return None;
        }
        let (can_pay, must_get) = (mine.budget(), -theirs.budget());
        if must_get <= can_pay {
            let (most, their_gain) = mine.gains();
            let least = -theirs.worth(their_gain, me);
            if least > most {
                return None;
            }
            if least.max(must_get) <= most.min(can_pay) {
                let fair = (most + least).half().min(opening_price(most));
                let request = Request { partner, wanted, offered: Some(offered) };
                return self.ask(request, mine.offer(fair.clamp(must_get, can_pay)));
            }
        }
        self.wait_for_more_cash();
        None
    }

    /// The bot opens halfway between what the one deed that it lacks is worth to it, and what the
    /// owner has paid in.
    #[inline(always)]
    fn buy_last_of(&mut self, wanted: Set) -> Option<Offer> {
        let (bot, view) = (self.bot, self.bot.view);
        let deed = (view.board().deeds_in(wanted) - bot.deeds()).first()?;
        let partner = view.owner(deed)?;
        let request = Request { partner, wanted, offered: None };
        if !self.may_ask(request) {
            return None;
        }
        let price = view.board().price(deed);
        let least_cash = price * PRICES_IN_HAND + bot.least_reserve();
        if bot.cash() < least_cash {
            self.wait_for(least_cash);
            return None;
        }
        let purchase =
            Deal::new(bot, partner, Parcel::EMPTY, Parcel::of_set(view, wanted, partner, bot.me));
        let most = purchase.budget();
        if most >= price {
            let (worth, equity) = (purchase.gain(), price - view.cost_of_lifting(deed.into()));
            let opening = (worth + equity).half().min(opening_price(worth));
            if (Money::ONE..=most).contains(&opening) {
                return self.ask(request, purchase.offer(opening));
            }
        }
        self.wait_for_more_cash();
        None
    }

    /// A stupid bot sees no use for part of a set, and offers it to the rival who has the rest.
    #[cold]
    fn offer_parts(&mut self, completable: Sets) -> Option<Offer> {
        let Situation { view, me, .. } = self.bot;
        view.opponents_in_turn(me).find_map(|partner| {
            (completable & view.sets_held(partner)).iter().find_map(|wanted| {
                let request = Request { partner, wanted, offered: None };
                let part =
                    self.may_ask(request).then(|| Parcel::of_set(view, wanted, me, partner))?;
                let sale = Deal::new(self.bot, partner, part, Parcel::EMPTY);
                self.ask(request, sale.offer(sale.gain()))
            })
        })
    }

    /// Whether `request` is new, and would not pester a person.
    #[inline(always)]
    fn may_ask(&mut self, request: Request) -> bool {
        let view = self.bot.view;
        if self.history.has_asked(request) {
            self.pass_over_refused(true);
            return false;
        }
        if view.round() < self.history.quiet_until && view.is_human(request.partner) {
            self.wait_for(Money::ZERO);
            return false;
        }
        true
    }

    /// Schedules another search if a refused request may be repeated, which needs a deed to have
    /// changed hands. A rest can end only on an amount of cash, so the bot waits for its cash to
    /// grow.
    #[inline(always)]
    fn pass_over_refused(&mut self, has_any: bool) {
        let may_repeat = has_any & self.history.deeds_have_moved(self.bot.view);
        self.wait_for(select_unpredictable(may_repeat, self.more_cash(), Money::MAX));
    }

    /// `offer`, if the rules allow it. The bot remembers that it has asked.
    fn ask(&mut self, request: Request, offer: Offer) -> Option<Offer> {
        if self.bot.view.check_offer(&offer).is_err() {
            // The partner is short of cash, or in jail and barred from dealing.
            self.wait_for_more_cash();
            return None;
        }
        self.history.note_request(self.bot.view, request);
        Some(offer)
    }

    #[inline(always)]
    fn wait_for(&mut self, cash: Money) {
        self.again_at = self.again_at.min(cash);
    }

    #[inline(always)]
    fn wait_for_more_cash(&mut self) {
        self.wait_for(self.more_cash());
    }

    #[inline(always)]
    fn more_cash(&self) -> Money {
        self.bot.cash() + (self.bot.least_reserve() * RESERVES_BETWEEN_SEARCHES).max(Money::ONE)
    }
}
