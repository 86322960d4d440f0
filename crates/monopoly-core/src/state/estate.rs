//! Who owns what, and what stands on it.

use crate::{Deeds, Level, PerPlayer, PerSquare, PlayerId, RentTier, Ruleset, Sets, Square};

/// The deeds, their mortgages and their buildings.
///
/// The same facts are kept by square and as bit sets, because landings need the one and
/// strategies the other. Only the methods here change them, so the two always agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Estate {
    titles: PerSquare<Title>,
    levels: PerSquare<Level>,
    deeds: PerPlayer<Deeds>,
    complete_sets: PerPlayer<Sets>,
    owned: Deeds,
    /// Every deed whose owner has its whole set.
    in_complete_sets: Deeds,
    mortgaged: Deeds,
    built: Deeds,
    houses: u32,
    hotels: u32,
    /// How often a deed has changed hands.
    pub(crate) transfers: u32,
}

/// All that a landing needs to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Title {
    pub(crate) owner: Option<PlayerId>,
    pub(crate) tier: RentTier,
}

impl Estate {
    #[inline(always)]
    pub(crate) fn title(&self, deed: Square) -> Title {
        self.titles[deed]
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
        self.built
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
    pub(crate) fn set_owner(&mut self, rules: &Ruleset, deed: Square, owner: Option<PlayerId>) {
        let previous =
            std::mem::replace(&mut self.titles[deed], Title { owner, tier: RentTier::NONE });
        self.transfers = self.transfers.wrapping_add(1);
        if let Some(previous) = previous.owner {
            self.deeds[previous].remove(deed);
            self.refresh(rules, previous, deed);
        }
        if let Some(owner) = owner {
            self.deeds[owner].insert(deed);
            self.owned.insert(deed);
            self.refresh(rules, owner, deed);
        } else {
            self.owned.remove(deed);
            self.mortgaged.remove(deed);
        }
    }

    #[inline]
    pub(crate) fn set_mortgaged(&mut self, rules: &Ruleset, deed: Square, mortgaged: bool) {
        self.mortgaged = if mortgaged { self.mortgaged | deed } else { self.mortgaged - deed };
        let Some(owner) = self.titles[deed].owner else { return };
        if rules.settings().double_rent_when_mortgaged {
            // The rest of the set keeps its rents.
            self.titles[deed].tier = self.tier(rules, deed, self.deeds[owner]);
        } else {
            self.refresh(rules, owner, deed);
        }
    }

    /// Builds or sells on a `street` of a complete, unmortgaged set.
    #[inline]
    pub(crate) fn set_level(&mut self, street: Square, level: Level) {
        let previous = std::mem::replace(&mut self.levels[street], level);
        self.houses = self.houses + level.houses() - previous.houses();
        self.hotels = self.hotels + level.hotels() - previous.hotels();
        self.built = if level == Level::BARE { self.built - street } else { self.built | street };
        self.titles[street].tier = RentTier::in_complete_set(level);
    }

    /// Works every rent out again, after the rules have changed.
    pub(crate) fn refresh_all(&mut self, rules: &Ruleset) {
        for deed in self.owned {
            if let Some(owner) = self.titles[deed].owner {
                self.refresh(rules, owner, deed);
            }
        }
    }

    /// Works out the rents of what `owner` holds in the set of `deed`.
    fn refresh(&mut self, rules: &Ruleset, owner: PlayerId, deed: Square) {
        let tile = rules.board().tile(deed);
        let held = self.deeds[owner] & (tile.set_deeds | deed);
        if let Some(set) = tile.set {
            let (sets, deeds) = (self.complete_sets[owner], self.in_complete_sets);
            (self.complete_sets[owner], self.in_complete_sets) = if held == tile.set_deeds {
                (sets | set, deeds | held)
            } else {
                (sets - set, deeds - tile.set_deeds)
            };
        }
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
