//! What to offer, to whom and when.
//!
//! A search makes a plan for the turn. *Bold* offers pay the least that a partner seems to need.
//! After them come even splits, which a shrewd partner takes, or *low* offers of the same terms, for
//! a partner who will answer with a price of their own.

use super::super::manners::{MOST_DEEDS_A_SIDE, is_in_company, sensible_payment};
use super::bargaining::Bargainer;
use super::drafting::{PricedDeal, Search, Shortlist};
use super::gains::{Demand, LEAST_GAIN, MARGIN};
use super::parcels::{Breadth, completable};
use super::pricing::Scales;
use super::probing::cheapest_taken;
use crate::{Bill, Offer, PlayerId, Players};

/// Master searches with each partner every round at first. In this many rounds the wait grows by
/// one, so that a stalemate costs little time.
const ROUNDS_TO_LENGTHEN_THE_WAIT: u32 = 12;
/// So many refusals in a row add a round to the wait, since more offers are then likely to fail.
const REFUSALS_TO_LENGTHEN_THE_WAIT: u8 = 4;
/// While more than this share of the deeds is unsold, only a deal that completes a colour gains
/// both sides enough.
const UNSOLD_EARLY_ON: f32 = 0.4;
const BOLD_TERMS_FOR_A_PARTNER: usize = 4;
/// How far under the even price a low offer is, in mean deed prices.
const LOW_OFFER_CUT: f32 = 2.5;

const EVEN_SEARCH: Search = Search {
    breadth: Breadth::Promising,
    drafts_to_improve: 2,
    least_merit: 0.014,
    most_deeds_a_side: usize::MAX,
};
/// A partner who judges otherwise may agree to terms that gain little by master's own judgement.
const LOW_SEARCH: Search = Search { least_merit: LEAST_GAIN, ..EVEN_SEARCH };
const BOLD_SEARCH: Search =
    Search { breadth: Breadth::Everything, least_merit: 0.0, ..EVEN_SEARCH };
/// A debtor's deals are slow to value, and a wider search wins no more games.
const DEBTORS_SEARCH: Search =
    Search { breadth: Breadth::Sets, drafts_to_improve: 0, ..BOLD_SEARCH };
/// A person is offered only deals whose point is plain to see.
const POLITE_SEARCH: Search = Search {
    breadth: Breadth::Sets,
    drafts_to_improve: 1,
    most_deeds_a_side: MOST_DEEDS_A_SIDE,
    ..EVEN_SEARCH
};

