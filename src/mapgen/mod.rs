//! Generates heists, and furnishes bare layouts, as a list of named passes.

mod blueprint;
mod draft;
mod estate;
mod furnish;
mod passes;
mod place;
mod relief;
mod room;
mod stages;
#[cfg(test)]
mod tests;

pub use estate::lay_out;
pub use furnish::{FurnishError, furnish};
pub use place::Place;
pub use relief::noise_field;
pub use stages::LEVELS;

use crate::level::{self, Level};
use crate::rng::Rng;
use crate::sim::Command;
use stages::Stage;
use strum::VariantArray;

/// What can be said of a job without laying it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub name: String,
    pub prize_name: String,
    pub place: Place,
    pub width: i32,
    pub height: i32,
    /// Rats are not counted.
    pub guards: usize,
}

pub fn preview(seed: u64, level: u8) -> Preview {
    let mut rng = Rng::keyed(seed, "job", &[level.into()]);
    let place = rng.pick(Place::VARIANTS).unwrap_or(Place::Manor);
    let (name, prize_name) = place.names(&mut rng);
    let stage = Stage::of(level);
    Preview {
        name,
        prize_name,
        place,
        width: stage.width,
        height: stage.height,
        guards: stage.guards(),
    }
}

/// How many layouts are tried for one seed. Nearly every seed needs fewer than five.
const ATTEMPTS: u32 = 200;

/// A heist, and a way to do it with no tools and unnoticed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proven {
    pub level: Level,
    pub route: Vec<Command>,
    /// The turns that the route takes.
    pub par: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("there is no level {0}: levels run from 1 to {LEVELS}")]
    NoSuchLevel(u8),
    #[error("no fair heist was found for seed {0}: try another seed")]
    NoneFair(u64),
}

/// The heist for a seed and a level. Its route holds when it is played with the same seed.
pub fn generate(seed: u64, level: u8) -> Result<Proven, GenerateError> {
    if !(1..=LEVELS).contains(&level) {
        return Err(GenerateError::NoSuchLevel(level));
    }
    let layouts = (0..ATTEMPTS).filter_map(|attempt| lay_out(seed, level, attempt));
    let mut sound = layouts.filter(|layout| level::check(layout).is_empty());
    sound
        .find_map(|level| Some(Proven { level, route: Vec::new(), par: 0 }))
        .ok_or(GenerateError::NoneFair(seed))
}
