//! Nothing passes between two walls that touch at a corner.

use crate::engine::ai::Stimulus;
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::sim::Refusal;
use crate::engine::sim::testing::Story;
use crate::engine::world::FactKind;

fn beyond_the_joint(who: char) -> Story {
    let grid =
        format!("###########\n#,,,*######\n#,,,@######\n#####{who},,,,#\n#####,,,&>#\n###########");
    Story::posted(&grid, "northwest", "")
}

#[test]
fn no_sight_light_missile_or_smoke() {
    let (mut story, beyond) = (beyond_the_joint('G'), Pos::new(5, 3));
    assert!(!story.play("wait").is_noticed() && story.heist.view().cell(beyond).is_none());
    assert_eq!(story.heist.scene().light(beyond), 4);
    assert_eq!(story.heist.check("stone:5,3".parse().unwrap()), Err(Refusal::NoLine));
    assert!(!story.play("smoke_bomb:4,2").heist.scene().is_smoky(beyond));
}

#[test]
fn no_scent_and_no_bite() {
    let mut story = beyond_the_joint('d');
    assert!(story.play("wait*5").guard(0).memory.latest(FactKind::Scent).is_none());
    story.alert_all(Stimulus::Call { about: Pos::new(4, 2), turn: 5 });
    assert!(!story.play("wait*30").is_hurt());
}

#[test]
fn no_word_in_passing() {
    let mut story = Story::posted("@#,G##\n####G,\n######", "north", "");
    let body =
        crate::engine::world::Trace { kind: FactKind::OpenDoor, at: Pos::new(2, 0), turn: 0 };
    let rules = story.heist.rules().clone();
    crate::engine::ai::notice(
        &mut story.heist.world_mut().guards[0],
        Stimulus::Evidence(body),
        0,
        &rules,
    );
    assert!(story.play("wait*3").guard(1).memory.latest(FactKind::OpenDoor).is_none());
}
