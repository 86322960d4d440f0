//! The inputs that a deal changes: a player's deeds, and what their money could build on them.

use super::super::arithmetic::squash;
use super::super::holdings::Holdings;
use super::super::yields::{ColourYield, WELL_BUILT};
use super::Context;
use crate::{Deeds, Level, Money, PerPlayer, PlayerId, Players, RentTier, Set, Sets};

pub(super) const DEED_SIZES: [f32; 28] = [
    0.4, 0.3, 0.4, 0.3, 0.4, 0.3, 0.4, 0.3, 0.6, 0.4, 0.6, 0.4, // Parts of sets, by `Part`.
    2.0, 2.0, // Sets one street short, and sets whose rest one rival has.
    2.0, 0.4, 0.2, 0.8, 0.08, // Complete sets.
    0.08, 0.08, 2.0, 0.5, 2.0, 2.0, 1.0, // Loose deeds, debts and jail cards.
    1.0, 0.3, // Swaps of set for set.
];
pub(super) const MONEY_SIZES: [f32; 13] =
    [1.5, 1.5, 8.0, 6.0, 15.0, 8.0, 1.0, 5.0, 0.12, 0.6, 0.4, 3.0, 3.0];

/// The extra money that a player can expect for building within a few rounds.
const WINDFALL: f32 = 3.0;
/// The interest that a mortgage will cost, roughly.
const INTEREST: f32 = 0.1;

/// How a player stands in a colour that they own part of.
#[derive(Clone, Copy)]
enum Part {
    LastIsForSale,
    RestAreForSale,
    RivalHasTheLast,
    BlocksOneRival,
    SharedAndForSale,
    Scattered,
}

/// A stage of building, of which any share can be bought.
#[derive(Clone, Copy, Default)]
struct Project {
    cost: f32,
    rent: f32,
}

/// A player's deeds, summed up so that the inputs for any amount of cash follow quickly.
#[derive(Clone, Copy, Default)]
pub(in super::super) struct Assets {
    /// What the player can borrow without touching a complete set.
    loans: f32,
    /// What the player can raise in all.
    collateral: f32,
    worth: f32,
    /// The rent of the player's complete sets.
    rent: f32,
    /// For each complete set, best first: building it well, and then going on to hotels.
    projects: [[Project; 2]; Sets::COLOURS.len()],
    sets: usize,
}

