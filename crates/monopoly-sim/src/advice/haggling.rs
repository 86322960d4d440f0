//! Whether the partner's strategy would take a deal, and at what price.

use monopoly_core::{Action, Money, Offer};

use super::AdviceError;
use super::look_ahead::LookAhead;
use super::playout::illegal;
use super::pricing::at_a_round_price;

/// How many of his imagined selves the partner's strategy is asked in.
const TIMES_ASKED: u64 = 16;
/// The way from a fair price to the most that suits the maker is cut into this many parts. The
/// last few are not offered, so that he keeps a good share of his gain.
const PARTS: i64 = 12;
const PARTS_OFFERED: i64 = 9;

/// `offer` at the least price that the partner's strategy takes, from its own price to well short
/// of the `most` that suits its maker.
pub(crate) fn agreeable(
    ahead: &LookAhead<'_>,
    putting: fn(Offer) -> Action,
    offer: &Offer,
    most: Money,
) -> Result<Option<Offer>, AdviceError> {
    let (start, room) = (ahead.draft(0), (most - offer.payment()).get().max(0));
    let prices = (0..=PARTS_OFFERED).map(|part| offer.payment() + Money::new(room / PARTS * part));
    let mut offers: Vec<Offer> =
        prices.map(|price| at_a_round_price(ahead.view(), &offer.paying(price))).collect();
    offers.dedup();
    offers.retain(|&offer| start.view().check(putting(offer)).is_ok());
    for offer in offers {
        if is_accepted(ahead, putting(offer), 0)? {
            return Ok(Some(offer));
        }
    }
    Ok(None)
}

/// How often the partner's strategy takes what is offered, as it stands.
pub(super) fn acceptance(ahead: &LookAhead<'_>, offering: Action) -> Result<f64, AdviceError> {
    let mut accepted = 0;
    for number in 0..TIMES_ASKED {
        accepted += u64::from(is_accepted(ahead, offering, number)?);
    }
    Ok(accepted as f64 / TIMES_ASKED as f64)
}

fn is_accepted(ahead: &LookAhead<'_>, offering: Action, number: u64) -> Result<bool, AdviceError> {
    let offered = ahead.draft(0).then(offering).map_err(illegal(offering))?;
    let decision = offered.view().decision().ok_or(AdviceError::NoDecision)?;
    let answer = ahead.games.bots(number)?[decision.player()].choose(offered.view(), &decision);
    Ok(answer == Action::Accept)
}
