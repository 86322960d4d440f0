//! Results in every form that the programs print them in.

use std::path::PathBuf;

use anstream::adapter::strip_str;
use monopoly_cfg::FileError;
use monopoly_report::inspect::Sheet;
use monopoly_report::{Format, Report};
use monopoly_request::Caller;
use pyo3::prelude::*;

use crate::errors::of_failure;

/// The arguments of `Result`, as a dictionary.
#[derive(IntoPyObject)]
pub(crate) struct Rendered {
    json: String,
    text: String,
    html: Option<String>,
    /// The name and contents of each table and chart, as `--tables` writes them.
    files: Vec<(String, String)>,
}

impl Rendered {
    pub(crate) fn new(render: impl Fn(Format) -> String, html: Option<String>) -> Self {
        let files = vec![(Report::RESULT_FILE.into(), render(Format::Csv))];
        Self { json: render(Format::Json), text: plain(&render(Format::Text)), html, files }
    }

    pub(crate) fn of_report(report: Report) -> Self {
        let report = report.asked_by(Caller::Python);
        let render = |format| report.render(format, report.has_statistics());
        Self { files: report.files(), ..Self::new(render, Some(report.html())) }
    }

    pub(crate) fn of_sheet(sheet: &Sheet) -> Self {
        Self::new(|format| sheet.clone().render(format), None)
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
