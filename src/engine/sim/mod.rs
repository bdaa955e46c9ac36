//! Playing a heist: commands go in and events come out. The same setup and commands give the same game.

mod changes;
mod clock;
mod command;
mod foreknowledge;
mod heist;
mod jobs;
mod keys;
mod knacks;
mod legality;
mod noise;
mod report;
mod site;
mod systems;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod turn;
pub mod undisturbed;
mod validate;
pub mod wording;

pub use command::{Command, Refusal, Verb};
pub use heist::Heist;
pub use legality::Act;
pub use site::{Setup, Site};
pub use systems::{clues::company, combat, following, tools};
