//! Manners in offering a deal to a person. Computers may be offered anything.
//!
//! An offer to a person is small, is one that a sensible player might take, and is not repeated
//! until one of the two has gained or lost a deed of its sets.

use crate::{Deeds, Money, Offer, PerPlayer, Percent, PlayerId, Sets, Square, View};

/// The most deeds on either side, so that a person takes an offer in at a glance.
pub(super) const MOST_DEEDS_A_SIDE: usize = 2;
/// How many offers are remembered. After that many, a person gets no more until a deed changes
/// hands.
const OFFERS_REMEMBERED: usize = 3;
/// What a sensible player takes a complete colour to be worth, on top of its printed prices.
const PREMIUM_ON_A_SET: Percent = Percent::new(75);

/// What each person has been offered already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Manners(PerPlayer<Offered>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Offered {
    /// The bot's deeds and the person's, when the last offer was made.
    holdings: [Deeds; 2],
    /// The deeds on both sides of each offer. A free place is empty.
    offers: [Deeds; OFFERS_REMEMBERED],
    /// The round of the last offer, so that the person hears at most one a round.
    round: u32,
}

const WORDS_EACH: usize = 2 + OFFERS_REMEMBERED + 1;

impl Manners {
    /// Whether `offer` may be made now.
    pub(super) fn allow(&self, view: View<'_>, offer: &Offer) -> bool {
        if !view.is_human(offer.to) {
            return true;
        }
        let (past, deeds) = (&self.0[offer.to], offer.give.deeds | offer.take.deeds);
        let ([mine, theirs], [mine_then, theirs_then]) = (holdings(view, offer), past.holdings);
        let moved = (mine - mine_then)
            | (mine_then - mine)
            | (theirs - theirs_then)
            | (theirs_then - theirs);
        let is_new = match past.offers.contains(&deeds) {
            true => view.board().sets_of(moved).overlaps(view.board().sets_of(deeds)),
            false => !moved.is_empty() || past.offers.contains(&Deeds::NONE),
        };
        let is_small = offer.give.deeds.len().max(offer.take.deeds.len()) <= MOST_DEEDS_A_SIDE;
        is_new
            && is_small
            && view.round() > past.round
            && offer.payment() >= sensible_payment(view, offer)
    }

    /// Notes that `offer` is being made.
    pub(super) fn note(&mut self, view: View<'_>, offer: &Offer) {
        if !view.is_human(offer.to) {
            return;
        }
        let past = &mut self.0[offer.to];
        past.holdings = holdings(view, offer);
        past.offers.rotate_right(1);
        (past.offers[0], past.round) = (offer.give.deeds | offer.take.deeds, view.round());
    }

    /// For a saved game: nothing until a person has had an offer. Then for each of the eight
    /// seats the two holdings and the three offers, as bits by square, and the round.
    pub(super) fn to_words(self) -> Vec<u64> {
        let bits = |deeds: Deeds| deeds.iter().map(|deed| 1 << deed.index()).sum::<u64>();
        let words = |(_, past): (PlayerId, &Offered)| {
            past.holdings.into_iter().chain(past.offers).map(bits).chain([past.round.into()])
        };
        if self == Self::default() { Vec::new() } else { self.0.iter().flat_map(words).collect() }
    }

    pub(super) fn from_words(words: &[u64]) -> Option<Self> {
        let deeds = |bits: u64| {
            (0..Square::LIMIT)
                .map(Square::new)
                .filter(|deed| bits >> deed.index() & 1 == 1)
                .collect()
        };
        let read = |player: PlayerId| match words.as_chunks::<WORDS_EACH>().0.get(player.index()) {
            Some(&[mine, theirs, offers @ .., round]) => Offered {
                holdings: [mine, theirs].map(deeds),
                offers: offers.map(deeds),
                round: round as u32,
            },
            None => Offered::default(),
        };
        let manners = Self(PerPlayer::from_fn(read));
        (manners.to_words() == words).then_some(manners)
    }
}

fn holdings(view: View<'_>, offer: &Offer) -> [Deeds; 2] {
    [offer.from, offer.to].map(|player| view.deeds(player))
}

/// The printed prices of `deeds`, less what it would cost to lift their mortgages.
pub(super) fn book_value(view: View<'_>, deeds: Deeds) -> Money {
    deeds.iter().map(|deed| view.board().price(deed)).sum::<Money>() - view.cost_of_lifting(deeds)
}

/// The least that the proposer of `terms` must pay for a sensible player to consider them. Such a
/// player goes by the printed prices, less mortgages, with a premium for a complete colour.
pub(super) fn sensible_payment(view: View<'_>, terms: &Offer) -> Money {
    let board = view.board();
    let price = |deeds: Deeds| deeds.iter().map(|deed| board.price(deed)).sum::<Money>();
    let worth = |side: &Offer| {
        let (taken, after) =
            (side.take.deeds, (view.deeds(side.from) - side.give.deeds) | side.take.deeds);
        let colours = (board.sets_of(taken) & Sets::COLOURS).iter().map(|set| board.deeds_in(set));
        let made_or_broken =
            colours.filter(|&set| after.contains_all(set) || view.deeds(side.to).contains_all(set));
        let premium = made_or_broken.map(price).sum::<Money>().percent(PREMIUM_ON_A_SET);
        book_value(view, taken) + premium
    };
    worth(terms) - worth(&terms.reversed())
}
