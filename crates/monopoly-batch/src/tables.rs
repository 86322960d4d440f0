//! The folder of `--tables`, which holds the tables of one run.

use std::fs;
use std::path::{Path, PathBuf};

use monopoly_atomic::{AtomicFile, write_atomically};
use monopoly_cfg::FileError;
use monopoly_cli::{Contents, Failure, check_apart, warn_of_partial};
use monopoly_report::Report;
use monopoly_report::safe::Guard;

/// Names the files that the last run wrote, so that the next can tell them from the user's own.
const LIST_FILE: &str = ".monopoly-tables";
/// Where a partial result goes, in a folder that holds an earlier one.
const PARTIAL_FOLDER: &str = "partial";

/// Makes `folder`, and checks that it takes a result.
pub(crate) fn prepare(folder: &Path) -> Result<(), FileError> {
    let refused = |cause| FileError::new(folder, format!("cannot be a folder: {cause}"));
    fs::create_dir_all(folder).map_err(refused)?;
    let result = folder.join(Report::RESULT_FILE);
    AtomicFile::create(&result).map_err(|cause| FileError::new(&result, cause))?;
    Contents::Result.check(&result)
}

/// Puts the files of `report` in place of an earlier run's, and touches none of the `others`.
pub(crate) fn write(folder: &Path, report: &Report, others: &[PathBuf]) -> Result<(), Failure> {
    let aside = folder.join(PARTIAL_FOLDER);
    if report.is_partial() && folder.join(Report::RESULT_FILE).exists() {
        prepare(&aside)?;
        replace(&aside, &report.files(Guard::On), others)?;
        warn_of_partial(aside);
        return Ok(());
    }
    replace(folder, &report.files(Guard::On), others)?;
    if aside.join(LIST_FILE).exists() {
        replace(&aside, &[], others)?;
        // The folder stays if the user has put something in it.
        let _ = fs::remove_file(aside.join(LIST_FILE)).and_then(|()| fs::remove_dir(&aside));
    }
    Ok(())
}

fn replace(folder: &Path, files: &[(String, String)], others: &[PathBuf]) -> Result<(), Failure> {
    let list = fs::read_to_string(folder.join(LIST_FILE)).ok();
    let is_plain = |name: &&str| Path::new(name).file_name().is_some_and(|it| it == *name);
    let old: Vec<&str> = list.iter().flat_map(|list| list.lines()).filter(is_plain).collect();
    let new: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let stale: Vec<&str> = old.iter().copied().filter(|name| !new.contains(name)).collect();
    let all = [&new[..], &stale].concat();
    check_apart(&Vec::from_iter(all.iter().map(|name| folder.join(name))), others)?;

    // A copy of a run's folder may have lost its list.
    let is_unlisted_run = list.is_none() && folder.join(Report::RESULT_FILE).exists();
    let is_foreign = |name: &&&str| !old.contains(name) && folder.join(name).exists();
    if let Some(name) = new.iter().find(is_foreign).filter(|_| !is_unlisted_run) {
        let message = "is no table of an earlier run, so it is not replaced; choose another folder";
        return Err(FileError::new(folder.join(name), message).into());
    }

    let write = |name: &str, text: &str| {
        write_atomically(folder.join(name), text)
            .map_err(|it| FileError::new(folder.join(name), it))
    };
    // Both runs' files are listed meanwhile, in case this one is killed.
    write(LIST_FILE, &all.join("\n"))?;
    for path in stale.iter().map(|name| folder.join(name)).filter(|path| path.exists()) {
        let refused = |cause| FileError::new(&path, format!("cannot be removed: {cause}"));
        fs::remove_file(&path).map_err(refused)?;
    }
    files.iter().try_for_each(|(name, text)| write(name, text))?;
    Ok(write(LIST_FILE, &new.join("\n"))?)
}
