//! Where the programs keep the games that they store.

use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, Windows, Xdg, choose_base_strategy};

/// `monopoly` among the user's data, or `monopoly-saves` here if they have no home.
pub fn data_folder() -> PathBuf {
    // `XDG_DATA_HOME` and `APPDATA` have both been followed on every system, so a folder that is
    // already under either stays in use.
    let used = [Xdg::new().map(|it| it.data_dir()), Windows::new().map(|it| it.data_dir())];
    let used = used.into_iter().flatten().map(|data| data.join("monopoly")).find(|it| it.is_dir());
    let usual = choose_base_strategy().map(|it| it.data_dir().join("monopoly"));
    used.or(usual.ok()).unwrap_or_else(|| "monopoly-saves".into())
}
