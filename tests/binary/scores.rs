//! Scores and campaigns outlive a kill, and cannot be had with the answers in hand.

use crate::harness::{Home, project_file};
use std::fs;

fn scores(home: &Home) -> serde_json::Value {
    let bytes = fs::read(home.path().join("scores.json")).unwrap_or(b"{}".into());
    serde_json::from_slice(&bytes).unwrap()
}

#[test]
fn a_script_still_gets_the_lines_of_an_unfinished_campaign_and_is_told_the_price_once() {
    let (home, save) = (Home::new(), project_file("saves/format-1-campaign.lampblack"));
    home.run(&["replay", &save, "--cast", "a.cast"]).success();
    assert!(scores(&home)["spoiled"].is_null());
    let [first, second] = [(); 2].map(|()| home.run(&["replay", &save, "--json"]));
    assert!(
        first.stderr.contains("no longer scored") && second.stderr.is_empty(),
        "{}",
        first.stderr
    );
    assert_eq!(first.success(), second.success());
    assert_eq!(scores(&home)["spoiled"].as_array().unwrap().len(), 1);
}

#[test]
fn a_cast_reports_every_mistake_in_the_settings_and_is_still_written() {
    let (home, save) = (Home::new(), project_file("saves/masking-trick.lampblack"));
    home.write("settings.toml", "colors = 16\nglyphs = 'runes'\n");
    let output = home.run(&["replay", &save, "--cast", "a.cast"]);
    assert!(output.stderr.contains("line 1:") && output.stderr.contains("line 2:"), "{output:?}");
    output.success();
    assert!(home.path().join("a.cast").exists());
}

#[cfg(unix)]
mod in_a_terminal {
    use super::*;
    use crate::harness::key::{ENTER, RIGHT};

    #[test]
    fn a_kill_on_the_last_turn_loses_no_score() {
        let home = Home::new();
        home.write("hall.map", "#####\n#@$>#\n#####\n");
        let mut terminal = home.start(&["play", "hall.map"]);
        terminal.wait_for("turn 0").send(&RIGHT.repeat(2)).wait_for("turn 2");
        terminal.signal("KILL").wait_for_exit();
        assert_eq!(scores(&home)["entries"][0]["score"], 1000);
    }

    #[test]
    fn a_new_campaign_survives_a_kill_and_is_printed_only_after_a_yes() {
        let home = Home::new();
        let mut terminal = home.start(&[]);
        terminal
            .wait_for("New campaign")
            .send("n")
            .send(ENTER)
            .send(ENTER)
            .wait_for("Campaign 1/8");
        terminal.signal("KILL").wait_for_exit();
        home.start(&["resume"]).wait_for("Campaign 1/8").wait_for("go in");

        for (answer, status) in [("\r", 1), ("y\r", 0)] {
            let mut terminal = home.start(&["replay", "saves/campaign.lampblack", "--json"]);
            terminal.wait_for("give up its score?").send(answer);
            assert_eq!(terminal.wait_for_exit().exit_code(), status);
            let printed = String::from_utf8_lossy(terminal.received()).contains("guards");
            assert_eq!([printed, scores(&home)["spoiled"].is_array()], [status == 0; 2]);
        }
    }
}
