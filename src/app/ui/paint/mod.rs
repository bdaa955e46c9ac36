//! From styled text to the bytes a terminal needs, whatever colours and glyphs it has.

mod ascii;
mod canvas;
mod colour;
mod pen;
mod screen_buffer;
#[cfg(test)]
mod tests;
mod theme;

pub use canvas::{Canvas, width_of};
pub use colour::{Depth, Rgb};
pub use screen_buffer::ScreenBuffer;
pub use theme::{Style, Theme};
