//! Each question goes to Python only if the bot overrides its method.

use std::sync::Arc;

use monopoly_core::{
    Action, Bill, BuildingLot, Deeds, Lot, Money, Negotiation, Offer, PlayerId, Question, Rng,
    Shortage, Square, Strategy, View,
};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::{bad_value, catching, noted, unwind};
use crate::habits::{Habits, Method, Overrides};
use crate::locks::lock;
use crate::values::{FromPython, Object, ToPython};
use crate::view;

/// A bot's answers. It has the default [`Strategy::choose`], which puts each decision to them.
pub(super) struct Answers<'a> {
    pub(super) object: &'a Py<PyAny>,
    pub(super) habits: &'a Arc<Habits>,
    pub(super) overrides: Overrides,
    pub(super) rng: &'a mut Rng,
}

impl Answers<'_> {
    /// Calls `method` with a view and the other `arguments`.
    #[inline(never)]
    pub(super) fn ask<T: FromPython>(
        &mut self,
        method: Method,
        view: View<'_>,
        arguments: &[&dyn ToPython],
    ) -> T {
        let own_view = view::View::of(view, self.habits.clone(), self.rng.bits());
        let call = |py: Python<'_>| {
            let mut all = Vec::with_capacity(1 + arguments.len());
            all.push(Bound::new(py, own_view)?.into_any());
            for argument in arguments {
                all.push(argument.to_python(py, &self.habits.squares)?);
            }
            let answer =
                self.object.bind(py).call_method1(method.name(py), PyTuple::new(py, all)?)?;
            T::from_python(&answer, view).map_err(|error| {
                noted(error, format!("That was the answer of {}()", method.name(py)))
            })
        };
        self.habits.depth.call(call).unwrap_or_else(|error| unwind(error))
    }
}

/// Has the default answer to everything.
struct Plain;

impl Strategy for Plain {}

/// Has the default bid, which depends on what the bot would buy.
struct PlainBidder<'a, 'b>(&'a mut Answers<'b>);

impl Strategy for PlainBidder<'_, '_> {
    fn buy(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        self.0.buy(view, me, deed)
    }
}

macro_rules! answer {
    ($($name:ident $method:ident($($argument:ident: $type:ty),*) -> $answer:ty;)+) => {$(
        fn $method(&mut self, view: View<'_>, me: PlayerId, $($argument: $type),*) -> $answer {
            if self.overrides.has(Method::$name) {
                self.ask(Method::$name, view, &[&me, $(&$argument),*])
            } else if let Some(base) = &self.habits.base {
                lock(base).$method(view, me, $($argument),*)
            } else if Method::$name == Method::TopBid {
                PlainBidder(self).$method(view, me, $($argument),*)
            } else {
                Plain.$method(view, me, $($argument),*)
            }
        }
    )+};
}

impl Strategy for Answers<'_> {
    answer! {
        Buy buy(deed: Square) -> bool;
        TopBid top_bid(lot: &Lot) -> Money;
        Propose propose() -> Option<Offer>;
        Manage manage() -> Action;
        LeaveJail leave_jail() -> bool;
        RaiseMoney raise_money(target: Money) -> Action;
        ProposeInDebt propose_in_debt(bill: &Bill) -> Option<Offer>;
        Consider consider(talks: &Negotiation) -> Action;
        LiftReceived lift_received(deed: Square) -> bool;
        TakeChance take_chance(fine: Money) -> bool;
        DodgeRent dodge_rent(rent: &Bill) -> bool;
        BetweenTurns between_turns() -> Action;
        ChooseMove choose_move(choices: Deeds, usual: Square) -> Square;
        BuildingsWanted buildings_wanted(shortage: &Shortage) -> u32;
        TopBidToBuild top_bid_to_build(lot: &BuildingLot) -> Option<(Square, Money)>;
        PlaceBuilding place_building(streets: Deeds) -> Square;
    }
}

/// What `object` would answer if it did not override `method`: the work of `super()`.
///
/// An auction, a bill or an offer is taken from `view`, since only the engine can make one.
#[pyfunction]
#[pyo3(signature = (object, method, view, *arguments))]
pub(crate) fn usual_answer<'py>(
    object: &Object<'py>,
    method: &str,
    view: &view::View,
    arguments: &Bound<'py, PyTuple>,
) -> PyResult<Object<'py>> {
    let method = Method::named(method).ok_or_else(|| bad_value("there is no such method"))?;
    let (habits, mut rng, view) = (&view.habits, Rng::new(view.seed), view.inner());
    let (py, overrides) = (object.py(), habits.overrides.without(method));
    let mut bot = Answers { object: object.as_unbound(), habits, overrides, rng: &mut rng };
    let not_asked = || bad_value(format_args!("the view is not waiting for {}()", method.name(py)));
    let decision = view.decision().ok_or_else(not_asked)?;
    let me = match method {
        Method::Choose => decision.player(),
        _ => nth(arguments, 0, view)?,
    };
    let tell = |answer: &dyn ToPython| answer.to_python(py, &habits.squares);
    catching(|| match (method, decision.question()) {
        (Method::Choose, _) => tell(&bot.choose(view, &decision)),
        (Method::Buy, _) => tell(&bot.buy(view, me, deed(arguments, view)?)),
        (Method::Propose, _) => tell(&bot.propose(view, me)),
        (Method::Manage, _) => tell(&bot.manage(view, me)),
        (Method::LeaveJail, _) => tell(&bot.leave_jail(view, me)),
        (Method::BetweenTurns, _) => tell(&bot.between_turns(view, me)),
        (Method::RaiseMoney, _) => tell(&bot.raise_money(view, me, nth(arguments, 1, view)?)),
        (Method::LiftReceived, _) => tell(&bot.lift_received(view, me, deed(arguments, view)?)),
        (Method::TakeChance, _) => tell(&bot.take_chance(view, me, nth(arguments, 1, view)?)),
        (Method::PlaceBuilding, _) => tell(&bot.place_building(view, me, nth(arguments, 1, view)?)),
        (Method::ChooseMove, _) => {
            tell(&bot.choose_move(view, me, nth(arguments, 1, view)?, nth(arguments, 2, view)?))
        }
        (Method::TopBid, Question::Bid(lot)) => tell(&bot.top_bid(view, me, &lot)),
        (Method::ProposeInDebt, Question::Debt(bill)) => {
            tell(&bot.propose_in_debt(view, me, &bill))
        }
        (Method::Consider, Question::Offer(talks)) => tell(&bot.consider(view, me, &talks)),
        (Method::DodgeRent, Question::Rent(rent)) => tell(&bot.dodge_rent(view, me, &rent)),
        (Method::BuildingsWanted, Question::WantBuildings(shortage)) => {
            tell(&bot.buildings_wanted(view, me, &shortage))
        }
        (Method::TopBidToBuild, Question::BidToBuild(lot)) => {
            tell(&bot.top_bid_to_build(view, me, &lot))
        }
        _ => Err(not_asked()),
    })?
}

fn nth<T: FromPython>(arguments: &Bound<'_, PyTuple>, place: usize, view: View<'_>) -> PyResult<T> {
    T::from_python(&arguments.get_item(place)?, view)
}

fn deed(arguments: &Bound<'_, PyTuple>, view: View<'_>) -> PyResult<Square> {
    view::deed(&arguments.get_item(1)?, view)
}
