//! Files with good checksums and bad contents.

use super::forgery::{Forgery, encoded, start};
use super::*;
use crate::app::store::save::format::document::{self, MAX_DOCUMENT_BYTES};
use crate::app::store::save::format::record::{self, RecordKind};
use crate::app::store::save::format::step::{self, StepHead, StepRecord};
use crate::app::store::save::format::{MAX_FILE_BYTES, delta, encoded};
use crate::app::store::save::metadata::HeistHeader;
use crate::content::{Ground, Thing, Tile};
use crate::engine::grid::{Grid, Pos};
use crate::engine::level::{LightSpec, Zone, ZoneKind};
use crate::engine::sim::Setup;
use crate::engine::world::{Guard, World};
use std::sync::Arc;

fn honest() -> Forgery {
    Forgery::of(&Game::unsaved(testing::heist(CELL)), 0, 1)
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let error = open(file).and_then(|mut replay| replay.seek(usize::MAX)).err().unwrap();
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn a_forgery_with_nothing_changed_opens() {
    assert!(open(&honest().file()).unwrap().seek(0).is_ok());
}

#[test]
fn sizes_and_depths_in_a_state_are_bounded() {
    let guards = |count: u32, each: &[u8]| {
        [b"\x81\xa6guards\xdd", &count.to_be_bytes()[..], &each.repeat(count as usize)].concat()
    };
    for (state, cause) in [
        (guards(u32::MAX, b""), "not the size it declares"),
        (b"\xdb\xff\xff\xff\xff".to_vec(), "not the size it declares"),
        (guards(2_000_000, b"\x80"), "more values than a save may hold"),
        (guards(2_000_000, b"\x00"), "more values than a save may hold"),
        (vec![0x91; 100_000], "nested too deeply"),
        (vec![0; MAX_DOCUMENT_BYTES + 1], "does not follow"),
    ] {
        let mut forgery = honest();
        forgery.steps[0].1[2] = state;
        assert_refused(&forgery.file(), cause);
    }
}

/// The most that the limit on containers lets a state take in memory must leave room for the file.
#[test]
fn a_state_of_nothing_but_empty_guards_fits_in_memory() {
    let guards = encoded::MAX_CONTAINERS * size_of::<Guard>();
    assert!(guards + MAX_FILE_BYTES + 8 * MAX_DOCUMENT_BYTES < 190 << 20);
}

#[test]
fn a_compression_bomb_is_stopped_at_the_limit() {
    let (bomb, honest) = (document::deflate(&vec![0; 13 << 20]), honest());
    let mut in_job = start(&honest.label, &bomb);
    let mut in_chapter = start(&honest.label, &document::deflate(&honest.header));
    for file in [&mut in_job, &mut in_chapter] {
        record::append(file, RecordKind::Packed as u8, &[&[4, 1, 0, 0, 0], &bomb[..]].concat());
        assert_refused(file, "larger than a save may hold");
    }
}

#[test]
fn the_numbers_of_turns_and_the_work_of_a_seek_are_bounded() {
    let honest = honest();
    let opening = start(&honest.label, &document::deflate(&honest.header));
    let mut endless = opening.clone();
    for _ in 0..10_000 {
        record::append(&mut endless, RecordKind::Packed as u8, &[5, 0x80, 2, 1, 0, 0]);
    }
    assert_refused(&endless, "the number of turns is larger");

    let step = |delta| {
        StepRecord { head: StepHead::default(), command: b"", events: b"", delta }.encode(b"")
    };
    let large = delta::whole(&vec![0; 1 << 20]);
    let (mut slow, chapter) = (opening, [step(&large), step(&[]).repeat(255)].concat());
    record::append(&mut slow, RecordKind::Packed as u8, &step::pack(&chapter));
    assert_refused(&slow, "a chapter is larger");
}

#[test]
fn a_file_past_the_limit_is_not_read_to_its_end() {
    let scratch = Scratch::new();
    drop(scratch.start(CELL));
    std::fs::File::options().write(true).open(&scratch.path).unwrap().set_len(1 << 32).unwrap();
    assert!(Replay::open(&scratch.path).err().unwrap().to_string().contains("the file is larger"));
}

#[test]
fn rules_and_levels_that_no_game_could_have_are_refused_by_name() {
    let refused = |cause: &str, change: &dyn Fn(&mut Setup)| {
        let mut forgery = honest();
        let mut header: HeistHeader = document::decode(&forgery.header).unwrap();
        change(&mut header.setup);
        forgery.header = encoded(&header);
        assert_refused(&forgery.file(), cause);
    };
    refused("`torch_radius`", &|setup| Arc::make_mut(&mut setup.rules).torch_radius = i32::MAX);
    refused("`kinds`", &|setup| Arc::make_mut(&mut setup.rules).kinds[0].sight = 255);
    refused("map's start", &|setup| Arc::make_mut(&mut setup.level).start = None);
    refused("place for a guard", &|setup| Arc::make_mut(&mut setup.level).guards[0].at.x = 900);

    let torch = Tile::new(Ground::Stone, Thing::Torch);
    let vast = |setup: &mut Setup, tile| {
        Arc::make_mut(&mut setup.level).tiles = Grid::filled(1024, 1024, tile)
    };
    refused("lighting the map", &|setup| vast(setup, torch));
    refused("lighting the map", &|setup| {
        let light = LightSpec { at: Pos::new(1, 1), brightness: 100, radius: 60 };
        Arc::make_mut(&mut setup.level).lights = vec![light; 30_000];
    });
    refused("lighting the map", &|setup| {
        vast(setup, Tile::bare(Ground::Stone));
        let (kind, area) = (ZoneKind::Navigation, setup.level.tiles.bounds());
        let waypoints = [area.min, area.max].repeat(20_000);
        Arc::make_mut(&mut setup.level).zones =
            vec![Zone { kind, area, waypoints, ..Zone::default() }];
    });
}

#[test]
fn a_state_cannot_add_torches_to_its_map() {
    let mut forgery = honest();
    let mut world: World = document::decode(&forgery.steps[0].1[2]).unwrap();
    world.changes.insert(Pos::new(2, 2), Thing::Torch);
    forgery.steps[0].1[2] = encoded(&world);
    assert_refused(&forgery.file(), "torches that its map has not");
}

#[test]
fn a_map_too_costly_to_open_again_is_played_with_a_warning() {
    let mut setup = testing::heist(CELL).setup().clone();
    let light = LightSpec { at: Pos::new(1, 1), brightness: 100, radius: 60 };
    Arc::make_mut(&mut setup.level).lights = vec![light; 800];
    let scratch = Scratch::new();
    let mut game = scratch.start_with(Heist::new(setup));
    play(&mut game, "e");
    assert!(game.trouble().unwrap().contains("lighting the map"));
    assert_eq!(scratch.files(), 0);
}
