//! A series on disk, as people really save one.

use crate::harness::{Home, project_file};

const HALL: &str = "######\n#@.$>#\n######\n";
const LIST: &str = "one.map\nmore/two.map\n\n[series]\nname = \"Two Nights\"\n";

fn home_with_maps() -> Home {
    let home = Home::new();
    home.write("set/one.map", HALL);
    home.write("set/more/two.map", HALL.replace("@.", "@$"));
    home
}

/// The names of the maps that `check` passes, in order.
fn checked(home: &Home, path: &str) -> Vec<String> {
    let report = home.run(&["check", path]).success();
    let name =
        |line: &str| line.split(": ok").next().unwrap().rsplit(['/', '\\']).next().unwrap().into();
    report.lines().map(name).collect()
}

#[test]
fn a_list_saved_in_any_way_names_the_same_maps() {
    let wide = format!("\u{feff}{LIST}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [(&str, Vec<u8>); 8] = [
        ("a.series", LIST.into()),
        ("a.series.txt", format!("\u{feff}{}", LIST.replace('\n', "\r\n")).into()),
        ("A.SERIES", wide),
        ("a.series", LIST.replace("more/two.map", "\"More\\Two.MAP\"").into()),
        ("a.series", LIST.replace('\n', "  \n\t").into()),
        ("a.series", format!("; mine\n# the maps\n```\n{LIST}```").into()),
        ("a.series", LIST.replace("[series]\nname", "[Series]\nName").into()),
        ("a.series", "./one.map\rmore/two.map".into()),
    ];
    for (name, bytes) in forms {
        let (home, path) = (home_with_maps(), format!("set/{name}"));
        home.write(&path, &bytes);
        for path in [&path, "set"] {
            assert_eq!(checked(&home, path), ["one.map", "two.map"], "{bytes:?}");
        }
    }
}

#[test]
fn a_folder_plays_its_maps_in_the_order_that_a_person_would_count_them() {
    let home = Home::new();
    for name in ["10 last.map", "2 Next.MAP", "1 first.map.txt", "._1 first.map", "notes.txt"] {
        home.write(&format!("set/{name}"), HALL);
    }
    assert_eq!(checked(&home, "set"), ["1 first.map.txt", "2 Next.MAP", "10 last.map"]);
}

#[test]
fn a_mistake_in_a_list_gets_one_error_with_its_place() {
    for (list, wanted) in [
        ("one.map\nthree.map\n", ["a.series:2:1", "there is no map `three.map`"]),
        ("one.map\n[series]\nnmae = 'x'\n", ["a.series:3:1", "did you mean `name`"]),
        ("one.map\n[kit]\nstone = 1\n", ["a.series:2:1", "go in each map"]),
        ("[series]\nmaps = ['one.map']\n", ["a.series:2:1", "above [series]"]),
        (&"one.map\n".repeat(17), ["a.series:17:1", "the limit is 16"]),
    ] {
        let home = home_with_maps();
        home.write("set/a.series", list);
        let report = home.run(&["check", "set/a.series"]).failure(1);
        assert!(wanted.iter().all(|words| report.contains(words)), "{report}");
        assert_eq!(report.matches("error:").count(), 1, "{report}");
    }
}

#[test]
fn the_limits_of_size_hold_for_the_maps_together() {
    let home = Home::new();
    home.write("big.map", format!("@${}\n{}", ".".repeat(798), ".\n".repeat(799)));
    home.write("a.series", "big.map\nbig.map");
    assert!(home.run(&["check", "a.series"]).failure(1).contains("the series is too large"));
}

#[test]
fn the_bundled_series_is_checked_map_by_map_and_is_not_for_sim() {
    let (home, folder) = (Home::new(), project_file("maps/salt"));
    assert_eq!(checked(&home, &folder).len(), 3);
    assert!(home.run(&["sim", &folder]).failure(1).contains("name one of its maps"));
}

#[cfg(unix)]
#[test]
fn a_series_outlives_a_kill_and_the_loss_of_its_files() {
    use crate::harness::key::RIGHT;
    let home = home_with_maps();
    home.write("set/a.series", LIST);
    let mut terminal = home.start(&["play", "set"]);
    terminal.wait_for("Series 1/2").send("\r").wait_for("turn 0").send(RIGHT).wait_for("turn 1");
    terminal.signal("KILL").wait_for_exit();
    std::fs::remove_dir_all(home.path().join("set")).unwrap();
    let mut terminal = home.start(&["resume"]);
    terminal
        .wait_for("turn 1")
        .send(RIGHT)
        .send(RIGHT)
        .wait_for("escaped")
        .send("\r")
        .wait_for("go on");
    terminal.send("\r").wait_for("Series 2/2");
}
