//! Makes a guard from a map's description, and gives him a round if it names none.

use super::air::Air;
use super::colleagues::Crowd;
use super::positions::Positions;
use super::route::Router;
use super::{Context, Surroundings};
use crate::content::{ActionKind, Thing};
use crate::engine::grid::{Dir, Pos};
use crate::engine::level::{GuardSpec, Level};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::world::{Beliefs, Gear, Guard, GuardId, Intent, Stop, Traits};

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
        None if kind.roams => round(&me, &context),
        None => Vec::new(),
    };
    let along = route.iter().find(|&&stop| stop != me.at).and_then(|&stop| {
        let way = Router::new(&me, ActionKind::Goto, &context).way(stop, 0);
        me.at.dir_to(way.and_then(|way| way.first().copied()).unwrap_or(stop))
    });
    me.facing = spec.facing.or(along).unwrap_or_else(|| most_open(me.at, around));
    me.intent = Intent::stand(me.facing);
    me.duty.stops = route.iter().map(|&at| stop(at, level, around)).collect();
    match me.duty.stops.as_mut_slice() {
        [] => me.duty.stops.push(Stop {
            at: me.at,
            pause: around.tactics.post_pause,
            facing: Some(me.facing),
        }),
        [post] => {
            (post.pause, post.facing) = (around.tactics.post_pause, post.facing.or(spec.facing))
        }
        // He sets off at once from a first stop that he is standing on.
        [first, ..] => me.duty.next = usize::from(first.at == me.at),
    }
    me
}

fn stop(at: Pos, level: &Level, around: &Surroundings) -> Stop {
    let tags = || level.tags.iter().filter(|tag| tag.at == at);
    let pause = tags().find_map(|tag| tag.pause).unwrap_or(around.tactics.stop_pause);
    Stop { at, pause, facing: tags().find_map(|tag| tag.facing) }
}

/// Home and two places far from it and from each other.
fn round(me: &Guard, context: &Context) -> Vec<Pos> {
    let flood = Router::new(me, ActionKind::Goto, context).flood(context.tactics.round_reach);
    let bare = |at: &Pos| context.thing(*at) == Thing::Nothing;
    let mut choices: Vec<Pos> = flood.reached().iter().copied().filter(bare).collect();
    Rng::keyed(context.seed, "round", &[context.id as u64]).shuffle(&mut choices);
    let mut stops = vec![me.at];
    for _ in 0..2 {
        let apart = |at: &Pos| stops.iter().map(|stop| stop.steps(*at)).min().unwrap_or(0);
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
