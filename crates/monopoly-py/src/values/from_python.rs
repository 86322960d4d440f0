//! What Python answers.

use monopoly_core::{
    Action, ActionKind, ActionParts, Bundle, Deeds, Money, Offer, PlayerId, Square, View,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyString};
use pythonize::depythonize;

use super::{Object, class};
use crate::errors::bad_value;

/// No player can have more, and sums of such amounts do not overflow.
const MOST_MONEY: i64 = 10_i64.pow(17);

/// A value that Python can give, in the game that a view shows.
pub(crate) trait FromPython: Sized {
    fn from_python(object: &Object<'_>, view: View<'_>) -> PyResult<Self>;
}

fn expected(what: &str, object: &Object<'_>) -> PyErr {
    let found = object.repr().map_or("something else".into(), |text| text.to_string());
    PyTypeError::new_err(format!("expected {what}, not {found}"))
}

/// Refuses True, False and a `Square`, which Python would let pass for any number.
fn check_plain(what: &str, object: &Object<'_>) -> PyResult<()> {
    let is_plain = object.is_exact_instance_of::<PyInt>()
        || !(object.extract::<bool>().is_ok()
            || object.is_instance(&class(object.py(), "Square")?)?);
    if is_plain { Ok(()) } else { Err(expected(what, object)) }
}

fn whole_number(what: &str, object: &Object<'_>) -> PyResult<i64> {
    check_plain(what, object)?;
    object.extract().map_err(|_| expected(what, object))
}

impl FromPython for bool {
    /// `None` is refused, since it is most often a forgotten `return`.
    fn from_python(object: &Object<'_>, _: View<'_>) -> PyResult<Self> {
        let number = || object.extract::<i64>().map(|number| number != 0);
        object.extract().or_else(|_| number()).map_err(|_| expected("True or False", object))
    }
}

impl FromPython for Money {
    /// A fraction is rounded down.
    fn from_python(object: &Object<'_>, _: View<'_>) -> PyResult<Self> {
        check_plain("an amount", object)?;
        let whole = (!object.is_instance_of::<PyFloat>()).then(|| object.extract::<i64>().ok());
        let rounded =
            || object.extract::<f64>().ok().filter(|it| !it.is_nan()).map(|it| it.floor() as i64);
        let amount =
            whole.flatten().or_else(rounded).ok_or_else(|| expected("an amount", object))?;
        Ok(Self::new(amount.clamp(-MOST_MONEY, MOST_MONEY)))
    }
}

impl FromPython for u32 {
    fn from_python(object: &Object<'_>, _: View<'_>) -> PyResult<Self> {
        let count = whole_number("a whole number", object)?;
        count.try_into().map_err(|_| bad_value(format_args!("a count cannot be {count}")))
    }
}

impl FromPython for PlayerId {
    fn from_python(object: &Object<'_>, view: View<'_>) -> PyResult<Self> {
        player_in_seat(whole_number("a player's number", object)?, view)
    }
}

pub(crate) fn player_in_seat(seat: i64, view: View<'_>) -> PyResult<PlayerId> {
    let player = PlayerId::try_from(seat).ok().filter(|&player| view.players().contains(player));
    let last = view.players().len() - 1;
    player.ok_or_else(|| bad_value(format_args!("players go from 0 to {last}, not {seat}")))
}

impl FromPython for Square {
    fn from_python(object: &Object<'_>, view: View<'_>) -> PyResult<Self> {
        let board = view.board();
        if let Ok(name) = object.cast::<PyString>() {
            return match name.to_str()? {
                name if name.trim().is_empty() => Err(bad_value("a square's name cannot be empty")),
                name => monopoly_cfg::find_square(board, name).map_err(bad_value),
            };
        }
        let number = object.extract::<i64>().ok().filter(|_| !object.is_instance_of::<PyBool>());
        let number = number.ok_or_else(|| expected("a square or its name", object))?;
        let square = Self::try_from(number).ok().filter(|&square| board.has(square));
        let last = board.size() - 1;
        square.ok_or_else(|| bad_value(format_args!("squares go from 0 to {last}, not {number}")))
    }
}

impl FromPython for Deeds {
    fn from_python(object: &Object<'_>, view: View<'_>) -> PyResult<Self> {
        object.try_iter()?.map(|deed| Square::from_python(&deed?, view)).collect()
    }
}

impl FromPython for (Square, Money) {
    fn from_python(object: &Object<'_>, view: View<'_>) -> PyResult<Self> {
        let (street, top): (Object<'_>, Object<'_>) =
            object.extract().map_err(|_| expected("a street and an amount", object))?;
        Ok((Square::from_python(&street, view)?, Money::from_python(&top, view)?))
    }
}

impl<T: FromPython> FromPython for Option<T> {
    fn from_python(object: &Object<'_>, view: View<'_>) -> PyResult<Self> {
        (!object.is_none()).then(|| T::from_python(object, view)).transpose()
    }
}

fn field<T: FromPython>(object: &Object<'_>, name: &str, view: View<'_>) -> PyResult<T> {
    T::from_python(&object.getattr(name)?, view)
}

/// An amount that changes hands as it stands, so that rounding it would change the deal or the bid.
fn exact_amount(object: &Object<'_>, name: &str, view: View<'_>) -> PyResult<Money> {
    let amount = object.getattr(name)?;
    if amount.extract::<f64>().is_ok_and(|amount| amount.fract() != 0.0) {
        return Err(expected("a whole amount", &amount));
    }
    Money::from_python(&amount, view)
}

impl FromPython for Offer {
    fn from_python(object: &Object<'_>, view: View<'_>) -> PyResult<Self> {
        if !object.is_instance(&class(object.py(), "Offer")?)? {
            return Err(expected("an Offer", object));
        }
        let bundle = |deeds, cash, cards| {
            let mut bundle = Bundle::default();
            (bundle.deeds, bundle.cash) =
                (field(object, deeds, view)?, exact_amount(object, cash, view)?);
            bundle.jail_cards = field::<u32>(object, cards, view)?.try_into().unwrap_or(u8::MAX);
            PyResult::Ok(bundle)
        };
        let deciding = view.decision().map_or(view.on_turn(), |decision| decision.player());
        let by = field::<Option<_>>(object, "by", view)?.unwrap_or(deciding);
        let mut offer = Self::new(by, field(object, "to", view)?);
        offer.give = bundle("give", "pay", "give_jail_cards")?;
        offer.take = bundle("take", "ask", "take_jail_cards")?;
        Ok(offer)
    }
}

impl FromPython for Action {
    fn from_python(object: &Object<'_>, view: View<'_>) -> PyResult<Self> {
        if !object.is_instance(&class(object.py(), "Action")?)? {
            return Err(expected("an Action", object));
        }
        let name = object.getattr("kind")?;
        let unknown = |_| bad_value(format_args!("there is no action {name:?}"));
        let (kind, square) = (depythonize(&name).map_err(unknown)?, field(object, "square", view)?);
        let offer = field(object, "offer", view)?;
        let mut parts = ActionParts { kind, square, amount: None, count: None, offer };
        match kind {
            ActionKind::Want => parts.count = field(object, "amount", view)?,
            ActionKind::Bid | ActionKind::BidToBuild => {
                parts.amount = Some(exact_amount(object, "amount", view)?);
            }
            _ => parts.amount = field(object, "amount", view)?,
        }
        Self::try_from(parts).map_err(|missing| PyTypeError::new_err(missing.to_string()))
    }
}
