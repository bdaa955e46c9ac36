//! Colours, and their nearest matches on terminals that have few.

use ratatui::style::Color;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    /// The 16 of the terminal's own scheme.
    Basic,
    /// The 256 of xterm.
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// The levels of each channel in xterm's colour cube.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// Below this difference in brightness, a glyph is lost in its background.
const LEGIBLE: i32 = 16;

impl Rgb {
    pub const BLACK: Rgb = Rgb::hex(0x000000);
    pub const WHITE: Rgb = Rgb::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Rgb {
        Rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// One of xterm's fixed colours, 16 to 255.
    pub const fn indexed(index: u8) -> Rgb {
        if index >= 232 {
            let grey = 8 + 10 * (index - 232);
            return Rgb(grey, grey, grey);
        }
        let cell = index.saturating_sub(16) as usize;
        Rgb(CUBE[cell / 36], CUBE[cell / 6 % 6], CUBE[cell % 6])
    }

    /// This colour moved some percent of the way to another.
    pub fn mix(self, other: Rgb, percent: i32) -> Rgb {
        let percent = percent.clamp(0, 100);
        let mix = |a: u8, b: u8| (a as i32 + (b as i32 - a as i32) * percent / 100) as u8;
        Rgb(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    /// From 0 to 255.
    pub fn brightness(self) -> i32 {
        (3 * self.0 as i32 + 6 * self.1 as i32 + self.2 as i32) / 10
    }

    fn distance(self, other: Rgb) -> i32 {
        let squared = |a: u8, b: u8| (a as i32 - b as i32).pow(2);
        3 * squared(self.0, other.0) + 4 * squared(self.1, other.1) + 2 * squared(self.2, other.2)
    }

    fn nearest_indexed(self) -> u8 {
        let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
        let cube = 16 + 36 * level(self.0) + 6 * level(self.1) + level(self.2);
        let grey = 232 + ((self.brightness() - 3) / 10).clamp(0, 23) as u8;
        let miss = |index| self.distance(Rgb::indexed(index));
        if miss(cube) <= miss(grey) { cube } else { grey }
    }

    /// By hue, since the exact shades of the 16 are the terminal's own affair.
    fn nearest_basic(self) -> u8 {
        let channels = [self.0, self.1, self.2].map(i32::from);
        let (high, low) = channels.iter().fold((0, 255), |(h, l), &c| (c.max(h), c.min(l)));
        if high - low < 45 || high < 70 {
            return match self.brightness() {
                ..60 => 0,
                60..135 => 8,
                135..225 => 7,
                _ => 15,
            };
        }
        let strong = |channel: usize| u8::from((channels[channel] - low) * 5 >= (high - low) * 2);
        strong(0) + 2 * strong(1) + 4 * strong(2) + if high > 200 { 8 } else { 0 }
    }
}

/// The terminal's colours for ink on paper. Ink that was meant to show still does.
pub(super) fn quantise(ink: Rgb, paper: Rgb, depth: Depth) -> (Color, Color) {
    match depth {
        Depth::None => (Color::Reset, Color::Reset),
        Depth::True => (Color::Rgb(ink.0, ink.1, ink.2), Color::Rgb(paper.0, paper.1, paper.2)),
        Depth::Indexed => {
            let (mut fg, bg) = (ink.nearest_indexed(), paper.nearest_indexed());
            let shown = Rgb::indexed(bg).brightness();
            if ink != paper && (Rgb::indexed(fg).brightness() - shown).abs() < LEGIBLE {
                let contrast = if shown < 128 { Rgb::WHITE } else { Rgb::BLACK };
                fg = ink.mix(contrast, 30).nearest_indexed();
                if fg == bg {
                    fg = contrast.nearest_indexed();
                }
            }
            (Color::Indexed(fg), Color::Indexed(bg))
        }
        Depth::Basic => {
            let (fg, bg) = (ink.nearest_basic(), paper.nearest_basic());
            let lost = ink != paper && (fg == bg || (bg % 8 != 0 && fg % 8 == bg % 8));
            let fg = match bg {
                _ if !lost => fg,
                0 => 8,
                1 | 4 | 5 | 8 => 15,
                _ => 0,
            };
            (Color::Indexed(fg), Color::Indexed(bg))
        }
    }
}
