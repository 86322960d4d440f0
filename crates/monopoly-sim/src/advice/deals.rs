//! Deals worth suggesting: found by the valuation, and then priced and checked by play-outs.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use monopoly_core::{Action, FairDeal, Money, Network, Offer, Question, Sets, View};

use super::AdviceError;
use super::candidates::Candidate;
use super::haggling::{acceptance, agreeable};
use super::look_ahead::LookAhead;
use super::playout::{Answer, Script};
use super::pricing::{Correction, Priced, Split, priced};
use super::trials::{Budget, Tally, Trials};
use crate::Interval;

/// How many different deals are given a first look, how many a second, and how many may be shown.
const MOST_TRIED: usize = 10;
const MOST_TRIED_AGAIN: usize = 5;
const MOST_SHOWN: usize = 3;
/// A rise in price is small up to one part in this many of the way to the most that suits its payer.
const PARTS_IN_A_SMALL_RISE: u32 = 8;
/// The games of a first look: the most of these that takes no more than its share of the budget.
const GAMES_OF_A_FIRST_LOOK: [u64; 4] = [200, 100, 40, 12];
/// The second look takes as much again.
const BUDGET_PER_FIRST_LOOK: u64 = 4;

/// A deal that the adviser found, which both sides have reason to accept.
#[derive(Clone, Debug, PartialEq)]
pub struct SuggestedDeal {
    offer: Offer,
    payments: RangeInclusive<Money>,
    gain: Interval,
    partners_gain: Interval,
}

impl SuggestedDeal {
    /// The terms, as the advised player would put them. The cash gives him a little over half of
    /// the gain, unless the partner's strategy would accept for more.
    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    /// The least and the most that he could pay with both sides better off than with no
    /// deal at all. As in [`Offer::payment`], a negative amount is paid to him.
    pub fn payments(&self) -> RangeInclusive<Money> {
        self.payments.clone()
    }

    /// What it adds to his win chance, as [`Adviser::judge`](crate::Adviser::judge) measures it.
    pub fn gain(&self) -> Interval {
        self.gain
    }

    /// What it adds to the other side's.
    pub fn partners_gain(&self) -> Interval {
        self.partners_gain
    }

    pub(super) fn helps_both(&self) -> bool {
        self.gain.estimate().min(self.partners_gain.estimate()) > 0.0
    }
}

/// A deal to play out.
pub(super) struct Proposal {
    offer: Offer,
    payments: RangeInclusive<Money>,
    completes_a_set: bool,
    /// How often the partner's strategy takes it as it stands.
    pub(super) acceptance: f64,
}

/// What a search for deals found, and what it cost.
#[derive(Default)]
pub(super) struct Search {
    pub(super) candidates: Vec<Candidate>,
    pub(super) playouts: u64,
    /// The least budget under which it would have gone the same way.
    pub(super) least_budget: u64,
}

/// The best few deals open to the advised player.
pub(super) fn search(ahead: &LookAhead<'_>, budget: &Budget) -> Result<Search, AdviceError> {
    let (view, start) = (ahead.view(), ahead.draft(0));
    let (putting, leaving): (fn(Offer) -> Action, &[Action]) = match ahead.decision().question() {
        Question::Offer(_) => (Action::Counter, &[Action::Decline]),
        Question::BeforeThrow | Question::InJail | Question::BetweenTurns | Question::Debt(_) => {
            (Action::Propose, &[])
        }
        _ => return Ok(Search::default()),
    };
    let found = Network::shipped().deals(view, ahead.decision().player());
    let open = found.into_iter().filter(|deal| start.view().check(putting(deal.offer)).is_ok());
    let offers = Vec::from_iter(varied(view, open).take(MOST_TRIED).map(|deal| (deal.offer, None)));
    if offers.is_empty() {
        return Ok(Search::default());
    }

    let sizes = GAMES_OF_A_FIRST_LOOK.map(|games| games * (offers.len() as u64 + 1));
    let affordable = sizes.into_iter().find(|size| size * BUDGET_PER_FIRST_LOOK <= budget.playouts);
    let look = Budget { playouts: affordable.unwrap_or(0), time: None, ..budget.clone() };
    let leaving = Script { actions: leaving, answer: Answer::Own };
    let best_first = |offers: &[(Offer, Option<Correction>)]| -> Result<Vec<Priced>, AdviceError> {
        let mut deals = repriced(ahead, offers, putting, leaving, &look)?;
        deals.sort_by(|one, other| other.promise.total_cmp(&one.promise));
        Ok(deals)
    };
    // A first look may move a price a long way, and by a guess at what cash is worth.
    let mut finalists = shortlist(ahead, putting, best_first(&offers)?, MOST_TRIED_AGAIN)?;
    let mut terms = HashSet::new();
    finalists.retain(|Priced { offer, .. }| {
        terms.insert((offer.to, offer.give.deeds, offer.take.deeds))
    });
    let finalists =
        Vec::from_iter(finalists.iter().map(|deal| (deal.offer, Some(deal.correction))));

    let mut candidates = Vec::new();
    for Priced { offer, payments, .. } in
        shortlist(ahead, putting, best_first(&finalists)?, MOST_SHOWN)?
    {
        let completes_a_set = !sets_completed(view, &offer).is_empty();
        let acceptance = acceptance(ahead, putting(offer))?;
        let proposal = Some(Proposal { offer, payments, completes_a_set, acceptance });
        candidates.push(Candidate { proposal, ..Candidate::new(vec![putting(offer)]) });
    }
    let (playouts, least_budget) = (2 * look.playouts, BUDGET_PER_FIRST_LOOK * look.playouts);
    Ok(Search { candidates, playouts, least_budget })
}

