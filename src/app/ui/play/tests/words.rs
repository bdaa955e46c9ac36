//! What the screen says in words.

use super::{EMPTY_HALL, WATCHED_HALL, playing};
use crate::app::store::save::Game;
use crate::app::ui::play::PlayScreen;
use crate::app::ui::{Action, Input};
use crate::engine::grid::Dir;
use crate::engine::rng::Rng;
use crate::engine::sim::Command;
use crate::engine::sim::testing::{Story, heist, posted};
use crate::engine::world::Event;

#[test]
fn a_coming_blow_is_said_and_the_way_out_that_it_names_works() {
    let (mut warned, mut dodged) = (0, 0);
    for seed in 0..60 {
        let grid = format!(
            ",,,,,,,,,,\n,,#,,,n,,,\n,,'@,,,,{},\n,,#,,,,,,,\n,,,,,,,,,,",
            ["G", "d"][seed % 2]
        );
        let mut heist =
            Story::posted(&grid, "west", "[map]\nambient = 100").with_tough_thief().heist.clone();
        let mut rng = Rng::stream(seed as u64, "blows");
        let hurts =
            |events: Vec<Event>| events.iter().any(|event| matches!(event, Event::Hurt { .. }));
        for _ in 0..30 {
            let threat = heist.view().threat();
            let advice = threat.as_deref().unwrap_or_default();
            let named: Vec<Dir> =
                advice.split([' ', ',', '.']).filter_map(|word| word.parse().ok()).collect();
            let words = match named[..] {
                [] => String::new(),
                [first, second, ..] if advice.contains("running") => {
                    format!("run {} {}", Command::Go(first), Command::Go(second))
                }
                [dir, ..] if advice.contains("Closing") => format!("close:{}", Command::Go(dir)),
                [dir, ..] => Command::Go(dir).to_string(),
            };
            assert!(
                !hurts(crate::engine::sim::testing::play(&mut heist.clone(), &words)),
                "{advice}"
            );
            dodged += u32::from(!words.is_empty());
            let step = Command::Go(rng.pick(&Dir::CARDINAL).unwrap());
            if hurts(heist.step(step).unwrap_or_default()) {
                assert!(advice.contains("about to strike"), "seed {seed}: an unannounced blow");
                warned += 1;
            }
        }
    }
    assert!(warned > 100 && dodged > 100, "{warned} {dodged}");
}

#[test]
fn the_blow_is_on_the_screen_and_old_lines_say_their_age() {
    let mut driver = playing(&posted(",,,,,,\n,@,,,G\n,,,,,,", "west", "[map]\nambient = 100"));
    driver.app().change_settings(|settings| settings.ask_first = false);
    let mut waits = ["Space", "."].iter().cycle().take(9);
    assert!(waits.any(|key| driver.press(key).text().contains("The watchman is about to strike.")));

    let mut quiet = playing(&EMPTY_HALL.replace("@.", "@$"));
    quiet.press("Right").expect_no("ago").press(". .").expect("(2 turns ago) You pocket");
    quiet.press(". . . .").expect_no("You pocket");
}

#[test]
fn the_surroundings_are_listed_nearest_first() {
    let mut driver = playing(WATCHED_HALL);
    let key = driver.app().keymap.keys(Action::Surroundings).next().unwrap();
    driver.input(Input::Key(key)).expect("West: There is no way").expect("East: stone, light 4.");
    let rows = [
        "1 south: The way out.",
        "1 north, 9 east: Torch.",
        "12 east: Watchman: calm",
        "15 east: What you came for.",
    ];
    assert!(rows.map(|row| driver.find(row).y).is_sorted());
    driver.press("Esc").expect("turn 0");
}

#[test]
fn aiming_darkens_what_is_out_of_range() {
    let mut driver = playing(&format!("@{}&", "~".repeat(20)));
    let water =
        |text: String| text.lines().find(|line| line.contains('@')).unwrap().matches('≈').count();
    let whole = water(driver.text());
    assert!(water(driver.press("t").text()) < whole * 2 / 3);
    driver.press(&"Right ".repeat(9)).expect("reaches 8 tiles. That is too far");
}

#[test]
fn a_tip_shows_while_it_applies_until_it_is_followed_and_never_again() {
    let map = "#######\n#@.+.&#\n#######";
    let mut driver = playing(map);
    driver.expect_no("keyhole").press("Right").expect("Press p to look through the keyhole");
    driver.press("Left").expect_no("keyhole").press("Right p").expect_no("keyhole");
    driver.shell.screens = vec![Box::new(PlayScreen::new(Game::unsaved(heist(map)), None))];
    driver.resize(80, 24).press("Right").expect("turn 1").expect_no("keyhole");
}

#[test]
fn a_hint_with_a_zone_lasts_while_he_is_in_it_and_until_it_is_done() {
    let script = "\n[[zone]]\nname = \"west\"\nfrom = [1, 1]\nto = [3, 3]\n\
        [[node]]\nname = \"enter\"\ntype = \"thief_enters\"\nzone = \"west\"\nthen = \"advice\"\n\
        [[node]]\nname = \"taken\"\ntype = \"loot_taken\"\nthen = \"advice.done\"\n\
        [[node]]\nname = \"advice\"\ntype = \"hint\"\ntext = \"Take the coins.\"\nzone = \"west\"";
    let mut driver = playing(&(EMPTY_HALL.replace("#............#", "#..$.........#") + script));
    driver.press("z").settle().expect("turn 25").expect("Take the coins.");
    driver
        .press("Right Right Right")
        .expect_no("Take the coins.")
        .press("Left")
        .expect("Take the coins.");
    driver.press("Down").expect_no("Take the coins.");
}

#[test]
fn the_top_line_drops_the_turn_before_it_cuts_the_objective() {
    let hall = |prize: &str| format!("{EMPTY_HALL}\n[map]\nprize = \"{prize}\"\n[night]");
    playing(&hall("it")).expect("take it").expect("turn 0");
    playing(&hall("the admiral's second sextant"))
        .expect("take the admiral's second sextant")
        .expect_no("turn 0");
}

#[test]
fn an_exit_says_what_is_left_to_do() {
    playing("#####\n#>@&#\n#####").press("Left").expect("but first: take the prize");
}

#[test]
fn a_lock_can_be_picked_by_one_who_has_a_key() {
    let mut driver = playing("########\n#>@k%.&#\n########");
    driver.press("Right").expect("use a key").expect("e pick the lock").press("e");
    assert!(driver.find("pick the lock (").y < driver.find("knock").y);
}

#[test]
fn a_briefing_shown_in_play_names_the_real_keys() {
    playing("#####\n#>@&#\n#####\n[map]\nbriefing = \"Try {peek}.\"").expect("Try p.");
}
