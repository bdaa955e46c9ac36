//! Notes need light, talk can be masked, and a hidden key is found only by one who knows.

use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::testing::Story;
use crate::engine::sim::{Command, Refusal};
use crate::engine::view::MarkKind;
use crate::engine::world::Event;

fn has_learned(story: &Story) -> bool {
    story.events().any(|event| matches!(event, Event::Clue { .. }))
}

#[test]
fn a_note_is_read_once_he_stands_in_light_and_marks_the_map() {
    let mut story = Story::new(
        "##################\n#@?,,,,,,,,,*#,,&#\n##################\n\
         [[note]]\nat = [2, 1]\ntext = \"It is in the far room.\"\nmarks = [[16, 1]]",
    );
    assert!(!has_learned(story.play("e e")));
    assert!(story.heist.view().cell(Pos::new(16, 1)).is_none());
    assert!(has_learned(story.play("e*5")) && story.tells("in the far room"));
    let is_marked = |mark: &crate::engine::view::Mark| {
        mark.kind == MarkKind::Clue(0) && mark.at == Pos::new(16, 1)
    };
    assert!(story.heist.view().marks.iter().any(is_marked));
}

#[test]
fn talk_is_overheard_unless_a_machine_drowns_it() {
    for (beside, is_heard) in [(',', true), ('M', false)] {
        let grid = format!("##############\n#{beside}@,,,,,=,GG&#\n##############");
        let talk = "[[conversation]]\nat = [10, 1]\ntext = \"The cellar floods.\"";
        let mut story = Story::posted(&grid, "east", talk);
        assert_eq!(story.play("wait*30").heist.view().clues().count(), usize::from(is_heard));
    }
}

#[test]
fn the_strongroom_opens_only_to_the_key_that_a_clue_tells_of() {
    let mut story = Story::new(
        "#########\n#?,H@I$&#\n#########\n[map]\nambient = 60\n[legend]\nI = \"iron door\"\n\
         [[note]]\nat = [1, 1]\ntext = \"Try the wardrobe.\"\nkey = [3, 1]",
    );
    story.play("w e");
    assert_eq!(story.heist.check(Command::Go(Dir::East)), Err(Refusal::Strongroom));
    story.play("w*3 e*6");
    assert_eq!(story.world().tally.loot, 1);
}
