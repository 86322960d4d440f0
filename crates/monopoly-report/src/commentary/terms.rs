//! Words for the terms of a deal, and of a card.

use monopoly_core::{Bundle, Deeds, Effect, Money, Offer, Ruleset};

use super::{Commentary, listed};
use crate::{counted, money, safe};

impl Commentary {
    /// `Ann offers Bo Park Lane and £100 for Vine Street`.
    pub fn offer(&self, offer: &Offer) -> String {
        format!("{} offers {} {}", self.name(offer.from), self.name(offer.to), self.terms(offer))
    }

    /// What the maker gives for what he takes: `Park Lane and £100 for Vine Street`.
    pub fn terms(&self, offer: &Offer) -> String {
        format!("{} for {}", self.bundle(&offer.give), self.bundle(&offer.take))
    }

    /// `Park Lane, a jail card and £100`, or `nothing`.
    pub fn bundle(&self, bundle: &Bundle) -> String {
        let cards = match bundle.jail_cards {
            0 => None,
            1 => Some("a jail card".to_owned()),
            count => Some(counted(count, "jail card")),
        };
        let cash = (bundle.cash != Money::ZERO).then(|| self.money(bundle.cash));
        let items = bundle.deeds.iter().map(|deed| self.square(deed)).chain(cards).chain(cash);
        if bundle.is_empty() { "nothing".into() } else { listed(items) }
    }

    /// `Park Lane and Mayfair`.
    pub fn deeds(&self, deeds: Deeds) -> String {
        listed(deeds.iter().map(|deed| self.square(deed)))
    }
}

/// What a card with that `effect` does under `rules`, as an order: `Advance to Mayfair`.
pub fn effect(rules: &Ruleset, effect: Effect) -> String {
    let (cash, name) = (|sum| money(rules, sum), |square| safe::text(rules.board().name(square)));
    let to_utility =
        |times: i64| format!("Advance to the next utility, and pay {times} times a fresh throw");
    match effect {
        Effect::MoveTo(square) => format!("Advance to {}", name(square)),
        Effect::MoveForward(steps) => format!("Go forward {}", counted(steps, "square")),
        Effect::MoveBack(steps) => format!("Go back {}", counted(steps, "square")),
        Effect::MoveBackTo(square) => format!("Go back to {}", name(square)),
        Effect::NearestStation(times) => {
            format!("Advance to the next station, and pay {times} times the rent")
        }
        Effect::NearestUtility(times) => to_utility(times.into()),
        Effect::NearestUtilityAt(times) => to_utility(times.get()),
        Effect::GoToJail => "Go to jail".into(),
        Effect::GetOutOfJail => "Keep to get out of jail".into(),
        Effect::Collect(amount) => format!("Collect {}", cash(amount)),
        Effect::Pay(amount) => format!("Pay {}", cash(amount)),
        Effect::CollectFromEach(amount) => format!("Collect {} from each player", cash(amount)),
        Effect::PayEach(amount) => format!("Pay each player {}", cash(amount)),
        Effect::FineOrChance(fine) => format!("Pay {}, or draw a Chance card", cash(fine)),
        Effect::Repairs { house, hotel } => {
            format!("Pay {} a house and {} a hotel", cash(house), cash(hotel))
        }
        Effect::CollectShareOfEach(share) => format!("Collect {share} of each player's cash"),
        Effect::CollectShareOfOwn(share) => format!("Collect {share} of your own cash"),
        _ => format!("{effect:?}"),
    }
}
