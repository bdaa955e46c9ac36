use crate::content::{Difficulty, Ground, Thing, Tile};
use crate::engine::grid::{Grid, Pos};
use crate::engine::level::{self, Level};
use crate::engine::mapgen::{FurnishError, furnish};
use crate::engine::rng::Rng;
use crate::engine::sim::{Heist, Setup};
use crate::engine::solve::ghost::{Budget, Solution, solve};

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
    assert_eq!(furnish(layout("###\n#.#\n###"), 0), Err(FurnishError::Cramped));
    assert_eq!(furnish(floor_where(9, |_| false), 0), Err(FurnishError::Cramped));
    assert_eq!(furnish(layout("#######\n#@.#.&#\n#######"), 0), Err(FurnishError::CutOff));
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
