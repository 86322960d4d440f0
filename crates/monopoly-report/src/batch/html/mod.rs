//! A result as one web page. It has no script and fetches nothing, and its policy forbids both.

mod bars;
mod board;
mod plot;

use std::fmt::{self, Display};

use super::chart::{Chart, Paint};
use super::document::{Answer, Document, INTERVALS_NOTE, Section};
use crate::{Table, safe};

const STYLE: &str = include_str!("page.css");
/// A longer table starts folded away.
const MOST_OPEN_ROWS: usize = 7;

/// Text that stays text, in an element or in a quoted attribute.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        safe::text(self.0).chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(character)),
            _ => write!(f, "{character}"),
        })
    }
}

/// A value for a CSS colour.
impl Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain => f.write_str("var(--plain)"),
            Self::Player(index) => write!(f, "var(--player{index})"),
            Self::Set(colour) => colour.fmt(f),
        }
    }
}

fn each<T>(items: impl IntoIterator<Item = T>, markup: impl FnMut(T) -> String) -> String {
    items.into_iter().map(markup).collect()
}

pub(super) fn page(document: &Document, command: &str) -> String {
    let (title, command) = (Escaped(&document.title), Escaped(command));
    let notice = each(&document.notice, |it| format!("<p class=\"notice\">{}</p>", Escaped(it)));
    let context = each(&document.context, |line| format!("<p>{}</p>", Escaped(line)));
    let answers = each(&document.answers, answer);
    let sections = each(&document.sections, section);
    let appendices =
        each(document.appendices.iter().enumerate(), |(index, (subject, sections))| {
            let (open, subject) = (if index == 0 { " open" } else { "" }, Escaped(subject));
            let sections = each(sections, section);
            format!(
                "<details class=\"appendix\"{open}><summary>{subject}</summary>\
             <div class=\"sections\">{sections}</div></details>\n"
            )
        });
    let version = env!("CARGO_PKG_VERSION");
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Monopoly: {title}</title>
<style>
{STYLE}</style>
</head>
<body>
<header><h1>{title}</h1>{context}{notice}</header>
<main>
<div class="answers">{answers}</div>
<div class="sections">
{sections}</div>
{appendices}</main>
<footer><h2>To play these games again</h2><pre>{command}</pre>
<p>{INTERVALS_NOTE} So are the whiskers on charts. Made by monopoly-batch {version}.</p></footer>
</body>
</html>
"#
    )
}

fn answer(answer: &Answer) -> String {
    let [question, headline, detail] =
        [&answer.question, &answer.headline, &answer.detail].map(|text| Escaped(text));
    format!("<div><h2>{question}</h2><p><strong>{headline}</strong> {detail}</p></div>")
}

fn section(section: &Section) -> String {
    let chart = each(&section.chart, |chart| match chart {
        Chart::Bars(rows) => bars::draw(rows),
        Chart::Histogram { step, shares } => plot::histogram(*step, shares),
        Chart::Lines(lines) => plot::lines(lines),
        Chart::Board { squares, in_jail } => board::draw(squares, *in_jail),
    });
    let note = each(section.note, |note| format!("<p class=\"note\">{note}</p>"));
    let figures = each(&section.table, |figures| {
        let is_long = figures.shown_rows().count() > MOST_OPEN_ROWS;
        let shown = table(figures);
        if is_long { format!("<details><summary>Table</summary>{shown}</details>") } else { shown }
    });
    format!("<section><h2>{}</h2>{chart}{figures}{note}</section>\n", Escaped(&section.title))
}

/// On a narrow screen a cell may break before a range in brackets, but not within it.
fn cell(text: &str) -> String {
    let (estimate, range) = text.split_at(text.find('(').unwrap_or(text.len()));
    format!("<td>{}{}</td>", Escaped(estimate), Escaped(&range.replace(' ', "\u{a0}")))
}

fn table(table: &Table) -> String {
    let titles = each(table.titles(), |title| format!("<th scope=\"col\">{}</th>", Escaped(title)));
    let rows = each(table.shown_rows(), |row| format!("<tr>{}</tr>", each(row, cell)));
    format!(
        "<div class=\"scroll\"><table><thead><tr>{titles}</tr></thead><tbody>{rows}</tbody></table></div>"
    )
}
