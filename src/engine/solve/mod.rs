//! The ghost solver and the bots.

pub mod bot;
pub mod ghost;
pub mod last_safe;
