//! Printing: results to standard output, and messages, as a compiler draws them, to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use monopoly_cfg::Diagnostic;
use monopoly_text::printable;

/// Standard output. It drops colours unless it is a terminal, and under `NO_COLOR`.
pub fn stdout() -> impl Write {
    anstream::stdout().lock()
}

/// Prints `text` to [`stdout`].
///
/// # Errors
/// If it cannot be written. As a [`Failure`](crate::Failure), a closed pipe is quiet.
pub fn print(text: &str) -> io::Result<()> {
    let mut stdout = stdout();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(|cause| {
        io::Error::new(cause.kind(), format!("the result cannot be written: {cause}"))
    })
}

/// Prints a warning to standard error.
pub fn warn(message: impl Display) {
    say(Level::WARNING, &message.to_string());
}

/// Says where a partial output went, to spare the earlier one.
pub fn warn_of_partial(path: impl AsRef<Path>) {
    let path = path.as_ref().display();
    warn(format_args!("the earlier output is kept, and this partial one is in {path}"));
}

/// Prints `diagnostics` to standard error.
pub fn show(diagnostics: &[Diagnostic]) {
    remark(&draw(diagnostics));
}

/// `diagnostics` with their lines shown and their places marked, in colour.
pub fn draw(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|diagnostic| render(group(diagnostic)) + "\n").collect()
}

pub(crate) fn say(level: Level<'_>, message: &str) {
    let lines: Vec<String> = message.lines().map(printable).collect();
    remark(&render(Group::with_title(level.primary_title(lines.join("\n")))));
}

/// Prints `text` to standard error, and unlike `eprint!` does not panic on a closed pipe.
pub fn remark(text: &str) {
    // If this fails, there is nowhere left to say so.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

fn render(group: Group<'_>) -> String {
    Renderer::styled().render(&[group]) + "\n"
}

fn group(diagnostic: &Diagnostic) -> Group<'_> {
    let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
    let path = printable(&diagnostic.path().to_string_lossy());
    let group = match diagnostic.excerpt().zip(diagnostic.line().zip(diagnostic.column())) {
        Some(((text, mark), (line, column))) => {
            let title = level.primary_title(diagnostic.message());
            let is_whole = text[..mark.start].chars().count() + 1 == column;
            let snippet = Snippet::source(text).line_start(line);
            let snippet = snippet.annotation(AnnotationKind::Primary.span(mark));
            // The renderer counts columns in what it is given, which a long line is only part of.
            match is_whole {
                true => title.element(snippet.path(path)),
                false => title
                    .element(Origin::path(path).line(line).char_column(column))
                    .element(snippet),
            }
        }
        None => Group::with_title(level.primary_title(format!("{path}: {}", diagnostic.message()))),
    };
    group.elements(diagnostic.help().map(|help| Level::HELP.message(help)))
}

#[cfg(test)]
mod tests {
    use monopoly_cfg::{Source, read_board_list};

    use super::*;

    #[test]
    fn an_error_shows_its_line_marks_its_place_and_gives_the_fix() {
        let source = Source::from_bytes("b\u{7}.txt", "60 20\n£80\t2.5\n").unwrap();
        let drawn = draw(read_board_list(&source).unwrap_err().diagnostics());
        let expected = [
            "error: expected a rent from 0 to 1000000000, found `2.5`",
            " --> b�.txt:2:5",
            "  |",
            "2 | £80 2.5",
            "  |     ^^^",
            "  |",
            "  = help: only whole numbers are allowed",
            "\n",
        ];
        assert_eq!(anstream::adapter::strip_str(&drawn).to_string(), expected.join("\n"));
    }
}
