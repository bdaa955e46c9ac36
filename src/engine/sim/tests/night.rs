//! The four watches, and the second act.

use crate::content::JobKind;
use crate::content::{ActionKind, Difficulty, GoalKind, Rules, Thing};
use crate::engine::grid::Pos;
use crate::engine::mapgen::{Picks, Preview};
use crate::engine::senses::sound::SoundKind;
use crate::engine::sim::testing::{Story, heist, play_ghost};
use crate::engine::sim::{Heist, Setup};
use crate::engine::solve::ghost::{self, Budget, Solution};
use crate::engine::world::{Alert, Deed, Event, FactKind, Outcome};
use serde_json::json;
use std::sync::Arc;

const HOUSE: &str = r#"
########################
#>vvvvvvvvvvvvvvvvvvvvv#
#vvvvvvvvvvvvvvvvvvvvvv#
#####+#############+####
#*,,,,,,,,,#,,,,,,,,,,*#
#,G,,,,,,,,',,1,,,,,2,,#
#,,,,,,,,,i#,,G,,,,,3,,#
#,,,,,,,,,,#,,,,,,,,,,,#
##########+#############
#@,,,,,,,,,,,,,,,,,,,,&#
########################
[legend]
i = ["carpet", "dead_torch"]
[[guard]]
at = [2, 5]
route = []
facing = "east"
[[guard]]
at = [14, 6]
route = ["1", "2", "3"]
lantern = true
"#;
const NIGHT: &str =
    "[night]\nwatch = 60\nlamps = [[22, 4]]\ndoors = [[5, 3]]\npatrol = [[3, 1], [20, 1]]";

fn until_turn(story: &mut Story, turn: u32) -> &mut Story {
    story.until(turn, |story| story.world().turn == turn)
}

#[test]
fn each_watch_is_announced_and_changes_the_house() {
    let mut story = Story::new(&format!("{HOUSE}{NIGHT}"));
    let night = |story: &Story| story.heist.report(&[])["night"].clone();
    until_turn(&mut story, 59);
    assert_eq!(
        (night(&story), story.thing(22, 4)),
        (json!({"watch": 1, "next": 60}), Thing::Torch)
    );
    assert_eq!(story.heist.view().night.unwrap().next, Some(("handover", 1)));

    story.play("wait");
    assert!(story.tells("second watch") && story.thing(22, 4) == Thing::DeadTorch);
    assert_eq!(story.heist.view().din.unwrap().sound, SoundKind::Hour);
    assert_eq!(story.guard(1).duty.stops[0].at, Pos::new(20, 6));
    until_turn(&mut story, 119);
    assert!(story.trail(0).iter().any(|at| at.x > 11), "the sentry reports");
    assert_eq!((story.thing(10, 6), story.thing(22, 4)), (Thing::Torch, Thing::DeadTorch));

    until_turn(&mut story, 140);
    assert!(
        story.thing(5, 3) == Thing::LockedDoor
            && story.guard(0).is_asleep()
            && story.guard(2).carries_light()
    );

    let moon = story.heist.scene().light(Pos::new(22, 2));
    until_turn(&mut story, 210);
    assert_eq!(
        (night(&story), story.thing(5, 3)),
        (json!({"watch": 4, "next": null}), Thing::ClosedDoor)
    );
    assert!(
        story.heist.scene().light(Pos::new(12, 1)) == 48
            && moon < 48
            && !story.guard(0).is_asleep()
    );
    assert!(
        story
            .world()
            .guards
            .iter()
            .all(|guard| guard.alert() == Alert::Calm && !guard.gear.lantern)
    );
    assert_eq!(until_turn(&mut story, 400).world().outcome, Outcome::Playing);
}

#[test]
fn a_door_opened_on_the_stroke_of_the_hour_is_still_shut_and_locked() {
    const YARD: &str = r#"
#############
#1,,,,+vvvv2#
#G,,,,#vvvvv#
#############
#>@,,,,,,,,&#
#############
[[guard]]
at = [1, 2]
route = ["1", "2"]
timetable = ["1", "1", [2, 2]]
"#;
    // Some length of watch makes the hour fall on each step of his round.
    for watch in 10..40 {
        let mut story = Story::new(&format!("{YARD}[night]\nwatch = {watch}\ndoors = [[6, 1]]"));
        until_turn(&mut story, 2 * watch)
            .until(watch, |story| story.thing(6, 1) == Thing::LockedDoor);
    }
}

