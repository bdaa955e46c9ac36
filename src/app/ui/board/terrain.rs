//! The look of every ground and thing.

use super::TileLook;
use super::palette::{self, BRIGHT, HALF_LIT, MEMORY};
use crate::app::ui::paint::Depth;
use crate::app::ui::{Rgb, Theme};
use crate::content::{Ground, Sprite, Thing, Tile};

#[derive(Clone, Copy, Debug)]
pub struct Lighting {
    /// From 0 to 100.
    pub light: i32,
    /// In view now, and not just remembered.
    pub seen: bool,
}

impl TileLook {
    pub fn tile(theme: &Theme, tile: Tile, lighting: Lighting) -> TileLook {
        let bare = tile.thing == Thing::Nothing;
        let Sprite(wide, narrow, plain, colour) =
            if bare { tile.ground.row().sprite } else { tile.thing.row().sprite };
        let mut glyphs = TileLook::pair(theme, wide, plain);
        if theme.tile_width == 1 && !theme.ascii {
            glyphs[0] = narrow;
        }
        if tile.ground == Ground::Void {
            return TileLook::unknown(theme);
        }
        if tile.thing == Thing::Wall {
            return wall(theme, glyphs, lighting.seen);
        }
        let (colour, row) = (Rgb::indexed(colour), tile.thing.row());
        let paper = if tile.thing.is_shut_door() {
            palette::door(theme, lighting.seen)
        } else {
            palette::floor(theme, lighting)
        };
        // A route is planned by these, so they keep their colour when out of sight.
        let landmark = tile.thing.is_opening() || tile.thing == Thing::Torch;
        let shades = theme.depth >= Depth::Indexed;
        let ink = match (shades, lighting.seen) {
            _ if row.wanted => colour,
            (true, _) if bare => palette::texture(theme, colour, lighting),
            (true, true) if landmark => colour,
            (true, false) if landmark => colour.mix(paper, 30),
            (true, _) => palette::thing(colour, lighting),
            // A floor's own colour could pass for light.
            (false, true) if bare && tile.ground != Ground::Water => theme.dim.fg,
            (false, true) => colour,
            (false, false) if landmark => colour.mix(Rgb::BLACK, 20),
            (false, false) => MEMORY,
        };
        // With no colour, weight tells seen from remembered, unless a narrow tile needs it for light.
        let heavy = theme.depth == Depth::None && (theme.tile_width > 1 || !bare);
        let bold = row.wanted || (lighting.seen && (heavy || tile.thing == Thing::Torch));
        let look = TileLook { glyphs, inks: [ink; 2], paper, bold, bare };
        if bare && !shades { lit_by_glyph(theme, look, lighting) } else { look }
    }
}

fn wall(theme: &Theme, glyphs: [char; 2], seen: bool) -> TileLook {
    let stone = palette::wall(theme, seen);
    let (glyphs, ink, paper) = match (theme.depth >= Depth::Indexed, theme.ascii) {
        // The block is its own background, which hides the gaps that some fonts leave.
        (true, false) => (glyphs, stone, stone),
        (true, true) => (glyphs, stone.mix(Rgb::BLACK, 30), stone),
        // Solid blocks would outshine the people.
        (false, false) if seen || theme.depth == Depth::Basic => {
            (['▒'; 2], stone, theme.background)
        }
        (false, false) => (['░'; 2], stone, theme.background),
        (false, true) => (glyphs, stone, theme.background),
    };
    let bold = seen && theme.ascii && theme.depth == Depth::None;
    TileLook { glyphs, inks: [ink; 2], paper, bold, bare: false }
}

/// Without shades of background, light shows as a mark beside the floor's own glyph.
fn lit_by_glyph(theme: &Theme, look: TileLook, lighting: Lighting) -> TileLook {
    let (mark, ink) = match lighting.light {
        ..HALF_LIT => return TileLook { glyphs: [look.glyphs[0], ' '], ..look },
        HALF_LIT..BRIGHT => ('.', Rgb::indexed(136)),
        _ => (':', Rgb::indexed(220)),
    };
    match (lighting.seen, theme.tile_width) {
        (true, _) => TileLook { inks: [ink; 2], bold: true, ..look }.marked(mark, ink),
        (false, 1) => TileLook { inks: [Rgb::indexed(94); 2], ..look },
        (false, _) => look.marked(mark, MEMORY),
    }
}
