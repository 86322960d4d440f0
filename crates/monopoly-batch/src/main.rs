//! Plays Monopoly in batches and reports who wins, with error bars.

mod arguments;
mod command_line;
mod destination;
mod interrupt;
mod merge;
mod output;
mod play;
mod question;
mod request;
mod rows;
mod values;
mod vary;
mod watch;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use request::Request;

fn main() -> ExitCode {
    monopoly_cli::run(|arguments: Arguments| match &arguments.command {
        Some(Command::Merge { files }) => merge::run(files, &arguments),
        _ => play::run(&Request::new(&arguments)?),
    })
}
