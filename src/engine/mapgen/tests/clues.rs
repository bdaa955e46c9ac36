//! Every clue is so, or comes to pass, in the simulation of its own level.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::fairness::{CATALOGUE, Sample};
use crate::content::{ClueKind, Gait, Ground, GuardKind, Thing};
use crate::content::{JobKind, PlaceKind};
use crate::engine::grid::{Dir, Pos};
use crate::engine::level::Clue;
use crate::engine::mapgen::Picks;
use crate::engine::senses::Terrain;
use crate::engine::sim::{Act, Command, Heist, testing};
use crate::engine::world::Guard;

/// Its kind, and the room that it names.
fn parse(clue: &Clue) -> (ClueKind, &str) {
    let room = |wording: &str| {
        let (before, after) = wording.split_once("{}")?;
        clue.text.strip_prefix(before)?.strip_suffix(after)
    };
    let with_room =
        |&kind: &ClueKind| Some((kind, room(kind.row().note).or(kind.row().talk.and_then(room))?));
    ClueKind::VARIANTS.iter().find_map(with_room).unwrap()
}

fn with_thief_at(heist: &Heist, at: Pos) -> Heist {
    heist.altered(|world| world.thief.at = at)
}

fn finds_the_key_and_it_fits(start: &Heist, number: usize, clue: &Clue) -> bool {
    let mut heist =
        with_thief_at(start, clue.key.unwrap()).altered(|world| world.knowledge.clues.push(number));
    heist.step(Command::Wait).unwrap();
    let door = clue.marks[0];
    let opens = |dir: Dir| {
        with_thief_at(&heist, door + dir.opposite()).check(Command::Go(dir))
            == Ok(Act::Unfasten(door))
    };
    Dir::CARDINAL.into_iter().any(opens)
}

/// `night` is every turn of the first three watches, and the first of dawn.
fn is_true(kind: ClueKind, number: usize, clue: &Clue, night: &[Heist]) -> bool {
    let (start, at, watch) = (&night[0], clue.marks[0], night.len() / 3);
    let anyone =
        |heist: &Heist, is_he: &dyn Fn(&Guard) -> bool| heist.world().guards.iter().any(is_he);
    let visits = |is_he: fn(&Guard) -> bool| {
        let is_there =
            |heist: &Heist| anyone(heist, &|guard| guard.at.steps(at) <= 1 && is_he(guard));
        night.windows(2).filter(|pair| !is_there(&pair[0]) && is_there(&pair[1])).count()
    };
    let boards = || {
        at.sides().into_iter().filter(|&side| {
            start.scene().tile(side).ground == Ground::Boards
                && start.scene().tile(side).is_walkable()
        })
    };
    let creak = start.rules().step_noise(Gait::Walk, Ground::Boards);
    let sleeps = |heist: &Heist, kind, bed| {
        anyone(heist, &|guard| guard.kind == kind && guard.at == bed && guard.is_asleep())
    };
    match kind {
        ClueKind::StrongroomKey => finds_the_key_and_it_fits(start, number, clue),
        ClueKind::Masker => night[..watch].iter().any(|heist| {
            boards().any(|side| {
                with_thief_at(heist, side).view().din.is_some_and(|din| din.covers >= creak)
            })
        }),
        ClueKind::KeyHolder => visits(|guard| guard.gear.key) >= 2,
        ClueKind::LookIn => visits(|guard| guard.kind == GuardKind::Watchman) >= 2,
        ClueKind::SpareKey => start.thing(at) == Thing::Key,
        ClueKind::Lamps => {
            (night[watch - 1].thing(at), night[watch].thing(at)) == (Thing::Torch, Thing::DeadTorch)
        }
        ClueKind::Doors => {
            night[2 * watch..].iter().any(|heist| heist.thing(at) == Thing::LockedDoor)
        }
        ClueKind::Bedtime => {
            night[2 * watch..].iter().any(|heist| sleeps(heist, GuardKind::Owner, at))
        }
        ClueKind::Sleepers => clue
            .marks
            .iter()
            .all(|&bed| night[..3].iter().any(|heist| sleeps(heist, GuardKind::Sleeper, bed))),
        ClueKind::Bell => start.thing(at) == Thing::Bell,
        ClueKind::CreakingStair => {
            start.thing(at).is_stairs()
                && boards().any(|side| with_thief_at(start, side).view().thief.step_noise == creak)
        }
        ClueKind::Shortcut => {
            let opens_from = |dir: Dir| {
                with_thief_at(start, at + dir.opposite()).check(Command::Go(dir)).is_ok()
            };
            let sides = Dir::CARDINAL
                .into_iter()
                .filter(|&dir| start.scene().tile(at + dir.opposite()).is_walkable());
            start.thing(at) == Thing::BoltedDoor
                && sides.filter(|&dir| opens_from(dir)).count() == 1
        }
        ClueKind::Loot => start.thing(at) == Thing::Loot,
    }
}

/// Gives the kinds of its clues.
pub(super) fn assert_true(sample: &Sample) -> Vec<ClueKind> {
    let (start, level) = (sample.heist(), &sample.proven.level);
    let turns = 3 * level.night.as_ref().unwrap().watch as usize;
    let night: Vec<Heist> = std::iter::once(start.clone())
        .chain(testing::night_without_thief(&start).take(turns))
        .collect();
    let floors = start.site().floors();
    let check = |(number, clue): (usize, &Clue)| {
        let ((kind, room), which) =
            (parse(clue), format!("seed {}, level {}: {clue:?}", sample.seed, sample.number));
        let storey = floors
            .index(clue.key.unwrap_or(clue.marks[0]))
            .cmp(&floors.index(level.start.unwrap()));
        assert_eq!(
            (room.ends_with(" upstairs"), room.ends_with(" below")),
            (storey.is_lt(), storey.is_gt()),
            "{which}"
        );
        assert!(is_true(kind, number, clue, &night), "{which}");
        kind
    };
    level.clues().enumerate().map(check).collect()
}

#[test]
fn every_clue_is_true() {
    let kinds: BTreeSet<ClueKind> = CATALOGUE.iter().flat_map(assert_true).collect();
    assert!(kinds.len() >= 10, "only {kinds:?} were met");
}

#[test]
fn no_bed_is_behind_a_sentry() {
    let picks = Picks { place: Some(PlaceKind::Manor), job: Some(JobKind::Plant) };
    assert!(assert_true(&Sample::picked(500_020, 5, picks)).len() > 2);
}
