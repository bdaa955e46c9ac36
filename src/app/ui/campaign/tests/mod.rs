mod careers;
mod scoring;
mod secrets;
mod series;

use super::*;
use crate::app::store::home::Home;
use crate::app::store::save::latest_unfinished;
use crate::app::store::scores::{ScoreTable, Scores};
use crate::app::ui::MouseKind;
use crate::app::ui::driver::Driver;
use crate::app::ui::menu::TitleScreen;
use crate::content::{Difficulty, Tool};
use crate::engine::campaign::{Date, HEISTS, Haul, Subject, Ware};
use crate::engine::level;
use crate::engine::sim::Command;
use std::sync::Arc;
use tempfile::TempDir;

const VAULT: &str = "########\n#@.$.&>#\n#......#\n########\n[map]\nname = \"The Vault\"";
/// Waiting here is fatal.
const CELL: &str = "######\n#@.G$#\n######\n[map]\nambient = 90\n\
                    [[guard]]\nat = [3, 1]\nfacing = \"west\"\nroute = []";

/// One player's files, across many runs of the program.
struct Campaigner(TempDir);

impl Campaigner {
    fn new() -> Campaigner {
        Campaigner(TempDir::new().unwrap())
    }

    fn home(&self) -> Home {
        Home::at(self.0.path())
    }

    fn open(&self, screen: impl FnOnce(&mut App) -> Box<dyn Screen>) -> Driver {
        let mut driver = Driver::with(|app| {
            app.home = self.home();
            screen(app)
        });
        driver.settle();
        driver
    }

    fn brief(&self, commission: Commission) -> Driver {
        self.open(|_| Box::new(Briefing::new(commission)))
    }

    fn start(&self, campaign: Campaign) -> Driver {
        self.open(|app| start::start(campaign, app).unwrap())
    }

    fn saved(&self) -> Game {
        Game::resume(&latest_unfinished(&self.home().saves()).unwrap().path).unwrap()
    }

    fn resume(&self) -> Driver {
        self.open(|app| launch(self.saved(), app))
    }

    /// The debrief of the saved heist, done by its ghost route.
    fn win(&self) -> Driver {
        let mut game = self.saved();
        game.contract().ghost.clone().into_iter().for_each(|step| drop(game.step(step).unwrap()));
        self.open(|app| launch(game, app))
    }

    /// The debrief of a campaign's heist in which he has just died.
    fn die(&self, campaign: Campaign) -> Driver {
        let mut game = self.doomed(campaign);
        wait_for_death(&mut game);
        self.open(|app| launch(game, app))
    }

    fn doomed(&self, campaign: Campaign) -> Game {
        let (heist, _) = drawn(CELL).prepare().unwrap();
        let contract = Contract { occasion: campaign.occasion(), ..Contract::default() };
        let place = SavePlace::Folder(self.home().saves());
        Game::create(heist, contract, Some(campaign), &place).unwrap()
    }

    /// The choice of jobs after one heist.
    fn between_heists(&self, purse: u32) -> Driver {
        let mut campaign = Campaign::new(1, Difficulty::Thief);
        let (mut heist, _) = drawn(VAULT).prepare().unwrap();
        let contract = Contract { occasion: campaign.occasion(), ..Contract::default() };
        while heist.step("e".parse().unwrap()).is_ok() {}
        campaign.settle(Haul::of(&heist.setup().level, heist.world(), None), heist.world());
        let (campaign, place) =
            (Campaign { purse, ..campaign }, SavePlace::Folder(self.home().saves()));
        let game = Game::create(heist, contract, Some(campaign), &place).unwrap();
        self.open(|app| launch(game, app))
    }

    fn scores(&self, table: ScoreTable) -> Vec<u32> {
        let scores = Scores::load(&self.home()).unwrap();
        scores.table(table).iter().map(|entry| entry.score).collect()
    }
}

fn wait_for_death(game: &mut Game) {
    (0..50).for_each(|_| drop(game.step(Command::Wait)));
    assert_eq!(game.heist().world().outcome, Outcome::Dead);
}

fn drawn(map: &str) -> Commission {
    let subject = Subject::Map(Arc::new(level::read(map.as_bytes(), "test").unwrap()));
    Commission::new(subject, 0, Difficulty::Thief)
}

fn debrief_of_the_vault(player: &Campaigner) -> Driver {
    let mut driver = player.brief(drawn(VAULT));
    driver.press("Enter Right Right Right Right Right Enter").settle();
    driver
}

