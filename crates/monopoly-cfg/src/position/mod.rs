//! Position files: a game typed in from a real table.

mod legality;
mod read;
mod seat;
mod write;

use monopoly_core::{Entrant, Position, Ruleset};

pub(crate) use self::read::OpenPosition;
use crate::syntax::Findings;
use crate::{FileError, Parsed, Player, Source};

/// A position, and who sits in each of its seats.
///
/// ```
/// use monopoly_cfg::{Source, PositionFile};
/// use monopoly_core::Ruleset;
///
/// let text = r#"
///     [[players]]
///     name = "Ann"
///     cash = 500
///     owns = ["Park Lane", "Mayfair"]
///
///     [[players]]
///     name = "Bo"
///     cash = 80
///     in_jail = true
/// "#;
/// let table = PositionFile::read(&Source::from_bytes("table.toml", text)?, &Ruleset::uk())?.value;
/// assert_eq!(table.names(), ["Ann", "Bo"]);
/// assert_eq!(table.position().players[0].owns.len(), 2);
/// # Ok::<(), monopoly_cfg::FileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PositionFile {
    position: Position,
    players: Vec<Player>,
}

impl PositionFile {
    /// `position` with `players` in its seats. Any seat left over gets a `master`.
    pub fn new(position: Position, players: impl IntoIterator<Item = Player>) -> Self {
        let mut given = players.into_iter();
        let seat = |number| given.next().unwrap_or_else(|| default_player(number));
        Self { players: (1..=position.players.len()).map(seat).collect(), position }
    }

    /// Reads a position in a game under `rules`.
    ///
    /// The file's own `variant` and `[rules]` are for [`GameChoice`](crate::GameChoice) to act on.
    ///
    /// # Errors
    /// Each mistake in the file, and each player whose position the rules cannot reach.
    pub fn read(source: &Source, rules: &Ruleset) -> Result<Parsed<Self>, FileError> {
        Findings::of(source, |findings| {
            let file = OpenPosition::open(findings);
            let table = file.and_then(|file| file.seat(findings, rules, &mut Vec::new()));
            table.unwrap_or_else(|| Self::new(Position::new([]), []))
        })
    }

    /// The state of the game.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The players, in turn order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Their names.
    pub fn names(&self) -> Vec<&str> {
        self.players.iter().map(Player::name).collect()
    }
}

/// The player for seat `number`, from 1, when the file gives no name or strategy.
fn default_player(number: usize) -> Player {
    Player::Computer(Entrant::strongest().named(format!("Player {number}")))
}
