//! The positions of one game, and what the network should have said of each.

use super::super::holdings::Holdings;
use super::super::inputs::{Assets, BUILT, Context, GAME, INPUTS, MONEY, PLACE, Part};
use super::super::network::Network;
use super::super::weights::Chances;
use crate::{Players, Throw, View};

/// Some positions of one game, for a [`Learner`](crate::Learner). Each is taught to agree with what
/// came after it.
#[derive(Clone, Debug)]
pub struct Episode {
    network: Network,
    strangers: Players,
    /// For each position in turn, the inputs of each player who is in.
    inputs: Vec<[f32; INPUTS]>,
    /// For each position, who is in and their chances. These are the network's estimates until
    /// `close` replaces them with the targets to learn.
    positions: Vec<(Players, Chances)>,
    /// For each position that has no target yet, the luck of the throws before the next.
    luck: Vec<Chances>,
    /// How many positions have their targets.
    closed: usize,
}

/// A position, and the chances to learn for it.
pub(super) struct Example<'a> {
    pub(super) players: Players,
    pub(super) inputs: &'a [[f32; INPUTS]],
    pub(super) target: &'a Chances,
}

impl Episode {
    /// An empty episode. The network is told that the `strangers` do not play by it, so that their
    /// games do not bend the chances that it gives for its own.
    pub fn new(network: &Network, strangers: Players) -> Self {
        let network = network.clone();
        Self {
            network,
            strangers,
            inputs: Vec::new(),
            positions: Vec::new(),
            luck: Vec::new(),
            closed: 0,
        }
    }

    /// Adds a position, unless the game is over or in the middle of a debt or an auction.
    pub fn note(&mut self, view: View<'_>) {
        if view.outcome().is_some() || view.debt().is_some() || view.auction().is_some() {
            return;
        }
        let fitted = self.network.fitted_to(view.ruleset());
        let (judge, holdings) = (fitted.judge(self.strangers), Holdings::of(view));
        let context = Context::new(view, judge.yields, self.strangers);
        let shares = context.shares(&holdings);
        context.place_inputs(&holdings, |player, place| {
            let (mut inputs, mut assets) = ([0.0; INPUTS], Assets::NONE);
            let mut add = |first: usize, amounts: &[f32]| {
                inputs[first..].iter_mut().zip(amounts).for_each(|(input, it)| *input += it);
            };
            let standing = context.standing(&shares, player);
            for (part, colours) in Part::ALL.into_iter().zip(standing.parts) {
                part.inputs(colours, judge.yields, &mut add);
            }
            let deeds = context.deed_inputs(&holdings, player, &standing, &mut assets);
            deeds.runs().into_iter().for_each(|(first, amounts)| add(first, amounts));
            let money = context.money_inputs(&assets, view.cash(player), |colour, share| {
                add(BUILT, &judge.yields.colours[colour].traits.map(|it| it * share));
            });
            add(MONEY, &money);
            add(GAME, &context.game_inputs(&holdings));
            add(PLACE, place);
            self.inputs.push(inputs);
        });
        let chances = judge.chances_with(view, &holdings);
        self.positions.push((view.players_in(), chances));
        self.luck.push(Chances::filled(0.0));
    }

    /// Says that the throw which `view` waits for was `throw`. This is optional. Its
    /// [luck](Network::luck_of) is taken out of the lesson, so fewer games teach as much.
    pub fn note_throw(&mut self, view: View<'_>, throw: Throw) {
        let Some(total) = self.luck.last_mut() else { return };
        let luck =
            self.network.fitted_to(view.ruleset()).judge(self.strangers).luck_of(view, throw);
        *total = Chances::from_fn(|player| total[player] + luck[player]);
    }

    /// Says that the positions since the last call led to `view`. Call it at the end of the game,
    /// and before forcing a move that no player chose.
    ///
    /// With a `lambda` of 1 each position learns from `view` alone, and with 0 from the next.
    pub fn close(&mut self, view: View<'_>, lambda: f32) {
        let mut ahead = self.network.fitted_to(view.ruleset()).judge(self.strangers).chances(view);
        for ((_, chances), luck) in
            self.positions[self.closed..].iter_mut().zip(self.luck.drain(..)).rev()
        {
            ahead = Chances::from_fn(|player| ahead[player] - luck[player]);
            let said = std::mem::replace(chances, ahead);
            ahead =
                Chances::from_fn(|player| said[player] + lambda * (ahead[player] - said[player]));
        }
        self.closed = self.positions.len();
    }

    pub(super) fn examples(&self) -> impl Iterator<Item = Example<'_>> {
        self.positions[..self.closed].iter().scan(&self.inputs[..], |rest, (players, target)| {
            Some(Example { players: *players, inputs: rest.split_off(..players.len())?, target })
        })
    }
}

#[test]
fn the_inputs_that_are_learnt_from_give_the_chances_that_are_played_by() {
    use super::super::weights::BLANK;
    use crate::{Entrant, Match, PerPlayer, Ruleset};

    let (network, entrants) = (Network::shipped(), Entrant::list("dos,dos,dos,expert").unwrap());
    let mut episode = Episode::new(network, Players::NONE);
    for seed in 0..5 {
        let mut game = Match::new(&Ruleset::uk().into(), &entrants, seed).unwrap();
        while game.play_turn(&mut ()).unwrap().is_none() && game.view().round() < 60 {
            episode.note(game.view());
        }
    }
    episode.closed = episode.positions.len();
    assert!(episode.closed > 300);
    for Example { players, inputs, target } in episode.examples() {
        let (weights, mut portraits) = (&network.weights, PerPlayer::filled(BLANK));
        for (player, inputs) in players.iter().zip(inputs) {
            portraits[player] = weights.portrait(&weights.add_inputs(&BLANK, GAME, inputs));
        }
        let chances = weights.chances(|player| &portraits[player], players);
        assert!(players.iter().all(|it| (chances[it] - target[it]).abs() < 1e-4));
    }
}
