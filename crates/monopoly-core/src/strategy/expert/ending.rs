//! How many rounds are left in a game that ends early, with the richest player winning.

use super::situation::{Situation, estimate};
use crate::PlayerId;

/// The chance of a bankruptcy in a round when nobody has built. It is above zero because players
/// will build later.
const LEAST_CHANCE_OF_A_BANKRUPTCY: f32 = 0.06;
/// How much likelier a bankruptcy is than a single ruinous rent, since bills also add up.
const BILLS_ADDING_UP: f32 = 3.0;

impl Situation<'_> {
    /// The rounds until net worth decides the game, counting half of this one: by the round limit,
    /// by time being called, or by the bankruptcy that ends it.
    #[inline]
    pub(super) fn rounds_left(&self) -> f32 {
        let to_the_limit = (self.view.last_round() - self.view.round()) as f32 + 0.5;
        if self.view.settings().bankruptcies_to_end == 0 {
            return to_the_limit;
        }
        to_the_limit.min(self.rounds_to_the_last_bankruptcy())
    }

    /// 1 in a long game. It falls to 0 as the end comes closer than the forecast looks.
    pub(super) fn future(&self) -> f32 {
        let tuning = self.tuning();
        let forecast = tuning.horizon + tuning.tail_rounds(self.view.players_in().len()) + 1.0;
        (self.rounds_left() / forecast).min(1.0)
    }

    /// Whether lifting a mortgage earns back its interest before the game ends, at that `rate` of
    /// rent. The interest is all that lifting takes from a player's net worth.
    #[inline]
    pub(super) fn is_lifting_repaid(&self, rate: f32) -> bool {
        let turns = self.view.opponents(self.me).len() as f32 * self.rounds_left();
        100.0 * rate * turns >= f32::from(self.view.settings().mortgage_percent.get())
    }

    #[inline(never)]
    fn rounds_to_the_last_bankruptcy(&self) -> f32 {
        let view = self.view;
        let out = (view.players() - view.players_in()).len();
        let to_come = (view.settings().bankruptcies_to_end as usize).saturating_sub(out);
        if to_come + 1 >= view.players_in().len() {
            // Only one player will be left, so net worth decides nothing.
            return f32::INFINITY;
        }
        let danger: f32 = view.players_in().iter().map(|player| self.danger_to(player)).sum();
        to_come as f32 / (LEAST_CHANCE_OF_A_BANKRUPTCY + BILLS_ADDING_UP * danger)
    }

    /// The chance that a turn takes `player` to a built street whose rent would bankrupt them. A
    /// smaller rent counts in part, by the square of the share of their means that it would take.
    fn danger_to(&self, player: PlayerId) -> f32 {
        let (view, means) = (self.view, estimate(self.view.raisable(player)).max(1.0));
        let danger = |street| {
            let tier = view.rent_tier(street);
            let rent = estimate(view.board().rent(street, tier, 1)).max(1.0);
            self.values.rent(street, tier) / rent * (rent / means).min(1.0).powi(2)
        };
        (view.built() - view.deeds(player)).iter().map(danger).sum()
    }
}
