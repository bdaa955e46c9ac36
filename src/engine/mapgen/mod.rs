//! Generates heists, and furnishes bare layouts, as a list of named passes.

mod blueprint;
mod draft;
mod furnish;
mod layout;
mod passes;
mod perlin;
mod place;
mod proof;
mod room;
mod stages;
#[cfg(test)]
mod tests;

pub use furnish::{FurnishError, furnish};
pub use layout::lay_out;
pub use perlin::noise_field;
pub use place::PlaceKind;
pub use proof::{GenerateError, Proven, generate};
pub use stages::LEVELS;

use crate::engine::rng::Rng;
use stages::Recipe;
use strum::VariantArray;

/// What can be said of a job without laying it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub name: String,
    pub prize_name: String,
    pub place: PlaceKind,
    pub width: i32,
    pub height: i32,
    /// Rats are not counted.
    pub guards: usize,
}

pub fn preview(seed: u64, level: u8) -> Preview {
    let mut rng = Rng::keyed(seed, "job", &[level.into()]);
    let place = rng.pick(PlaceKind::VARIANTS).unwrap_or(PlaceKind::Manor);
    let (name, prize_name) = place.names(&mut rng);
    let recipe = Recipe::of(level);
    Preview {
        name,
        prize_name,
        place,
        width: recipe.width,
        height: recipe.height,
        guards: recipe.guards(),
    }
}
