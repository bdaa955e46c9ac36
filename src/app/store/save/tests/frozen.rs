//! The samples of format 1, which every release must read as the first one did. Nothing here
//! simulates a recorded turn, so no change of rules can break it.

use super::forgery::encoded;
use super::*;
use crate::app::store::save::format::document::{self, Encoded, MAX_DOCUMENT_BYTES};
use crate::app::store::save::format::encoded::EncodedValue;
use crate::app::store::save::metadata;
use crate::content as rules;
use crate::engine::campaign::{Campaign, Haul};
use crate::engine::{campaign, level, senses, world};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use std::fs;

const SAMPLES: [&str; 2] = ["format-1.lampblack", "format-1-campaign.lampblack"];
/// What the release that made the samples read in them, and the names that it could write.
const READING: &str = "format-1.json";

fn first_reading() -> Json {
    serde_json::from_slice(&fs::read(kept(READING)).unwrap()).unwrap()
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
    for name in SAMPLES {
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
fn reading(name: &str) -> Json {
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
    let first = first_reading();
    for name in SAMPLES {
        assert_eq!(reading(name), first[name], "{name}");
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

fn vocabulary() -> Json {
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
        world::Tone, world::Progress, world::ErrandKind
    };
    names["world::Event"] = variants::<world::Event>(json!({"type": "?"}));
    names
}

/// No sample could hold every name, and any of them may be in somebody's save.
#[test]
fn no_name_that_a_save_may_hold_has_gone() {
    let (today, mut first) = (vocabulary(), first_reading()["names"].take());
    // The first release wrote these too, though its reading does not list them.
    let nodes = "start timer thief_enters loot_taken alarm light_out any all once delay counter \
        branch go_to follow_path follow say hint noise switch_light door spawn set_objective";
    first["level::script::NodeKind"] = nodes.into();
    first["level::script::Value"] = "boolean number position text entity path".into();
    for (kind, names) in first.as_object().unwrap() {
        let known: Vec<_> = today[kind].as_str().unwrap().split(' ').collect();
        for name in names.as_str().unwrap().split(' ') {
            assert!(known.contains(&name), "{kind} has lost `{name}`");
        }
    }
}

/// The longer he lasts, the more of the format a sample holds.
fn with_tough_thief(map: &str) -> Heist {
    let mut setup = testing::heist(map).setup().clone();
    std::sync::Arc::make_mut(&mut setup.rules).health = 20;
    Heist::new(setup)
}

/// Random play that stops short of the end of the heist.
fn blunder(game: &mut Game, rng: &mut Rng, commands: usize) {
    for _ in 0..commands {
        let (mut ahead, command) =
            (game.heist().clone(), testing::random_command(game.heist(), rng));
        let lasts = ahead.step(command).is_ok() && ahead.step(Command::Wait).is_ok();
        if lasts && ahead.world().outcome == Outcome::Playing {
            game.step(command).unwrap();
        }
    }
}

/// Frozen samples are never replaced: this writes them only if they are missing.
#[test]
#[ignore = "writes into saves/"]
fn record_saves_of_format_one() {
    if kept(READING).exists() {
        return;
    }
    let mut rng = Rng::stream(1, "sample");
    let start = |map, campaign: Option<Campaign>, name| {
        let occasion = campaign.as_ref().map(Campaign::occasion).unwrap_or_default();
        let contract = Contract { occasion, ..Contract::default() };
        Game::create(with_tough_thief(map), contract, campaign, &SavePlace::File(kept(name)))
            .unwrap()
    };
    let mut game =
        start(include_str!("../../../../engine/level/tests/format-1.map"), None, SAMPLES[0]);
    blunder(&mut game, &mut rng, 120);
    drop(game);

    let mut campaign = Campaign::new(1, Default::default());
    let mut game = start(CELL, Some(campaign.clone()), SAMPLES[1]);
    pace(&mut game, 300);
    play(&mut game, WIN);
    let (setup, world) = (game.heist().setup(), game.heist().world());
    campaign.settle(Haul::of(&setup.level, world, Some(4)), world);
    campaign.accept(campaign.offers()[1]);
    campaign.stage = campaign::Stage::Working;
    game.set_campaign(campaign.clone());
    let contract = Contract {
        series: None,
        occasion: campaign.occasion(),
        par: Some(2),
        ghost: commands("e s"),
        wager: None,
    };
    game.next_heist(with_tough_thief(BARRACKS), contract);
    blunder(&mut game, &mut rng, 200);
    drop(game);

    let mut first = json!({"names": vocabulary()});
    SAMPLES.iter().for_each(|name| first[name] = reading(name));
    fs::write(kept(READING), format!("{first:#}\n")).unwrap();
}
