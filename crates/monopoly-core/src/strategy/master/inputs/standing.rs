//! How a player stands in each colour, and the inputs that follow from that alone.

use super::super::arithmetic::squash;
use super::super::colours::{Colours, Streets};
use super::super::holdings::Holdings;
use super::super::yields::{ColourYield, TRAITS, Yields};
use super::{COMPLETE_SETS, Context, DEEDS, PARTS};
use crate::{PerPlayer, PlayerId};

/// A way of holding some of a colour.
#[derive(Clone, Copy)]
pub(in super::super) enum Part {
    LastIsForSale,
    RestAreForSale,
    RivalHasTheLast,
    BlocksOneRival,
    SharedAndForSale,
    Scattered,
    /// One rival has the rest, and also the rest of another of the player's colours. Such a colour
    /// counts under one of the parts above as well.
    Swappable,
    Complete,
}

impl Part {
    pub(in super::super) const ALL: [Self; 8] = [
        Self::LastIsForSale,
        Self::RestAreForSale,
        Self::RivalHasTheLast,
        Self::BlocksOneRival,
        Self::SharedAndForSale,
        Self::Scattered,
        Self::Swappable,
        Self::Complete,
    ];

    /// Calls `add` with the inputs for holding the `held` colours in this way, after the number of
    /// the first of them.
    pub(in super::super) fn inputs(
        self,
        held: Colours,
        yields: &Yields,
        mut add: impl FnMut(usize, &[f32]),
    ) {
        let colours = || held.iter().map(|colour| &yields.colours[colour]);
        let total = |of: fn(&ColourYield) -> f32| colours().map(of).fold(0.0, |sum, it| sum + it);
        let most = |of: fn(&ColourYield) -> f32| colours().map(of).fold(0.0, f32::max);
        colours().for_each(|colour| add(PARTS + self as usize * TRAITS, &colour.traits));
        let rents = [total(|it| it.rent), total(|it| it.early_rent)];
        let first = DEEDS + 2 * self as usize;
        match self {
            Self::Swappable => {}
            Self::Complete => {
                let (early, hotels) = (most(|it| it.early_rent), total(|it| it.hotel_rent));
                let amounts = [held.len() as f32, rents[0], early, hotels, most(|it| it.rate)];
                add(COMPLETE_SETS, &squash(amounts, &[2.0, 0.4, 0.2, 0.8, 0.08]));
            }
            Self::SharedAndForSale | Self::Scattered => add(first, &squash(rents, &[0.6, 0.4])),
            _ => add(first, &squash(rents, &[0.4, 0.3])),
        }
    }
}

/// How many streets of each colour each player has, and the bank.
#[derive(Clone, Copy)]
pub(in super::super) struct Shares {
    pub(in super::super) held: PerPlayer<Streets>,
    unowned: Streets,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in super::super) struct Standing {
    /// The colours that the player holds in each way.
    pub(in super::super) parts: [Colours; Part::ALL.len()],
    pub(super) rivals_sets: Colours,
    /// How many rivals the player could swap set for set with.
    pub(super) swappers: u8,
    /// The early rents of the better and the worse colour, each in the swap where it is highest.
    pub(super) best_swaps: [f32; 2],
}

impl Standing {
    #[inline(always)]
    pub(super) fn in_part(&self, part: Part) -> Colours {
        self.parts[part as usize]
    }
}

impl Context<'_> {
    #[inline(always)]
    pub(in super::super) fn shares(&self, holdings: &Holdings) -> Shares {
        let mut held = PerPlayer::default();
        for player in self.view.players_in() {
            held[player] = self.yields.count(holdings.deeds[player]);
        }
        Shares { held, unowned: self.yields.count(holdings.unowned) }
    }

    #[inline(always)]
    pub(in super::super) fn standing(&self, shares: &Shares, player: PlayerId) -> Standing {
        let (mine, whole, one) = (shares.held[player], self.yields.whole, Streets::ONE_OF_EACH);
        let (held, mut standing) = (mine.reaches(one), Standing::default());
        let complete = mine.reaches(whole) & held;
        let (partial, [mut with_one, mut swappable]) = (held - complete, [Colours::default(); 2]);
        for rival in self.view.opponents(player) {
            let together = (mine + shares.held[rival]).reaches(whole);
            with_one = with_one | together;
            if (together & partial).len() > 1 {
                swappable = swappable | together & partial;
                standing.add_swap(together & partial, self.yields);
            }
        }
        let (one_short, for_sale) =
            ((mine + one).reaches(whole), (mine + shares.unowned).reaches(whole));
        let (close, far) = (partial & one_short, partial - one_short);
        let (shared, on_sale) = (far - for_sale - with_one, shares.unowned.reaches(one));
        standing.rivals_sets = (with_one - held) & whole.reaches(one);
        standing.parts = [
            close & for_sale,
            far & for_sale,
            close - for_sale,
            far & with_one,
            shared & on_sale,
            shared - on_sale,
            swappable,
            complete,
        ];
        standing
    }
}

impl Standing {
    /// Counts a rival who has the rest of all those `colours`.
    #[inline(always)]
    fn add_swap(&mut self, colours: Colours, yields: &Yields) {
        let [mut best, mut second] = [0.0_f32; 2];
        for rent in colours.iter().map(|colour| yields.colours[colour].early_rent) {
            [best, second] = [best.max(rent), second.max(best.min(rent))];
        }
        self.swappers += 1;
        self.best_swaps = [self.best_swaps[0].max(best), self.best_swaps[1].max(second)];
    }
}
