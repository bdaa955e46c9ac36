//! Generates heists, and furnishes bare layouts, as a list of named passes.

mod blueprint;
mod draft;
mod estate;
mod furnish;
mod passes;
mod place;
mod proof;
mod relief;
mod room;
mod stages;
#[cfg(test)]
mod tests;

pub use estate::lay_out;
pub use furnish::{FurnishError, furnish};
pub use place::Place;
pub use proof::{GenerateError, Proven, generate};
pub use relief::noise_field;
pub use stages::LEVELS;

use crate::engine::rng::Rng;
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
