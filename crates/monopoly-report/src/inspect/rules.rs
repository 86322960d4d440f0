//! The settings in force.

use monopoly_cfg::system::{SystemKind, SystemSetting};
use monopoly_cfg::{LoadedGame, Origin};
use monopoly_core::Setting;
use monopoly_text::{Caller, spelling};
use serde_json::{Value, json};

use super::Sheet;
use crate::{Cell, Column, Table};

/// Every setting that the game has, with its value and where that came from.
pub fn rules(game: &LoadedGame, caller: Caller) -> Sheet {
    let mut table = Table::new([
        Column::left("Setting").key("setting"),
        Column::right("Value").key("value"),
        Column::left("From").key("from").wrapped(30),
        Column::left("Meaning").key("meaning").wrapped(36),
    ]);
    let mut settings = Vec::new();
    let mut add = |key: &str, shown: Cell, value: Value, origin: &Origin, meaning: &str| {
        let from = origin.to_string();
        let told = if *origin == Origin::Override { caller.option("set") } else { from.clone() };
        table.row([Cell::text(key), shown, Cell::text(&from).shown_as(told), Cell::text(meaning)]);
        settings.push(json!({ "key": key, "value": value, "from": from, "meaning": meaning }));
    };
    let rules = game.rules();
    for &setting in Setting::ALL.iter().filter(|&&setting| rules.has_setting(setting)) {
        let value = rules.settings().get(setting);
        add(
            setting.key(),
            Cell::text(value),
            json!(value),
            game.origin(setting),
            setting.meaning(),
        );
    }
    let (sign, meaning) = (rules.currency(), "The sign before amounts.");
    add("currency", Cell::text(sign), json!(sign), game.settings().origin("currency"), meaning);
    for &setting in SystemSetting::ALL.iter() {
        let value = game.settings().get(setting.key()).unwrap_or_default();
        let origin = game.settings().origin(setting.key());
        let meaning = format!("monopoly-play: {}", setting.meaning());
        let typed = match setting.kind() {
            SystemKind::Flag => json!(spelling::flag(&value)),
            _ => value.parse::<u64>().map_or_else(|_| json!(value), Value::from),
        };
        add(setting.key(), Cell::text(value), typed, origin, &meaning);
    }
    Sheet::around("", &table, "", json!({ "settings": settings }))
}
