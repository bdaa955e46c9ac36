//! From turn 0 on, the screen is the same whatever the rooms hold, until the thief sees for himself.

use super::leaks::frames;
use crate::content::{Bump, Difficulty, Ground, Thing, Tile, Tool};
use crate::engine::grid::Pos;
use crate::engine::grid::Rect;
use crate::engine::grid::search::{Moves, Search};
use crate::engine::level::Level;
use crate::engine::mapgen::preview;
use crate::engine::rng::Rng;
use crate::engine::sim::testing::random_command;
use crate::engine::sim::{Heist, Setup};

/// The tiles that walls, doors and windows cut off from the estate's edge.
fn rooms(level: &Level) -> Vec<Pos> {
    let (tiles, floors) = (&level.tiles, level.floor_map());
    let open = |at: Pos| {
        tiles.at(at) != Tile::VOID
            && tiles.at(at).thing != Thing::Wall
            && !tiles.at(at).thing.is_opening()
    };
    let is_at_edge = |&at: &Pos| {
        tiles.at(at).is_outdoors()
            && Rect::around(at, 2)
                .tiles()
                .any(|near| tiles.at(near) == Tile::VOID || !floors.same(at, near))
    };
    let edge: Vec<Pos> = tiles.bounds().tiles().filter(is_at_edge).collect();
    let outside =
        Search::new(tiles.bounds(), Moves::FOUR, |_, to| open(to).then_some(0)).flood(&edge);
    tiles.bounds().tiles().filter(|&at| open(at) && outside.cost(at).is_none()).collect()
}

/// The estate with other floors and furniture indoors, its loot and keys elsewhere, and other locks.
/// Lights and sounds stay, since they carry to where he can perceive them.
fn refurnished(heist: &Heist, rng: &mut Rng) -> Level {
    let mut level = (*heist.setup().level).clone();
    let unseen = |at: &Pos| !heist.sight().contains(*at);
    for at in rooms(&level).into_iter().filter(unseen) {
        if matches!(
            level.tiles.at(at).thing,
            Thing::Nothing | Thing::Table | Thing::Wardrobe | Thing::Seat
        ) {
            let ground = rng.pick(&[Ground::Stone, Ground::Carpet, Ground::Boards]).unwrap();
            let thing = rng.pick(&[Thing::Nothing, Thing::Table, Thing::Wardrobe]).unwrap();
            level.tiles.set(at, Tile::new(ground, thing));
        }
    }
    let places: Vec<Pos> = level.tiles.bounds().tiles().filter(unseen).collect();
    let bare: Vec<Pos> =
        places.iter().copied().filter(|&at| level.tiles.at(at).thing == Thing::Nothing).collect();
    for &at in &places {
        let (thing, elsewhere) = (level.tiles.at(at).thing, rng.pick(&bare).unwrap());
        if thing.row().bump == Bump::Take && level.tiles.at(elsewhere).thing == Thing::Nothing {
            level.tiles.update(at, |tile| tile.thing = Thing::Nothing);
            level.tiles.update(elsewhere, |tile| tile.thing = thing);
        } else if thing.is_shut_door() {
            level.tiles.update(at, |tile| {
                tile.thing = rng.pick(&[Thing::ClosedDoor, Thing::LockedDoor]).unwrap()
            });
        }
    }
    level
}

#[test]
fn what_he_has_not_seen_of_an_estate_changes_no_frame() {
    let mut later_moments = 0;
    for (seed, level) in (0..48).map(|seed| (seed, seed as u8 % 8 + 1)).chain([(31, 5)]) {
        // Guards would walk other rounds in other furniture. The test in `leaks` moves them instead.
        let layout = Level {
            guards: Vec::new(),
            ..(0..).find_map(|attempt| preview(seed, level).lay_out(attempt)).unwrap()
        };
        let start = |level| Heist::new(Setup::new(level, seed, Difficulty::Thief));
        let (mut real, mut rng) = (start(layout), Rng::stream(seed, "foreknowledge"));
        let mut other = start(refurnished(&real, &mut rng));
        let same_in_sight = |a: &Heist, b: &Heist| {
            a.sight().tiles().all(|at| a.setup().level.tiles.at(at) == b.setup().level.tiles.at(at))
        };
        assert!(same_in_sight(&real, &other) && real.hash() != other.hash());
        for moment in 0..4 {
            let (here, size) = (real.world().thief.at, real.view().bounds);
            let cells = |heist: &Heist| {
                let view = heist.view();
                size.tiles().map(|at| view.cell(at)).collect::<Vec<_>>()
            };
            let differs = size
                .tiles()
                .zip(cells(&real).into_iter().zip(cells(&other)))
                .find(|(_, (a, b))| a != b);
            assert_eq!(differs, None, "seed {seed}, level {level}, moment {moment}");
            assert!(
                frames(&real, here, Tool::Stone) == frames(&other, here, Tool::Stone),
                "seed {seed}"
            );
            later_moments += u32::from(moment > 0);
            let command = random_command(&real, &mut rng);
            let _ = (real.step(command), other.step(command));
            if !same_in_sight(&real, &other) {
                break;
            }
        }
    }
    assert!(later_moments > 50, "{later_moments}");
}
