//! The list of saves.

use super::*;
use crate::app::store::save::tests::{CELL, WIN, play};
use crate::app::store::save::{SavePlace, list};
use crate::app::ui::replay::SavesBrowser;
use crate::engine::campaign::Contract;
use crate::engine::sim::testing;

/// A browser over the home that `fill` has been given.
fn browse(fill: impl FnOnce(&SavePlace)) -> Driver {
    Driver::with(|app| {
        fill(&SavePlace::Folder(app.home.saves()));
        Box::new(SavesBrowser::new(app, launch))
    })
}

fn saved(place: &SavePlace, words: &str) -> Game {
    let mut game = Game::create(testing::heist(CELL), Contract::default(), None, place).unwrap();
    play(&mut game, words);
    game
}

#[test]
fn with_no_saves_it_offers_the_showcases() {
    let mut browser = browse(|_| {});
    browser.expect("A ghost run").expect("A masking trick").expect_no("delete");
    browser.press("Down Enter").expect("Minds").press("Esc").expect("Replays and saves");
    assert_eq!(browser.press("Esc").depth(), 0);
}

#[test]
fn an_unfinished_game_is_watched_or_continued_and_a_finished_one_only_watched() {
    let mut browser = browse(|place| drop(saved(place, "e w e")));
    browser.expect("playing, turn 3").press("Enter").expect("0/3");
    assert_eq!(browser.press("Esc c .").expect("turn 4").depth(), 2);

    let mut browser = browse(|place| saved(place, WIN).close());
    assert_eq!(browser.expect("escaped, turn 4").expect_no("continue").press("c").depth(), 1);
}

#[test]
fn a_save_is_deleted_only_after_a_yes_and_never_while_it_is_played() {
    let mut playing = None;
    let mut browser = browse(|place| playing = Some(saved(place, "e")));
    let folder = browser.app().home.saves();
    browser.press("d y").expect("another lampblack");
    drop(playing);
    browser.press("d Enter d Esc");
    assert_eq!(list(&folder).len(), 1);
    browser.press("d y").expect_no("The Cell");
    assert_eq!(list(&folder).len(), 0);
}

#[test]
fn a_file_that_cannot_be_read_says_why_and_any_path_can_be_opened() {
    let elsewhere = crate::app::store::save::tests::Scratch::new();
    drop(saved(&SavePlace::File(elsewhere.path.clone()), "e w"));
    let mut browser = browse(|place| {
        let path = saved(place, "").path().unwrap().to_owned();
        std::fs::write(path, "a shopping list").unwrap();
    });
    assert_eq!(
        browser.expect("unreadable").expect("not a lampblack save").press("Enter").depth(),
        1
    );
    browser.press("o").type_text(elsewhere.path.to_str().unwrap()).press("x Enter");
    browser.press("Backspace Enter").expect("0/2");
}
