//! Who owns what, and what stands on it.

use crate::{Deeds, Level, Money, PerPlayer, PerSquare, PlayerId, RentTier, Ruleset, Sets, Square};

/// The deeds, their mortgages and their buildings.
///
/// Landings need the facts by square, and strategies need them as bit sets and totals. Only the
/// methods here change them, so all the forms agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Estate {
    titles: PerSquare<Title>,
    levels: PerSquare<Level>,
    deeds: PerPlayer<Deeds>,
    /// The sets in which each player has a deed.
    sets_held: PerPlayer<Sets>,
    /// Every deed of those sets.
    in_sets_held: PerPlayer<Deeds>,
    /// The sets of which each player has a deed, and lacks just one.
    one_short: PerPlayer<Sets>,
    complete_sets: PerPlayer<Sets>,
    /// What each player would get by selling every building and mortgaging every deed.
    collateral: PerPlayer<Money>,
    /// The part of that which he could borrow without touching a complete set.
    loose_collateral: PerPlayer<Money>,
    owned: Deeds,
    /// The sets of which the bank has no deed left.
    sold_out: Sets,
    /// Every deed of those sets.
    in_sold_out_sets: Deeds,
    /// The sets that any one player has complete.
    monopolies: Sets,
    /// Every deed whose owner has its whole set.
    in_complete_sets: Deeds,
    mortgaged: Deeds,
    reached: Reached,
    houses: u32,
    hotels: u32,
    /// How often a deed has changed hands.
    pub(crate) transfers: u32,
}

/// All that a landing needs to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Title {
    /// Meaningless unless the deed is owned.
    pub(crate) owner: PlayerId,
    pub(crate) tier: RentTier,
}

/// For each level, and one more, the squares that are built at least so high.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Reached([Deeds; 8]);

impl Default for Reached {
    fn default() -> Self {
        Self(std::array::from_fn(
            |level| if level == 0 { Deeds::EVERY_SQUARE } else { Deeds::NONE },
        ))
    }
}

/// `members`, or none. The condition is as good as random, so a branch on it would be slow.
#[inline(always)]
fn only_if<T: Default>(condition: bool, members: T) -> T {
    std::hint::select_unpredictable(condition, members, T::default())
}

impl Estate {
    #[inline(always)]
    pub(crate) fn title(&self, deed: Square) -> Title {
        self.titles[deed]
    }

    #[inline(always)]
    pub(crate) fn owner(&self, deed: Square) -> Option<PlayerId> {
        self.owned.contains(deed).then_some(self.titles[deed].owner)
    }

    #[inline]
    pub(crate) fn level(&self, street: Square) -> Level {
        self.levels[street]
    }

    #[inline]
    pub(crate) fn deeds(&self, player: PlayerId) -> Deeds {
        self.deeds[player]
    }

    #[inline]
    pub(crate) fn sets_held(&self, player: PlayerId) -> Sets {
        self.sets_held[player]
    }

    #[inline]
    pub(crate) fn sold_out(&self) -> Sets {
        self.sold_out
    }

    #[inline]
    pub(crate) fn monopolies(&self) -> Sets {
        self.monopolies
    }

    #[inline]
    pub(crate) fn collateral(&self, player: PlayerId) -> Money {
        self.collateral[player]
    }

    #[inline]
    pub(crate) fn loose_collateral(&self, player: PlayerId) -> Money {
        self.loose_collateral[player]
    }

    #[inline]
    pub(crate) fn complete_sets(&self, player: PlayerId) -> Sets {
        self.complete_sets[player]
    }

    #[inline]
    pub(crate) fn in_complete_sets(&self) -> Deeds {
        self.in_complete_sets
    }

    #[inline]
    pub(crate) fn owned(&self) -> Deeds {
        self.owned
    }

    #[inline]
    pub(crate) fn mortgaged(&self) -> Deeds {
        self.mortgaged
    }

    #[inline]
    pub(crate) fn built(&self) -> Deeds {
        self.above(Level::BARE)
    }

