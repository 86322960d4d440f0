//! The `trace` command.

use std::io::BufWriter;

use clap::Args;
use monopoly_cfg::LoadedGame;
use monopoly_cli::{Failure, Lineup};
use monopoly_core::{Event, Game, Observer, Seed, Throw, View};
use monopoly_report::Format;
use monopoly_report::inspect::Trace;

/// Where a trace stops if neither the game nor `--turns` sets a limit.
const ROUNDS_WITHOUT_A_LIMIT: u32 = 1000;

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
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Which game of that batch, from 0
    #[arg(long = "game", value_name = "N", requires = "seed")]
    number: Option<u64>,
    /// Stop after this many turns; 0 shows only the start
    #[arg(long, value_name = "N")]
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

    let subject = crate::subject(loaded, Some(&lineup));
    crate::name_files_beside_csv(&subject, format);
    if format == Format::Csv && args.seed.is_none() {
        crate::remark(&format!("Seed {}", seed.batch()));
    }
    let names = entrants.iter().map(|entrant| entrant.name().to_owned()).collect();
    let out = BufWriter::new(monopoly_cli::stdout());
    let mut trace = Trace::begin(out, format, &subject, names, seed)?;
    if args.turns == Some(0) {
        tell_the_start(&game, &mut trace);
    }

    let is_endless = args.turns.is_none() && game.view().settings().max_rounds == 0;
    let last_round = game.view().round().saturating_add(ROUNDS_WITHOUT_A_LIMIT - 1);
    while game.view().outcome().is_none() && game.view().turns() < args.turns.unwrap_or(u64::MAX) {
        if is_endless && game.view().round() > last_round {
            monopoly_cli::warn(format_args!(
                "the game has no round limit, so the trace stops after round {last_round}; \
                 --turns N goes further"
            ));
            break;
        }
        bots.play_turn(&mut game, &mut trace).map_err(Failure::other)?;
        trace.check()?;
    }
    Ok(trace.end(game.view())?)
}

/// A game announces its start only as its first turn begins, so a copy takes that step.
fn tell_the_start(game: &Game, observer: impl Observer) {
    struct BeforeTheFirstTurn<O>(O);

    impl<O: Observer> Observer for BeforeTheFirstTurn<O> {
        fn observe(&mut self, event: &Event, view: View<'_>) {
            if view.turns() == 0 {
                self.0.observe(event, view);
            }
        }
    }

    game.clone().step(&mut BeforeTheFirstTurn(observer));
}
