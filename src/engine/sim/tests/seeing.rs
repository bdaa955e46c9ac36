//! Light and sight, each case beside a control that comes out the other way.

use crate::engine::grid::Pos;
use crate::engine::sim::testing::Story;

fn is_seen(grid: &str, more: &str, words: &str) -> bool {
    Story::posted(grid, "west", more).play(words).guard(0).sees_thief
}

fn ambient(light: i32) -> String {
    format!("[map]\nambient = {light}\n")
}

#[test]
fn the_same_thief_is_seen_in_light_and_unseen_in_shadow() {
    assert!(is_seen("#*,,,,,,#\n#@,,,,,G#", "", "wait"));
    assert!(!is_seen("#,,,,,,,#\n#@,,,,,G#", "", "wait"));
}

#[test]
fn a_torch_fades_with_the_square_of_distance_and_passes_windows_and_open_doors() {
    let light = |grid: &str, x| Story::new(grid).heist.scene().light(Pos::new(x, 0));
    let fading: Vec<i32> = (1..=7).map(|x| light("*,,,,,,,@", x) - 4).collect();
    assert_eq!(fading, [87, 80, 67, 50, 27, 0, 0]);
    let beyond = ["*,#,@", "*,+,@", "*,T,@", "*,',@", "*,=,@"].map(|grid| light(grid, 3));
    assert_eq!(beyond, [4, 4, 4, 71, 71]);
    assert_eq!(light("vvv@", 0), 18);
}

#[test]
fn range_is_sight_times_visibility() {
    // 9 × 56/100 is just over five tiles, and 9 × 55/100 just under.
    assert!(is_seen("@,,,,G", &ambient(56), "wait"));
    assert!(!is_seen("@,,,,G", &ambient(55), "wait"));
}

#[test]
fn each_gait_shows_more_than_the_last() {
    let seen =
        |light, words| is_seen("@,,,,,G", &format!("hearing = 0\n{}", ambient(light)), words);
    assert!(seen(41, "e") && !seen(40, "e"));
    assert!(seen(26, "run e") && !seen(25, "run e"));
    assert!(seen(51, "creep e") && !seen(50, "creep e"));
}

#[test]
fn a_drawn_blackjack_tips_the_balance() {
    assert!(is_seen("@,,,,G", &ambient(40), "draw"));
    assert!(!is_seen("@,,,,G", &ambient(40), "wait"));
}

#[test]
fn sight_is_short_at_the_side_and_nothing_behind() {
    let seen =
        |grid, facing| Story::posted(grid, facing, &ambient(100)).play("wait").guard(0).sees_thief;
    assert!(seen("@,,,,,,,,G", "west"));
    assert!(seen("@,G", "north") && !seen("@,,G", "north"));
    assert!(!seen("@G", "east"));
}

#[test]
fn the_tile_in_front_is_seen_in_pitch_dark() {
    assert!(is_seen("@G", &ambient(0), "wait"));
    assert!(!is_seen("@,G", &ambient(0), "wait"));
}

#[test]
fn a_thief_in_a_dark_doorway_is_outlined_by_the_light_behind() {
    let grid = "######\n,,@,,G\n######";
    let lamp = "[[light]]\nat = [0, 1]\nbrightness = 90\nradius = 2\n";
    let mut story = Story::posted(grid, "west", lamp);
    assert_eq!(story.heist.view().thief.light, 4);
    assert!(story.play("wait").tells("a silhouette"));
    assert!(!is_seen(grid, "", "wait"));
}

#[test]
fn crouching_behind_a_table_hides_what_standing_shows() {
    assert!(!is_seen("@n,,G", &ambient(100), "creep wait"));
    assert!(is_seen("@n,,G", &ambient(100), "wait"));
    assert!(is_seen("@,,,G", &ambient(100), "creep wait"));
}

#[test]
fn a_carried_lantern_shows_the_thief() {
    assert!(is_seen("@,G", "lantern = true\n", "wait"));
    assert!(!is_seen("@,G", "", "wait"));
}

#[test]
fn smoke_hides_a_lit_thief_until_it_clears() {
    let mut story = Story::posted("@,,,,,,,,G", "west", &ambient(100));
    assert!(!story.play("smoke_bomb:1,0 wait*7").is_noticed());
    assert!(story.play("wait").is_noticed());
}

#[test]
fn a_detection_says_why() {
    let mut story = Story::posted("@,,,,,,G", "west", &ambient(35));
    story.play("bow e");
    let why = "Seen by the watchman: light 35, walking +15, bow +20, 6 tiles, straight ahead.";
    assert!(story.tells(why));
}

#[test]
fn lightning_lights_the_grounds_for_a_turn() {
    let mut story = Story::posted("@vvvvvG", "west", "[map]\nstorm = 20\n");
    story.until(20, Story::is_noticed);
    assert!(story.heist.view().flash);
    assert!(!story.play("wait").guard(0).sees_thief);
}
