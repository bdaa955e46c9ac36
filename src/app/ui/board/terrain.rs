//! The look of every ground and thing.

use super::TileLook;
use super::palette::{self, BRIGHT, HALF_LIT};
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
        let paper = palette::floor(theme, lighting);
        let wanted = tile.thing.row().wanted;
        // Floors recede so that things stand out, and what is only remembered recedes further.
        let fade = match (bare, lighting.seen) {
            _ if wanted => 0,
            (true, true) => 25,
            (true, false) => 55,
            (false, true) => 0,
            (false, false) => 30,
        };
        let mut ink = Rgb::indexed(colour);
        if theme.depth >= Depth::Indexed {
            let glow = if bare && lighting.seen { (lighting.light - 10) / 15 * 12 } else { 0 };
            ink = ink.mix(paper, fade).mix(Rgb::indexed(222), glow);
            // The 256 have no dark amber for a remembered pool of light, so its glyphs carry it.
            if theme.depth == Depth::Indexed && bare && !lighting.seen && lighting.light >= HALF_LIT
            {
                ink = Rgb::indexed(if lighting.light < BRIGHT { 94 } else { 136 });
            }
            return TileLook { glyphs, inks: [ink; 2], paper, bold: wanted, bare };
        }
        if bare && !lighting.seen {
            ink = theme.faint.fg;
        }
        // At full strength the carpet's weave would pass for a wall.
        let glyphs = glyphs.map(|glyph| if glyph == '░' { '¨' } else { glyph });
        let bold = wanted || tile.thing == Thing::Torch;
        let look = TileLook { glyphs, inks: [ink; 2], paper, bold, bare };
        if bare { lit_by_glyph(look, lighting) } else { look }
    }
}

fn wall(theme: &Theme, glyphs: [char; 2], seen: bool) -> TileLook {
    let stone = palette::wall(theme, seen);
    let (ink, paper) = match (theme.depth >= Depth::Indexed, theme.ascii) {
        // The block is its own background, which hides the gaps that some fonts leave.
        (true, false) => (stone, stone),
        (true, true) => (stone.mix(Rgb::BLACK, 30), stone),
        (false, _) => (stone, theme.background),
    };
    let shaded = theme.depth == Depth::None && !theme.ascii;
    let glyphs = if shaded { [if seen { '▓' } else { '▒' }; 2] } else { glyphs };
    TileLook { glyphs, inks: [ink; 2], paper, bold: false, bare: false }
}

/// Without shades of background, light shows as a mark beside the floor's own glyph.
fn lit_by_glyph(look: TileLook, lighting: Lighting) -> TileLook {
    let (mark, ink) = match lighting.light {
        ..HALF_LIT => return TileLook { glyphs: [look.glyphs[0], ' '], ..look },
        HALF_LIT..BRIGHT => ('.', Rgb::indexed(136)),
        _ => (':', Rgb::indexed(220)),
    };
    if !lighting.seen {
        return look.marked(mark, Rgb::indexed(94));
    }
    TileLook { inks: [ink; 2], bold: true, ..look }.marked(mark, ink)
}
