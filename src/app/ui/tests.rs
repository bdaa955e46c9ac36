//! No size, key or click can crash any screen of the game.

use super::campaign::launch;
use super::driver::Driver;
use super::menu::TitleScreen;
use super::{Action, Input, Key, Mouse, MouseKind};
use crate::app::platform::files::write_atomic;
use crate::app::store::save::{Game, SavePlace};
use crate::app::store::settings::SETTINGS;
use crate::content::Difficulty;
use crate::engine::campaign::{Campaign, Contract};
use crate::engine::grid::Pos;
use crate::engine::rng::Rng;
use crate::engine::sim::testing::heist;
use std::collections::BTreeMap;
use strum::VariantArray;

const LARGEST: (u16, u16) = (300, 100);

const VAULT: &str = "########\n#@.$.&>#\n#......#\n########";
/// Waiting here is fatal.
const CELL: &str = "######\n#@.G$#\n######\n[map]\nambient = 90\n\
                    [[guard]]\nat = [3, 1]\nfacing = \"west\"\nroute = []";
const HOUSE: &str = include_str!("../../../maps/counting-house.map");

#[derive(Clone, Copy, Debug)]
enum Start {
    Title,
    /// A campaign's first heist, on this map and after these commands so many times.
    Heist(&'static str, &'static str, usize),
}

const PLAYING: Start = Start::Heist(HOUSE, "n e e n n n n n n e e e e e", 1);
const WON: Start = Start::Heist(VAULT, "e", 5);
const KILLED: Start = Start::Heist(CELL, "wait", 50);

/// The keys that lead to each screen and to each of its main faces, and the screen's name.
const TOUR: &[(Start, &str, &str)] = &[
    (Start::Title, "", "TitleScreen"),
    (Start::Title, "n", "TitleScreen"),
    (Start::Title, "p", "Briefing"),
    (Start::Title, "t", "PlayScreen"),
    (Start::Title, "m", "Missions"),
    (Start::Title, "y", "MapBrowser"),
    (Start::Title, "h", "ScoresScreen"),
    (Start::Title, "o", "OptionsScreen"),
    (Start::Title, "r", "SavesBrowser"),
    (Start::Title, "r Enter", "ReplayScreen"),
    (Start::Title, "r Enter End m", "ReplayScreen"),
    (Start::Title, "e", "Editor"),
    (Start::Title, "y e", "Editor"),
    (PLAYING, "", "PlayScreen"),
    (PLAYING, "Tab Tab x Right", "PlayScreen"),
    (PLAYING, "t Right", "PlayScreen"),
    (PLAYING, "f", "PlayScreen"),
    (PLAYING, "M y", "PlayScreen"),
    (PLAYING, "m", "HistoryScreen"),
    (PLAYING, "?", "HelpScreen"),
    (WON, "", "Debrief"),
    (WON, "v", "ReplayScreen"),
    (WON, "Enter", "Interlude"),
    (WON, "Enter Enter", "Interlude"),
    (KILLED, "", "Debrief"),
    (KILLED, "Enter", "Interlude"),
];

fn top(driver: &Driver) -> Option<&'static str> {
    driver.shell.screens.last().map(|screen| screen.name())
}

fn visit(&(start, keys, name): &(Start, &str, &str)) -> Driver {
    let mut driver = Driver::with(|app| {
        app.change_settings(|settings| settings.mind_view = true);
        write_atomic(&app.home.maps().join("house.map"), HOUSE.as_bytes()).unwrap();
        let Start::Heist(map, commands, times) = start else {
            return Box::new(TitleScreen::new(app));
        };
        let campaign = Campaign::new(1, Difficulty::Thief);
        let contract = Contract { occasion: campaign.occasion(), ..Contract::default() };
        let place = SavePlace::Folder(app.home.saves());
        let mut game = Game::create(heist(map), contract, Some(campaign), &place).unwrap();
        std::iter::repeat_n(commands.split(' '), times)
            .flatten()
            .for_each(|word| drop(game.step(word.parse().unwrap())));
        launch(game, app)
    });
    // A debrief takes no key until it has worked out the par.
    driver.settle().press(keys);
    assert_eq!(top(&driver), Some(name), "after {keys:?}:\n{}", driver.text());
    driver
}

fn random_size(rng: &mut Rng, least: (i32, i32)) -> (u16, u16) {
    (rng.between(least.0, LARGEST.0.into()) as u16, rng.between(least.1, LARGEST.1.into()) as u16)
}

