//! Map files through the real commands, and the maps that come with the game.

use crate::harness::{Home, project_file};
use serde_json::{Value, json};
use std::fs;

/// The tutorial's lessons: what its hints say to do, where that ends, and a way of ignoring them.
/// `e*3` is `e e e`.
const LESSONS: [(&str, [i32; 2], Option<&str>); 6] = [
    ("e*8 n n e*10 s e*3", [20, 2], Some("e*15")),
    ("creep e*11 walk s e*4 s*6", [35, 8], Some("e*11")),
    ("s*3 w*13", [23, 11], None),
    ("w*12 stone:17,9", [11, 11], Some("n n w*11")),
    ("n n w*3", [8, 9], None),
    ("w*6 s*8 e*9 n", [11, 16], None),
];
const CHASE: &str = "n run e*26";

/// Such as `mill` and `salt/tide-tower`.
fn bundled_maps() -> Vec<String> {
    let mut names = Vec::new();
    for folder in ["", "salt/"] {
        for file in fs::read_dir(project_file(&format!("maps/{folder}"))).unwrap() {
            let file = file.unwrap().file_name().into_string().unwrap();
            names.extend(file.strip_suffix(".map").map(|name| format!("{folder}{name}")));
        }
    }
    names
}

fn map_path(name: &str) -> String {
    project_file(&format!("maps/{name}.map"))
}

fn win_path(name: &str) -> String {
    project_file(&format!("tests/wins/{}.txt", name.replace('/', "-")))
}

fn play(home: &Home, name: &str, commands: &str) -> Vec<Value> {
    home.run(&["sim", &map_path(name), "--commands", commands]).json_lines()
}

fn count(lines: &[Value], event: &str) -> usize {
    let events = lines.iter().flat_map(|line| line["events"].as_array().unwrap());
    events.filter(|each| each["type"] == event).count()
}

fn is_win(lines: &[Value]) -> bool {
    lines.iter().all(|line| line.get("refused").is_none())
        && lines.last().is_some_and(|line| line["outcome"] == "escaped")
}

fn spelled_out(commands: &str) -> String {
    let repeat = |word: &str| {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        format!("{word} ").repeat(times.parse().unwrap())
    };
    commands.split_whitespace().map(repeat).collect()
}

fn reaches_unnoticed(lines: &[Value], end: [i32; 2]) -> bool {
    count(lines, "noticed") == 0
        && lines.iter().all(|line| line.get("refused").is_none())
        && lines.last().is_some_and(|line| line["thief"]["at"] == json!(end))
}

/// Does each lesson after the shortest wait that lets it go unnoticed, and checks that it is needed.
fn follow_the_hints(home: &Home) -> String {
    let mut done = String::new();
    let play = |commands: &str| play(home, "tutorial", commands);
    for (lesson, end, ignoring) in LESSONS {
        if let Some(blunder) = ignoring {
            let lines = play(&format!("{done}{}", spelled_out(blunder)));
            assert!(count(&lines, "noticed") > 0, "`{blunder}` should be noticed");
        }
        let mut tries =
            (0..30).map(|waits| done.clone() + &spelled_out(&format!("wait*{waits} {lesson}")));
        done = tries.find(|commands| reaches_unnoticed(&play(commands), end)).expect(lesson);
    }
    done += &spelled_out(CHASE);
    let lines = play(&done);
    let is_hunted =
        |line: &Value| line["guards"].as_array().unwrap().iter().any(|g| g["alert"] == "hunting");
    assert!(
        count(&lines, "masked") > 0 && lines.iter().any(is_hunted) && count(&lines, "hurt") == 0
    );
    done
}

#[test]
fn a_map_saved_in_any_tolerated_way_under_any_name_plays_the_same() {
    let home = Home::new();
    let clean = fs::read_to_string(map_path("counting-house")).unwrap();
    let indented: String = clean.lines().map(|line| format!("\u{a0} {line} \n")).collect();
    let wide = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [(&str, Vec<u8>); 5] = [
        ("my maps/from windows.map", format!("\u{feff}{}", clean.replace('\n', "\r\n")).into()),
        ("карты/дом.map", wide),
        ("地図 1.txt", format!("The House\n\n```\n{clean}```\n").into()),
        ("خريطة", format!("\n; pasted\n{indented}\n\n").into()),
        ("LOUD.MAP", clean.replace("[[guard]]", "[[GUARD]]").replace("archer", "Archer").into()),
    ];
    let commands = spelled_out("n*7 e*9 wait*20");
    let output = |path: &str| home.run(&["sim", path, "--commands", &commands]).success();
    let expected = output(&map_path("counting-house"));
    for (name, bytes) in forms {
        home.write(name, bytes);
        assert_eq!(output(name), expected, "{name}");
    }
}

