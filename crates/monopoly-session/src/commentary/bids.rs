//! Bids that a secret top price beats at once. No event tells of them, since they never lead.

use monopoly_core::{Action, Decision, Event, Money, PlayerId};

use crate::words::Message;

/// The bid that has just been made, until the next event shows whether it leads.
#[derive(Clone, Copy, Debug, Default)]
pub struct LatestBid(Option<(PlayerId, Money)>);

impl LatestBid {
    /// Call this with each action, before its events.
    pub fn hear(&mut self, decision: &Decision, action: &Action) {
        self.0 = match *action {
            Action::Bid(amount)
            | Action::BidUpTo(amount)
            | Action::BidToBuild { price: amount, .. }
            | Action::BidToBuildUpTo { top: amount, .. } => Some((decision.player(), amount)),
            _ => None,
        };
    }

    /// The bidder and the line that goes before `event`, if that shows the bid to be beaten. A
    /// beaten top price is no secret, because the price rises to just above it.
    pub fn beaten_by(&mut self, event: &Event) -> Option<(PlayerId, Message)> {
        let (player, amount) = self.0.take()?;
        let leads = matches!(*event,
            Event::Bid { player: leader, .. } | Event::BidToBuild { player: leader, .. }
            if leader == player);
        (!leads).then_some((player, Message::Bids { player, amount }))
    }
}
