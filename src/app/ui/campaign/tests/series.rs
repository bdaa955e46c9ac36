//! A series, from its first briefing to its ending.

use super::*;
use crate::engine::campaign::SeriesRun;
use crate::engine::level::{MapFile, Series};

const CROSS: &str = "Right Right Right Right Right Enter";

fn begin(player: &Campaigner, maps: &[&str]) -> Driver {
    let mut series = Series {
        name: "Two Nights".into(),
        briefing: "It began with a letter.".into(),
        ending: "And so it ended.".into(),
        ..Series::default()
    };
    for map in maps {
        series.add(MapFile::read(map.as_bytes(), "test").unwrap()).unwrap();
    }
    let subject = Subject::of_series(SeriesRun::new(series)).unwrap();
    player.brief(Commission::new(subject, 0, Difficulty::Thief))
}

fn stones(player: &Campaigner) -> u8 {
    player.saved().heist().world().thief.kit.count(Tool::Stone)
}

#[test]
fn a_series_carries_its_kit_in_one_save_and_is_scored_once_at_its_end() {
    let player = Campaigner::new();
    let (first, third) =
        (format!("{VAULT}\n[kit]\nstone = 2"), format!("{VAULT}\n[kit]\nstone = 4"));
    let mut driver = begin(&player, &[&first, VAULT, &third]);
    driver.expect("It began with a letter.").expect("Series 1/3").press("Enter Ctrl-C");
    player.saved().step("stone:1,2".parse().unwrap()).unwrap();

    for (part, carried) in [(2, 1), (3, 5)] {
        let mut driver = player.resume();
        driver.press(CROSS).settle().press("Enter").settle();
        driver.expect(&format!("Series {part}/3")).expect_no("a letter").press("Enter Ctrl-C");
        assert_eq!(stones(&player), carried);
        assert_eq!(player.saved().replay().heists(), part);
        assert!(player.scores(ScoreTable::Series).is_empty());
    }
    player.resume().press(CROSS).settle().press("Ctrl-C");
    let mut driver = player.resume();
    driver.press("Enter").expect("And so it ended.").press("Enter");
    assert!(matches!(player.scores(ScoreTable::Series)[..], [score] if score > 2000));
    assert!(player.scores(ScoreTable::Maps).is_empty());
    assert!(latest_unfinished(&player.home().saves()).is_none());
}

#[test]
fn a_lost_heist_is_tried_again_with_the_kit_that_he_brought_or_ends_the_series() {
    let player = Campaigner::new();
    let lose = || {
        let mut game = player.saved();
        game.step("stone:1,2".parse().unwrap()).unwrap();
        game.step("give_up".parse().unwrap()).unwrap();
        player.open(|app| launch(game, app))
    };
    begin(&player, &[VAULT, VAULT]).press("Enter Ctrl-C");
    lose().expect("retry").press("Enter").settle().expect("Series 1/2").press("Enter Ctrl-C");
    assert_eq!(stones(&player), 3);
    assert_eq!(player.saved().contract().series.as_ref().unwrap().retries, 1);
    lose().expect("end the series").press("x");
    assert!(latest_unfinished(&player.home().saves()).is_none());
}

#[test]
fn the_debrief_says_why_a_script_failed_the_job() {
    let script = "[[node]]\ntype = 'loot_taken'\nthen = 'no'\n\
                  [[node]]\nname = 'no'\ntype = 'fail'\ntext = 'That was the bait.'";
    let player = Campaigner::new();
    let mut driver = player.brief(drawn(&format!("{VAULT}\n{script}")));
    driver.press("Enter Right Right").expect("The job has failed.").press("Enter").settle();
    driver.expect("FAILED").expect("That was the bait.");
}
