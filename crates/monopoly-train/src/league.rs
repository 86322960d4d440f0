//! Who sits at the training tables.

use monopoly_core::{Entrant, Network, PlayerId, Players, Rng};

use crate::matchup::Matchup;
use crate::sparring;
use crate::variety::{some_player_count, some_rules};

/// The opponents that the network has besides itself.
pub(crate) struct League {
    /// The built-in bots and the sparring opponents.
    strangers: Vec<Entrant>,
    /// Its earlier selves.
    pub(crate) past: Vec<Network>,
    /// The network of the latest best response to it.
    pub(crate) exploiter: Option<Network>,
}

impl League {
    pub(crate) fn new() -> Self {
        let mut strangers = Entrant::list("expert,expert,expert,expert,dos,dos,dos,dos,dos")
            .expect("built-in strategies");
        strangers.extend(sparring::in_training());
        Self { strangers, past: Vec::new(), exploiter: None }
    }

    /// A table of experts. Their games are quick, and teach a new network the first things.
    pub(crate) fn first_table(&self, rng: &mut Rng) -> Matchup {
        let entrants = vec![self.strangers[0].clone(); some_player_count(rng)];
        Matchup { rules: some_rules(rng), entrants, strangers: Players::NONE, odd_share: 0.8 }
    }

    pub(crate) fn table(&self, network: &Network, rng: &mut Rng) -> Matchup {
        let (learner, count) = (network.even_handed("learner"), some_player_count(rng));
        let (mut entrants, mut strangers) = (vec![learner.clone(); count], Players::NONE);
        match (rng.below(20), &self.exploiter) {
            (0..9, _) => {
                // Most often it is alone against one kind.
                let (first, is_mixed) =
                    ([1, 1, 1, count - 1, count.div_ceil(2)][rng.below(5)], rng.below(3) == 0);
                entrants.fill(network.entrant("learner"));
                let mut kind = rng.below(self.strangers.len());
                for (seat, entrant) in entrants.iter_mut().enumerate().skip(first) {
                    kind = if is_mixed { rng.below(self.strangers.len()) } else { kind };
                    *entrant = self.strangers[kind].clone();
                    strangers.insert(PlayerId::new(seat));
                }
            }
            (9, _) if !self.past.is_empty() => {
                let recent = &self.past[self.past.len() / 2..];
                entrants[count / 2..].fill(recent[rng.below(recent.len())].even_handed("past"));
            }
            (10, Some(exploiter)) => {
                entrants[count - 1] = exploiter.exploiter("exploiter", &learner);
            }
            _ => {}
        }
        Matchup { rules: some_rules(rng), entrants, strangers, odd_share: 0.5 }
    }
}
