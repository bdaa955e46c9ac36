//! The overlays. Each shade has a glyph of its own as well as a colour.

use super::{Lighting, TileLook, palette};
use crate::app::ui::{Depth, Rgb, Theme};
use crate::content::{Ground, Tile};
use crate::engine::grid::Pos;
use crate::engine::sim::Command;
use crate::engine::view::{Cell, Earshot, Eye, Risk, View};
use strum::{IntoStaticStr, VariantArray};

/// Scent from this strength on is fresh.
const FRESH_SCENT: i32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Overlay {
    #[default]
    Danger,
    Light,
    Sound,
    Routes,
    Scent,
    #[strum(serialize = "No overlay")]
    Off,
}

/// What an overlay or a preview says about one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Noticed,
    Maybe,
    /// The light level in tens.
    Light(u8),
    Heard,
    Masked,
    Din,
    Route,
    Ghost,
    Unwatched,
    FreshScent,
    OldScent,
}

impl Overlay {
    /// Whether it is one that needs its legend at all times.
    pub fn is_unusual(self) -> bool {
        !matches!(self, Overlay::Danger | Overlay::Off)
    }

    /// Goes some places further on, or back.
    pub fn cycle(&mut self, places: i32) {
        let all = Overlay::VARIANTS;
        *self = all[(*self as i32 + places).rem_euclid(all.len() as i32) as usize];
    }

    /// The shades that its legend explains.
    pub fn shades(self) -> &'static [Shade] {
        match self {
            Overlay::Danger => &[Shade::Noticed, Shade::Maybe],
            Overlay::Light => &[Shade::Light(1), Shade::Light(4), Shade::Light(8)],
            Overlay::Sound => &[Shade::Heard, Shade::Masked, Shade::Din],
            Overlay::Routes => &[Shade::Route],
            Overlay::Scent => &[Shade::FreshScent, Shade::OldScent],
            Overlay::Off => &[],
        }
    }

    pub(super) fn shade(self, view: &View, at: Pos, cell: Cell) -> Option<Shade> {
        if cell.tile.is_solid() {
            return None;
        }
        match self {
            Overlay::Danger => Shade::of_risk(risk(view, at)),
            Overlay::Light => {
                (cell.light >= 10).then(|| Shade::Light((cell.light / 10).min(9) as u8))
            }
            Overlay::Sound => view.earshot(at).map(|earshot| match earshot {
                Earshot::Heard => Shade::Heard,
                Earshot::Masked => Shade::Masked,
                Earshot::Din => Shade::Din,
            }),
            Overlay::Routes => view.on_route(at).then_some(Shade::Route),
            Overlay::Scent => match view.scent(at) {
                ..=0 => None,
                1..FRESH_SCENT => Some(Shade::OldScent),
                _ => Some(Shade::FreshScent),
            },
            Overlay::Off => None,
        }
    }
}

/// Under and beside the thief, the risk is that of the very command, its noise included.
fn risk(view: &View, at: Pos) -> Risk {
    let command = match view.thief.at.steps(at) {
        0 => Some(Command::Wait),
        1 => view.thief.at.dir_to(at).map(Command::Go),
        _ => None,
    };
    match command {
        Some(command) if view.eye == Eye::Thief && view.check(command).is_ok() => {
            view.forecast(command).risk
        }
        _ => view.danger(at),
    }
}

impl Shade {
    pub fn of_risk(risk: Risk) -> Option<Shade> {
        match risk {
            Risk::Safe => None,
            Risk::Maybe => Some(Shade::Maybe),
            Risk::Noticed => Some(Shade::Noticed),
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Shade::Noticed => "you would be noticed",
            Shade::Maybe => "maybe",
            Shade::Light(..2) => "shadow",
            Shade::Light(2..6) => "half lit",
            Shade::Light(_) => "bright (in tens)",
            Shade::Heard => "your step is heard",
            Shade::Masked => "it is masked",
            Shade::Din => "din",
            Shade::Route => "a patrol you have watched",
            Shade::Ghost => "the ghost route",
            Shade::Unwatched => "no guard sees it",
            Shade::FreshScent => "your fresh trail",
            Shade::OldScent => "fading",
        }
    }

