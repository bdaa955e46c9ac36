//! Generates heists, and furnishes bare layouts, as a list of named passes.

mod blueprint;
mod draft;
mod furnish;
mod layout;
mod passes;
mod perlin;
mod proof;
mod room;
#[cfg(test)]
mod tests;

pub use crate::content::{LEVELS, PlaceKind};
pub use furnish::{FurnishError, furnish};
pub use layout::lay_out;
pub use perlin::noise_field;
pub use proof::{GenerateError, Proven, generate};

use crate::content::Recipe;
use crate::engine::rng::Rng;
use strum::VariantArray;

/// What can be said of a job without laying it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub name: String,
    pub prize_name: String,
    pub place: PlaceKind,
    pub width: i32,
    pub height: i32,
    /// Those on duty at dusk.
    pub guards: usize,
}

pub fn preview(seed: u64, level: u8) -> Preview {
    let mut rng = Rng::keyed(seed, "job", &[level.into()]);
    let place = rng.pick(PlaceKind::VARIANTS).unwrap_or(PlaceKind::Manor);
    let mut one_of = |words| rng.pick(words).unwrap_or("");
    let name = [one_of(place.row().owners), one_of(place.row().titles)].join(" ");
    let prize_name = one_of(place.row().prizes).into();
    let recipe @ Recipe { width, height, .. } = Recipe::of(level);
    Preview { name, prize_name, place, width, height, guards: recipe.guards() }
}
