//! A result as people see it, and its layout as text and as files.

use std::collections::BTreeSet;

use super::chart::Chart;
use super::svg::Drawing;
use crate::wrap::wrapped;
use crate::{Table, safe};

pub(super) const INTERVALS_NOTE: &str = "Ranges and ± margins are 95% confidence intervals.";
const LONGEST_FILE_NAME: usize = 120;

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
    pub(super) note: Option<String>,
    pub(super) table: Option<Table>,
    /// The same figures for a spreadsheet, where they need another shape.
    pub(super) csv: Option<Table>,
    /// For the web page.
    pub(super) chart: Option<Chart>,
    /// For the terminal.
    pub(super) drawing: Option<String>,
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

    pub(super) fn noting(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    fn text(&self, suffix: &str) -> String {
        let parts = self.table.iter().map(Table::text).chain(self.drawing.clone());
        let body = parts.collect::<Vec<_>>().join("\n");
        if body.is_empty() {
            return body;
        }
        let note = self.note.as_ref().map(|it| wrapped("", &safe::text(it), 0)).unwrap_or_default();
        format!("\n{}{}\n{body}{note}", safe::text(&self.title), safe::text(suffix))
    }
}

impl Document {
    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        for line in self.notice.iter().chain([&self.title]).chain(&self.context) {
            text += &wrapped("", &safe::text(line), 2);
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

    /// The name and contents of a file for each table and each chart. A chart's caption says what
    /// was played, since it may be shown without the rest.
    pub(super) fn files(&self) -> Vec<(String, String)> {
        let main = self.sections.iter().map(|section| (None, section));
        let appended = self.appendices.iter().flat_map(|(subject, sections)| {
            sections.iter().map(move |section| (Some(subject), section))
        });
        let (mut files, mut taken) = (Vec::new(), BTreeSet::new());
        for (subject, Section { title, note, table, csv, chart, .. }) in main.chain(appended) {
            let stem = file_stem(&format!("{} {title}", subject.map_or("", String::as_str)));
            let numbered = (2..).map(|number| format!("{stem}-{number}"));
            let mut stems = [stem.clone()].into_iter().chain(numbered);
            let stem = stems.find(|stem| taken.insert(stem.clone())).unwrap_or_default();
            if let Some(table) = csv.as_ref().or(table.as_ref()) {
                files.push((format!("{stem}.csv"), table.csv()));
            }
            if let Some(chart) = chart {
                let played = self.notice.iter().chain([&self.title]).chain(subject);
                let captions = note.iter().chain(played).chain(&self.context).cloned();
                let file = Drawing::of(chart).file(title, &Vec::from_iter(captions));
                files.push((format!("{stem}.svg"), file));
            }
        }
        files
    }
}

/// The letters and digits of `title`, which any file system takes, with hyphens between its words.
fn file_stem(title: &str) -> String {
    let title = title.to_ascii_lowercase().replace('\'', "");
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(LONGEST_FILE_NAME).collect()
}
