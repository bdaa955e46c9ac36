//! What every layout has, whatever its seed.

use crate::content::JobKind;
use crate::content::{Difficulty, Ground, GuardKind, Rules, Thing};
use crate::engine::grid::Pos;
use crate::engine::grid::search::{Moves, Search};
use crate::engine::level::{self, Level};
use crate::engine::mapgen::{LEVELS, PlaceKind, preview};
use crate::engine::senses::Scene;
use crate::engine::sim::{Command, Heist, Setup};
use std::collections::BTreeSet;
use std::sync::LazyLock;
use strum::VariantArray;

struct LaidOut {
    seed: u64,
    number: u8,
    level: Level,
}

/// Two of each kind of place at each level.
static SAMPLES: LazyLock<Vec<LaidOut>> = LazyLock::new(|| {
    let mut samples = Vec::new();
    for number in 1..=LEVELS {
        for &place in PlaceKind::VARIANTS {
            for seed in (0..).filter(|&seed| preview(seed, number).place == place).take(2) {
                let level = (0..200).find_map(|attempt| preview(seed, number).lay_out(attempt));
                let level = level.unwrap_or_else(|| panic!("no {place} at level {number}"));
                samples.push(LaidOut { seed, number, level });
            }
        }
    }
    samples
});

fn assert_all(what: &str, holds: impl Fn(&LaidOut) -> bool) {
    if let Some(LaidOut { seed, number, level }) = SAMPLES.iter().find(|sample| !holds(sample)) {
        panic!("{what}: not so for seed {seed}, level {number}:\n{}", level::write(level));
    }
}

fn guards(level: &Level, kind: GuardKind) -> usize {
    level.guards.iter().filter(|guard| guard.kind == kind).count()
}

fn count_ground(level: &Level, ground: Ground) -> usize {
    level.tiles.iter().filter(|(_, tile)| tile.ground == ground).count()
}

fn steps(level: &Level, from: Pos, to: Pos, without: Option<Pos>) -> Option<usize> {
    let toll = |_, pos| (level.tiles.at(pos).admits_thief() && Some(pos) != without).then_some(0);
    let path = Search::walking(&level.floor_map(), Moves::FOUR, toll).path(from, to)?;
    Some(path.steps.len())
}

/// The tile that the job is done from, where someone looks in on it.
fn goal(level: &Level) -> Pos {
    let (job, mut stops) = (&level.jobs()[0], level.tags.iter().map(|tag| tag.at));
    if job.kind == JobKind::Lift {
        return job.places[0];
    }
    stops.find(|stop| stop.steps(job.places[0]) == 1).expect("a patrol should stop beside the job")
}

/// The mean of a measure over the samples of one kind of place.
fn mean(place: PlaceKind, measure: impl Fn(&Level) -> usize) -> usize {
    let is_of_kind = |sample: &&LaidOut| preview(sample.seed, sample.number).place == place;
    let values: Vec<_> = SAMPLES.iter().filter(is_of_kind).map(|s| measure(&s.level)).collect();
    values.iter().sum::<usize>() / values.len()
}

#[test]
fn a_layout_passes_check_and_survives_being_written_and_read() {
    assert_all("no faults", |sample| level::check(&sample.level).is_empty());
    assert_all("read back unchanged", |LaidOut { level, .. }| {
        level::read(level::write(level).as_bytes(), "generated").is_ok_and(|read| read == *level)
    });
}

#[test]
fn a_preview_tells_the_truth() {
    assert_all("as previewed", |LaidOut { seed, number, level }| {
        let job = preview(*seed, *number);
        let others = [
            GuardKind::Rat,
            GuardKind::Servant,
            GuardKind::Sleeper,
            GuardKind::Owner,
            GuardKind::Prisoner,
        ];
        let guards = level.guards.iter().filter(|guard| !others.contains(&guard.kind)).count();
        (job.floors, job.kind, job.guards)
            == (level.floor_map().count(), level.jobs()[0].kind, guards)
            && job.name == level.name
            && level.briefing.contains(&job.prize_name)
    });
}

