//! Sound and masking, each case beside a control that comes out the other way.

use crate::engine::grid::Pos;
use crate::engine::senses::sound::SoundKind;
use crate::engine::sim::testing::Story;
use crate::engine::view::MarkKind;
use crate::engine::world::{Alert, Event, FactKind};

fn sound(x: i32, y: i32, loudness: i32, suspicious: bool) -> String {
    format!("[[sound]]\nat = [{x}, {y}]\nloudness = {loudness}\nsuspicious = {suspicious}\n")
}

/// How the first suspicious sound reaches a guard of hearing 0: its strength in tenths, and whether it is masked.
fn reception(grid: &str, sounds: &str) -> Option<(i32, bool)> {
    let mut story = Story::posted(grid, "east", &format!("hearing = 0\n{sounds}"));
    story.play("wait").events().find_map(|event| match *event {
        Event::Heard { strength, .. } => Some((strength, false)),
        Event::Masked { strength, .. } => Some((strength, true)),
        _ => None,
    })
}

fn corridor(length: usize) -> String {
    format!("@{}G", ",".repeat(length - 1))
}

fn was_masked_by(story: &Story, kind: SoundKind) -> bool {
    story.events().any(|event| matches!(event, Event::Masked { by, .. } if *by == kind))
}

#[test]
fn a_sound_of_100_has_strength_60_at_40_tiles_and_1_at_99() {
    let at = |length| reception(&corridor(length), &sound(0, 0, 100, true));
    assert_eq!([at(40), at(99), at(100)], [Some((600, false)), Some((10, false)), None]);
}

#[test]
fn a_sound_is_masked_at_exactly_one_and_a_half_times_and_heard_just_under() {
    let beside =
        |din| reception(&corridor(40), &(sound(0, 0, 100, true) + &sound(0, 0, din, false)));
    assert_eq!([beside(130), beside(129)], [Some((600, true)), Some((600, false))]);
}

#[test]
fn sound_goes_round_a_wall_when_that_is_shorter_than_through_it() {
    let round = reception("@,#,G\n,,#,,\n,,,,,", &sound(0, 0, 20, true));
    let through = reception("@,#,G\n,,#,,\n,,#,,", &sound(0, 0, 20, true));
    assert_eq!([round, through], [Some((200 - 4 * 14, false)), Some((200 - 40 - 120, false))]);
}

#[test]
fn doors_and_windows_muffle_it() {
    let through = |grid| reception(grid, &sound(0, 0, 20, true)).unwrap().0;
    assert_eq!(["@,',G", "@,=,G", "@,+,G"].map(through), [160, 130, 110]);
}

#[test]
fn a_faint_sound_seems_to_come_from_the_doorway() {
    let seems_from = |loudness| {
        let more = sound(1, 0, loudness, true);
        let mut story = Story::posted("@,,',,,G", "east", &more);
        story.play("wait").guard(0).memory.latest(FactKind::Disturbance).unwrap().at
    };
    assert_eq!([seems_from(6), seems_from(12)], [Pos::new(3, 0), Pos::new(1, 0)]);
}

#[test]
fn floors_differ_and_creeping_hushes_them() {
    let heard = |floor: &str, words| {
        let grid = format!("@{}G", floor.repeat(5));
        Story::posted(&grid, "east", "").play(words).is_noticed()
    };
    assert!(heard("_", "e") && heard(":", "e") && heard(",", "run e"));
    assert!(!heard("_", "creep e") && !heard(".", "e") && !heard(",", "e*5"));
}

#[test]
fn a_pump_covers_a_run_past_a_guard() {
    let run = |pump: &str| {
        let grid = format!(",,,,{pump}G,,,,,\n,,,,,,,,,,,\n@,,,,,,,,,,");
        let mut story = Story::posted(&grid, "north", "");
        story.play("run e*10");
        story
    };
    assert!(!run("M").is_noticed() && was_masked_by(&run("M"), SoundKind::Machine));
    assert!(run(",").tells("Heard by the watchman: running on carpet, noise 6"));
}

#[test]
fn a_marching_guard_covers_the_steps_behind_him_until_he_stops() {
    let mut story = Story::new("@.G...........\n[[guard]]\nat = [2, 0]\nroute = [[2, 0], [9, 0]]");
    story.play("e*7");
    assert!(!story.is_noticed() && was_masked_by(&story, SoundKind::Footsteps));
    assert!(story.play("e").is_noticed());
}

#[test]
fn gravel_can_be_crossed_on_a_thunderclap() {
    let storm = || Story::posted("@:::::G", "east", "[map]\nstorm = 40\n");
    let mut story = storm();
    story.until(40, |story| story.heist.view().thunder_in == Some(1)).play("e*4");
    assert!(!story.is_noticed() && was_masked_by(&story, SoundKind::Thunder));
    assert!(storm().play("e").is_noticed());
}

#[test]
fn a_fountain_covers_small_noises_and_a_clock_large_ones_while_it_strikes() {
    let heard = |thing: &str, floor: &str, words| {
        let legend = format!("[legend]\nx = \"{thing}\"\n");
        Story::posted(&format!("@{floor}{floor}Gx"), "east", &legend).play(words).is_noticed()
    };
    assert!(!heard("fountain", ".", "e e") && heard("fountain", "_", "e e"));
    assert!(!heard("clock", "_", "wait*19 e e") && heard("clock", "_", "e e"));
}

#[test]
fn a_machine_drowns_a_shout_for_help() {
    let helper_after_shout = |machine: &str| {
        let grid = format!("*,,,,,,,,,,,,,,,,\n@,,,G,,,,,,,,,+G{machine}");
        let mut story = Story::posted(&grid, "west", "");
        story.until(10, |story| story.guard(0).memory.latest(FactKind::Called).is_some());
        story.guard(1).alert()
    };
    assert_eq!([helper_after_shout("M"), helper_after_shout(",")], [Alert::Calm, Alert::Hunting]);
}

#[test]
fn the_thief_hears_unseen_footsteps_except_beside_a_pump() {
    let hears = |pump: &str| {
        let route = "[[guard]]\nat = [3, 0]\nroute = [[3, 0], [8, 0]]";
        let mut story = Story::new(&format!("{pump}@+G......\n{route}"));
        let marks = story.play("wait").heist.view().marks;
        marks.iter().any(|mark| mark.kind == MarkKind::Heard(SoundKind::Footsteps))
    };
    assert!(hears(",") && !hears("M"));
}

#[test]
fn a_stopped_machine_covers_nothing() {
    let heard = |words| Story::posted("M@___G", "east", "").play(words).is_noticed();
    assert!(!heard("creep e") && heard("w creep e"));
}
