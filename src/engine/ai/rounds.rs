//! Makes a guard from a map's description, and gives him a round if it names none.

use super::air::Air;
use super::colleagues::Crowd;
use super::positions::Positions;
use super::route::Router;
use super::{Context, Surroundings, timetable};
use crate::content::{ActionKind, Thing, Watch};
use crate::engine::grid::{Dir, Pos};
use crate::engine::level::{GuardSpec, Level};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::world::{Beliefs, Duty, Gear, Guard, GuardId, Intent, Pastime, Stop, Traits};

pub fn enlist(id: GuardId, spec: &GuardSpec, level: &Level, around: &Surroundings) -> Guard {
    let kind = around.rules.kind(spec.kind);
    let arrows = spec.arrows.unwrap_or(kind.arrows);
    let boundary = spec.boundary.as_ref().and_then(|name| level.zone(name));
    let mut me = Guard {
        kind: spec.kind,
        at: spec.at,
        health: kind.health,
        rested: around.turn
            + Rng::keyed(around.seed, "rested", &[id as u64]).below(around.tactics.rest_stagger)
                as u32,
        traits: Traits {
            name: spec.name.clone(),
            sight: spec.sight.unwrap_or(kind.sight),
            hearing: spec.hearing.unwrap_or(kind.hearing),
            accuracy: spec.accuracy.unwrap_or(around.rules.accuracy as u8),
            swims: spec.swims.unwrap_or(kind.swims),
            squad: spec.squad.clone(),
            boundary: boundary.map(|zone| zone.area),
        },
        gear: Gear {
            lantern: spec.lantern,
            key: spec.key,
            purse: kind.person,
            arrows,
            loaded: arrows > 0,
            brand: false,
        },
        ..Guard::default()
    };
    let (beliefs, air) = (Beliefs::default(), Air::new(around.layout, Vec::new()));
    let nobody = Crowd { positions: &Positions::default(), air: &air };
    let context = Context::new(id, &beliefs, nobody.known_to(id, &me, &[], &[]), around);
    let route = match &spec.route {
        Some(route) => route.clone(),
        None if kind.roams && !spec.asleep => round(&me, &context),
        None => Vec::new(),
    };
    let along = route.iter().find(|&&stop| stop != me.at).and_then(|&stop| {
        let way = Router::new(&me, ActionKind::Goto, &context).way(stop, 0);
        around.floors().dir_of_step(me.at, way.and_then(|way| way.first().copied()).unwrap_or(stop))
    });
    me.facing = spec.facing.or(along).unwrap_or_else(|| most_open(me.at, around));
    me.intent = Intent::stand(me.facing);
    me.duty = match route[..] {
        [] => {
            let mut duty = duty(&[me.at], spec, level, around);
            duty.stops[0].facing = Some(me.facing);
            duty
        }
        _ => duty(&route, spec, level, around),
    };
    // He sets off at once from a first stop that he is standing on.
    me.duty.next = usize::from(route.len() > 1 && route[0] == me.at);
    timetable::keep(&mut me, spec, Watch::First, level, around);
    me
}

/// A round of these stops, or a post at the only one.
pub(super) fn duty(route: &[Pos], spec: &GuardSpec, level: &Level, around: &Surroundings) -> Duty {
    let mut stops: Vec<Stop> = route.iter().map(|&at| stop(at, level, around)).collect();
    let kind = around.rules.kind(spec.kind);
    if let [post] = &mut stops[..] {
        (post.pause, post.facing) = (around.tactics.post_pause, post.facing.or(spec.facing));
        let is_his_bed =
            level.tiles.at(post.at).thing == Thing::Bed || (spec.asleep && post.at == spec.at);
        if kind.sleeps || (kind.person && is_his_bed) {
            post.pastime = Pastime::Sleep;
        }
    } else if kind.actions.contains(&ActionKind::LookIn) {
        let is_by_prize = |stop: &&mut Stop| {
            around.floor_plan.watched_prizes.iter().any(|prize| prize.king_steps(stop.at) == 1)
        };
        stops.iter_mut().filter(is_by_prize).for_each(|stop| stop.pastime = Pastime::LookIn);
    }
    Duty { stops, next: 0 }
}

fn stop(at: Pos, level: &Level, around: &Surroundings) -> Stop {
    let tags = || level.tags.iter().filter(|tag| tag.at == at);
    let pause = tags().find_map(|tag| tag.pause).unwrap_or(around.tactics.stop_pause);
    Stop { at, pause, facing: tags().find_map(|tag| tag.facing), pastime: Pastime::Watch }
}

/// Home and two places far from it and from each other.
fn round(me: &Guard, context: &Context) -> Vec<Pos> {
    let flood = Router::new(me, ActionKind::Goto, context).flood(context.tactics.round_reach);
    let bare = |at: &Pos| context.thing(*at) == Thing::Nothing;
    let mut choices: Vec<Pos> = flood.reached().iter().copied().filter(bare).collect();
    Rng::keyed(context.seed, "round", &[context.id as u64]).shuffle(&mut choices);
    let mut stops = vec![me.at];
    for _ in 0..2 {
        let apart =
            |at: &Pos| stops.iter().map(|&stop| context.steps(stop, *at)).min().unwrap_or(0);
        stops.extend(choices.iter().copied().max_by_key(apart).filter(|at| apart(at) >= 3));
    }
    stops
}

fn most_open(at: Pos, around: &Surroundings) -> Dir {
    let depth = |dir: &Dir| {
        let ahead = std::iter::successors(Some(at + *dir), |&pos| Some(pos + *dir));
        ahead.take(30).take_while(|&pos| !around.layout.is_opaque(pos)).count()
    };
    Dir::CARDINAL.into_iter().max_by_key(depth).unwrap_or_default()
}