/// The first `count` of `deals`, with a little more cash where that makes the partner's strategy
/// accept. If it would still refuse them all, the last gives way to the best that it takes for much
/// more, so that the player has one to fall back on.
fn shortlist(
    ahead: &LookAhead<'_>,
    putting: fn(Offer) -> Action,
    mut deals: Vec<Priced>,
    count: usize,
) -> Result<Vec<Priced>, AdviceError> {
    let (mut is_any_agreed, mut fallback) = (false, None);
    for (place, deal) in deals.iter_mut().enumerate() {
        let (fair, most) = (deal.offer.payment(), *deal.payments.end());
        let Some(offer) = agreeable(ahead, putting, &deal.offer, most)? else { continue };
        if place < count && (offer.payment() - fair) * PARTS_IN_A_SMALL_RISE <= most - fair {
            (deal.offer, is_any_agreed) = (offer, true);
        } else if fallback.is_none() {
            fallback = Some(Priced { offer, ..deal.clone() });
        }
    }
    let fallback = fallback.filter(|_| !is_any_agreed);
    deals.truncate(count - usize::from(fallback.is_some()));
    deals.extend(fallback);
    Ok(deals)
}

/// `offers`, each with any earlier look's correction, at the prices that a look finds fair against
/// `leaving` them unmade. It is taken on other dice, so that a lucky offer is not flattered later.
pub(crate) fn repriced(
    ahead: &LookAhead<'_>,
    offers: &[(Offer, Option<Correction>)],
    putting: fn(Offer) -> Action,
    leaving: Script<'_>,
    budget: &Budget,
) -> Result<Vec<Priced>, AdviceError> {
    let moves: Vec<[Action; 1]> = offers.iter().map(|&(offer, _)| [putting(offer)]).collect();
    let making = moves.iter().map(|actions| Script { actions, answer: Answer::Accept });
    let (scripts, games) = (Vec::from_iter(making.chain([leaving])), ahead.games.on_other_dice());
    let looked = (budget.playouts > 0).then(|| Trials::new(&games, &scripts, budget).finish());
    let tally = looked.transpose()?;
    let price = |(script, (offer, earlier)): (usize, &(Offer, Option<Correction>))| {
        let correction = tally.as_ref().map_or(Correction::default(), |tally| {
            let gain = |side| tally.gain(side, script, offers.len()).estimate();
            let played = Split { maker: gain(offer.from), partner: gain(offer.to) };
            Correction::of(ahead.view(), offer, played, tally.games)
        });
        priced(ahead.view(), offer, earlier.map_or(correction, |it| it.midway_to(correction)))
    };
    Ok(offers.iter().enumerate().filter_map(price).collect())
}

/// `deals` with the best for each partner and sets first, and then their variations. Of those, the
/// ones that complete more sets come first.
fn varied(view: View<'_>, deals: impl Iterator<Item = FairDeal>) -> impl Iterator<Item = FairDeal> {
    let mut purposes = HashSet::new();
    let is_new = |&FairDeal { offer, .. }: &FairDeal| {
        let sets = sets_completed(view, &offer);
        purposes.insert((offer.to, sets, sets & view.board().sets_of(offer.take.deeds)))
    };
    let (mut firsts, variations): (Vec<_>, Vec<_>) = deals.partition(is_new);
    firsts.sort_by_cached_key(|deal| Reverse(sets_completed(view, &deal.offer).len().min(2)));
    firsts.into_iter().chain(variations)
}

/// The colour sets that `deal` would complete, for either side.
pub(crate) fn sets_completed(view: View<'_>, deal: &Offer) -> Sets {
    let Ok(after) = view.after_deal(deal) else { return Sets::NONE };
    let gained = |player| after.view().complete_sets(player) - view.complete_sets(player);
    (gained(deal.from) | gained(deal.to)) & Sets::COLOURS
}

impl Proposal {
    /// The deal to suggest, if the play-outs bear the valuation out.
    ///
    /// A deal that completes a set need only harm neither side: the strategies may make it anyway
    /// in the play-outs without it, and then it shows no gain.
    pub(super) fn checked(
        &self,
        script: usize,
        no_deal: usize,
        tally: &Tally,
    ) -> Option<SuggestedDeal> {
        let Self { offer, ref payments, completes_a_set, .. } = *self;
        let [gain, partners_gain] =
            [offer.from, offer.to].map(|side| tally.gain(side, script, no_deal));
        let holds = if completes_a_set {
            gain.high() > 0.0 && partners_gain.high() > 0.0
        } else {
            tally.is_clearly_better(offer.from, script, no_deal) && partners_gain.estimate() >= 0.0
        };
        holds.then(|| SuggestedDeal { offer, payments: payments.clone(), gain, partners_gain })
    }
}
