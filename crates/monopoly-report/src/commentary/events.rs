//! A sentence for each event.

use monopoly_core::{
    Conveyance, Deck, Ending, Event, JailCause, Level, Money, Outcome, PlayerId, Reason, Release,
    SpaceKind, SpeedFace, Square, Throw, View,
};

use super::{Commentary, effect};
use crate::{counted, safe};

impl Commentary {
    /// The line for `event` in a log, or nothing if it is routine or its neighbour tells it.
    /// `view` is the one that came with the event.
    pub fn news(&self, event: &Event, view: View<'_>) -> Option<String> {
        use Conveyance::{Auction, Deal, Purchase};
        let (board, is_in_play) = (self.rules.board(), view.turns() > 0);
        match *event {
            Event::ThrowEnded { .. }
            | Event::TurnEnded { .. }
            | Event::Lifted { .. }
            | Event::DeedMoved { by: Auction | Deal, .. }
            | Event::Paid { reason: Reason::Auction(_), .. } => None,
            // A building that is not the answer to a decision may have cost a bid.
            Event::Paid { reason: Reason::Building(_), .. } if view.decision().is_some() => None,
            Event::DeedMoved { deed, by: Purchase, .. } if board.price(deed) > Money::ZERO => None,
            Event::Mortgaged { .. } if is_in_play => None,
            Event::Built { player, street, level, .. } if is_in_play => {
                let cost = view
                    .decision()
                    .map(|_| format!(" for {}", self.money(board.house_cost(street))));
                let (who, building) = (self.name(player), newest_building(level));
                Some(format!(
                    "{who} builds {building} on {}{}.",
                    self.square(street),
                    cost.unwrap_or_default()
                ))
            }
            _ => Some(self.event(event)),
        }
    }

    /// `event` as a sentence. A log reads better with [`Commentary::news`].
    pub fn event(&self, event: &Event) -> String {
        let sentence = self.of_a_turn(event).or_else(|| self.of_property(event));
        let sentence =
            sentence.or_else(|| self.of_dealings(event)).or_else(|| self.of_a_shortage(event));
        sentence.unwrap_or_else(|| format!("Something happens: {event:?}."))
    }

    fn of_a_turn(&self, event: &Event) -> Option<String> {
        let who = |player| self.name(player);
        Some(match *event {
            Event::GameBegan => "The game begins.".into(),
            Event::TurnBegan { player, round, .. } => {
                format!("Round {round}: {} to play.", who(player))
            }
            Event::Threw { player, dice, .. } => {
                let kind = match dice {
                    _ if dice.is_triple() => ", a triple",
                    _ if dice.is_double() => ", a double",
                    _ => "",
                };
                format!("{} throws {}{kind}.", who(player), throw(dice))
            }
            Event::Moved { player, to, backwards, .. } => self.movement(player, to, backwards),
            Event::ThrowEnded { player, in_jail: true, .. } => {
                format!("{} is in jail.", who(player))
            }
            Event::ThrowEnded { player, square, .. } => {
                format!("{} stays on {}.", who(player), self.square(square))
            }
            Event::CardDrawn { player, deck, card, effect: does, .. } => {
                let text = self.rules.cards(deck).get(usize::from(card)).map(|card| card.text());
                let text = text.filter(|text| !text.is_empty());
                let text = text.unwrap_or_else(|| effect(&self.rules, does) + ".");
                format!("{} draws a {deck} card: \"{}\"", who(player), safe::text(&text))
            }
            Event::JailCardMoved { deck, from, to, .. } => self.jail_card(deck, from, to),
            Event::Jailed { player, cause: JailCause::Doubles, .. } => {
                format!("{} goes to jail for a third double.", who(player))
            }
            Event::Jailed { player, .. } => format!("{} goes to jail.", who(player)),
            Event::StayedInJail { player, misses, .. } => {
                format!("{} stays in jail after miss {misses}.", who(player))
            }
            Event::LeftJail { player, by: Release::Double, .. } => {
                format!("{} leaves jail on the double.", who(player))
            }
            Event::LeftJail { player, .. } => format!("{} leaves jail.", who(player)),
            Event::StalemateReset => {
                "Stalemate: everyone loses a deed and most of their cash.".into()
            }
            Event::SentOn { player, deed, .. } => {
                format!("Mr. Monopoly sends {} on to {}.", who(player), self.square(deed))
            }
            Event::TimeCalled { round, .. } => format!("Time is up: round {round} is the last."),
            Event::TurnEnded { player, .. } => format!("{} passes the dice.", who(player)),
            Event::GameOver { outcome, .. } => self.outcome(&outcome),
            _ => return None,
        })
    }

    fn of_property(&self, event: &Event) -> Option<String> {
        let (who, what) = (|player| self.name(player), |deed| self.square(deed));
        Some(match *event {
            Event::Declined { player, deed, .. } => {
                format!("{} does not buy {}.", who(player), what(deed))
            }
            Event::DeedMoved { deed, to: Some(to), by: Conveyance::Start, .. } => {
                format!("{} starts with {}.", who(to), what(deed))
            }
            Event::DeedMoved { deed, from, to: Some(to), .. } => {
                let from = from.map_or("the bank", who);
                format!("{} gets {} from {from}.", who(to), what(deed))
            }
            Event::DeedMoved { deed, .. } => format!("{} goes back to the bank.", what(deed)),
            Event::AuctionBegan { deed, .. } => format!("{} is up for auction.", what(deed)),
            Event::Bid { player, price, .. } => {
                format!("{} bids {}.", who(player), self.money(price))
            }
            Event::DroppedOut { player, .. } => format!("{} drops out.", who(player)),
            Event::AuctionEnded { deed, winner: Some(winner), price, .. } => {
                format!("{} wins {} for {}.", who(winner), what(deed), self.money(price))
            }
            Event::AuctionEnded { deed, .. } => format!("Nobody bids for {}.", what(deed)),
            Event::Built { player, street, level, .. } => {
                format!("{} has {level} on {}.", who(player), what(street))
            }
            Event::SoldBuildings { player, street, level, .. } => {
                format!("{} sells {} down to {level}.", who(player), what(street))
            }
            Event::Mortgaged { deed, .. } => format!("{} is mortgaged.", what(deed)),
            Event::Lifted { deed, .. } => format!("{} is no longer mortgaged.", what(deed)),
            _ => return None,
        })
    }

