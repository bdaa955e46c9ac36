//! The passes that turn a blueprint, or a bare layout, into a heist. Each does one thing to a draft.

pub mod fixtures;
pub mod furniture;
pub mod grounds;
pub mod lighting;
pub mod night;
pub mod objectives;
pub mod openings;
pub mod patrols;
pub mod quarters;
pub mod walls;
