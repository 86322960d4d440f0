//! Results in every form that the programs print them in.

use std::path::PathBuf;

use anstream::adapter::strip_str;
use monopoly_cfg::FileError;
use monopoly_core::{Entrant, Match};
use monopoly_report::inspect::{Sheet, standings};
use monopoly_report::safe::Guard;
use monopoly_report::{Format, Report};
use monopoly_request::Caller;
use monopoly_session::Commentary;
use pyo3::prelude::*;

use crate::errors::of_failure;

/// Each table is given for a file, and then for a data frame.
pub(crate) const GUARDS: [Guard; 2] = [Guard::On, Guard::Off];

/// The arguments of `Result`, as a dictionary.
#[derive(IntoPyObject)]
pub(crate) struct Rendered {
    json: String,
    text: String,
    html: Option<String>,
    /// The name and contents of each table and chart, as `--tables` writes them.
    files: Vec<(String, String)>,
    /// The same with no guard against formulas, for data frames.
    unguarded: Vec<(String, String)>,
}

impl Rendered {
    /// A result with one table.
    pub(crate) fn new(json: String, text: &str, csv: [String; 2], html: Option<String>) -> Self {
        let [files, unguarded] = csv.map(|csv| vec![(Report::RESULT_FILE.into(), csv)]);
        Self { json, text: plain(text), html, files, unguarded }
    }

    pub(crate) fn of_report(report: Report) -> Self {
        let report = report.asked_by(Caller::Python);
        let render = |format| report.render(format, report.has_statistics());
        let (json, text) = (render(Format::Json), plain(&render(Format::Text)));
        let [files, unguarded] = GUARDS.map(|guard| report.files(guard));
        Self { json, text, html: Some(report.html()), files, unguarded }
    }

    pub(crate) fn of_sheet(sheet: &Sheet) -> Self {
        let render = |format| sheet.clone().render(format);
        Self::new(render(Format::Json), &render(Format::Text), GUARDS.map(|it| sheet.csv(it)), None)
    }
}

/// `text` without its colours.
pub(crate) fn plain(text: &str) -> String {
    strip_str(text).to_string()
}

/// Writes `text` to `path`, whole or not at all.
#[pyfunction]
pub(crate) fn write_file(path: PathBuf, text: &str) -> PyResult<()> {
    let written = monopoly_atomic::write_atomically(&path, text);
    written.map_err(|error| of_failure(FileError::new(&path, error)))
}

/// Where everyone stands, and what the game waits for.
pub(crate) fn picture(game: &Match) -> String {
    let view = game.view();
    let words = Commentary::new(view.ruleset(), game.entrants().iter().map(Entrant::name));
    format!("Round {}\n\n{}\n{}", view.round(), plain(&standings(view, &words)), words.status(view))
}
