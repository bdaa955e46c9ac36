//! Stairs and ceilings join floors, and nothing else does.

use crate::content::{ActionKind, Tool};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::sim::testing::Story;
use crate::engine::sim::{Command, Refusal};
use crate::engine::world::{Alert, Event, Outcome};

/// Two corridors, one over the other, with stairs at their west end. The lower is row 4.
fn house(upper: &str, lower: &str, tables: &str) -> Story {
    let wall = "#".repeat(upper.len() + 3);
    Story::new(&format!(
        "== Upstairs ==\n{wall}\n#\\{upper}#\n{wall}\n== Ground ==\n{wall}\n#/{lower}#\n{wall}\n{tables}"
    ))
}

fn post(x: i32, y: i32, facing: &str) -> String {
    format!("[[guard]]\nat = [{x}, {y}]\nroute = []\nfacing = \"{facing}\"\n")
}

#[test]
fn stairs_take_the_thief_up_and_down_and_sim_names_his_floor() {
    let mut story = house(",,&", ",@>", "");
    let floor = |story: &Story| story.heist.report(&[])["thief"]["floor"].as_u64();
    assert_eq!(floor(&story), Some(1));
    story.play("w w");
    assert_eq!((story.world().thief.at, floor(&story)), (Pos::new(1, 1), Some(0)));
    story.play("e*3 w*3 e*3");
    assert_eq!(story.world().outcome, Outcome::Escaped);
}

#[test]
fn a_patrol_goes_round_by_the_stairs() {
    let mut story = house(",,1,,#&", ",,G,,#@", "[[guard]]\nat = [4, 4]\nroute = [[4, 4], \"1\"]");
    story.until(30, |story| story.guard(0).at == Pos::new(4, 1));
    story.until(30, |story| story.guard(0).at == Pos::new(4, 4));
    assert!(story.trail(0).contains(&Pos::new(1, 1)));
}

#[test]
fn a_hunter_follows_the_thief_upstairs_and_searches_there() {
    let mut story =
        house(",,,,,,,,,&", "@,,,G,,,,*", &format!("[map]\nambient = 80\n{}", post(6, 4, "west")))
            .with_tough_thief();
    story.until(5, |story| story.guard(0).alert() == Alert::Hunting).play("w e*8");
    story.until(20, |story| story.guard(0).at.y == 1 && story.guard(0).sees_thief);
}

#[test]
fn a_servant_carries_news_by_the_stairs() {
    let tables = format!("[map]\nambient = 80\n{}{}", post(9, 1, "east"), post(5, 4, "east"));
    let mut story = house(",,,+,,,G&", ",,,s,,,@,", &tables).with_tough_thief();
    story.until(70, |story| story.guard(0).sees_thief);
    assert!(story.actions(1).contains(&ActionKind::Rouse));
    assert!(story.trail(1).iter().any(|at| at.y == 1));
}

#[test]
fn boards_overhead_are_heard_as_through_a_door_and_stone_is_as_a_wall() {
    let heard = |floor: &str| {
        let upper = format!("{}@{}&", ",".repeat(20), floor.repeat(4));
        let lower = format!("{}G,,,,", ",".repeat(21));
        let mut story = house(&upper, &lower, &post(23, 4, "east"));
        story.play("run e");
        let strength = |event: &Event| match event {
            Event::Heard { strength, .. } => Some(*strength),
            _ => None,
        };
        story.events().find_map(strength)
    };
    // Boards 7, running 6 and hearing 2, less a door's 5 and a tile between the floors.
    assert_eq!(heard("_"), Some(90));
    assert_eq!(heard("."), None);
}

/// Row 1 is the last of one floor and row 2 the first of the next, with no wall between.
const OPEN_EDGES: &str = "
== Loft ==
\\,,,,,,,,,,,,,,,,,,,,,,,,,,,,,&,
,,,,,,,,,,,,,,,,,,,,,,,,,,,,,*G,
== Barn ==
/,,,,,,,,,,,,,,,,,,,,,,,,,,,,,@,
,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
";

#[test]
fn no_step_sight_light_throw_or_smoke_crosses_the_edge_of_a_floor() {
    let mut story = Story::new(&format!("{OPEN_EDGES}{}", post(30, 1, "south")));
    let (heist, above) = (&story.heist, Pos::new(31, 1));
    assert_eq!(heist.check(Command::Go(Dir::North)), Err(Refusal::NoWay));
    assert!(heist.check(Command::Use(Tool::Stone, above)).is_err());
    assert_eq!(heist.scene().light(Pos::new(29, 2)), i32::from(heist.setup().level.ambient));
    assert!(heist.view().guards.is_empty() && heist.view().cell(above).is_none());
    story.play("wait*3");
    assert!(!story.is_noticed());
    story.play("smoke_bomb:31,2");
    assert!(story.heist.scene().is_smoky(Pos::new(31, 3)) && !story.heist.scene().is_smoky(above));
}

#[test]
fn a_peek_along_the_stairs_shows_who_waits_there() {
    let mut story = house(",,G&", "@,,,", &post(4, 1, "east"));
    assert!(story.heist.view().guards.is_empty());
    story.play("peek:w");
    assert_eq!(story.heist.view().guards.len(), 1);
    assert!(!story.is_noticed());
}

#[test]
fn a_drop_from_a_window_is_one_loud_step_and_there_is_no_way_back() {
    let map = "
== Upstairs ==
#####
#\\@&=
#####
== Ground ==
###########
#/,,#vvvG>#
###########
";
    let mut story = Story::new(&format!("{map}{}", post(8, 4, "east")));
    story.play("e e e");
    assert_eq!(story.world().thief.at, Pos::new(5, 4));
    assert!(story.tells("noise 9"), "the landing is heard");
    assert_eq!(story.heist.check(Command::Go(Dir::West)), Err(Refusal::NoWay));
}

#[test]
fn he_can_drop_from_a_window_in_the_last_row_of_a_floor() {
    let mut story = Story::new("== Up ==\n####\n#\\@#\n##=#\n== Down ==\n####\n#/&#\n####\nvvv>");
    assert_eq!(story.play("s s").world().thief.at, Pos::new(2, 6));
}
