//! A wager that he has taken is in the notebook, and is never lost by a slip of the finger.

use super::turn;
use crate::app::store::save::{Game, SavePlace};
use crate::app::ui::driver::Driver;
use crate::app::ui::play::PlayScreen;
use crate::content::{Knack, WagerKind};
use crate::engine::campaign::{Contract, Wager};
use crate::engine::sim::Heist;
use crate::engine::sim::testing::{heist, with_knacks};

fn offered(kind: WagerKind, between: char, is_taken: bool) -> Driver {
    let map = format!("#########\n#>@,{between}{between},&#\n#########\n[map]\nplan = true");
    betting(heist(&map), kind, is_taken)
}

fn betting(start: Heist, kind: WagerKind, is_taken: bool) -> Driver {
    let wager = Some(Wager { kind, stake: 30, is_taken, ..Wager::default() });
    let contract = Contract { wager, ..Contract::default() };
    let game = Game::create(start, contract, None, &SavePlace::Nowhere).unwrap();
    Driver::new(PlayScreen::new(game, None))
}

#[test]
fn the_first_step_against_its_terms_asks_and_the_next_does_not() {
    for (kind, tile) in [(WagerKind::NoBoards, '_'), (WagerKind::NoHiding, 'n')] {
        let mut driver = offered(kind, tile, true);
        driver.press("Right Right Right").expect("lose your wager").expect(kind.row().terms);
        assert_eq!(turn(&driver), 1);
        driver.press("y Right").expect_no("lose your wager");
        assert!(turn(&driver) >= 3);
    }
}

#[test]
fn a_knack_that_would_land_him_there_asks_too() {
    let hall = heist("#########\n#>,@n_,&#\n#########\n[map]\nplan = true");
    let mut driver = betting(with_knacks(&hall, &[Knack::Tumbling]), WagerKind::NoBoards, true);
    driver.press("e 1").expect("lose your wager");
    assert_eq!(turn(&driver), 0);
}

#[test]
fn travel_stops_for_it() {
    let mut driver = offered(WagerKind::NoBoards, '_', true);
    driver.press("g Enter").settle().expect("lose your wager");
    driver.press("y").settle().expect("get out");
}

#[test]
fn one_that_was_not_taken_is_never_spoken_of() {
    offered(WagerKind::NoBoards, '_', true).press("N").expect("30 crowns").expect("on boards");
    let mut driver = offered(WagerKind::NoBoards, '_', false);
    driver.press("Right Right").expect_no("wager").press("N").expect_no("crowns");
}

#[test]
fn a_deadline_is_given_as_a_turn() {
    let hall = heist("#######\n#>@,,&#\n#######\n[night]\nwatch = 90");
    betting(hall, WagerKind::Swift, true).press("N").expect("90)");
}
