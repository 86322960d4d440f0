//! Writing a position file.

use monopoly_core::{Board, Deeds, PlayerPosition, Ruleset, Setting, SettingValue, Square};

use super::PositionFile;
use crate::{Player, find_square};

impl PositionFile {
    /// The text of a position file for this table in a game under `rules`.
    ///
    /// It names a built-in edition, and lists the settings that differ from it. A strategy that is
    /// not built in is left out, and so reads back as the default.
    pub fn write(&self, rules: &Ruleset) -> String {
        let (position, edition) = (&self.position, Ruleset::named(rules.name()));
        let mut lines = Vec::new();
        lines.extend(edition.as_ref().map(|it| format!("variant = {}", string(it.name()))));
        let next = self.players.get(position.next.index());
        lines.extend(next.map(|next| format!("next = {}", string(next.name()))));
        lines.push(format!("round = {}", position.round));
        lines.extend(position.pot.map(|pot| format!("pot = {pot}")));
        lines.extend(position.landed.then(|| "landed = true".into()));
        let changes = changes(rules, &edition.unwrap_or_else(Ruleset::uk));
        if !changes.is_empty() {
            lines.push("\n[rules]".into());
            lines.extend(changes);
        }
        for (player, position) in self.players.iter().zip(&position.players) {
            lines.push("\n[[players]]".into());
            lines.extend(player_lines(player, position, rules.board()));
        }
        lines.join("\n") + "\n"
    }
}

fn changes(rules: &Ruleset, edition: &Ruleset) -> Vec<String> {
    let line = |&setting: &Setting| match rules.settings().get(setting) {
        usual if usual == edition.settings().get(setting) || !rules.has_setting(setting) => None,
        SettingValue::Flag(flag) => Some(format!("{setting} = {flag}")),
        number => Some(format!("{setting} = {number}")),
    };
    Setting::ALL.iter().filter_map(line).collect()
}

fn player_lines(player: &Player, me: &PlayerPosition, board: &Board) -> Vec<String> {
    let square = |square: Square| match board.name(square) {
        name if find_square(board, name) == Ok(square) => string(name),
        _ => square.index().to_string(),
    };
    let list = |deeds: Deeds| {
        let squares: Vec<String> = deeds.iter().map(square).collect();
        (!squares.is_empty()).then(|| format!("[{}]", squares.join(", ")))
    };
    let built = me.buildings.iter().map(|&(at, level)| format!("{} = {}", square(at), level.get()));
    let built = built.collect::<Vec<_>>().join(", ");
    let strategy = player.entrant().map_or(Some("human".into()), |entrant| entrant.spec());
    let is_on_jail = me.jail_misses.is_some() || board.jail() == Some(me.square);
    let values = [
        ("name", Some(string(player.name()))),
        ("strategy", strategy.as_deref().map(string)),
        ("cash", Some(me.cash.to_string())),
        ("square", Some(square(me.square))),
        ("owns", list(me.owns)),
        ("mortgaged", list(me.mortgaged)),
        ("houses", (!built.is_empty()).then(|| format!("{{ {built} }}"))),
        ("in_jail", is_on_jail.then(|| me.jail_misses.is_some().to_string())),
        ("jail_throws", me.jail_misses.map(|misses| misses.to_string())),
        ("on_first_lap", me.on_first_lap.then(|| true.to_string())),
        ("jail_cards", (me.jail_cards > 0).then(|| me.jail_cards.to_string())),
    ];
    values.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?))).collect()
}

/// `text` as a TOML string on one line, which can be a key too.
fn string(text: &str) -> String {
    format!("\"{}\"", monopoly_text::printable(text).replace('\\', "\\\\").replace('"', "\\\""))
}