#[test]
fn each_idea_first_appears_at_its_own_level() {
    type Idea = (u8, &'static str, fn(&Level) -> bool);
    let ideas: [Idea; 9] = [
        (3, "lanterns", |level| level.guards.iter().any(|guard| guard.lantern)),
        (3, "locks", |level| level.has(Thing::LockedDoor)),
        (3, "keys", |level| level.has(Thing::Key)),
        (4, "archers and racks", |level| {
            guards(level, GuardKind::Archer) > 0 && level.has(Thing::Rack)
        }),
        (4, "the bell", |level| level.has(Thing::Bell)),
        (5, "hounds and water", |level| {
            guards(level, GuardKind::Hound) > 0 && count_ground(level, Ground::Water) >= 30
        }),
        (6, "a captain", |level| guards(level, GuardKind::Captain) > 0),
        (7, "stalkers", |level| guards(level, GuardKind::Stalker) > 0),
        (7, "storm", |level| level.storm > 0),
    ];
    for (first, idea, is_present) in ideas {
        assert_all(idea, |sample| is_present(&sample.level) == (sample.number >= first));
    }
}

#[test]
fn from_the_second_level_there_are_loud_floors_and_something_to_mask_them() {
    assert_all("boards and a masker", |LaidOut { number, level, .. }| {
        let has_masker = level.has(Thing::Machine) || level.has(Thing::Clock);
        *number < 2 || (count_ground(level, Ground::Boards) >= 8 && has_masker)
    });
}

#[test]
fn no_one_door_is_the_only_way_to_the_prize() {
    assert_all("two ways", |LaidOut { level, .. }| {
        let mut doors = level.tiles.iter().filter(|(_, tile)| tile.thing.is_door());
        let (start, prize) = (level.start.unwrap(), goal(level));
        // The owner moves, and may start in a room with one door.
        level.jobs()[0].kind == JobKind::Lift
            || doors.all(|(door, _)| steps(level, start, prize, Some(door)).is_some())
    });
}

#[test]
fn the_way_out_is_a_second_journey() {
    assert_all("exit far from prize and start", |LaidOut { level, .. }| {
        let is_far = |from| steps(level, from, level.exits()[0], None) >= Some(15);
        is_far(level.start.unwrap())
            && (level.jobs()[0].kind == JobKind::Lift || is_far(goal(level)))
    });
}

#[test]
fn the_thief_starts_in_shadow_and_the_prize_lies_in_light_and_under_guard() {
    assert_all("dark start, lit prize", |LaidOut { level, .. }| {
        let scene = Scene::new(level, &Rules::default());
        scene.light(level.start.unwrap()) <= level.moon.into()
            && (level.jobs()[0].kind == JobKind::Lift || scene.light(goal(level)) >= 25)
    });
}

#[test]
fn few_doors_lead_to_a_dead_end() {
    let percent_without_a_way_round = |level: &Level| {
        let doors: Vec<_> = level
            .tiles
            .iter()
            .filter(|(_, tile)| tile.thing.is_door() && !tile.thing.is_fast_door())
            .collect();
        let is_only_way = |&&(door, _): &&(Pos, _)| {
            let mut sides = door.sides().into_iter().filter(|&s| !level.tiles.at(s).is_solid());
            steps(level, sides.next().unwrap(), sides.next_back().unwrap(), Some(door)).is_none()
        };
        100 * doors.iter().filter(is_only_way).count() / doors.len()
    };
    for &place in PlaceKind::VARIANTS {
        let percent = mean(place, percent_without_a_way_round);
        assert!(percent <= 5, "{place}: {percent}%");
    }
}

#[test]
fn rounds_cross_and_leave_gaps_at_the_prize() {
    let (mut crossed, mut busy) = (0, 0);
    for LaidOut { seed, number, level } in SAMPLES.iter().step_by(2) {
        let mut heist = Heist::new(Setup::new(level.clone(), *seed, Difficulty::Thief));
        let prize = goal(level);
        let night = heist.undisturbed().take(200);
        let watched = night.filter(|moment| moment.sees(prize, None, false)).count();
        assert!(
            level.jobs()[0].kind == JobKind::Lift || (1..=120).contains(&watched),
            "seed {seed}, level {number}: {watched} turns"
        );

        let mut trodden = BTreeSet::new();
        // Long enough for everyone to finish a round.
        for _ in 0..150 {
            drop(heist.step(Command::Wait));
            let loners =
                heist.world().guards.iter().enumerate().filter(|(_, g)| g.traits.squad.is_none());
            trodden.extend(loners.map(|(id, guard)| (guard.at, id)));
        }
        let tiles: BTreeSet<Pos> = trodden.iter().map(|&(at, _)| at).collect();
        if level.guards.len() >= 6 {
            (crossed, busy) = (crossed + usize::from(tiles.len() < trodden.len()), busy + 1);
        }
    }
    assert!(busy > 0 && 10 * crossed >= 9 * busy, "rounds cross on {crossed} maps of {busy}");
}

#[test]
fn each_kind_of_place_has_the_most_of_its_own_thing() {
    type Mark = (PlaceKind, &'static str, fn(&Level) -> usize);
    let marks: [Mark; 6] = [
        (PlaceKind::Manor, "closed doors", |level| level.find(Thing::ClosedDoor).count()),
        (PlaceKind::Manor, "carpet", |level| count_ground(level, Ground::Carpet)),
        (PlaceKind::Mill, "machines", |level| 100 * level.find(Thing::Machine).count()),
        (PlaceKind::Abbey, "archers", |level| 100 * guards(level, GuardKind::Archer)),
        (PlaceKind::Docks, "water", |level| count_ground(level, Ground::Water)),
        (PlaceKind::Docks, "hounds", |level| 100 * guards(level, GuardKind::Hound)),
    ];
    for (place, what, measure) in marks {
        for &other in PlaceKind::VARIANTS.iter().filter(|&&other| other != place) {
            assert!(mean(place, measure) > mean(other, measure), "{what}: {place} and {other}");
        }
    }
}