fn draws_at(stops: impl Iterator<Item = usize>, sizes: &[(u16, u16)]) {
    for stop in stops {
        let mut driver = visit(&TOUR[stop]);
        for &(width, height) in sizes {
            let text = driver.resize(width, height).text();
            let (cramped, noticed) = (width < 80 || height < 24, text.starts_with("Te"));
            assert!(noticed == cramped || width == 1, "stop {stop} at {width}x{height}:\n{text}");
            assert!(!text.trim().is_empty());
        }
    }
}

#[test]
fn every_screen_draws_at_a_sample_of_sizes() {
    let mut rng = Rng::stream(0, "sizes");
    let mut sizes = vec![(1, 1), (1, 100), (300, 1), (79, 24), (80, 23), (80, 24), LARGEST];
    sizes.extend((0..10).map(|_| random_size(&mut rng, (1, 1))));
    draws_at(0..TOUR.len(), &sizes);
}

#[test]
#[ignore = "draws 780,000 frames"]
fn every_screen_draws_at_every_size() {
    let heights = |width| (1..=LARGEST.1).map(move |height| (width, height));
    draws_at(0..TOUR.len(), &(1..=LARGEST.0).flat_map(heights).collect::<Vec<_>>());
}

#[test]
fn every_screen_places_the_cursor() {
    for stop in TOUR {
        let driver = visit(stop);
        assert!(driver.frame.cursor().is_some(), "{stop:?}:\n{}", driver.text());
    }
    for (stop, expected) in [
        ((Start::Title, "Down", "TitleScreen"), "› t  Tutorial"),
        ((Start::Title, "h Right", "ScoresScreen"), "Dail"),
        ((Start::Title, "y / a b c Left", "MapBrowser"), "c "),
        ((Start::Title, "e Right @", "Editor"), "@"),
        ((Start::Title, "r Enter", "ReplayScreen"), "@"),
        ((PLAYING, "", "PlayScreen"), "@"),
        ((PLAYING, "f Down", "PlayScreen"), "› 2"),
        ((PLAYING, "? Right", "HelpScreen"), "Thieving"),
    ] {
        let text = visit(&stop).text_at_cursor();
        assert!(text.starts_with(expected), "{:?} puts it on {text:?}", stop.1);
    }
}

#[test]
fn every_screen_ignores_a_paste_and_names_a_key_that_it_has_no_use_for() {
    for stop in TOUR {
        let mut driver = visit(stop);
        let before = driver.settle().frame.clone();
        driver.paste("45 6 5 q\r").expect("Pasted text is ignored").app().advice = None;
        assert!(driver.resize(80, 24).frame == before, "{stop:?}:\n{}", driver.text());
        // Any key closes the history.
        if stop.2 != "HistoryScreen" {
            driver.press("ж").expect("ж");
        }
    }
}

#[test]
fn lists_that_open_over_a_screen_name_a_stray_key() {
    for (keys, name) in [
        ("r Enter Enter", "ReplayScreen"),
        ("r Enter g", "ReplayScreen"),
        ("e G Enter", "Editor"),
        ("e g", "Editor"),
    ] {
        visit(&(Start::Title, keys, name)).press("ж").expect("ж (U+0436) does nothing");
    }
}

#[test]
fn every_text_field_takes_a_paste() {
    for (keys, name, shown) in [
        ("y /", "MapBrowser", "4x 2"),
        ("r o", "SavesBrowser", "4x 2"),
        ("e Ctrl-S", "Editor", "4x 2"),
        ("r Enter g", "ReplayScreen", "│ 42 "),
    ] {
        visit(&(Start::Title, keys, name)).paste("4x\r\n2\n").expect(shown);
    }
}

#[test]
fn a_screens_own_keys_work_whatever_they_are_bound_to() {
    let title = (Start::Title, "", "TitleScreen");
    for (stop, key, expected) in [
        (title, "m", "easiest first"),
        (title, "n", "How hard should they be?"),
        (title, "?", "more help"),
        ((Start::Title, "y", "MapBrowser"), "/", "The path of a map"),
        ((Start::Title, "y", "MapBrowser"), "f", "j job"),
        ((Start::Title, "r", "SavesBrowser"), "o", "The path of a save"),
        ((Start::Title, "r Enter", "ReplayScreen"), "?", "Watching a replay"),
        ((PLAYING, "Esc", "PlayScreen"), "o", "Colour-blind palette"),
        ((PLAYING, "x", "PlayScreen"), "Tab", "next sight"),
    ] {
        for action in [Action::North, Action::South, Action::West, Action::Help, Action::Look] {
            let mut driver = visit(&stop);
            driver.app().change_settings(|settings| settings.bind(action, key.parse().unwrap()));
            driver.press(key).expect(expected);
        }
    }
}

