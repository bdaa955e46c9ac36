//! What single guards do. Every plan here comes from the planner and the tables of actions and goals.

use crate::content::{ActionKind as A, GoalKind, Thing};
use crate::engine::ai::Stimulus;
use crate::engine::grid::Pos;
use crate::engine::sim::testing::Story;
use crate::engine::world::{Alert, Deed, Event, FactKind};

fn is_hunting(story: &Story) -> bool {
    story.guard(0).alert() == Alert::Hunting
}

#[test]
fn a_patrol_keeps_to_its_waypoints_and_shuts_doors_behind_it() {
    let mut story = Story::new("@#1,G,+,,2\n[[guard]]\nat = [4, 0]\nroute = [\"1\", \"2\"]");
    story.until(20, |story| story.guard(0).at.x == 9);
    assert_eq!(story.trail(0), [4, 3, 2, 3, 4, 5, 6, 7, 8, 9].map(|x| Pos::new(x, 0)));
    assert_eq!(story.thing(6, 0), Thing::ClosedDoor);
}

#[test]
fn a_glimpse_makes_him_stop_then_look_then_let_it_go() {
    let mut story = Story::posted("H,*,,,,,\n,,,,,,,G\n@#######", "west", "");
    story.play("n s");
    assert_eq!((story.guard(0).alert(), story.guard(0).at.x), (Alert::Suspicious, 7));
    story.heist.world_mut().thief.hidden = true;
    story.until(30, |story| story.guard(0).alert().is_at_ease());
    assert!(story.trail(0).iter().any(|at| at.steps(Pos::new(0, 1)) <= 1));
    story.until(15, |story| story.guard(0).at.x == 7);
}

#[test]
fn a_hunt_becomes_a_search_and_ends_wary() {
    let grid = "
        ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
        ,#############################
        ,,*,,,,,,,
        ,@,,,,,G,,";
    let mut story = Story::posted(grid, "west", "");
    story.until(6, is_hunting).play("run w n*3 e*6 walk e*23");
    story.until(60, |story| story.guard(0).alert().is_at_ease());
    use Alert::*;
    let alerts = story.course(0, |guard| Some(guard.alert()));
    assert_eq!(alerts, [Calm, Suspicious, Searching, Hunting, Searching, Wary]);
}

#[test]
fn nobody_strikes_on_the_turn_he_first_spots_the_thief() {
    let mut story = Story::new("@,G\n[[guard]]\nat = [2, 0]\nroute = [[2, 0], [0, 0]]");
    story.play("e");
    assert!(story.tells("walked into you") && story.guard(0).at.x == 2);
    assert!(!story.play("wait").is_hurt());
    story.until(3, Story::is_hurt);
}

#[test]
fn he_relights_a_torch_and_closes_a_door_that_he_finds() {
    let patrol = "[[guard]]\nat = [14, 1]\nroute = [[14, 1], [2, 1]]\nlantern = true";
    let mut story = Story::new(&format!("H@*,,,,,,,,,,,,\n#+,,,,,,,,,,,,G\n{patrol}"));
    story.play("e s w").until(50, |story| story.thing(2, 0) == Thing::Torch);
    story.until(50, |story| story.thing(1, 1) == Thing::ClosedDoor);
}

#[test]
fn he_wakes_a_fallen_colleague_and_both_are_wary() {
    let tables = "[[guard]]\nat = [4, 0]\nroute = []\nfacing = \"east\"\n\
                  [[guard]]\nat = [22, 0]\nroute = [[22, 0], [6, 0]]\nlantern = true";
    let mut story = Story::new(&format!(",+,@G,,,,,,,,,,,,,,,,,G\n{tables}")).with_tough_thief();
    story.play("draw e w w w w close:e").until(30, |story| !story.guard(0).is_down());
    assert!(story.deeds(1).contains(&Deed::Wake(0)));
    assert!(story.guard(0).alertness.wary && story.guard(1).alertness.wary);
}

#[test]
fn evidence_is_passed_on_when_guards_meet() {
    let tables = "[[guard]]\nat = [14, 1]\nroute = [[14, 1], [3, 1], [24, 1]]\n\
                  [[guard]]\nat = [25, 0]\nroute = []\nfacing = \"east\"";
    let grid = ",=@$*,,,,,,,,,,,,,,,,,,,,G&\n,#,,,,,,,,,,,,G,,,,,,,,,,,";
    let mut story = Story::new(&format!("{grid}\n{tables}"));
    story.play("e w w w s");
    story.until(120, |story| story.guard(0).memory.latest(FactKind::MissingLoot).is_some());
    assert!(story.guard(0).at.x == 25 && story.guard(0).alertness.wary);
}

