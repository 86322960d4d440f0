//! Whether the partner's strategy would take a deal, and at what price.

use monopoly_core::{Action, Money, Offer};

use super::AdviceError;
use super::look_ahead::LookAhead;
use super::playout::illegal;
use super::pricing::at_a_round_price;

/// The partner's strategy may answer at random, so it is asked in this many imagined games.
const TIMES_ASKED: u64 = 16;
/// The range from a fair price to the most that the proposer can gain at is cut into this many
/// steps. The last few are not offered, so that the proposer keeps a good share of the gain.
const PARTS: i64 = 12;
const PARTS_OFFERED: i64 = 9;

/// `offer` at the lowest price that the partner's strategy accepts. Prices are tried upwards from
/// the offer's own, and stop well short of `most`.
pub(crate) fn agreeable(
    ahead: &LookAhead<'_>,
    putting: fn(Offer) -> Action,
    offer: &Offer,
    most: Money,
) -> Result<Option<Offer>, AdviceError> {
    let (start, room) = (ahead.begin_move(0), (most - offer.payment()).get().max(0));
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

/// How often the partner's strategy accepts the offer unchanged.
pub(super) fn acceptance(ahead: &LookAhead<'_>, offering: Action) -> Result<f64, AdviceError> {
    let mut accepted = 0;
    for number in 0..TIMES_ASKED {
        accepted += u64::from(is_accepted(ahead, offering, number)?);
    }
    Ok(accepted as f64 / TIMES_ASKED as f64)
}

fn is_accepted(ahead: &LookAhead<'_>, offering: Action, number: u64) -> Result<bool, AdviceError> {
    let offered = ahead.begin_move(0).then(offering).map_err(illegal(offering))?;
    let decision = offered.view().decision().ok_or(AdviceError::NoDecision)?;
    let answer = ahead.games.bots(number)?[decision.player()].choose(offered.view(), &decision);
    Ok(answer == Action::Accept)
}
