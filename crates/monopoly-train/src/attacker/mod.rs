//! A bot that tries to hustle `master`, written apart from it through the public API.
//!
//! It buys, builds and pays its debts as master does, and differs in its deals. `mirror` learns an
//! opponent's prices from a private copy, `search` looks for deals at those prices, `correction`
//! values them better than the network alone, and `fitting` trains that correction.

mod correction;
mod fitting;
mod hustler;
mod mirror;
mod search;
mod valuer;

use std::sync::Arc;

use monopoly_core::{Entrant, Network, Rng};

use correction::Correction;
use hustler::Hustler;
use search::Search;
use valuer::Valuer;

/// A trick that an [`Attacker`] tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ploy {
    /// Offers each opponent cash for nothing, if they will refuse it, so as to look foolish.
    Feint,
    /// Buys a deed that its owner will at once buy back for more.
    RoundTrip,
    /// Searches every round for deals, at the least that each opponent takes. Without this ploy the
    /// attacker deals as `master` does.
    Search,
}

impl Ploy {
    /// Every ploy.
    pub const ALL: &[Self] = &[Self::Feint, Self::RoundTrip, Self::Search];
}

/// A player who hustles a table of one known strategy. Their share of the wins shows how
/// exploitable that strategy is.
///
/// ```
/// use monopoly_core::{Entrant, Match, Ruleset};
/// use monopoly_train::Attacker;
///
/// let (master, rules) = (Entrant::strongest(), Ruleset::uk());
/// let attacker = Attacker::new(&master).fitted(&rules, 2, 4, 1)?;
/// Match::new(&rules.into(), &[attacker.entrant(), master], 7)?.play(&mut ())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Attacker {
    target: Entrant,
    ploys: Vec<Ploy>,
    valuer: Valuer,
    search: Search,
}

impl Attacker {
    /// An attacker of `target`, with every ploy, who values positions by the shipped network.
    pub fn new(target: &Entrant) -> Self {
        let valuer = Valuer { network: Network::shipped().clone(), correction: Arc::default() };
        Self { target: target.clone(), ploys: Ploy::ALL.into(), valuer, search: Search::widest() }
    }

    /// This attacker, with only those `ploys`.
    pub fn ploys(self, ploys: &[Ploy]) -> Self {
        Self { ploys: ploys.into(), ..self }
    }

    /// This attacker, starting from the judgement of another `network`.
    pub fn network(self, network: &Network) -> Self {
        Self { valuer: Valuer { network: network.clone(), ..self.valuer }, ..self }
    }

    /// This attacker against another `target`, with a random search, and tastes in sets that are
    /// partly random. Such attackers lead training games to deals that `master` would not think of.
    pub(crate) fn varied(&self, target: &Entrant, rng: &mut Rng) -> Self {
        let correction = Arc::new(Correction::blurred(&self.valuer.correction, rng));
        let valuer = Valuer { correction, ..self.valuer.clone() };
        Self {
            target: target.clone(),
            ploys: vec![Ploy::Search],
            valuer,
            search: Search::random(rng),
        }
    }

    /// The attacker as a player. A saved game does not keep what they have learnt in it.
    pub fn entrant(&self) -> Entrant {
        let (attacker, base) = (self.clone(), self.valuer.network.entrant("base"));
        Entrant::new("attacker", move |rng| {
            let mirror = mirror::Mirror::new(attacker.target.strategy(rng.clone()));
            let Self { ploys, valuer, search, .. } = attacker.clone();
            Hustler::new(base.strategy(rng), ploys, valuer, search, mirror)
        })
    }
}
