//! Servants, sleepers and owners.

use crate::content::{ActionKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::senses::sound::SoundKind;
use crate::engine::sim::testing::Story;
use crate::engine::world::{Alert, Event};

#[test]
fn a_servant_who_sees_the_thief_fetches_a_guard_and_leads_him_back() {
    let mut story = Story::new(
        r#"
############################
#*@,,,,s,,,,,,+,,,,,,,,,&,G#
############################
[[guard]]
at = [7, 1]
route = []
facing = "west"
[[guard]]
at = [26, 1]
route = []
facing = "east"
"#,
    );
    story.until(70, |story| story.guard(1).sees_thief);
    assert!(story.planned(
        0,
        &[ActionKind::Goto, ActionKind::Rouse, ActionKind::LeadBack, ActionKind::PointOut]
    ));
    assert!(
        !story.course(0, |servant| Some(servant.alert())).contains(&Alert::Hunting)
            && !story.is_hurt()
    );
}

fn bedroom(floor: char) -> Story {
    Story::new(
        &"#########\n#*+,,,,Z#\n#,#FFFFF#\n#@,,,,,&#\n#########".replace('F', &floor.to_string()),
    )
}

#[test]
fn a_sleeper_sees_nothing_and_his_snores_cover_a_step_on_stone_but_not_on_boards() {
    for (floor, wakes) in [('.', false), ('_', true)] {
        let mut story = bedroom(floor);
        story.play("e*5 n");
        assert_eq!(story.guard(0).is_asleep(), !wakes);
        assert_eq!(
            story.events().any(|event| matches!(event, Event::Masked { by: SoundKind::Snore, .. })),
            !wakes
        );
        assert!(!story.events().any(|event| matches!(event, Event::Seen { .. })));
    }
}

#[test]
fn a_light_in_his_face_wakes_him_and_he_goes_back_to_sleep() {
    let mut story = Story::new("#######\n#*+,Z&#\n#,#####\n#@#\n###");
    story.set_thing(Pos::new(2, 1), Thing::OpenDoor);
    story.play("wait");
    assert!(!story.guard(0).is_asleep() && story.guard(0).alert() == Alert::Suspicious);
    story.set_thing(Pos::new(2, 1), Thing::ClosedDoor);
    story.until(20, |story| story.guard(0).is_asleep());
}

#[test]
fn a_light_that_stays_does_not_keep_waking_him() {
    let mut story = Story::new("#######\n#*+,Z&#\n#,#####\n#@#\n###");
    story.set_thing(Pos::new(2, 1), Thing::OpenDoor);
    story.play("wait*25");
    assert_eq!(
        story.course(0, |sleeper| Some(sleeper.alert())),
        [Alert::Calm, Alert::Suspicious, Alert::Calm]
    );
}

#[test]
fn an_owner_keeps_his_timetable_and_his_purse_can_be_lifted_as_he_sleeps() {
    let mut story = Story::new(
        r#"
###########
#L&,,,,u,@#
###########
[legend]
u = ["carpet", "bed"]
[night]
watch = 10
[[guard]]
at = [1, 1]
route = []
facing = "west"
sight = 0
timetable = [[1, 1], [7, 1]]
"#,
    );
    story.play("wait*9");
    assert_eq!(story.guard(0).at, Pos::new(1, 1));
    story.until(12, |story| story.guard(0).is_asleep()).play("w w");
    assert_eq!(story.world().tally.purses, 6);
}