/// Where a guard who starts at the top left of a yard is on each turn, given the rest of his file.
fn trail(rest: &str) -> Vec<[i64; 2]> {
    let home = Home::new();
    let yard = "@$#G........\n###.........\n###.........\n[[guard]]\nat = [3, 0]\n";
    home.write("yard.map", format!("{yard}{rest}"));
    let lines = home.run(&["sim", "yard.map", "--commands", &spelled_out("wait*150")]).json_lines();
    let place = |line: &Value| [0, 1].map(|axis| line["guards"][0]["at"][axis].as_i64().unwrap());
    lines.iter().map(place).collect()
}

#[test]
fn guards_heed_zones_tags_and_anchors() {
    let round = "route = [[3, 0], [11, 0]]\n";
    let in_the_middle = |at: &[i64; 2]| (6..=8).contains(&at[0]) && at[1] < 2;
    assert!(trail(round).iter().any(in_the_middle));
    for zone in [
        "kind = 'forbidden'\nto = [8, 1]",
        "kind = 'navigation'\nto = [8, 2]\nwaypoints = [[7, 2]]\nentries = [[6, 2], [8, 2]]",
    ] {
        let trail = trail(&format!("{round}[[zone]]\nfrom = [6, 0]\n{zone}"));
        assert!(trail.contains(&[11, 0]) && !trail.iter().any(in_the_middle), "{zone}");
    }

    let lure = "route = []\n[[sound]]\nat = [11, 0]\nsuspicious = true\nevery = 5\n\
                [[zone]]\nname = 'z'\nfrom = [3, 0]\nto = [6, 2]";
    let furthest = |keys: &str| trail(&format!("{keys}{lure}")).iter().map(|at| at[0]).max();
    assert!(furthest("") > Some(6) && furthest("boundary = 'z'\n") <= Some(6));

    let stay = |tables: &str, place| {
        trail(&format!("{round}{tables}")).iter().filter(|&&at| at == place).count()
    };
    assert!(stay("[[tag]]\nname = 't'\nat = [11, 0]\npause = 30", [11, 0]) > 2 * stay("", [11, 0]));
    assert!(stay("[[anchor]]\nkind = 'lookout'\nat = [7, 2]", [7, 2]) > stay("", [7, 2]));
}

#[cfg(unix)]
#[test]
fn no_escape_sequence_in_a_map_reaches_the_terminal() {
    let home = Home::new();
    let evil = |word: &str| format!(r#""{word}\u001b]0;owned\u0007\u009b31m""#);
    let [name, briefing, speech, hint] = ["Name", "Briefing", "Speech", "Hint"].map(evil);
    let map = format!(
        "@.$.G\n[map]\nname = {name}\nbriefing = {briefing}\n\
         [[guard]]\nat = [4, 0]\nname = 'g'\nroute = []\nfacing = 'e'\n\
         [[node]]\ntype = 'start'\nthen = ['a', 'b']\n\
         [[node]]\nname = 'a'\ntype = 'say'\nwho = 'g'\ntext = {speech}\n\
         [[node]]\nname = 'b'\ntype = 'hint'\ntext = {hint}\n"
    );
    home.write("evil.map", map);
    home.write("broken.map", "#@\x1b]0;owned\x07$#");
    let visits: [(&[&str], &str, &str, &str); 3] = [
        (&["play", "evil.map"], "Speech", "", "Hint"),
        (&["edit", "evil.map"], "Menu", "\x1bn", "Briefing"),
        (&["check", "broken.map"], "unknown glyph", "", "owned"),
    ];
    for (args, first, keys, then) in visits {
        let mut terminal = home.start(args);
        terminal.wait_for(first).send(keys).wait_for(then);
        let received = String::from_utf8_lossy(terminal.received());
        assert!(received.contains("owned"), "{args:?}");
        assert!(!received.contains("\x1b]0;owned") && !received.contains('\u{9b}'), "{args:?}");
    }
}

#[test]
fn every_bundled_map_passes_check_without_a_warning() {
    let home = Home::new();
    for name in bundled_maps() {
        let output = home.run(&["check", &map_path(&name)]);
        assert_eq!((output.status, &*output.stderr), (0, ""), "{name}");
    }
}

#[test]
fn every_bundled_map_has_a_recorded_win() {
    let home = Home::new();
    for name in bundled_maps() {
        let lines = play(&home, &name, &fs::read_to_string(win_path(&name)).unwrap());
        assert!(is_win(&lines), "{name}: run `cargo test --test binary record_wins -- --ignored`");
    }
}

/// The missions' wins are ghost routes. The tutorial needs a stone and a chase, so it has none.
#[test]
#[ignore = "rewrites tests/wins"]
fn record_wins() {
    let home = Home::new();
    for name in bundled_maps() {
        let commands = if name == "tutorial" {
            follow_the_hints(&home)
        } else {
            let report = home.run(&["check", &map_path(&name), "--solve"]).success();
            report.split_once("route: ").unwrap().1.into()
        };
        assert!(is_win(&play(&home, &name, &commands)), "{name}: {commands}");
        let words: Vec<&str> = commands.split_whitespace().collect();
        let rows: String = words.chunks(25).map(|row| row.join(" ") + "\n").collect();
        fs::write(win_path(&name), rows).unwrap();
    }
}
