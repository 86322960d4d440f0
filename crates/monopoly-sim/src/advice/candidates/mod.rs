//! The moves worth playing out: the legal actions, merged into whole answers.

mod developing;
mod raising;

use monopoly_core::{Action, BuildingLot, Lot, Money, Percent, Question};

use super::AdviceError;
use super::deals::Proposal;
use super::look_ahead::LookAhead;
use super::partial_move::PartialMove;
use super::playout::illegal;
use super::script::{Answer, Script};

/// Bidding limits to try, in quarters of the printed price.
const TOP_BIDS: [u32; 6] = [2, 3, 4, 6, 8, 12];
/// Top bids to try for a building, in quarters of its printed cost above the least bid.
const TOP_BIDS_TO_BUILD: [u32; 4] = [0, 2, 4, 8];
const A_QUARTER: Percent = Percent::new(25);
/// A strategy that makes the same move in this many imagined games is taken always to make it.
const GAMES_TO_BE_SURE: u64 = 24;

/// A move to play out.
pub(super) struct Candidate {
    pub(super) actions: Vec<Action>,
    /// Whether the player's strategy would make it.
    pub(super) is_own: bool,
    /// Whether the caller asked about it.
    pub(super) is_wished: bool,
    /// Whether the strategy always makes this move, so that its play-outs need no script.
    pub(super) is_playing_on: bool,
    /// Set for a deal that the search found.
    pub(super) proposal: Option<Proposal>,
}

impl Candidate {
    fn new(actions: Vec<Action>) -> Self {
        Self { actions, is_own: false, is_wished: false, is_playing_on: false, proposal: None }
    }

    pub(super) fn script(&self) -> Script<'_> {
        let answer = if self.proposal.is_some() { Answer::Accept } else { Answer::Own };
        if self.is_playing_on { Script::PLAY_ON } else { Script { actions: &self.actions, answer } }
    }

    pub(super) fn ends_in_an_offer(&self) -> bool {
        matches!(self.actions.last(), Some(Action::Propose(_) | Action::Counter(_)))
    }

    pub(super) fn ends_in_a_bid(&self) -> bool {
        matches!(self.actions.last(), Some(Action::BidUpTo(_) | Action::BidToBuildUpTo { .. }))
    }
}

/// Whether two moves have the same actions, in any order.
pub(crate) fn is_same_move(one: &[Action], other: &[Action]) -> bool {
    let count = |all: &[Action], action| all.iter().filter(|each| *each == action).count();
    one.len() == other.len() && one.iter().all(|action| count(one, action) == count(other, action))
}

/// What the player's strategy would do, the usual moves, and the caller's `wishes`, each once.
pub(super) fn all(
    ahead: &LookAhead<'_>,
    wishes: &[Vec<Action>],
) -> Result<Vec<Candidate>, AdviceError> {
    let (start, mut candidates) = (ahead.begin_move(0), vec![own(ahead)?]);
    for actions in without_deals(ahead)? {
        add(&mut candidates, actions);
    }
    for wish in wishes {
        let so_far = wish.iter().try_fold(start.clone(), |so_far, &action| {
            so_far.then(action).map_err(illegal(action))
        })?;
        if let Some(actions) = so_far.finish() {
            add(&mut candidates, actions).is_wished = true;
        }
    }
    Ok(candidates)
}

/// The moves that open no deal, with the strategy's choice among them first. Some may repeat.
pub(crate) fn without_deals(ahead: &LookAhead<'_>) -> Result<Vec<Vec<Action>>, AdviceError> {
    let moves = by_strategy(ahead, 0, false)?.into_iter().chain(usual(&ahead.begin_move(0)));
    Ok(moves.filter_map(PartialMove::finish).collect())
}

/// Adds the move with these `actions` unless it is there already, and gives its entry.
pub(super) fn add(candidates: &mut Vec<Candidate>, actions: Vec<Action>) -> &mut Candidate {
    let known = candidates.iter().position(|known| is_same_move(&known.actions, &actions));
    let place = known.unwrap_or(candidates.len());
    candidates.extend(known.is_none().then(|| Candidate::new(actions)));
    &mut candidates[place]
}