impl Context<'_> {
    #[inline(always)]
    pub(in super::super) fn assets(
        &self,
        holdings: &Holdings,
        player: PlayerId,
    ) -> (Assets, [f32; DEED_SIZES.len()]) {
        let (view, mine) = (self.view, holdings.deeds[player]);
        let (mut assets, mut inputs) = (Assets::default(), [0.0; DEED_SIZES.len()]);
        let (mut loose, mut houses) = (mine, view.houses_in_bank().unwrap_or(u32::MAX));
        // `holders` have the rest of one of the player's colours, and `swappers` the rest of two.
        let (mut holders, mut swappers) = (Players::NONE, Players::NONE);
        let mut best_swap = PerPlayer::filled(0.0);
        for colour in self.yields.colours.iter().filter(|colour| colour.streets.overlaps(mine)) {
            let missing = colour.streets - mine;
            if missing.is_empty() {
                loose -= colour.streets;
                self.add_complete_set(&mut assets, colour, &mut houses);
                inputs[14] += 1.0;
                inputs[15] += colour.rent;
                inputs[16] = colour.early_rent.max(inputs[16]);
                inputs[17] += colour.hotel_rent;
                inputs[18] = colour.rate.max(inputs[18]);
                continue;
            }
            let holder = Players::that(|rival| holdings.deeds[rival].contains_all(missing));
            let is_with_one = !holder.is_empty();
            swappers |= holders & holder;
            holders |= holder;
            if let Some(holder) = holder.first() {
                best_swap[holder] = colour.early_rent.max(best_swap[holder]);
            }
            let part = match (holdings.unowned.contains_all(missing), missing.has_several()) {
                (true, false) => Part::LastIsForSale,
                (true, true) => Part::RestAreForSale,
                (false, false) => Part::RivalHasTheLast,
                (false, true) if is_with_one => Part::BlocksOneRival,
                (false, true) if holdings.unowned.overlaps(missing) => Part::SharedAndForSale,
                (false, true) => Part::Scattered,
            };
            inputs[2 * part as usize] += colour.rent;
            inputs[2 * part as usize + 1] += colour.early_rent;
            inputs[12] += super::flag(!missing.has_several());
            inputs[13] += super::flag(is_with_one);
        }

        let [stations, utilities] =
            [Set::Stations, Set::Utilities].map(|set| view.board().deeds_in(set));
        let mut loose_rents = [0.0; 2];
        let mut add =
            |deeds: Deeds, tier| self.add_loose(&mut assets, &mut loose_rents, deeds, tier);
        let counts = [stations, utilities].map(|set| (set & mine).len());
        add(loose - stations - utilities, RentTier::BASE);
        add(mine & stations, RentTier::owning(counts[0].max(1)));
        add(mine & utilities, RentTier::owning(counts[1].max(1)));
        let [earning, mortgaged] = loose_rents;
        inputs[19..].copy_from_slice(&[
            earning,
            earning + mortgaged,
            counts[0] as f32,
            counts[0] as f32 * (stations & holdings.unowned).len() as f32 * 0.25,
            self.yields.in_units(view.cost_of_lifting(mine)),
            assets.loans,
            holdings.jail_cards[player].into(),
            swappers.len() as f32,
            swappers.iter().fold(0.0, |best, rival| best_swap[rival].max(best)),
        ]);
        if view.ruleset().is_simple() {
            assets = Assets::default();
        }
        (assets, squash(inputs, &DEED_SIZES))
    }

    /// Adds the rents of `deeds` to those being earned, or to those lost to mortgages.
    #[inline(always)]
    fn add_loose(&self, assets: &mut Assets, rents: &mut [f32; 2], deeds: Deeds, tier: RentTier) {
        for square in deeds {
            let (deed, is_mortgaged) =
                (&self.yields.deeds[square], self.view.mortgaged().contains(square));
            let loan = deed.price * 0.5 * super::flag(!is_mortgaged);
            rents[usize::from(is_mortgaged)] += deed.rent(tier);
            assets.loans += loan;
            assets.collateral += loan;
            assets.worth += deed.price * 0.5 + loan;
        }
    }

    /// Adds a complete colour, whose projects are limited by the `houses` left in the bank.
    #[inline(always)]
    fn add_complete_set(&self, assets: &mut Assets, colour: &ColourYield, houses: &mut u32) {
        let (view, rules) = (self.view, self.view.ruleset());
        let (mut rent, mut well_built_rent) = (0.0, 0.0);
        let ([mut first, mut second], mut needed) = ([Project::default(); 2], [0, 0]);
        for square in colour.streets {
            let (street, level) = (&self.yields.deeds[square], view.level(square));
            let (built, aim) = (rules.buildings_to_reach(level), level.max(WELL_BUILT));
            let spent = street.house_cost * built as f32;
            if view.mortgaged().contains(square) {
                first.cost += street.lifting_cost;
                assets.worth += street.price * 0.5;
            } else {
                rent += street.rent(RentTier::in_complete_set(level));
                assets.collateral += (street.price + spent) * 0.5;
                assets.worth += street.price + spent;
            }
            well_built_rent += street.rent(RentTier::in_complete_set(aim));
            let [at_aim, at_hotel] = [aim, Level::HOTEL].map(|it| rules.buildings_to_reach(it));
            first.cost += street.house_cost * (at_aim - built) as f32;
            second.cost += street.house_cost * (at_hotel - at_aim) as f32;
            needed[0] += at_aim - built;
            needed[1] += rules.most_houses().get().saturating_sub(at_aim);
        }
        (first.rent, second.rent) = (well_built_rent - rent, colour.hotel_rent - well_built_rent);
        let (mut projects, mut left) = ([first, second], *houses);
        for (project, needed) in projects.iter_mut().zip(needed) {
            if left < needed {
                let share = left as f32 / needed as f32;
                *project = Project { cost: project.cost * share, rent: project.rent * share };
            }
            left = left.saturating_sub(needed);
        }
        *houses = houses.saturating_sub(needed[0]);
        assets.rent += rent;
        assets.projects[assets.sets] = projects;
        assets.sets += 1;
    }

    #[inline(always)]
    pub(in super::super) fn money_inputs(
        &self,
        assets: &Assets,
        cash: Money,
    ) -> [f32; MONEY_SIZES.len()] {
        let cash = self.yields.in_units(cash);
        let cash = cash + cash.min(0.0) * INTEREST;
        let (liquid, worth) = ((cash + assets.loans).max(0.0), cash + assets.worth);
        let (rent, spare) = assets.after_building(liquid);
        let lead = worth - self.mean_worth;
        let inputs = [
            cash.max(0.0),
            liquid,
            liquid,
            (cash + assets.collateral).max(0.0),
            worth,
            lead,
            lead * self.finality,
            lead * self.finality,
            rent,
            rent,
            assets.after_building(liquid + WINDFALL).0,
            spare,
            (assets.projects[0][0].cost - liquid).max(0.0),
        ];
        squash(inputs, &MONEY_SIZES)
    }
}

impl Assets {
    /// The rent of the complete sets after spending `budget` on them, and what is left of the
    /// budget once they have three houses.
    #[inline(always)]
    fn after_building(&self, mut budget: f32) -> (f32, f32) {
        let (mut rent, mut spare) = (self.rent, [0.0; 2]);
        for stage in 0..2 {
            for projects in &self.projects[..self.sets] {
                let project = projects[stage];
                let spent = project.cost.min(budget);
                rent += project.rent * spent / project.cost.max(1e-6);
                budget -= spent;
            }
            spare[stage] = budget;
        }
        (rent, spare[0])
    }
}
