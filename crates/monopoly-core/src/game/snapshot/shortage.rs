//! The sharing out of scarce buildings, written down and read back.

use super::business::acting_freely;
use super::document::{StoredAuction, StoredShortage, StoredShortageStage};
use crate::state::{Rationing, RationingStage};
use crate::{PerPlayer, PlayerId, View};

impl StoredShortage {
    pub(super) fn of(view: View<'_>, rationing: Rationing) -> Self {
        let Rationing { building, asker, street, wanted, stage } = rationing;
        let stage = match stage {
            RationingStage::Asking(waiting) => StoredShortageStage::Asking(waiting),
            RationingStage::Auction(bidding, street) => {
                StoredShortageStage::Auction(StoredAuction::of(street, bidding))
            }
            RationingStage::Placing => StoredShortageStage::Placing,
        };
        let wanted = view.players().iter().map(|player| wanted[player]).collect();
        Self { building, asker, street, wanted, stage }
    }

    pub(super) fn to_rationing(&self) -> Rationing {
        let stage = match self.stage {
            StoredShortageStage::Asking(waiting) => RationingStage::Asking(waiting),
            StoredShortageStage::Auction(auction) => {
                RationingStage::Auction(auction.bidding(), auction.deed)
            }
            StoredShortageStage::Placing => RationingStage::Placing,
        };
        let wanted = PerPlayer::from_fn(|player| self.wanted_by(player));
        Rationing { building: self.building, asker: self.asker, street: self.street, wanted, stage }
    }

    pub(super) fn fits(&self, view: View<'_>) -> bool {
        let can_place = |player, street| view.check_place(player, self.building, street).is_ok();
        let stage_fits = match self.stage {
            StoredShortageStage::Asking(waiting) => {
                view.players_in().contains_all(waiting) && can_place(self.asker, self.street)
            }
            StoredShortageStage::Auction(auction) => {
                let can_pay = |leader| {
                    can_place(leader, auction.deed) && view.cash(leader) >= auction.leaders_limit
                };
                auction.bids_fit(view, view.board().house_cost(auction.deed), can_pay)
                    && can_place(self.asker, self.street)
            }
            StoredShortageStage::Placing => true,
        };
        stage_fits
            && view.settings().auction_scarce_buildings
            && acting_freely(view) == Some(self.asker)
            && self.wanted.len() == view.players().len()
            && (view.players() - view.players_in()).iter().all(|out| self.wanted_by(out) == 0)
    }

    fn wanted_by(&self, player: PlayerId) -> u8 {
        self.wanted.get(player.index()).copied().unwrap_or(0)
    }
}
