//! The moves worth playing out: the legal actions, merged into whole answers.

mod developing;
mod raising;

use monopoly_core::{Action, BuildingLot, Lot, Money, Percent, Question};

use super::AdviceError;
use super::draft::Draft;
use super::playout::LookAhead;

/// Top bids to try, in quarters of the printed price.
const TOP_BIDS: [u32; 6] = [2, 3, 4, 6, 8, 12];
/// Top bids to try for a building, in quarters of its printed cost above the least bid.
const TOP_BIDS_TO_BUILD: [u32; 4] = [0, 2, 4, 8];
const A_QUARTER: Percent = Percent::new(25);

/// A move to play out.
pub(super) struct Candidate {
    pub(super) actions: Vec<Action>,
    /// Whether the player's strategy would make it.
    pub(super) is_own: bool,
    /// Whether the caller asked about it.
    pub(super) is_wished: bool,
}

impl Candidate {
    pub(super) fn ends_in_an_offer(&self) -> bool {
        matches!(self.actions.last(), Some(Action::Propose(_) | Action::Counter(_)))
    }

    pub(super) fn ends_in_a_bid(&self) -> bool {
        matches!(self.actions.last(), Some(Action::BidUpTo(_) | Action::BidToBuildUpTo { .. }))
    }

    /// Whether `actions` are this move's, in any order.
    fn is(&self, actions: &[Action]) -> bool {
        let count = |all: &[Action], action| all.iter().filter(|other| *other == action).count();
        self.actions.len() == actions.len()
            && actions.iter().all(|action| count(actions, action) == count(&self.actions, action))
    }
}

/// What the player's strategy would do, the usual moves, and the caller's `wishes`, each once.
pub(super) fn all(
    ahead: &LookAhead<'_>,
    wishes: &[Vec<Action>],
) -> Result<Vec<Candidate>, AdviceError> {
    let start = Draft::new(ahead.imagine(0), ahead.decision());
    let mut candidates = Vec::new();
    if let Some(own) = by_strategy(ahead, &start, true)?.and_then(|own| add(&mut candidates, own)) {
        own.is_own = true;
    }
    for draft in by_strategy(ahead, &start, false)?.into_iter().chain(usual(&start)) {
        add(&mut candidates, draft);
    }
    for wish in wishes {
        let draft = wish.iter().try_fold(start.clone(), |draft, &action| {
            draft.then(action).map_err(|reason| AdviceError::Illegal { action, reason })
        })?;
        if let Some(wished) = add(&mut candidates, draft) {
            wished.is_wished = true;
        }
    }
    Ok(candidates)
}

/// Adds the move that `draft` begins unless it is there already, and gives its entry.
fn add(candidates: &mut Vec<Candidate>, draft: Draft) -> Option<&mut Candidate> {
    let actions = draft.finish()?;
    let place = candidates.iter().position(|known| known.is(&actions)).unwrap_or(candidates.len());
    if place == candidates.len() {
        candidates.push(Candidate { actions, is_own: false, is_wished: false });
    }
    candidates.get_mut(place)
}

/// The strategy's own move, or with `may_deal` off what it would do if it could not open a deal.
fn by_strategy(
    ahead: &LookAhead<'_>,
    start: &Draft,
    may_deal: bool,
) -> Result<Option<Draft>, AdviceError> {
    let mut bots = ahead.bots()?;
    let strategy = &mut bots[start.player()];
    Ok(start.clone().extended(|draft| {
        let (view, decision) = (draft.view(), draft.open()?);
        match (strategy.choose(view, &decision), decision.question()) {
            (Action::Propose(_), Question::Debt(_) | Question::BetweenTurns) if !may_deal => None,
            (Action::Propose(_), _) if !may_deal => Some(strategy.manage(view, draft.player())),
            (action, _) => Some(action),
        }
    }))
}

fn usual(start: &Draft) -> Vec<Draft> {
    let then = |action| start.clone().then(action).ok();
    match start.open().map(|decision| decision.question()) {
        None => Vec::new(),
        Some(Question::BeforeThrow | Question::BetweenTurns) => developing::before_throw(start),
        Some(Question::InJail) => {
            let paying = raising::paying(start, start.view().settings().jail_fine, Action::PayFine);
            let ways = [Some(start.clone()), then(Action::PlayJailCard), paying];
            ways.iter().flatten().flat_map(developing::before_throw).collect()
        }
        Some(Question::Buy(deed)) => {
            let buying = raising::paying(start, start.view().board().price(deed), Action::Buy);
            let declining = then(Action::Decline);
            let at_auction = declining.iter().flat_map(usual).collect::<Vec<_>>();
            buying.into_iter().chain(declining).chain(at_auction).collect()
        }
        Some(Question::Bid(lot)) => {
            let bids = top_bids(start, &lot).map(Action::BidUpTo);
            [Action::Decline].into_iter().chain(bids).filter_map(then).collect()
        }
        Some(Question::Debt(bill)) => raising::for_debt(start, &bill),
        Some(Question::Bus(_) | Question::Triple(_)) => {
            start.view().move_choices().iter().map(Action::Advance).filter_map(then).collect()
        }
        Some(Question::BidToBuild(lot)) => [Action::Decline]
            .into_iter()
            .chain(top_bids_to_build(start, &lot))
            .filter_map(then)
            .collect(),
        Some(_) => start.view().legal_actions().filter_map(then).collect(),
    }
}

/// Shares of the price that would beat the leader, or once it is past them all, steps above it.
/// A deed that makes or blocks a set can be worth more than any of these, so all his cash is one.
fn top_bids(draft: &Draft, lot: &Lot) -> impl Iterator<Item = Money> {
    let (least, most) = (lot.least_bid(), draft.view().raisable(draft.player()));
    let price = draft.view().board().price(lot.deed);
    let quarters = move |count: u32| (price * count).percent(A_QUARTER);
    let mut tops: Vec<Money> = TOP_BIDS.map(quarters).into();
    tops.retain(|&top| top >= least);
    if tops.len() < 2 {
        tops.extend([least, least + quarters(2)]);
    }
    let cash = draft.view().cash(draft.player());
    tops.extend(tops.iter().all(|&top| top < cash).then_some(cash));
    tops.into_iter().map(move |top| top.min(most)).filter(move |&top| top >= least)
}

/// For the dearest street of each set that can take the building, the least that leads, and more.
fn top_bids_to_build(draft: &Draft, lot: &BuildingLot) -> Vec<Action> {
    let (view, player) = (draft.view(), draft.player());
    let (board, streets) = (view.board(), view.streets_for(player, lot.building));
    let dearest =
        board.sets().iter().filter_map(|set| (board.deeds_in(set) & streets).iter().last());
    let bids = |street| {
        TOP_BIDS_TO_BUILD.map(|quarters| {
            let more = (board.house_cost(street) * quarters).percent(A_QUARTER);
            let top = (view.least_bid_to_build(lot, street) + more).min(view.cash(player));
            Action::BidToBuildUpTo { street, top }
        })
    };
    dearest.flat_map(bids).collect()
}
