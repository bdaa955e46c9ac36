//! Holds a level and rules from a save to the limits that a map file is held to.

use super::{SaveFault, SaveResult};
use crate::content::Thing;
use crate::engine::campaign::SeriesRun;
use crate::engine::grid::Pos;
use crate::engine::level::MAX_KEYS;
use crate::engine::level::MAX_SERIES_MAPS;
use crate::engine::level::{
    Level, MAX_ACTORS, MAX_CLUES, MAX_FLOORS, MAX_LIGHT_RADIUS, MAX_LOUDNESS, MAX_MARKS,
    MAX_OBJECTIVES, MAX_SENSE, MAX_WATCH,
};
use crate::engine::sim::Setup;
use crate::engine::world::World;

/// The most tiles that baking a level's light and zones may visit. A few bytes of a file could
/// otherwise ask for hours. It allows for some 50,000 torches.
const MAX_BAKING: usize = 12_000_000;
/// What it costs to keep track of a lamp, in tiles, beyond the tiles that it reaches.
const LAMP_COST: usize = 50;
/// The same for a light that can be switched off, which has to be looked for among the rest.
const SWITCHED_LAMP_COST: usize = 1000;
/// The most tiles searched for a lane between two waypoints.
const LANE_COST: usize = 10_000;

fn square(radius: i32) -> usize {
    (2 * radius.unsigned_abs() as usize + 1).saturating_pow(2)
}

fn is_torch(thing: Thing) -> bool {
    matches!(thing, Thing::Torch | Thing::DeadTorch)
}

pub fn check(setup: &Setup) -> SaveResult {
    match out_of_range(setup) {
        Some(name) => Err(SaveFault::invalid(format_args!("{name} is out of range"))),
        None => affordable(setup),
    }
}

/// Each map of a series will be played with the rules of the heist in hand.
pub fn series(run: &SeriesRun, setup: &Setup) -> SaveResult {
    if run.series.maps.len() > MAX_SERIES_MAPS || run.map().is_none() {
        return Err(SaveFault::invalid("the place in the series is out of range"));
    }
    run.series
        .maps
        .iter()
        .try_for_each(|level| check(&Setup { level: level.clone(), ..setup.clone() }))
}

/// Refuses a level that would take too long to work out.
pub fn affordable(setup: &Setup) -> SaveResult {
    let (level, rules) = (&setup.level, &setup.rules);
    let drawn = level.tiles.iter().filter(|(_, tile)| is_torch(tile.thing)).count();
    let torches = drawn.saturating_mul(square(rules.torch_radius) + LAMP_COST);
    let lanterns = square(rules.lantern_radius).saturating_mul(MAX_ACTORS);
    let lights = level.lights.iter().map(|light| square(light.radius.into()) + SWITCHED_LAMP_COST);
    let zones = level.zones.iter().map(|zone| {
        let area = zone.area.intersection(level.tiles.bounds()).area();
        let lanes = zone.waypoints.len() + zone.entries.len();
        // Filling an area is far quicker than casting light over it.
        lanes.saturating_mul(area.min(LANE_COST) + lanes) + area / 16
    });
    let work = lights.chain(zones).chain([torches, lanterns]).fold(0, usize::saturating_add);
    SaveFault::limit(work, MAX_BAKING, "the work of lighting the map")
}

/// Play makes no torches, and they would escape the count in [`affordable`].
pub fn has_new_torches(world: &World, level: &Level) -> bool {
    world.changes.iter().any(|(&at, &thing)| is_torch(thing) && !is_torch(level.tiles.at(at).thing))
}

/// The name of something that no game could have had, if there is one.
pub fn out_of_range(setup: &Setup) -> Option<String> {
    let senses = setup.rules.kinds.iter().flat_map(|kind| [kind.sight, kind.hearing]);
    match setup.rules.out_of_range() {
        Some(name) => Some(format!("the rule `{name}`")),
        None if !keen_enough(senses) => Some("the rule `kinds`".into()),
        None => in_level(&setup.level).map(|name| format!("the map's {name}")),
    }
}

fn keen_enough(mut senses: impl Iterator<Item = u8>) -> bool {
    senses.all(|sense| i32::from(sense) <= MAX_SENSE)
}

fn in_level(level: &Level) -> Option<&'static str> {
    let inside = |pos: &Pos| level.tiles.contains(*pos);
    let senses = level.guards.iter().flat_map(|guard| [guard.sight, guard.hearing]).flatten();
    let mut waypoints =
        level.guards.iter().flat_map(|guard| guard.route.iter().flatten().chain(&guard.timetable));
    let mut lanes = level.zones.iter().flat_map(|zone| zone.waypoints.iter().chain(&zone.entries));
    let lights = level.lights.iter().all(|light| {
        inside(&light.at) && light.brightness <= 100 && i32::from(light.radius) <= MAX_LIGHT_RADIUS
    });
    let sounds = level.sounds.iter().all(|sound| {
        inside(&sound.at) && sound.every > 0 && i32::from(sound.loudness) <= MAX_LOUDNESS
    });
    let tops: Vec<i32> = level.floors.iter().map(|floor| floor.top).collect();
    let floors = tops.len() <= MAX_FLOORS
        && tops.first().is_none_or(|&top| top == 0)
        && tops.is_sorted_by(|upper, lower| upper < lower)
        && tops.iter().all(|&top| top < level.tiles.height());
    let objectives = level.objectives.len() <= MAX_OBJECTIVES
        && level.objectives.iter().flat_map(|objective| &objective.at).all(inside);
    let clues = level.clues().count() <= MAX_CLUES
        && level.clues().all(|clue| {
            clue.marks.len() <= MAX_MARKS && clue.marks.iter().chain(&clue.key).all(inside)
        });
    let checks = [
        ("start", level.start.as_ref().is_some_and(inside)),
        ("ambient light", level.ambient <= 100 && level.moon <= 100),
        ("number of guards", level.guards.len() <= MAX_ACTORS),
        ("place for a guard", level.guards.iter().all(|guard| inside(&guard.at))),
        ("sight or hearing", keen_enough(senses)),
        ("waypoint", waypoints.all(inside) && lanes.all(inside)),
        (
            "night",
            level.night.iter().all(|night| {
                let mut places = night.lamps.iter().chain(&night.doors).chain(&night.patrol);
                (1..=MAX_WATCH as u32).contains(&night.watch) && places.all(inside)
            }),
        ),
        ("light", lights),
        ("floor", floors),
        ("objective", objectives),
        ("clue", clues),
        ("key", level.keys.len() <= MAX_KEYS),
        ("sound", sounds),
        ("tag", level.tags.iter().all(|tag| inside(&tag.at))),
        ("anchor", level.anchors.iter().all(|anchor| inside(&anchor.at))),
    ];
    checks.into_iter().find(|(_, sound)| !sound).map(|(name, _)| name)
}
