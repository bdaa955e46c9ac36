//! What buys a lead in a chase, and what grows worse when it is done again.

use crate::content::Rules;
use crate::engine::ai::Stimulus;
use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::testing::Story;
use crate::engine::world::{Alert, Event, FactKind};

/// The turn on which the hunter gets to the far end, where he last knew the thief to be.
fn arrival(between: char, hunter: char, trick: &str) -> (u32, Story) {
    let grid = format!(
        "#####################\n#&#H,,,,,,@{between},,,,,,{hunter},#\n#####################"
    );
    let mut story =
        Story::posted(&grid, "west", "sight = 20\n[map]\nambient = 90").with_tough_thief();
    story.alert(0, Stimulus::Touched { at: Pos::new(10, 1) });
    story.play("wait wait").play(trick).play("w*6").until(40, Story::is_hurt);
    (story.world().turn, story)
}

#[test]
fn a_latch_a_window_smoke_and_water_each_buy_a_lead() {
    let (open, _) = arrival('\'', 'G', "wait");
    for (between, trick, lead) in
        [('\'', "close:e", 3), ('=', "wait", 3), (',', "smoke_bomb:13,1", 3), ('~', "wait", 3)]
    {
        let (turn, _) = arrival(between, 'G', trick);
        assert!(turn >= open + lead, "{between} {trick}: {turn} against {open}");
    }
    assert!(
        arrival('=', 'S', "wait").0 < arrival('=', 'G', "wait").0,
        "a stalker is quick at windows"
    );
}

#[test]
fn the_lead_is_counted_down_where_the_player_can_see_it() {
    let mut story = Story::posted(
        "###############\n#&,@,,,,=,,G,,#\n###############",
        "west",
        "[map]\nambient = 90",
    );
    story.until(12, |story| story.guard(0).at.x == 8);
    for turns in [3, 2, 1, 0] {
        assert_eq!(story.heist.view().guards[0].held_for, turns);
        assert_eq!(story.guard(0).at.x, 8);
        story.play("wait");
    }
    assert!(story.guard(0).at.x < 8 && arrival('\'', 'G', "close:e").1.tells("latch"));
}

#[test]
fn a_felled_sentry_wakes_rings_the_bell_and_watches_his_back() {
    let grid = "##################\n#@&##,,,,,,,,,,,,#\n#####,,,,G,,,,,B,#\n##################";
    let mut story = Story::posted(grid, "east", "");
    crate::engine::ai::fell(&mut story.heist.world_mut().guards[0], 0, &Rules::default());
    story.until(60, |story| story.world().alarm.is_some());
    story.heist = story.heist.altered(|world| world.alarm = None);
    story.until(150, |story| {
        story.guard(0).alert() == Alert::Wary && story.guard(0).at == Pos::new(9, 2)
    });
    story
        .until(25, |story| story.guard(0).facing == Dir::East)
        .until(12, |story| story.guard(0).facing == Dir::West);
}

#[test]
fn the_second_knock_is_warned_of_and_the_third_is_traced() {
    let grid = "############\n#&,,,,,G,,,#\n#,,,########\n#@n#########\n############";
    let mut story = Story::posted(grid, "east", "[map]\nambient = 12");
    let is_found = |story: &Story| story.events().any(|event| matches!(event, Event::Found { .. }));
    story.play("e knock:e");
    let led_to = |story: &Story| story.guard(0).memory.latest(FactKind::Disturbance).unwrap().at;
    assert_eq!(led_to(&story), Pos::new(3, 3));
    story.play("knock:e");
    assert!(story.tells("twice") && led_to(&story) == Pos::new(3, 3));
    story.play("knock:e");
    assert_eq!(led_to(&story), Pos::new(2, 3));
    story.until(20, is_found);
}