impl Bargainer<'_> {
    pub(super) fn is_due(&self, partner: PlayerId) -> bool {
        let past = &self.memory.partners[partner];
        let has_news = || !past.completable.contains_all(completable(self.view, self.me, partner));
        self.view.may_trade(partner) && (self.view.round() >= past.next_search || has_news())
    }

    /// Notes a search with `partner`, and settles when the next is due.
    fn note_search(&mut self, partner: PlayerId) {
        let (view, past) = (self.view, &mut self.memory.partners[partner]);
        past.completable = completable(view, self.me, partner);
        let delay = view.round() / ROUNDS_TO_LENGTHEN_THE_WAIT;
        let patience = u32::from(past.refusals / REFUSALS_TO_LENGTHEN_THE_WAIT);
        let wait = match past.is_shrewd() {
            // The wait doubles while the two cannot complete a colour.
            true => (1 + delay + patience) << u32::from(past.completable.is_empty()),
            false => 1 + delay / 2,
        };
        past.next_search = view.round().saturating_add(wait);
    }

    /// Whether a search with `partner` is worth the time. A shrewd one takes only an even split.
    fn may_find_a_deal(&self, partner: PlayerId) -> bool {
        let is_shrewd = self.memory.partners[partner].is_shrewd() && self.double.is_none();
        !is_shrewd || self.view.is_human(partner) || self.may_split_a_gain(partner)
    }

    /// Whether some deal may be good for both master and `partner`. That takes a third player to
    /// lose by it, and a colour to complete. Once many deeds are sold, a set to add to will do.
    fn may_split_a_gain(&self, partner: PlayerId) -> bool {
        let view = self.view;
        let is_early =
            view.unowned().len() as f32 > UNSOLD_EARLY_ON * view.board().deeds().len() as f32;
        let can_complete = !self.memory.partners[partner].completable.is_empty();
        let can_gather = view.sets_held(self.me).overlaps(view.sets_held(partner));
        view.players_in().len() > 2 && (can_complete || (can_gather && !is_early))
    }

    #[inline(never)]
    pub(super) fn search(&mut self, partners: Players) {
        partners.iter().for_each(|partner| self.note_search(partner));
        let partners: Players = partners.iter().filter(|&it| self.may_find_a_deal(it)).collect();
        if partners.is_empty() {
            return;
        }
        let (view, mut scales) = (self.view, self.scales());
        let (mut bold, mut priced) = (Shortlist::default(), Shortlist::default());
        for partner in partners {
            if view.is_human(partner) {
                priced.extend(self.polite_deal(&mut scales, partner));
                continue;
            }
            let is_shrewd = self.memory.partners[partner].is_shrewd();
            let sure = self.sure_deal(&mut scales, partner);
            if sure.is_none() && !is_shrewd && self.double.is_none() {
                let prices = &self.memory.partners[partner].prices;
                let drafts =
                    BOLD_SEARCH.run(&mut scales, (self.me, partner), &mut |scales, terms| {
                        prices.bold_draft(scales, terms)
                    });
                bold.extend(
                    drafts
                        .iter()
                        .filter(|it| self.suits_me(it))
                        .take(BOLD_TERMS_FOR_A_PARTNER)
                        .copied(),
                );
            }
            priced.extend(sure);
            let has_room =
                self.may_split_a_gain(partner) && scales.has_room_for_a_deal(self.me, partner);
            if self.double.is_some() || (sure.is_none() && has_room) {
                self.add_sound_offers(&mut scales, partner, &mut priced);
            }
        }
        let plan = &mut self.memory.plan;
        for (slots, drafts) in [(&mut plan.bold[..], bold), (&mut plan.priced[..], priced)] {
            for (slot, draft) in slots.iter_mut().zip(drafts.iter()) {
                *slot = Some(draft.offer);
            }
        }
    }

    /// The best deal that a stand-in for `partner` takes.
    fn sure_deal(&mut self, scales: &mut Scales<'_>, partner: PlayerId) -> Option<PricedDeal> {
        let search = Search { drafts_to_improve: 1, ..BOLD_SEARCH };
        let (me, stand_in) = (self.me, self.stand_in(partner)?);
        let drafts = search.run(scales, (me, partner), &mut |scales, terms| {
            cheapest_taken(stand_in, scales, terms)
        });
        drafts.iter().find(|draft| self.suits_me(draft)).copied()
    }

    /// Adds offers of the terms that gain the two sides most.
    fn add_sound_offers(
        &mut self,
        scales: &mut Scales<'_>,
        partner: PlayerId,
        offers: &mut Shortlist,
    ) {
        let (sides, past) = ((self.me, partner), &mut self.memory.partners[partner]);
        if past.names_own_prices() && self.double.is_none() && !is_in_company(self.view) {
            for draft in scales.even_drafts(LOW_SEARCH, sides).iter() {
                offers.extend(self.low_offer(scales, draft));
            }
            return;
        }
        let drafts = scales.even_drafts(EVEN_SEARCH, sides);
        if past.is_shrewd() && drafts.iter().next().is_none() {
            // Nothing came near, and one round seldom changes that.
            past.next_search = past.next_search.saturating_add(1);
        }
        let even = self.best_for_both(&drafts);
        let cheaper = even
            .zip(self.double.as_mut())
            .and_then(|(even, double)| cheapest_taken(double.afresh(), scales, &even.offer));
        offers.extend(cheaper.or(even));
    }

    fn best_for_both(&self, drafts: &Shortlist) -> Option<PricedDeal> {
        let suits_both =
            |it: &&PricedDeal| Demand::of(self.view, &it.offer).is_met_for_both(it.gains);
        drafts.iter().filter(suits_both).find(|draft| self.suits_me(draft)).copied()
    }

    /// An `even` draft at well under its price. The partner will name their own, and where they
    /// judge otherwise than master it may be a bargain.
    fn low_offer(&self, scales: &mut Scales<'_>, even: &PricedDeal) -> Option<PricedDeal> {
        let wish = even.offer.payment() - self.judge.yields.money(LOW_OFFER_CUT);
        let mut trial = scales.trial(&even.offer)?;
        let payment = trial.nearest(wish);
        let (offer, gains) = (even.offer.paying(payment), trial.gains(payment));
        Some(PricedDeal { offer, gains, ..*even }).filter(|low| self.suits_me(low))
    }

    /// A small deal for a person, at an even price or else the least that is sensible.
    fn polite_deal(&self, scales: &mut Scales<'_>, person: PlayerId) -> Option<PricedDeal> {
        let view = self.view;
        let drafts = POLITE_SEARCH.run(scales, (self.me, person), &mut |scales, terms| {
            let even = scales.even_draft(terms, MARGIN)?.offer.payment();
            let draft = scales.draft(&terms.paying(even.max(sensible_payment(view, terms))))?;
            let is_polite =
                draft.gains.theirs > 0.0 && self.memory.manners.allow(view, &draft.offer);
            (is_polite && self.suits_me(&draft)).then_some(draft)
        });
        drafts.iter().next().copied()
    }

    /// One try at a sale that would save master from bankruptcy.
    pub(super) fn propose_in_debt(&mut self, bill: &Bill) -> Option<Offer> {
        let Self { view, me, .. } = *self;
        let is_a_duel = view.players_in().len() == 2;
        if view.can_raise(me, bill.amount) || view.offers_made() > 0 || is_a_duel {
            return None;
        }
        let (mut scales, mut best) = (self.scales(), Shortlist::default());
        for partner in view.opponents(me).iter().filter(|&partner| !view.is_human(partner)) {
            best.extend(self.best_for_both(&scales.even_drafts(DEBTORS_SEARCH, (me, partner))));
        }
        best.iter().map(|draft| draft.offer).find(|offer| view.check_offer(offer).is_ok())
    }
}
