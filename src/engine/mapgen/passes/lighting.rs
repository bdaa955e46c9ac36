//! Torches: where people would want them, then moved until the shadows form a chain.

use crate::content::{Access, GuardKind, Rules, Thing, WayKind};
use crate::engine::grid::{Fov, Grid, Pos};
use crate::engine::mapgen::draft::{Draft, STEP};
use crate::engine::senses::light::Lamp;

/// A room has a chance of one more torch for so many tiles of floor.
const FLOOR_PER_TORCH: usize = 75;
/// The least distance between two torches in one room or in the open, which leaves dark between.
const TORCH_SPACING: i32 = 12;
/// Torchlight from which a tile no longer counts as shadow.
const LIT: i32 = 25;
/// The most lit tiles in a row that the darkest way may have to cross.
const LONGEST_GLARE: usize = 12;
/// No torch stands this near the start.
const DARK_START: i32 = 7;
/// How many times the darkest way is sought and mended.
const MENDINGS: usize = 4;

pub struct TorchPlacer<'a> {
    draft: &'a mut Draft,
    rules: Rules,
    light: Grid<i32>,
    torches: Vec<Pos>,
}

impl TorchPlacer<'_> {
    pub fn new(draft: &mut Draft) -> TorchPlacer<'_> {
        let (light, torches) =
            (draft.level.tiles.map(|_| 0), draft.level.find(Thing::Torch).collect());
        let mut placer = TorchPlacer { draft, rules: Rules::default(), light, torches };
        placer.torches.clone().into_iter().for_each(|torch| placer.shine(torch, 1));
        placer
    }

    /// Adds a torch's light, or with a `sign` of -1 takes it away.
    fn shine(&mut self, torch: Pos, sign: i32) {
        let lamp = Lamp::torch(torch, &self.rules);
        for pos in
            Fov::on(&self.draft.floors, torch, lamp.radius, |pos| self.draft.tile(pos).is_opaque())
                .tiles()
        {
            self.light.update(pos, |light| *light += sign * lamp.unshaded(pos));
        }
    }

    fn is_lit(&self, pos: Pos) -> bool {
        self.light.at(pos) >= LIT
    }

    /// Lights a torch on the first of these tiles that is dark and far enough from the start.
    fn light_any(&mut self, mut spots: Vec<Pos>) {
        let start = self.draft.level.start;
        spots.retain(|&pos| {
            !self.is_lit(pos)
                && start.is_none_or(|start| self.draft.floors.distance(start, pos) >= DARK_START)
        });
        if let Some(torch) = self.draft.put_on_any(spots, Thing::Torch) {
            self.torches.push(torch);
            self.shine(torch, 1);
        }
    }

    /// The same, but only well away from the torches that share its air.
    fn light_apart(&mut self, mut spots: Vec<Pos>) {
        let Some(&first) = spots.first() else { return };
        let is_rival = |torch: &&Pos| {
            torch.king_steps(first) < 4 * TORCH_SPACING
                && self.draft.indoors_at(**torch) == self.draft.indoors_at(first)
        };
        let rivals: Vec<&Pos> = self.torches.iter().filter(is_rival).collect();
        spots.retain(|&spot| {
            rivals.iter().all(|torch| torch.distance_squared(spot) >= TORCH_SPACING.pow(2))
        });
        self.light_any(spots);
    }

    pub fn light_rooms(&mut self) {
        let mut rng = self.draft.rng("torches");
        for room in self.draft.rooms.clone() {
            for _ in 0..=room.area.area() / FLOOR_PER_TORCH {
                let share = room.way.map_or(100, |way| way.row().light);
                if rng.percent(room.row().light * self.draft.recipe.light * share / 10_000) {
                    self.light_apart(self.draft.spots_in(room, &mut rng));
                }
            }
        }
    }

    /// A lamp beside each of these gates and doorsteps.
    pub fn light_thresholds<'p>(&mut self, thresholds: impl Iterator<Item = &'p Pos>) {
        thresholds.for_each(|&pos| self.light_apart(self.draft.spots_near(pos, 2)));
    }

    /// A torch near a tile, unless that is lit already.
    pub fn light_up(&mut self, pos: Pos) {
        if !self.is_lit(pos) {
            self.light_any(self.draft.spots_near(pos, 3));
        }
    }

    /// Light enough to read by, or `None` if there is no room for a torch.
    pub fn light_to_read(&mut self, pos: Pos) -> Option<()> {
        let is_enough = |placer: &Self| placer.light.at(pos) >= placer.rules.reading_light;
        if !is_enough(self) {
            let view = Fov::on(&self.draft.floors, pos, 4, |pos| self.draft.tile(pos).is_opaque());
            let spots =
                self.draft.spots_near(pos, 5).into_iter().filter(|&spot| view.contains(spot));
            let torch = self.draft.put_on_any(spots, Thing::Torch)?;
            self.torches.push(torch);
            self.shine(torch, 1);
        }
        is_enough(self).then_some(())
    }

    /// An archer is no use facing the dark.
    pub fn light_archers_views(&mut self) {
        for guard in self.draft.level.guards.clone() {
            if let (GuardKind::Archer, Some(facing)) = (guard.kind, guard.facing) {
                self.light_up(guard.at + facing + facing + facing);
            }
        }
    }

    /// Makes the darkest way a chain: no shadow so long that it is dull, no glare too long to dash.
    /// Gives that way.
    pub fn chain_shadows(&mut self) -> Option<Vec<Pos>> {
        let mut way = self.darkest_way()?;
        for mending in 0..=MENDINGS {
            let stretches = way.chunk_by(|&a, &b| self.is_lit(a) == self.is_lit(b));
            let limit = |stretch: &[Pos]| {
                if self.is_lit(stretch[0]) { LONGEST_GLARE } else { self.draft.recipe.shadow }
            };
            let flaws: Vec<Pos> =
                stretches.filter(|s| s.len() > limit(s)).map(|s| s[s.len() / 2]).collect();
            let count = self.torches.len();
            for middle in flaws {
                if self.is_lit(middle) {
                    self.snuff_near(middle);
                } else if mending < MENDINGS && self.draft.way_at(middle) != Some(WayKind::Dark) {
                    self.light_up(middle);
                }
            }
            if self.torches.len() == count {
                break;
            }
            way = self.darkest_way()?;
        }
        Some(way)
    }

    pub fn darkest_way(&self) -> Option<Vec<Pos>> {
        self.draft.thiefs_way(|pos| Some(self.light.at(pos).clamp(0, 100) as u32 * STEP / 20))
    }

    fn snuff_near(&mut self, pos: Pos) {
        let draft = &self.draft;
        let is_needed = |torch| {
            draft.room_at(torch).is_some_and(|room| draft.rooms[room].row().access == Access::Inner)
        };
        let spare = self.torches.iter().copied().filter(|&torch| !is_needed(torch));
        let nearest = spare.min_by_key(|torch| torch.distance_squared(pos));
        if let Some(torch) = nearest.filter(|torch| torch.distance(pos) < self.rules.torch_radius) {
            self.torches.retain(|&other| other != torch);
            self.shine(torch, -1);
            self.draft.set_thing(torch, Thing::Nothing);
        }
    }
}