#[test]
fn a_dark_room_makes_fetching_a_light_worth_its_cost() {
    let fetches = |ambient| {
        let more = format!(
            "[[sound]]\nat = [12, 0]\nloudness = 20\nevery = 3\nsuspicious = true\n[map]\nambient = {ambient}"
        );
        let mut story = Story::posted("@#,G,,,,,,,,,,\n##,,*#########", "east", &more);
        story.until(30, |story| story.guard(0).at.x > 9).guard(0).carries_light()
    };
    assert!(fetches(4) && !fetches(40));
}

const BLOCKED: &str = "
    #########,,,
    #,,,*,,,#,,,
    #,,,@,,,=,G,
    #,,,,,,O+,,,
    #########,,,";

#[test]
fn a_blocked_door_is_tried_then_kicked_then_bypassed_by_the_window() {
    let mut story = Story::posted(BLOCKED, "west", "");
    story.until(40, Story::is_hurt);
    let door = Pos::new(8, 3);
    let at_door: Vec<Deed> = story.deeds(0).into_iter().filter(|d| d.door().is_some()).collect();
    assert_eq!(at_door, [Deed::Open(door), Deed::Kick(door)]);
    assert!(story.actions(0).contains(&A::ClimbWindow) && story.trail(0).contains(&Pos::new(8, 2)));

    let mut unblocked = Story::posted(&BLOCKED.replace('O', ","), "west", "");
    assert_eq!(unblocked.until(40, Story::is_hurt).thing(8, 3), Thing::OpenDoor);
    assert!(!unblocked.trail(0).contains(&Pos::new(8, 2)));
}

#[test]
fn with_no_other_way_in_he_breaks_the_door_down() {
    let mut story = Story::posted("*,,,#,,,,\n@,,O+,,,G", "west", "");
    story.alert_all(Stimulus::Call { about: Pos::new(0, 1), turn: 0 }).until(40, Story::is_hurt);
    assert!(story.deeds(0).contains(&Deed::Break(Pos::new(4, 1))));
}

#[test]
fn an_archer_out_of_arrows_restocks_or_closes_in_if_there_is_no_rack() {
    let after_last_arrow = |thing: &str| {
        let more = format!("accuracy = 0\n[legend]\nx = \"{thing}\"");
        let mut story = Story::posted("*,,,,,,,,,,\n@,,,,,,A,,x", "west", &more);
        story.until(20, |story| story.guard(0).gear.arrows == 0);
        story.guard(0).plan.iter().map(|step| step.action).collect::<Vec<_>>()
    };
    assert_eq!(after_last_arrow("rack"), [A::Goto, A::Restock, A::Reload, A::Aim, A::Shoot]);
    assert_eq!(after_last_arrow("carpet"), [A::Goto, A::Strike]);
}

#[test]
fn an_arrow_is_aimed_first_and_misses_a_thief_who_has_broken_sight() {
    let hurt = |words| {
        let mut story = Story::posted("*,,,,,,,\n@,,,,,,A\n,#######", "west", "accuracy = 100");
        story.until(10, |story| story.deeds(0).contains(&Deed::Aim)).play(words).is_hurt()
    };
    assert!(hurt("wait") && !hurt("s"));
}

#[test]
fn a_watchman_a_stalker_and_a_hound_reach_one_goal_by_different_plans() {
    let plan = |kind: &str| {
        let mut story = Story::posted(&format!("*,,,,,\n@,,,,{kind}"), "west", "");
        story.until(10, |story| story.guard(0).task.goal == GoalKind::CatchThief);
        story.guard(0).plan.iter().map(|step| step.action).collect::<Vec<_>>()
    };
    assert_eq!(
        ["G", "S", "d"].map(plan),
        [[A::Goto, A::Strike], [A::Sneak, A::Strike], [A::Track, A::Bite]]
    );
}

#[test]
fn a_hurt_lone_guard_runs_for_the_bell_and_help_comes() {
    let start = || Story::posted("*,,,,,,,,,,,,,>\n@,,,,,G,,,,,,,B", "west", "").with_tough_thief();
    let rang = |story: &Story| story.events().any(|event| matches!(event, Event::Alarm { .. }));
    let mut hurt = start();
    hurt.play("bow blunt_arrow:6,1 sheathe").until(20, rang);
    assert!(!hurt.is_hurt());
    hurt.until(15, |story| story.world().guards.len() == 3);
    assert!(!rang(start().until(20, Story::is_hurt)));
}

#[test]
fn a_cut_rope_keeps_the_bell_silent() {
    let mut story = Story::posted("B@,,,,,G\n,,,,*,,,", "east", "").with_tough_thief();
    story.play("w s e e bow blunt_arrow:7,0 sheathe wait*25");
    assert!(story.guard(0).memory.latest(FactKind::CutBell).is_some());
    assert!(story.world().alarm.is_none());
}

