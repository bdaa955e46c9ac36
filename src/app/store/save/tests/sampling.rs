//! Makes the frozen samples of the newest row of `RELEASES`.

use super::frozen::{RELEASES, SERIES, reading, vocabulary};
use super::*;
use crate::app::store::series_file;
use crate::content::{Difficulty, Knack, ThiefKind};
use crate::engine::campaign::{Campaign, Commission, Haul, SeriesRun, Stage, Subject};
use serde_json::json;
use std::sync::Arc;
use strum::VariantArray;

/// The longer he lasts, the more of the format a sample holds.
fn toughened(heist: &Heist) -> Heist {
    let mut setup = testing::with_knacks(heist, Knack::VARIANTS).setup().clone();
    Arc::make_mut(&mut setup.rules).health = 20;
    Heist::with_network(setup, heist.world().network)
}

/// Half of the ghost route, and then random play that stops short of the end of the heist.
fn record(name: &str, (heist, contract): (Heist, Contract), campaign: Option<Campaign>) {
    let (route, place) = (contract.ghost.clone(), SavePlace::File(kept(name)));
    let mut game = Game::create(toughened(&heist), contract, campaign, &place).unwrap();
    route[..route.len() / 2].iter().for_each(|&command| drop(game.step(command)));
    let mut rng = Rng::stream(1, "sample");
    for _ in 0..160 {
        let (mut ahead, command) =
            (game.heist().clone(), testing::random_command(game.heist(), &mut rng));
        let lasts = ahead.step(command).is_ok() && ahead.step(Command::Wait).is_ok();
        if lasts && ahead.world().outcome == Outcome::Playing {
            game.step(command).unwrap();
        }
    }
    game.finish_packing();
}

/// At its seventh job, by which time it holds an estate to return to.
fn late_campaign() -> Campaign {
    let mut campaign = Campaign::new(1, Difficulty::Thief).played_as(ThiefKind::Soot);
    for _ in 0..6 {
        let (mut heist, contract) = Commission::job(campaign.clone()).prepare().unwrap();
        contract.ghost.iter().for_each(|&command| drop(heist.step(command).unwrap()));
        campaign.conclude(Haul::under(&contract, &heist), &heist);
        campaign.accept(campaign.offers()[0]);
    }
    assert!(campaign.visit.is_some());
    Campaign { stage: Stage::Working, ..campaign }
}

/// Frozen samples are never replaced: this writes them only if they are missing.
#[test]
#[ignore = "writes into saves/"]
fn record_saves_to_freeze() {
    let [.., release] = &RELEASES;
    if kept(release.reading).exists() {
        return;
    }
    let series = Subject::of_series(SeriesRun::new(series_file::load(&kept(SERIES)).unwrap()));
    let first = Commission::new(series.unwrap(), 1, Difficulty::Thief).prepare().unwrap();
    record(release.samples[0], first, None);

    let campaign = late_campaign();
    let (heist, mut contract) = Commission::job(campaign.clone()).prepare().unwrap();
    contract.wager.as_mut().unwrap().is_taken = true;
    record(release.samples[1], (heist, contract), Some(campaign));

    let mut first = json!({"names": vocabulary()});
    release.samples.iter().for_each(|name| first[name] = reading(name));
    std::fs::write(kept(release.reading), format!("{first:#}\n")).unwrap();
}
