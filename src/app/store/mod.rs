//! What a player keeps on disk.

pub mod draft;
pub mod home;
pub mod line_endings;
pub mod map_file;
pub mod save;
pub mod scores;
pub mod series_file;
pub mod settings;
