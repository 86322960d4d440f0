//! The command line as it was parsed, to be written out again.

use std::fmt;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};
use monopoly_request::{shell_flag, shell_word};

/// What the user typed. It displays as a command for a shell, with the flags in a fixed order.
#[derive(Clone, Debug)]
pub struct CommandLine {
    /// The program, and any subcommand.
    command: String,
    arguments: Vec<Argument>,
}

/// A flag, a flag with its value, or a value alone.
#[derive(Clone, Debug)]
struct Argument {
    flag: Option<String>,
    value: Option<String>,
}

impl CommandLine {
    /// Of a program with subcommands, this keeps only the global flags and the subcommand's own.
    pub(crate) fn new(command: &Command, matches: &ArgMatches) -> Self {
        let chosen = matches.subcommand();
        let chosen = chosen.and_then(|(name, found)| Some((command.find_subcommand(name)?, found)));
        if let Some((subcommand, matches)) = chosen {
            let inner = Self::new(subcommand, matches);
            return Self { command: format!("{} {}", command.get_name(), inner.command), ..inner };
        }
        let arguments = command.get_arguments().flat_map(|argument| typed(argument, matches));
        Self { command: command.get_name().to_owned(), arguments: arguments.collect() }
    }

    /// The names of the flags that were given, without their dashes.
    pub fn flags(&self) -> impl Iterator<Item = &str> {
        self.arguments.iter().filter_map(|argument| argument.flag.as_deref())
    }

    /// This command without any of `flags`.
    #[must_use]
    pub fn without(mut self, flags: &[&str]) -> Self {
        self.arguments.retain(|it| it.flag.as_deref().is_none_or(|flag| !flags.contains(&flag)));
        self
    }

    /// This command, ending in `flag` with that `value` in place of any other.
    #[must_use]
    pub fn with(self, flag: &str, value: impl fmt::Display) -> Self {
        let mut line = self.without(&[flag]);
        line.arguments.push(Argument { flag: Some(flag.into()), value: Some(value.to_string()) });
        line
    }
}

/// Each use of `argument` on the command line.
fn typed(argument: &Arg, matches: &ArgMatches) -> Vec<Argument> {
    let id = argument.get_id().as_str();
    let values = matches.try_get_raw(id).ok().flatten();
    let values = values.filter(|_| matches.value_source(id) == Some(ValueSource::CommandLine));
    let uses = values.into_iter().flatten().map(|value| Argument {
        flag: argument.get_long().map(str::to_owned),
        value: argument.get_action().takes_values().then(|| value.to_string_lossy().into_owned()),
    });
    uses.collect()
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        for Argument { flag, value } in &self.arguments {
            match (flag, value) {
                (Some(flag), Some(value)) => write!(f, " {}", shell_flag(flag, value))?,
                (Some(flag), None) => write!(f, " --{flag}")?,
                (None, value) => {
                    write!(f, " {}", shell_word(value.as_deref().unwrap_or_default()))?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use clap::ArgAction;

    use super::*;

    #[test]
    fn it_keeps_what_was_typed_and_quotes_it_for_a_shell() {
        let flag = |name: &'static str| Arg::new(name).long(name).global(true);
        let mut command = Command::new("play")
            .subcommand(Command::new("compare").arg(Arg::new("a")))
            .args([flag("board"), flag("seed"), flag("threads"), flag("games").default_value("3")])
            .args([
                flag("set").action(ArgAction::Append),
                flag("stats").action(ArgAction::SetTrue),
            ]);
        let words =
            "play|--seed=4|--stats|compare|Bo's $x|--board=-b|--threads|2|--set|a=1|--set=b=2";
        let matches = command.try_get_matches_from_mut(words.split('|')).unwrap();
        assert_eq!(
            CommandLine::new(&command, &matches).without(&["threads"]).with("seed", 5).to_string(),
            r"play compare 'Bo'\''s $x' --board=-b --set a=1 --set b=2 --stats --seed 5"
        );
    }
}
