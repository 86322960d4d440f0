//! Setting a scene on the London board, and playing it by the names of the actions.

use monopoly_core::{Money, PlayerId, PlayerPosition, Position, Ruleset, Setup, Square};
use monopoly_env::{Config, Env, Occupant};

pub(crate) const ANN: PlayerId = PlayerId::new(0);
pub(crate) const BO: PlayerId = PlayerId::new(1);
pub(crate) const OLD_KENT_ROAD: Square = Square::new(1);
pub(crate) const WHITECHAPEL: Square = Square::new(3);
pub(crate) const KINGS_CROSS: Square = Square::new(5);
pub(crate) const PARK_LANE: Square = Square::new(37);
pub(crate) const MAYFAIR: Square = Square::new(39);

pub(crate) fn with(cash: i64) -> PlayerPosition {
    PlayerPosition::new(Money::new(cash))
}

/// Agents in those positions, of whom the first is about to throw `dice`.
pub(crate) fn scene(rules: &Ruleset, players: &[PlayerPosition], dice: &[(u8, u8)]) -> Config {
    let setup = Setup::new(rules).from_position(Position::new(players.to_vec()));
    Config::new(setup.dice(dice.iter().copied()), vec![Occupant::Agent; players.len()]).unwrap()
}

pub(crate) struct Story {
    pub(crate) env: Env,
    config: Config,
}

impl Story {
    pub(crate) fn of(config: Config) -> Self {
        Self { env: Env::new(&config, 1).unwrap(), config }
    }

    pub(crate) fn uk(players: &[PlayerPosition], dice: &[(u8, u8)]) -> Self {
        Self::of(scene(&Ruleset::uk(), players, dice))
    }

    pub(crate) fn index(&self, name: &str) -> usize {
        let names = self.config.encoding().actions().names();
        names.iter().position(|known| known == name).unwrap_or_else(|| panic!("no action {name}"))
    }

    #[track_caller]
    pub(crate) fn play(&mut self, names: &[&str]) {
        for name in names {
            self.env.step(self.index(name)).unwrap();
        }
    }

    pub(crate) fn allows(&self, name: &str) -> bool {
        self.env.status().mask.allows(self.index(name))
    }

    pub(crate) fn observation(&self, player: PlayerId) -> Vec<f32> {
        let mut numbers = vec![f32::NAN; self.config.encoding().features().len()];
        self.env.observe(player, &mut numbers);
        numbers
    }

    pub(crate) fn block(&self, player: PlayerId, name: &str) -> Vec<f32> {
        let mut blocks = self.config.encoding().features().blocks();
        self.observation(player)[blocks.find(|block| block.0 == name).unwrap().1].to_vec()
    }
}
