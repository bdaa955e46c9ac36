//! A score is neither lost nor made twice, wherever the player stops.

use super::*;
use std::fs;

const ESCAPE: &str = "Enter Right Right Right Right Right";

#[test]
fn a_heist_is_scored_on_its_last_turn_and_its_par_is_counted_even_with_no_debrief() {
    let player = Campaigner::new();
    let mut driver = player.brief(drawn(VAULT));
    driver.press(&ESCAPE.replace("Enter", &format!("Enter {}", ". ".repeat(35))));
    assert_eq!(player.scores(ScoreTable::Maps).len(), 1);
    driver.press("Ctrl-C");
    let scored = player.scores(ScoreTable::Maps);
    assert!(matches!(scored[..], [850..1000]), "{scored:?}");
    player.resume().expect(&scored[0].to_string()).press("Enter");
    assert_eq!(player.scores(ScoreTable::Maps), scored);
}

#[test]
fn a_campaign_is_scored_on_the_turn_that_decides_it() {
    for (difficulty, scores) in [(Difficulty::Thief, &[0][..]), (Difficulty::Apprentice, &[])] {
        let player = Campaigner::new();
        let mut game = player.doomed(Campaign::new(1, difficulty));
        game.keep_score(&player.home());
        wait_for_death(&mut game);
        assert_eq!(player.scores(ScoreTable::Campaigns), scores);
        player.open(|app| launch(game, app)).press("x");
        assert_eq!(player.scores(ScoreTable::Campaigns), [0]);
    }

    let player = Campaigner::new();
    let won = Haul { escaped: true, ..Haul::default() };
    let last = Campaign { hauls: vec![won; 7], ..Campaign::new(1, Difficulty::Thief) };
    let contract = Contract { occasion: last.occasion(), par: Some(9), ..Contract::default() };
    let mut driver = player
        .open(|app| begin((drawn(VAULT).prepare().unwrap().0, contract), Some(last), app).unwrap());
    driver.press(ESCAPE).press("Ctrl-C");
    let scored = player.scores(ScoreTable::Campaigns);
    assert!(matches!(scored[..], [score] if score > 8000), "{scored:?}");
    player.resume().press("Enter").expect("The debt is paid").expect(&scored[0].to_string());
    assert_eq!(player.scores(ScoreTable::Campaigns), scored);
}

#[test]
fn a_daily_try_counts_from_its_start_though_its_save_is_deleted() {
    let (player, daily) = (Campaigner::new(), || Commission::daily(Date::default()));
    player.brief(daily()).press("Esc");
    player.brief(daily()).expect("the same for everyone").press("Enter Ctrl-C");
    fs::remove_dir_all(player.home().saves()).unwrap();
    player.brief(daily()).expect("you have had your try").press("Enter Ctrl-C");
    player.win().expect("Only a day's first try counts");
    assert_eq!(player.scores(ScoreTable::Dailies), [0; 0]);
}

#[test]
fn a_copy_of_a_save_cannot_better_its_score() {
    let player = Campaigner::new();
    player.brief(drawn(VAULT)).press("Enter Ctrl-C");
    let path = player.saved().path().unwrap().to_owned();
    let copy = fs::read(&path).unwrap();
    player.resume().press(&ESCAPE.replace("Enter", &". ".repeat(35))).press("Ctrl-C");
    let first = player.scores(ScoreTable::Maps);
    fs::write(&path, copy).unwrap();
    player.resume().press(&ESCAPE.replace("Enter", "")).press("Ctrl-C");
    assert!(first[0] < 1000 && player.scores(ScoreTable::Maps) == first);
}

#[test]
fn a_game_whose_score_cannot_be_written_stays_open_until_it_can() {
    let player = Campaigner::new();
    let obstacle = player.home().data("scores.json");
    fs::create_dir(&obstacle).unwrap();
    debrief_of_the_vault(&player).expect("The score was not saved").press("Enter");
    fs::remove_dir(obstacle).unwrap();
    player.resume().press("Enter");
    assert_eq!(player.scores(ScoreTable::Maps), [1000]);
    assert!(latest_unfinished(&player.home().saves()).is_none());
}
