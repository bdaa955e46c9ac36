//! Snapshots, all of turn 0 so that they do not depend on how guards behave. After a change to the
//! look or the rules, `INSTA_UPDATE=always cargo test --lib ui::play` writes them again.

use super::playing;
use crate::app::ui::driver::Driver;

const HOUSE: &str = r#"
##########################
#vvT#########=####vv"vvvv#
#vvv#,,,,,,#.....#vvvvTvv#
#~vv=,nn,$,%..&..+::::vvv#
#~~v#,,,,,H#*....#vv::vvv#
#~vv####+#########vv::vvv#
#vvv#M.______..*.#vv::v"v#
#v"v#O.____@_...G+::::vv>#
#vvv#####=########vvvvvvv#
##########################
[map]
name = "The Small House"
plan = true
[[guard]]
at = [16, 7]
facing = "north"
route = []"#;

/// The text, with no more than one blank row at a time.
fn picture(driver: &Driver) -> String {
    let text = driver.text();
    let mut rows: Vec<&str> = text.lines().collect();
    rows.dedup_by(|row, above| row.is_empty() && above.is_empty());
    rows.join("\n")
}

#[test]
fn the_overlays() {
    let mut driver = playing(HOUSE);
    insta::assert_snapshot!("danger", picture(&driver));
    insta::assert_snapshot!("light", picture(driver.press("Tab")));
    insta::assert_snapshot!("sound", picture(driver.press("Tab")));
}

#[test]
fn a_large_terminal_has_a_side_panel() {
    insta::assert_snapshot!("large", picture(playing(HOUSE).resize(120, 30)));
}

#[test]
fn ascii_with_no_colour_loses_nothing() {
    use crate::app::store::settings::{Colours, GlyphSet};
    let mut driver = playing(HOUSE);
    driver.app().change_settings(|settings| {
        (settings.colours, settings.glyphs) = (Colours::None, GlyphSet::Ascii);
    });
    insta::assert_snapshot!("plain", picture(driver.resize(80, 24)));
    driver.app().change_settings(|settings| settings.narrow_tiles = true);
    insta::assert_snapshot!("narrow", picture(driver.resize(80, 24)));
}

#[test]
fn the_gauge_names_the_gait_that_the_next_step_will_have() {
    let wall = "#".repeat(40);
    let mut driver = playing(&format!("{wall}\n#@{}&>#\n{wall}", ".".repeat(35)));
    driver.press("r").expect("run on stone");
    driver.press(&"Right ".repeat(10)).expect("winded").expect("walk on stone");
}
