//! What players and files are called in a result.

use std::path::PathBuf;

use monopoly_cfg::Diagnostic;
use monopoly_core::Entrant;
use monopoly_sim::{Standing, Summary};
use monopoly_text::player_name::appearance;

/// `names` to show. Those that are shared carry their place in the list: `dos #2`.
pub(crate) fn labels<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let names: Vec<_> = names.into_iter().collect();
    let label = |(&name, number): (&&str, usize)| {
        let is_shared =
            names.iter().filter(|other| appearance(other) == appearance(name)).count() > 1;
        if is_shared { format!("{name} #{number}") } else { name.to_owned() }
    };
    names.iter().zip(1..).map(label).collect()
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_shared_names_are_numbered() {
        assert_eq!(labels(["dos", "Ann", "dos"]), ["dos #1", "Ann", "dos #3"]);
        assert_eq!(labels(["Ann", "Ann\u{200b}"]), ["Ann #1", "Ann\u{200b} #2"]);
    }
}
