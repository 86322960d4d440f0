//! The `trace` command.

use std::io::BufWriter;

use clap::Args;
use monopoly_cfg::LoadedGame;
use monopoly_cli::{Failure, Lineup, remark, warn, whole_number};
use monopoly_core::{Seed, Throw};
use monopoly_report::Format;
use monopoly_report::inspect::{Stop, Trace, play_aloud};

use crate::output;

const EXAMPLES: &str = "\
Examples:
  monopoly-inspect trace --seed 7 --game 12
  monopoly-inspect trace --players dos,cautious --turns 10 --format json
  monopoly-inspect trace --position table.toml --dice 3+4,2+2 --turns 1";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct TraceArgs {
    /// Strategies or AI files, separated by commas [default: as monopoly-batch]
    #[arg(long, value_name = "LIST")]
    players: Option<String>,
    /// The seed of the batch that the game belongs to [default: a fresh one]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>)]
    seed: Option<u64>,
    /// Which game of that batch, from 0
    #[arg(long = "game", value_name = "N", requires = "seed", value_parser = whole_number::<u64>)]
    number: Option<u64>,
    /// Stop after this many turns; 0 shows only the start
    #[arg(long, value_name = "N", value_parser = whole_number::<u64>)]
    turns: Option<u64>,
    /// The first throws, such as 3+4,2+2 (in the simple game 3,5)
    #[arg(long, value_name = "THROWS", value_delimiter = ',')]
    dice: Vec<Throw>,
}

pub(crate) fn run(args: &TraceArgs, loaded: &LoadedGame, format: Format) -> Result<(), Failure> {
    let lineup = Lineup::choose(args.players.as_deref(), loaded)?;
    let entrants = lineup.entrants()?;
    let seed = args.seed.map_or_else(Seed::fresh, Seed::new).game(args.number.unwrap_or(0));
    let setup = loaded.setup().dice(args.dice.iter().copied());
    let (mut game, mut bots) = setup.start_with(&entrants, seed)?;

    let subject = output::subject(loaded, Some(&lineup));
    output::name_files_beside_csv(&subject, format);
    if format == Format::Csv && args.seed.is_none() {
        remark(&format!("Seed {}\n", seed.batch()));
    }
    let names = entrants.iter().map(|entrant| entrant.name().to_owned()).collect();
    let out = BufWriter::new(monopoly_cli::stdout());
    let mut trace = Trace::begin(out, format, &subject, names, seed)?;
    match play_aloud(&mut game, &mut bots, args.turns, &mut trace)? {
        Stop::AsAsked => {}
        Stop::Endless(last_round) => warn(format_args!(
            "the game has no round limit, so the trace stops after round {last_round}; \
             --turns N goes further"
        )),
        Stop::Foul(foul) => return Err(Failure::other(foul)),
    }
    Ok(trace.end(game.view())?)
}