    fn of_dealings(&self, event: &Event) -> Option<String> {
        let who = |player| self.name(player);
        Some(match *event {
            Event::Paid { payer, payee, amount, reason, .. } => {
                self.payment(payer, payee, amount, reason) + "."
            }
            Event::Offered { offer, counter: false, .. } => self.offer(&offer) + ".",
            Event::Offered { offer, .. } => {
                format!("{} counters with {}.", who(offer.from), self.terms(&offer))
            }
            Event::Accepted { offer, .. } => format!("{} accepts.", who(offer.to)),
            Event::Refused { offer, .. } => format!("{} refuses.", who(offer.to)),
            Event::InDebt { bill, .. } => format!("{}, and lacks the cash.", self.bill(&bill)),
            Event::Cheated { bill, noticed, .. } => format!(
                "{} tries to dodge {} of rent, and {} {}.",
                who(bill.debtor),
                self.money(bill.amount),
                self.party(bill.creditor),
                if noticed { "notices" } else { "does not notice" },
            ),
            Event::Bankrupt { bill, .. } => format!(
                "{} is bankrupt, over {} owed to {}.",
                who(bill.debtor),
                self.money(bill.amount),
                self.party(bill.creditor),
            ),
            _ => return None,
        })
    }

    fn of_a_shortage(&self, event: &Event) -> Option<String> {
        let who = |player| self.name(player);
        Some(match *event {
            Event::Wanted { player, building, count: 0, .. } => {
                format!("{} wants no {building} now.", who(player))
            }
            Event::Wanted { player, building, count, .. } => {
                format!("{} wants {} now.", who(player), counted(count, &building.to_string()))
            }
            Event::BuildingAuctionBegan { building, .. } => {
                format!("The bank has too few, so a {building} is up for auction.")
            }
            Event::BidToBuild { player, street, price, .. } => {
                format!(
                    "{} bids {} to build on {}.",
                    who(player),
                    self.money(price),
                    self.square(street)
                )
            }
            Event::LeftBuildingAuction { player, .. } => format!("{} drops out.", who(player)),
            Event::BuildingAuctionEnded { building, winner: Some(winner), price, .. } => {
                format!("{} wins the {building} for {}.", who(winner), self.money(price))
            }
            Event::BuildingAuctionEnded { building, .. } => {
                format!("Nobody bids, so the {building} goes at its printed cost.")
            }
            _ => return None,
        })
    }

    /// Who won, and how.
    pub fn outcome(&self, outcome: &Outcome) -> String {
        let (winner, rounds) = (self.name(outcome.winner), outcome.rounds);
        let richest = format!("{winner} is the richest, and wins");
        match outcome.ending {
            Ending::LastPlayerIn => format!("{winner} wins in round {rounds}."),
            Ending::Bankruptcy => {
                format!("That bankruptcy ends the game in round {rounds}: {richest}.")
            }
            Ending::RoundLimit => format!("Round {rounds} was the last: {richest}."),
            _ => format!("Time is up after round {rounds}: {richest}."),
        }
    }

    fn movement(&self, player: PlayerId, to: Square, backwards: bool) -> String {
        let kind = self.rules.board().space(to).map(|space| space.kind());
        let says_so = self.square(to).to_lowercase().contains("visiting");
        let visiting =
            if kind == Some(&SpaceKind::Jail) && !says_so { ", just visiting" } else { "" };
        let way = if backwards { "goes back to" } else { "moves to" };
        format!("{} {way} {}{visiting}.", self.name(player), self.square(to))
    }

    fn jail_card(&self, deck: Deck, from: Option<PlayerId>, to: Option<PlayerId>) -> String {
        match [from, to].map(|holder| holder.map(|player| self.name(player))) {
            [Some(from), Some(to)] => format!("{from} hands {to} a jail card."),
            [Some(from), None] => format!("{from} returns a jail card to {deck}."),
            [None, to] => format!("{} keeps a jail card.", to.unwrap_or("Nobody")),
        }
    }
}

/// The building that brings a street up to `level`.
pub(super) fn newest_building(level: Level) -> &'static str {
    ["nothing", "a house", "a second house", "a third house", "a fourth house", "a hotel"]
        [level.get() as usize]
}

/// `3+4`, `3+4+2`, `3+4 and the Bus`, or `3+4 and Mr. Monopoly`.
pub fn throw(dice: Throw) -> String {
    match dice.speed_die() {
        Some(SpeedFace::Bus) => format!("{} and the Bus", dice.with_speed_die(None)),
        Some(SpeedFace::MrMonopoly) => format!("{} and Mr. Monopoly", dice.with_speed_die(None)),
        _ => dice.to_string(),
    }
}