    #[inline]
    pub(crate) fn above(&self, level: Level) -> Deeds {
        self.reached.0[(level.get() as usize + 1) % 8]
    }

    #[inline]
    pub(crate) fn reached(&self, level: Level) -> Deeds {
        self.reached.0[level.get() as usize % 8]
    }

    #[inline]
    pub(crate) fn one_short(&self, player: PlayerId) -> Sets {
        self.one_short[player]
    }

    #[inline]
    pub(crate) fn in_sold_out_sets_of(&self, player: PlayerId) -> Deeds {
        self.in_sold_out_sets & self.in_sets_held[player]
    }

    #[inline]
    pub(crate) fn houses(&self) -> u32 {
        self.houses
    }

    #[inline]
    pub(crate) fn hotels(&self) -> u32 {
        self.hotels
    }

    /// Hands a bare `deed` to `owner`, or unmortgaged to the bank.
    #[inline(always)]
    pub(crate) fn set_owner(&mut self, rules: &Ruleset, deed: Square, owner: Option<PlayerId>) {
        self.transfers = self.transfers.wrapping_add(1);
        if let Some(previous) = self.owner(deed) {
            self.take_from(rules, previous, deed);
        }
        match owner {
            Some(owner) => self.give_to(rules, owner, deed),
            None => self.return_to_bank(rules, deed),
        }
    }

    #[inline(always)]
    fn take_from(&mut self, rules: &Ruleset, owner: PlayerId, deed: Square) {
        let tile = rules.board().tile(deed);
        self.deeds[owner].remove(deed);
        let loan = self.loan_on(rules, deed);
        self.collateral[owner] -= loan;
        self.loose_collateral[owner] -= loan;
        let Some(set) = tile.set else { return };
        let has_none = !self.deeds[owner].overlaps(tile.set_deeds);
        self.sets_held[owner] -= only_if(has_none, Sets::from(set));
        self.in_sets_held[owner] -= only_if(has_none, tile.set_deeds);
        let was_complete = self.complete_sets[owner].contains(set);
        self.one_short[owner] =
            (self.one_short[owner] - set) | only_if(was_complete & !has_none, Sets::from(set));
        if was_complete {
            self.complete_sets[owner].remove(set);
            self.monopolies.remove(set);
            self.in_complete_sets -= tile.set_deeds;
            let loans = self.loans_on(rules, tile.set_deeds);
            self.loose_collateral[owner] += loans;
        }
        if was_complete || !set.is_colour() {
            self.refresh(rules, owner, deed);
        }
    }

    #[inline(always)]
    fn give_to(&mut self, rules: &Ruleset, owner: PlayerId, deed: Square) {
        let tile = rules.board().tile(deed);
        let tier = if self.mortgaged.contains(deed) { RentTier::NONE } else { RentTier::BASE };
        self.titles[deed] = Title { owner, tier };
        self.deeds[owner].insert(deed);
        self.owned.insert(deed);
        let loan = self.loan_on(rules, deed);
        self.collateral[owner] += loan;
        self.loose_collateral[owner] += loan;
        let Some(set) = tile.set else { return };
        self.sets_held[owner].insert(set);
        self.in_sets_held[owner] |= tile.set_deeds;
        let is_sold_out = self.owned.contains_all(tile.set_deeds);
        self.sold_out |= only_if(is_sold_out, Sets::from(set));
        self.in_sold_out_sets |= only_if(is_sold_out, tile.set_deeds);
        let missing = tile.set_deeds - self.deeds[owner];
        self.one_short[owner] = (self.one_short[owner] - set)
            | only_if(!missing.is_empty() & !missing.has_several(), Sets::from(set));
        let is_complete = missing.is_empty();
        if is_complete {
            self.complete_sets[owner].insert(set);
            self.monopolies.insert(set);
            self.in_complete_sets |= tile.set_deeds;
            let loans = self.loans_on(rules, tile.set_deeds);
            self.loose_collateral[owner] -= loans;
        }
        // A street of an incomplete set changes no other rent.
        if is_complete || !set.is_colour() {
            self.refresh(rules, owner, deed);
        }
    }

