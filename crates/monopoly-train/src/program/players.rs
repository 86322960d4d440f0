//! The players that a command line can name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use monopoly_cfg::{Player, Roster};
use monopoly_cli::{Failure, show};
use monopoly_core::{Entrant, Network};
use monopoly_train::sparring;

/// Far more than any network, so that an endless file is refused.
const MOST_BYTES: u64 = 1 << 20;

pub(crate) fn read_network(path: &Path) -> Result<Network, Failure> {
    let failure =
        |cause: &dyn std::fmt::Display| Failure::other(format!("{}: {cause}", path.display()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        .map_err(|it| failure(&it))?;
    Network::from_bytes(&bytes).map_err(|it| failure(&it))
}

pub(crate) fn named(name: &str) -> Result<Entrant, Failure> {
    if let Some(opponent) = sparring::named(name) {
        return Ok(opponent);
    }
    if Path::new(name).extension().is_some_and(|it| it.eq_ignore_ascii_case("net")) {
        return Ok(read_network(Path::new(name))?.entrant(name));
    }
    let roster = Roster::read(name, &[Path::new("")])?;
    show(&roster.warnings);
    match &roster.players[..] {
        [Player::Computer(entrant)] => Ok(entrant.clone()),
        _ => Err(Failure::usage("name one computer player here")),
    }
}
