//! `bot --campaign`: plays many whole campaigns, and prints the rates.

use std::io::Write;

use serde::Serialize;

use super::args::BotArgs;
use super::bot::for_each_seed;
use super::failure::Failure;
use crate::content::ThiefKind;
use crate::engine::campaign::Campaign;
use crate::engine::campaign::bot::{self, Career};

#[derive(Default, Serialize)]
struct CareerRates {
    style: &'static str,
    thief: &'static str,
    difficulty: &'static str,
    campaigns: u64,
    won: u64,
    heists_won: u64,
    jailbreaks: u64,
    jailbreaks_won: u64,
    /// In any one campaign.
    most_knacks: usize,
    most_earned: u32,
    wagers: u32,
    wagers_confirmed: u32,
    returns: u32,
    returns_confirmed: u32,
}

impl CareerRates {
    fn add(&mut self, career: &Career) {
        let campaign = &career.campaign;
        self.campaigns += 1;
        self.won += u64::from(campaign.is_won());
        self.heists_won += u64::from(campaign.heists_won());
        for haul in campaign.hauls.iter().filter(|haul| haul.is_jailbreak) {
            self.jailbreaks += 1;
            self.jailbreaks_won += u64::from(haul.escaped);
        }
        self.most_knacks = self.most_knacks.max(campaign.knacks.len());
        self.most_earned = self.most_earned.max(career.earned);
        self.wagers += career.wagers;
        self.wagers_confirmed += career.wagers_confirmed;
        self.returns += career.returns;
        self.returns_confirmed += career.returns_confirmed;
    }
}

pub fn run(args: &BotArgs, thief: ThiefKind, out: &mut impl Write) -> Result<(), Failure> {
    let difficulty = args.difficulty.difficulty;
    let mut rates = CareerRates {
        style: args.style.into(),
        thief: thief.into(),
        difficulty: difficulty.into(),
        ..CareerRates::default()
    };
    let play = |seed| bot::play(Campaign::new(seed, difficulty).played_as(thief), args.style);
    for_each_seed(args, play, |career| {
        rates.add(&career);
        format!("{} won", rates.won)
    })?;
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::json!(rates))?);
    }
    let CareerRates { style, campaigns, won, jailbreaks, jailbreaks_won, .. } = rates;
    writeln!(out, "{style} bot as {thief}, {difficulty}: {campaigns} campaigns")?;
    writeln!(out, "won {won}, {:.1}%", 100.0 * won as f64 / campaigns as f64)?;
    Ok(writeln!(out, "broke out of gaol {jailbreaks_won} times in {jailbreaks}")?)
}
