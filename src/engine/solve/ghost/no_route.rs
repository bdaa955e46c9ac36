//! Proves that there is no ghost route. A search that finds none proves nothing: guards can be lured.

use super::goals::{GoalEnd, left_to_do};
use super::{Budget, Spent};
use crate::content::{Abilities, Bump, Gait, Thing};
use crate::engine::grid::search::{Flood, Moves, Search};
use crate::engine::grid::{Bits, Dir, Fov, Pos};
use crate::engine::senses::sight::{Eyes, Figure};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Heist;
use crate::engine::world::Outcome;

/// Whether it is certain that the heist cannot be done unnoticed. Every doubt counts for the thief.
pub fn is_certain(heist: &Heist, budget: &mut Budget) -> Result<bool, Spent> {
    let unwatched = Bits::new(heist.setup().level.tiles.bounds());
    if heist.world().outcome == Outcome::Dead || !is_enough(heist, &reach(heist, &unwatched)) {
        return Ok(true);
    }
    heist.sentries().map_or(Ok(false), |sentries| is_barred_by(&sentries, heist, budget))
}

/// With every door shut and every torch that he can get at put out, the sentries still see all of
/// the ways through, and there is nothing he can do that they might come to look at.
fn is_barred_by(sentries: &[Eyes], heist: &Heist, budget: &mut Budget) -> Result<bool, Spent> {
    let mut scene = heist.scene().clone();
    let mut in_view = Bits::new(scene.bounds());
    for eyes in sentries {
        let doors_open =
            Fov::on(scene.floors(), eyes.at, eyes.sight.max(2), |pos| scene.tile(pos).is_solid());
        let ahead = doors_open.tiles().filter(|&pos| eyes.could_see(pos, &heist.setup().rules));
        ahead.for_each(|pos| in_view.insert(pos));
    }
    scene.carry(std::iter::empty());
    scene.set_flash(0);
    let open = scene.bounds().tiles().filter(|&pos| scene.tile(pos).thing == Thing::OpenDoor);
    let mut changes: Vec<(Pos, Thing)> = open.map(|door| (door, Thing::ClosedDoor)).collect();
    loop {
        budget.spend_on_flood(scene.bounds().area() * (1 + changes.len() / 16))?;
        changes.drain(..).for_each(|(pos, thing)| scene.set_thing(pos, thing));
        let reach = reach(heist, &always_seen(sentries, &scene, heist));
        for pos in reach.reached().iter().flat_map(|pos| pos.sides()) {
            match scene.tile(pos).thing {
                thing if thing.row().bump == Bump::Push => return Ok(false),
                Thing::Loot | Thing::Prize if reach.cost(pos).is_none() => {}
                thing if leaves_a_trace(thing) && in_view.contains(pos) => return Ok(false),
                thing if thing.row().bump == Bump::Douse => changes.push((pos, Thing::DeadTorch)),
                _ => {}
            }
        }
        if changes.is_empty() {
            return Ok(!is_enough(heist, &reach));
        }
    }
}

fn leaves_a_trace(thing: Thing) -> bool {
    let changes = matches!(
        thing.row().bump,
        Bump::CutRope | Bump::Switch | Bump::Douse | Bump::Lift | Bump::Work
    );
    changes || thing.is_door() || thing == Thing::Loot
}

/// The tiles on which even a creeping thief is seen, and those that the sentries stand on.
fn always_seen(sentries: &[Eyes], scene: &Scene, heist: &Heist) -> Bits {
    let rules = &heist.setup().rules;
    let mut seen = Bits::new(scene.bounds());
    for eyes in sentries {
        let is_seen = |&at: &Pos| {
            let figure = Figure { at, bonus: rules.gait_visibility(Gait::Creep), crouched: true };
            scene.tile(at).thing.row().needs != Abilities::CRAWL
                && eyes.look(figure, scene, |pos| scene.light(pos)).is_some()
        };
        eyes.field(scene).tiles().filter(is_seen).chain([eyes.at]).for_each(|pos| seen.insert(pos));
    }
    seen
}

/// Wherever he could get to if every crate could be pushed aside and every door opened.
pub fn reach(heist: &Heist, barred: &Bits) -> Flood {
    let (scene, level) = (heist.scene(), &heist.setup().level);
    let toll = |_, pos| {
        let tile = scene.tile(pos);
        let yields = tile.thing.row().bump == Bump::Push || tile.thing.is_fast_door();
        ((tile.admits_thief() || yields) && !barred.contains(pos)).then_some(0)
    };
    // Every drop is taken to be within his reach.
    let drops = |window| {
        Dir::CARDINAL
            .into_iter()
            .filter_map(move |dir| level.drop_from(window, dir, scene.floors()))
    };
    let starts: Vec<Pos> =
        level.find(Thing::Window).flat_map(drops).chain([heist.world().thief.at]).collect();
    Search::walking(scene.floors(), Moves::FOUR, toll).flood(&starts)
}

fn is_enough(heist: &Heist, reach: &Flood) -> bool {
    let (level, is_reached) = (&heist.setup().level, |pos: Pos| reach.cost(pos).is_some());
    // With nothing to take and no exit drawn, standing at the start is not an escape.
    let can_end = !level.targets().is_empty() || level.has(Thing::Exit);
    let can_do = |(tiles, end): (Vec<Pos>, GoalEnd)| {
        matches!(end, GoalEnd::Touch(_)) || tiles.into_iter().any(is_reached)
    };
    can_end
        && left_to_do(heist).into_iter().all(can_do)
        && level.exits().into_iter().any(is_reached)
}
