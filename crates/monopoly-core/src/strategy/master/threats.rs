//! What rivals will do if `master` does nothing.
//!
//! The network allows for rivals' deals only on average. So where two rivals could swap set for
//! set, master values that very swap, and counts stopping it as a gain.

use super::drafting::completable;
use super::gains::{MARGIN, suits_both};
use super::pricing::{Scales, Threat};
use crate::{Deeds, PlayerId};

/// The share of a swap's cost to master that counts. The rivals may not make the swap, and the
/// network already allows for part of it.
const CHANCE_OF_THE_DEAL: f32 = 0.5;

impl Threat {
    /// The swap between two rivals that would cost `me` most, among those that `me` could stop by
    /// getting one of the `wanted` deeds.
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
}

#[test]
fn taking_a_deed_out_of_two_rivals_swap_spares_a_loss() {
    use super::yields::Yields;
    use crate::{
        Money, Network, Offer, PlayerPosition, Players, Position, Ruleset, Seat, Setup, Square,
    };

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
    let yields = Yields::of(game.view().ruleset());
    let judge = Network::shipped().judge(&yields, Players::NONE);
    let [ann, bo] = [0, 1].map(PlayerId::new);
    let threat = Threat::worst(&Scales::new(judge, game.view()), ann, game.view().deeds(bo));
    let spared = |square| threat.spared_by(&Offer::new(ann, bo).taking(Square::new(square)));
    assert!(spared(21) > 0.0);
    assert_eq!(spared(5), 0.0);
}
