//! Files with good checksums and bad contents.

use super::forgery::{Forgery, encoded, start};
use super::*;
use crate::store::save::format::document::{self, MAX_DOCUMENT_BYTES};
use crate::store::save::format::record::{self, Kind};
use crate::store::save::format::step::{self, Beat, Step};
use crate::store::save::format::{MAX_FILE_BYTES, delta, outline};
use crate::store::save::terms::Job;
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
    let guards = outline::MAX_CONTAINERS * size_of::<crate::world::Guard>();
    assert!(guards + MAX_FILE_BYTES + 8 * MAX_DOCUMENT_BYTES < 190 << 20);
}

#[test]
fn a_compression_bomb_is_stopped_at_the_limit() {
    let (bomb, honest) = (document::deflate(&vec![0; 13 << 20]), honest());
    let mut in_job = start(&honest.label, &bomb);
    let mut in_chapter = start(&honest.label, &document::deflate(&honest.job));
    for file in [&mut in_job, &mut in_chapter] {
        record::append(file, Kind::Packed as u8, &[&[4, 1, 0, 0, 0], &bomb[..]].concat());
        assert_refused(file, "larger than a save may hold");
    }
}

#[test]
fn the_numbers_of_turns_and_the_work_of_a_seek_are_bounded() {
    let honest = honest();
    let opening = start(&honest.label, &document::deflate(&honest.job));
    let mut endless = opening.clone();
    for _ in 0..10_000 {
        record::append(&mut endless, Kind::Packed as u8, &[5, 0x80, 2, 1, 0, 0]);
    }
    assert_refused(&endless, "the number of turns is larger");

    let step = |delta| Step { beat: Beat::default(), command: b"", events: b"", delta }.encode(b"");
    let large = delta::whole(&vec![0; 1 << 20]);
    let (mut slow, chapter) = (opening, [step(&large), step(&[]).repeat(255)].concat());
    record::append(&mut slow, Kind::Packed as u8, &step::pack(&chapter));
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
    let refused = |cause: &str, change: &dyn Fn(&mut crate::sim::Setup)| {
        let mut forgery = honest();
        let mut job: Job = document::decode(&forgery.job).unwrap();
        change(&mut job.setup);
        forgery.job = encoded(&job);
        assert_refused(&forgery.file(), cause);
    };
    refused("`torch_radius`", &|setup| Arc::make_mut(&mut setup.rules).torch_radius = i32::MAX);
    refused("`kinds`", &|setup| Arc::make_mut(&mut setup.rules).kinds[0].sight = 255);
    refused("map's start", &|setup| Arc::make_mut(&mut setup.level).start = None);
    refused("place for a guard", &|setup| Arc::make_mut(&mut setup.level).guards[0].at.x = 900);
}
