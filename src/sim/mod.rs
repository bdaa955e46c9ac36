//! Playing a heist.

mod command;
pub mod view;

pub use command::{Command, Refusal, UnknownCommand, Verb};
pub use view::*;
