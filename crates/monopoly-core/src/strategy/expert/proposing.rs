//! Finding the deal that is most worth asking for.

use super::drafting::LesserDeeds;
use super::forecast::Forecaster;
use super::goals::{DealGoal, DealGoals};
use super::history::{Attempt, DealHistory, PartnerHistory};
use super::pricing::{Baseline, Proposal};
use super::situation::{Situation, money};
use crate::{Money, Offer, PlayerId, Players, Set, Sets};

/// How often it raises a refused offer, to a partner who names no price of his own.
const MOST_RAISES: u8 = 3;

impl Situation<'_> {
    /// The opening offer of the best deal that it has not tried, if any is worth having.
    #[inline]
    pub(super) fn propose(
        self,
        forecaster: &mut Forecaster,
        history: &mut DealHistory,
    ) -> Option<Offer> {
        if let Some(attempt) = history.asked
            && let Some(offer) = self.raise(forecaster, history, attempt)
        {
            history.asked = Some(Attempt { raises: attempt.raises + 1, ..attempt });
            return Some(offer);
        }
        let partners = self.update(history);
        if partners.is_empty() { None } else { self.search(forecaster, history, partners) }
    }

    /// A better price for a refused `attempt`, with a partner who only ever says yes or no.
    #[inline(never)]
    fn raise(
        self,
        forecaster: &mut Forecaster,
        history: &DealHistory,
        attempt: Attempt,
    ) -> Option<Offer> {
        let Attempt { partner, goal, raises } = attempt;
        let (view, past) = (self.view, &history.partners[partner]);
        let was_refused = history.transfers == view.deed_transfers();
        let is_silent = !past.haggles && !past.is_shrewd() && !view.is_human(partner);
        if !(was_refused && is_silent && raises < MOST_RAISES && view.is_in(partner)) {
            return None;
        }
        let baseline = self.baseline(forecaster);
        let terms = self.draft(
            forecaster,
            &LesserDeeds::new(self, forecaster, partner, past.completable, false),
            goal,
        )?;
        let offer = self.raised(&self.appraise(forecaster, &baseline, &terms), &terms, raises)?;
        view.check_offer(&offer).is_ok().then_some(offer)
    }

    /// Brings the history up to date, and gives the partners with goals to try.
    #[inline]
    fn update(self, history: &mut DealHistory) -> Players {
        let Self { view, me, .. } = self;
        let has_news = history.transfers != view.deed_transfers();
        history.transfers = view.deed_transfers();
        if let Some(Attempt { partner, raises, .. }) = history.asked.take() {
            let past = &mut history.partners[partner];
            if has_news {
                past.note_deal();
            } else {
                past.note_refusal(raises);
            }
            self.put_off_review(past);
            if view.is_human(partner) {
                // One offer at a time is all that a person wants to hear.
                past.untried = DealGoals::NONE;
            }
        }
        let mut partners = Players::NONE;
        for partner in view.opponents(me) {
            let past = &mut history.partners[partner];
            if has_news {
                past.set_completable(self.completable_with(partner));
            }
            if view.round() > past.review_round {
                // Once it has a set, an even split is not worth looking for again.
                if !(past.is_shrewd() && view.complete_sets(me).overlaps(Sets::WINNING)) {
                    past.untried = past.goals();
                }
                self.put_off_review(past);
            }
            if past.untried != DealGoals::NONE && view.may_trade(partner) {
                partners.insert(partner);
            }
        }
        partners
    }

    fn put_off_review(self, past: &mut PartnerHistory) {
        past.review_round =
            self.view.round().saturating_add(past.rounds_between_reviews(self.tuning));
    }

    /// Strikes out the goals that are no good, and the best one, whose offer it gives.
    #[inline(never)]
    fn search(
        self,
        forecaster: &mut Forecaster,
        history: &mut DealHistory,
        partners: Players,
    ) -> Option<Offer> {
        forecaster.recount(self, partners | self.me);
        let mut baseline: Option<Baseline> = None;
        let mut best: Option<(Proposal, DealGoal)> = None;
        for partner in partners {
            let past = &mut history.partners[partner];
            let is_shrewd = past.is_shrewd();
            let extras = LesserDeeds::new(self, forecaster, partner, past.completable, is_shrewd);
            for goal in past.untried {
                let proposal = self.draft(forecaster, &extras, goal).and_then(|terms| {
                    let baseline = baseline.get_or_insert_with(|| self.baseline(forecaster));
                    let appraisal = self.appraise(forecaster, baseline, &terms);
                    if is_shrewd {
                        self.even_split(&appraisal, &terms)
                    } else {
                        Some(self.at_going_price(&appraisal, &terms))
                    }
                });
                match proposal.filter(|proposal| proposal.gain > self.tuning.margin) {
                    None => past.untried.remove(goal),
                    Some(proposal)
                        if best.as_ref().is_none_or(|(best, _)| proposal.gain > best.gain) =>
                    {
                        best = Some((proposal, goal));
                    }
                    Some(_) => {}
                }
            }
        }
        let (Proposal { offer, .. }, goal) = best?;
        history.partners[offer.to].untried.remove(goal);
        self.view.check_offer(&offer).ok()?;
        history.asked = Some(Attempt { partner: offer.to, goal, raises: 0 });
        Some(offer)
    }

    /// The colours that the expert and `partner` each have a part of, and the whole between them.
    #[inline]
    fn completable_with(self, partner: PlayerId) -> Sets {
        let (mine, his) = (self.view.deeds(self.me), self.view.deeds(partner));
        let mut sets = Sets::NONE;
        for set in Set::ALL.into_iter().filter(|set| set.is_colour()) {
            let deeds = self.values.sets[set].deeds;
            if (mine | his).contains_all(deeds) && deeds.overlaps(mine) && deeds.overlaps(his) {
                sets.insert(set);
            }
        }
        sets
    }

    /// It cannot rest for a number of rounds, so it rests until it has earned that many rounds' pay.
    pub(super) fn cash_at_next_review(self, history: &DealHistory) -> Money {
        let Self { view, me, values, .. } = self;
        let next =
            view.opponents(me).iter().map(|partner| history.partners[partner].review_round).min();
        let rounds = next.unwrap_or_default().saturating_sub(view.round());
        view.cash(me) + money(rounds as f32 * values.salary_per_turn) + Money::ONE
    }
}
