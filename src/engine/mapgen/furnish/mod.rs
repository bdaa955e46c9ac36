//! Makes a heist of any layout of walls and floor, adding only what it lacks.

mod job;
mod report;
mod space;
mod watch;

use super::draft::Draft;
use super::passes::lighting::TorchPlacer;
use super::passes::objectives::{self, LONG_ENOUGH};
use super::passes::{furniture, loot};
use super::proof;
use crate::content::{Abilities, Bump, JobKind, Recipe, Thing};
use crate::engine::grid::Pos;
use crate::engine::level::{self, Fault, Level};
use crate::engine::rng::Rng;
use crate::engine::solve::ghost::{self, Budget, Solution};
use serde::{Deserialize, Serialize};

/// The level of a furnishing for which none is asked.
pub const USUAL_LEVEL: u8 = 2;
/// Furnishings are tried until their tiles add up to this, so that a huge layout is not a long wait.
const TILES_TO_TRY: usize = 1 << 20;
const MOST_ATTEMPTS: usize = 8;
/// A small layout leaves few fair places for a guard, and is quick to try.
const SMALL_LAYOUT: usize = 1000;
const ATTEMPTS_IF_SMALL: usize = 40;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wishes {
    pub seed: u64,
    /// From 1 to 8: how many guards, and of what kinds.
    pub level: u8,
    /// `None` is a theft. A layout that names its objectives keeps them.
    pub job: Option<JobKind>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Furnished {
    pub level: Level,
    /// What was done, in a sentence or two.
    pub summary: String,
    /// What could not be done, and why.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FurnishError {
    #[error("it has no open floor")]
    NoFloor,
    #[error(
        "its largest space, at {0}, has no room for a thief and his job; people step in four directions, so floor that touches only at a corner is not joined"
    )]
    Cramped(Pos),
    #[error(
        "the thief is shut in at {0}; people step in four directions, so move `@`, or open a wall on one of his four sides"
    )]
    ShutIn(Pos),
    #[error(
        "the thief at {0} is hemmed in by crates that he cannot push aside; move `@`, or a crate"
    )]
    CratedIn(Pos),
    #[error(
        "the thief has no way to the objective at {0}; people step in four directions, so open a wall or add stairs"
    )]
    CutOff(Pos),
}

/// Worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Faulty,
    StartsInSight,
    Unguarded,
    Unproven,
    Fair,
}

/// Prefers a furnishing that has a guard and a ghost route. A layout may allow none, and is furnished even so.
pub fn furnish(layout: &Level, wishes: Wishes) -> Result<Furnished, FurnishError> {
    let area = layout.tiles.bounds().area();
    let attempts = if area <= SMALL_LAYOUT {
        ATTEMPTS_IF_SMALL
    } else {
        (TILES_TO_TRY / area).clamp(1, MOST_ATTEMPTS)
    };
    let mut best: Result<(Level, Merit), FurnishError> = Err(FurnishError::NoFloor);
    for number in 0..attempts {
        let seed = Rng::keyed(wishes.seed, "furnish", &[number as u64]).next_u64();
        // The later attempts post fewer and fewer guards, down to one.
        let strength = (2 * 100 * (attempts - 1 - number) / attempts).min(100);
        let level = match add_what_lacks(
            layout,
            Wishes { seed, ..wishes },
            if attempts > 1 { strength } else { 100 },
        ) {
            Ok(level) => level,
            Err(error) => {
                best = best.or(Err(error));
                continue;
            }
        };
        if level == *layout {
            return Ok(report::write(layout, level, Merit::Fair, wishes));
        }
        let merit = if attempts > 1 { judge(&level, wishes.seed) } else { Merit::Unproven };
        if !best.as_ref().is_ok_and(|(_, known)| *known >= merit) {
            best = Ok((level, merit));
        }
        if merit == Merit::Fair {
            break;
        }
    }
    best.map(|(level, merit)| report::write(layout, level, merit, wishes))
}

fn judge(level: &Level, seed: u64) -> Merit {
    if level::check(level).iter().any(Fault::is_error) {
        return Merit::Faulty;
    }
    let Some(heist) = proof::begin_quietly(level, seed) else { return Merit::StartsInSight };
    if !level.guards.iter().any(watch::keeps_watch) {
        return Merit::Unguarded;
    }
    match ghost::solve(&heist, Budget { nodes: Budget::QUICK.nodes + level.tiles.bounds().area() })
    {
        Solution::Route { .. } => Merit::Fair,
        _ => Merit::Unproven,
    }
}

