//! What guards know of the place before the night begins: its mesh, its limits and its smart objects.

use super::mesh::Mesh;
use crate::content::ActionKind;
use crate::engine::grid::{Bits, Pos};
use crate::engine::level::{Anchor, AnchorKind, GuardLimits, Level};

#[derive(Clone, Debug)]
pub struct FloorPlan {
    pub mesh: Mesh,
    pub limits: GuardLimits,
    pub exits: Vec<Pos>,
    /// Doors that belong shut.
    pub shut_doors: Bits,
    /// Things worth crossing the house for, sorted by place.
    objects: Vec<Pos>,
    anchors: Vec<Anchor>,
}

impl FloorPlan {
    pub fn new(level: &Level) -> FloorPlan {
        use ActionKind::{FetchLight, Relight, Restock, RingBell, Sit};
        let mut shut_doors = Bits::new(level.tiles.bounds());
        let mut objects = Vec::new();
        for (pos, tile) in level.tiles.iter() {
            if matches!(
                tile.thing.row().offers,
                Some(FetchLight | Relight | RingBell | Restock | Sit)
            ) {
                objects.push(pos);
            } else if tile.thing.is_shut_door() {
                shut_doors.insert(pos);
            }
        }
        FloorPlan {
            mesh: Mesh::new(&level.tiles),
            limits: GuardLimits::new(level),
            exits: level.exits(),
            shut_doors,
            objects,
            anchors: level.anchors.clone(),
        }
    }

    pub fn objects_near(&self, at: Pos, reach: i32) -> impl Iterator<Item = Pos> + '_ {
        let first = self.objects.partition_point(|pos| pos.y < at.y - reach);
        let rows = self.objects[first..].iter().take_while(move |pos| pos.y <= at.y + reach);
        rows.copied().filter(move |pos| pos.steps(at) <= reach)
    }

    pub fn anchors(&self, kind: AnchorKind) -> impl Iterator<Item = Anchor> + '_ {
        self.anchors.iter().copied().filter(move |anchor| anchor.kind == kind)
    }
}
