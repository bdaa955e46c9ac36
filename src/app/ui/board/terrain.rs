//! The look of every ground and thing.

use super::TileLook;
use super::palette::{self, BRIGHT, HALF_LIT};
use crate::app::ui::paint::Depth;
use crate::app::ui::{Rgb, Theme};
use crate::content::{Ground, Thing, Tile};

#[derive(Clone, Copy, Debug)]
pub struct Lighting {
    /// From 0 to 100.
    pub light: i32,
    /// In view now, and not just remembered.
    pub seen: bool,
}

/// Glyphs for wide tiles, for narrow ones and for ASCII, and an xterm colour.
struct Sprite(&'static str, char, &'static str, u8);

fn ground_sprite(ground: Ground) -> Sprite {
    match ground {
        Ground::Void => Sprite("  ", ' ', "  ", 16),
        Ground::Stone => Sprite("· ", '·', ". ", 244),
        Ground::Carpet => Sprite("░░", '░', ", ", 95),
        Ground::Boards => Sprite("──", '─', "__", 137),
        Ground::Gravel => Sprite("∴ ", '∴', ": ", 144),
        Ground::Grass => Sprite(", ", ',', "' ", 65),
        Ground::Water => Sprite("≈≈", '≈', "~~", 32),
    }
}

fn thing_sprite(thing: Thing) -> Option<Sprite> {
    Some(match thing {
        Thing::Nothing => return None,
        Thing::Wall => Sprite("██", '█', "##", 244),
        Thing::Tree => Sprite("♠ ", '♠', "T ", 35),
        Thing::Bush => Sprite("♣ ", '♣', "\" ", 71),
        Thing::ClosedDoor => Sprite("▐▌", '+', "+ ", 172),
        Thing::OpenDoor => Sprite("/ ", '/', "/ ", 172),
        Thing::LockedDoor => Sprite("╞╡", '%', "% ", 203),
        Thing::Window => Sprite("══", '═', "==", 117),
        Thing::Table => Sprite("╥╥", '╥', "nn", 179),
        Thing::Crate => Sprite("▣ ", '▣', "O ", 179),
        Thing::Wardrobe => Sprite("Π ", 'Π', "H ", 183),
        Thing::Torch => Sprite("☼ ", '☼', "* ", 229),
        Thing::DeadTorch => Sprite("¡ ", '¡', "i ", 248),
        Thing::Machine => Sprite("⚙≈", '⚙', "M~", 80),
        Thing::IdleMachine => Sprite("m ", 'm', "m ", 248),
        Thing::Bell => Sprite("Ω ", 'Ω', "B ", 214),
        Thing::CutBell => Sprite("ω ", 'ω', "b ", 248),
        Thing::Loot => Sprite("$ ", '$', "$ ", 220),
        Thing::Prize => Sprite("♦ ", '♦', "& ", 87),
        Thing::Key => Sprite("⌐ ", '⌐', "k ", 220),
        Thing::Exit => Sprite("» ", '»', "> ", 120),
        Thing::Rack => Sprite("≡ ", '≡', "E ", 180),
        Thing::Seat => Sprite("h ", 'h', "h ", 137),
        Thing::Fountain => Sprite("Ψ≈", 'Ψ', "Y~", 81),
        Thing::Clock => Sprite("Θ ", 'Θ', "Q ", 187),
    })
}

impl TileLook {
    pub fn tile(theme: &Theme, tile: Tile, lighting: Lighting) -> TileLook {
        let Sprite(wide, narrow, plain, colour) =
            thing_sprite(tile.thing).unwrap_or_else(|| ground_sprite(tile.ground));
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
        let wanted = matches!(tile.thing, Thing::Loot | Thing::Prize | Thing::Key | Thing::Exit);
        let bare = tile.thing == Thing::Nothing;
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
    match lighting.seen {
        true => TileLook { inks: [ink; 2], bold: true, ..look }.marked(mark, ink),
        false => look.marked(mark, Rgb::indexed(94)),
    }
}
