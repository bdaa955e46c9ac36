//! Saves under the real binary: kills, hang-ups, full disks, and the `replay` command.

use crate::harness::{Home, project_file};
use std::fs;

/// Nobody can reach the thief. `s s e e` wins.
const CELL: &str = "\
###############
#@..##...*....#
#...##.G....G.#
#$.>##........#
###############
";
const SAVE: &str = "game.lampblack";
#[cfg(unix)]
const PLAY: [&str; 4] = ["play", "cell.map", "--save", SAVE];

fn home() -> Home {
    let home = Home::new();
    home.write("cell.map", CELL);
    home
}

fn record(home: &Home, commands: &str) -> Vec<serde_json::Value> {
    home.run(&["sim", "cell.map", "--save", SAVE, "--commands", commands]).json_lines()
}

#[test]
fn replay_prints_verifies_and_casts_with_the_map_file_gone() {
    let home = home();
    let mut played = record(&home, "n creep e walk w s s e e");
    played.retain(|line| line.get("refused").is_none());
    fs::remove_file(home.path().join("cell.map")).unwrap();
    assert_eq!(home.run(&["replay", SAVE, "--json"]).json_lines(), played);
    assert!(home.run(&["replay", SAVE, "--verify"]).success().contains("verified"));
    home.run(&["replay", SAVE, "--cast", "heist.cast"]).success();
    assert!(fs::read_to_string(home.path().join("heist.cast")).unwrap().contains("\"version\":2"));
    assert!(home.run(&["replay", SAVE, "--cast", SAVE]).failure(1).contains("not a recording"));
}

#[test]
fn a_cut_save_prints_its_good_turns_says_what_was_lost_and_does_not_verify() {
    let home = home();
    let played = record(&home, "e w e w");
    let bytes = fs::read(home.path().join(SAVE)).unwrap();
    home.write(SAVE, &bytes[..bytes.len() - 3]);
    let output = home.run(&["replay", SAVE, "--json"]);
    assert!(output.stderr.contains("turn 4 is lost"), "{output:?}");
    assert_eq!(output.stdout.lines().count(), played.len() - 1);
    assert_eq!(home.run(&["replay", SAVE, "--verify"]).status, 1);
}

#[test]
fn a_newer_format_and_a_file_that_is_no_save_are_refused_by_name() {
    let home = home();
    let mut newer = fs::read(project_file("saves/format-1.lampblack")).unwrap();
    newer[10] = 200;
    let path = home.write(SAVE, &newer);
    assert!(home.run(&["replay", SAVE, "--json"]).failure(1).contains("format 200"));
    assert!(
        home.run(&["replay", "cell.map", "--json"]).failure(1).contains("not a lampblack save")
    );
    assert_eq!(fs::read(path).unwrap(), newer);
}

#[cfg(unix)]
mod in_a_terminal {
    use super::*;
    use crate::harness::{Terminal, key};

    fn saved_turn(home: &Home) -> u64 {
        let output = home.run(&["replay", SAVE, "--json"]);
        assert_eq!(output.stderr, "");
        output.json_lines().last().unwrap()["turn"].as_u64().unwrap()
    }

    /// The turn on the last picture, which restoring the terminal has since hidden.
    fn drawn_turn(terminal: &Terminal) -> Option<u64> {
        let output = String::from_utf8_lossy(terminal.received());
        let (rows, columns) = terminal.screen().size();
        let mut emulator = vt100::Parser::new(rows, columns, 0);
        emulator.process(output.split("\x1b[?1049l").next()?.as_bytes());
        let text = emulator.screen().contents();
        text.split_once("turn ")?.1.split(' ').next()?.parse().ok()
    }

    /// Ends the game in the middle of a burst of keys.
    fn nothing_drawn_is_lost(shell: &str, end: impl Fn(&mut Terminal)) {
        let home = home();
        let mut terminal = home.start_after(shell, &PLAY);
        terminal.wait_for("turn 0").send(&".".repeat(20)).wait_for("turn 20");
        end(terminal.send(&".".repeat(400)));
        terminal.wait_for_exit();
        let (drawn, saved) = (drawn_turn(&terminal).unwrap(), saved_turn(&home));
        assert!(drawn >= 20 && saved >= drawn, "{drawn} drawn and {saved} saved");

        let mut resumed = home.start(&["resume", SAVE]);
        resumed.wait_for(&format!("turn {saved} ")).send(".");
        resumed.wait_for(&format!("turn {} ", saved + 1)).send(key::CTRL_C).wait_for_exit();
        home.run(&["replay", SAVE, "--verify"]).success();
    }

