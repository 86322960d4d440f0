//! What the table is waiting for a person to do.

use std::time::Duration;

use monopoly_core::{Decision, Money, PlayerId, Question, View};

use crate::widget::Field;

const TIME_TO_NOTICE: Duration = Duration::from_secs(5);
const STALEMATE_WARNING: Duration = Duration::from_secs(10);
/// The bid on offer is the next round figure, so that nobody has to count up in ones.
const ROUND_BID: i64 = 10;

/// A question for a person.
#[derive(Debug)]
pub(super) struct Ask {
    pub(super) matter: Matter,
    /// The bid being typed, in an auction.
    pub(super) bid: Option<Field>,
    /// How long is left, where silence is an answer.
    pub(super) time_left: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Matter {
    Decision(Decision),
    /// A turn of the simple game is about to begin.
    Throw(PlayerId),
    /// The stalemate reset is about to run.
    Stalemate,
}

impl Ask {
    /// The question that a person must answer before the game goes on, if there is one.
    pub(super) fn arising(view: View<'_>) -> Option<Self> {
        let matter = match view.decision() {
            _ if view.outcome().is_some() => return None,
            Some(decision) if view.is_human(decision.player()) => Matter::Decision(decision),
            Some(_) => return None,
            None if view.is_stalemate_due() => Matter::Stalemate,
            None if view.ruleset().is_simple() && view.is_human(view.on_turn()) => {
                Matter::Throw(view.on_turn())
            }
            None => return None,
        };
        let mut ask = Self { matter, bid: None, time_left: None };
        match view.decision().map(|decision| (decision.player(), decision.question())) {
            Some((bidder, Question::Bid(lot))) => {
                let round = Money::new((lot.price.get() / ROUND_BID + 1) * ROUND_BID);
                let bid = if view.can_raise(bidder, round) { round } else { lot.least_bid() };
                ask.bid = Some(Field::of_amount(bid));
            }
            Some((_, Question::Notice(_))) => ask.time_left = Some(TIME_TO_NOTICE),
            None if matter == Matter::Stalemate => ask.time_left = Some(STALEMATE_WARNING),
            _ => {}
        }
        Some(ask)
    }

    pub(super) fn player(&self) -> Option<PlayerId> {
        match self.matter {
            Matter::Decision(decision) => Some(decision.player()),
            Matter::Throw(player) => Some(player),
            Matter::Stalemate => None,
        }
    }

    /// The seconds that the countdown shows.
    pub(super) fn seconds_left(&self) -> u64 {
        self.time_left.map_or(0, |left| left.as_secs() + u64::from(left.subsec_nanos() > 0))
    }

    /// How long until the countdown shows another number.
    pub(super) fn next_change(&self) -> Option<Duration> {
        Some(self.time_left? - Duration::from_secs(self.seconds_left().saturating_sub(1)))
    }
}
