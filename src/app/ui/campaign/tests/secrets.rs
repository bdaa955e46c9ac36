//! Nothing shows the truth about a place that can still be robbed for a score.

use super::*;
use crate::app::store::save::tests::{CELL as GUARDED, WIN, play};
use crate::app::ui::replay::SavesBrowser;

const QUESTION: &str = "Give up the score?";

/// An unfinished game with two guards whom the thief has not seen.
fn unfinished(player: &Campaigner) -> Game {
    player.brief(drawn(GUARDED)).press("Enter . . Ctrl-C");
    player.saved()
}

fn watch(player: &Campaigner) -> Driver {
    let mut driver = player.open(|app| Box::new(SavesBrowser::new(app, launch)));
    driver.press("Enter");
    driver
}

#[test]
fn every_way_to_see_more_asks_first_and_a_yes_costs_the_score_even_while_it_is_played() {
    for key in ["v", "m", "#", "[", "]", "t"] {
        for (answer, scores) in [("Enter", 1), ("Esc", 1), ("y", 0)] {
            let player = Campaigner::new();
            let mut game = unfinished(&player);
            game.keep_score(&player.home());
            let mut viewer = watch(&player);
            let before = viewer.text();
            viewer.press(key).expect(QUESTION).press(answer);
            assert_eq!(
                viewer.text() == before && viewer.depth() == 2,
                answer != "y",
                "{key} {answer}"
            );
            play(&mut game, WIN);
            assert_eq!(player.scores(ScoreTable::Maps).len(), scores, "{key} {answer}");
        }
    }
}

#[test]
fn the_question_is_asked_once_and_never_of_a_finished_heist() {
    let player = Campaigner::new();
    drop(unfinished(&player));
    watch(&player).press("v y").expect("truth").press("Esc").expect("not scored");
    watch(&player).press("v").expect("truth");
    player.resume().press("Ctrl-C");
    assert!(!player.saved().scored());

    let player = Campaigner::new();
    play(&mut unfinished(&player), WIN);
    watch(&player).press("v").expect("truth");
}

#[test]
fn pointing_at_an_unseen_guard_does_not_find_him() {
    let player = Campaigner::new();
    drop(unfinished(&player));
    let mut viewer = watch(&player);
    viewer.press("x Down");
    for _ in 0..12 {
        viewer.press("Right Enter").expect_no(QUESTION);
    }
}

#[test]
fn the_timeline_does_not_tell_how_roused_the_guards_are() {
    let player = Campaigner::new();
    let mut game = player.doomed(Campaign::new(1, Difficulty::Apprentice));
    wait_for_death(&mut game);
    watch(&player).expect_no("▆").press("v y").expect("▆");
}

#[test]
fn the_truth_of_a_won_heist_does_not_carry_over_to_the_next() {
    let player = Campaigner::new();
    player.start(Campaign::new(11, Difficulty::Thief)).press("Enter Ctrl-C");
    player.win().press("Enter Enter Enter Enter").settle().press("Ctrl-C");
    watch(&player)
        .press("< m")
        .expect("truth")
        .press(">")
        .expect("heist 2/2  thief")
        .expect_no("Minds");
}

#[test]
fn a_campaigns_seed_shows_only_when_its_place_is_done_with() {
    let (player, campaign) = (Campaigner::new(), Campaign::new(11, Difficulty::Thief));
    let seed = campaign.job.seed.to_string();
    player.start(campaign).expect_no(&seed).press("Enter").expect_no(&seed).press("Ctrl-C");
    watch(&player).expect_no(&seed).press("Esc").expect_no(&seed);
    player.win().expect(&seed);
    player.brief(Commission::daily(Date::default())).expect_no("seed");
}

#[test]
fn an_apprentice_is_not_shown_a_place_that_he_will_try_again() {
    let player = Campaigner::new();
    let mut driver = player.die(Campaign::new(1, Difficulty::Apprentice));
    driver.expect_no("seed").press("v v").expect(QUESTION).press("n Esc Enter Enter").settle();
    driver.press("Ctrl-C");
    watch(&player).press("< v").expect(QUESTION);

    let (player, campaign) = (Campaigner::new(), Campaign::new(1, Difficulty::Apprentice));
    let contract = Contract {
        series: None,
        occasion: campaign.occasion(),
        par: Some(1),
        ghost: vec![Command::Wait],
        wager: None,
    };
    let (heist, place) =
        (drawn(CELL).prepare().unwrap().0, SavePlace::Folder(player.home().saves()));
    let mut game = Game::create(heist, contract, Some(campaign), &place).unwrap();
    wait_for_death(&mut game);
    let mut driver = player.open(|app| launch(game, app));
    assert_eq!(driver.press("g").expect(QUESTION).press("Enter").depth(), 1);
    assert_eq!(driver.press("g y").depth(), 2);
    driver.press("Esc").expect("seed").press("x").expect("Not scored");
}
