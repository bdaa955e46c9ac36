//! Named keys, the doors that no pick opens, and guards who are drawn asleep.

use crate::content::Thing;
use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::testing::{Story, heist, play_ghost};
use crate::engine::sim::{Command, Refusal};
use crate::engine::solve::ghost::{self, Budget, Solution};

const KEY: &str = "[[key]]\nname = 'brass'\n";

#[test]
fn a_named_key_opens_each_of_its_doors_and_no_other() {
    let mut story = Story::new(&format!("k@I%.I$\n{KEY}at = [0, 0]\nopens = [[2, 0], [3, 0]]"));
    assert_eq!(story.heist.check(Command::Go(Dir::East)), Err(Refusal::Strongroom));
    assert!(story.play("w").tells("You have the brass key."));
    assert_eq!(story.world().thief.keys, 0);
    story.play("e e e e e e");
    assert!(story.tells("The brass key turns."));
    assert_eq!(story.world().thief.at, Pos::new(4, 0));
    assert_eq!(story.heist.check(Command::Go(Dir::East)), Err(Refusal::Strongroom));
}

#[test]
fn a_carried_key_is_had_from_a_pocket_or_a_body() {
    for words in ["e", "draw e"] {
        let key = format!("{KEY}at = [3, 0]\nopens = [1, 0]");
        let mut story = Story::posted("$I@G,,", "east", &key);
        assert!(story.play(words).tells("brass key"), "{words}");
        assert_ne!(story.play("w").thing(1, 0), Thing::IronDoor);
    }
}

#[test]
fn a_guard_drawn_asleep_sees_nothing_until_a_noise_wakes_him() {
    let map = "@,,,G,,$\n[map]\nambient = 100\n[[guard]]\nat = [4, 0]\nfacing = 'w'\nasleep = true";
    let mut story = Story::new(map).with_tough_thief();
    assert!(!story.play("wait*30").is_noticed());
    assert_eq!(story.trail(0), [Pos::new(4, 0)]);
    assert!(story.play("stone:3,0 wait*4").is_noticed());
    assert!(Story::new(&map.replace("true", "false")).play("wait").is_noticed());
}

#[test]
fn the_ghost_opens_iron_doors_by_key_pocket_lever_and_note() {
    let lever = "[[node]]\ntype = 'used'\nat = [0, 0]\nthen = 'gate'\n\
                 [[node]]\nname = 'gate'\ntype = 'door'\nat = [5, 0]\nopen = true";
    for map in [
        format!("k,,@,I&\n{KEY}at = [0, 0]\nopens = [5, 0]"),
        format!(
            "G,,@,I&\n[[guard]]\nat = [0, 0]\nroute = []\nfacing = 'w'\nhearing = 0\n{KEY}at = [0, 0]\nopens = [5, 0]"
        ),
        format!("Y,,@,I&\n{lever}"),
        // The nearer key lies under a sentry's nose.
        format!(
            "k,,,,,,@,I&\n#######+###\n#######k,G#\n[map]\nambient = 100\n[[guard]]\nat = [9, 2]\nroute = []\nfacing = 'w'\n{KEY}at = [0, 0]\nopens = [9, 0]\n[[key]]\nname = 'tin'\nat = [7, 2]\nopens = [9, 0]"
        ),
        "H,?@,I&\n[map]\nambient = 60\n[[note]]\nat = [2, 0]\ntext = 'Hm.'\nkey = [0, 0]".into(),
    ] {
        let mut heist = heist(&map);
        let Solution::Route { commands, .. } = ghost::solve(&heist, Budget::QUICK) else {
            panic!("{map}")
        };
        play_ghost(&mut heist, &commands);
    }
}
