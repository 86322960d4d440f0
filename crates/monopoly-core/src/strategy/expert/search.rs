//! Finding the deal that is most worth asking for.

use super::Mind;
use super::appraisal::Baseline;
use super::drafting::Extras;
use super::notebook::{Attempt, Notebook, Outline, Outlines, Page};
use super::survey::Survey;
use crate::{Money, Offer, PlayerId, Players, Set, Sets};

/// How often it raises a refused offer, to a partner who names no price of his own.
const MOST_RAISES: u8 = 3;

/// An offer to open with, and the points that it hopes to gain.
pub(super) struct Lead {
    pub(super) offer: Offer,
    pub(super) gain: f32,
}

impl Mind<'_> {
    /// The opening offer of the best deal that it has not tried, if any is worth having.
    #[inline]
    pub(super) fn propose(self, survey: &mut Survey, notebook: &mut Notebook) -> Option<Offer> {
        if let Some(attempt) = notebook.asked
            && let Some(offer) = self.raise(survey, notebook, attempt)
        {
            notebook.asked = Some(Attempt { raises: attempt.raises + 1, ..attempt });
            return Some(offer);
        }
        let partners = self.update(notebook);
        if partners.is_empty() { None } else { self.search(survey, notebook, partners) }
    }

    /// A better price for a refused `attempt`, with a partner who only ever says yes or no.
    #[inline(never)]
    fn raise(self, survey: &mut Survey, notebook: &Notebook, attempt: Attempt) -> Option<Offer> {
        let Attempt { partner, outline, raises } = attempt;
        let (view, page) = (self.view, &notebook.pages[partner]);
        let was_refused = notebook.transfers == view.deed_transfers();
        let is_silent = !page.haggles && !page.is_shrewd() && !view.is_human(partner);
        if !(was_refused && is_silent && raises < MOST_RAISES && view.is_in(partner)) {
            return None;
        }
        let baseline = self.baseline(survey);
        let terms = self.draft(
            survey,
            &Extras::new(self, survey, partner, page.completable, false),
            outline,
        )?;
        let offer = self.raised(&self.appraise(survey, &baseline, &terms), &terms, raises)?;
        view.check_offer(&offer).is_ok().then_some(offer)
    }

    /// Brings the notebook up to date, and gives the partners with outlines to try.
    #[inline]
    fn update(self, notebook: &mut Notebook) -> Players {
        let Self { view, me, .. } = self;
        let has_news = notebook.transfers != view.deed_transfers();
        notebook.transfers = view.deed_transfers();
        if let Some(Attempt { partner, raises, .. }) = notebook.asked.take() {
            let page = &mut notebook.pages[partner];
            if has_news {
                page.note_deal();
            } else {
                page.note_refusal(raises);
            }
            self.put_off_review(page);
            if view.is_human(partner) {
                // One offer at a time is all that a person wants to hear.
                page.untried = Outlines::NONE;
            }
        }
        let mut partners = Players::NONE;
        for partner in view.opponents(me) {
            let page = &mut notebook.pages[partner];
            if has_news {
                page.set_completable(self.completable_with(partner));
            }
            if view.round() > page.review_in {
                // Once it has a set, an even split is not worth looking for again.
                if !(page.is_shrewd() && view.complete_sets(me).overlaps(Sets::WINNING)) {
                    page.untried = page.outlines();
                }
                self.put_off_review(page);
            }
            if page.untried != Outlines::NONE && view.may_trade(partner) {
                partners.insert(partner);
            }
        }
        partners
    }

    fn put_off_review(self, page: &mut Page) {
        page.review_in = self.view.round().saturating_add(page.rounds_between_reviews(self.tuning));
    }

    /// Strikes out the outlines that are no good, and the best one, whose offer it gives.
    #[inline(never)]
    fn search(
        self,
        survey: &mut Survey,
        notebook: &mut Notebook,
        partners: Players,
    ) -> Option<Offer> {
        survey.recount(self, partners | self.me);
        let mut baseline: Option<Baseline> = None;
        let mut best: Option<(Lead, Outline)> = None;
        for partner in partners {
            let page = &mut notebook.pages[partner];
            let is_shrewd = page.is_shrewd();
            let extras = Extras::new(self, survey, partner, page.completable, is_shrewd);
            for outline in page.untried {
                let lead = self.draft(survey, &extras, outline).and_then(|terms| {
                    let baseline = baseline.get_or_insert_with(|| self.baseline(survey));
                    let appraisal = self.appraise(survey, baseline, &terms);
                    if is_shrewd {
                        self.even_split(&appraisal, &terms)
                    } else {
                        Some(self.at_going_price(&appraisal, &terms))
                    }
                });
                match lead.filter(|lead| lead.gain > self.tuning.margin) {
                    None => page.untried.remove(outline),
                    Some(lead) if best.as_ref().is_none_or(|(best, _)| lead.gain > best.gain) => {
                        best = Some((lead, outline));
                    }
                    Some(_) => {}
                }
            }
        }
        let (Lead { offer, .. }, outline) = best?;
        notebook.pages[offer.to].untried.remove(outline);
        self.view.check_offer(&offer).ok()?;
        notebook.asked = Some(Attempt { partner: offer.to, outline, raises: 0 });
        Some(offer)
    }

    /// The colours that the expert and `partner` each have a part of, and the whole between them.
    #[inline]
    fn completable_with(self, partner: PlayerId) -> Sets {
        let (mine, his) = (self.view.deeds(self.me), self.view.deeds(partner));
        let mut sets = Sets::NONE;
        for set in Set::ALL.into_iter().filter(|set| set.is_colour()) {
            let deeds = self.atlas.sets[set].deeds;
            if (mine | his).contains_all(deeds) && deeds.overlaps(mine) && deeds.overlaps(his) {
                sets.insert(set);
            }
        }
        sets
    }

    /// It cannot rest for a number of rounds, so it rests until it has earned that many rounds' pay.
    pub(super) fn cash_at_next_review(self, notebook: &Notebook) -> Money {
        let Self { view, me, atlas, .. } = self;
        let next = view.opponents(me).iter().map(|partner| notebook.pages[partner].review_in).min();
        let rounds = next.unwrap_or_default().saturating_sub(view.round());
        view.cash(me) + super::money(rounds as f32 * atlas.salary_per_turn) + Money::ONE
    }
}
