//! Counting the hard cases, to show that random play really gets to them.

use std::collections::BTreeMap;

use monopoly_core::{Building, Conveyance, Ending, Level, Observer, SpeedFace, View};

use crate::story::*;

#[derive(Default)]
pub(crate) struct Reach {
    counts: BTreeMap<&'static str, usize>,
    /// The streets that had a hotel at the last event.
    hotels: Deeds,
}

impl Observer for Reach {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        let had_hotels = self.hotels;
        self.hotels =
            view.built().iter().filter(|&street| view.level(street) == Level::HOTEL).collect();
        let case = match *event {
            Event::DeedMoved { by: Conveyance::Auction, .. } => "auction",
            Event::Accepted { .. } if view.debt().is_some() => "deal in debt",
            Event::Accepted { .. } if view.is_between_turns() => "deal between turns",
            Event::Accepted { .. } => "deal",
            Event::BuildingAuctionEnded { winner: None, .. } => "building without a bid",
            Event::BuildingAuctionEnded { building: Building::House, .. } => "house auction",
            Event::BuildingAuctionEnded { .. } => "hotel auction",
            Event::Threw { dice, .. } if dice.is_triple() => "triple",
            Event::Threw { dice, .. } => match dice.speed_die() {
                Some(SpeedFace::One) => "speed die 1",
                Some(SpeedFace::Two) => "speed die 2",
                Some(SpeedFace::Three) => "speed die 3",
                Some(SpeedFace::Bus) => "bus",
                Some(_) => "mr monopoly",
                None => return,
            },
            Event::SentOn { .. } => "second move",
            Event::Offered { counter: true, .. } => "counter-offer",
            Event::InDebt { bill, .. } if !bill.allows_deals() => "auction won on credit",
            Event::Built { .. } if view.houses_in_bank() == Some(0) => "house shortage",
            Event::Built { level: Level::HOTEL, .. } if view.hotels_in_bank() == Some(0) => {
                "hotel shortage"
            }
            // Only a shortage takes a hotel down to some houses but fewer than four.
            Event::SoldBuildings { street, level, .. }
                if had_hotels.contains(street)
                    && (1..view.settings().houses_per_hotel).contains(&level.get()) =>
            {
                "hotels broken up"
            }
            Event::Bankrupt { bill, .. } if bill.reason == Reason::Interest => "chained bankruptcy",
            Event::Bankrupt { bill, .. } if bill.debtor != view.on_turn() => {
                "out on another's turn"
            }
            Event::Cheated { noticed: false, .. } => "rent dodged",
            Event::StalemateReset => "stalemate reset",
            Event::GameOver { outcome, .. } => match outcome.ending {
                Ending::RoundLimit => "time-out",
                Ending::TimeLimit => "time called",
                Ending::Bankruptcy => "ended by a bankruptcy",
                _ => "outright win",
            },
            _ => return,
        };
        *self.counts.entry(case).or_default() += 1;
    }
}

impl Reach {
    /// Each of `cases` came up a few times.
    pub(crate) fn assert_includes(&self, cases: &[&str]) {
        println!("{:?}", self.counts);
        for case in cases {
            assert!(self.counts.get(case).is_some_and(|&times| times >= 3), "too seldom: {case}");
        }
    }
}