#[test]
fn a_whole_campaign_reaches_its_ending_though_it_is_left_in_every_heist() {
    let player = Campaigner::new();
    let mut driver = player.start(Campaign::new(11, Difficulty::Thief));
    for heist in 1..=HEISTS {
        driver.expect(&format!("Campaign {heist}/8")).press("Enter").expect("watch 1");
        driver.press("Ctrl-C");
        driver = player.win();
        driver.expect("GHOST").press("Enter");
        if heist < HEISTS {
            driver.expect("Two jobs").press("Right Enter").expect("back room");
            driver.press("Enter").settle();
        }
    }
    driver.expect("The debt is paid").press("Enter");
    assert_eq!(driver.depth(), 0);
    assert!(latest_unfinished(&player.home().saves()).is_none());
    assert!(matches!(player.scores(ScoreTable::Campaigns)[..], [score] if score >= 8 * 390));
}

#[test]
fn death_ends_a_campaign_but_an_apprentice_may_retry() {
    let player = Campaigner::new();
    let mut driver = player.die(Campaign::new(1, Difficulty::Thief));
    driver.expect("KILLED").expect_no("retry").press("Enter").expect("The candle goes out");
    assert_eq!(player.scores(ScoreTable::Campaigns), [0]);
    assert!(latest_unfinished(&player.home().saves()).is_none());
    driver.press("n Enter").expect("Campaign 1/8");

    let player = Campaigner::new();
    let mut driver = player.die(Campaign::new(1, Difficulty::Apprentice));
    driver.press("Enter").settle().expect("Campaign 1/8").press("Enter").expect("turn 0");
    driver.press("Ctrl-C");
    assert_eq!(player.saved().campaign().unwrap().retries, 1);
}

#[test]
fn giving_up_loses_a_heist_and_is_nowhere_called_a_death_or_an_escape() {
    let give_up = |player: &Campaigner, mut begun: Driver| {
        begun.press("Enter Ctrl-C");
        let mut game = player.saved();
        game.step("give_up".parse().unwrap()).unwrap();
        player.open(|app| launch(game, app))
    };
    let player = Campaigner::new();
    let mut driver = give_up(&player, player.start(Campaign::new(11, Difficulty::Thief)));
    driver.expect("GAVE UP").expect_no("†").press("Enter").expect("The debt stands");
    driver.expect("Gave up").expect_no("candle").press("Enter");
    give_up(&player, player.brief(Commission::daily(Date::default()))).expect("gave up on turn");
    assert_eq!([ScoreTable::Campaigns, ScoreTable::Dailies].map(|t| player.scores(t)), [[0], [0]]);
    let mut title = player.open(|app| Box::new(TitleScreen::new(app)));
    title.press("h").expect("Gave up").press("Esc r").expect("gave up, turn").expect_no("playing");
    title.press("Enter ?").expect("x gave up").press("Esc Enter").expect("The thief gives up.");

    let player = Campaigner::new();
    let mut driver = give_up(&player, player.start(Campaign::new(11, Difficulty::Apprentice)));
    driver.expect("retry").press("Enter").settle().expect("Campaign 1/8");
}

#[test]
fn a_new_campaign_resumes_at_its_first_briefing_until_the_thief_goes_in() {
    for leaving in ["Ctrl-C", "Esc"] {
        let player = Campaigner::new();
        let mut driver = player.open(|app| Box::new(TitleScreen::new(app)));
        let briefing =
            driver.press("n Enter Enter").expect("thief: 2 blows put you in gaol").text();
        driver.press(leaving);
        let mut driver = player.resume();
        assert_eq!(driver.text(), briefing);
        driver.press("Enter Ctrl-C");
        player.resume().expect("turn 0").expect_no("go in").press("Ctrl-C");
        assert_eq!(player.saved().replay().heists(), 1);
    }
}

#[test]
fn difficulties_are_offered_easiest_first() {
    let mut driver = Campaigner::new().open(|app| Box::new(TitleScreen::new(app)));
    driver.press("n");
    let rows = ["Apprentice ", "Thief ", "Master "].map(|name| driver.find(name).y);
    assert!(rows.is_sorted(), "{rows:?}");
}

#[test]
fn the_tutorial_ends_by_offering_the_campaign() {
    let player = Campaigner::new();
    let Subject::Map(level) = drawn(VAULT).subject else { unreachable!() };
    let mut driver = player.brief(Commission { subject: Subject::Tutorial(level), ..drawn(VAULT) });
    driver.press("Enter Right Right Right Right Right Enter").expect("start the campaign");
    driver.press("Enter").expect("How hard").press("Esc").expect("GHOST");
    driver.press("Enter m Enter").settle().expect("Campaign 1/8").press("Ctrl-C");
    assert_eq!(player.saved().campaign().unwrap().difficulty, Difficulty::Master);
}

