//! The tutorial's advice is true, and on the way through it every rarer verb is taught.

use crate::app::store::home::Home;
use crate::app::ui::App;
use crate::app::ui::play::tips::Tips;
use crate::content::Difficulty;
use crate::content::Ground;
use crate::engine::campaign::{Commission, Subject};
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::sim::Heist;
use crate::engine::sim::testing::{Story, heist, look_round};
use crate::engine::world::Outcome;

const TUTORIAL: &str = include_str!("../../../../../maps/tutorial.map");

fn set_down_at(at: Pos) -> Heist {
    let mut heist = heist(TUTORIAL);
    heist.world_mut().thief.at = at;
    look_round(&mut heist);
    heist
}

#[test]
fn on_every_board_by_the_pump_the_gauge_says_that_a_step_is_covered() {
    let start = heist(TUTORIAL);
    let pump_room = start.setup().level.zone("pump room").unwrap().area;
    let boards: Vec<Pos> = pump_room
        .tiles()
        .filter(|&at| {
            start.scene().tile(at).ground == Ground::Boards && start.scene().tile(at).is_walkable()
        })
        .collect();
    assert_eq!(boards.len(), 6);
    for view in boards.into_iter().map(|at| set_down_at(at).view()) {
        assert!(view.thief.step_noise == 7 && view.din.unwrap().covers >= 7, "{}", view.thief.at);
    }
}

#[test]
fn its_advice_loses_a_keeper_who_is_free_to_follow() {
    let mut story = Story::of(set_down_at(Pos::new(10, 15)));
    assert_eq!(story.guard(5).traits.boundary, None);
    let says = |story: &Story, words: &str| story.heist.view().hints.concat().contains(words);
    assert!(says(story.play("e"), "run through the doorway"));
    assert!(says(story.play("run e*8"), "close the door"));
    assert!(says(story.play("close:w walk e*8"), "out of his sight"));
    story.play("e*10");
    assert!(story.world().outcome == Outcome::Escaped && story.is_noticed() && !story.is_hurt());
}

#[test]
fn the_way_through_meets_a_tip_on_each_rarer_verb() {
    let folder = tempfile::tempdir().unwrap();
    let (app, mut tips) = (App::headless(Home::at(folder.path())), Tips::default());
    let (mut heist, mut shown) = (heist(TUTORIAL), String::new());
    for word in include_str!("../../../../../tests/wins/tutorial.txt").split_whitespace() {
        let (command, view) = (word.parse().unwrap(), heist.view());
        shown += tips.text(&view).unwrap_or_default();
        tips.note(heist.check(command).unwrap(), &view, &app);
        heist.step(command).unwrap();
    }
    for verb in ["keyhole", "to hide", "pinch it out", "blackjack"] {
        assert!(shown.contains(verb), "{verb}");
    }
}

#[test]
fn the_clock_runs_even_for_an_apprentice_and_strikes_on_the_way_through() {
    let subject = Subject::Tutorial(heist(TUTORIAL).setup().level.clone());
    let mut story =
        Story::of(Commission::new(subject, 0, Difficulty::Apprentice).prepare().unwrap().0);
    story.play(include_str!("../../../../../tests/wins/tutorial.txt"));
    assert!(
        story.tells("next watch")
            && story.tells("lamps go out")
            && story.tells("worth waiting for")
    );
}
