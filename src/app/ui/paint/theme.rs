//! Styles by meaning, so that all screens look alike and follow the player's settings.

use super::{Depth, Rgb};
use crate::app::store::settings::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub fg: Rgb,
    /// `None` keeps the background that is there. With no colour, a light one shows as reverse.
    pub bg: Option<Rgb>,
    pub bold: bool,
}

impl Style {
    pub const fn new(fg: Rgb) -> Style {
        Style { fg, bg: None, bold: false }
    }

    pub const fn on(self, bg: Rgb) -> Style {
        Style { bg: Some(bg), ..self }
    }

    pub const fn bold(self) -> Style {
        Style { bold: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub depth: Depth,
    pub ascii: bool,
    pub colour_blind: bool,
    /// Columns to a tile: 2, or 1.
    pub tile_width: i32,
    pub background: Rgb,
    /// The background of dialogs and side panels.
    pub panel: Rgb,
    pub text: Style,
    pub bright: Style,
    pub dim: Style,
    /// Borders, rules and the empty part of a meter.
    pub faint: Style,
    pub title: Style,
    /// The name of a key.
    pub key: Style,
    pub good: Style,
    pub warning: Style,
    pub danger: Style,
    /// Loot, money and light.
    pub gold: Style,
    pub sound: Style,
    /// The chosen row of a list, and cursors.
    pub selected: Style,
    pub notice: Style,
}

impl Theme {
    pub fn new(depth: Depth, ascii: bool, settings: &Settings) -> Theme {
        let ink = |index| Style::new(Rgb::indexed(index));
        let (good, danger) = if settings.colour_blind { (75, 213) } else { (114, 203) };
        let (background, panel) = match depth {
            Depth::True => (Rgb::hex(0x08090d), Rgb::hex(0x161922)),
            _ => (Rgb::indexed(232), Rgb::indexed(234)),
        };
        Theme {
            depth,
            ascii,
            colour_blind: settings.colour_blind,
            tile_width: if settings.narrow_tiles { 1 } else { 2 },
            background,
            panel,
            text: ink(251),
            bright: ink(231).bold(),
            dim: ink(245),
            // Blue, since the grey of the 16 is black on a terminal that has only 8.
            faint: ink(if depth == Depth::Basic { 61 } else { 240 }),
            title: ink(221).bold(),
            key: ink(223).bold(),
            good: ink(good),
            warning: ink(215),
            danger: ink(danger).bold(),
            gold: ink(220),
            sound: ink(80),
            selected: ink(16).on(Rgb::indexed(179)),
            notice: ink(16).on(Rgb::indexed(215)),
        }
    }
}
