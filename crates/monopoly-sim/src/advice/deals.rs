//! Deals worth suggesting. The network proposes them, and play-outs then price and check them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use monopoly_core::{Action, FairDeal, Money, Network, Offer, Question, Sets, View};

use super::AdviceError;
use super::haggling::{acceptance, agreeable};
use super::look_ahead::LookAhead;
use super::playout::{Answer, Script};
use super::pricing::{Correction, Priced, Split, priced};
use super::trials::{Budget, Tally, Trials};
use crate::Interval;

/// Deals are priced in two rounds of play-outs, called looks. These are how many deals get the
/// first look, how many get the second, and how many may be shown.
const MOST_TRIED: usize = 10;
const MOST_TRIED_AGAIN: usize = 5;
const MOST_SHOWN: usize = 3;
/// A rise in price is small if it takes no more than 1/8 of the room between the fair price and the
/// most that the payer can gain at.
const PARTS_IN_A_SMALL_RISE: u32 = 8;
/// How many games each deal may get in a first look. The largest that the budget allows is used.
const GAMES_OF_A_FIRST_LOOK: [u64; 4] = [200, 100, 40, 12];
/// A first look may take a quarter of the budget, and the second takes as much again.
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
    /// The terms, as the advised player would put them. The price gives that player a little over
    /// half of the gain, or a little less if the partner's strategy then accepts.
    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    /// The least and the most that the advised player could pay with both sides better off than
    /// with no deal at all. As in [`Offer::payment`], a negative amount is received.
    pub fn payments(&self) -> RangeInclusive<Money> {
        self.payments.clone()
    }

    /// What the deal adds to the advised player's win chance, as
    /// [`Adviser::judge`](crate::Adviser::judge) measures it.
    pub fn gain(&self) -> Interval {
        self.gain
    }

    /// What the deal adds to the partner's win chance.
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
    /// How often the partner's strategy accepts the offer unchanged.
    pub(super) acceptance: f64,
}

/// What a search for deals found, and what it cost.
#[derive(Default)]
pub(super) struct Search {
    pub(super) proposals: Vec<(Action, Proposal)>,
    pub(super) playouts: u64,
    /// The smallest budget with which the search would have found the same deals.
    pub(super) least_budget: u64,
}

/// The best few deals open to the advised player.
pub(super) fn search(ahead: &LookAhead<'_>, budget: &Budget) -> Result<Search, AdviceError> {
    let (view, start) = (ahead.view(), ahead.begin_move(0));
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
    // A first look may move a price a long way on a rough value of cash, so the best deals get a
    // second look at their new prices.
    let mut finalists = shortlist(ahead, putting, best_first(&offers)?, MOST_TRIED_AGAIN)?;
    let mut terms = HashSet::new();
    finalists.retain(|Priced { offer, .. }| {
        terms.insert((offer.to, offer.give.deeds, offer.take.deeds))
    });
    let finalists =
        Vec::from_iter(finalists.iter().map(|deal| (deal.offer, Some(deal.correction))));

    let mut proposals = Vec::new();
    for Priced { offer, payments, .. } in
        shortlist(ahead, putting, best_first(&finalists)?, MOST_SHOWN)?
    {
        let completes_a_set = !sets_completed(view, &offer).is_empty();
        let acceptance = acceptance(ahead, putting(offer))?;
        proposals.push((putting(offer), Proposal { offer, payments, completes_a_set, acceptance }));
    }
    let (playouts, least_budget) = (2 * look.playouts, BUDGET_PER_FIRST_LOOK * look.playouts);
    Ok(Search { proposals, playouts, least_budget })
}

/// The first `count` of `deals`, each with a small rise in price if that makes the partner's
/// strategy accept. If the partner would still refuse them all, the last is replaced by the best
/// deal that is accepted after a large rise, so that the player has one to fall back on.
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

/// Plays each of `offers` out beside the script `leaving`, which makes no deal, and gives it the
/// price that this shows to be fair. An offer may come with the correction from an earlier look.
/// The dice differ from those that judge the offer later, so luck is not counted twice.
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

/// Reorders `deals` for variety. The best deal for each partner and each choice of sets comes
/// first, those that complete more sets leading. The other variations follow.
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
    /// The deal to suggest, if the play-outs confirm what the network expected.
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
