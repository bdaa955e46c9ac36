//! An image to draw on, and writing it as a PNG.

use crate::app::ui::Rgb;
use crate::engine::grid::{Pos, Rect};
use font8x8::legacy::BASIC_LEGACY;
use std::io::{self, Write};

/// The side of a letter at its smallest.
pub const LETTER: i32 = 8;

pub struct Pixels {
    bounds: Rect,
    /// Red, green and blue, row by row.
    bytes: Vec<u8>,
}

impl Pixels {
    pub fn new(width: i32, height: i32, paper: Rgb) -> Pixels {
        let bounds = Rect::sized(Pos::default(), width, height);
        Pixels { bounds, bytes: [paper.0, paper.1, paper.2].repeat(bounds.area()) }
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        for index in area.tiles().filter_map(|pixel| self.bounds.index(pixel)) {
            self.bytes[3 * index..3 * index + 3].copy_from_slice(&[colour.0, colour.1, colour.2]);
        }
    }

    pub fn line(&mut self, from: Pos, to: Pos, width: i32, colour: Rgb) {
        from.line_to(to)
            .chain([from])
            .for_each(|pixel| self.fill(Rect::sized(pixel, width, width), colour));
    }

    /// The font has only ASCII, so any other letter is drawn as a question mark.
    pub fn text(&mut self, corner: Pos, text: &str, zoom: i32, colour: Rgb) {
        for (place, letter) in (0..).zip(text.chars().take(self.bounds.width() as usize)) {
            let rows =
                BASIC_LEGACY.get(letter as usize).unwrap_or(&BASIC_LEGACY[usize::from(b'?')]);
            for dot in Rect::sized(Pos::default(), LETTER, LETTER).tiles() {
                if rows[dot.y as usize] >> dot.x & 1 == 1 {
                    let at = corner + Pos::new((place * LETTER + dot.x) * zoom, dot.y * zoom);
                    self.fill(Rect::sized(at, zoom, zoom), colour);
                }
            }
        }
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder =
            png::Encoder::new(out, self.bounds.width() as u32, self.bounds.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.bytes)?;
        Ok(writer.finish()?)
    }
}
