//! What guards know of the place before the night begins: its mesh, its limits and its smart objects.

use super::mesh::Mesh;
use crate::content::{ActionKind, JobKind, Rules};
use crate::engine::grid::{Bits, Floors, MAX_SIDE, Pos};
use crate::engine::level::{Anchor, AnchorKind, Assignment, GuardLimits, GuardSpec, Level};
use crate::engine::world::GuardId;

#[derive(Clone, Debug)]
pub struct FloorPlan {
    pub mesh: Mesh,
    pub limits: GuardLimits,
    pub exits: Vec<Pos>,
    /// Doors that belong shut.
    pub shut_doors: Bits,
    /// The people of the house, as the rota has them.
    pub staff: Vec<Member>,
    pub has_second_act: bool,
    /// The prizes, wheels and prisoners that are looked in on. Without a second act there are none.
    pub watched_prizes: Vec<Pos>,
    /// Things worth crossing the house for, sorted by place.
    objects: Vec<Pos>,
    anchors: Vec<Anchor>,
    floors: Floors,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub id: GuardId,
    /// His post, his bed or the stops of his round.
    pub haunts: Vec<Pos>,
    pub has_key: bool,
    pub fights: bool,
    pub leads: bool,
    pub sleeps: bool,
    pub shoots: bool,
    pub swims: bool,
}

fn staff(level: &Level, rules: &Rules) -> Vec<Member> {
    let member = |(id, spec): (GuardId, &GuardSpec)| {
        let kind = rules.kind(spec.kind);
        let route = spec.route.clone().filter(|route| !route.is_empty());
        kind.person.then(|| Member {
            id,
            haunts: route.unwrap_or(vec![spec.at]),
            has_key: spec.key,
            fights: kind.fights,
            leads: kind.leads,
            sleeps: kind.sleeps || spec.asleep,
            shoots: spec.arrows.unwrap_or(kind.arrows) > 0,
            swims: spec.swims.unwrap_or(kind.swims),
        })
    };
    level.guards.iter().enumerate().filter_map(member).collect()
}

impl FloorPlan {
    pub fn new(level: &Level, rules: &Rules) -> FloorPlan {
        use ActionKind::{CheckHiding, CloseDoor};
        let mut shut_doors = Bits::new(level.tiles.bounds());
        let (mut objects, floors) = (Vec::new(), level.floor_map());
        let missable =
            level.jobs().into_iter().filter(|job| job.kind.row().cry.is_some() && level.second_act);
        let missable: Vec<Assignment> = missable.filter(|job| !job.is_all_loot).collect();
        for (pos, tile) in level.tiles.iter() {
            // A named key is no use to a guard who is locked out.
            if !matches!(tile.thing.row().offers, None | Some(CheckHiding | CloseDoor))
                && level.key_lying_at(pos).is_none()
            {
                objects.push(pos);
            } else if tile.thing.is_shut_door() {
                shut_doors.insert(pos);
            }
        }
        FloorPlan {
            mesh: Mesh::new(&level.tiles, floors.clone()),
            floors,
            limits: GuardLimits::new(level),
            exits: level.exits(),
            shut_doors,
            staff: staff(level, rules),
            has_second_act: !missable.is_empty(),
            watched_prizes: missable
                .into_iter()
                .filter(|job| job.kind != JobKind::Lift)
                .flat_map(|job| job.places)
                .collect(),
            objects,
            anchors: level.anchors.clone(),
        }
    }

    pub fn objects_near(&self, at: Pos, reach: i32) -> impl Iterator<Item = Pos> + '_ {
        let rows = if self.floors.are_several() { MAX_SIDE } else { reach };
        let first = self.objects.partition_point(|pos| pos.y < at.y - rows);
        let rows = self.objects[first..].iter().take_while(move |pos| pos.y <= at.y + rows);
        rows.copied().filter(move |&pos| self.floors.steps(at, pos) <= reach)
    }

    pub fn anchors(&self, kind: AnchorKind) -> impl Iterator<Item = Anchor> + '_ {
        self.anchors.iter().copied().filter(move |anchor| anchor.kind == kind)
    }
}