    #[test]
    fn a_signal_loses_no_turn_that_was_drawn() {
        for signal in ["KILL", "HUP", "TERM"] {
            nothing_drawn_is_lost("", |terminal| {
                terminal.signal(signal);
            });
        }
    }

    #[test]
    fn a_closed_terminal_loses_no_turn_and_ends_the_process_even_with_hang_ups_ignored() {
        for shell in ["", "trap '' HUP"] {
            nothing_drawn_is_lost(shell, |terminal| {
                terminal.close();
            });
        }
    }

    /// A limit on the size of files fails a write part of the way through, as a full disk does.
    #[test]
    fn a_full_disk_is_reported_play_goes_on_and_the_earlier_save_is_whole() {
        let home = home();
        record(&home, "e w");
        let blocks = fs::metadata(home.path().join(SAVE)).unwrap().len() / 512 + 2;
        let mut terminal = home.start_after(&format!("ulimit -f {blocks}"), &["resume", SAVE]);
        terminal
            .wait_for("turn 2")
            .send(&".".repeat(200))
            .wait_for("turn 202")
            .wait_for("Not saved");
        terminal.send(key::CTRL_C).wait_for_exit();
        assert!(terminal.text().contains("Not saved"));
        assert!((3..202).contains(&saved_turn(&home)));
        home.run(&["replay", SAVE, "--verify"]).success();
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_reported_until_it_can() {
        let home = home();
        let obstacle = home.write("saves", "");
        let mut terminal = home.start(&["play", "cell.map"]);
        terminal.wait_for("Not saved").send("..").wait_for("turn 2");
        fs::remove_file(obstacle).unwrap();
        terminal.send(".").wait_until("the warning to go", |t| !t.text().contains("Not saved"));
        terminal.wait_for("turn 3").signal("KILL").wait_for_exit();
        home.start(&["resume"]).wait_for("turn 3");
    }

    #[test]
    fn a_second_process_can_watch_a_save_but_neither_play_nor_overwrite_it() {
        let home = home();
        let mut first = home.start(&PLAY);
        first.wait_for("turn 0").send("..").wait_for("turn 2");
        for (args, cause) in [(&["resume", SAVE][..], "another lampblack"), (&PLAY, "exists")] {
            let mut second = home.start(args);
            assert_eq!(second.wait_for(cause).wait_for_exit().exit_code(), 1);
        }
        first.send(".").wait_for("turn 3");
        assert_eq!(saved_turn(&home), 3);
    }

    #[test]
    fn a_replay_is_stepped_through_and_taken_over() {
        let home = home();
        record(&home, "e w s s e e");
        let original = fs::read(home.path().join(SAVE)).unwrap();
        let mut terminal = home.start(&["replay", SAVE]);
        terminal.wait_for("turn 0").send(&key::RIGHT.repeat(3)).wait_for("turn 3");
        terminal.send(key::LEFT).wait_for("turn 2").send("ty......").wait_for("turn 8");
        terminal.send(key::CTRL_C).wait_for_exit();
        home.start(&["resume"]).wait_for("turn 8");
        assert_eq!(fs::read(home.path().join(SAVE)).unwrap(), original);
    }
}

#[test]
fn the_last_safe_moment_is_a_step_and_a_route_that_sim_confirms() {
    let home = home();
    record(&home, "e w s give_up");
    let answer = home.run(&["replay", SAVE, "--last-safe"]).success();
    let route = answer.strip_prefix("step: 3\nroute: ").unwrap();
    let lines =
        home.run(&["sim", "cell.map", "--commands", &format!("e w s {route}")]).json_lines();
    let last = lines.last().unwrap();
    assert!(last["outcome"] == "escaped" && last["thief"]["noticed"] == 0);

    fs::remove_file(home.path().join(SAVE)).unwrap();
    record(&home, "s s e e");
    assert!(home.run(&["replay", SAVE, "--last-safe"]).failure(1).contains("never noticed"));
}
