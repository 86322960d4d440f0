//! The game that advice looks at, and who plays it out.

use monopoly_cfg::{Diagnostic, LoadedGame, Player, SavedGame};
use monopoly_core::{Entrant, Game, PlayerId, Players, Setting};
use monopoly_session::Commentary;
use monopoly_sim::Adviser;

use crate::{Failure, Lineup, Misuse};

/// The warnings about the `loaded` game, but for the one that a position leaves out a save's deal,
/// debt or auction. Advice keeps them.
pub fn warnings(loaded: &LoadedGame) -> Vec<Diagnostic> {
    loaded.warnings().iter().filter(|&it| Some(it) != loaded.left_out()).cloned().collect()
}

/// The game, and a strategy for everyone who began it. Unless the players `are_chosen` for the
/// purpose, [stand-ins](with_stand_ins) play.
///
/// # Errors
/// Bad usage if the players or the settings do not fit the position.
pub fn open(
    loaded: &LoadedGame,
    lineup: &Lineup,
    are_chosen: bool,
    seed: u64,
) -> Result<(Game, Vec<Entrant>), Failure> {
    let entrants = if are_chosen { lineup.entrants()? } else { with_stand_ins(lineup.players()) };
    let Some(save) = loaded.saved_game() else {
        return Ok((loaded.setup().start_with(&entrants, seed)?.0, entrants));
    };
    let game = as_saved(save, loaded, seed)?;
    // A position lists only those who are still in, in the order that they play.
    let mut by_seat: Vec<_> = save.names().map(|name| Adviser::stand_in().named(name)).collect();
    for (player, entrant) in game.view().turn_order_of_players_in().zip(entrants) {
        by_seat[player.index()] = entrant;
    }
    Ok((game, by_seat))
}

/// The strategies that play imagined games for `players`, with the stand-in for a person.
pub fn with_stand_ins(players: &[Player]) -> Vec<Entrant> {
    let stand_in = |player: &Player| Adviser::stand_in().named(player.name());
    players.iter().map(|it| it.entrant().cloned().unwrap_or_else(|| stand_in(it))).collect()
}

/// The saved game at its exact decision, under any settings that the flags change.
fn as_saved(save: &SavedGame, loaded: &LoadedGame, seed: u64) -> Result<Game, Failure> {
    // Between decisions, playing the real game on would give away its next dice.
    let real = save.game().view();
    let game = if real.decision().is_some() { save.game().clone() } else { real.imagine(seed) };
    let (unchanged, _) = save.to_position().map_err(Failure::other)?;
    let mut rules = real.ruleset().clone();
    for &setting in Setting::ALL {
        let value = loaded.rules().settings().get(setting);
        if value != unchanged.settings().get(setting) {
            rules =
                rules.with_setting(setting.key(), &value.to_string()).map_err(Failure::usage)?;
        }
    }
    // `change_rules` would refuse in the middle of a deal, a debt or an auction.
    Game::restore(&rules, &game.snapshot()).map_err(|why| {
        Failure::usage(format_args!("the saved game cannot go on under those settings: {why}"))
    })
}

/// The one of `players` whom `flag` names, in capitals or not.
pub(super) fn find_player(
    flag: &'static str,
    name: Option<&str>,
    players: Players,
    words: &Commentary,
) -> Result<PlayerId, Failure> {
    let found = name.and_then(|name| {
        let is_like = |&player: &PlayerId| words.name(player).to_lowercase() == name.to_lowercase();
        let exact = players.iter().find(|&player| words.name(player) == name);
        exact.or_else(|| players.iter().find(is_like))
    });
    let names = || players.iter().map(|player| words.name(player).into()).collect();
    found.ok_or_else(|| Misuse::NoSuchPlayer(flag, names()).into())
}
