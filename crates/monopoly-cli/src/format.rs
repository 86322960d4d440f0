//! The `--format` flag.

use clap::{Args, ValueEnum};

/// The form that a result is printed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
#[allow(missing_docs, reason = "clap would print a line of help for each")]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

#[allow(missing_docs, reason = "clap would take it for the description of the program")]
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct FormatArg {
    /// The form of the result [default: text]
    #[arg(long, global = true, ignore_case = true)]
    format: Option<Format>,
}

impl FormatArg {
    /// The format to print in.
    pub fn get(self) -> Format {
        self.format.unwrap_or_default()
    }

    /// The format, if the command line gave one.
    pub fn given(self) -> Option<Format> {
        self.format
    }
}