/// `strength` is the share of the level's guards to post, in percent.
fn add_what_lacks(layout: &Level, wishes: Wishes, strength: usize) -> Result<Level, FurnishError> {
    let is_meant = layout.start.is_some()
        && !layout.targets().is_empty()
        && !level::check(layout).iter().any(Fault::is_error);
    let is_crate = |thing: Thing| thing.row().bump == Bump::Push;
    let among = |yields: &dyn Fn(Thing) -> bool| {
        let barriers = layout.tiles.iter().filter(|(_, tile)| yields(tile.thing));
        add_past(&barriers.map(|(at, _)| at).collect::<Vec<_>>(), layout, wishes, strength)
    };
    match among(&|thing| is_meant && (thing.is_fast_door() || is_crate(thing))) {
        // He may be able to push his way out.
        Err(FurnishError::ShutIn(start)) => {
            let level = among(&is_crate)?;
            let is_stuck = level::check(&level).iter().any(Fault::is_error);
            if is_stuck { Err(FurnishError::CratedIn(start)) } else { Ok(level) }
        }
        done => done,
    }
}

/// `barriers` are the iron doors and crates that he is meant to get past. The passes know no way
/// through those, so they are shown locked doors in their place.
fn add_past(
    barriers: &[Pos],
    layout: &Level,
    wishes: Wishes,
    strength: usize,
) -> Result<Level, FurnishError> {
    let mut draft = Draft::new(layout.clone(), Recipe::of(wishes.level), wishes.seed);
    barriers.iter().for_each(|&at| draft.set_thing(at, Thing::LockedDoor));
    let floor = space::prepare(&mut draft)?;
    draft.recipe = watch::recipe(wishes.level, floor.tiles.len(), strength);
    let cramped = layout.start.map_or(FurnishError::Cramped(floor.tiles[0]), FurnishError::ShutIn);
    let stand = job::settle(&mut draft, &floor, wishes.job)
        .map_err(|cut_off| cut_off.map_or(cramped, FurnishError::CutOff))?;
    place_ends(&mut draft, &floor, stand).ok_or(cramped)?;
    let way = light(&mut draft, stand).ok_or(cramped)?;
    if !layout.tiles.iter().any(|(_, tile)| tile.thing.hides()) {
        furniture::line_walls(&mut draft);
    }
    if !layout.has(Thing::Loot) {
        let near = draft.reach(&way, LONG_ENOUGH / 3, Abilities::THIEF);
        loot::scatter(&mut draft, &near);
    }
    watch::post(&mut draft, &floor, &way, wishes.level);
    barriers.iter().for_each(|&at| draft.set_thing(at, layout.tiles.at(at).thing));
    Ok(draft.level)
}

fn place_ends(draft: &mut Draft, floor: &space::Floor, stand: Pos) -> Option<()> {
    let mut spots: Vec<Pos> =
        floor.tiles.iter().copied().filter(|&pos| draft.is_free(pos)).collect();
    if spots.is_empty() {
        spots.extend(floor.tiles.iter().filter(|&&pos| {
            draft.is_bare(pos) && draft.level.guards.iter().all(|guard| guard.at != pos)
        }));
    }
    if draft.level.start.is_none() {
        objectives::place_start(draft, stand, &spots)?;
    }
    if !draft.level.find(Thing::Exit).any(|exit| floor.holds(exit)) {
        // With no room for an exit the thief leaves the way he came.
        objectives::place_exit(draft, stand, &spots);
    }
    Some(())
}

/// Gives the thief's darkest way.
fn light(draft: &mut Draft, stand: Pos) -> Option<Vec<Pos>> {
    let level = &draft.level;
    let is_lit = level.has(Thing::Torch) || level.has(Thing::DeadTorch) || !level.lights.is_empty();
    let must_read = level.objectives.first().is_some_and(|job| job.kind == JobKind::Copy)
        && !level.has(Thing::DeadTorch);
    let mut placer = TorchPlacer::new(draft);
    if !is_lit {
        placer.light_up(stand);
        placer.light_rooms();
        placer.chain_shadows()?;
    }
    if must_read {
        placer.light_to_read(stand);
    }
    placer.darkest_way()
}
