//! What each sparring opponent thinks that deeds are worth, and how it deals.

use monopoly_core::{Deeds, JailPolicy, Level, RentTier, Set, View};

pub(super) struct Style {
    pub(super) name: &'static str,
    /// The built-in strategy that builds and raises money for it.
    pub(super) base: &'static str,
    /// What its part of one set is worth to it.
    pub(super) worth: fn(Holding<'_>) -> f64,
    /// How much of its partner's gain, by the same measure, it counts against a deal.
    pub(super) envy: f64,
    pub(super) proposes: Proposes,
    pub(super) answers: Answers,
    /// The share of its cash that it will spend on one deal.
    pub(super) purse: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Proposes {
    Never,
    /// To buy one deed, at this multiple of its price.
    Purchases(f64),
    /// Purchases, sales and swaps, passing this share of the gain to the partner.
    Trades(f64),
    AtRandom,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answers {
    AlwaysNo,
    YesOrNo,
    WithAPrice,
}

/// The deeds that a player has, or would have, in one set.
#[derive(Clone, Copy)]
pub(super) struct Holding<'a> {
    pub(super) view: View<'a>,
    pub(super) set: Set,
    pub(super) held: Deeds,
    /// Whether one rival has all the rest.
    pub(super) blocks: bool,
}

impl Holding<'_> {
    fn price(self) -> f64 {
        self.held.iter().map(|deed| self.view.board().price(deed).to_f64()).sum()
    }

    fn is_whole_colour(self) -> bool {
        self.set.is_colour() && self.held == self.view.board().deeds_in(self.set)
    }

    fn rent(self, tier: RentTier) -> f64 {
        let odds = self.view.ruleset().odds(JailPolicy::Long);
        self.held.iter().map(|deed| odds.rent_per_turn(deed, tier)).sum()
    }
}

pub(super) const RECIPE: Style = Style {
    name: "recipe",
    base: "expert",
    worth: |it| {
        it.price()
            * if it.is_whole_colour() {
                3.0
            } else if it.blocks || it.set == Set::Stations {
                2.0
            } else {
                1.0
            }
    },
    envy: 0.0,
    proposes: Proposes::Purchases(1.3),
    answers: Answers::AlwaysNo,
    purse: 0.9,
};

pub(super) const TOURNAMENT: Style = Style {
    name: "tournament",
    base: "expert",
    worth: |it| {
        it.price()
            * match it.set {
                Set::Stations => 1.0 + 0.25 * it.held.len() as f64,
                Set::Utilities => 0.8,
                _ if !it.is_whole_colour() => {
                    if it.blocks {
                        1.5
                    } else {
                        1.1
                    }
                }
                Set::Orange | Set::LightBlue => 4.5,
                Set::Red | Set::Pink | Set::DarkBlue => 3.4,
                Set::Yellow | Set::Brown => 2.8,
                Set::Green => 2.2,
            }
    },
    envy: 0.7,
    proposes: Proposes::Trades(0.4),
    answers: Answers::WithAPrice,
    purse: 0.6,
};

pub(super) const HERMIT: Style = Style {
    name: "hermit",
    base: "expert",
    worth: |it| it.price() * if it.is_whole_colour() { 2.0 } else { 1.2 },
    envy: 0.0,
    proposes: Proposes::Never,
    answers: Answers::AlwaysNo,
    purse: 0.0,
};

pub(super) const LANDLORD: Style = Style {
    name: "landlord",
    base: "expert",
    worth: |it| {
        let turns = 30.0 * (it.view.players_in().len() - 1) as f64;
        let rent = match it.set {
            // Houses take time and money, so only part of their rent counts.
            _ if it.is_whole_colour() => it.rent(RentTier::in_complete_set(Level::new(3))) * 0.3,
            Set::Stations | Set::Utilities => it.rent(RentTier::owning(it.held.len())),
            _ => it.rent(RentTier::BASE),
        };
        it.price() * 0.6 + rent * turns
    },
    envy: 0.4,
    proposes: Proposes::Trades(0.5),
    answers: Answers::WithAPrice,
    purse: 0.7,
};

pub(super) const COLLECTOR: Style = Style {
    name: "collector",
    base: "dos:stupid=no",
    worth: |it| {
        it.price() * if it.is_whole_colour() { 4.0 } else { 1.0 + 0.15 * it.held.len() as f64 }
    },
    envy: 0.1,
    proposes: Proposes::Trades(0.6),
    answers: Answers::YesOrNo,
    purse: 1.0,
};

pub(super) const SPOILER: Style = Style {
    name: "spoiler",
    base: "expert",
    worth: |it| {
        it.price()
            * if it.is_whole_colour() {
                5.0
            } else if it.blocks {
                3.0
            } else {
                1.4
            }
    },
    envy: 1.5,
    proposes: Proposes::Trades(0.3),
    answers: Answers::YesOrNo,
    purse: 0.8,
};

pub(super) const TRICKSTER: Style = Style {
    name: "trickster",
    envy: 1.0,
    proposes: Proposes::AtRandom,
    answers: Answers::YesOrNo,
    ..LANDLORD
};