#[test]
fn the_title_shows_a_key_for_help_that_works() {
    for (bound, shown) in [("t", "?"), ("End", "?"), ("F2", "F2")] {
        let mut driver = visit(&TOUR[0]);
        driver
            .app()
            .change_settings(|settings| settings.bind(Action::Help, bound.parse().unwrap()));
        driver
            .press("Down")
            .expect(&format!("{shown} how to play"))
            .press(shown)
            .expect("more help");
    }
}

/// Nothing that could spell a path out of the scratch home: no slash and no tilde.
fn random_key(rng: &mut Rng) -> Key {
    use Key::*;
    let rare = [ShiftUp, ShiftDown, ShiftLeft, ShiftRight, BackTab, Delete, Insert, Centre, F(1)];
    match rng.below(100) {
        0..25 => rng.pick(&[Up, Down, Left, Right]),
        25..37 => rng.pick(&[Enter, Enter, Esc]),
        37..45 => rng.pick(&[Tab, Backspace, Home, End, PageUp, PageDown]),
        45..50 => rng.pick(&rare),
        50..55 => Some(Ctrl(rng.between('d' as i32, 'z' as i32) as u8 as char)),
        55..57 => rng.pick(&['é', '日', '\u{301}', '🙂']).map(Char),
        57..80 => Some(Char(rng.between('a' as i32, 'z' as i32) as u8 as char)),
        _ => Some(rng.between(0x20, 0x7d) as u8 as char).filter(|c| !"/\\".contains(*c)).map(Char),
    }
    .unwrap_or(Ctrl('a'))
}

/// From the map browser, random keys could go on to edit maps that are not the test's own.
fn has_strayed(driver: &mut Driver) -> bool {
    let maps = driver.app().home.maps();
    let home = maps.parent().and_then(|home| home.file_name()).unwrap().to_string_lossy();
    let at_home =
        || driver.text().lines().find(|row| row.contains('/')).unwrap_or("").contains(&*home);
    top(driver) == Some("MapBrowser") && !at_home()
}

/// Tells what led up to a panic, since new heists have seeds of their own.
struct Trail(Vec<String>);

impl Drop for Trail {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("after: {}", self.0.join(" "));
        }
    }
}

/// Bouts of random input from each stop of the tour in turn, each with random settings.
fn survives(inputs: usize, bout: usize) {
    let mut taken: BTreeMap<&str, usize> = BTreeMap::new();
    for (seed, stop) in (0..).zip(TOUR.iter().cycle()) {
        if taken.values().sum::<usize>() >= inputs {
            break;
        }
        let (mut driver, mut rng) = (visit(stop), Rng::stream(seed, "input"));
        let mut trail = Trail(vec![format!("bout {seed}, {:?}", stop.1)]);
        driver.app().change_settings(|settings| {
            for setting in SETTINGS {
                (setting.set)(settings, rng.pick(&(setting.words)()).unwrap());
            }
        });
        for _ in 0..bout {
            let (width, height) = driver.shell.size;
            let at = Pos::new(rng.between(0, width.into()), rng.between(0, height.into()));
            let input = match rng.below(100) {
                0..3 => None,
                3..25 => {
                    Some(Input::Mouse(Mouse { kind: rng.pick(MouseKind::VARIANTS).unwrap(), at }))
                }
                _ => Some(Input::Key(random_key(&mut rng))),
            };
            let Some(name) = top(&driver).filter(|_| !has_strayed(&mut driver)) else { break };
            *taken.entry(name).or_default() += 1;
            if let Some(input) = input {
                trail.0.push(format!("{input:?}"));
                driver.input(input);
            } else {
                // Input is ignored while the terminal is too small, so it does not stay so.
                let usable =
                    if rng.percent(50) { (80, 24) } else { random_size(&mut rng, (80, 24)) };
                let any = random_size(&mut rng, (1, 1));
                trail.0.push(format!("{any:?} {usable:?}"));
                driver.resize(any.0, any.1).resize(usable.0, usable.1);
            }
            if driver.shell.timer().is_some() && rng.percent(60) {
                trail.0.push("Tick".into());
                driver.input(Input::Tick);
            }
        }
    }
    println!("inputs by screen: {taken:?}");
    assert!(TOUR.iter().all(|stop| taken.contains_key(stop.2)), "{taken:?}");
}

#[test]
fn a_sample_of_random_input_crashes_nothing() {
    survives(TOUR.len() * 80, 80);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_random_inputs_crash_nothing() {
    survives(100_000, 400);
}
