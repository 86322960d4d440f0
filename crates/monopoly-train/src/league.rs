//! Who sits at the training tables.

use monopoly_core::{Entrant, Network, PlayerId, Players, Rng};

use crate::attacker::Attacker;
use crate::matchup::Matchup;
use crate::sparring::{self, never_dealing};
use crate::variety::{some_player_count, some_rules};

/// The opponents that the network has besides itself.
pub(crate) struct League {
    /// The built-in bots and the sparring opponents.
    strangers: Vec<Entrant>,
    /// Its earlier selves.
    pub(crate) past: Vec<Network>,
    /// The attacker that was last fitted to it. Each table gets a variation.
    pub(crate) attacker: Attacker,
}

impl League {
    pub(crate) fn new() -> Self {
        let mut strangers = Entrant::list("expert,expert,expert,expert,dos,dos,dos,dos,dos")
            .expect("built-in strategies");
        strangers.extend(sparring::in_training());
        Self { strangers, past: Vec::new(), attacker: Attacker::new(&Entrant::strongest()) }
    }

    /// A table of experts. Their games are quick, and teach a new network the first things.
    pub(crate) fn first_table(&self, rng: &mut Rng) -> Matchup {
        let entrants = vec![self.strangers[0].clone(); some_player_count(rng)];
        Matchup { odd_share: 0.8, ..Matchup::new(some_rules(rng), entrants) }
    }

    pub(crate) fn table(&self, network: &Network, rng: &mut Rng) -> Matchup {
        let (learner, count) = (network.even_handed("learner"), some_player_count(rng));
        let (mut entrants, mut strangers) = (vec![learner.clone(); count], Players::NONE);
        match rng.below(20) {
            0 => {
                entrants[0] = network.entrant("learner");
                for (seat, entrant) in entrants.iter_mut().enumerate().skip(1) {
                    *entrant = self.strangers[rng.below(self.strangers.len())].clone();
                    strangers.insert(PlayerId::new(seat));
                }
            }
            1 | 2 if !self.past.is_empty() => {
                entrants[count / 2..]
                    .fill(self.past[rng.below(self.past.len())].even_handed("past"));
            }
            3 | 4 => entrants[0] = self.attacker.varied(&learner, rng).network(network).entrant(),
            _ => {}
        }
        Matchup { strangers, ..Matchup::new(some_rules(rng), entrants) }
    }
}

/// A table at which nobody deals. Some keep house by `network`, and some as `master` or the expert
/// does.
pub(crate) fn closed_table(network: &Network, rng: &mut Rng) -> Matchup {
    let count = some_player_count(rng);
    let mut entrants = vec![never_dealing(&network.entrant("learner")); count];
    if rng.below(2) == 0 {
        let other = if rng.below(3) == 0 { Entrant::expert() } else { Entrant::strongest() };
        entrants[count.div_ceil(2)..].fill(never_dealing(&other));
    }
    Matchup { odd_share: 0.3, is_closed: true, ..Matchup::new(some_rules(rng), entrants) }
}
