//! Where a player's files go.

use std::env;
use std::path::PathBuf;

/// The player's folders. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    /// `LAMPBLACK_HOME` when it is set, and otherwise the platform's data and config folders.
    #[cfg(not(target_family = "wasm"))]
    pub fn find() -> Home {
        if let Some(folder) = env::var_os("LAMPBLACK_HOME").filter(|folder| !folder.is_empty()) {
            return Home::at(folder);
        }
        match directories::ProjectDirs::from("", "", "lampblack") {
            Some(dirs) => Home { data: dirs.data_dir().into(), config: dirs.config_dir().into() },
            None => Home::at(".lampblack"),
        }
    }

    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Home {
        let data = folder.into();
        Home { config: data.clone(), data }
    }

    /// A file or folder in the data folder.
    pub fn data(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    pub fn saves(&self) -> PathBuf {
        self.data("saves")
    }

    /// The folder for the player's own maps.
    pub fn maps(&self) -> PathBuf {
        self.data("maps")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}
