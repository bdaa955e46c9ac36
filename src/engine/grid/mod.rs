//! Positions, grids, field of view and path search. Knows nothing of the game.

mod cells;
mod floors;
mod fov;
mod pos;
mod rect;
pub mod search;

pub use cells::{Bits, Grid};
pub use floors::Floors;
pub use fov::Fov;
pub use pos::{Dir, Pos, square_root};
pub use rect::Rect;

/// The most tiles a grid may have along one side.
pub const MAX_SIDE: i32 = 1024;
