//! The sight test: `distance ≤ sight × visibility/100 × angle factor`.

use super::Terrain;
use crate::content::{Cover, Rules, Thing};
use crate::engine::grid::square_root;
use crate::engine::grid::{Dir, Fov, Pos};

/// Someone looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eyes {
    pub at: Pos,
    pub facing: Dir,
    pub sight: i32,
    /// The least visibility that anything has for him.
    pub least: i32,
    /// He is asleep.
    pub shut: bool,
}

/// Someone or something that may be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub at: Pos,
    /// What gait and weapon add to the light.
    pub bonus: i32,
    pub crouched: bool,
}

/// How a figure was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// On the figure's own tile.
    pub light: i32,
    /// What a bright background makes of that, if it is more.
    pub silhouette: Option<i32>,
    /// Of head, torso and legs.
    pub parts: i32,
    /// The looker's least visibility was more than the figure's own.
    pub keen: bool,
    /// The angle factor, in thousandths.
    pub angle: i32,
    /// How deep within the looker's range it is, 0 to 100.
    pub clarity: i32,
    /// It stood on the tile that is always seen.
    pub underfoot: bool,
}

impl Eyes {
    /// The angle factor in thousandths: 1 ahead, falling with the cosine to the side, and 0 behind.
    fn angle(self, to: Pos, rules: &Rules) -> i32 {
        let (d, ahead) = (to - self.at, self.facing.offset());
        let dot = i64::from(d.x * ahead.x + d.y * ahead.y);
        if dot < 0 {
            return 0;
        }
        let lengths = self.at.distance_squared(to) * ahead.distance_squared(Pos::default());
        let cosine = square_root(dot * dot * 1_000_000 / i64::from(lengths.max(1))) as i32;
        rules.side_sight * 10 + (100 - rules.side_sight) * cosine / 100
    }

    /// The tiles to which he has a line of sight, whichever way he faces.
    pub fn field(self, terrain: &impl Terrain) -> Fov {
        terrain.fov(self.at, self.sight.max(2))
    }

    /// Whether anything there could be seen in the best of light. It is far cheaper than a line of sight.
    pub fn could_see(self, pos: Pos, rules: &Rules) -> bool {
        if self.shut {
            return false;
        }
        let distance = self.at.distance_squared(pos);
        pos == self.at + self.facing
            || (distance <= self.sight * self.sight && self.angle(pos, rules) > 0)
    }

    /// The sight test, for a figure to which there is a line of sight.
    pub fn look(
        self,
        figure: Figure,
        terrain: &impl Terrain,
        light: impl Fn(Pos) -> i32,
    ) -> Option<Look> {
        let rules = terrain.rules();
        if !self.could_see(figure.at, rules) || !terrain.floors().same(self.at, figure.at) {
            return None;
        }
        let underfoot = figure.at == self.at + self.facing;
        if !underfoot && (terrain.is_smoky(self.at) || terrain.is_smoky(figure.at)) {
            return None;
        }
        let own = light(figure.at);
        let outline = self.backdrop(figure.at, terrain, &light) * rules.silhouette / 100;
        let plain = (own.max(outline) + figure.bonus).min(100);
        let parts = self.parts_in_view(figure, terrain);
        let angle = self.angle(figure.at, rules);
        // Visibility is in hundredths, parts in thirds and the angle factor in thousandths.
        let range = i64::from(self.sight * plain.max(self.least) * parts) * i64::from(angle);
        let distance = i64::from(self.at.distance_squared(figure.at)) * 300_000 * 300_000;
        (underfoot || (range > 0 && distance <= range * range)).then(|| Look {
            light: own,
            silhouette: (outline > own).then_some(outline),
            parts,
            keen: self.least > plain,
            angle,
            clarity: if underfoot {
                100
            } else {
                100 - (100 * square_root(distance) / range) as i32
            },
            underfoot,
        })
    }

    /// The brightest of the two open tiles behind `pos`, if it is bright enough to make an outline.
    fn backdrop(self, pos: Pos, terrain: &impl Terrain, light: impl Fn(Pos) -> i32) -> i32 {
        let open = terrain.open_line(pos, pos + (pos - self.at) + (pos - self.at)).take(2);
        let brightest = open.map(light).max().unwrap_or(0);
        if brightest >= terrain.rules().silhouette_light { brightest } else { 0 }
    }

    /// Cover counts for more the closer the figure keeps to it, and not at all at arm's length.
    fn parts_in_view(self, figure: Figure, terrain: &impl Terrain) -> i32 {
        if self.at.king_steps(figure.at) <= 1 {
            return 3;
        }
        let hides = |thing: Thing, close: bool| match (thing.row().cover, close, figure.crouched) {
            (Cover::None, ..) => 0,
            (_, true, true) => 3,
            (Cover::LegsAndTorso, true, false) | (_, false, true) => 2,
            _ => 1,
        };
        let between = figure.at.line_to(self.at).take_while(|&tile| tile != self.at).enumerate();
        let hidden = between.map(|(step, tile)| hides(terrain.tile(tile).thing, step == 0));
        let tile = terrain.tile(figure.at);
        let standing_in = if tile.is_walkable() { hides(tile.thing, true) } else { 0 };
        3 - hidden.fold(standing_in, i32::max)
    }
}
