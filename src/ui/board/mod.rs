//! Draws maps.

mod camera;
mod look;
mod palette;
mod terrain;

pub use camera::Camera;
pub use look::Look;
pub use terrain::Lighting;
