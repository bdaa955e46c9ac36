//! From styled text to the bytes a terminal needs, whatever colours and glyphs it has.

mod ascii;
mod canvas;
mod colour;
mod frame;
#[cfg(test)]
mod tests;
mod theme;

pub use canvas::{Canvas, width_of};
pub use colour::{Depth, Rgb};
pub use frame::Frame;
pub use theme::{Style, Theme};
