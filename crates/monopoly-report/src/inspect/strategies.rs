//! The built-in strategies.

use monopoly_core::{BuiltIn, Parameter};
use monopoly_text::Caller;
use serde_json::{Value, json};

use super::Sheet;
use crate::{Cell, Column, Table};

/// Every built-in strategy, and its parameters with their defaults.
pub fn strategies(caller: Caller) -> Sheet {
    let mut table = Table::new([
        Column::left("Strategy").key("strategy"),
        Column::left("Parameter").key("parameter"),
        Column::left("Default").key("default").wrapped(14),
        Column::left("Meaning").key("meaning").wrapped(48),
    ]);
    for strategy in BuiltIn::ALL {
        let name = Cell::text(strategy.name());
        table.row([name.clone(), Cell::empty(), Cell::empty(), Cell::text(strategy.summary())]);
        for Parameter { key, default, meaning, .. } in strategy.parameters() {
            let details = [key, default, meaning].map(Cell::text);
            table.row([name.clone().shown_as("")].into_iter().chain(details));
        }
    }
    let strategies: Vec<Value> = BuiltIn::ALL.iter().map(to_json).collect();
    let example = caller.with_text("players", "cautious:reserve=200,dos,dos:sell=0");
    let how_to_use = format!(
        "Parameters follow colons, as in {example}\n\
         Every strategy also takes a name to show, as in expert:name=Bob"
    );
    Sheet::around("", &table, &how_to_use, json!({ "strategies": strategies }))
}

fn to_json(strategy: &BuiltIn) -> Value {
    let parameter = |Parameter { key, default, meaning, .. }: &Parameter| json!({ "key": key, "default": default, "meaning": meaning });
    let parameters: Vec<Value> = strategy.parameters().iter().map(parameter).collect();
    json!({ "name": strategy.name(), "summary": strategy.summary(), "parameters": parameters })
}
