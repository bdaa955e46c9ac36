//! The editor in a real terminal.
#![cfg(unix)]

use crate::harness::Home;
use crate::harness::key::{DOWN, ENTER, LEFT, RIGHT, UP};

const CTRL_G: &str = "\x07";
const CTRL_S: &str = "\x13";

#[test]
fn a_map_is_drawn_played_saved_and_proven() {
    let home = Home::new();
    let mut terminal = home.start(&["edit", "новая карта.map"]);
    terminal.wait_for("1 error").send(CTRL_G).wait_for("no thief");
    // The thief, a wall with a door in it, the prize, the exit, and a guard well away from them.
    terminal.send(&["@", RIGHT, RIGHT, "l", &DOWN.repeat(13), "#", &UP.repeat(13), "+"].concat());
    terminal.send(&[RIGHT, "&", RIGHT, ">", &DOWN.repeat(12), &RIGHT.repeat(20), "G"].concat());
    terminal.send(&["w", " ", &LEFT.repeat(4), " ", ENTER].concat()).wait_for("no faults");

    terminal.send(CTRL_G).wait_for("turn 0").send(&RIGHT.repeat(5));
    terminal.wait_until("the escape", |screen| screen.text().to_lowercase().contains("escaped"));
    terminal.send(ENTER).wait_for("no faults").send(CTRL_S).wait_for("Saved").send("q");
    assert!(terminal.wait_for_exit().success());

    let saved = std::fs::read_to_string(home.path().join("новая карта.map")).unwrap();
    assert!(
        saved.contains("#@.+&>...") && saved.contains("route = [[25, 13], [21, 13]]"),
        "{saved}"
    );
    assert!(home.run(&["check", "новая карта.map", "--solve"]).success().contains("route: "));
}

#[test]
fn unsaved_work_survives_a_hang_up() {
    let home = Home::new();
    let path = home.write("a.map", "; kept\n#@...$#\n");
    let mut terminal = home.start(&["edit", "a.map"]);
    terminal.wait_for("no faults").send(RIGHT).send("n").wait_for("table").close().wait_for_exit();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "; kept\n#@...$#\n");

    let mut terminal = home.start(&["edit", "a.map"]);
    terminal.wait_for("Unsaved work").send(ENTER).send(CTRL_S).wait_for("Saved");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "; kept\n#@n..$#\n");
}