#[test]
fn a_hunter_dodges_an_aimed_bow() {
    let dodges = |words| {
        let mut story = Story::posted("*,,,,,,,\n@,,,,,,G\n,,,,,,,,", "west", "");
        story.until(6, is_hunting).play(words).deeds(0).contains(&Deed::Dodge)
    };
    assert!(dodges("bow wait wait") && !dodges("wait*3"));
}

#[test]
fn a_hound_follows_the_trail_and_loses_it_at_water() {
    let found = |middle: &str| {
        let grid = format!("d,,,,,,,@,,,,,,,,,,,{middle},,,,,,,,,,,,");
        let patrol = "[[guard]]\nat = [0, 0]\nroute = [[0, 0], [8, 0]]\nswims = true\nhearing = 0\nsight = 1";
        let mut story = Story::new(&format!("{grid}\n{patrol}")).with_tough_thief();
        story.play("e*26 wait*40");
        assert!(story.actions(0).contains(&A::Track));
        story.is_hurt()
    };
    assert!(found(",,,") && !found("~~~"));
}

#[test]
fn a_rat_gives_false_alarms_and_flees_the_thief() {
    let mut story = Story::posted("@#,,r,,,\n##,,G,,,", "east", "");
    story.until(400, |story| story.guard(1).alert() == Alert::Suspicious);
    assert!(!story.is_noticed());
    let post = "[[guard]]\nat = [2, 0]\nfacing = 'west'\nroute = []";
    let mut story = Story::new(&format!("@,r,,,,,,,,,\n{post}\n[map]\nambient = 90"));
    story.until(8, |story| story.guard(0).at.x > 5);
}

#[test]
fn two_patrols_pass_in_a_corridor_one_tile_wide() {
    let tables = "[[guard]]\nat = [2, 0]\nroute = [[2, 0], [10, 0]]\n[[guard]]\nat = [10, 0]\nroute = [[10, 0], [2, 0]]";
    let mut story = Story::new(&format!("@#G,,,+,,,G\n{tables}"));
    story.until(25, |story| story.guard(0).at.x == 10);
    story.until(5, |story| story.trail(1).contains(&Pos::new(2, 0)));
}

#[test]
fn one_who_finds_the_hiding_place_throws_the_thief_out_and_the_thief_moves_first() {
    let mut story = Story::posted(",*,,,,,,\nH@,,,,,G\n,,,,,,,,", "west", "");
    story.until(6, is_hunting).play("w");
    story.until(20, |story| story.tells("drags you from the wardrobe"));
    assert!(!story.world().thief.hidden && !story.is_hurt());
    assert_eq!(story.world().network.lessons, 1);
}

#[test]
fn he_does_without_a_light_that_he_cannot_get_to() {
    let mut story = Story::posted("@,,,,,,,G,\n##########\n,,,,,,,,*,", "east", "");
    story.play("stone:2,0").until(15, |story| story.guard(0).at.x == 3);
    assert!(!story.tells("light"));
}

#[test]
fn one_who_finds_the_prize_gone_brings_his_neighbour_into_the_search() {
    let tables = "[[guard]]\nat = [26, 0]\nroute = [[26, 0], [5, 0]]\n\
                  [[guard]]\nat = [8, 1]\nroute = []\nfacing = \"east\"";
    let mut story =
        Story::new(&format!(",+@&,,,,,,,,,,,,,,,,,,,,,,G\n,#*,,,,,G,,,,,,,>\n{tables}"));
    story.play("e w w w w close:e");
    story.until(20, |story| story.guard(0).alert() == Alert::Searching);
    assert!(story.guard(1).memory.latest(FactKind::Thief).is_none());
    story.until(4, |story| story.guard(1).alert() == Alert::Searching);
}

#[test]
fn a_chase_is_lost_at_a_walk_and_dodging_to_and_fro() {
    let grid = format!("{}*,,,,,\n{}@,,,,G\n{}", ",".repeat(40), ",".repeat(40), ",".repeat(46));
    for flight in ["w ".repeat(24), "s n ".repeat(6)] {
        let mut story = Story::posted(&grid, "west", "[map]\nambient = 60").with_tough_thief();
        story.until(6, is_hunting);
        assert!(flight.split_whitespace().any(|word| story.play(word).is_hurt()), "{flight}");
    }
}

#[test]
fn a_hunter_runs_on_round_the_corner_where_he_lost_sight() {
    let grid = ",@*,,,,\n,,,,,,G\n,######\n,######\n,######\n,######\n,######\n,######\n,,,,,,,";
    let mut story = Story::posted(grid, "west", "");
    story.until(6, is_hunting).play("w s*8 e*3");
    assert!(story.guard(0).at.y >= 4);
}
