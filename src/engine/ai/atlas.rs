//! What guards know of the place before the night begins: its mesh, its limits and its smart objects.

use super::mesh::Mesh;
use crate::content::{ActionKind, Thing};
use crate::engine::grid::{Bits, Pos};
use crate::engine::level::{Anchor, AnchorKind, GuardLimits, Level};

#[derive(Clone, Debug)]
pub struct Atlas {
    pub mesh: Mesh,
    pub limits: GuardLimits,
    pub exits: Vec<Pos>,
    /// Doors that belong shut.
    pub shut_doors: Bits,
    /// Things worth crossing the house for, sorted by place.
    objects: Vec<Pos>,
    anchors: Vec<Anchor>,
}

/// What can be done with a thing as it now stands.
pub fn advertised(thing: Thing) -> Option<ActionKind> {
    Some(match thing {
        Thing::Torch => ActionKind::FetchLight,
        Thing::DeadTorch => ActionKind::Relight,
        Thing::OpenDoor => ActionKind::CloseDoor,
        Thing::IdleMachine => ActionKind::Restart,
        Thing::Bell => ActionKind::RingBell,
        Thing::Rack => ActionKind::Restock,
        Thing::Seat => ActionKind::Sit,
        Thing::Wardrobe | Thing::Table | Thing::Bush => ActionKind::CheckHiding,
        _ => return None,
    })
}

impl Atlas {
    pub fn new(level: &Level) -> Atlas {
        use Thing::{Bell, DeadTorch, Rack, Seat, Torch};
        let mut shut_doors = Bits::new(level.tiles.bounds());
        let mut objects = Vec::new();
        for (pos, tile) in level.tiles.iter() {
            match tile.thing {
                Torch | DeadTorch | Bell | Rack | Seat => objects.push(pos),
                thing if thing.is_shut_door() => shut_doors.insert(pos),
                _ => {}
            }
        }
        Atlas {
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
