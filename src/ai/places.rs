//! Choosing places: an object to use, cover, a refuge, an ambush, and where to search next.

use super::atlas::advertised;
use super::route::Router;
use super::{Context, learning, talk};
use crate::grid::{Pos, Rect};
use crate::level::AnchorKind;
use crate::rules::ActionKind;
use crate::senses::Terrain;
use crate::world::{FactKind, Guard};

/// How far from its centre a search spreads, in steps.
const SEARCH_REACH: i32 = 14;
/// The least floor that is worth a look for its own sake.
const ROOM_AREA: usize = 12;

fn is_open_to(me: &Guard, at: Pos, context: &Context) -> bool {
    !me.memory.knows(FactKind::Unreachable, at) && !context.is_reserved(at)
}

/// The nearest free object that advertises an action.
pub fn object(action: ActionKind, me: &Guard, reach: i32, context: &Context) -> Option<Pos> {
    let offers = |&at: &Pos| {
        // He takes a bell for whole until he learns otherwise.
        let thing = context.thing(at).uncut().filter(|_| !me.memory.knows(FactKind::CutBell, at));
        advertised(thing.unwrap_or(context.thing(at))) == Some(action)
            && is_open_to(me, at, context)
    };
    context.atlas.objects_near(me.at, reach).filter(offers).min_by_key(|at| at.steps(me.at))
}

/// Whether something right beside a tile shields it from a threat.
pub fn is_sheltered(at: Pos, threat: Pos, context: &Context) -> bool {
    let shield = at.line_to(threat).next().map(|pos| context.scene.tile(pos));
    let anchored = || context.atlas.anchors(AnchorKind::Cover).any(|anchor| anchor.at == at);
    !context.scene.is_smoky(at)
        && (shield.is_some_and(|tile| tile.thing.is_cover() || tile.is_solid()) || anchored())
}

/// The nearest free cover; when `advancing`, only cover that is nearer the threat.
pub fn cover(
    me: &Guard,
    threat: Pos,
    taken: &[Pos],
    advancing: bool,
    context: &Context,
) -> Option<Pos> {
    let flood = Router::new(me, ActionKind::Goto, context).flood(7);
    let gains = |at: Pos| !advancing || at.steps(threat) + 2 <= me.at.steps(threat);
    let usable = |&&at: &&Pos| {
        at.steps(threat) >= 2
            && gains(at)
            && context.scene.tile(at).is_walkable()
            && is_sheltered(at, threat, context)
            && !taken.contains(&at)
            && context.colleagues().all(|(_, other)| other.at != at)
            && is_open_to(me, at, context)
    };
    flood.reached().iter().find(usable).copied()
}

/// The free tile beside him that is furthest out of the line of fire.
pub fn sidestep(me: &Guard, threat: Pos, context: &Context) -> Option<Pos> {
    let router = Router::new(me, ActionKind::Goto, context);
    let line = threat - me.at;
    let aside = |at: Pos| ((at.x - me.at.x) * line.y - (at.y - me.at.y) * line.x).abs();
    let free = |&at: &Pos| {
        context.scene.tile(at).is_walkable() && router.extra(me.at, at).is_some() && aside(at) > 0
    };
    me.at.sides().into_iter().filter(free).max_by_key(|&at| aside(at))
}

/// Somewhere further from the danger than he is now.
pub fn refuge(me: &Guard, danger: Pos, context: &Context) -> Option<Pos> {
    let flood = Router::new(me, ActionKind::RunAway, context).flood(8);
    let further = |&&at: &&Pos| {
        at.steps(danger) > me.at.steps(danger) + 2 && flood.trail(at).all(|pos| pos != danger)
    };
    flood.reached().iter().filter(further).max_by_key(|at| at.steps(danger)).copied()
}

/// A hiding anchor, or the darkest tile that overlooks the exit nearest the trouble.
pub fn ambush(me: &Guard, context: &Context) -> Option<Pos> {
    let trouble = me.memory.latest(FactKind::SearchOrigin)?.at;
    let exit = *context.atlas.exits.iter().min_by_key(|exit| exit.steps(trouble))?;
    let anchors = context.atlas.anchors(AnchorKind::Hide).map(|anchor| anchor.at);
    let anchor = anchors.filter(|&at| is_open_to(me, at, context)).min_by_key(|at| at.steps(exit));
    let router = Router::new(me, ActionKind::Sneak, context);
    let overlooks = |&at: &Pos| {
        at.steps(exit) == 2
            && context.scene.tile(at).is_walkable()
            && router.extra(exit, at).is_some()
            && talk::is_clear(at, exit, context)
            && is_open_to(me, at, context)
    };
    let near = Rect::around(exit, 2).tiles().filter(overlooks);
    anchor.or_else(|| near.min_by_key(|&at| (context.scene.light(at) / 20, at.steps(me.at))))
}

/// Whether checking one place also reveals another: a row of tables or a clump of bushes is one place.
pub fn reveals(checked: Pos, other: Pos, terrain: &impl Terrain) -> bool {
    checked.king_steps(other) <= 1 && terrain.tile(checked).thing == terrain.tile(other).thing
}

/// The best place left to search, other than those `taken`. Keeping to one room until it is done,
/// his own or that of the place he must stay `near`, makes the sweep go depth first.
pub fn to_search(me: &Guard, taken: &[Pos], near: Option<Pos>, context: &Context) -> Option<Pos> {
    let origin = me.memory.latest(FactKind::SearchOrigin)?.at;
    let mesh = &context.atlas.mesh;
    let facts = me.memory.facts().iter();
    let tried = facts.filter(|fact| matches!(fact.kind, FactKind::Checked | FactKind::Unreachable));
    let done: Vec<Pos> = tried.map(|fact| fact.at).chain(taken.iter().copied()).collect();
    let is_new = |at: Pos| !done.iter().any(|&done| reveals(done, at, context.scene));
    if is_new(origin) && !context.is_reserved(origin) {
        return Some(origin);
    }
    let flood = Router::new(me, ActionKind::Goto, context).flood(20);
    let walk = |at: Pos| at.sides().into_iter().filter_map(|side| flood.cost(side)).min();
    let anchor = near.unwrap_or(me.at);
    let mut ranked = Vec::new();
    for (region, _) in mesh.rooms_near(origin, SEARCH_REACH) {
        let area = mesh.regions()[region].area;
        let elsewhere = if mesh.region_at(anchor) == Some(region) { 0 } else { 3 };
        for at in area.tiles() {
            let hides = advertised(context.thing(at)) == Some(ActionKind::CheckHiding);
            let vantage = at == area.centre() && area.area() >= ROOM_AREA;
            if (hides || vantage) && at.steps(origin) <= SEARCH_REACH && is_new(at) {
                let Some(walk) = walk(at) else { continue };
                let promise = if hides { 6 + learning::promise(at, origin, context) } else { 0 };
                let apart = near.map_or(0, |near| near.steps(at) / 2);
                ranked.push((
                    walk as i32 / 10 + at.steps(origin) / 4 + apart + elsewhere - promise,
                    at,
                ));
            }
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, at)| at).find(|&at| !context.is_reserved(at))
}
