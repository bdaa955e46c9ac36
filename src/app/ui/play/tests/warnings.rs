//! Every act that would be noticed asks first, and nothing answers by accident.

use super::{WATCHED_HALL, from_thief, playing, turn};
use crate::app::ui::MouseKind;
use crate::engine::sim::testing::posted;

const DUEL: &str = "#############\n#>..#*......#\n#...'@....G&#\n#...#*......#\n#############";

#[test]
fn a_held_key_never_answers_a_warning() {
    let mut driver = playing(WATCHED_HALL);
    driver.press(&"Right ".repeat(40)).expect("Careful!").expect("ghost").expect("y do it anyway");
    driver.press("y").expect_no("ghost");
}

#[test]
fn nor_does_a_double_click_or_the_enter_that_raised_it() {
    let mut driver = playing(&posted(DUEL, "west", ""));
    let east = from_thief(&driver, 1, 0);
    driver.mouse(MouseKind::Click, east).mouse(MouseKind::Click, east).expect("Careful!");
    driver.press("Esc f 2 Enter Enter Enter").expect("Careful!");
    assert_eq!(turn(&driver), 0);
}

#[test]
fn waiting_drawing_throwing_and_shooting_all_ask() {
    for keys in [".", "b", "t Enter", "f 2 Enter", "f 3 Enter", "e 1"] {
        let mut driver = playing(&posted(DUEL, "west", ""));
        driver.press(keys);
        assert!(driver.text().contains("Careful!"), "{keys}:\n{}", driver.text());
        assert_eq!(turn(&driver), 0, "{keys}");
    }
}

#[test]
fn once_the_bow_is_allowed_he_aims_again() {
    let grid = "###############\n#>@...G.....*&#\n###############";
    let mut driver = playing(&posted(grid, "west", "[map]\nambient = 30"));
    driver.press(".").expect("turn 1").press("f 2 Enter").expect("would see you").expect("bow +20");
    driver.press("y").expect("turn 2").expect("Aiming the water arrow");
}

#[test]
fn a_held_key_stops_at_a_new_danger_even_with_warnings_off() {
    let mut driver = playing(&posted(DUEL, "west", ""));
    driver.app().change_settings(|settings| settings.ask_first = false);
    driver.press(&". ".repeat(30)).expect("Let go of the key").expect("turn 1");
    driver.press("Space").expect("turn 2");
}

#[test]
fn giving_up_asks_and_then_ends_the_heist() {
    let mut driver = playing(WATCHED_HALL);
    driver.press("Esc g Enter").expect_no("given up").press("Esc g y").expect("You have given up");
}
