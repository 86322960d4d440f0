//! Why a computer declines an offer.

use crate::Set;

/// Why a strategy declines an offer without naming a price. Each is put as the strategy would say
/// it to whoever made the offer. See [`Strategy::objection`](crate::Strategy::objection).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objection {
    /// I make no deals at all.
    NeverDeals,
    /// The deal would complete this colour for you.
    CompletesYourSet(Set),
    /// The deal would break up this complete colour of mine.
    BreaksMySet(Set),
    /// I am not selling just now, at any price.
    NotSelling,
    /// I would want more than you can pay.
    BeyondYourMeans,
    /// What you offer is not worth paying for.
    WorthTooLittle,
    /// I cannot spare the cash.
    ShortOfCash,
    /// You are about to go bankrupt to me, so I shall get your deeds for nothing.
    WillInherit,
    /// I would deal at another price, but the haggling is over.
    NoMoreHaggling,
}
