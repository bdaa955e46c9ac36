//! The ghost solver and the bots.

pub mod bot;
pub mod ghost;
