//! The frozen samples, which every release must read as the one that made them did. Nothing here
//! simulates a recorded turn, so no change of rules can break it.

use super::forgery::encoded;
use super::*;
use crate::app::store::save::format::document::{self, Encoded, MAX_DOCUMENT_BYTES};
use crate::app::store::save::format::encoded::EncodedValue;
use crate::app::store::save::metadata;
use crate::app::store::series_file;
use crate::content as rules;
use crate::engine::{campaign, level, senses, world};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use std::fs;

pub struct Release {
    pub samples: [&'static str; 2],
    /// What it read in them, and the names that it could write.
    pub reading: &'static str,
}

pub const RELEASES: [Release; 2] = [
    Release {
        samples: ["format-1.lampblack", "format-1-campaign.lampblack"],
        reading: "format-1.json",
    },
    Release {
        samples: ["rules-2-series.lampblack", "rules-2-campaign.lampblack"],
        reading: "rules-2.json",
    },
];
/// The files that the sample of a series was begun from.
pub const SERIES: &str = "rules-2-series";

impl Release {
    fn first_reading(&self) -> Json {
        serde_json::from_slice(&fs::read(kept(self.reading)).unwrap()).unwrap()
    }
}

/// Fields may have been added, but each one that was stored must be read back the same.
fn assert_survives(stored: &[u8], read: &impl serde::Serialize, what: &str) {
    fn compare(was: EncodedValue, is: EncodedValue, path: &mut Vec<String>) {
        let (old, new): (Vec<_>, Vec<_>) = (was.inside().collect(), is.inside().collect());
        if was.bytes() == is.bytes() {
            return;
        }
        let comparable = !old.is_empty() && was.is_map() == is.is_map() && old.len() <= new.len();
        assert!(comparable, "{} is read differently", path.join("."));
        if !was.is_map() {
            return old.into_iter().zip(new).for_each(|(was, is)| compare(was, is, path));
        }
        for field in old.chunks(2) {
            path.push(document::decode::<Json>(field[0].bytes()).unwrap().to_string());
            let now = new.chunks(2).find(|now| now[0].bytes() == field[0].bytes());
            let now = now.unwrap_or_else(|| panic!("{} is no longer read", path.join(".")));
            compare(field[1], now[1], path);
            path.pop();
        }
    }
    let (was, is) = (Encoded::new(stored.to_vec()).unwrap(), document::encode(read).unwrap());
    compare(was.root(), is.root(), &mut vec![what.into()]);
}

#[test]
#[should_panic(expected = "no longer read")]
fn a_renamed_field_would_be_caught() {
    assert_survives(&encoded(&json!({"a": {"old": 1}})), &json!({"a": {"new": 1}, "b": 2}), "");
}

#[test]
fn every_stored_field_of_the_samples_is_still_read() {
    for name in RELEASES.iter().flat_map(|release| release.samples) {
        let mut replay = Replay::open(&kept(name)).unwrap();
        assert_eq!(replay.damage(), None);
        let journal = replay.journal.clone();
        let unpacked = |at| document::inflate(journal.payload(at), MAX_DOCUMENT_BYTES).unwrap();
        if let Some(stored) = &journal.index().campaign {
            let campaign = metadata::read_campaign(&journal).unwrap();
            assert_survives(&unpacked(stored), &campaign, "campaign");
        }
        for (number, heist) in journal.index().heists.iter().enumerate() {
            replay.choose(number).unwrap();
            assert_survives(&unpacked(&heist.header), &replay.header, "job");
            for step in 0..=replay.last_step() {
                let frame = replay.seek(step).unwrap();
                assert_eq!(frame.command.is_some(), step > 0);
                assert_survives(replay.state(step).unwrap(), frame.heist.world(), "state");
            }
        }
    }
}

/// Every tenth step in brief, with what is stored by number rather than by name.
pub fn reading(name: &str) -> Json {
    let brief = |line: &Json| {
        let guards = line["guards"].as_array().unwrap().iter();
        let guards: Json = guards.map(|g| json!([g["at"], g["facing"], g["alert"]])).collect();
        let events: Json =
            line["events"].as_array().unwrap().iter().map(|event| event["type"].clone()).collect();
        json!([line["turn"], line["hash"], line["thief"]["at"], guards, events]).to_string()
    };
    let mut replay = Replay::open(&kept(name)).unwrap();
    let marks: Vec<_> =
        replay.marks().map(|mark| format!("{} {:?}", mark.turn, mark.kind)).collect();
    let heist = replay.seek(usize::MAX).unwrap().heist;
    let (world, rules) = (heist.world(), &heist.setup().rules);
    let paths = world.guards.iter().map(|guard| guard.executor.path().collect::<Vec<_>>());
    let numbered = json!({
        "paths": paths.collect::<Vec<_>>(),
        "stones": world.thief.kit.count(rules::Tool::Stone),
        "rattles": world.thief.kit.count(rules::Tool::Rattle),
        "archer's sight": rules.kind(rules::GuardKind::Archer).sight,
        "rat's sight": rules.kind(rules::GuardKind::Rat).sight,
    });
    let steps: Vec<_> = lines(replay).iter().step_by(10).map(brief).collect();
    json!({"steps": steps, "marks": marks.join(", "), "last": numbered.to_string()})
}

#[test]
fn the_samples_read_as_they_first_did_and_can_be_played_on() {
    for (release, name) in
        RELEASES.iter().flat_map(|release| release.samples.map(|name| (release, name)))
    {
        assert_eq!(reading(name), release.first_reading()[name], "{name}");
        let scratch = Scratch::new();
        fs::write(&scratch.path, fs::read(kept(name)).unwrap()).unwrap();
        let mut game = scratch.resume();
        play(&mut game, "wait");
        let hash = game.heist().hash();
        drop(game);
        assert_eq!(scratch.resume().heist().hash(), hash);
    }
}

/// The variants of an enum, as Serde lists them when it is given something else.
fn variants<T: DeserializeOwned>(nonsense: Json) -> Json {
    let complaint = serde_json::from_value::<T>(nonsense).err().unwrap().to_string();
    let names: Vec<_> = complaint.split('`').skip(3).step_by(2).collect();
    assert!(names.len() > 1, "{complaint}");
    names.join(" ").into()
}

pub fn vocabulary() -> Json {
    macro_rules! names {
        ($($name:ty),*) => { Json::from_iter([$((stringify!($name), variants::<$name>(json!("?")))),*]) };
    }
    let mut names = names! {
        campaign::Occasion, campaign::Stage, campaign::Clause, campaign::Ware,
        level::script::NodeKind, level::script::Value,
        level::ZoneKind, level::AnchorKind, rules::Ground, rules::Thing, rules::Gait, rules::Tool,
        rules::Difficulty, rules::Knack, rules::GuardKind, rules::GoalKind, rules::ActionKind,
        senses::sound::SoundKind, world::Outcome, world::Alert, world::Executor, world::Deed,
        world::FactKind, world::Source, world::Behaviour, world::Role, world::Rank, world::Weapon,
        world::Tone, world::Progress, world::ErrandKind, world::Pastime, world::ObstacleKind,
        world::Hindrance, rules::Change, rules::PlaceKind, rules::ClueKind, rules::JobKind,
        rules::ThiefKind, rules::WagerKind, rules::Feat, rules::Cue
    };
    names["world::Event"] = variants::<world::Event>(json!({"type": "?"}));
    names
}

/// No sample could hold every name, and any of them may be in somebody's save.
#[test]
fn no_name_that_a_save_may_hold_has_gone() {
    let (today, mut first) = (vocabulary(), RELEASES[0].first_reading()["names"].take());
    // The first release wrote these too, though its reading does not list them.
    let nodes = "start timer thief_enters loot_taken alarm light_out any all once delay counter \
        branch go_to follow_path follow say hint noise switch_light door spawn set_objective";
    first["level::script::NodeKind"] = nodes.into();
    first["level::script::Value"] = "boolean number position text entity path".into();
    let later = RELEASES[1..].iter().map(|release| release.first_reading()["names"].take());
    let lists: Vec<Json> = later.chain([first]).collect();
    for (kind, names) in lists.iter().flat_map(|list| list.as_object().unwrap()) {
        let known: Vec<_> = today[kind].as_str().unwrap().split(' ').collect();
        for name in names.as_str().unwrap().split(' ') {
            assert!(known.contains(&name), "{kind} has lost `{name}`");
        }
    }
}

#[test]
fn the_frozen_maps_with_floors_and_their_series_file_mean_what_they_did() {
    let replay = Replay::open(&kept(RELEASES[1].samples[0])).unwrap();
    let stored = &replay.header.contract.series.as_ref().unwrap().series;
    assert_eq!(stored.maps.len(), 3);
    assert!(**stored == series_file::load(&kept(SERIES)).unwrap());
}
