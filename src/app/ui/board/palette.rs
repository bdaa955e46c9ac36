//! The colours of the map. Those for 256-colour terminals are picked one by one, because the
//! nearest match to a dark warm colour there is a grey.

use super::Lighting;
use crate::app::ui::{Depth, Rgb, Theme};

/// Light from which a tile is half lit, and from which it is bright.
pub const HALF_LIT: i32 = 25;
pub const BRIGHT: i32 = 55;

/// The background of a floor: warm pools in cold dark.
pub fn floor(theme: &Theme, Lighting { light, seen }: Lighting) -> Rgb {
    match theme.depth {
        Depth::True => {
            // Steps of 4 look smooth, and spare bytes when a lantern moves.
            let light = light / 4 * 4;
            let cold = Rgb::hex(0x0e1220).mix(Rgb::hex(0x1b2236), light * 5);
            let warm = Rgb::hex(0x3a2f1c).mix(Rgb::hex(0x9a7026), (light - HALF_LIT) * 4 / 3);
            let lit = cold.mix(warm, (light - 16) * 8);
            if seen { lit } else { lit.mix(theme.background, 55) }
        }
        Depth::Indexed => {
            let (in_view, remembered) = match light {
                ..12 => (233, 232),
                12..HALF_LIT => (235, 233),
                HALF_LIT..40 => (58, 234),
                40..75 => (94, 235),
                _ => (136, 235),
            };
            Rgb::indexed(if seen { in_view } else { remembered })
        }
        Depth::Basic | Depth::None => theme.background,
    }
}

/// Walls are a cold slate whatever the light, so they never look like lit floor.
pub fn wall(theme: &Theme, seen: bool) -> Rgb {
    match (theme.depth, seen) {
        (Depth::True, true) => Rgb::hex(0x747a94),
        (Depth::True, false) => Rgb::hex(0x454959),
        (Depth::Indexed, true) => Rgb::indexed(103),
        (Depth::Indexed, false) => Rgb::indexed(60),
        (_, true) => Rgb::indexed(247),
        (_, false) => Rgb::indexed(239),
    }
}
