use crate::content::{Difficulty, Ground, JobKind, Thing, Tile};
use crate::engine::grid::{Grid, Pos};
use crate::engine::level::{self, Level};
use crate::engine::mapgen::{self, FurnishError, USUAL_LEVEL, Wishes};
use crate::engine::rng::Rng;
use crate::engine::sim::{Heist, Setup};
use crate::engine::solve::ghost::{Budget, Solution, solve};
use strum::VariantArray;

const ROOMS: &str = "
##############################
#........#.........#.........#
#........#.........#.........#
#..................#.........#
#........#...................#
####.#########.########.######
#............#...............#
#............#...............#
#............................#
#............#...............#
##############################";

fn layout(drawing: &str) -> Level {
    level::read_layout(drawing.as_bytes(), "layout").unwrap()
}

fn furnish(layout: Level, seed: u64) -> Result<Level, FurnishError> {
    let wishes = Wishes { seed, level: USUAL_LEVEL, job: None };
    mapgen::furnish(&layout, wishes).map(|furnished| furnished.level)
}

fn floor_where(side: i32, mut is_floor: impl FnMut(Pos) -> bool) -> Level {
    let tile = |pos| if is_floor(pos) { Tile::bare(Ground::Stone) } else { Tile::WALL };
    Level { tiles: Grid::from_fn(side, side, tile), ..Level::default() }
}

fn assert_playable(level: &Level) {
    let faults = level::check(level);
    let errors: Vec<_> = faults.iter().filter(|fault| fault.is_error()).collect();
    assert!(errors.is_empty(), "{errors:?}\n{}", level::write(level));
}

#[test]
fn walls_and_floor_become_a_fair_heist() {
    for seed in 0..20 {
        let level = furnish(layout(ROOMS), seed).unwrap();
        assert_playable(&level);
        for thing in [Thing::Prize, Thing::Exit, Thing::Torch, Thing::Loot, Thing::Wardrobe] {
            assert!(level.has(thing), "seed {seed} has no {thing}");
        }
        assert!(!level.guards.is_empty());
        assert!(level.find(Thing::Wall).eq(layout(ROOMS).find(Thing::Wall)));
        let heist = Heist::new(Setup::new(level, seed, Difficulty::Thief));
        assert_eq!(heist.starts_in_sight(), None);
        assert!(matches!(solve(&heist, Budget::THOROUGH), Solution::Route { .. }), "seed {seed}");
    }
}

#[test]
fn a_layout_that_lacks_nothing_is_left_as_it_is() {
    let whole = layout("############\n#@.H..*..&.#\n#..$...G..>#\n############");
    assert_eq!(furnish(whole.clone(), 1), Ok(whole));
}

#[test]
fn what_the_author_drew_is_kept_and_not_added_to() {
    let drawn = layout(&ROOMS.replacen("#....", "#@..*", 1).replacen("...#\n##", "$..#\n##", 1));
    let level = furnish(drawn.clone(), 3).unwrap();
    assert_eq!(level.start, drawn.start);
    assert_eq!(level.targets(), drawn.targets());
    assert!(level.find(Thing::Torch).eq(drawn.find(Thing::Torch)));
    assert_eq!(level.find(Thing::Exit).count(), 1);
    assert!(!level.guards.is_empty());
}

#[test]
fn a_layout_that_cannot_hold_a_heist_says_why() {
    let boxed = "#########\n#@#.....#\n##......#\n#.......#\n#########";
    let walled_off = "#########\n#@...#.&#\n#########\n[[objective]]\nkind = 'steal'";
    for (drawn, error) in [
        (layout("###\n#.#\n###"), FurnishError::Cramped(Pos::new(1, 1))),
        (floor_where(9, |_| false), FurnishError::NoFloor),
        (layout(boxed), FurnishError::ShutIn(Pos::new(1, 1))),
        (layout(walled_off), FurnishError::CutOff(Pos::new(7, 1))),
    ] {
        assert_eq!(furnish(drawn, 0), Err(error));
    }
}

#[test]
fn every_job_is_furnished_over_two_floors_that_had_no_stairs() {
    let drawn = layout(&format!("== Up =={ROOMS}\n== Down =={ROOMS}"));
    for &job in JobKind::VARIANTS {
        let done = mapgen::furnish(&drawn, Wishes { seed: 1, level: 3, job: Some(job) }).unwrap();
        assert_playable(&done.level);
        assert_eq!(done.level.jobs()[0].kind, job);
        assert!(done.level.has(Thing::StairsUp) && done.summary.contains("stairs"));
        assert_eq!(done.warnings, [""; 0], "{job}");
    }
}

#[test]
fn the_largest_part_of_a_broken_layout_is_used_and_a_small_one_gets_a_guard() {
    let drawn = layout("#############\n#.#.........#\n###.##.##.#.#\n#$#.........#\n#############");
    let level = furnish(drawn, 0).unwrap();
    assert_playable(&level);
    assert!(level.start.unwrap().x > 2 && !level.guards.is_empty());
}

#[test]
fn a_thief_who_starts_behind_a_crate_pushes_his_way_out() {
    let hall = "############\n#@O........#\n###........#\n###........#\n############";
    let level = furnish(layout(hall), 0).unwrap();
    assert_playable(&level);
    assert_eq!(level.tiles.at(Pos::new(2, 1)).thing, Thing::Crate);
    let jammed = layout("############\n#@O#.......#\n##.........#\n############");
    assert_eq!(furnish(jammed, 0), Err(FurnishError::CratedIn(Pos::new(1, 1))));
}

#[test]
fn a_layout_with_no_room_for_a_guard_is_furnished_with_a_warning() {
    let wishes = Wishes { seed: 0, level: 1, job: None };
    let done = mapgen::furnish(&layout("#####\n#@.&#\n#####"), wishes).unwrap();
    assert!(done.warnings[0].contains("no guard"), "{done:?}");
}

#[test]
fn corridors_caves_and_open_floor_are_all_furnished() {
    let comb = floor_where(41, |pos| pos.y % 2 == 1 || pos.x == pos.y / 2 % 2 * 40);
    let open = floor_where(200, |_| true);
    let caves = (0..30).map(|seed| {
        let mut rng = Rng::stream(seed, "cave");
        floor_where(16 + seed as i32, |_| rng.percent(72))
    });
    for layout in [comb, open].into_iter().chain(caves) {
        let level = furnish(layout, 5).unwrap();
        assert_playable(&level);
        assert!(!level.guards.is_empty(), "{}", level::write(&level));
    }
}
