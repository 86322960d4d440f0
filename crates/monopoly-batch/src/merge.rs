//! The `merge` command.

use std::path::PathBuf;

use monopoly_cfg::{FileError, Source};
use monopoly_cli::{Failure, warn};
use monopoly_report::ShardFile;

use crate::arguments::Arguments;
use crate::destination::check_apart;
use crate::output::Output;

pub(crate) fn run(paths: &[PathBuf], flags: &Arguments) -> Result<(), Failure> {
    if chooses_games(flags) {
        let only = "it takes only --format, --stats and --report";
        return Err(Failure::usage(format!("merge plays no games, so {only}")));
    }
    check_apart(&flags.report, paths)?;
    let read = |path: &PathBuf| {
        ShardFile::read(Source::read(path)?.text()).map_err(|error| FileError::new(path, error))
    };
    let files = paths.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let report = ShardFile::merge(&files).map_err(|error| match error.index() {
        Some(index) => FileError::new(&paths[index], error).into(),
        None => Failure::other(error),
    })?;
    let has_statistics = report.statistics.is_some();
    if !has_statistics && (flags.stats || flags.report.is_some()) {
        warn("the shards were played without --stats, so there are no landings or rents to show");
    }
    Output::open(flags.format.get(), has_statistics, flags.report.as_deref())?.deliver(&report)
}

fn chooses_games(flags: &Arguments) -> bool {
    let Arguments { games, seed, players, threads, experiment, games_csv, shard, .. } = flags;
    flags.game.is_given()
        || games.or(*seed).is_some()
        || experiment.as_ref().or(games_csv.as_ref()).is_some()
        || players.is_some()
        || threads.is_some()
        || shard.is_some()
}
