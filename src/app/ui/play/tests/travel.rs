//! Travel does nothing unasked that cannot be undone, and says what stops it.

use super::{from_thief, playing, turn};
use crate::app::ui::MouseKind;
use crate::app::ui::driver::Driver;
use crate::engine::sim::testing::posted;

fn click(driver: &mut Driver, east: i32, south: i32) -> &mut Driver {
    let at = from_thief(driver, east, south);
    driver.mouse(MouseKind::Click, at).settle()
}

#[test]
fn it_asks_before_crossing_the_exit_and_goes_round_it_if_it_can() {
    let mut driver = playing("############\n#@&..>....$#\n############");
    click(driver.press("Right"), 8, 0).expect("ends the heist").press("Enter").expect_no("escaped");
    driver.press("y").expect("You have escaped");

    let mut driver = playing("############\n#@&..>....$#\n#..........#\n############");
    click(driver.press("Right"), 8, 0).expect("$ 1/1").expect_no("escaped");
}

#[test]
fn it_picks_a_lock_and_crawls_under_a_table_but_asks_before_it_spends_a_key() {
    let map = |start: &str| format!("##########\n#{start}.%.n.$>#\n##########\n[map]\nplan = true");
    click(&mut playing(&map("@")), 6, 0).expect("$ 1/1");

    let mut driver = playing(&map("@k").replace("##########", "###########"));
    click(&mut driver, 7, 0).expect("you would use a key").expect("$ 0/1");
    driver.press("y").settle().expect("$ 1/1");
}

#[test]
fn it_neither_lifts_a_prize_nor_moves_a_crate_on_the_way() {
    click(&mut playing("########\n#@.&.$>#\n########"), 4, 0).expect("would lift the prize");
    click(&mut playing("########\n#@.O.$>#\n########"), 4, 0).expect("A crate is in the way");
}

/// The short way is over boards within his hearing, and the long way is carpet.
const TWO_WAYS: &str = "\
#############
#,,,,,,,,,,,#
#,#########,#
#,#########,#
#,#########,#
#,#########,#
#,#########,#
#@,,,_,,,,,&#
#####=#######
#####G#######
#############";

#[test]
fn at_a_warning_it_offers_to_go_round() {
    let mut driver = playing(&posted(TWO_WAYS, "south", "[map]\nplan = true"));
    driver.press("g Enter").settle().expect("comes into view").press("g Enter").settle();
    driver.expect("Careful!").expect("g go round").press("g Enter").settle();
    driver.expect("get out").expect("ghost");
}

#[test]
fn or_to_wait_until_the_way_is_clear() {
    let map = "##############\n#@,,,,,,,,,,&#\n#============#\n#,,,,,,,G,,,,#\n##############\n\
               [map]\nplan = true\nambient = 40\n\
               [[guard]]\nat = [8, 3]\nroute = [\"post\", \"away\"]\n\
               [[tag]]\nname = \"post\"\nat = [9, 3]\npause = 20\nfacing = \"north\"\n\
               [[tag]]\nname = \"away\"\nat = [12, 3]\npause = 40\nfacing = \"south\"";
    let mut driver = playing(map);
    while !driver.press("g Enter").settle().text().contains("Careful!") {
        assert!(turn(&driver) < 20, "{}", driver.text());
    }
    driver.expect(". wait until it is clear").press(".").settle().expect("get out").expect("ghost");
}

#[test]
fn it_says_so_when_waiting_is_no_safer() {
    let mut driver = playing(
        "##########\n#>@,,,,G&#\n##########\n[map]\nplan = true\nambient = 100\n\
         [[guard]]\nat = [7, 1]\nfacing = \"west\"\nroute = []",
    );
    driver
        .press("g Enter")
        .settle()
        .expect_no("cannot wait")
        .press(".")
        .settle()
        .expect("cannot wait");
}

#[test]
fn in_a_chase_it_says_that_it_does_not_flee_and_who_is_in_the_way() {
    let mut driver = playing(
        "############\n#>@,,,,,,G&#\n############\n[map]\nplan = true\nambient = 100\n\
         [[guard]]\nat = [9, 1]\nfacing = \"west\"\nroute = []",
    );
    let mut said = String::new();
    while turn(&driver) < 12 && !said.contains("The watchman is in the way") {
        said += &driver.press("g Enter").settle().text();
        driver.press("y");
        assert!(said.len() < 100_000, "{}", driver.text());
    }
    assert!(
        said.contains("does not flee") && said.contains("The watchman is in the way"),
        "{said}"
    );
}

#[test]
fn on_a_plant_it_shuts_each_door_behind_him() {
    let mut driver = playing(
        "##########\n#>@,+,,,D#\n##########\n[map]\nplan = true\n[[objective]]\nkind = \"plant\"",
    );
    driver.press("g Enter").settle().press("Right").expect("get out");
    driver.press("g Enter").settle().expect("You have escaped");
}

#[test]
fn with_no_known_way_to_a_known_place_it_explores_towards_it() {
    let mut driver = playing("#########\n#@vv#vv$#\n##+###+##\n##,,,,,##\n#########");
    let loot = from_thief(&driver, 5, 0);
    driver.mouse(MouseKind::Click, loot).settle().expect("as far as you knew the way");
}
