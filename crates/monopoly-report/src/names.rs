//! What players and files are called in a result.

use std::path::PathBuf;

use monopoly_cfg::Diagnostic;
use monopoly_core::Entrant;
pub(crate) use monopoly_session::distinct_names as labels;
use monopoly_sim::{Standing, Summary};

pub(crate) fn player_labels(summary: &Summary) -> Vec<String> {
    labels(summary.players().map(|player| player.name))
}

/// The strategy that `entrant` plays, whatever his name and parameters.
pub fn strategy_of(entrant: &Entrant) -> String {
    without_parameters(&entrant.spec().unwrap_or_default()).to_owned()
}

fn without_parameters(strategy: &str) -> &str {
    strategy.split(':').next().unwrap_or_default()
}

/// Who played: `dos, dos:sell=0, Ann as expert`.
pub(crate) fn lineup<'a>(players: impl IntoIterator<Item = Standing<'a>>) -> String {
    described(players.into_iter().map(|player| (player.name, player.strategy)))
}

/// As [`lineup`], from each player's name and strategy.
pub(crate) fn described<'a>(players: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let describe = |(name, strategy)| match without_parameters(strategy) {
        plain if plain == without_parameters(name) => name.to_owned(),
        plain => format!("{name} as {plain}"),
    };
    players.into_iter().map(describe).collect::<Vec<_>>().join(", ")
}

/// The names of `files`, each once.
pub(crate) fn paths(files: &[PathBuf]) -> Vec<String> {
    let firsts = files.iter().enumerate().filter(|&(at, file)| !files[..at].contains(file));
    firsts.map(|(_, file)| file.display().to_string()).collect()
}

/// Each of `warnings` on a line, and each once.
pub(crate) fn warning_lines(warnings: &[Diagnostic]) -> Vec<String> {
    let firsts = warnings.iter().enumerate().filter(|&(at, it)| !warnings[..at].contains(it));
    firsts.map(|(_, warning)| warning.to_string()).collect()
}
