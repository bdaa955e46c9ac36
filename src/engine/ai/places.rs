//! Choosing places: an object to use, cover, a refuge, an ambush, and where to search next.

use super::route::Router;
use super::{Context, learning};
use crate::content::{ActionKind, Thing};
use crate::engine::grid::search::Flood;
use crate::engine::grid::{Pos, Rect};
use crate::engine::level::AnchorKind;
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::world::{FactKind, Guard};

pub fn is_open_to(me: &Guard, at: Pos, context: &Context) -> bool {
    !me.memory.knows(FactKind::Unreachable, at) && !context.is_reserved(at)
}

/// The nearest free object that advertises an action.
pub fn object(action: ActionKind, me: &Guard, reach: i32, context: &Context) -> Option<Pos> {
    let offers =
        |&at: &Pos| context.thing(at).row().offers == Some(action) && is_open_to(me, at, context);
    context
        .floor_plan
        .objects_near(me.at, reach)
        .filter(offers)
        .min_by_key(|&at| context.steps(me.at, at))
}

/// Whether something right beside a tile shields it from a threat.
pub fn is_sheltered(at: Pos, threat: Pos, context: &Context) -> bool {
    let shield = at.line_to(threat).next().map(|pos| context.picture.tile(pos));
    let anchored = || context.floor_plan.anchors(AnchorKind::Cover).any(|anchor| anchor.at == at);
    !context.picture.is_smoky(at)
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
    let flood = Router::new(me, ActionKind::Goto, context).flood(context.tactics.cover_reach);
    let gains = |at: Pos| !advancing || at.steps(threat) + 2 <= me.at.steps(threat);
    let usable = |&&at: &&Pos| {
        at.steps(threat) >= 2
            && context.floors().same(at, threat)
            && gains(at)
            && context.picture.tile(at).is_walkable()
            && is_sheltered(at, threat, context)
            && !taken.contains(&at)
            && context.colleagues.on(at).is_none()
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
        let is_level = context.floors().same(me.at, at) && !context.thing(at).is_stairs();
        is_level
            && context.picture.tile(at).is_walkable()
            && router.extra(me.at, at).is_some()
            && aside(at) > 0
    };
    me.at.sides().into_iter().filter(free).max_by_key(|&at| aside(at))
}

/// Somewhere further from the danger than he is now.
pub fn refuge(me: &Guard, danger: Pos, context: &Context) -> Option<Pos> {
    let flood = Router::new(me, ActionKind::RunAway, context).flood(context.tactics.refuge_reach);
    let further = |&&at: &&Pos| {
        context.steps(at, danger) > context.steps(me.at, danger) + 2
            && flood.trail(at).all(|pos| pos != danger)
    };
    flood.reached().iter().filter(further).max_by_key(|&&at| context.steps(at, danger)).copied()
}

/// Where a fugitive who is no longer in sight has most likely gone: ahead, round a corner or through
/// a door, and not where a mate is already looking.
pub fn onward(me: &Guard, context: &Context) -> Option<Pos> {
    let flood =
        Router::new(me, ActionKind::ClimbWindow, context).flood(context.tactics.onward_reach);
    let (ahead, behind) = (me.facing.offset(), me.at + me.facing.opposite() + me.facing.opposite());
    let likelihood = |at: Pos| {
        let offset = context.floors().local(at) - context.floors().local(me.at);
        let progress = offset.x * ahead.x + offset.y * ahead.y;
        let concealed = !context.picture.is_clear(behind, at);
        let covered = context
            .colleagues
            .mates()
            .any(|mate| mate.task.at.steps(at) <= context.tactics.mate_covers);
        2 * context.steps(me.at, at)
            + progress
            + context.tactics.corner_worth
                * (i32::from(concealed) - i32::from(covered || progress < 0))
    };
    let floor = |&at: &Pos| at != me.at && context.thing(at) == Thing::Nothing;
    flood.reached().iter().copied().filter(floor).max_by_key(|&at| likelihood(at))
}

/// With two mates nearer the thief than he is, a hunter makes for a place between the thief and the way out.
pub fn cut_off(me: &Guard, thief: Pos, context: &Context) -> Option<Pos> {
    let range = context.steps(me.at, thief);
    let ahead =
        context.colleagues.mates().filter(|mate| context.steps(mate.at, thief) < range).count();
    let has_tried = me.memory.latest(FactKind::HeadedOff).is_some();
    if me.sees_thief || has_tried || range <= context.tactics.cut_off || ahead < 2 {
        return None;
    }
    let exit = *context.floor_plan.exits.iter().min_by_key(|&&exit| context.steps(thief, exit))?;
    let way_out = context.floors().stair_towards(thief, exit).unwrap_or(exit);
    let bare = |&at: &Pos| context.picture.tile(at).is_walkable() && !context.is_hiding_place(at);
    let place =
        thief.line_to(way_out).skip(context.tactics.cut_off as usize - 1).take(4).find(bare)?;
    (context.steps(me.at, place) < range && !me.memory.knows(FactKind::Unreachable, place))
        .then_some(place)
}

