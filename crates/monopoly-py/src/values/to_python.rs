//! What Python is told.

use monopoly_core::{
    Action, ActionParts, Bill, BuildingLot, Decision, Deeds, Lot, Money, Negotiation, Offer,
    Outcome, PlayerId, Players, Question, Shortage, Square,
};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pythonize::pythonize;

use super::{Object, Squares, make};

/// A value that Python can be given.
pub(crate) trait ToPython {
    fn to_python<'py>(&self, py: Python<'py>, squares: &Squares) -> PyResult<Object<'py>>;
}

/// Implements [`ToPython`] for each type, by an expression in the names that are given first.
macro_rules! to_python {
    (|$py:ident, $squares:ident| $($value:ident: $type:ty => $object:expr,)+) => {$(
        #[allow(unused_variables, reason = "a number needs no squares")]
        impl ToPython for $type {
            fn to_python<'p>(&self, $py: Python<'p>, $squares: &Squares) -> PyResult<Object<'p>> {
                let $value = self;
                $object
            }
        }
    )+};
}

to_python! { |py, squares|
    flag: bool => flag.into_bound_py_any(py),
    count: u32 => count.into_bound_py_any(py),
    amount: Money => amount.get().into_bound_py_any(py),
    player: PlayerId => player.index().into_bound_py_any(py),
    players: Players => Vec::from_iter(players.iter().map(PlayerId::index)).into_bound_py_any(py),
    square: Square => squares.all(py).get_item(square.index()),
    deeds: Deeds => {
        let deeds = deeds.iter().map(|deed| deed.to_python(py, squares));
        deeds.collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
    },
    bid: (Square, Money) => (bid.0.to_python(py, squares)?, bid.1.get()).into_bound_py_any(py),
    lot: Lot => {
        let (deed, leader) = (lot.deed.to_python(py, squares)?, lot.leader.map(PlayerId::index));
        make(py, "Lot", (deed, lot.price.get(), leader, lot.least_bid().get()))
    },
    bill: Bill => {
        let (creditor, reason) = (bill.creditor.player(), pythonize(py, &bill.reason)?);
        let (creditor, reason) = (creditor.map(PlayerId::index), reason.get_item("reason")?);
        make(py, "Bill", (bill.debtor.index(), creditor, bill.amount.get(), reason))
    },
    offer: Offer => {
        let Offer { from, to, give, take, .. } = offer;
        let given = give.deeds.to_python(py, squares)?;
        let taken = take.deeds.to_python(py, squares)?;
        let (to, by, pay, ask) = (to.index(), from.index(), give.cash.get(), take.cash.get());
        make(py, "Offer", (to, given, taken, pay, ask, give.jail_cards, take.jail_cards, by))
    },
    talks: Negotiation => {
        let offer = talks.offer.to_python(py, squares)?;
        make(py, "Negotiation", (offer, talks.opener.index(), talks.counters_left))
    },
    scarce: Shortage => {
        let building = scarce.building.to_string();
        let street = scarce.street.to_python(py, squares)?;
        make(py, "Shortage", (building, scarce.in_bank, scarce.asker.index(), street, scarce.most))
    },
    lot: BuildingLot => {
        let street = lot.street.to_python(py, squares)?;
        let leader = lot.leader.map(PlayerId::index);
        let fields = (lot.building.to_string(), lot.asker.index(), street, lot.price.get(), leader);
        make(py, "BuildingLot", fields)
    },
    outcome: Outcome => {
        let Outcome { winner, timed_out, rounds, turns, ending, .. } = *outcome;
        make(py, "Outcome", (winner.index(), timed_out, rounds, turns, pythonize(py, &ending)?))
    },
    decision: Decision => {
        let (kind, about) = question(py, squares, &decision.question())?;
        make(py, "Decision", (decision.player().index(), kind, about))
    },
    action: Action => {
        let ActionParts { kind, square, amount, count, offer } = (*action).into();
        let amount = amount.map(Money::get).or(count.map(i64::from));
        let (square, offer) = (square.to_python(py, squares)?, offer.to_python(py, squares)?);
        make(py, "Action", (pythonize(py, &kind)?, square, amount, offer))
    },
}

impl<T: ToPython> ToPython for &T {
    fn to_python<'py>(&self, py: Python<'py>, squares: &Squares) -> PyResult<Object<'py>> {
        (**self).to_python(py, squares)
    }
}

impl<T: ToPython> ToPython for Option<T> {
    fn to_python<'py>(&self, py: Python<'py>, squares: &Squares) -> PyResult<Object<'py>> {
        self.as_ref().map_or_else(|| Ok(py.None().into_bound(py)), |it| it.to_python(py, squares))
    }
}

/// The name of a question, and what it is about.
fn question<'py>(
    py: Python<'py>,
    squares: &Squares,
    question: &Question,
) -> PyResult<(&'static str, Object<'py>)> {
    let about = |value: &dyn ToPython| value.to_python(py, squares);
    let nothing = || about(&None::<bool>);
    let (kind, about) = match question {
        Question::BeforeThrow => ("before_throw", nothing()),
        Question::InJail => ("in_jail", nothing()),
        Question::LeaveJail => ("leave_jail", nothing()),
        Question::Buy(deed) => ("buy", about(deed)),
        Question::Bid(lot) => ("bid", about(lot)),
        Question::Debt(bill) => ("debt", about(bill)),
        Question::Offer(talks) => ("offer", about(talks)),
        Question::LiftReceived(deed) => ("lift_received", about(deed)),
        Question::FineOrChance(fine) => ("fine_or_chance", about(fine)),
        Question::Rent(bill) => ("rent", about(bill)),
        Question::Notice(bill) => ("notice", about(bill)),
        Question::BetweenTurns => ("between_turns", nothing()),
        Question::Bus(_) => ("bus", nothing()),
        Question::Triple(_) => ("triple", nothing()),
        Question::WantBuildings(shortage) => ("want_buildings", about(shortage)),
        Question::BidToBuild(lot) => ("bid_to_build", about(lot)),
        Question::PlaceBuilding(kind) => ("place_building", kind.to_string().into_bound_py_any(py)),
    };
    Ok((kind, about?))
}
