//! What the thief can do, and the rules of a turn.

use crate::content::Difficulty::{Apprentice, Master, Thief};
use crate::content::{Thing, Tool};
use crate::engine::grid::Pos;
use crate::engine::sim::testing::Story;
use crate::engine::sim::{Heist, Refusal, Setup};
use crate::engine::world::{Alert, Event, FactKind, Outcome, Rank};

fn refusal(story: &mut Story, word: &str) -> Refusal {
    let before = story.heist.hash();
    let refusal = story.heist.step(word.parse().unwrap()).unwrap_err();
    assert_eq!(story.heist.hash(), before);
    refusal
}

fn place_and_turn(story: &Story) -> (i32, u32) {
    (story.world().thief.at.x, story.world().turn)
}

#[test]
fn one_key_moves_one_tile_in_every_gait() {
    let after = |words| place_and_turn(Story::new("@,,,,,,,,,,,,,,").play(words));
    assert_eq!(["e*4", "creep e*4", "run e*4"].map(after), [(4, 4), (4, 8), (4, 2)]);
    assert_eq!(after("run e*12"), (12, 7), "five turns of breath, then a walk");
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut story = Story::new("#@#");
    assert_eq!(refusal(&mut story, "e"), Refusal::NoWay);
    assert_eq!(refusal(&mut story, "close:e"), Refusal::NoOpenDoor);
    assert_eq!(refusal(&mut story, "water_arrow:1,0"), Refusal::BowNotDrawn);
    assert_eq!(refusal(&mut story, "stone:40,0"), Refusal::TooFar);
}

#[test]
fn the_objective_is_the_prize_or_else_all_loot_and_the_exit_or_else_the_start() {
    let outcome = |grid, words| Story::new(grid).play(words).world().outcome;
    assert_eq!(outcome("$@&>", "e e"), Outcome::Escaped);
    assert_eq!(outcome(">@&", "w"), Outcome::Playing);
    assert_eq!(outcome("$@$", "e w"), Outcome::Playing);
    assert_eq!(outcome("$@$", "e w w e"), Outcome::Escaped);
    assert_eq!(place_and_turn(Story::new("@&>").play("e")), (1, 3), "lifting takes three turns");
}

#[test]
fn doors_open_close_and_show_the_room_through_the_keyhole() {
    let mut story = Story::new("@+,$");
    let sees_loot =
        |story: &Story| story.heist.view().cell(Pos::new(3, 0)).is_some_and(|c| c.in_view);
    assert!(!sees_loot(&story) && sees_loot(story.play("peek:e")));
    assert!(!sees_loot(story.play("wait")));
    assert_eq!(story.play("e").thing(1, 0), Thing::OpenDoor);
    assert_eq!(story.play("close:e").thing(1, 0), Thing::ClosedDoor);
}

#[test]
fn a_key_opens_one_lock_and_any_lock_can_be_picked_at_some_noise() {
    let mut story = Story::posted("@k%,%,,", "east", "");
    assert_eq!(place_and_turn(story.play("e e e e")), (3, 4));
    assert_eq!(story.play("e").thing(4, 0), Thing::ClosedDoor);
    assert_eq!(story.world().turn, 8);
    let mut overheard = Story::posted("%@,G", "east", "");
    assert!(overheard.play("w").tells("a lock being picked"));
    assert_eq!((overheard.thing(0, 0), overheard.world().turn), (Thing::LockedDoor, 1));
}

#[test]
fn walking_into_things_uses_them() {
    let after = |grid| Story::new(grid).play("e").thing(1, 0);
    assert_eq!(
        ["@*", "@M", "@B"].map(after),
        [Thing::DeadTorch, Thing::IdleMachine, Thing::CutBell]
    );
    assert_eq!(Story::new("@O,").play("e").thing(2, 0), Thing::Crate);
    assert_eq!(place_and_turn(Story::new("@=,").play("e e")), (2, 2));
    assert_eq!(refusal(&mut Story::new("@O#"), "e"), Refusal::CrateStuck);
}

#[test]
fn a_wardrobe_or_table_hides_him_from_a_passing_lantern() {
    let noticed = |thing: &str| {
        let patrol = "[[guard]]\nat = [11, 1]\nlantern = true\nroute = [[11, 1], [0, 1]]";
        Story::new(&format!("@{thing},,,,,,,,,,\n,,,,,,,,,,,G\n{patrol}"))
            .with_tough_thief()
            .play("e wait*20")
            .is_noticed()
    };
    assert!(!noticed("H") && !noticed("n") && noticed(","));
}