    /// The shade on a plain floor, for a legend.
    pub fn sample(self, theme: &Theme) -> TileLook {
        let light = if let Shade::Light(tens) = self { i32::from(tens) * 10 } else { 0 };
        let floor =
            TileLook::tile(theme, Tile::bare(Ground::Stone), Lighting { light, seen: true });
        self.over(floor, theme)
    }

    /// Takes the place of a bare floor's glyphs, and stands beside a thing's.
    pub fn over(self, look: TileLook, theme: &Theme) -> TileLook {
        let blind = theme.colour_blind;
        // Unicode and ASCII glyphs, then xterm colours for the ink and any background.
        let (unicode, ascii, ink, paper) = match self {
            Shade::Noticed | Shade::Maybe => return self.hatch(look, theme),
            Shade::Light(..2) => ("", "", 60, None),
            Shade::Light(2..6) => ("", "", 179, None),
            Shade::Light(_) => ("", "", 223, None),
            Shade::Heard => ("○ ", "o ", 80, Some(24)),
            Shade::Masked if blind => ("× ", "x ", 254, Some(239)),
            Shade::Masked => ("× ", "x ", 114, Some(22)),
            Shade::Din => ("~ ", "= ", 97, None),
            Shade::Route => ("• ", "o ", 219, Some(53)),
            Shade::Ghost => ("∙∙", "**", 123, Some(24)),
            Shade::Unwatched => ("° ", "` ", 71, None),
            Shade::FreshScent => ("§§", "ss", 193, Some(22)),
            Shade::OldScent => ("§ ", "; ", 107, None),
        };
        let glyphs = match self {
            Shade::Light(tens) => [char::from(b'0' + tens), ' '],
            _ => TileLook::pair(theme, unicode, ascii),
        };
        let (ink, paper) = (Rgb::indexed(ink), paper.map(Rgb::indexed));
        let paper = match (paper, theme.depth) {
            // A little of the light shows through.
            (Some(paper), Depth::True) => paper.mix(look.paper, 30),
            (Some(paper), Depth::Indexed | Depth::Basic) => paper,
            _ => look.paper,
        };
        match self {
            _ if look.bare => TileLook { glyphs, inks: [ink; 2], paper, bold: false, bare: true },
            // These cover half the map, and the neighbours tell as much.
            Shade::Light(_) | Shade::Din | Shade::Unwatched => look,
            _ => TileLook { paper, ..look.marked(glyphs[0], ink) },
        }
    }

    /// The stroke that marks danger, and its colour.
    pub(super) fn stroke(self, theme: &Theme) -> (char, Rgb) {
        let (unicode, ascii, ink) = match (self == Shade::Noticed, theme.colour_blind) {
            (true, false) => ('╱', 'x', 203),
            (true, true) => ('╱', 'x', 213),
            (false, false) => ('╲', '-', 211),
            (false, true) => ('╲', '-', 183),
        };
        (if theme.ascii { ascii } else { unicode }, Rgb::indexed(ink))
    }

    /// One stroke beside the tile's own glyph, so that its floor and its light can still be read.
    fn hatch(self, look: TileLook, theme: &Theme) -> TileLook {
        let (stroke, ink) = self.stroke(theme);
        let (certain, narrow) = (self == Shade::Noticed, theme.tile_width == 1);
        let paper = match theme.depth {
            // A narrow tile has no room for a stroke beside a thing.
            Depth::Basic if certain && narrow && !look.bare => ink.mix(Rgb::BLACK, 50),
            _ if certain => palette::danger(theme, look.paper),
            Depth::True => look.paper.mix(palette::danger(theme, look.paper), 30),
            _ => look.paper,
        };
        // Hatching recedes, so that whoever stands on it is seen first.
        let ink = match theme.depth {
            Depth::True => ink.mix(paper, if certain { 40 } else { 25 }),
            Depth::Indexed if certain => ink.mix(paper, 25),
            _ => ink,
        };
        let look = TileLook { paper, ..look.marked(stroke, ink) };
        // With no colour, only a second stroke can make certain danger the heavier.
        if look.bare && (narrow || (certain && theme.depth == Depth::None)) {
            return TileLook { glyphs: [stroke; 2], inks: [ink; 2], bold: false, ..look };
        }
        look
    }
}