    #[inline(always)]
    fn return_to_bank(&mut self, rules: &Ruleset, deed: Square) {
        self.titles[deed] = Title::default();
        self.owned.remove(deed);
        self.mortgaged.remove(deed);
        self.sold_out -= rules.board().set_of(deed).map_or(Sets::NONE, Sets::from);
        self.in_sold_out_sets -= rules.board().whole_set(deed);
    }

    /// What the bank would still lend on `deed`.
    #[inline(always)]
    fn loan_on(&self, rules: &Ruleset, deed: Square) -> Money {
        rules.board().mortgage_value(deed) * u32::from(!self.mortgaged.contains(deed))
    }

    fn loans_on(&self, rules: &Ruleset, deeds: Deeds) -> Money {
        deeds.iter().map(|deed| self.loan_on(rules, deed)).sum()
    }

    /// Takes or lifts the mortgage on an owned `deed`.
    #[inline(always)]
    pub(crate) fn set_mortgaged(&mut self, rules: &Ruleset, deed: Square, mortgaged: bool) {
        let owner = self.titles[deed].owner;
        debug_assert_ne!(self.mortgaged.contains(deed), mortgaged);
        let loan = rules.board().mortgage_value(deed);
        let change = if mortgaged { -loan } else { loan };
        self.collateral[owner] += change;
        self.loose_collateral[owner] += only_if(!self.in_complete_sets.contains(deed), change);
        self.mortgaged = if mortgaged { self.mortgaged | deed } else { self.mortgaged - deed };
        if !rules.settings().double_rent_when_mortgaged {
            self.refresh(rules, owner, deed);
        } else if mortgaged {
            // The rest of the set keeps its rents.
            self.titles[deed].tier = RentTier::NONE;
        } else {
            self.titles[deed].tier = self.tier(rules, deed, self.deeds[owner]);
        }
    }

    /// Builds or sells on a `street` of a complete, unmortgaged set.
    #[inline(always)]
    pub(crate) fn set_level(&mut self, rules: &Ruleset, street: Square, level: Level) {
        let owner = self.titles[street].owner;
        let previous = std::mem::replace(&mut self.levels[street], level);
        self.houses = self.houses + level.houses() - previous.houses();
        self.hotels = self.hotels + level.hotels() - previous.hotels();
        self.collateral[owner] +=
            rules.sale_value(street, level) - rules.sale_value(street, previous);
        self.titles[street].tier = RentTier::in_complete_set(level);
        let (from, to) = (previous.get() as usize, level.get() as usize);
        for passed in from..to {
            self.reached.0[passed + 1].insert(street);
        }
        for passed in to..from {
            self.reached.0[passed + 1].remove(street);
        }
    }

    /// Works every rent out again, after the rules have changed.
    pub(crate) fn refresh_all(&mut self, rules: &Ruleset) {
        for deed in self.owned {
            self.refresh(rules, self.titles[deed].owner, deed);
        }
    }

    /// Works out the rents of what `owner` holds in the set of `deed`.
    #[inline(never)]
    fn refresh(&mut self, rules: &Ruleset, owner: PlayerId, deed: Square) {
        let held = self.deeds[owner] & rules.board().whole_set(deed);
        let mortgaged_count = rules.settings().double_rent_when_mortgaged;
        let counted = if mortgaged_count { held } else { held - self.mortgaged };
        for deed in held {
            self.titles[deed].tier = self.tier(rules, deed, counted);
        }
    }

    /// The rent in force on `deed`, where its owner's `counted` deeds count towards its set.
    #[inline(always)]
    fn tier(&self, rules: &Ruleset, deed: Square, counted: Deeds) -> RentTier {
        let tile = rules.board().tile(deed);
        match tile.set {
            _ if self.mortgaged.contains(deed) => RentTier::NONE,
            Some(set) if !set.is_colour() => RentTier::owning((counted & tile.set_deeds).len()),
            Some(_) if counted.contains_all(tile.set_deeds) => {
                RentTier::in_complete_set(self.levels[deed])
            }
            _ => RentTier::BASE,
        }
    }
}
