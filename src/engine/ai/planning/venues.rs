//! The places that one plan might use. Each is looked for only if the goal could need it.

use super::fact::*;
use crate::content::{ActionKind as A, Thing};
use crate::engine::ai::{Context, means, places};
use crate::engine::grid::Pos;
use crate::engine::world::{FactKind, Guard, Obstacle, ObstacleKind};

#[derive(Default)]
pub struct Venues {
    pub door: Option<Pos>,
    pub bell: Option<Pos>,
    pub rack: Option<Pos>,
    pub torch: Option<Pos>,
    pub ambush: Option<Pos>,
    pub bearer: Option<Pos>,
    pub key: Option<Pos>,
    pub holder: Option<Pos>,
    pub help: Option<Pos>,
    pub obstacle: Option<Obstacle>,
}

pub fn can_see(me: &Guard, context: &Context) -> bool {
    // Moonlight does to search by, but an archer needs more to shoot by.
    let at_bay = means::obstacle(me, context).is_some_and(|it| it.kind == ObstacleKind::Bank);
    let enough = if at_bay { context.rules.hunter_visibility } else { context.tactics.dark };
    me.carries_light() || context.picture.light(me.task.at) >= enough
}

impl Venues {
    pub fn of(me: &Guard, wanted: u64, context: &Context) -> Venues {
        let (tactics, household) = (context.tactics, &context.rules.household);
        let could =
            |action, goals: u64| wanted & goals != 0 && context.kind(me).actions.contains(&action);
        let obstacle = means::obstacle(me, context);
        let mut venues = Venues { door: door(me, context), obstacle, ..Venues::default() };
        if could(A::RingBell, ALARM_RAISED | HELPED) {
            venues.bell = places::object(A::RingBell, me, tactics.bell_reach, context);
        }
        if could(A::Rouse, HELPED) {
            venues.help = means::help(me, context);
        }
        if could(A::Restock, STOCKED | THIEF_DOWN) {
            venues.rack = places::object(A::Restock, me, tactics.rack_reach, context);
        }
        if could(A::LieInWait, THIEF_DOWN | INSPECTED) && !me.sees_thief {
            venues.ambush = places::ambush(me, context);
        }
        let obstacle = obstacle.map(|obstacle| obstacle.kind);
        if obstacle == Some(ObstacleKind::Lock) && !me.gear.key {
            (venues.key, venues.holder) =
                (means::spare_key(me, context), means::key_holder(me, context));
        }
        let relights = context.thing(me.task.at) == Thing::DeadTorch && !me.carries_light();
        if could(A::BorrowFlame, RESTORED) && relights {
            venues.torch = means::torch(me, household.flame_reach, context);
            venues.bearer = means::in_sight(A::BorrowFlame, me, context).map(|bearer| bearer.at);
        } else if could(A::FetchLight, INSPECTED) && !can_see(me, context) {
            venues.torch = means::torch(me, tactics.torch_reach, context);
        } else if could(A::FetchLight, THIEF_DOWN) && obstacle == Some(ObstacleKind::Bank) {
            venues.torch = means::torch(me, household.bank_torch_reach, context);
        }
        venues
    }
}

/// The door that has just stopped him, if he is one to force it.
fn door(me: &Guard, context: &Context) -> Option<Pos> {
    let beside =
        |kind| me.memory.pending(kind).map(|fact| fact.at).filter(|door| door.steps(me.at) == 1);
    let jammed = beside(FactKind::Jammed).filter(|&door| context.thing(door).is_shut_door());
    let door = jammed
        .or(beside(FactKind::Contested).filter(|&door| context.thing(door) != Thing::WedgedDoor));
    door.filter(|_| context.kind(me).fights)
}
