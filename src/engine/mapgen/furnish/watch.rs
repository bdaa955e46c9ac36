//! The guards of a furnished layout: as many as its level and its floor call for, and at least one.

use super::space::Floor;
use crate::content::{Abilities, GuardKind, JobKind, Recipe, SECOND_ACT_LEVEL};
use crate::engine::grid::{Dir, Pos};
use crate::engine::level::GuardSpec;
use crate::engine::mapgen::draft::{Draft, STEP};
use crate::engine::mapgen::passes::{night, patrols};

/// The tiles of floor for each guard are this, less so many for each level.
const FLOOR_PER_GUARD: usize = 130;
const LESS_PER_LEVEL: usize = 10;
const MOST_GUARDS: usize = 48;
const MOST_WARDENS: usize = 3;
/// A lone guard keeps this many steps from the start, and his beat is at most so long.
const ELBOW_ROOM: u32 = 3;
const LONGEST_BEAT: u32 = 8;
const SENTRY_CHANCE: i32 = 25;

pub fn keeps_watch(guard: &GuardSpec) -> bool {
    (guard.kind.row().rules)().fights
}

/// The level's own recipe, with its household cut or stretched to a floor of so many tiles.
pub fn recipe(level: u8, floor: usize, strength: usize) -> Recipe {
    let usual = Recipe::of(level);
    let wanted = floor / FLOOR_PER_GUARD.saturating_sub(LESS_PER_LEVEL * usize::from(level)).max(1);
    let guards = (wanted.min(MOST_GUARDS) * strength / 100).max(1);
    let share = |count: usize| count * guards / usual.guards();
    let (archers, hounds, stalkers) =
        (share(usual.archers), share(usual.hounds), share(usual.stalkers));
    let squad = if guards >= usual.guards() { usual.squad } else { 0 };
    let watchmen = guards - archers - hounds - stalkers - squad;
    Recipe {
        watchmen,
        archers,
        hounds,
        stalkers,
        squad,
        lanterns: watchmen / 4,
        wardens: (1 + watchmen / 8).min(MOST_WARDENS),
        loot: wanted.clamp(1, MOST_GUARDS) + 1,
        servants: share(usual.servants),
        owners: 0,
        locks: 0,
        cold_torches: 0,
        ..usual
    }
}

/// `way` is the thief's darkest. A space in which the author has posted guards gets no more.
pub fn post(draft: &mut Draft, floor: &Floor, way: &[Pos], level: u8) {
    let is_guarded = |draft: &Draft| {
        draft.level.guards.iter().any(|guard| keeps_watch(guard) && floor.holds(guard.at))
    };
    let lacks_owner = |draft: &Draft| {
        draft.level.jobs().iter().any(|job| job.kind == JobKind::Lift && job.person.is_none())
    };
    if !is_guarded(draft) {
        // The planner sends out an owner for any `lift` that it is shown.
        let hidden = if lacks_owner(draft) || draft.goal.is_none() {
            Vec::new()
        } else {
            std::mem::take(&mut draft.level.objectives)
        };
        // A layout with room for fewer guards than its size suggests gets fewer.
        patrols::post_guards(draft, way, 0);
        draft.level.objectives.extend(hidden);
        if !is_guarded(draft) {
            post_alone(draft, floor, GuardKind::Watchman);
        } else if level >= SECOND_ACT_LEVEL && draft.level.night.is_none() {
            draft.level.second_act = true;
            night::plan(draft, way, &[]);
        }
    }
    if lacks_owner(draft) {
        post_alone(draft, floor, GuardKind::Owner);
    }
    // Among several owners, it is the one in the thief's own space.
    let owner = draft
        .level
        .guards
        .iter()
        .find(|guard| guard.kind == GuardKind::Owner && floor.holds(guard.at));
    if draft.level.guards.iter().filter(|guard| guard.kind == GuardKind::Owner).count() > 1 {
        for job in draft.level.objectives.iter_mut().filter(|job| job.kind == JobKind::Lift) {
            job.at = job.at.or(owner.map(|owner| owner.at));
        }
    }
}

/// A short beat or a post, for a space too small for a round.
fn post_alone(draft: &mut Draft, floor: &Floor, kind: GuardKind) -> Option<()> {
    let mut rng = draft.rng(kind.into());
    let by_start = draft.reach(&[draft.level.start?], ELBOW_ROOM - 1, Abilities::THIEF);
    let is_fit = |&pos: &Pos| {
        draft.is_bare(pos)
            && by_start.cost(pos).is_none()
            && draft.level.guards.iter().all(|guard| guard.at != pos)
    };
    let at = rng.pick(&floor.tiles.iter().copied().filter(is_fit).collect::<Vec<_>>())?;
    let beat = draft.reach(&[at], LONGEST_BEAT, Abilities::OPEN);
    let is_far_end = |pos: &Pos| {
        is_fit(pos)
            && beat.cost(*pos) >= Some(2 * STEP)
            && beat.trail(*pos).all(|step| by_start.cost(step).is_none())
    };
    let ends: Vec<Pos> = beat.reached().iter().copied().filter(is_far_end).collect();
    let guard = match rng.pick(&ends) {
        Some(end) if !rng.percent(SENTRY_CHANCE) => {
            GuardSpec { route: Some(vec![at, end]), ..GuardSpec::default() }
        }
        _ => {
            let mut ways = Dir::CARDINAL.to_vec();
            ways.retain(|&dir| !draft.tile(at + dir).is_opaque());
            GuardSpec { route: Some(Vec::new()), facing: rng.pick(&ways), ..GuardSpec::default() }
        }
    };
    draft.level.guards.push(GuardSpec { kind, at, ..guard });
    Some(())
}
