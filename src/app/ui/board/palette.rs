//! The colours of the map. Only people are bright, only light is warm, and what is remembered is
//! nearly black. Those for 256-colour terminals are picked one by one, because the nearest match to
//! a dark warm colour there is a grey.

use super::Lighting;
use crate::app::ui::{Depth, Rgb, Theme};

/// Light from which a tile is half lit, and from which it is bright.
pub const HALF_LIT: i32 = 25;
pub const BRIGHT: i32 = 55;

/// All that is remembered, with 16 colours or fewer. A terminal with 8 has no grey, and one with
/// none shows this as dim.
pub const MEMORY: Rgb = Rgb::indexed(19);

const FLAME: Rgb = Rgb::indexed(223);

/// The background of a floor: warm pools in cold dark, with an edge and no murk between them.
pub fn floor(theme: &Theme, Lighting { light, seen }: Lighting) -> Rgb {
    // Steps look smooth enough, and spare bytes when a lantern moves.
    let glow = (light - HALF_LIT) / 6 * 8;
    match (theme.depth, seen, light) {
        (Depth::True, true, ..HALF_LIT) => {
            Rgb::hex(0x141c38).mix(Rgb::hex(0x1e2a4c), light / 6 * 25)
        }
        (Depth::True, true, _) => Rgb::hex(0x58431a).mix(Rgb::hex(0x866420), glow),
        (Depth::True, false, ..HALF_LIT) => Rgb::hex(0x0b0c11),
        (Depth::True, false, ..BRIGHT) => Rgb::hex(0x1e180e),
        (Depth::True, false, _) => Rgb::hex(0x2a2010),
        (Depth::Indexed, true, ..HALF_LIT) => Rgb::indexed(235),
        (Depth::Indexed, true, ..BRIGHT) => Rgb::indexed(58),
        (Depth::Indexed, true, _) => Rgb::indexed(94),
        _ => theme.background,
    }
}

/// A floor's own glyphs, which recede so that things stand out.
pub fn texture(theme: &Theme, colour: Rgb, lighting: Lighting) -> Rgb {
    let paper = floor(theme, lighting);
    match (theme.depth, lighting.seen, lighting.light) {
        // The 256 have no dark amber for a remembered pool of light, so its glyphs carry it.
        (Depth::Indexed, false, ..HALF_LIT) => Rgb::indexed(238),
        (Depth::Indexed, false, ..BRIGHT) => Rgb::indexed(58),
        (Depth::Indexed, false, _) => Rgb::indexed(94),
        (Depth::Indexed, true, ..HALF_LIT) => colour.mix(paper, 15),
        (Depth::Indexed, true, ..BRIGHT) => Rgb::indexed(137),
        (Depth::Indexed, true, _) => Rgb::indexed(179),
        (_, true, ..HALF_LIT) => colour.mix(paper, 25),
        (_, true, _) => colour.mix(FLAME, 60).mix(paper, 45),
        (_, false, ..HALF_LIT) => greyed(colour).mix(paper, 55),
        (_, false, _) => colour.mix(FLAME, 50).mix(paper, 70),
    }
}

/// The glyphs of what stands on a floor.
pub fn thing(colour: Rgb, lighting: Lighting) -> Rgb {
    match (lighting.seen, lighting.light) {
        (true, ..HALF_LIT) => colour,
        (true, _) => colour.mix(Rgb::WHITE, 25),
        (false, _) => greyed(colour).mix(Rgb::BLACK, 38),
    }
}

fn greyed(colour: Rgb) -> Rgb {
    let grey = colour.brightness() as u8;
    colour.mix(Rgb(grey, grey, grey), 55)
}

/// Walls are a cold slate whatever the light, so they never look like lit floor.
pub fn wall(theme: &Theme, seen: bool) -> Rgb {
    match (theme.depth, seen) {
        (Depth::True, true) => Rgb::hex(0x6c7490),
        (Depth::True, false) => Rgb::hex(0x363a47),
        (Depth::Indexed, true) => Rgb::indexed(103),
        (Depth::Indexed, false) => Rgb::indexed(239),
        (_, true) => Rgb::indexed(247),
        (_, false) => MEMORY,
    }
}

/// The background of a shut door: a darker stretch of its wall, which takes no light either.
pub fn door(theme: &Theme, seen: bool) -> Rgb {
    match theme.depth {
        Depth::True => wall(theme, seen).mix(theme.background, 55),
        Depth::Indexed => Rgb::indexed(if seen { 237 } else { 234 }),
        Depth::Basic | Depth::None => theme.background,
    }
}

/// The background where the thief would be noticed, over a floor whose light still shows.
pub fn danger(theme: &Theme, floor: Rgb) -> Rgb {
    let lit = floor.0 > floor.2;
    let (dark, bright) = if theme.colour_blind { (53, 90) } else { (52, 88) };
    match theme.depth {
        Depth::True if theme.colour_blind => floor.mix(Rgb::hex(0x6c1c88), 55),
        Depth::True => floor.mix(Rgb::hex(0x781424), 55),
        Depth::Indexed => Rgb::indexed(if lit { bright } else { dark }),
        Depth::Basic | Depth::None => floor,
    }
}
