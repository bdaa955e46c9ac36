//! The passes that turn a blueprint, or a bare layout, into a heist. Each does one thing to a draft.

pub mod approach;
pub mod clues;
pub mod fixtures;
pub mod furniture;
pub mod grounds;
pub mod jobs;
pub mod lighting;
pub mod loot;
pub mod night;
pub mod objectives;
pub mod openings;
pub mod patrols;
pub mod quarters;
pub mod stairs;
pub mod walls;
