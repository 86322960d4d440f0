//! Finding the deal that is most worth asking for.

use super::drafting::Drafter;
use super::forecaster::Forecaster;
use super::goals::{DealGoal, DealGoals};
use super::history::{Attempt, DealHistory};
use super::situation::{Situation, money};
use crate::strategy::manners::is_in_company;
use crate::{Money, Offer, PerPlayer, Players, Sets};

/// How often the expert raises a refused offer to a partner who never names a price.
const MOST_RAISES: u8 = 3;

impl Situation<'_> {
    /// The opening offer of the best deal that the expert has not tried, if any is worth having.
    #[inline(never)]
    pub(super) fn propose(
        &self,
        forecaster: &mut Forecaster,
        history: &mut DealHistory,
    ) -> Option<Offer> {
        if let Some(attempt) = history.asked
            && self.may_raise(history, attempt)
            && let Some(offer) = self.raise(forecaster, attempt)
        {
            history.asked = Some(Attempt::new(&offer, attempt.goal, attempt.raises + 1));
            return Some(offer);
        }
        let partners = self.update(history);
        if partners.is_empty() { None } else { self.search(forecaster, history, partners) }
    }

    /// Whether `attempt` was refused by a bot that only ever says yes or no. While a person
    /// plays, the expert takes no for an answer.
    fn may_raise(&self, history: &DealHistory, Attempt { partner, raises, .. }: Attempt) -> bool {
        let (view, past) = (self.view, &history.partners[partner]);
        let was_refused = history.transfers == view.deed_transfers();
        let is_silent = !past.haggles && !past.is_shrewd() && view.is_in(partner);
        let may_persist = raises < MOST_RAISES && !is_in_company(view) && !self.is_deadlocked();
        was_refused && is_silent && may_persist
    }

    /// The refused `attempt` at a better price.
    #[inline(never)]
    fn raise(&self, forecaster: &mut Forecaster, attempt: Attempt) -> Option<Offer> {
        let terms = Drafter::new(self, forecaster, attempt.partner, false).draft(attempt.goal)?;
        let before = self.chances_now(forecaster);
        let appraisal = self.appraise(forecaster, &before, &terms);
        let offer = self.raised(&appraisal, &terms, attempt.raises)?;
        self.view.check_offer(&offer).is_ok().then_some(offer)
    }

    /// Brings the history up to date, and gives the partners with whom there are goals to try.
    #[inline]
    fn update(&self, history: &mut DealHistory) -> Players {
        let (Self { view, me, .. }, tuning) = (*self, self.tuning());
        let have_deeds_moved = history.transfers != view.deed_transfers();
        history.transfers = view.deed_transfers();
        if let Some(Attempt { partner, raises, .. }) = history.asked.take() {
            let past = &mut history.partners[partner];
            if have_deeds_moved {
                past.note_deal();
            } else {
                past.note_refusal(raises);
            }
            past.put_off_review(view.round(), tuning);
            if view.is_human(partner) {
                // A person does not want to hear one offer after another.
                past.untried = DealGoals::NONE;
            }
        }
        let is_deadlocked = self.is_deadlocked();
        if have_deeds_moved || is_deadlocked {
            let completable =
                if is_deadlocked { self.shared_colours() } else { self.completable() };
            for partner in view.opponents(me) {
                history.partners[partner].set_completable(completable[partner], is_deadlocked);
            }
        }
        let (mut partners, mut idle_until) = (Players::NONE, u32::MAX);
        for partner in view.opponents(me) {
            let past = &mut history.partners[partner];
            if view.round() > past.review_round {
                // Once the expert has a good set, an even split is not worth looking for again.
                if is_deadlocked
                    || !(past.is_shrewd() && view.complete_sets(me).overlaps(Sets::WINNING))
                {
                    past.untried = past.goals(is_deadlocked);
                }
                past.put_off_review(view.round(), tuning);
            }
            idle_until = idle_until.min(past.review_round);
            if past.untried != DealGoals::NONE {
                idle_until = 0;
                if view.may_trade(partner) {
                    partners.insert(partner);
                }
            }
        }
        history.idle_until = idle_until;
        partners
    }

    /// Gives the best offer to any of `partners`. Its goal counts as tried, and so do all the
    /// goals that turn out to be worth too little.
    #[inline(never)]
    fn search(
        &self,
        forecaster: &mut Forecaster,
        history: &mut DealHistory,
        partners: Players,
    ) -> Option<Offer> {
        let (mut before, mut best_gain) = (None, f32::MIN);
        let mut best: Option<(Offer, DealGoal)> = None;
        // Weak computers take some offers that an expert would not. A person is spared the sight.
        let tries_its_luck = history.has_seen_a_blunder && !is_in_company(self.view);
        for partner in partners {
            let past = &mut history.partners[partner];
            let is_shrewd = past.is_shrewd() || self.is_deadlocked();
            let drafter = Drafter::new(self, forecaster, partner, is_shrewd);
            for goal in past.untried {
                let opening = drafter.draft(goal).and_then(|terms| {
                    let before = before.get_or_insert_with(|| self.chances_now(forecaster));
                    let appraisal = self.appraise(forecaster, before, &terms);
                    let opening = if self.view.is_human(partner) {
                        self.for_a_person(&appraisal, &terms, &history.manners)?
                    } else if is_shrewd {
                        self.even_split(&appraisal, &terms)?
                    } else {
                        self.at_going_price(&appraisal, &terms)?
                    };
                    let offer = terms.paying(opening.payment);
                    let is_futile = !tries_its_luck
                        && !self.view.is_human(partner)
                        && self.is_hopeless(forecaster, before, &offer);
                    (!is_futile).then_some((offer, opening.gain))
                });
                match opening {
                    None => past.untried.remove(goal),
                    Some((offer, gain)) if gain > best_gain => {
                        (best, best_gain) = (Some((offer, goal)), gain);
                    }
                    Some(_) => {}
                }
            }
        }
        let (offer, goal) = best?;
        history.partners[offer.to].untried.remove(goal);
        self.view.check_offer(&offer).ok()?;
        history.manners.note(self.view, &offer);
        history.asked = Some(Attempt::new(&offer, goal, 0));
        Some(offer)
    }

    /// By partner: the colours of which the expert has a part and that partner has all the rest.
    #[inline]
    fn completable(&self) -> PerPlayer<Sets> {
        let (view, mut sets) = (self.view, PerPlayer::filled(Sets::NONE));
        let shared = (view.sets_held(self.me) & view.sold_out_sets()) - view.complete_sets(self.me);
        for set in shared & Sets::COLOURS {
            let rest = view.board().deeds_in(set) - view.deeds(self.me);
            if let Some(partner) = rest.first().and_then(|deed| view.owner(deed))
                && view.deeds(partner).contains_all(rest)
            {
                sets[partner].insert(set);
            }
        }
        sets
    }

    /// The cash that the expert should have by the round when it next reviews its deals. A rest
    /// ends on cash and not on rounds, so this counts a mean salary for each round until then.
    pub(super) fn cash_at_next_review(&self, history: &DealHistory) -> Money {
        let Self { view, me, values } = *self;
        let reviews = view.opponents(me).iter().map(|rival| history.partners[rival].review_round);
        let rounds = reviews.min().unwrap_or_default().saturating_sub(view.round());
        view.cash(me) + money(rounds as f32 * values.salary_per_turn) + Money::ONE
    }
}
