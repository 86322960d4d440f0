//! Opponents in several styles, to measure a strategy with. They use only the public API. Each
//! deals by rules of thumb of its own, and leaves the rest of its play to a built-in strategy.
//!
//! | Name | Style | In training |
//! |---|---|---|
//! | `recipe` | Buys blockers and stations a little over the price, and refuses every offer | Yes |
//! | `tournament` | Swaps for the better set, keeps cash to build it, and sells no set for cash | Yes |
//! | `hermit` | Never deals | Yes |
//! | `landlord` | Values deeds by thirty rounds of their rent, and haggles | No |
//! | `collector` | Pays almost anything for a set, and sells the rest at a small profit | No |
//! | `spoiler` | Deals only to get a set without giving one, and bids high to block | No |
//! | `trickster` | Makes random offers all game, in the hope of a mistake | No |

mod dealer;
mod styles;

use monopoly_core::{Action, Entrant, Money, Tweaked};

use dealer::Dealer;
use styles::Style;

fn entrant(style: &'static Style) -> Entrant {
    let base: Entrant = style.base.parse().expect("a built-in strategy");
    Entrant::new(style.name, move |rng| Dealer::new(style, base.strategy(rng.clone()), rng))
}

/// The opponents that `master` meets in training.
pub fn in_training() -> Vec<Entrant> {
    [&styles::RECIPE, &styles::TOURNAMENT, &styles::HERMIT].map(entrant).into()
}

/// The opponents that it never meets there.
pub fn held_out() -> Vec<Entrant> {
    [&styles::LANDLORD, &styles::COLLECTOR, &styles::SPOILER, &styles::TRICKSTER]
        .map(entrant)
        .into()
}

/// A player like `base`, who makes no offer, declines every offer, and does nothing between turns.
pub fn never_dealing(base: &Entrant) -> Entrant {
    let base = base.clone();
    Entrant::new(format!("{} without deals", base.name()), move |rng| {
        Tweaked::new(base.strategy(rng))
            .with_propose(|_, _, _| None)
            .with_propose_in_debt(|_, _, _, _| None)
            .with_consider(|_, _, _, _| Action::Decline)
            .with_between_turns(|_, _, _| Action::PassAndRest(Money::MAX))
    })
}

/// The opponent with that name, of either kind.
pub fn named(name: &str) -> Option<Entrant> {
    in_training().into_iter().chain(held_out()).find(|it| it.name().eq_ignore_ascii_case(name))
}
