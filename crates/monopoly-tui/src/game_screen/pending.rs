//! What the game is waiting for a person to do.

use std::time::Duration;

use monopoly_core::{Decision, Money, PlayerId, Question, View};

use crate::widget::Field;

const TIME_TO_NOTICE: Duration = Duration::from_secs(5);
const STALEMATE_WARNING: Duration = Duration::from_secs(10);
/// The suggested bid is the next round figure, so that nobody has to count up in ones.
const ROUND_BID: i64 = 10;

/// A question for a person.
#[derive(Debug)]
pub(super) struct Pending {
    pub(super) awaited: Awaited,
    /// The bid being typed, in an auction.
    pub(super) bid: Option<Field>,
    /// The time left, for a question that answers itself if no key is pressed.
    pub(super) time_left: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Awaited {
    Decision(Decision),
    /// A turn of the simple game is about to begin.
    Throw(PlayerId),
    /// The stalemate reset is about to run.
    Stalemate,
}

impl Pending {
    /// The question that a person must answer before the game goes on, if there is one.
    pub(super) fn of(view: View<'_>) -> Option<Self> {
        let awaited = match view.decision() {
            _ if view.outcome().is_some() => return None,
            Some(decision) if view.is_human(decision.player()) => Awaited::Decision(decision),
            Some(_) => return None,
            None if view.is_stalemate_due() => Awaited::Stalemate,
            None if view.ruleset().is_simple() && view.is_human(view.on_turn()) => {
                Awaited::Throw(view.on_turn())
            }
            None => return None,
        };
        let mut pending = Self { awaited, bid: None, time_left: None };
        match view.decision().map(|decision| (decision.player(), decision.question())) {
            Some((bidder, Question::Bid(lot))) => {
                let round = Money::new((lot.price.get() / ROUND_BID + 1) * ROUND_BID);
                let bid = if view.can_raise(bidder, round) { round } else { lot.least_bid() };
                pending.bid = Some(Field::of_amount(bid));
            }
            Some((_, Question::Notice(_))) => pending.time_left = Some(TIME_TO_NOTICE),
            None if awaited == Awaited::Stalemate => pending.time_left = Some(STALEMATE_WARNING),
            _ => {}
        }
        Some(pending)
    }

    pub(super) fn player(&self) -> Option<PlayerId> {
        match self.awaited {
            Awaited::Decision(decision) => Some(decision.player()),
            Awaited::Throw(player) => Some(player),
            Awaited::Stalemate => None,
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
