//! The commands that need no terminal, their errors and their exit statuses.

use crate::harness::{Home, project_file};
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};

pub const CORRIDOR: &str = "######\n#@.$>#\n######\n";

/// The words of the line `route: ...`.
pub fn ghost_route(home: &Home, map: &str, seed: &str) -> String {
    let report = home.run(&["check", map, "--solve", "--seed", seed]).success();
    report.lines().find_map(|line| line.strip_prefix("route: ")).unwrap().to_owned()
}

/// Each file's name, and a part of the error that it must give.
pub fn bad_maps(home: &Home) -> Vec<(&'static str, &'static str)> {
    home.write("empty.map", "");
    home.write("binary.map", b"\x7fELF\x02\x01\x00\x00\x00\xff\xfe\x1b[2J");
    home.write("malformed.map", "#####\n#@.?#\n#####\n");
    home.write("folder.map/inside", "");
    let mut maps = vec![
        ("missing.map", "cannot read missing.map"),
        ("empty.map", "empty"),
        ("binary.map", "binary.map"),
        ("malformed.map", "malformed.map:2:4"),
        ("folder.map", "cannot play folder.map as a series"),
    ];
    maps.extend(cfg!(unix).then_some(("/dev/zero", "MiB")));
    maps
}

#[test]
fn a_bad_map_is_named_on_standard_error_with_status_1() {
    let home = Home::new();
    for (map, cause) in bad_maps(&home) {
        for command in ["play", "sim", "check"] {
            let output = home.run(&[command, map]);
            assert_eq!(output.stdout, "");
            let error = output.failure(1);
            assert!(error.contains(cause) && !error.contains('\x1b'), "{command} {map}: {error}");
        }
    }
}

#[test]
fn wrong_usage_gives_status_2_and_no_output() {
    for (line, advice) in [
        ("plya", "play"),
        ("gen --level 9", "1..=8"),
        ("gen --seed 18446744073709551616", "too large"),
        ("play --difficulty easy", "apprentice"),
        ("play --furnish", "MAP"),
        ("check", "MAP"),
        ("replay a --json --verify", "cannot be used with"),
        ("bot --seeds 5..5", "greater"),
        ("sim --commands wiat", "did you mean `wait`"),
    ] {
        let output = Home::new().run(&line.split(' ').collect::<Vec<_>>());
        assert_eq!(output.stdout, "");
        let error = output.failure(2);
        assert!(error.contains(advice), "{line}: {error}");
    }
}

