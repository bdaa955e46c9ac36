//! Generates heists, and furnishes bare layouts, as a list of named passes.

mod blueprint;
mod briefing;
mod draft;
mod furnish;
mod jailbreak;
mod layout;
mod passes;
mod perlin;
mod preview;
mod proof;
mod race;
mod rehearsal;
mod revisit;
mod room;
mod templates;
#[cfg(test)]
mod tests;

pub use crate::content::{LEVELS, PlaceKind};
pub use furnish::{FurnishError, Furnished, USUAL_LEVEL, Wishes, furnish};
pub use perlin::noise_field;
pub use preview::{Picks, Preview, preview};
pub use proof::{GenerateError, Proven, generate};

pub use jailbreak::{GAOL, jailbreak};
pub use revisit::Visit;
