//! The `merge` command.

use std::path::PathBuf;

use monopoly_cfg::FileError;
use monopoly_cli::{CommandLine, Failure, warn};
use monopoly_report::ShardFile;

use crate::arguments::Arguments;
use crate::output::{Output, Wanted};

const FLAGS: [&str; 4] = ["format", "stats", "report", "tables"];

pub(crate) fn run(
    paths: &[PathBuf],
    flags: &Arguments,
    typed: &CommandLine,
) -> Result<(), Failure> {
    if typed.flags().any(|flag| !FLAGS.contains(&flag)) {
        let only = "it takes only --format, --stats, --report and --tables";
        return Err(Failure::usage(format!("merge plays no games, so {only}")));
    }
    let files = paths.iter().map(|path| ShardFile::open(path)).collect::<Result<_, _>>()?;
    let report = ShardFile::merge(files).map_err(|error| match error.index() {
        Some(index) => FileError::new(&paths[index], error).into(),
        None => Failure::other(error),
    })?;
    let wanted = Wanted::by(flags);
    if report.lacks_statistics() && wanted.needs_statistics() {
        warn("the shards were played without --stats, so there are no landings or rents to show");
    }
    let wanted = Wanted { stats: report.has_statistics(), ..wanted };
    Output::open(&wanted, paths)?.deliver(&report)
}
