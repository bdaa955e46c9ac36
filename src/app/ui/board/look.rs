//! How one tile is drawn.

use crate::app::ui::paint::Depth;
use crate::app::ui::{Canvas, Rgb, Style, Theme};
use crate::content::GuardKind;
use crate::engine::grid::{Dir, Pos};

/// Two glyphs on one background. With narrow tiles only the first is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileLook {
    pub glyphs: [char; 2],
    pub inks: [Rgb; 2],
    pub paper: Rgb,
    pub bold: bool,
    /// Nothing stands here, so a mark may take the whole tile.
    pub bare: bool,
}

impl TileLook {
    pub fn unknown(theme: &Theme) -> TileLook {
        TileLook { glyphs: [' '; 2], paper: theme.background, bare: true, ..TileLook::default() }
    }

    /// The first two glyphs of whichever spelling the terminal can show.
    pub fn pair(theme: &Theme, unicode: &str, ascii: &str) -> [char; 2] {
        let mut glyphs = if theme.ascii { ascii } else { unicode }.chars();
        [(); 2].map(|()| glyphs.next().unwrap_or(' '))
    }

    /// The same background with other glyphs, unless the style brings its own.
    pub fn with(self, glyphs: [char; 2], style: Style) -> TileLook {
        let paper = style.bg.unwrap_or(self.paper);
        TileLook { glyphs, inks: [style.fg; 2], paper, bold: style.bold, bare: false }
    }

    /// Sets the second glyph.
    pub fn marked(mut self, mark: char, ink: Rgb) -> TileLook {
        (self.glyphs[1], self.inks[1]) = (mark, ink);
        self
    }

    /// The same glyphs under a cursor or selection.
    pub fn highlighted(self, style: Style) -> TileLook {
        self.with(self.glyphs.map(|glyph| if glyph == '█' { '▒' } else { glyph }), style)
    }

    /// Dark glyphs on a bright ground, which is kept for people so that they are seen first.
    pub fn figure(theme: &Theme, glyphs: [char; 2], paper: Rgb) -> TileLook {
        // Many terminals show the bold black of their own scheme as grey.
        let bold = theme.depth != Depth::Basic;
        TileLook { glyphs, inks: [Rgb::BLACK; 2], paper, bold, bare: false }
    }

    pub fn thief(theme: &Theme) -> TileLook {
        TileLook::figure(theme, ['@', ' '], Rgb::WHITE)
    }

    /// A guard's letter, as in a map file, and the way he faces.
    pub fn guard(theme: &Theme, kind: GuardKind, facing: Option<Dir>) -> TileLook {
        let row = kind.row();
        let arrow = facing.map_or(' ', |dir| TileLook::arrow(theme, dir));
        TileLook::figure(theme, [row.letter, arrow], Rgb::indexed(row.colour))
    }

    pub fn arrow(theme: &Theme, dir: Dir) -> char {
        // ASCII has no diagonal arrows, so the two that point west are short strokes.
        let arrows = if theme.ascii {
            ['^', '/', '>', '\\', 'v', ',', '<', '`']
        } else {
            ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖']
        };
        arrows[dir as usize]
    }

    pub fn draw(self, canvas: &mut Canvas, at: Pos) {
        for column in 0..canvas.theme.tile_width {
            let index = column as usize;
            let style = Style { fg: self.inks[index], bg: Some(self.paper), bold: self.bold };
            canvas.put(at.x + column, at.y, self.glyphs[index], style);
        }
    }
}