/// The strategy's own move. Out of turn, that is to wait.
fn own(ahead: &LookAhead<'_>) -> Result<Candidate, AdviceError> {
    let own = |actions, is_playing_on| Candidate {
        is_own: true,
        is_playing_on,
        ..Candidate::new(actions)
    };
    if ahead.is_out_of_turn() {
        return Ok(own(vec![Action::Decline], true));
    }
    let in_game = |number| -> Result<Vec<Action>, AdviceError> {
        // A strategy that breaks the rules here is reported by the first play-out.
        let actions = by_strategy(ahead, number, true)?.and_then(PartialMove::finish);
        Ok(actions.unwrap_or_else(|| vec![ahead.view().default_action()]))
    };
    let first = in_game(0)?;
    if ahead.games.has_master_for(ahead.decision().player()) {
        let opening = own(first, true);
        return Ok(if opening.ends_in_an_offer() {
            what_comes_of_it(ahead, opening)?
        } else {
            opening
        });
    }
    for number in 1..GAMES_TO_BE_SURE {
        if in_game(number)? != first {
            return Ok(own(first, false));
        }
    }
    Ok(own(first, true))
}

/// Master opens with low offers, to learn how a partner deals. Its move is the deal that it ends up
/// making, or else what it does without one.
fn what_comes_of_it(ahead: &LookAhead<'_>, opening: Candidate) -> Result<Candidate, AdviceError> {
    let deal = ahead.games.talks_in_playing_on()?.first_deal;
    let offering = deal.zip(ahead.putting()).map(|(deal, putting)| putting(deal));
    if let Some(offering) = offering.filter(|&it| ahead.begin_move(0).view().check(it).is_ok()) {
        return Ok(Candidate { actions: vec![offering], ..opening });
    }
    let actions = by_strategy(ahead, 0, false)?.and_then(PartialMove::finish);
    Ok(actions.map(|it| Candidate { is_own: true, ..Candidate::new(it) }).unwrap_or(opening))
}

/// The strategy's move in the imagined game with that `number`, or with `may_deal` off what it
/// would do if it could neither open a deal nor counter one.
fn by_strategy(
    ahead: &LookAhead<'_>,
    number: u64,
    may_deal: bool,
) -> Result<Option<PartialMove>, AdviceError> {
    let mut bots = ahead.games.bots(number)?;
    let strategy = &mut bots[ahead.decision().player()];
    Ok(ahead.begin_move(number).extended(|so_far| {
        let (view, decision) = (so_far.view(), so_far.open()?);
        match (strategy.choose(view, &decision), decision.question()) {
            (Action::Propose(_), Question::BeforeThrow | Question::InJail) if !may_deal => {
                Some(strategy.manage(view, so_far.player()))
            }
            (Action::Propose(_) | Action::Counter(_), _) if !may_deal => None,
            (action, _) => Some(action),
        }
    }))
}

fn usual(start: &PartialMove) -> Vec<PartialMove> {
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

/// Bidding limits: the usual shares of the price that beat the leading bid, or steps above that bid
/// if it has passed them. All the player's cash is tried too, because a deed that makes or blocks a
/// set can be worth more than any share.
fn top_bids(so_far: &PartialMove, lot: &Lot) -> impl Iterator<Item = Money> {
    let (least, most) = (lot.least_bid(), so_far.view().raisable(so_far.player()));
    let price = so_far.view().board().price(lot.deed);
    let quarters = move |count: u32| (price * count).percent(A_QUARTER);
    let mut tops: Vec<Money> = TOP_BIDS.map(quarters).into();
    tops.retain(|&top| top >= least);
    if tops.len() < 2 {
        tops.extend([least, least + quarters(2)]);
    }
    let cash = so_far.view().cash(so_far.player());
    tops.extend(tops.iter().all(|&top| top < cash).then_some(cash));
    tops.into_iter().map(move |top| top.min(most)).filter(move |&top| top >= least)
}

/// Bidding limits for the dearest street of each set that can take the building, from the least bid
/// upwards.
fn top_bids_to_build(so_far: &PartialMove, lot: &BuildingLot) -> Vec<Action> {
    let (view, player) = (so_far.view(), so_far.player());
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
