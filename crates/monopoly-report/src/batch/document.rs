//! A result as people see it, and its layout as text.

use std::fmt::Write;

use monopoly_sim::Summary;

use super::chart::Chart;
use crate::wrap::wrapped;
use crate::{Table, grouped, safe};

pub(super) const INTERVALS_NOTE: &str = "Ranges in brackets are 95% confidence intervals.";

#[derive(Clone, Debug, Default)]
pub(super) struct Document {
    pub(super) title: String,
    /// What was played.
    pub(super) context: Vec<String>,
    /// What the reader must not miss.
    pub(super) notice: Option<String>,
    pub(super) answers: Vec<Answer>,
    pub(super) sections: Vec<Section>,
    /// Further sections, for each strategy of a comparison or each value of a sweep.
    pub(super) appendices: Vec<(String, Vec<Section>)>,
}

/// A question, its answer in a word or a number, and the small print.
#[derive(Clone, Debug)]
pub(super) struct Answer {
    pub(super) question: String,
    pub(super) headline: String,
    pub(super) detail: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Section {
    pub(super) title: String,
    pub(super) note: Option<&'static str>,
    pub(super) table: Option<Table>,
    /// For the web page.
    pub(super) chart: Option<Chart>,
    /// For the terminal.
    pub(super) drawing: Option<String>,
}

/// What a result that was stopped early says first.
pub(super) fn partial_notice(summary: &Summary) -> Option<String> {
    let (played, planned) = (grouped(summary.games()), grouped(summary.games_planned()));
    summary
        .is_partial()
        .then(|| format!("PARTIAL: stopped after the first {played} of {planned} games"))
}

impl Answer {
    pub(super) fn new(question: &str, headline: impl Into<String>, detail: String) -> Self {
        Self { question: question.into(), headline: headline.into(), detail }
    }
}

impl Section {
    pub(super) fn new(title: impl Into<String>, table: Table, chart: Chart) -> Self {
        Self { table: Some(table), ..Self::of_chart(title, chart) }
    }

    pub(super) fn of_chart(title: impl Into<String>, chart: Chart) -> Self {
        Self { title: title.into(), chart: Some(chart), ..Self::default() }
    }

    pub(super) fn noting(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }

    fn text(&self, suffix: &str) -> String {
        let parts = self.table.iter().map(Table::text).chain(self.drawing.clone());
        let body = parts.collect::<Vec<_>>().join("\n");
        if body.is_empty() {
            return body;
        }
        let note = self.note.map(|note| format!("{note}\n")).unwrap_or_default();
        format!("\n{}{}\n{body}{note}", safe::text(&self.title), safe::text(suffix))
    }
}

impl Document {
    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        for line in self.notice.iter().chain([&self.title]).chain(&self.context) {
            let _ = writeln!(text, "{}", safe::text(line));
        }
        let width = self.answers.iter().map(|answer| answer.question.chars().count()).max();
        if let Some(width) = width {
            text.push('\n');
            for Answer { question, headline, detail } in &self.answers {
                let label = format!("{:width$}  ", safe::text(question));
                text += &wrapped(&label, &safe::text(&format!("{headline} {detail}")), width + 2);
            }
        }
        text.extend(self.sections.iter().map(|section| section.text("")));
        for (subject, sections) in &self.appendices {
            text.extend(sections.iter().map(|section| section.text(&format!(" [{subject}]"))));
        }
        format!("{text}\n{INTERVALS_NOTE}\n")
    }
}
