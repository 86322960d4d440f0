//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use monopoly_cli::{GameArgs, one_or_more, whole_number};

const PLAYERS: &str = "A player is a built-in strategy, an .AI file, a network in a .net file, or a \
sparring opponent: recipe, tournament, hermit, landlord, collector, spoiler or trickster.";

/// Trains the Monopoly player `master` and best responses to any strategy, and measures them
#[derive(Parser)]
#[command(name = "monopoly-train", version, after_help = PLAYERS)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Train a network for `master`, from nothing or --from another
    Master(Run),
    /// Train the shipped network on, for tables at which nobody deals
    NoDeals(Run),
    /// Fit a bot that hustles in deals to a table of one player, and say how often it wins
    #[command(after_help = PLAYERS)]
    Attack(AttackArgs),
    /// Train a network to beat a table of one player, and say how often it does
    #[command(after_help = PLAYERS)]
    BestResponse {
        /// The player to exploit
        target: String,
        #[command(flatten)]
        run: Run,
        /// Then measure it over this many fresh games
        #[arg(long, default_value = "2000", value_parser = one_or_more, value_name = "N")]
        measure: u64,
        #[command(flatten)]
        table: MeasureArgs,
    },
    /// Say how often one player beats a table of another
    #[command(after_help = PLAYERS)]
    Measure {
        /// The player to measure
        player: String,
        /// The opponents, separated by commas. The player meets a table of each in turn
        #[arg(long, required = true, value_delimiter = ',', value_name = "LIST")]
        against: Vec<String>,
        /// Play the .net file as a best response, which tries its offers on a copy of the opponent
        #[arg(long)]
        exploit: bool,
        /// Have the opponents make no offer and decline every offer
        #[arg(long)]
        no_deals: bool,
        /// The games against each opponent
        #[arg(long, default_value = "2000", value_parser = one_or_more, value_name = "N")]
        games: u64,
        #[command(flatten)]
        table: MeasureArgs,
    },
    /// Measure a network against every opponent and under many rules, and check its win chances
    Survey {
        /// The network, in place of the shipped one
        #[arg(long, value_name = "FILE")]
        network: Option<PathBuf>,
        /// The games for each figure. The main figures get 4 times as many, and win chances 20 times
        #[arg(long, default_value = "500", value_parser = one_or_more, value_name = "N")]
        games: u64,
    },
}

#[derive(Args)]
pub(crate) struct Run {
    /// Write the network to this file, whose name should end in .net
    #[arg(long, value_name = "FILE")]
    pub(crate) out: PathBuf,
    /// Train the network in this file on, in place of the usual start
    #[arg(long, value_name = "FILE")]
    pub(crate) from: Option<PathBuf>,
    /// Train for this many games, in place of the usual number
    #[arg(long, value_parser = one_or_more, value_name = "N")]
    pub(crate) games: Option<u64>,
    /// The seed of the training games
    #[arg(long, default_value = "1", value_parser = whole_number::<u64>, value_name = "S")]
    pub(crate) seed: u64,
}

#[derive(Args)]
pub(crate) struct AttackArgs {
    /// The player to attack
    pub(crate) target: String,
    /// Try only these ploys, separated by commas
    #[arg(long, value_delimiter = ',', value_name = "LIST")]
    pub(crate) ploys: Vec<PloyName>,
    /// The network that the attacker corrects, in place of the shipped one
    #[arg(long, value_name = "FILE")]
    pub(crate) network: Option<PathBuf>,
    /// Fit the correction over this many games. With 0 the attacker goes by the network alone
    #[arg(long, default_value = "4000", value_parser = whole_number::<u64>, value_name = "N")]
    pub(crate) games: u64,
    /// The seed of those games
    #[arg(long, default_value = "1", value_parser = whole_number::<u64>, value_name = "S")]
    pub(crate) seed: u64,
    /// Then measure it over this many fresh games
    #[arg(long, default_value = "2000", value_parser = one_or_more, value_name = "N")]
    pub(crate) measure: u64,
    /// Also measure it in a person's seat, where offers have no limit
    #[arg(long)]
    pub(crate) person: bool,
    #[command(flatten)]
    pub(crate) table: MeasureArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum PloyName {
    /// Offer cash for nothing to an opponent who will refuse it
    Feint,
    /// Buy a deed that its owner will buy back for more
    RoundTrip,
    /// Search every round for deals, at the least that each opponent takes
    Search,
}

#[derive(Args)]
pub(crate) struct MeasureArgs {
    /// The players in each game
    #[arg(long, default_value = "4", value_parser = value_parser!(u8).range(2..=8), value_name = "N")]
    pub(crate) seats: u8,
    #[command(flatten)]
    pub(crate) game: GameArgs,
}
