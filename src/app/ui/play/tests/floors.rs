//! One floor is drawn at a time, and the notebook keeps what he has learned.

use super::playing;

const HOUSE: &str = r#"
== Attic ==
#########
#\,,,$,&#
#########
== Kitchen ==
#########
#/,?@,,>#
#########

[map]
ambient = 60

[[note]]
at = [3, 4]
text = "The silver is upstairs."
"#;

#[test]
fn another_floor_shows_only_what_he_knows_of_it() {
    let mut driver = playing(HOUSE);
    driver.expect("Kitchen").press("<").expect("Attic").expect_no("@").expect_no("¶");
    assert_eq!(driver.text().matches('$').count(), 1, "only the count of loot");
    driver.press("Esc Left . Left Left").expect("Attic").press("> <");
    assert_eq!(driver.text().matches('$').count(), 2);
    driver.press(">").expect("Kitchen").expect("»");
}

#[test]
fn travel_takes_the_stairs() {
    let mut driver = playing(&HOUSE.replace("ambient = 60", "plan = true"));
    driver.press("g Enter").settle().expect("Attic").expect("get out");
    driver.press("g Enter").settle().expect("You have escaped");
}

#[test]
fn the_notebook_keeps_a_clue() {
    let mut driver = playing(HOUSE);
    driver.press("N").expect("[ ] Take the prize").expect_no("silver");
    driver.press("Esc Left N").expect("The silver is upstairs.");
}

#[test]
fn on_a_landing_he_is_told_how_to_go_back() {
    let mut driver = playing(HOUSE);
    driver.press("Left . Left").expect_no("step off").press("Left").expect("step off them");
    driver.press("Right Left").expect("Kitchen");
}
