//! Where the programs keep what they store.

use std::env;
use std::path::PathBuf;

/// `monopoly` in the user's data folder, or `monopoly-saves` here if he has none.
pub fn data_folder() -> PathBuf {
    let named = ["XDG_DATA_HOME", "APPDATA"].into_iter().filter_map(env::var_os);
    let in_home = env::home_dir().map(|home| home.join(".local").join("share"));
    let data = named.map(PathBuf::from).chain(in_home).find(|data| data.is_absolute());
    data.map_or_else(|| "monopoly-saves".into(), |data| data.join("monopoly"))
}
