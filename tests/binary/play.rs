//! Whole games, played by keyboard in a real terminal.
#![cfg(unix)]

use crate::commands::{CORRIDOR, bad_maps, ghost_route};
use crate::harness::{Home, key, project_file};
use std::fs;

/// The keys that a player would press for a route's words.
fn keys_for(route: &str) -> String {
    let mut gait = "walk";
    let keys = route.split(' ').map(|word| match word {
        "n" => key::UP,
        "e" => key::RIGHT,
        "s" => key::DOWN,
        "w" => key::LEFT,
        "wait" => ".",
        // The game asks which door only where there are two.
        "close:n" | "close:e" | "close:s" | "close:w" => "C",
        // A gait's key changes to it, or from it back to walking.
        "creep" | "walk" | "run" => match (std::mem::replace(&mut gait, word), word) {
            (old, new) if old == new => "",
            (_, "creep") | ("creep", "walk") => "c",
            _ => "r",
        },
        other => panic!("no key is known for `{other}`"),
    });
    keys.collect()
}

#[test]
fn two_keys_lead_from_a_fresh_start_to_a_generated_heist() {
    let home = Home::new();
    home.start(&[]).wait_for("Play a heist").send(&key::ENTER.repeat(2)).wait_for("turn 0");
}

#[test]
fn a_heist_is_won_by_keyboard_across_a_restart_and_its_save_verifies() {
    let (home, map) = (Home::new(), project_file("maps/bare.map"));
    home.write("settings.toml", "ask_first = false");
    let route = ghost_route(&home, &map, "0");
    let expected = home.run(&["sim", &map, "--commands", &route]).json_lines();
    let keys = keys_for(&route);
    let (first, rest) = keys.split_at(keys.match_indices('\x1b').nth(15).unwrap().0);

    let mut terminal = home.start(&["play", &map, "--save", "game"]);
    terminal.wait_for("turn 0").send(first).send(key::CTRL_C);
    assert!(terminal.wait_for_exit().success());
    let mut terminal = home.start(&["resume", "game"]);
    terminal.wait_for("bare").send(rest).wait_for("escaped");
    terminal.send(key::ENTER).wait_for("GHOST").send(key::ENTER);
    assert!(terminal.wait_for_exit().success() && terminal.is_restored());

    home.run(&["replay", "game", "--verify"]).success();
    let recorded = home.run(&["replay", "game", "--json"]).json_lines();
    assert_eq!(recorded.last(), expected.last());
    assert_eq!(recorded.last().unwrap()["outcome"], "escaped");
}

#[test]
fn a_bad_map_leaves_the_terminal_untouched() {
    let home = Home::new();
    for (map, cause) in bad_maps(&home) {
        let mut terminal = home.start(&["play", map]);
        assert_eq!(terminal.wait_for_exit().exit_code(), 1, "{map}");
        let printed = String::from_utf8_lossy(terminal.received()).into_owned();
        assert!(printed.contains(cause) && !printed.contains('\x1b'), "{printed}");
        assert!(terminal.is_restored());
    }
}

#[test]
fn play_never_saves_over_a_file() {
    let home = Home::new();
    let map = home.write("a.map", CORRIDOR);
    let mut terminal = home.start(&["play", "a.map", "--save", "a.map"]);
    assert_eq!(terminal.wait_for_exit().exit_code(), 1);
    assert!(terminal.text().contains("exists"), "{}", terminal.text());
    assert_eq!(fs::read_to_string(map).unwrap(), CORRIDOR);
}

#[test]
fn resume_finds_the_latest_game_by_itself() {
    let home = Home::new();
    home.write("a.map", CORRIDOR);
    let mut terminal = home.start(&["play", "a.map"]);
    terminal.wait_for("turn 0").send("..").wait_for("turn 2").send(key::CTRL_C).wait_for_exit();
    home.start(&["resume"]).wait_for("turn 2");
}
