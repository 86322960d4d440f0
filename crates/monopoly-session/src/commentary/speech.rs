//! What players say to each other over a deal.

use monopoly_core::{Bundle, Money, Objection, Offer};

use crate::words::Message::{self, *};

impl Message {
    /// How the maker of `offer` puts it. If it is a counter-offer, it answers an `earlier` one.
    pub fn proposing(offer: &Offer, earlier: Option<&Offer>) -> Self {
        let Offer { to: other, give, take, .. } = *offer;
        let is_a_swap = !give.deeds.is_empty() && !take.deeds.is_empty();
        let is_same = |it: &Offer| offer.paying(Money::ZERO) == it.reversed().paying(Money::ZERO);
        match (is_only_cash(&give), is_only_cash(&take), earlier) {
            // Only the cash has changed, so the deeds need not be listed again.
            (.., Some(earlier)) if is_a_swap && is_same(earlier) => match (give.cash, take.cash) {
                (Money::ZERO, Money::ZERO) => SaySameForNothing,
                (amount, Money::ZERO) => SaySameAndPay { amount },
                (_, amount) => SaySameAndAsk { amount },
            },
            _ if take.is_empty() => SayGift { other, give },
            _ if give.is_empty() => SayBeg { other, take },
            (true, false, None) => SayBuy { other, give, take },
            (true, false, Some(_)) => SayBuyAgain { give, take },
            (false, true, None) => SaySell { other, give, take },
            (false, true, Some(_)) => SaySellAgain { give, take },
            (.., None) => SaySwap { other, give, take },
            (.., Some(_)) => SaySwapAgain { give, take },
        }
    }

    /// How a computer puts its reason for declining an offer.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn objecting(objection: Objection) -> Self {
        match objection {
            Objection::NeverDeals => SayNeverDeals,
            Objection::CompletesYourSet(set) => SayCompletesYourSet { set },
            Objection::BreaksMySet(set) => SayBreaksMySet { set },
            Objection::NotSelling => SayNotSelling,
            Objection::BeyondYourMeans => SayBeyondYourMeans,
            Objection::WorthTooLittle => SayWorthTooLittle,
            Objection::ShortOfCash => SayShortOfCash,
            Objection::WillInherit => SayWillInherit,
            Objection::NoMoreHaggling => SayNoMoreHaggling,
            _ => unreachable!("every objection has words"),
        }
    }
}

fn is_only_cash(bundle: &Bundle) -> bool {
    bundle.deeds.is_empty() && bundle.jail_cards == 0 && bundle.cash > Money::ZERO
}
