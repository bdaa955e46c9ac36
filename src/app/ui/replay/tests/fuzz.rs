//! Whatever a file holds and whatever is pressed, nothing panics.

use super::*;
use crate::app::store::save::tests::forgery::{Forgery, mutate_records, mutate_value};
use crate::app::store::save::tests::{bytes_of, kept, open, random_game};
use crate::app::store::save::{SavePlace, verify};
use crate::app::ui::MouseKind;
use crate::app::ui::replay::SavesBrowser;
use crate::engine::grid::Pos;
use crate::engine::rng::Rng;
use crate::engine::sim::testing;
use std::panic::{AssertUnwindSafe, catch_unwind};
use strum::VariantArray;

/// Opens a file and does everything with it that can be done. Tells whether all could.
fn exercise(file: &[u8], rng: &mut Rng) -> bool {
    let Ok(mut replay) = open(file) else { return false };
    replay.clone().json_lines().take(4).for_each(drop);
    verify(&mut replay.clone()).ok();
    let Ok(viewer) = ReplayScreen::new(replay.clone(), launch) else { return false };
    let mut viewer = Driver::new(viewer);
    let overlay = "Tab ".repeat(rng.below(5));
    viewer.press(&format!("Space {overlay} Right End Enter Enter End # y ] v x Esc"));
    assert!(!viewer.text().contains(|c: char| c.is_control() && c != '\n'));
    let Ok(mut game) = Game::take_over(&mut replay, usize::MAX, &SavePlace::Nowhere) else {
        return false;
    };
    for _ in 0..12 {
        game.step(testing::random_command(game.heist(), rng)).ok();
    }
    Driver::with(|app| launch(game, app));
    true
}

/// Changes one value. The file is never the same afterwards.
fn mutated(forgery: &Forgery, rng: &mut Rng) -> Forgery {
    loop {
        let mut changed = forgery.clone();
        let [_, events, state] = &mut changed.steps[1].1;
        let document = match rng.below(8) {
            0 => events,
            1 | 2 => &mut changed.header,
            _ => state,
        };
        let before = document.clone();
        mutate_value(document, rng);
        if *document != before {
            return changed;
        }
    }
}

/// A fuzzer whose files are all refused tests only the reader. So each change is made to a file
/// that could still be played, and a quarter of the changed files must reach the viewer and play.
fn fuzz(seeds: std::ops::Range<u64>) {
    let mut frozen = Replay::open(&kept("format-1.lampblack")).unwrap();
    let scripted = Game::take_over(&mut frozen, usize::MAX, &SavePlace::Nowhere);
    let games = [random_game(1, 60), random_game(2, 90), scripted.unwrap()];
    let (mut tried, mut played, mut panicked) = (0, 0, Vec::new());
    for seed in seeds {
        let mut attempt = |file: Vec<u8>, rng: &mut Rng| {
            let outcome = catch_unwind(AssertUnwindSafe(|| exercise(&file, rng)));
            panicked.extend(outcome.is_err().then_some(seed));
            let whole = outcome.unwrap_or(false);
            (tried, played) = (tried + 1, played + u32::from(whole));
            whole
        };
        let mut rng = Rng::stream(seed, "fuzz");
        let game = &games[rng.below(games.len())];
        if seed % 5 == 0 {
            attempt(mutate_records(&bytes_of(game), &mut rng), &mut rng);
            continue;
        }
        let mut forgery = Forgery::of(game, rng.below(game.replay().last_step() - 1), 2);
        let honest = open(&forgery.file()).and_then(|mut replay| replay.seek(1));
        assert!(honest.is_ok(), "seed {seed} is refused with nothing changed");
        for _ in 0..3 {
            let changed = mutated(&forgery, &mut rng);
            if attempt(changed.file(), &mut rng) {
                forgery = changed;
            }
        }
    }
    println!("{played} of {tried} could be played");
    assert!(panicked.is_empty(), "seeds {panicked:?}");
    assert!(played * 4 >= tried, "only {played} of {tried} got past the reader");
}

#[test]
fn forged_saves_are_refused_or_can_be_watched_and_played() {
    fuzz(0..150);
}

#[test]
#[ignore = "takes minutes"]
fn forged_saves_at_length() {
    fuzz(0..30_000);
}

#[test]
fn random_keys_clicks_and_sizes_are_survived() {
    let keys = "Space r Left Right Up Down PageUp PageDown Home End p n Enter g 3 v [ ] { } m # Tab \
                x < > ? Esc Esc d o c t";
    let (keys, mut rng): (Vec<_>, _) = (keys.split_whitespace().collect(), Rng::stream(0, "keys"));
    let start = || Driver::with(|app| Box::new(SavesBrowser::new(app, launch)));
    let mut driver = start();
    for _ in 0..1500 {
        let (width, height) = (rng.between(80, 170), rng.between(24, 50));
        let at = Pos::new(rng.between(0, width), rng.between(0, height));
        match rng.below(20) {
            0 => driver.resize(width as u16, height as u16),
            1..6 => driver.mouse(rng.pick(MouseKind::VARIANTS).unwrap(), at),
            6..9 => driver.input(crate::app::ui::Input::Tick),
            _ => driver.press(rng.pick(&keys).unwrap()),
        };
        if driver.depth() == 0 {
            driver = start();
        }
    }
}
