//! Saves from releases that knew less than this one, or more.

use super::forgery::{Forgery, encoded};
use super::*;
use crate::app::store::save::format::document;
use crate::app::store::save::format::record;
use crate::app::store::save::metadata::HeistHeader;
use crate::app::store::save::{StepMarkKind, verify};
use crate::content::{GuardKind, Rules};
use crate::engine::world::Event;
use serde_json::json;
use std::sync::Arc;

/// Two steps, the second of which takes the loot.
fn honest() -> Forgery {
    let mut game = Game::unsaved(testing::heist(CELL));
    play(&mut game, "s s");
    Forgery::of(&game, 0, 3)
}

/// Gives a name in a document another spelling, wherever it occurs.
fn respell(document: &mut Vec<u8>, old: &str, new: &str) {
    let (old, new) = (encoded(&old), encoded(&new));
    assert!(document.windows(old.len()).any(|bytes| bytes == old));
    while let Some(at) = document.windows(old.len()).position(|bytes| bytes == old) {
        document.splice(at..at + old.len(), new.clone());
    }
}

fn resumes_and_plays(forgery: &Forgery) -> Heist {
    let scratch = Scratch::new();
    std::fs::write(&scratch.path, forgery.file()).unwrap();
    play(&mut scratch.resume(), "e");
    let mut replay = Replay::open(&scratch.path).unwrap();
    assert_eq!(replay.frames().map(Result::unwrap).count(), 4);
    replay.seek(3).unwrap().heist
}

/// A field under another name is both one that is missing and one that is not known.
#[test]
fn a_missing_field_takes_its_default_and_an_unknown_one_is_passed_over() {
    let mut forgery = honest();
    for (_, [.., state]) in &mut forgery.steps {
        respell(state, "spoke", "weather");
        respell(state, "rested", "mood");
    }
    respell(&mut forgery.header, "torch_radius", "fog_depth");
    let heist = resumes_and_plays(&forgery);
    assert_eq!(heist.setup().rules.torch_radius, Rules::default().torch_radius);

    // The hash is that of the state as it was recorded, whatever fields there are today.
    let recorded = format!("{:016x}", heist.hash_of(&forgery.steps[2].1[2]));
    assert_eq!(lines(open(&forgery.file()).unwrap())[2]["hash"], recorded);
}

#[test]
fn a_save_from_before_a_kind_of_guard_was_added_opens() {
    let mut forgery = honest();
    let mut header: HeistHeader = document::decode(&forgery.header).unwrap();
    Arc::make_mut(&mut header.setup.rules).kinds.pop();
    forgery.header = encoded(&header);
    let rules = resumes_and_plays(&forgery).setup().rules.clone();
    assert_eq!(rules.kind(GuardKind::Rat), Rules::default().kind(GuardKind::Rat));
}

#[test]
fn a_later_event_mark_or_command_is_passed_over_and_the_rest_of_its_step_kept() {
    let mut forgery = honest();
    let (head, [command, events, _]) = &mut forgery.steps[2];
    let known: Vec<Event> = document::decode(events).unwrap();
    let mut more = vec![json!({"type": "earthquake", "strength": 3})];
    more.extend(known.iter().map(|event| json!(event)));
    (*events, *command, head.marks) = (encoded(&more), b"whistle".to_vec(), 1 << 20 | 1 << 1);
    assert!(!known.is_empty());

    let mut replay = open(&forgery.file()).unwrap();
    assert_eq!(replay.seek(2).unwrap().events, known);
    assert_eq!(replay.marks().map(|mark| mark.kind).collect::<Vec<_>>(), [StepMarkKind::Loot]);
    assert!(verify(&mut replay).unwrap().to_string().contains("turn 2 differs: its command"));
    resumes_and_plays(&forgery);
}

#[test]
fn a_later_kind_of_guard_is_refused_by_name_and_the_file_left_alone() {
    let (mut forgery, scratch) = (honest(), Scratch::new());
    respell(&mut forgery.header, "watchman", "wizard");
    std::fs::write(&scratch.path, forgery.file()).unwrap();
    let error = Game::resume(&scratch.path).err().unwrap().to_string();
    assert!(error.contains("`wizard`") && error.contains("newer release"), "{error}");
    assert_eq!((scratch.bytes(), scratch.files()), (forgery.file(), 1));
}

#[test]
fn a_later_record_is_kept_if_it_is_optional_and_refused_if_it_is_not() {
    let scratch = Scratch::new();
    drop(scratch.start(CELL));
    let (mut optional, mut needed) = (scratch.bytes(), scratch.bytes());
    record::append(&mut optional, b'n', b"a note");
    record::append(&mut needed, b'N', b"a note");
    assert!(open(&needed).err().unwrap().to_string().contains("newer release"));

    std::fs::write(&scratch.path, optional).unwrap();
    play(&mut scratch.resume(), WIN);
    let packed = scratch.bytes();
    let kinds: Vec<u8> = record::sound(&packed).map(|record| record.kind).collect();
    assert_eq!(kinds, b"LHPn");
}
