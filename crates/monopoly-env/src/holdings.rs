//! Sums over each player's deeds, which every observation needs and few steps change.

use monopoly_core::{Deeds, Money, PerPlayer, PerSet, PlayerId, View};

#[derive(Clone, Debug, Default)]
pub(crate) struct Holdings(PerPlayer<Holding>);

#[derive(Clone, Debug, Default)]
struct Holding {
    deeds: Deeds,
    mortgaged: Deeds,
    /// What those add to his net worth.
    value: Money,
    by_set: PerSet<u8>,
}

impl Holdings {
    /// Works out again whatever differs in `view`, which must be of the same board.
    pub(crate) fn catch_up(&mut self, view: View<'_>) {
        for player in view.players() {
            let (holding, deeds) = (&mut self.0[player], view.deeds(player));
            let mortgaged = deeds & view.mortgaged();
            if deeds != holding.deeds {
                holding.by_set =
                    PerSet::from_fn(|set| (deeds & view.board().deeds_in(set)).len() as u8);
            }
            if (deeds, mortgaged) != (holding.deeds, holding.mortgaged) {
                holding.value = view.net_worth(player) - cash_and_buildings(view, player);
                (holding.deeds, holding.mortgaged) = (deeds, mortgaged);
            }
        }
    }

    /// How many deeds of each set `player` has.
    pub(crate) fn by_set(&self, player: PlayerId) -> &PerSet<u8> {
        &self.0[player].by_set
    }

    /// Each player's share of the net worth of all who are in.
    pub(crate) fn shares(&self, view: View<'_>) -> PerPlayer<f32> {
        let (mut worths, mut total) = (PerPlayer::filled(0.0), 0.0_f32);
        for player in view.players_in() {
            worths[player] =
                (self.0[player].value + cash_and_buildings(view, player)).get().max(0) as f32;
            total += worths[player];
        }
        PerPlayer::from_fn(|player| worths[player] / total.max(1.0))
    }
}

fn cash_and_buildings(view: View<'_>, player: PlayerId) -> Money {
    view.cash(player) + view.cost_of_buildings(view.deeds(player))
}