#[test]
fn without_a_terminal_play_says_so_and_leaves_no_save() {
    let home = Home::new();
    for args in [&[][..], &["play"], &["edit"]] {
        assert!(home.run(args).failure(1).contains("needs a terminal"));
    }
    assert!(home.run(&["resume"]).failure(1).contains("no unfinished game"));
    assert!(home.run(&["resume", "gone"]).failure(1).contains("gone"));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn sim_prints_the_start_and_each_command_until_the_heist_ends() {
    let home = Home::new();
    home.write("карты/my 地図.map", CORRIDOR);
    let args = |commands| ["sim", "карты/my 地図.map", "--commands", commands];
    let lines = home.run(&args("n e e e wait")).json_lines();
    let column = |key: &str| Value::from_iter(lines.iter().map(|line| line[key].clone()));
    assert_eq!(column("turn"), serde_json::json!([0, 0, 1, 2, 3]));
    assert_eq!(column("outcome")[4], "escaped");
    assert!(lines[1]["refused"].is_string() && lines[1]["hash"] == lines[0]["hash"]);
    assert_eq!(lines[2]["thief"]["at"], serde_json::json!([2, 1]));
    assert_eq!(home.run_with_input(&args("-"), b"\xef\xbb\xbfn e\r\n\te\ne").json_lines(), lines);
}

#[test]
fn sim_answers_each_line_of_input_before_it_gets_the_next() {
    let home = Home::new();
    home.write("a.map", CORRIDOR);
    let mut child = home.command(&["sim", "a.map", "--commands", "-"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for turn in 0..3 {
        let line: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(line["turn"], turn);
        writeln!(input, "e").unwrap();
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_generated_map_file_plays_to_the_same_hashes_as_its_seed() {
    let home = Home::new();
    for (seed, level) in [("0", "1"), ("18446744073709551615", "3")] {
        home.write("a.map", home.run(&["gen", "--seed", seed, "--level", level]).success());
        let route = ghost_route(&home, "a.map", seed);
        let sim = |source: &[&str]| {
            home.run(&[&["sim", "--seed", seed, "--commands", &route], source].concat())
                .json_lines()
        };
        let from_file = sim(&["a.map"]);
        assert_eq!(from_file.last().unwrap()["outcome"], "escaped");
        assert_eq!(from_file, sim(&["--level", level]));
    }
}

#[test]
fn sim_saves_what_it_prints_and_never_overwrites() {
    let home = Home::new();
    let map = project_file("maps/counting-house.map");
    let args = ["sim", &map, "--commands", "wait creep wait draw", "--save", "my game"];
    let printed = home.run(&args).success();
    assert!(home.run(&args).failure(1).contains("my game"));
    assert_eq!(home.run(&["replay", "my game", "--json"]).success(), printed);
    home.run(&["replay", "my game", "--verify"]).success();
}

#[test]
fn check_goes_through_every_map_and_fails_if_any_does() {
    let home = Home::new();
    home.write("titled.map", format!("The Long Hall\n{CORRIDOR}"));
    home.write("walled.map", "######\n#@.#$#\n######\n");
    let output = home.run(&["check", "walled.map", "titled.map"]);
    assert_eq!(output.stdout, "titled.map: ok, 6x3, 0 guards, 1 warning\n");
    let errors = output.failure(1);
    assert!(errors.contains("walled.map:2:5") && errors.contains("title"), "{errors}");
}

#[test]
fn check_warns_of_a_start_in_sight_and_says_when_there_is_no_route() {
    let home = Home::new();
    let guard = "[[guard]]\nat = [3, 1]\nfacing = \"west\"\nroute = []";
    home.write("a.map", format!("######\n#@.G$#\n######\n[map]\nambient = 90\n{guard}"));
    assert!(home.run(&["check", "a.map"]).stderr.contains("starts in sight of the watchman"));
    let output = home.run(&["check", "a.map", "--solve"]);
    assert!(!output.stdout.contains("route:"));
    assert!(output.failure(1).contains("no route"));
}

#[test]
fn a_bare_layout_plays_only_when_furnished() {
    let home = Home::new();
    let (wall, floor) = ("#".repeat(30) + "\n", format!("#{}#\n", ".".repeat(28)));
    home.write("a.map", [wall.clone(), floor.repeat(12), wall].concat());
    home.run(&["sim", "a.map"]).failure(1);
    home.run(&["check", "a.map", "--furnish"]).success();
    assert!(home.run(&["sim", "a.map", "--furnish"]).json_lines()[0]["guards"][0].is_object());
}

#[cfg(unix)]
#[test]
fn a_map_can_come_down_a_pipe() {
    let output =
        Home::new().run_with_input(&["check", "/dev/stdin", "--solve"], CORRIDOR.as_bytes());
    assert!(output.success().contains("route: "));
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let (home, map) = (Home::new(), project_file("maps/bare.map"));
    for args in [&["gen"][..], &["sim", &map], &["check", &map], &["man"], &["completions", "zsh"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(args).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}

#[test]
fn bot_plays_each_seed_of_its_range_once() {
    let home = Home::new();
    let rates = |seeds| {
        let lines =
            home.run(&["bot", "--style", "reckless", "--seeds", seeds, "--json"]).json_lines();
        assert_eq!(lines.len(), 1);
        ["heists", "escaped", "turns"].map(|key| lines[0][key].as_u64().unwrap())
    };
    let (whole, first, rest) = (rates("3..8"), rates("3..4"), rates("4..8"));
    assert_eq!(whole[0], 5);
    assert_eq!(whole, [0, 1, 2].map(|index| first[index] + rest[index]));
}

#[test]
fn help_completions_and_the_manual_name_every_command() {
    let home = Home::new();
    for args in [&["--help"][..], &["man"], &["completions", "bash"], &["completions", "fish"]] {
        let text = home.run(args).success();
        for command in ["play", "resume", "replay", "gen", "check", "edit", "sim", "bot"] {
            let mut words = text.split(|c: char| !c.is_alphanumeric());
            assert!(words.any(|word| word == command), "{args:?} lacks {command}");
        }
    }
    assert!(home.run(&["man"]).success().contains("\\-\\-furnish"));
    assert!(home.run(&["--version"]).success().contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_docs_name_every_field_that_sim_prints_in_a_chase() {
    fn keys(value: &Value) -> Vec<&str> {
        match value {
            Value::Object(fields) => {
                let inner = fields.values().flat_map(keys);
                let kind = fields.get("type").and_then(Value::as_str);
                fields.keys().map(String::as_str).chain(kind).chain(inner).collect()
            }
            Value::Array(items) => items.iter().flat_map(keys).collect(),
            _ => Vec::new(),
        }
    }
    let home = Home::new();
    home.write("a.map", "##########\n#@$*_..G&#\n#___..A..#\n##########\n");
    let commands = format!("n e e s run e e {}", "wait ".repeat(40));
    let lines = Value::from(home.run(&["sim", "a.map", "--commands", &commands]).json_lines());
    let docs = std::fs::read_to_string(project_file("docs/commands.md")).unwrap();
    assert!(keys(&lines).contains(&"cause"));
    for key in keys(&lines) {
        assert!(docs.contains(&format!("`{key}`")), "{key}");
    }
}
