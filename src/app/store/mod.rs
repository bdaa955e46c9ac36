//! What a player keeps on disk.

pub mod home;
pub mod map_file;
pub mod save;
pub mod scores;
pub mod settings;