#[test]
fn a_purchase_is_saved_at_once_and_can_be_undone_after_resuming() {
    let player = Campaigner::new();
    player.between_heists(100).press("Right Enter Down Down Right Ctrl-C");
    let arrows = |game: Game| game.campaign().unwrap().bought(Ware::Tool(Tool::WaterArrow));
    assert_eq!(arrows(player.saved()), 1);
    let mut driver = player.resume();
    driver.expect("purse 80").press("Esc").expect("Two jobs").expect("purse 100").press("Esc");
    assert_eq!(arrows(player.saved()), 0);
}

#[test]
fn the_fence_says_why_she_will_not_sell() {
    let player = Campaigner::new();
    let mut driver = player.between_heists(12);
    driver.press("Right Enter Down Down Enter").expect("8 crowns short").expect("purse 12");
}

#[test]
fn a_plan_that_has_been_read_cannot_be_returned() {
    let player = Campaigner::new();
    let mut driver = player.between_heists(100);
    driver.press("Right Enter Space Esc").expect("back room");
    let plan = driver.find("Floor plan");
    driver.mouse(MouseKind::Click, plan).press("Space").expect("Campaign 2/8");
    assert_eq!(driver.press("Esc").depth(), 0);
    player.resume().expect("Campaign 2/8");
}

#[test]
fn a_job_can_be_taken_by_mouse() {
    let player = Campaigner::new();
    let mut driver = player.between_heists(0);
    let exacting = driver.find("nothing");
    driver.mouse(MouseKind::Click, exacting).expect("back room").press("Ctrl-C");
    let campaign = player.saved().campaign().cloned().unwrap();
    assert_eq!(campaign.job, campaign.offers()[1]);
}

#[test]
fn enter_pressed_while_the_heist_is_being_made_is_not_lost() {
    let mut driver = Driver::new(Briefing::generated(1, Difficulty::Thief));
    driver.expect("Casing the place").press("Enter").settle().expect("turn 0");
}

#[test]
fn a_map_gets_its_par_and_ghost_route_in_the_debrief() {
    let player = Campaigner::new();
    let mut driver = debrief_of_the_vault(&player);
    insta::assert_snapshot!(driver.text());
    assert_eq!(player.scores(ScoreTable::Maps), [1000]);
    for key in ["g", "v"] {
        assert_eq!(driver.press(key).depth(), 2);
        driver.press("Esc").expect("GHOST");
    }
    driver.press("r").expect("turn 0");
}

#[test]
fn leaving_before_par_is_known_still_scores_the_heist() {
    let player = Campaigner::new();
    let mut driver = player.brief(drawn(VAULT));
    assert_eq!(driver.press("Enter Right Right Right Right Right Enter Enter").settle().depth(), 0);
    assert_eq!(player.scores(ScoreTable::Maps), [1000]);
}

#[test]
fn the_debrief_of_a_vast_map_shows_the_part_that_was_walked() {
    let (wall, floor) = ("#".repeat(150) + "\n", format!("#{}#\n", ".".repeat(148)));
    let last = format!("#{}@.$.>#\n", ".".repeat(143));
    let map = [wall.clone(), floor.repeat(100), last, wall].concat();
    let player = Campaigner::new();
    let mut driver = player.brief(drawn(&map));
    driver.press("Enter Right Right Right Right Enter").expect("@ • • • • ██");
}

#[test]
fn the_debrief_gives_the_cause_of_each_detection() {
    let player = Campaigner::new();
    player.die(Campaign::new(1, Difficulty::Thief)).expect("Seen by the watchman");
}

#[test]
fn a_debrief_that_is_seen_twice_is_scored_once() {
    let player = Campaigner::new();
    debrief_of_the_vault(&player).press("Ctrl-C");
    player.resume().expect("GHOST").press("Enter");
    assert_eq!(player.scores(ScoreTable::Maps), [1000]);
}

#[test]
fn the_daily_heist_ends_with_a_line_to_share() {
    let (player, date) = (Campaigner::new(), Date::default());
    player.brief(Commission::daily(date)).expect("the same for everyone").press("Enter Ctrl-C");
    player.win().expect("Lampblack 1970-01-01: Ghost");
    assert_eq!(player.scores(ScoreTable::Dailies).len(), 1);
}

#[test]
fn every_page_draws_at_any_size() {
    let players = [(); 3].map(|()| Campaigner::new());
    let tours = [
        (players[0].between_heists(500), ["Enter", "Enter"]),
        (players[1].die(Campaign::new(1, Difficulty::Thief)), ["Down", "Enter"]),
        (debrief_of_the_vault(&players[2]), ["Up", "Down"]),
    ];
    for (mut driver, keys) in tours {
        for key in [""].into_iter().chain(keys) {
            driver.resize(80, 24).press(key).settle();
            for (width, height) in [(1, 1), (81, 25), (80, 100), (300, 24), (300, 100)] {
                assert!(!driver.resize(width, height).text().trim().is_empty());
            }
        }
    }
}
