//! The deed of each knack, and the tools that only the fence sells.

use strum::VariantArray;

use crate::content::{Knack, Thing, Tool};
use crate::engine::grid::Pos;
use crate::engine::sim::testing::{self, Story};
use crate::engine::sim::{Command, Refusal};
use crate::engine::view::Risk;
use crate::engine::world::{Alert, Rank};

fn skilled(map: &str) -> Story {
    let deeds: Vec<Knack> =
        Knack::VARIANTS.iter().copied().filter(|knack| knack.row().deed.is_some()).collect();
    Story::of(testing::with_knacks(&testing::heist(map), &deeds))
}

fn posted(grid: &str, facing: &str) -> Story {
    skilled(&testing::posted(grid, facing, ""))
}

fn refusal(story: &Story, word: &str) -> Refusal {
    story.heist.check(word.parse().unwrap()).unwrap_err()
}

#[test]
fn every_deed_has_a_word_and_needs_its_knack() {
    let (commands, plain) = (skilled("@,,").heist.knack_commands(), Story::new("@,,"));
    assert!(skilled("@,,").heist.rules().knacks.len() >= 12);
    for command in commands {
        assert_eq!(command.to_string().parse(), Ok(command));
        assert_eq!(plain.heist.check(command), Err(Refusal::NoKnack));
    }
    for (word, advice) in [
        ("tumbling", "give a direction"),
        ("diving:n", "no direction"),
        ("tumblng:n", "`tumbling`"),
    ] {
        assert!(word.parse::<Command>().unwrap_err().to_string().contains(advice), "{word}");
    }
}

#[test]
fn a_long_arm_puts_out_a_torch_and_a_tinderbox_lights_it_again() {
    let mut story = skilled("@,*");
    assert_eq!(story.play("long_arm:e").thing(2, 0), Thing::DeadTorch);
    assert_eq!(story.play("e tinderbox:e").thing(2, 0), Thing::Torch);
    assert_eq!(refusal(&skilled("@#*"), "long_arm:e"), Refusal::NoUseHere);
}

#[test]
fn an_eavesdropper_marks_those_who_are_near_and_behind_the_wall() {
    let mut story = posted("G,#@#,G,,,,,,,G", "north");
    assert!(story.world().knowledge.sightings.is_empty());
    story.play("eavesdropping:e");
    assert_eq!(Vec::from_iter(story.world().knowledge.sightings.keys()), [&1]);
}

#[test]
fn an_all_clear_is_believed_once() {
    let mut story = posted("@,,,G,,,,,,,", "east");
    assert_eq!(story.play("stone:8,0").guard(0).alert(), Alert::Suspicious);
    assert!(story.play("mimicry").guard(0).alert().is_at_ease());
    assert!(!story.play("stone:8,0 mimicry").guard(0).alert().is_at_ease());
}

#[test]
fn a_thrown_voice_draws_a_guard_away_from_the_thief() {
    let mut story = posted("@,,,,,,,\n######,#\n######G#", "south");
    story.play("thrown_voice:e").until(10, |story| {
        story.guard(0).at.y == 0 || story.guard(0).at.steps(Pos::new(7, 0)) <= 1
    });
    assert!(!story.is_noticed());
}

#[test]
fn a_diver_is_hidden_from_a_passing_lantern() {
    let patrol = "[[guard]]\nat = [15, 1]\nlantern = true\nroute = [[15, 1], [0, 1]]";
    let map = format!("@~,,,,,,,,,,,,,,\n,,,,,,,,,,,,,,,G\n{patrol}");
    let is_noticed = |words| skilled(&map).with_tough_thief().play(words).is_noticed();
    assert!(!is_noticed("creep e diving wait*25") && is_noticed("creep e wait*25"));
    assert_eq!(refusal(&skilled(&map), "diving"), Refusal::NoUseHere);
}

#[test]
fn a_lock_or_a_wedge_holds_a_hunter_up_but_not_for_ever() {
    let first_blow = |words: &str| {
        let mut story = posted(",*###########\n,@',,,,,,,,,G", "west");
        story.alert(0, crate::engine::ai::Stimulus::Touched { at: Pos::new(1, 1) });
        story.play("close:e").play(words).until(60, Story::is_hurt).world().turn
    };
    let [plain, locked, jammed] = ["wait", "locksmith:e", "wedge:2,1"].map(first_blow);
    assert!(plain < locked && plain < jammed, "{plain} {locked} {jammed}");
}

#[test]
fn a_wedge_can_be_pulled_out_again() {
    let mut story = skilled("@+,");
    let state = |story: &Story| (story.thing(1, 0), story.world().thief.kit.count(Tool::Wedge));
    assert_eq!(state(story.play("wedge:1,0")), (Thing::JammedDoor, 1));
    assert_eq!(state(story.play("e")), (Thing::ClosedDoor, 2));
    assert_eq!(refusal(&skilled("@%,"), "wedge:1,0"), Refusal::NoShutDoor);
}

#[test]
fn a_cornered_tumbler_is_told_of_his_way_out_and_takes_it() {
    let mut story = posted("*#######\n@,,G,,,,", "west").with_tough_thief();
    story.until(10, |story| story.guard(0).at.x == 1 && story.heist.view().threat().is_some());
    let breath = story.world().thief.breath;
    assert!(story.heist.view().threat().unwrap().contains("tumble over"));
    let health = story.world().thief.health;
    assert_eq!(story.play("tumbling:e").world().thief.health, health);
    assert_eq!((story.world().thief.at.x, story.world().thief.breath), (2, breath - 1));
}

#[test]
fn only_a_garden_wall_can_be_climbed() {
    let with_plan = |grid: &str| skilled(&format!("{grid}\n[map]\nplan = true"));
    assert_eq!(with_plan("v@#vv").play("climbing:e").world().thief.at.x, 3);
    assert_eq!(refusal(&with_plan("v@#,,"), "climbing:e"), Refusal::NoUseHere);
}

#[test]
fn a_shove_is_an_attack_that_buys_a_few_turns() {
    let mut story = posted("@G,,", "east");
    assert_eq!(story.heist.view().forecast("shoving:e".parse().unwrap()).risk, Risk::Noticed);
    assert_eq!(story.play("shoving:e wait").guard(0).at.x, 2);
    assert!(story.is_noticed() && !story.is_hurt() && story.world().tally.rank() != Rank::Ghost);
    assert_eq!(refusal(&posted("@G#", "east"), "shoving:e"), Refusal::NoUseHere);
}

#[test]
fn a_trussed_man_does_not_wake_by_himself() {
    let is_down = |words| {
        posted("H@G", "east")
            .with_tough_thief()
            .play("draw e sheathe")
            .play(words)
            .play("w wait*60")
            .guard(0)
            .is_down()
    };
    assert!(is_down("trussing:e") && !is_down("wait"));
}

#[test]
fn a_hook_takes_loot_through_a_window() {
    let mut story = skilled("@=,$,$");
    assert_eq!(story.play("angling:e").world().tally.loot, 1);
    assert_eq!(refusal(&story, "angling:e"), Refusal::NoUseHere);
}

#[test]
fn a_dart_fells_even_a_captain_but_only_at_his_ease() {
    let is_down = |words| posted("@,,,,C,,,,", "east").play(words).guard(0).is_down();
    assert!(is_down("bow dart:5,0") && !is_down("bow stone:8,0 dart:6,0"));
}
