//! Smooth random fields, for the height of land and the density of plants.

use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::rng::Rng;
use noise::{NoiseFn, Perlin};

/// Three octaves of Perlin noise, rounded to integers of about -1000 to 1000.
pub fn sampler(wavelength: f64, rng: &mut Rng) -> impl Fn(Pos) -> i32 + use<> {
    let perlin = Perlin::new(rng.next_u64() as u32);
    move |pos| {
        let octave = |scale: f64| {
            // Perlin noise is 0 at whole coordinates, so sample between them.
            let point = [pos.x, pos.y].map(|c| (f64::from(c) + 0.37) * scale / wavelength + scale);
            perlin.get(point) / scale
        };
        ((octave(1.0) + octave(2.0) + octave(4.0)) * 700.0).round() as i32
    }
}

/// The same over a whole rectangle, counted from its corner.
pub fn noise_field(bounds: Rect, wavelength: f64, rng: &mut Rng) -> Grid<i32> {
    let sample = sampler(wavelength, rng);
    Grid::from_fn(bounds.width(), bounds.height(), |pos| sample(pos + bounds.min))
}

/// The value that so many percent of these tiles lie below.
pub fn percentile(field: &Grid<i32>, tiles: &[Pos], percent: usize) -> i32 {
    let mut values: Vec<i32> = tiles.iter().map(|&pos| field.at(pos)).collect();
    let rank = values.len() * percent / 100;
    if rank < values.len() { *values.select_nth_unstable(rank).1 } else { i32::MAX }
}
