//! Thieves, wagers, gaol, the last safe moment and feats, as the player meets them.

use super::*;
use crate::content::{Feat, ThiefKind};
use std::fs;
use strum::VariantArray;

fn as_soot() -> Campaign {
    Campaign::new(11, Difficulty::Thief).played_as(ThiefKind::Soot)
}

impl Campaigner {
    /// The files as a kill would leave them now.
    fn killed(&self) -> Campaigner {
        let copy = Campaigner::new();
        fs::create_dir(copy.home().saves()).unwrap();
        let save = latest_unfinished(&self.home().saves()).unwrap().path;
        fs::copy(&save, copy.home().saves().join(save.file_name().unwrap())).unwrap();
        fs::copy(self.home().data("scores.json"), copy.home().data("scores.json")).ok();
        copy
    }

    /// All that could be lost or doubled.
    fn holdings(&self) -> (Campaign, Contract, Vec<Feat>, Vec<u32>) {
        let (game, scores) = (self.killed().saved(), Scores::load(&self.home()).unwrap());
        let feats = Feat::VARIANTS.iter().copied().filter(|&feat| scores.feat(feat).is_some());
        (
            game.campaign().unwrap().clone(),
            game.contract().clone(),
            feats.collect(),
            self.scores(ScoreTable::Campaigns),
        )
    }
}

#[test]
fn each_thief_is_explained_where_he_is_offered() {
    let player = Campaigner::new();
    let mut driver = player.open(|_| new_campaign(Difficulty::Thief));
    driver.expect("eight candles").expect("Eavesdropping").press("Down Down").expect("blackjack");
    driver.press("Enter Enter e").expect("all-clear").press("Esc N").expect("Mimicry");
    assert_eq!(player.holdings().0.thief, Some(ThiefKind::Magpie));
}

#[test]
fn a_kill_on_any_screen_loses_and_doubles_nothing() {
    let player = Campaigner::new();
    player.start(Campaign { purse: 500, ..as_soot() }).press("Enter Ctrl-C");
    // A copy that is killed before each step, resumed and given that step must end as the original does.
    let tour = |driver: &mut Driver, steps: &[(&str, &str)]| {
        for (screen, keys) in steps {
            let copy = player.killed();
            let mut resumed = copy.resume();
            assert_eq!(copy.holdings(), player.holdings(), "resuming at {screen}");
            for driver in [&mut *driver, &mut resumed] {
                driver.expect(screen).press(keys).settle();
            }
            assert_eq!(copy.holdings(), player.holdings(), "after {screen}");
        }
    };
    let mut driver = player.win();
    let shopping = [
        ("New feats", "Enter"),
        ("Two jobs", "Enter"),
        ("back room", "Up Right Down"),
        ("back room", "Down Right Space"),
    ];
    tour(&mut driver, &shopping);
    tour(&mut driver, &[("take her wager", "w"), ("Wagered", "Enter")]);
    drop(driver);

    let (before, contract, ..) = player.holdings();
    let (wager, mut game) = (contract.wager.unwrap(), player.saved());
    assert!(wager.is_taken && before.knacks.len() == 2 && before.basket.len() == 2);
    wager.proof.iter().for_each(|&step| drop(game.step(step).unwrap()));
    let pay = before.job.pay(&game.haul()).total() + wager.stake * wager.kind.row().odds;
    drop(game);
    tour(&mut player.resume(), &[("Sure thing", "Enter")]);
    assert_eq!(player.holdings().0.purse, before.purse + pay);
    assert!(!player.holdings().0.is_wagering);
}

#[test]
fn a_yes_to_the_wager_keeps_its_name_in_a_save() {
    assert!(serde_json::from_str::<Campaign>(r#"{"is_wagering": true}"#).unwrap().is_wagering);
}

#[test]
fn a_wager_needs_its_stake() {
    let player = Campaigner::new();
    player
        .between_heists(5)
        .press("Enter Space")
        .settle()
        .press("w")
        .expect("you have 5")
        .expect_no("Wagered");
}

#[test]
fn a_first_defeat_leads_through_gaol_and_back_to_work() {
    let player = Campaigner::new();
    let mut driver = player.die(as_soot());
    driver.expect("TAKEN").press("Enter").settle().expect("Blackwater Gaol").press("Ctrl-C");
    assert_eq!(player.scores(ScoreTable::Campaigns), [0; 0]);
    player
        .resume()
        .expect("Blackwater Gaol")
        .press("Enter")
        .expect("take your kit")
        .press("Ctrl-C");
    player.win().expect("Gaolbird").press("Enter").expect("heist 1 of 8");
}

#[test]
fn the_debrief_finds_the_last_safe_moment_which_can_be_taken_over() {
    let player = Campaigner::new();
    let hall = crate::engine::sim::testing::posted(
        "@,,,______,&>\n,###G#####,##\n,#########,##\n,,,,,,,,,,,##",
        "south",
        "",
    );
    player.brief(drawn(&hall)).press("Enter Ctrl-C");
    let mut game = player.saved();
    "e e e e give_up".split(' ').for_each(|word| drop(game.step(word.parse().unwrap()).unwrap()));
    let mut driver = player.open(|app| launch(game, app));
    driver.expect("Until turn 3").press("s").expect("turn 3").press("t y").expect("turn 3 ");
    player.die(as_soot()).expect("No unnoticed way was found");
}

#[test]
fn the_record_counts_heists_and_feats() {
    let player = Campaigner::new();
    player.brief(Commission::daily(Date::default())).press("Enter Ctrl-C");
    player.win().expect("Unseen").press("Enter");
    let mut title = player.open(|app| Box::new(TitleScreen::new(app)));
    title.press("h r").expect("escaped 1 of 1").expect("[x] Unseen").expect("[ ] Clean sweep");
}

#[test]
fn a_campaign_from_the_first_release_plays_to_its_end_with_its_knacks() {
    let player = Campaigner::new();
    fs::create_dir(player.home().saves()).unwrap();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/saves/format-1-campaign.lampblack");
    fs::copy(sample, player.home().saves().join("old.lampblack")).unwrap();
    let mut game = player.saved();
    let mut campaign = game.campaign().unwrap().clone();
    assert_eq!((campaign.thief, campaign.level(), campaign.job.bonus > 0), (None, 2, true));
    campaign.knacks.push(crate::content::Knack::PaddedCoat);
    campaign.settle(Haul { escaped: true, ..game.haul() }, game.heist().world());
    game.step(Command::GiveUp).unwrap();
    game.set_campaign(campaign);
    let mut driver = player.open(|app| launch(game, app));
    for _ in 3..=HEISTS {
        driver.expect("Two jobs").press("Enter Enter").settle().press("Enter Ctrl-C");
        assert_eq!(player.saved().heist().world().thief.health, 3);
        driver = player.win();
        driver.press("Enter");
    }
    driver.expect("The debt is paid");
}

#[test]
fn a_lost_heist_shows_the_stake_that_went_with_it() {
    let player = Campaigner::new();
    player.between_heists(200).press("Enter Space").settle().press("w Enter Ctrl-C");
    let mut game = player.saved();
    game.step(Command::GiveUp).unwrap();
    player.open(|app| launch(game, app)).expect("Wager    lost").expect("-30");
}

#[test]
fn the_debrief_says_what_the_rank_could_have_scored() {
    let player = Campaigner::new();
    player.start(as_soot()).press("Enter Ctrl-C");
    player.win().expect("With all loot, Ghost is 300.").expect("Paid");
}
