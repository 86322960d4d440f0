//! The inputs that a player's deeds give, and the summary of them that their money's inputs need.

use super::super::arithmetic::squash;
use super::super::colours::COLOURS;
use super::super::holdings::Holdings;
use super::super::yields::WELL_BUILT;
use super::{Context, NEAR_SETS, OTHER_DEEDS, Part, Standing, flag};
use crate::{Level, PlayerId, RentTier, Set};

pub(super) const SIZES: [f32; 17] = [
    2.0, 2.0, // Sets one street short, and sets whose rest one rival has.
    0.08, 0.08, 2.0, 0.5, 2.0, 2.0, 1.0, // Loose deeds, debts and jail cards.
    1.0, 0.3, 0.3, // Swaps of set for set.
    1.0, 1.0, // Most of the stations, and both utilities.
    0.3, 0.3, 0.4, // The rivals' complete sets just ahead.
];

/// What the network is told of a player's deeds, beside the inputs of each [`Part`].
pub(in super::super) struct DeedInputs([f32; SIZES.len()]);

impl DeedInputs {
    /// Each run of inputs, after the number of its first.
    #[inline(always)]
    pub(in super::super) fn runs(&self) -> [(usize, &[f32]); 2] {
        [(NEAR_SETS, &self.0[..2]), (OTHER_DEEDS, &self.0[2..])]
    }
}

/// A stage of building, of which any share can be bought.
#[derive(Clone, Copy, Default)]
pub(super) struct Project {
    pub(super) cost: f32,
    pub(super) rent: f32,
}

#[derive(Clone, Copy)]
pub(super) struct CompleteSet {
    /// Its place in [`Yields::colours`](super::super::yields::Yields::colours).
    pub(super) colour: u8,
    pub(super) rent: f32,
    /// How likely the rivals are to reach it with their next throw, and soon after. 1 is usual.
    pub(super) nearness: [f32; 2],
    /// Building it well, and then going on to hotels.
    pub(super) projects: [Project; 2],
}

/// A player's deeds, summed up so that the inputs for any amount of cash follow quickly.
#[derive(Clone, Copy)]
pub(in super::super) struct Assets {
    /// What the player can borrow without touching a complete set.
    pub(super) loans: f32,
    /// What the player can raise in all.
    pub(super) collateral: f32,
    pub(super) worth: f32,
    /// The rent of the player's complete sets.
    pub(super) rent: f32,
    /// What it would cost to lift the mortgages on those sets.
    lifting: f32,
    sets: [CompleteSet; COLOURS],
    count: usize,
}

impl Assets {
    pub(in super::super) const NONE: Self = {
        let projects = [Project { cost: 0.0, rent: 0.0 }; 2];
        let sets = [CompleteSet { colour: 0, rent: 0.0, nearness: [0.0; 2], projects }; COLOURS];
        Self { loans: 0.0, collateral: 0.0, worth: 0.0, rent: 0.0, lifting: 0.0, sets, count: 0 }
    };

    #[inline(always)]
    fn clear(&mut self) {
        [self.loans, self.collateral, self.worth, self.rent, self.lifting] = [0.0; _];
        self.count = 0;
    }

    /// The player's complete colours, best first.
    #[inline(always)]
    pub(super) fn complete_sets(&self) -> &[CompleteSet] {
        &self.sets[..self.count]
    }
}

impl Context<'_> {
    /// Also sums the deeds up in `assets`.
    #[inline(always)]
    pub(in super::super) fn deed_inputs(
        &self,
        holdings: &Holdings,
        player: PlayerId,
        standing: &Standing,
        assets: &mut Assets,
    ) -> DeedInputs {
        let (view, yields, mine) = (self.view, self.yields, holdings.deeds[player]);
        let (mut loose, mut houses) = (mine, view.houses_in_bank().unwrap_or(u32::MAX));
        assets.clear();
        for colour in standing.in_part(Part::Complete).iter() {
            loose -= yields.colours[colour].streets;
            self.add_complete_set(assets, player, colour, &mut houses);
        }
        let mut ahead = [0.0; 3];
        for index in standing.rivals_sets.iter() {
            let (colour, [next, soon]) = (&yields.colours[index], self.approach(player, index));
            let is_built = flag(colour.streets.overlaps(view.built()));
            ahead[0] += colour.early_rent * next * (1.0 - is_built);
            ahead[1] += colour.early_rent * soon * (1.0 - is_built);
            ahead[2] += colour.rent * soon * is_built;
        }

        let [stations, utilities] =
            [Set::Stations, Set::Utilities].map(|set| view.board().deeds_in(set));
        let counts = [(stations & mine).len(), (utilities & mine).len()];
        let tiers = [RentTier::BASE, RentTier::owning(counts[0]), RentTier::owning(counts[1])];
        // One loop with no branch is quicker than one for each kind of deed.
        let [mut earning, mut rent, mut loans, mut half_prices, mut lifting] = [0.0; 5];
        for square in loose {
            let (deed, mortgaged) =
                (&yields.deeds[square], flag(view.mortgaged().contains(square)));
            let due = deed.rent(tiers[deed.kind as usize]);
            rent += due;
            earning += due * (1.0 - mortgaged);
            half_prices += deed.price * 0.5;
            loans += deed.price * 0.5 * (1.0 - mortgaged);
            lifting += deed.lifting_cost * mortgaged;
        }
        assets.loans = loans;
        assets.collateral += loans;
        assets.worth += half_prices + loans;
        let lacks_one = standing.in_part(Part::RivalHasTheLast);
        let amounts = [
            (lacks_one | standing.in_part(Part::LastIsForSale)).len() as f32,
            (lacks_one | standing.in_part(Part::BlocksOneRival)).len() as f32,
            earning,
            rent,
            counts[0] as f32,
            counts[0] as f32 * (stations & holdings.unowned).len() as f32 * 0.25,
            lifting + assets.lifting,
            loans,
            holdings.jail_cards[player].into(),
            standing.swappers.into(),
            standing.best_swaps[0],
            standing.best_swaps[1],
            counts[0].saturating_sub(2) as f32,
            flag(counts[1] > 1),
            ahead[0],
            ahead[1],
            ahead[2],
        ];
        if view.ruleset().is_simple() {
            assets.clear();
        }
        DeedInputs(squash(amounts, &SIZES))
    }

    /// Adds a complete colour, whose projects are limited by the `houses` left in the bank.
    #[inline(always)]
    fn add_complete_set(
        &self,
        assets: &mut Assets,
        owner: PlayerId,
        index: usize,
        houses: &mut u32,
    ) {
        let (view, rules, colour) = (self.view, self.view.ruleset(), &self.yields.colours[index]);
        let (mut rent, mut well_built_rent) = (0.0, 0.0);
        let ([mut first, mut second], mut needed) = ([Project::default(); 2], [0, 0]);
        for square in colour.streets {
            let (street, level) = (&self.yields.deeds[square], view.level(square));
            let (built, aim) = (rules.buildings_to_reach(level), level.max(WELL_BUILT));
            let spent = street.house_cost * built as f32;
            if view.mortgaged().contains(square) {
                first.cost += street.lifting_cost;
                assets.lifting += street.lifting_cost;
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
        let nearness = self.rivals_approach(owner, index);
        assets.sets[assets.count] = CompleteSet { colour: index as u8, rent, nearness, projects };
        assets.count += 1;
    }
}
