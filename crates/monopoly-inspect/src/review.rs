//! The `review` command.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use monopoly_cfg::read_record;
use monopoly_cli::{
    CommandLine, Contents, Destination, Failure, ProgressBar, check_apart, is_standard_output,
    one_or_more, unwritable, whole_number,
};
use monopoly_report::Format;
use monopoly_report::inspect::{ReviewReport, Subject};
use monopoly_sim::Reviewer;

use crate::output::name_files_beside_csv;

const BAR: &str = "{bar:24} {percent}% reviewed, {eta} left ";
const STEPS_OF_THE_BAR: u64 = 1000;

const EXAMPLES: &str = "\
Examples:
  monopoly-inspect review game.json
  monopoly-inspect review games.jsonl --game 12 --report review.html";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ReviewArgs {
    /// A record, a file of records from monopoly-batch, or a saved game
    file: PathBuf,
    /// Which game of a file of records, by its number
    #[arg(long = "game", value_name = "N", value_parser = whole_number::<u64>)]
    number: Option<u64>,
    /// Also write a web page with charts to this file
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// About how many games to play out to check the doubtful moves; 0 looks for none [default: 1800 for four players]
    #[arg(long, value_name = "N", value_parser = whole_number::<u64>)]
    playouts: Option<u64>,
    /// How many games to play out for each win chance [default: 40 for four players]
    #[arg(long, value_name = "N", value_parser = one_or_more)]
    games_per_chance: Option<u64>,
    /// The seed of the imagined dice and cards
    #[arg(long, value_name = "S", default_value = "0", value_parser = whole_number::<u64>)]
    seed: u64,
}

pub(crate) fn run(args: &ReviewArgs, line: &CommandLine, format: Format) -> Result<(), Failure> {
    let (record, files) = (read_record(&args.file, args.number)?, vec![args.file.clone()]);
    check_apart(&args.report, &files)?;
    // A page that cannot be written is refused before the work, not after it.
    let page =
        args.report.as_deref().map(|it| Destination::open(it, Contents::Page)).transpose()?;

    let reviewer = args.playouts.into_iter().fold(Reviewer::new(), Reviewer::playouts);
    let reviewer = args.games_per_chance.into_iter().fold(reviewer, Reviewer::games_per_chance);
    let mut bar = ProgressBar::new(BAR);
    let show = move |done| bar.show((done * STEPS_OF_THE_BAR as f64) as u64, STEPS_OF_THE_BAR);
    let review = reviewer.seed(args.seed).review_with(&record, show).map_err(Failure::other)?;

    let subject = Subject::new(record.start.view().ruleset(), files);
    name_files_beside_csv(&subject, format);
    let report = ReviewReport::new(subject, &record, &review);
    if let Some((path, mut page)) = args.report.as_deref().zip(page) {
        let html = report.html(
            &line
                .clone()
                .with("report", path.file_name().unwrap_or_default().display())
                .to_string(),
        );
        page.write_all(html.as_bytes()).map_err(|cause| unwritable(path, cause))?;
        page.close(path)?;
        if is_standard_output(path) {
            return Ok(());
        }
    }
    Ok(monopoly_cli::print(&report.render(format))?)
}