#[test]
fn the_blackjack_fells_from_behind_or_beside_but_not_through_a_helmet() {
    let felled = |grid, facing| {
        let mut story = Story::posted(grid, facing, "[map]\nambient = 0\n");
        story.heist.world_mut().thief.weapon = Some(crate::engine::world::Weapon::Blackjack);
        story.heist.step("e".parse().unwrap()).map(|_| story.guard(0).alert())
    };
    assert_eq!([felled("@G", "east"), felled("@G", "north")], [Ok(Alert::Down), Ok(Alert::Down)]);
    assert_eq!(felled("@G", "west"), Err(Refusal::OnGuard));
    assert_eq!(felled("@C", "east"), Err(Refusal::Helmet));
}

#[test]
fn a_felled_guard_can_be_dragged_and_wakes_to_search() {
    let mut story = Story::posted("H,,,@G", "east", "key = true\n");
    story.play("draw e sheathe drag:e w w drop");
    assert_eq!((story.guard(0).at.x, story.world().thief.keys), (3, 1));
    story.play("w w").until(40, |story| story.guard(0).alert() == Alert::Searching);
    assert!(story.world().turn >= 40);
    assert_eq!(story.world().tally.rank(), Rank::Shadow);
}

#[test]
fn pockets_give_a_key_then_a_purse() {
    let mut story = Story::posted("@G", "east", "key = true\n");
    story.play("e e");
    assert_eq!((story.world().thief.keys, story.world().tally.purses), (1, 1));
    assert_eq!(refusal(&mut story, "e"), Refusal::EmptyPockets);
}

#[test]
fn a_stone_or_a_knock_lures_a_guard_without_giving_the_thief_away() {
    for (lure, to) in [("stone:5,0", Pos::new(5, 0)), ("knock:s", Pos::new(0, 2))] {
        let mut story = Story::posted("H,,,,,,,,\n@,,,,,,G,\n#,,,,,,,,", "east", "");
        story.play(lure).play("n");
        assert_eq!(story.guard(0).alert(), Alert::Suspicious);
        story.until(15, |story| story.guard(0).at.steps(to) <= 1);
        assert!(!story.is_noticed());
    }
}

#[test]
fn a_rattle_covers_boards_for_twelve_turns() {
    let heard = |words| Story::posted("@_____G,,", "east", "").play(words).is_noticed();
    assert!(!heard("rattle:8,0 e e") && heard("e e"));
    let mut story = Story::new("@,,,");
    assert!(story.play("rattle:3,0 wait*11").heist.view().din.is_some());
    assert!(story.play("wait").heist.view().din.is_none());
}

#[test]
fn a_water_arrow_puts_out_a_torch_or_a_lantern() {
    let mut story = Story::posted("@,,,,*,,,,G", "east", "lantern = true\n");
    story.play("bow water_arrow:5,0");
    assert_eq!(story.thing(5, 0), Thing::DeadTorch);
    assert!(!story.play("water_arrow:10,0").guard(0).carries_light());
    assert_eq!(refusal(&mut story, "water_arrow:5,0"), Refusal::NoneLeft(Tool::WaterArrow));
}

#[test]
fn a_blunt_arrow_stuns_and_gives_the_thief_away() {
    let mut story = Story::posted("@,,,,,,G", "east", "");
    story.play("bow blunt_arrow:7,0 sheathe wait wait");
    assert_eq!((story.guard(0).at.x, story.guard(0).health), (7, 2));
    assert_eq!(story.guard(0).memory.latest(FactKind::Thief).unwrap().at, Pos::new(0, 0));
    story.until(20, Story::is_hurt);
}

#[test]
fn the_difficulty_sets_how_many_blows_kill() {
    let blows = |difficulty| {
        let level = (*Story::posted("*\n@,,G", "west", "").heist.setup().level).clone();
        let mut story = Story::of(Heist::new(Setup::new(level, 0, difficulty)));
        story.until(30, |story| story.world().outcome == Outcome::Dead);
        story.events().filter(|event| matches!(event, Event::Hurt { .. })).count()
    };
    assert_eq!([Apprentice, Thief, Master].map(blows), [4, 2, 1]);
}

#[test]
fn the_exit_is_shut_in_a_hunters_sight() {
    let mut story = Story::posted(",*,,,,,,,\n>@,,,,,,G", "west", "");
    story.until(6, |story| story.guard(0).alert() == Alert::Hunting).play("w");
    assert_eq!(story.world().outcome, Outcome::Playing);
    assert_eq!(story.play("smoke_bomb:1,1").world().outcome, Outcome::Escaped);
}

#[test]
fn new_danger_interrupts_the_second_turn_of_a_creep() {
    let turn = |grid| Story::posted(grid, "east", "").play("creep s").world().turn;
    assert_eq!([turn("@######\n,,,,,,G"), turn("@######\n,,,,,,,")], [1, 2]);
}