#[test]
fn a_map_has_no_night_unless_it_asks_and_an_untimed_one_stays_in_its_first_watch() {
    let timed = heist(&format!("{HOUSE}{NIGHT}"));
    let rules = Arc::new(Rules { timed: false, ..Rules::default() });
    let untimed = Heist::new(Setup { rules, ..timed.setup().clone() });
    for (heist, night) in
        [(heist(HOUSE), json!(null)), (untimed, json!({"watch": 1, "next": null}))]
    {
        let mut story = Story::of(heist);
        until_turn(&mut story, 320);
        assert_eq!(story.heist.report(&[])["night"], night);
        assert!(
            story.world().guards.len() == 2
                && story.world().changes.is_empty()
                && story.trail(0).len() == 1
        );
    }
}

#[test]
fn the_solver_finds_its_way_as_the_watches_pass() {
    for seed in 0..6 {
        let mut level = Preview::new(seed, 3, Picks { job: Some(JobKind::Steal), place: None })
            .generate()
            .unwrap()
            .level;
        level.night.as_mut().unwrap().watch = 25;
        let mut heist = Heist::new(Setup::new(level, seed, Difficulty::Thief));
        let Solution::Route { commands, turns } = ghost::solve(&heist, Budget::THOROUGH) else {
            panic!("seed {seed}")
        };
        play_ghost(&mut heist, &commands);
        assert!(turns > 50, "seed {seed}");
    }
}

#[test]
fn a_felled_man_is_missed_when_the_hour_is_called() {
    let grid = "###############\n#&@G,,#,,,,,G,#\n###############";
    let mut story = Story::posted(grid, "east", "hearing = 0\n[night]\nwatch = 10");
    story.play("draw e wait*7");
    assert_eq!(story.guard(1).alert(), Alert::Calm);
    story.play("wait");
    assert!(
        story.guard(1).memory.knows(FactKind::Absentee, Pos::new(3, 1))
            && story.guard(1).alert() == Alert::Searching
    );
}

/// The thief takes the prize and shuts himself in a wardrobe before the warden comes round.
fn robbed(second_act: bool, then: &str) -> Story {
    let mut story = Story::new(&format!(
        r#"
##################################
#H#,,,,,,#,,,,,,,,,,,,#,,,,,,,,,,#
#,+,,&1,,+,,,,,,,,B,,,+,,,,,,,,,>#
#,#,,@,,,#,,,,,,,,,,,G#,,,,,,,,,,#
##########,,C,G,,,,,,2############
##################################
[map]
second_act = {second_act}
ambient = 0
[kit]
replica = 1
[[tag]]
name = "2"
pause = 8
[[guard]]
at = [21, 3]
route = ["2", "1"]
sight = 1
[[guard]]
at = [12, 4]
route = []
facing = "south"
[[guard]]
at = [14, 4]
route = []
facing = "south"
"#
    ));
    story.play("n w").play(then).play("w w w w close:e s");
    story
}

fn is_theft_known(story: &Story) -> bool {
    story.guard(0).memory.latest(FactKind::MissingPrize).is_some()
}

#[test]
fn the_warden_finds_the_theft_and_rings_it_and_the_captain_mans_the_exit() {
    let mut story = robbed(true, "");
    story.until(40, is_theft_known).until(30, |story| story.tells("tolls for the theft"));
    story.until(50, |story| {
        story
            .world()
            .guards
            .iter()
            .any(|guard| guard.task.goal == GoalKind::GuardExit && guard.at.x >= 30)
    });
    assert!(story.tells("hold the gate") && !story.world().bolted.is_empty());
}

#[test]
fn a_map_without_a_second_act_has_no_such_orders() {
    let mut story = robbed(false, "");
    story.heist.world_mut().thief.health = 1000;
    story.play("wait*120");
    assert!(!story.actions(0).contains(&ActionKind::LookIn) && story.world().bolted.is_empty());
    assert!(!story.events().any(|event| matches!(event, Event::Posted { .. })));
}

#[test]
fn a_replica_puts_the_second_act_off() {
    let mut story = robbed(true, "replica:5,2");
    until_turn(&mut story, 80);
    assert!(story.did(0, Deed::LookIn(Pos::new(5, 2))) && !is_theft_known(&story));
    story.until(60, is_theft_known);
}
