//! The `--format` flag.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use monopoly_report::Format;

#[allow(missing_docs, reason = "clap would take it for the description of the program")]
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct FormatArg {
    /// The form of the result [default: text]
    #[arg(long, global = true, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Format::NAMES).try_map(|it| it.parse::<Format>()))]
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
