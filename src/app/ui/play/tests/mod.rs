mod floors;
mod foreknowledge;
mod keys;
mod leaks;
mod pictures;
mod travel;
mod tutorial;
mod wagers;
mod warnings;
mod words;

use super::PlayScreen;
use crate::app::store::save::Game;
use crate::app::ui::driver::Driver;
use crate::engine::grid::Pos;
use crate::engine::sim::testing::heist;

/// Nobody is about.
const EMPTY_HALL: &str = "\
##############
#@...........#
#............#
#>....&......#
##############";

/// A watchman at his post faces west down a lit hall. The thief is in the dark beyond his sight.
const WATCHED_HALL: &str = "\
##################
#.........*......#
#@...........G..&#
#>...............#
##################
[[guard]]
at = [13, 2]
facing = \"west\"
route = []";

fn playing(map: &str) -> Driver {
    Driver::new(PlayScreen::new(Game::unsaved(heist(map)), None))
}

fn turn(driver: &Driver) -> u32 {
    let text = driver.text();
    text.split("turn ").nth(1).and_then(|rest| rest.split(' ').next()?.parse().ok()).unwrap()
}

/// Where on the screen a tile is that lies so far from the thief.
fn from_thief(driver: &Driver, east: i32, south: i32) -> Pos {
    driver.find("@") + Pos::new(2 * east, south)
}
