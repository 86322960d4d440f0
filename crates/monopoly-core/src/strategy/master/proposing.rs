//! Making the offers of a plan, best first, and learning from the answers.

use super::super::manners::is_in_company;
use super::bargaining::Bargainer;
use super::drafting::{PricedDeal, Shortlist};
use super::gains::{Demand, MARGIN};
use super::memory::{Asked, Plan};
use super::probing::would_take;
use crate::{Negotiation, Offer, Players};

/// While a person is playing, master makes at most this many bold offers a turn, since the person
/// must wait through them.
const BOLD_OFFERS_IN_COMPANY: u8 = 1;

impl Bargainer<'_> {
    pub(super) fn propose(&mut self) -> Option<Offer> {
        let Self { view, me, .. } = *self;
        if let Some(offer) = self.take_back_haggle() {
            return Some(offer);
        }
        if let Some(asked) = self.memory.asked.take() {
            self.note_answer(&asked);
        }
        let (turn, transfers, plan) = (view.turns(), view.deed_transfers(), &self.memory.plan);
        if (plan.turn, plan.transfers) != (turn, transfers) {
            // A deal has made the plan out of date, so the partners left in it are searched again.
            for offer in plan.offers().filter(|_| plan.turn == turn) {
                self.memory.partners[offer.to].next_search = 0;
            }
            self.memory.plan = Plan { turn, transfers, ..Plan::default() };
        }
        if self.memory.plan.is_spent() {
            let due: Players = view.opponents(me).iter().filter(|&it| self.is_due(it)).collect();
            if !due.is_empty() {
                self.search(due);
            }
        }
        if self.memory.plan.is_spent() {
            return None;
        }
        let PricedDeal { offer, gains, .. } = self.next_in_plan()?;
        self.memory.asked = Some(Asked { offer, gains: Some(gains) });
        self.memory.manners.note(view, &offer);
        Some(offer)
    }

    /// Offers a partner their own earlier price, if they walked away when master asked for more.
    /// Master does not haggle with them again.
    fn take_back_haggle(&mut self) -> Option<Offer> {
        let offer = self.memory.at_risk.take().filter(|it| self.view.check_offer(it).is_ok())?;
        self.memory.partners[offer.to].walks_away = true;
        let draft = self.scales().draft(&offer)?;
        self.suits_me(&draft).then_some(offer)
    }

    fn note_answer(&mut self, &Asked { offer, gains }: &Asked) {
        let Self { view, me, .. } = *self;
        let partner = &mut self.memory.partners[offer.to];
        if view.deeds(me).contains_all(offer.take.deeds)
            && !view.deeds(me).overlaps(offer.give.deeds)
        {
            (partner.next_search, partner.refusals) = (0, 0);
            if let Some(gains) = gains {
                partner.note_consent(gains);
            }
        } else if view.check_offer(&offer).is_ok() {
            partner.is_unlike_master |=
                gains.is_some_and(|gains| Demand::of(view, &offer).is_met_for_both(gains));
            let payment = self.judge.yields.in_units(offer.payment());
            partner.prices.note_answer(
                &partner.prices.guess(view, self.judge.yields, &offer),
                payment,
                false,
            );
            let is_a_surprise = partner.may_be_an_expert() && would_take(self.expert, view, &offer);
            partner.note_refusal(is_a_surprise, is_in_company(view));
            if is_a_surprise && !partner.may_be_an_expert() {
                // The plan took this partner for an expert. By next turn a rival may have dealt.
                partner.next_search = 0;
            }
            if gains.is_none() {
                partner.note_counter_offer();
            }
        }
    }

    /// Bold terms are priced afresh each time, since every refusal teaches something.
    #[inline(never)]
    fn next_in_plan(&mut self) -> Option<PricedDeal> {
        let (view, mut plan) = (self.view, self.memory.plan);
        let mut scales = self.scales();
        let is_allowed = |offer: &Offer| {
            offer.from == self.me
                && self.memory.manners.allow(view, offer)
                && view.check_offer(offer).is_ok()
        };
        let mut priced =
            plan.priced.iter_mut().filter(|slot| slot.as_ref().is_some_and(is_allowed));
        let fallback = priced.next();
        let offers_made = view.offers_made();
        let is_out_of_offers =
            usize::from(offers_made) + 1 + priced.count() >= Negotiation::MAX_OFFERS.into();
        let settled = fallback.as_ref().and_then(|slot| scales.draft(slot.as_ref()?));
        let floor = settled.map_or(0.0, |draft| draft.gains.mine);

        if is_in_company(view) && offers_made >= BOLD_OFFERS_IN_COMPANY {
            plan.bold = Default::default();
        }
        let mut best = Shortlist::default();
        for slot in plan.bold.iter_mut().filter(|_| settled.is_none() || !is_out_of_offers) {
            let draft =
                slot.as_ref().filter(|terms| view.check_offer(terms).is_ok()).and_then(|terms| {
                    let partner =
                        Some(&self.memory.partners[terms.to]).filter(|it| !it.is_shrewd())?;
                    partner.prices.bold_draft(&mut scales, terms)
                });
            let is_worth_it =
                |it: &PricedDeal| self.suits_me(it) && it.gains.mine > floor && it.merit > MARGIN;
            let draft = draft.filter(|it| is_worth_it(it) && is_allowed(&it.offer));
            *slot = draft.map(|draft| draft.offer);
            best.extend(draft);
        }
        let next = best.iter().next().copied().or_else(|| fallback?.take().and(settled));
        self.memory.plan = plan;
        next
    }
}
