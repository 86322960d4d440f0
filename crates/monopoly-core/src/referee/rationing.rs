//! Scarce buildings, under `auction_scarce_buildings`.
//!
//! When a player asks for one, and the bank has fewer than everyone could place and pay for, each
//! says how many he wants. If there are enough they go at the printed cost. Otherwise one is
//! auctioned. Bids are in cash, since raising money could undo the right to build.

use super::Referee;
use crate::state::{Bid, Bidding, Rationing, RationingStage};
use crate::{
    Building, BuildingLot, Deeds, Event, IllegalAction, Level, Money, Observer, PerPlayer,
    PlayerId, Players, Question, Shortage, Square, View,
};

impl View<'_> {
    /// The streets on which `player` could put that `building` now, at its printed cost.
    pub fn streets_for(self, player: PlayerId, building: Building) -> Deeds {
        let takes_it = |&street: &Square| self.check_place(player, building, street).is_ok();
        self.complete_streets(player).iter().filter(takes_it).collect()
    }

    /// How many of that `building` `player` could place and pay for now, if the bank had them.
    pub fn could_place(self, player: PlayerId, building: Building) -> u32 {
        let (board, most_houses) = (self.board(), self.rules.most_houses());
        let (mut streets, mut cash, mut count) =
            (self.open_to_building(player), self.cash(player), 0);
        while let Some(cheapest) = streets.iter().min_by_key(|&street| board.house_cost(street)) {
            let (set, cost) = (board.whole_set(cheapest), board.house_cost(cheapest));
            let short_of_houses = self.built_below(most_houses, set);
            let room = match building {
                Building::House => short_of_houses
                    .iter()
                    .map(|street| most_houses.get() - self.level(street).get())
                    .sum(),
                Building::Hotel if short_of_houses.is_empty() => {
                    self.built_below(Level::HOTEL, set).len() as u32
                }
                Building::Hotel => 0,
            };
            let affordable = cash.get().checked_div(cost.get()).unwrap_or(i64::MAX);
            let placed = affordable.min(room.into()) as u32;
            (streets, cash, count) = (streets - set, cash - cost * placed, count + placed);
        }
        count
    }

    /// The auction of a building that is in progress.
    pub fn building_auction(self) -> Option<BuildingLot> {
        let Rationing { building, asker, street, stage, .. } = self.state.agenda.rationing?;
        let RationingStage::Auction(Bidding { price, leader, .. }, _) = stage else { return None };
        Some(BuildingLot { building, asker, street, price, leader })
    }

    /// The least open bid for `lot`, to put it on `street`.
    pub fn least_bid_to_build(self, lot: &BuildingLot, street: Square) -> Money {
        let to_lead = lot.leader.map_or(Money::ZERO, |_| lot.price + Money::ONE);
        to_lead.max(self.board().house_cost(street))
    }

    pub(crate) fn check_place(
        self,
        player: PlayerId,
        building: Building,
        street: Square,
    ) -> Result<(), IllegalAction> {
        self.check_build(player, street)?;
        let is_next = self.rules.next_building(self.level(street)) == building;
        if is_next { Ok(()) } else { Err(IllegalAction::OtherBuilding) }
    }

    pub(super) fn check_want(self, shortage: &Shortage, count: u32) -> Result<(), IllegalAction> {
        let can_place = (1..=shortage.most).contains(&count);
        if can_place { Ok(()) } else { Err(IllegalAction::CannotPlaceThatMany(shortage.most)) }
    }

    pub(super) fn check_bid_to_build(
        self,
        bidder: PlayerId,
        lot: &BuildingLot,
        street: Square,
        bid: Bid,
    ) -> Result<(), IllegalAction> {
        self.check_place(bidder, lot.building, street)?;
        let (amount, least) = match bid {
            Bid::Open(price) => {
                self.check_may_bid_openly(bidder)?;
                (price, self.least_bid_to_build(lot, street))
            }
            Bid::UpTo(top) => (top, self.board().house_cost(street)),
            Bid::None => return Ok(()),
        };
        if amount < least {
            return Err(IllegalAction::BidTooLow(least));
        }
        self.require_cash(bidder, amount)
    }

    /// Whether any opponent of `asker` has the cash to build. Few do, and that is quick to see.
    #[inline(always)]
    fn could_anyone_else_build(self, asker: PlayerId) -> bool {
        self.opponents(asker).iter().any(|player| {
            let streets = self.built_below(Level::HOTEL, self.complete_streets(player));
            let is_affordable = |street| self.board().house_cost(street) <= self.cash(player);
            (streets - self.mortgaged()).iter().any(is_affordable)
        })
    }

    /// Who could use that `building`, if they are several and the bank has too few for them.
    fn rivals_for(self, building: Building) -> Option<Players> {
        let in_bank = self.in_bank(building)?;
        let could_place = PerPlayer::from_fn(|player| match self.complete_streets(player) {
            Deeds::NONE => 0,
            _ => self.could_place(player, building),
        });
        let rivals: Players = self.players_in().iter().filter(|&id| could_place[id] > 0).collect();
        let demand: u32 = rivals.iter().map(|player| could_place[player]).sum();
        (rivals.len() > 1 && demand > in_bank).then_some(rivals)
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    #[inline(never)]
    pub(super) fn ask_for_building(&mut self, asker: PlayerId, street: Square) {
        let (view, building) = (self.view(), self.rules.next_building(self.view().level(street)));
        let rivals = view.could_anyone_else_build(asker).then(|| view.rivals_for(building));
        let Some(rivals) = rivals.flatten() else {
            return self.build(asker, street);
        };
        let (wanted, stage) = (PerPlayer::default(), RationingStage::Asking(rivals));
        self.state.agenda.rationing = Some(Rationing { building, asker, street, wanted, stage });
        self.state.agenda.is_open = true;
    }

    #[inline(never)]
    pub(super) fn continue_rationing(&mut self, rationing: Rationing) {
        let (view, Rationing { building, asker, street, .. }) = (self.view(), rationing);
        match rationing.stage {
            RationingStage::Asking(waiting) => match self.state.first_among(waiting, asker) {
                Some(player) => {
                    let in_bank = view.in_bank(building).unwrap_or_default();
                    let most = view.could_place(player, building);
                    let shortage = Shortage { building, in_bank, asker, street, most };
                    self.ask(player, Question::WantBuildings(shortage));
                }
                None => self.share_out_or_auction(rationing),
            },
            RationingStage::Auction(bidding, leaders_street) => {
                self.continue_building_auction(&bidding, leaders_street);
            }
            RationingStage::Placing => {
                let can_place = |&player: &PlayerId| !view.streets_for(player, building).is_empty();
                let placers = wanting(&rationing).iter().filter(can_place).collect();
                match self.state.first_among(placers, asker) {
                    Some(player) => self.ask(player, Question::PlaceBuilding(building)),
                    None => self.state.agenda.rationing = None,
                }
            }
        }
    }

    pub(super) fn want(&mut self, player: PlayerId, count: u32) {
        let Some(rationing) = &mut self.state.agenda.rationing else { return };
        let (building, count) = (rationing.building, count.max((player == rationing.asker).into()));
        rationing.wanted[player] = count as u8;
        if let RationingStage::Asking(waiting) = &mut rationing.stage {
            waiting.remove(player);
        }
        self.emit(Event::Wanted { player, building, count });
    }

    fn share_out_or_auction(&mut self, rationing: Rationing) {
        let (Rationing { building, asker, street, wanted, .. }, wanting) =
            (rationing, wanting(&rationing));
        let demand: u32 = wanting.iter().map(|player| u32::from(wanted[player])).sum();
        if wanting.len() > 1 && self.view().in_bank(building).is_some_and(|stock| stock < demand) {
            let stage = RationingStage::Auction(Bidding::among(wanting, asker), street);
            self.state.agenda.rationing = Some(Rationing { stage, ..rationing });
            self.emit(Event::BuildingAuctionBegan { building });
        } else {
            let stage = RationingStage::Placing;
            self.state.agenda.rationing = Some(Rationing { stage, ..rationing });
            self.place_wanted(asker, Some(street));
        }
    }

    /// Puts one of the buildings that `player` wanted on `street`, or with `None` gives up the rest.
    pub(super) fn place_wanted(&mut self, player: PlayerId, street: Option<Square>) {
        let Some(Rationing { wanted, .. }) = &mut self.state.agenda.rationing else { return };
        wanted[player] = street.map_or(0, |_| wanted[player].saturating_sub(1));
        if let Some(street) = street {
            self.build(player, street);
        }
    }

    fn continue_building_auction(&mut self, bidding: &Bidding, leaders_street: Square) {
        let Some(lot) = self.view().building_auction() else { return };
        match bidding.next_bidder(self.state) {
            Some(bidder) if self.view().cash(bidder) >= lot.price => {
                self.ask(bidder, Question::BidToBuild(lot));
            }
            Some(bidder) => self.bid_to_build(bidder, lot.street, Bid::None),
            None => {
                let BuildingLot { building, price, leader: winner, .. } = lot;
                self.state.agenda.rationing = None;
                self.emit(Event::BuildingAuctionEnded { building, winner, price });
                match winner {
                    Some(winner) => self.build_for(price, winner, leaders_street),
                    None => self.build(lot.asker, lot.street),
                }
            }
        }
    }

    pub(super) fn bid_to_build(&mut self, bidder: PlayerId, street: Square, bid: Bid) {
        let Some(Rationing { building, stage, .. }) = &mut self.state.agenda.rationing else {
            return;
        };
        let RationingStage::Auction(bidding, leaders_street) = stage else { return };
        let (building, before) = (*building, *bidding);
        let cost = self.rules.board().house_cost(street);
        bidding.take(bidder, bid, cost, self.state.players[bidder].next);
        if bidding.leader == Some(bidder) {
            *leaders_street = street;
        }
        let (bidding, street) = (*bidding, *leaders_street);
        if let Some(player) = bidding.new_lead(&before) {
            self.emit(Event::BidToBuild { player, building, street, price: bidding.price });
        }
        for player in bidding.dropped_out(&before, bidder).into_iter().flatten() {
            self.emit(Event::LeftBuildingAuction { player, building });
        }
    }
}

fn wanting(rationing: &Rationing) -> Players {
    rationing.wanted.iter().filter(|(_, count)| **count > 0).map(|(player, _)| player).collect()
}
