//! The viewer, driven as a player drives it.

use super::*;
use crate::app::store::save::tests::{CELL, Scratch, WIN, bytes_of, open, pace, play};
use crate::app::store::save::{latest_unfinished, verify};
use crate::app::ui::board::Board;
use crate::app::ui::minds::MindView;
use crate::app::ui::paint::ScreenBuffer;
use crate::app::ui::replay::write_cast;
use crate::app::ui::{Input, MouseKind};
use crate::content::{ActionKind, GoalKind};
use crate::engine::campaign::Contract;
use crate::engine::grid::Pos;
use crate::engine::sim::testing;
use crate::engine::world::{
    Alert, Behaviour, Executor, Fact, FactKind, Order, Role, Source, Squad, Step,
};

/// The loot is taken on turn 32, and the thief is out on turn 34.
fn won() -> Game {
    let mut game = Game::unsaved(testing::heist(CELL));
    pace(&mut game, 30);
    play(&mut game, WIN);
    game
}

#[track_caller]
fn turn(viewer: &Driver) -> u32 {
    viewer.text().split_once("turn ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn keys_step_and_jump_both_ways_and_stop_at_the_ends() {
    let mut viewer = watch(won().replay());
    for (keys, expected) in [
        ("Left", 0),
        ("Right Right Right Left", 2),
        ("PageDown PageDown", 22),
        ("PageUp", 12),
        ("n", 32),
        ("n n Right", 34),
        ("p", 32),
        ("p", 0),
        ("End", 34),
        ("g 1 x 7 Enter", 17),
        ("g 5 Esc", 17),
        ("Enter Enter", 32),
        ("Home g 9 9 9 9 9 9 9 9 9 9 9 Enter", 34),
    ] {
        assert_eq!(turn(viewer.press(keys)), expected, "{keys}");
    }
    assert_eq!(viewer.press("Esc").depth(), 0);
}

#[test]
fn it_plays_either_way_at_any_speed_and_asks_for_no_ticks_once_paused() {
    let mut viewer = watch(won().replay());
    assert_eq!(turn(viewer.press("Space").input(Input::Tick).input(Input::Tick)), 2);
    assert_eq!(turn(viewer.press("Space").settle()), 2);
    assert_eq!(turn(viewer.press("Up Up Up Up Space").expect("90/s").input(Input::Tick)), 5);
    assert_eq!(turn(viewer.settle()), 34);
    assert_eq!(turn(viewer.press("r").input(Input::Tick)), 31);
    assert_eq!(turn(viewer.settle()), 0);
}

#[test]
fn the_mouse_scrubs_the_timeline_and_a_click_on_a_mark_finds_its_turn() {
    let mut viewer = watch(won().replay());
    let start = viewer.find("┃▁");
    let mark = start + Pos::new(viewer.find("▁$").x + 1 - start.x, 0);
    viewer.mouse(MouseKind::Hover, mark).expect("Turn 32: calm, loot.");
    assert_eq!(turn(viewer.mouse(MouseKind::Click, mark)), 32);
    // A drag goes on when the mouse strays from the timeline, but not after it is let go.
    assert_eq!(turn(viewer.mouse(MouseKind::Drag, Pos::new(0, 3))), 0);
    assert_eq!(turn(viewer.mouse(MouseKind::Drag, Pos::new(79, 3))), 34);
    assert_eq!(turn(viewer.mouse(MouseKind::Release, start).mouse(MouseKind::Drag, start)), 34);
    assert_eq!(turn(viewer.mouse(MouseKind::ScrollUp, start)), 33);
}

#[test]
fn each_view_shows_only_what_its_eye_knows() {
    let mut viewer = watch(won().replay());
    let seen = |viewer: &mut Driver| {
        let map: String = viewer.text().lines().take(19).skip(1).collect();
        (map.contains('@'), map.contains('G'))
    };
    assert_eq!(seen(viewer.expect("thief")), (true, false));
    assert_eq!(seen(viewer.press("v").expect("truth")), (true, true));
    assert_eq!(seen(viewer.press("v").expect("guard 0")), (false, true));
    viewer.press("]").expect("guard 1").press("v").expect("thief");
    for legend in ["half lit", "it is masked", "a patrol", "fresh trail"] {
        viewer.press("Tab").expect(legend);
    }
}

#[test]
fn a_click_on_a_guard_reads_his_mind() {
    let mut viewer = watch(won().replay());
    let last = viewer.press("v").text();
    let (y, row) = (0..).zip(last.lines()).find(|(_, row)| row.contains('G')).unwrap();
    let x = row[..row.rfind('G').unwrap()].chars().count() as i32;
    viewer.mouse(MouseKind::Click, Pos::new(x, y)).expect("watchman 1 at").expect("wants");
    viewer.press("[").expect("watchman 0 at").press("m").expect_no("wants");
}

#[test]
fn the_mind_view_shows_every_layer_of_a_mind_and_the_mesh() {
    let heist = testing::heist(
        "############\n#G.....#..H#\n#......+...#\n#..G...#...#\n#......'.$@#\n############",
    );
    let (mut world, wardrobe) = (heist.world().clone(), Pos::new(10, 1));
    world.turn = 12;
    world.squads = vec![Squad { members: vec![0, 1], ..Squad::default() }];
    let guard = &mut world.guards[0];
    (guard.alertness.state, guard.alertness.suspicion) = (Alert::Searching, 70);
    guard.task.goal = GoalKind::FollowOrder;
    let step = |action| Step { action, at: wardrobe, reach: 1 };
    guard.plan = vec![step(ActionKind::Goto), step(ActionKind::CheckHiding)];
    let east = crate::engine::grid::Dir::East as u8;
    guard.executor = Executor::Goto { from: guard.at, way: vec![east; 5] };
    let (behaviour, role) = (Behaviour::Search, Role::Check);
    guard.order = Some(Order { behaviour, role, at: wardrobe, facing: None, succeeded: None });
    guard.memory.learn(Fact::new(FactKind::Thief, Pos::new(8, 2), 7, Source::Saw));
    let heist = heist.with_world(world).unwrap();

    let (mut minds, mut frame) = (MindView::default(), ScreenBuffer::default());
    minds.mesh = true;
    let app = App::headless(crate::app::store::home::Home::at(Scratch::new().path));
    frame.draw((62, 19), &app.theme, |canvas| {
        let (mut board, mut map) = (Board::default(), canvas.sub(0, 0, 26, 19));
        board.overlay = crate::app::ui::board::Overlay::Off;
        board.show(&map, &heist.view_as(crate::engine::view::Eye::Truth), wardrobe);
        minds.draw_on_map(map.theme, &mut board, &heist);
        board.paint(&mut map);
        minds.draw_panel(&mut canvas.sub(26, 0, MindView::WIDTH, 19), &heist);
    });
    let text = frame.text();
    let panel =
        ["G0? ", "searching", "follow order ‹", "goto →\u{a0}check hiding", "Goto 6,1, 5 to go"];
    let more = ["search: check ◆10,1", "0 leads 1", "a thief", "saw      5"];
    for wanted in panel.into_iter().chain(more).chain(["→ → ●", "Π◆", "↔"]) {
        assert!(text.contains(wanted), "{wanted:?} is missing from\n{text}");
    }
}

#[test]
fn taking_over_plays_on_in_a_new_unscored_save_and_comes_back_to_the_replay() {
    let mut viewer = watch(won().replay());
    viewer.press("End t").expect("Step back").press("Home PageDown t n");
    let saves = viewer.app().home.saves();
    assert!(latest_unfinished(&saves).is_none());
    assert_eq!(turn(viewer.press("t y . .")), 12);
    let mut branch = Replay::open(&latest_unfinished(&saves).unwrap().path).unwrap();
    assert_eq!(verify(&mut branch).unwrap().to_string(), "verified: 12 turns");
    assert_eq!((branch.summary().scored, viewer.depth()), (false, 2));
}

fn two_heists() -> Game {
    let mut game = won();
    game.next_heist(testing::heist(&CELL.replace("The Cell", "The Annex")), Contract::default());
    pace(&mut game, 3);
    game
}

#[test]
fn the_heists_of_a_campaign_are_turned_through() {
    let mut viewer = watch(two_heists().replay());
    viewer.expect("The Annex").press(">").expect("heist 2/2");
    viewer.press("< <").expect("The Cell").expect("0/34");
}

#[test]
fn a_damaged_save_says_what_it_lost() {
    let bytes = bytes_of(&two_heists());
    let mut viewer = watch(open(&bytes[..bytes.len() - 1]).unwrap());
    assert_eq!(turn(viewer.expect("was cut short").press("Space End")), 2);
}

#[test]
fn a_cast_plays_every_heist_in_a_terminal_and_replaces_only_a_cast() {
    let scratch = Scratch::new();
    let app = App::headless(crate::app::store::home::Home::at(scratch.folder.path()));
    for _ in 0..2 {
        write_cast(two_heists().replay(), &scratch.path, &app).unwrap();
    }
    let text = String::from_utf8(scratch.bytes()).unwrap();
    let mut lines = text.lines();
    let header: serde_json::Value = serde_json::from_str(lines.next().unwrap()).unwrap();
    assert_eq!([&header["version"], &header["width"], &header["height"]], [2, 80, 24]);
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    let (mut pictures, mut before) = (Vec::new(), 0.0);
    for line in lines {
        let (time, kind, output): (f64, String, String) = serde_json::from_str(line).unwrap();
        assert!(kind == "o" && time >= std::mem::replace(&mut before, time));
        terminal.process(output.as_bytes());
        pictures.push(terminal.screen().contents());
    }
    let shown = |name, turn| pictures.iter().any(|p| p.contains(name) && p.contains(turn));
    assert!(
        shown("The Cell", "turn 0 ") && shown("The Cell", "turn 34") && shown("Annex", "turn 3")
    );

    for precious in [
        "precious",
        r#"{"version":"1.4.0"}"#,
        r#"{"version":2,"dependencies":{}}"#,
        "{\"version\":2,\"width\":80,\"height\":24}\n[0.1,\"o\",\"somebody's shell\"]\n",
        &text.replacen("\"version\":2", "\"version\":3", 1),
    ] {
        std::fs::write(&scratch.path, precious).unwrap();
        assert!(write_cast(won().replay(), &scratch.path, &app).is_err());
        assert_eq!(scratch.bytes(), precious.as_bytes());
    }
}
