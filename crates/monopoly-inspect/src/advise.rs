//! The `advise` command.

use std::time::Duration;

use clap::Args;
use monopoly_cli::{Failure, GameArgs, Lineup, Program, one_or_more, whole_number};
use monopoly_report::Format;
use monopoly_request::advice::{self, Query};

use crate::deal::DealArgs;
use crate::output::{show, subject};

const EXAMPLES: &str = "\
Examples:
  monopoly-inspect advise --position table.toml
  monopoly-inspect advise --position table.toml --for Bo --seconds 10
  monopoly-inspect advise --position table.toml --give Strand --take 19 --pay 100";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct AdviseArgs {
    /// The player to advise [default: whoever must decide]
    #[arg(long = "for", value_name = "NAME")]
    player: Option<String>,
    /// The strategies that play the game out [default: those in the position, or master]
    #[arg(long, value_name = "LIST")]
    players: Option<String>,
    /// The seed of the imagined dice and cards [default: a fresh one]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>)]
    seed: Option<u64>,
    /// How many games to play out, over all the moves [default with --seed: 3000 for masters]
    #[arg(long, value_name = "N", value_parser = one_or_more)]
    playouts: Option<u64>,
    /// How long to think [default: 1, unless --seed or --playouts is given]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    deal: DealArgs,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub(crate) fn run(args: &AdviseArgs, flags: &GameArgs, format: Format) -> Result<(), Failure> {
    let loaded = &flags.choice(Program::Inspect).load()?;
    monopoly_cli::show(&advice::warnings(loaded));
    if loaded.table().is_none() {
        return Err(Failure::usage("advise needs a game to look at: give --position FILE"));
    }
    let lineup = Lineup::choose(args.players.as_deref(), loaded)?;
    monopoly_cli::show(lineup.warnings());

    let mut query = Query::new(args.seed, args.playouts, args.seconds);
    (query.player, query.deal) = (args.player.clone(), args.deal.terms());
    let (game, entrants) = advice::open(loaded, &lineup, args.players.is_some(), query.seed())?;
    show(query.answer(game, entrants)?, &subject(loaded, Some(&lineup)), format)
}
