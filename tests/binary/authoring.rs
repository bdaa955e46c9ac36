//! What `check` tells an author: the picture, where a search got stuck, and what furnishing did.

use crate::harness::Home;
use std::fs;

const TWO_FLOORS: &str = "\
== Upstairs ==
############
#\\,,,,,,,&,#
############
== Ground ==
############
#/,,@,,,,,>#
############
";

/// The only way to the prize is under a sentry's nose.
const WATCHED: &str = "\
###########
#@,,#######
#>,,,,,,&G#
###########
[map]
ambient = 100
[[guard]]
at = [9, 2]
name = 'porter'
facing = 'west'
route = []
";

const ROUTE: [u8; 3] = [0x5f, 0xe0, 0xff];

/// How many pixels of a colour there are in the left and right halves of the part that holds the map.
fn pixels_of(colour: [u8; 3], home: &Home) -> [usize; 2] {
    let file = std::io::Cursor::new(fs::read(home.path().join("out.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let mut counts = [0, 0];
    for (index, pixel) in bytes.chunks(3).enumerate().take(130 * width) {
        counts[usize::from(index % width > 268)] += usize::from(pixel == colour);
    }
    counts
}

#[test]
fn a_picture_shows_the_ghost_route_on_each_floor_and_none_where_there_is_none() {
    let home = Home::new();
    home.write("two.map", TWO_FLOORS);
    assert!(home.run(&["check", "two.map", "--picture", "out.png"]).success().contains("par "));
    assert!(pixels_of(ROUTE, &home).iter().all(|&count| count > 100));

    home.write("watched.map", WATCHED);
    let output = home.run(&["check", "watched.map", "--picture", "out.png"]);
    assert!(output.stderr.contains("he got as far as"), "{output:?}");
    assert_eq!(pixels_of(ROUTE, &home), [0, 0]);
}

#[test]
fn a_picture_never_replaces_a_map() {
    let home = Home::new();
    let path = home.write("two.map", TWO_FLOORS);
    home.write("other.map", TWO_FLOORS);
    assert!(home.run(&["check", "--picture", "two.map", "other.map"]).failure(2).contains(".png"));
    assert_eq!(fs::read_to_string(path).unwrap(), TWO_FLOORS);
}

#[test]
fn with_no_route_check_says_where_he_got_stuck_and_who_is_in_the_way() {
    let home = Home::new();
    home.write("watched.map", WATCHED);
    let report = home.run(&["check", "watched.map", "--solve"]).failure(1);
    for wanted in ["on his way to [8, 2]", "the watchman `porter` from [9, 2]"] {
        assert!(report.contains(wanted), "{report}");
    }
}

#[test]
fn furnishing_takes_a_job_and_a_level_and_says_what_it_added() {
    let home = Home::new();
    let (wall, floor) = ("#".repeat(40) + "\n", format!("#{}#\n", ".".repeat(38)));
    home.write("a.map", [wall.clone(), floor.repeat(14), wall].concat());
    let guards = |level| {
        let output = home.run(&["sim", "a.map", "--furnish", "--job", "plant", "--level", level]);
        assert!(output.stderr.contains("Added a thief, a `plant` job"), "{output:?}");
        let start = &output.json_lines()[0];
        assert_eq!(start["objectives"][0]["kind"], "plant");
        start["guards"].as_array().unwrap().len()
    };
    assert!(guards("1") < guards("8"));
    assert!(home.run(&["sim", "a.map", "--job", "plant"]).failure(2).contains("--furnish"));
}
