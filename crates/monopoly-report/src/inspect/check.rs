//! What was found in a user's files, and which files were written for him.

use std::path::PathBuf;

use monopoly_cfg::Checked;
use serde_json::json;

use super::Sheet;
use crate::names::paths;
use crate::{Cell, Column, Table, counted, safe};

/// Every error and warning. `drawn` is how the programs show them to people.
pub fn check(checked: &Checked, drawn: &str) -> Sheet {
    let (files, found) = (paths(checked.files()), checked.diagnostics());
    let mut table =
        Table::new(["file", "line", "column", "severity", "message", "help"].map(Column::csv));
    for finding in found {
        table.row([
            Cell::text(finding.path().display()),
            finding.line().map_or_else(Cell::empty, Cell::count),
            finding.column().map_or_else(Cell::empty, Cell::count),
            Cell::text(if finding.is_error() { "error" } else { "warning" }),
            Cell::text(finding.message()),
            Cell::text(finding.help().unwrap_or_default()),
        ]);
    }
    let errors = found.iter().filter(|finding| finding.is_error()).count();
    let warnings = found.len() - errors;
    let totals = format!("{}, {}.", counted(errors, "error"), counted(warnings, "warning"));
    let summary = match files.len() {
        0 if found.is_empty() => "No files to check: the game is built in.".to_owned(),
        count => format!("{}Checked {}: {totals}", each("Read", &files), counted(count, "file")),
    };
    let json =
        json!({ "files": files, "errors": errors, "warnings": warnings, "diagnostics": found });
    Sheet { text: format!("{drawn}{summary}\n"), json, table }
}

/// The files that an export has `written`.
pub fn export(written: &[PathBuf]) -> Sheet {
    let (written, mut table) =
        (paths(written), Table::new([Column::left("Written").key("written")]));
    for file in &written {
        table.row([Cell::text(file)]);
    }
    Sheet { text: each("Wrote", &written), json: json!({ "written": written }), table }
}

fn each(verb: &str, files: &[String]) -> String {
    files.iter().map(|file| format!("{verb} {}\n", safe::text(file))).collect()
}
