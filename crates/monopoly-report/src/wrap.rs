//! Breaking sentences to fit a terminal.

use unicode_width::UnicodeWidthStr;

/// The columns that text fits, whatever the terminal, so that one seed gives the same bytes.
pub(crate) const WIDTH: usize = 80;

/// `label` and then `words`, going on in lines that are indented by `indent`.
pub(crate) fn wrapped(label: &str, words: &str, indent: usize) -> String {
    let (mut text, mut words) = (String::new(), words.trim_end().split(' '));
    let mut line = format!("{label}{}", words.next().unwrap_or_default());
    for word in words {
        if line.width() + 1 + word.width() > WIDTH {
            text = text + &line + "\n";
            line = " ".repeat(indent) + word;
        } else {
            line = line + " " + word;
        }
    }
    text + &line + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_breaks_only_past_the_last_column_and_never_within_a_word() {
        let (fills, overflows) = ("£".repeat(WIDTH - 4), "x".repeat(WIDTH + 1));
        assert_eq!(wrapped("> ", &format!("{fills} a b"), 3), format!("> {fills} a\n   b\n"));
        assert_eq!(wrapped("", &overflows, 3), overflows + "\n");
    }
}
