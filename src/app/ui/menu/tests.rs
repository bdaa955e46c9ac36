use super::TitleScreen;
use crate::app::platform::files::write_atomic;
use crate::app::ui::driver::Driver;
use crate::engine::level::bundled::MISSIONS;

const CORRIDOR: &str = "######\n#@.$>#\n######\n";

fn title() -> Driver {
    Driver::with(|app| Box::new(TitleScreen::new(app)))
}

/// The browser, open on a folder of the player's that holds these files.
fn browsing(files: &[(&str, &str)]) -> Driver {
    let mut driver = title();
    let folder = driver.app().home.maps();
    for (name, text) in files {
        write_atomic(&folder.join(name), text.as_bytes()).unwrap();
    }
    driver.press("y");
    driver
}

#[test]
fn a_newcomer_sees_the_whole_menu_and_is_pointed_to_the_tutorial() {
    let text = title().text();
    let menu: Vec<String> =
        text.lines().skip(7).map(|row| row.chars().take(30).collect()).collect();
    insta::assert_snapshot!(menu[..12].join("\n"));
    assert!(text.contains("Press t for the tutorial"));
}

#[test]
fn every_item_opens_and_leads_back() {
    for key in ["p", "d", "m", "y", "r", "h", "o", "?"] {
        let mut driver = title();
        assert_eq!(driver.press(key).depth(), 2, "{key}");
        assert_eq!(driver.press("Esc").depth(), 1, "{key}");
    }
    assert_eq!(title().press("e Esc").expect("Leave the editor").press("q").depth(), 1);
    title().press("t").expect("turn 0");
    title().press("n a Enter").settle().expect("Campaign 1/8").expect("apprentice");
    assert_eq!(title().press("q").depth(), 0);
}

#[test]
fn a_game_that_was_left_is_the_first_thing_offered() {
    let mut driver = browsing(&[("hall.map", CORRIDOR)]);
    driver.press("Enter Enter").settle().press(". . Esc q Esc").expect("hall, turn 2");
    driver.press("Enter").expect("turn 2").expect_no("Continue");
}

#[test]
fn a_daily_heist_under_way_cannot_be_dropped_for_a_fresh_try() {
    let mut driver = title();
    driver.press("d Enter").settle().press(".");
    let after_a_turn = driver.text().lines().next().unwrap().to_owned();
    driver.press("Esc q d").expect(&after_a_turn);
}

#[test]
fn a_finished_heist_is_in_the_score_table() {
    let mut driver = browsing(&[("hall.map", CORRIDOR)]);
    driver.press("Enter Enter").settle().press("Right Right Right Enter").settle();
    driver.press("Enter Esc").expect_no("Continue").press("h").expect("1000  hall");
    driver.press("Left").expect("Nothing here yet");
}

#[test]
fn every_mission_is_listed() {
    let mut driver = title();
    driver.press("m");
    for mission in MISSIONS {
        driver.expect(&mission.level().unwrap().name);
    }
    driver.press("End").expect("3. The Commissioner's House");
    driver.press("Enter Enter").settle().expect("turn 0");
}

#[test]
fn the_browser_plays_a_list_or_its_whole_folder_as_a_series() {
    let files = [("a.map", CORRIDOR), ("b.map", CORRIDOR)];
    browsing(&files).press("s").settle().expect("Series 1/2");
    let mut driver = browsing(&[files[0], ("0.series", "a.map\na.map\na.map")]);
    driver.press("Enter").settle().expect("Series 1/3");
}

#[test]
fn the_browser_furnishes_a_bare_layout_and_says_why_a_map_is_not_playable() {
    let (wall, floor) = ("#".repeat(30) + "\n", format!("#{}#\n", ".".repeat(28)));
    let mut driver = browsing(&[("layout.map", &[wall.clone(), floor.repeat(12), wall].concat())]);
    driver.expect("A bare layout").press("Enter Enter").settle().expect("turn 0");
    let mut driver = browsing(&[("twins.map", "#####\n#@$@#\n#####")]);
    assert_eq!(driver.expect("Not playable").press("Enter").depth(), 2);
}

#[test]
fn the_browser_walks_folders_and_takes_a_typed_path() {
    let files = [("a.map", CORRIDOR), ("my maps/deep.map", CORRIDOR), ("notes.png", "")];
    let mut driver = browsing(&files);
    driver.expect_no("notes.png").press("Down Enter").expect("deep.map");
    driver.press("Backspace").expect("a.map");
    driver.press("/").type_text("gone.map").press("Enter").expect("cannot read");
    driver.press("/").type_text("'my maps/deep.map'").press("Enter Enter").settle();
    driver.expect("deep").expect("turn 0");
}
