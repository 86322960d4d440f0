//! A table of amounts to add to the network's score for a player. It knows each set by name, so it
//! suits only the board that it was fitted on.

use monopoly_core::{Deeds, Money, Offer, PerPlayer, PlayerId, Rng, Set, Sets, View};

/// The shares of the cost of three houses a street that have an entry for a complete colour.
const FUNDING: [f32; 6] = [0.0, 0.33, 0.67, 1.0, 1.5, 2.5];
/// The amounts of ready money that have an entry, as multiples of the board's highest price.
const WEALTH: [f32; 6] = [0.0, 0.5, 1.2, 2.5, 5.0, 12.0];

// A set's entries: first by the deeds held and by who has the rest, and then these.
const SWAPPABLE: usize = 4 * 3;
const COMPLETE: usize = SWAPPABLE + 1;
const OF_A_SET: usize = COMPLETE + FUNDING.len();
/// The entries for all sets, and for the money of a player without and with a colour.
const OF_A_STAGE: usize = Set::ALL.len() * OF_A_SET + 2 * WEALTH.len();
/// The stages are: many deeds for sale, nothing built yet, and the rest of the game.
const ENTRIES: usize = 3 * OF_A_STAGE;
const MANY_DEEDS: usize = 6;
/// The most that [`Correction::blurred`] moves an entry.
const MOST_BLUR: f64 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Correction(pub(super) [f32; ENTRIES]);

impl Default for Correction {
    fn default() -> Self {
        Self([0.0; ENTRIES])
    }
}

impl Correction {
    pub(super) fn blurred(&self, rng: &mut Rng) -> Self {
        let most = MOST_BLUR * rng.fraction();
        Self(self.0.map(|entry| entry + (most * (2.0 * rng.fraction() - 1.0)) as f32))
    }

    /// The network's `chances` for that `estate`, corrected.
    pub(super) fn apply(&self, estate: &Estate<'_>, chances: &PerPlayer<f64>) -> PerPlayer<f64> {
        let (mut corrected, mut total) = (PerPlayer::filled(0.0), 0.0);
        for player in estate.view.players_in() {
            let mut score = 0.0;
            estate.entries(player, |entry, weight| score += self.0[entry] * weight);
            // This is near e to the score. The system's `exp` differs between machines.
            let factor = f64::from(score + (1.0 + score * score).sqrt());
            corrected[player] = chances[player] * factor;
            total += corrected[player];
        }
        PerPlayer::from_fn(|player| corrected[player] / total)
    }
}

/// Who has which deeds and how much cash, now or after a deal.
pub(super) struct Estate<'a> {
    view: View<'a>,
    deeds: PerPlayer<Deeds>,
    cash: PerPlayer<Money>,
}

impl<'a> Estate<'a> {
    pub(super) fn of(view: View<'a>) -> Self {
        let deeds = PerPlayer::from_fn(|player| view.deeds(player));
        Self { view, deeds, cash: PerPlayer::from_fn(|player| view.cash(player)) }
    }

    pub(super) fn after(view: View<'a>, offer: &Offer) -> Self {
        let mut estate = Self::of(view);
        for side in [*offer, offer.reversed()] {
            estate.deeds[side.from] = (view.deeds(side.from) - side.give.deeds) | side.take.deeds;
            estate.cash[side.from] -= side.payment();
        }
        estate
    }

    /// Calls `each` with the entries that apply to `player`, and the weight of each.
    pub(super) fn entries(&self, player: PlayerId, mut each: impl FnMut(usize, f32)) {
        let (view, board, mine) = (self.view, self.view.board(), self.deeds[player]);
        let stage = match view.unowned().len() {
            MANY_DEEDS.. => 0,
            _ if view.built().is_empty() => OF_A_STAGE,
            _ => 2 * OF_A_STAGE,
        };
        let (mut shared, mut colours, mut loose) =
            (PerPlayer::filled(Sets::NONE), Sets::NONE, mine);
        for set in board.sets_of(mine) {
            let whole = board.deeds_in(set);
            let rest = whole - mine;
            if rest.is_empty() && set.is_colour() {
                colours.insert(set);
                loose -= whole;
                continue;
            }
            let holder =
                view.opponents(player).iter().find(|&it| self.deeds[it].contains_all(rest));
            if let Some(holder) = holder.filter(|_| set.is_colour()) {
                shared[holder].insert(set);
            }
            let standing =
                if holder.is_some() { 0 } else { 1 + usize::from(rest.overlaps(view.unowned())) };
            each(stage + set.index() * OF_A_SET + ((whole & mine).len() - 1) * 3 + standing, 1.0);
        }
        for set in shared.iter().filter(|(_, sets)| sets.has_several()).flat_map(|(_, sets)| *sets)
        {
            each(stage + set.index() * OF_A_SET + SWAPPABLE, 1.0);
        }
        let means = (self.cash[player] + view.loan_on(loose)).to_f64();
        for set in colours {
            let streets = board.deeds_in(set);
            let cost: Money = streets.iter().map(|street| board.house_cost(street) * 3).sum();
            let funds =
                means + (view.cost_of_buildings(streets) - view.cost_of_lifting(streets)).to_f64();
            let first = stage + set.index() * OF_A_SET + COMPLETE;
            between(&FUNDING, funds / cost.to_f64().max(1.0), |knot, weight| {
                each(first + knot, weight);
            });
        }
        let first =
            stage + Set::ALL.len() * OF_A_SET + usize::from(!colours.is_empty()) * WEALTH.len();
        let wealth = means / view.ruleset().highest_price().to_f64().max(1.0);
        between(&WEALTH, wealth, |knot, weight| each(first + knot, weight));
    }
}

/// Shares a weight of 1 between the two `knots` on either side of `value`.
fn between(knots: &[f32], value: f64, mut each: impl FnMut(usize, f32)) {
    let value = (value as f32).clamp(knots[0], knots[knots.len() - 1]);
    let above = knots.partition_point(|&knot| knot < value).max(1);
    let share = (value - knots[above - 1]) / (knots[above] - knots[above - 1]);
    each(above - 1, 1.0 - share);
    each(above, share);
}
