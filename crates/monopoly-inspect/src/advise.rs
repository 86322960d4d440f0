//! The `advise` command.

use std::time::Duration;

use clap::Args;
use monopoly_cfg::LoadedGame;
use monopoly_cli::{Failure, Lineup, one_or_more, whole_number};
use monopoly_core::Seed;
use monopoly_report::inspect::{self, Consultation};
use monopoly_report::{Commentary, Format};
use monopoly_sim::{AdviceError, Adviser};

use crate::deal::DealArgs;
use crate::output::{show, subject};
use crate::position::{self, find_player};

const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// A seed promises the same advice again, which no clock can keep.
const PLAYOUTS_WITH_A_SEED: u64 = 10_000;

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
    /// The strategies that play the game out [default: those in the position, or expert]
    #[arg(long, value_name = "LIST")]
    players: Option<String>,
    /// The seed of the imagined dice and cards [default: a fresh one]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>)]
    seed: Option<u64>,
    /// How many games to play out, over all the moves [default with --seed: 10000]
    #[arg(long, value_name = "N", value_parser = one_or_more)]
    playouts: Option<u64>,
    /// How long to think [default: 1, unless --seed or --playouts is given]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    deal: DealArgs,
}

impl AdviseArgs {
    fn with_budget(&self, adviser: Adviser) -> Adviser {
        match (self.playouts, self.seconds, self.seed) {
            (Some(playouts), None, _) => adviser.playouts(playouts),
            (None, None, Some(_)) => adviser.playouts(PLAYOUTS_WITH_A_SEED),
            (playouts, time, _) => adviser
                .playouts(playouts.unwrap_or(u64::MAX))
                .time_limit(time.unwrap_or(DEFAULT_TIME)),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub(crate) fn run(args: &AdviseArgs, loaded: &LoadedGame, format: Format) -> Result<(), Failure> {
    if loaded.table().is_none() {
        return Err(Failure::usage("advise needs a game to look at: give --position FILE"));
    }
    let lineup = Lineup::choose(args.players.as_deref(), loaded)?;
    let seed = args.seed.unwrap_or_else(|| Seed::fresh().batch());
    let (mut game, entrants) = position::open(loaded, &lineup, args.players.is_some(), seed)?;
    let words = Commentary::new(loaded.rules(), entrants.iter().map(|entrant| entrant.name()));
    let lead_up = inspect::reach_a_decision(&mut game).map_err(|outcome| {
        Failure::other(format_args!("there is nothing to decide. {}", words.outcome(&outcome)))
    })?;

    let view = game.view();
    let real = view.decision().ok_or_else(|| Failure::other(AdviceError::NoDecision))?;
    let player = match args.player.as_deref() {
        None => real.player(),
        name => find_player("--for", name, view.players_in(), &words)?,
    };
    let (mut as_asked, waiting_for) = (game.clone(), (player != real.player()).then_some(real));
    if waiting_for.is_some() {
        as_asked.suppose_asked(player).map_err(|_| {
            let (name, first) = (words.name(player), words.decision(&real));
            Failure::usage(format_args!("{name} can do nothing until this is settled: {first}"))
        })?;
    }

    let adviser = args.with_budget(Adviser::new().entrants(entrants).seed(seed).for_player(player));
    let (words, lead_up) = (&words, &lead_up[..]);
    let asked = Consultation { view: as_asked.view(), words, lead_up, waiting_for, seed };
    let sheet = match args.deal.offer(view, player, words)? {
        Some(deal) => adviser.judge(view, &deal).map(|verdict| inspect::deal(&asked, &verdict)),
        None => adviser.advise(view).map(|advice| inspect::advice(&asked, &advice)),
    };
    let sheet = sheet.map_err(|error| match error {
        AdviceError::Illegal { reason, .. } => {
            Failure::usage(format_args!("that deal cannot be made: {}", words.refusal(&reason)))
        }
        AdviceError::NoDealNow => Failure::usage(error),
        _ => Failure::other(error),
    })?;
    show(sheet, &subject(loaded, Some(&lineup)), format)
}
