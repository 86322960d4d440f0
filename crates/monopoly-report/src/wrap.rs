//! Breaking sentences to fit a terminal.

use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

/// The columns that text fits, whatever the terminal, so that one seed gives the same bytes.
pub(crate) const WIDTH: usize = 80;

/// `label` and then `words`, going on in lines that are indented by `indent`.
pub(crate) fn wrapped(label: &str, words: &str, indent: usize) -> String {
    let indent = " ".repeat(indent);
    let options = Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
    // Each is stated, since another crate's choice of features would change the defaults.
    let options = options
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(WordSeparator::AsciiSpace)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::fill(words.trim_end(), options) + "\n"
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