/// Somewhere to walk to when he is shut off from his round, as a hound is by any door.
pub fn to_pace(me: &Guard, context: &Context) -> Pos {
    let flood = Router::new(me, ActionKind::Goto, context).flood(context.tactics.pace_reach);
    let further_half = &flood.reached()[flood.reached().len() / 2..];
    let mut rng = Rng::keyed(context.seed, "pace", &[context.id as u64, context.turn.into()]);
    rng.pick(further_half).unwrap_or(me.at)
}

/// A hiding anchor, or the darkest tile that overlooks the exit nearest the trouble.
pub fn ambush(me: &Guard, context: &Context) -> Option<Pos> {
    let trouble = me.memory.latest(FactKind::SearchOrigin)?.at;
    let exit =
        *context.floor_plan.exits.iter().min_by_key(|&&exit| context.steps(trouble, exit))?;
    let anchors = context.floor_plan.anchors(AnchorKind::Hide).map(|anchor| anchor.at);
    let anchor = anchors.filter(|&at| is_open_to(me, at, context)).min_by_key(|at| at.steps(exit));
    let router = Router::new(me, ActionKind::Sneak, context);
    let overlooks = |&at: &Pos| {
        at.steps(exit) == 2
            && context.picture.tile(at).is_walkable()
            && router.extra(exit, at).is_some()
            && context.picture.is_clear(at, exit)
            && is_open_to(me, at, context)
    };
    let near = Rect::around(exit, 2).tiles().filter(overlooks);
    anchor.or_else(|| near.min_by_key(|&at| (context.picture.light(at) / 20, at.steps(me.at))))
}

/// Whether checking one place also reveals another: a row of tables or a clump of bushes is one place.
pub fn reveals(checked: Pos, other: Pos, terrain: &impl Terrain) -> bool {
    checked.king_steps(other) <= 1
        && terrain.floors().same(checked, other)
        && !terrain.is_joint(checked, other)
        && terrain.tile(checked).thing == terrain.tile(other).thing
}

/// The best place left to search, other than those `taken`. Keeping to one room until it is done,
/// his own or that of the place he must stay `near`, makes the sweep go depth first.
pub fn to_search(me: &Guard, taken: &[Pos], near: Option<Pos>, context: &Context) -> Option<Pos> {
    let origin = me.memory.latest(FactKind::SearchOrigin)?.at;
    let (mesh, tactics) = (&context.floor_plan.mesh, context.tactics);
    let facts = me.memory.facts().iter();
    let tried = facts.filter(|fact| matches!(fact.kind, FactKind::Checked | FactKind::Unreachable));
    let done: Vec<Pos> = tried.map(|fact| fact.at).chain(taken.iter().copied()).collect();
    let is_new = |at: Pos| !done.iter().any(|&done| reveals(done, at, &context.picture));
    let nearest = context.colleagues.mates().all(|mate| {
        context.steps(mate.at, origin) >= context.steps(me.at, origin) || mate.order.is_some()
    });
    if nearest && is_new(origin) {
        return Some(origin);
    }
    // The thief may have gone by a window, though a searcher goes round by the door.
    let his = Router::new(me, ActionKind::ClimbWindow, context)
        .flood_from(origin, tactics.search_reach as u32);
    let mine = Router::new(me, ActionKind::Goto, context).flood(tactics.search_walk);
    let steps = |flood: &Flood, at: Pos| {
        let cost = at.sides().into_iter().filter_map(|side| flood.cost(side)).min()?;
        Some(cost as i32 / 10)
    };
    let anchor = near.unwrap_or(me.at);
    let mut ranked = Vec::new();
    for (region, _) in mesh.rooms_near(origin, 2 * tactics.search_reach) {
        let area = mesh.regions()[region].area;
        let elsewhere =
            if mesh.region_at(anchor) == Some(region) { 0 } else { tactics.same_room_worth };
        let hides = |at: Pos| context.is_hiding_place(at);
        // The one who covers looks over the room while his mate opens things.
        let overlooked = context.colleagues.has_mates() && area.tiles().any(hides);
        for at in area.tiles() {
            let hides = hides(at);
            let vantage = at == area.centre() && area.area() >= tactics.room_area && !overlooked;
            if (hides || vantage)
                && let (Some(bolt), Some(walk)) = (steps(&his, at), steps(&mine, at))
                && is_new(at)
            {
                let promise = if hides {
                    tactics.hiding_place_worth + learning::promise(at, origin, context)
                } else {
                    0
                };
                let apart = near.map_or(0, |near| context.steps(near, at) / 4);
                ranked.push((walk + bolt / 2 + apart + elsewhere - promise, at));
            }
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, at)| at).find(|&at| !context.is_reserved(at))
}

/// A place from which to watch the way to an exit.
pub fn by_exit(me: &Guard, exit: Pos, context: &Context) -> Option<Pos> {
    let flood = Router::new(me, ActionKind::Goto, context).flood_from(exit, 3);
    let free = |&at: &Pos| {
        at.steps(exit) >= 2
            && context.thing(at) == Thing::Nothing
            && context.colleagues.on(at).is_none()
    };
    flood.reached().iter().copied().find(free)
}
