//! What keys and the mouse do.

use super::{EMPTY_HALL, WATCHED_HALL, from_thief, playing, turn};
use crate::app::store::save::{Game, SavePlace};
use crate::app::store::settings::Preset;
use crate::app::ui::driver::Driver;
use crate::app::ui::play::PlayScreen;
use crate::app::ui::{Action, Key, MouseKind};
use crate::engine::campaign::Contract;
use crate::engine::sim::testing::heist;

/// Walks east until the game asks.
fn warned() -> Driver {
    let mut driver = playing(WATCHED_HALL);
    while !driver.press("Right").text().contains("Careful!") {
        assert!(turn(&driver) < 11, "no warning came:\n{}", driver.text());
    }
    driver
}

#[test]
fn a_refused_step_says_why_and_takes_no_turn() {
    playing(EMPTY_HALL).press("Up").expect("no way through").expect("turn 0");
}

#[test]
fn a_step_that_would_be_noticed_waits_for_a_yes() {
    let mut driver = warned();
    let before = turn(&driver);
    driver.expect("The watchman would").expect("ghost").press("Esc").expect_no("Careful!");
    assert_eq!(turn(&driver), before);
    driver.press("Right Enter").expect_no("ghost").expect(" by the watchman: ");
    assert_eq!(turn(&driver), before + 1);
}

#[test]
fn another_step_takes_the_place_of_the_one_warned_of() {
    let mut driver = warned();
    let back = from_thief(&driver, -1, 0);
    assert_eq!(driver.press("Left").expect("ghost").find("@"), back);
}

#[test]
fn the_warning_can_be_turned_off() {
    let mut driver = warned();
    driver.press("Esc").app().change_settings(|settings| settings.ask_first = false);
    driver.press("Right").expect_no("Careful!").expect_no("ghost");
}

#[test]
fn a_running_step_leaves_the_gait_as_it_was() {
    let mut driver = playing(EMPTY_HALL);
    let two_east = from_thief(&driver, 2, 0);
    driver.press("c Shift-Right Shift-Right").expect("turn 1").expect("creep on stone");
    assert_eq!(driver.find("@"), two_east);
}

#[test]
fn a_click_travels_and_a_key_stops_it() {
    let mut driver = playing(EMPTY_HALL);
    let far = from_thief(&driver, 9, 0);
    driver.mouse(MouseKind::Click, far).press("Esc").settle().expect("turn 1");
    assert_eq!(driver.mouse(MouseKind::Click, far).settle().find("@"), far);
}

#[test]
fn travel_by_keys_alone_wins_an_empty_heist() {
    let mut driver = playing(EMPTY_HALL);
    driver.press("g Enter").settle().expect("get out").press("g Enter").settle();
    assert_eq!(driver.expect("You have escaped").press("Enter").depth(), 0);
}

#[test]
fn travel_stops_before_it_is_noticed() {
    let mut driver = playing(&WATCHED_HALL.replace("#>...............#", "#>################"));
    driver.press("g Enter").settle().expect("ghost").expect("Careful!");
    assert!(turn(&driver) > 0);
}

#[test]
fn reduced_motion_travels_at_once() {
    let mut driver = playing(EMPTY_HALL);
    driver.app().change_settings(|settings| settings.reduced_motion = true);
    let arrived = driver.press("g Enter").expect("get out").frame.clone();
    assert_eq!(driver.settle().frame, arrived);
}

#[test]
fn an_effect_ends_by_itself_or_at_the_next_key() {
    let mut driver = playing(EMPTY_HALL);
    driver.press("t Right Right Right Right Enter").expect("○").settle().expect_no("○");
    driver.press("t Right Right Right Right Enter").expect("○").press(".").expect_no("○");
    driver.expect("turn 3");
}

#[test]
fn a_long_wait_ends_when_someone_comes() {
    let map = "\
###########
#@.....#..#
#&.....'.G#
#>.....#..#
#######...#
######1...#
###########";
    let route = "\n[[guard]]\nat = [9, 2]\nroute = [\"1\", [9, 1]]\nsight = 1";
    let mut visited = playing(&format!("{map}{route}"));
    let mut alone = playing(&map.replace(['G', '1'], "."));
    assert!(turn(visited.press("z").settle()) < turn(alone.press("z").settle()));
}

#[test]
fn looking_and_hovering_explain_a_guard_and_take_no_turn() {
    let mut driver = playing(WATCHED_HALL);
    driver.press("x Tab Tab").expect("Watchman: calm").press("Esc").expect_no("Watchman: calm");
    let guard = driver.find("G←");
    driver.mouse(MouseKind::Hover, guard).expect("Watchman: calm").expect("turn 0");
}

#[test]
fn aiming_says_who_will_hear_and_cancelling_costs_nothing() {
    let mut driver = playing(WATCHED_HALL);
    driver.press("t").expect("stone (3 left)").expect("watchman will hear").expect("G♪");
    driver.press("Esc t").expect("(3 left)").expect("turn 0");
    driver.press("Enter t").expect("(2 left)").expect("turn 1");
}

#[test]
fn a_water_arrow_draws_the_bow_shoots_and_puts_it_away() {
    let mut driver = playing(&EMPTY_HALL.replace("#............#", "#......*.....#"));
    driver.press("f 2").expect("put out the light").press("Enter").expect("@)").expect("☼");
    driver.press("Enter").settle().expect_no("☼").expect_no("@)").expect("turn 2");
}

