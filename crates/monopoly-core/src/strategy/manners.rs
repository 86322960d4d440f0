//! Manners in offering a deal, above all to a person.
//!
//! An offer to a person is small, is one that a sensible player might take, and is not repeated
//! until one of the two has gained or lost a deed of its sets.

use crate::{Deeds, Money, Offer, PerPlayer, Percent, PlayerId, Sets, Square, View};

/// The most deeds on either side, so that a person takes an offer in at a glance.
pub(super) const MOST_DEEDS_A_SIDE: usize = 2;
/// The same for an offer to a computer, which a person may be watching.
pub(super) const MOST_DEEDS_A_SIDE_FOR_A_COMPUTER: usize = 4;
/// The share of what a partner gives that a plausible offer returns to them.
const LEAST_RETURN: Percent = Percent::new(80);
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
        let words = |(_, past): (PlayerId, &Offered)| {
            past.holdings.into_iter().chain(past.offers).map(to_bits).chain([past.round.into()])
        };
        if self == Self::default() { Vec::new() } else { self.0.iter().flat_map(words).collect() }
    }

    pub(super) fn from_words(words: &[u64]) -> Option<Self> {
        let read = |player: PlayerId| match words.as_chunks::<WORDS_EACH>().0.get(player.index()) {
            Some(&[mine, theirs, offers @ .., round]) => Offered {
                holdings: [mine, theirs].map(from_bits),
                offers: offers.map(from_bits),
                round: round as u32,
            },
            None => Offered::default(),
        };
        let manners = Self(PerPlayer::from_fn(read));
        (manners.to_words() == words).then_some(manners)
    }
}

/// `deeds` as a word of a saved memory, with a bit for each square.
pub(super) fn to_bits(deeds: Deeds) -> u64 {
    deeds.iter().map(|deed| 1 << deed.index()).sum()
}

pub(super) fn from_bits(mut bits: u64) -> Deeds {
    let mut deeds = Deeds::NONE;
    while bits != 0 {
        deeds.insert(Square::new(bits.trailing_zeros() as usize));
        bits &= bits - 1;
    }
    deeds
}

/// Whether a person is still playing, and so has to sit through the computers' talks.
pub(super) fn is_in_company(view: View<'_>) -> bool {
    view.players_in().iter().any(|player| view.is_human(player))
}

fn holdings(view: View<'_>, offer: &Offer) -> [Deeds; 2] {
    [offer.from, offer.to].map(|player| view.deeds(player))
}

/// Whether any player could take `offer` seriously. It is small, and the partner gets most of the
/// printed worth of what they give, counting a premium for a colour that they complete.
pub(super) fn is_plausible(view: View<'_>, offer: &Offer) -> bool {
    let theirs = offer.reversed();
    let asked = book_value(view, offer.take.deeds) + offer.take.cash;
    is_compact(offer) && worth_taken(view, &theirs) + offer.give.cash >= asked.percent(LEAST_RETURN)
}

pub(super) fn is_compact(offer: &Offer) -> bool {
    offer.give.deeds.len().max(offer.take.deeds.len()) <= MOST_DEEDS_A_SIDE_FOR_A_COMPUTER
}

/// The printed prices of `deeds`, less what it would cost to lift their mortgages.
pub(super) fn book_value(view: View<'_>, deeds: Deeds) -> Money {
    deeds.iter().map(|deed| view.board().price(deed)).sum::<Money>() - view.cost_of_lifting(deeds)
}

/// The least that the proposer of `terms` must pay for a sensible player to consider them. Such a
/// player goes by the printed prices, less mortgages, with a premium for a complete colour.
pub(super) fn sensible_payment(view: View<'_>, terms: &Offer) -> Money {
    worth_taken(view, terms) - worth_taken(view, &terms.reversed())
}

/// What a sensible player takes the deeds that the proposer of `side` receives to be worth.
fn worth_taken(view: View<'_>, side: &Offer) -> Money {
    let (board, taken) = (view.board(), side.take.deeds);
    let after = (view.deeds(side.from) - side.give.deeds) | taken;
    let colours = (board.sets_of(taken) & Sets::COLOURS).iter().map(|set| board.deeds_in(set));
    let made_or_broken =
        colours.filter(|&set| after.contains_all(set) || view.deeds(side.to).contains_all(set));
    let prices: Money = made_or_broken.flatten().map(|deed| board.price(deed)).sum();
    book_value(view, taken) + prices.percent(PREMIUM_ON_A_SET)
}
