//! What rivals will do if `master` does nothing.
//!
//! The network allows for their deals only on average. So where two of them could swap set for set,
//! the search also looks at that very deal, and counts spoiling it as a gain.

use super::bargaining::{MARGIN, suits_both};
use super::drafting::completable;
use super::pricing::Scales;
use crate::{Deeds, Offer, PlayerId};

/// The chance that two rivals make a deal that suits them both, as far as the network has not
/// already allowed for it.
const CHANCE_OF_THE_DEAL: f32 = 0.5;

/// A deal between two rivals.
#[derive(Clone, Copy)]
pub(super) struct Threat {
    /// The sets that it would complete. Taking any of their deeds spoils it.
    deeds: Deeds,
    /// The chance of winning that it can be expected to cost.
    loss: f32,
}

impl Threat {
    pub(super) const NONE: Self = Self { deeds: Deeds::NONE, loss: 0.0 };

    /// The deal between two rivals that would cost `me` most, of those that the `wanted` deeds could spoil.
    pub(super) fn worst(scales: &Scales<'_>, me: PlayerId, wanted: Deeds) -> Self {
        let (mut worst, mut rivals) = (Self::NONE, scales.view.opponents(me));
        if scales.view.debt().is_some() {
            return worst;
        }
        while let Some(one) = rivals.first() {
            rivals.remove(one);
            for other in rivals {
                let sets = completable(scales.view, one, other);
                if !sets.has_several() || !sets.overlaps(scales.view.board().sets_of(wanted)) {
                    continue;
                }
                let threat = Self::of(scales, me, (one, other)).unwrap_or(Self::NONE);
                worst = if threat.loss > worst.loss { threat } else { worst };
            }
        }
        worst
    }

    fn of(scales: &Scales<'_>, me: PlayerId, rivals: (PlayerId, PlayerId)) -> Option<Self> {
        let (board, drafts) = (scales.view.board(), scales.even_swaps(rivals, MARGIN));
        let deal = drafts.iter().find(|draft| suits_both(draft.gains))?.offer;
        let completed = board.sets_of(deal.give.deeds | deal.take.deeds);
        Some(Self {
            deeds: completed.iter().flat_map(|set| board.deeds_in(set)).collect(),
            loss: -scales.trial(&deal)?.changes(deal.payment())[me] * CHANCE_OF_THE_DEAL,
        })
    }

    /// The loss that the maker of `terms` is spared by them.
    #[inline(always)]
    pub(super) fn spared_by(self, terms: &Offer) -> f32 {
        if terms.take.deeds.overlaps(self.deeds) { self.loss } else { 0.0 }
    }
}

#[test]
fn taking_a_deed_out_of_two_rivals_swap_spares_a_loss() {
    use super::judge::Judge;
    use crate::{Money, Network, PlayerPosition, Players, Position, Ruleset, Seat, Setup, Square};

    // Bo and Cy each hold the street that the other's set lacks, and Bo has a station too.
    let owning = |squares: &[usize]| {
        let deeds: Deeds = squares.iter().copied().map(Square::new).collect();
        PlayerPosition::new(Money::new(1000)).owning(deeds)
    };
    let position = Position::new([
        owning(&[1, 6, 11, 15, 26, 31, 37]),
        owning(&[5, 16, 18, 21]),
        owning(&[19, 23, 24]),
        owning(&[3, 8, 13, 25, 27, 32, 39]),
    ]);
    let setup = Setup::new(&Ruleset::uk()).from_position(position);
    let game = setup.start(&[Seat::COMPUTER; 4], 0).unwrap();
    let judge = Judge { weights: &Network::shipped().0, strangers: Players::NONE };
    let [ann, bo] = [0, 1].map(PlayerId::new);
    let threat = Threat::worst(&Scales::new(judge, game.view()), ann, game.view().deeds(bo));
    let spared = |square| threat.spared_by(&Offer::new(ann, bo).taking(Square::new(square)));
    assert!(spared(21) > 0.0);
    assert_eq!(spared(5), 0.0);
}