#[test]
fn a_verb_asks_which_way_only_when_it_must() {
    playing(EMPTY_HALL).press("n").expect("which way?").press("Up").expect("turn 1");
    playing(EMPTY_HALL).press("Down n").expect("turn 2");
    playing(EMPTY_HALL).press("p").expect("no keyhole").expect("turn 0");
}

#[test]
fn hints_name_the_live_keys_and_stay_in_the_history() {
    let script = r#"
[[node]]
name = "begin"
type = "start"
then = "advice"
[[node]]
name = "advice"
type = "hint"
text = "Go by {move}, creep by {creep}."
"#;
    let mut driver = playing(&format!("{EMPTY_HALL}{script}"));
    driver.expect("Go by arrows, creep by c.").app().change_settings(|settings| {
        settings.preset = Preset::Vi;
        settings.bind(Action::Creep, Key::F(2));
    });
    driver.press("l").expect("Go by hjkl, creep by F2.").expect("F2 creep");
    driver.press("z").settle().expect_no("Go by").press("m").expect("0  Go by hjkl");
}

#[test]
fn a_watcher_off_the_screen_is_marked_at_its_edge() {
    let mut rows = vec!["#...#"; 40];
    (rows[0], rows[1], rows[15], rows[29]) = ("#####", "#&.>#", "#.G.#", "#.@.#");
    let post = "\n[[guard]]\nat = [2, 15]\nfacing = \"south\"\nroute = []";
    let mut driver = playing(&(rows.join("\n") + post));
    assert_eq!(driver.find("G▲").y, 1);
    driver.resize(80, 48).expect_no("G▲").expect("G↓");
}

#[test]
fn travel_toward_an_unseen_prize_goes_as_far_as_is_known() {
    let mut driver = playing("############\n#@vvvv#..&.#\n#>vvvv+....#\n############");
    driver.press("g Enter").settle().expect_no("no way").expect("take the prize");
    driver.press("g Enter").settle().expect("get out");
}

#[test]
fn talk_overheard_at_the_start_does_not_hide_the_briefing() {
    let talk = "[[conversation]]\nat = [7, 1]\ntext = 'Cold night.'";
    let map =
        format!("###########\n#>@&,,,G,G#\n###########\n[map]\nbriefing = 'Mind the dog.'\n{talk}");
    playing(&map).expect("Mind the dog.").expect("Cold night.");
}

#[test]
fn the_briefing_is_shown_until_the_first_key() {
    let mut driver = playing(&format!("{EMPTY_HALL}\n[map]\nbriefing = \"Mind the dog.\""));
    driver.expect("Mind the dog.").press(".").expect_no("Mind the dog.");
}

#[test]
fn travel_that_was_stopped_is_offered_again() {
    let mut driver = playing(EMPTY_HALL);
    let far = from_thief(&driver, 9, 0);
    driver.mouse(MouseKind::Click, far).press("Esc g Enter").settle();
    assert_eq!(driver.find("@"), far);
}

#[test]
fn the_mind_view_must_be_allowed_and_unscores_the_game() {
    for (flag, setting, keys, shown) in [
        (false, false, "M y", false),
        (false, true, "M n", false),
        (false, true, "M y", true),
        (true, false, "", true),
    ] {
        let mut path = None;
        let mut driver = Driver::with(|app| {
            app.overrides.minds = flag;
            app.change_settings(|settings| settings.mind_view = setting);
            let place = SavePlace::Folder(app.home.saves());
            let game =
                Game::create(heist(WATCHED_HALL), Contract::default(), None, &place).unwrap();
            path = game.path().map(ToOwned::to_owned);
            Box::new(PlayScreen::new(game, None))
        });
        assert_eq!(driver.press(keys).text().contains("Minds"), shown, "{keys}");
        driver.press("Ctrl-C");
        assert_eq!(Game::resume(&path.unwrap()).unwrap().scored(), !shown, "{keys}");
    }
}

#[test]
fn text_too_long_for_its_rows_is_shown_whole_and_clear_of_the_thief() {
    let briefing = format!("First words. {}Last words.", "And more besides. ".repeat(12));
    let driver = playing(&format!("{EMPTY_HALL}\n[map]\nbriefing = \"{briefing}\""));
    assert_eq!(driver.find("Last words").y - driver.find("First words").y, 3);
    driver.find("@");
}

#[test]
fn a_repeated_message_takes_one_row() {
    let mut driver = playing(
        &EMPTY_HALL.replace("#@....", "#@%%%.").replace("#............#", "##############"),
    );
    driver.press("Right Right Right Right Right");
    assert_eq!(driver.expect("The lock gives. ×").text().matches("The lock gives.").count(), 1);
}

#[test]
fn danger_on_the_thiefs_own_tile_shows_without_colour() {
    playing(WATCHED_HALL).expect("@ ");
    playing(&WATCHED_HALL.replace("@...........G", "..........@.G")).expect("@╱");
}

#[test]
fn a_lift_that_is_broken_off_says_how_to_finish_it() {
    let map = "#########\n#@&..G.>#\n#########\n[map]\nambient = 90\n\
               [[guard]]\nat = [5, 1]\nfacing = \"west\"\nroute = []";
    playing(map).press("Right Enter").expect("You break off").expect(". finish lifting");
}
