//! How often and how quickly the last safe moment is found, in heists where the careful bot is noticed.
//!
//! `cargo bench --features unstable-internals --bench last_safe [-- SEEDS]`

use lampblack::internals::campaign::{Commission, Subject};
use lampblack::internals::content::{Difficulty, LEVELS};
use lampblack::internals::solve::bot::{self, BotStyle};
use lampblack::internals::solve::last_safe;
use std::time::{Duration, Instant};

const FIRST_SEED: u64 = 1000;
const DEFAULT_SEEDS: u64 = 10;

struct Search {
    time: Duration,
    /// The turn of the moment that was found, and how long before he was noticed that is.
    found: Option<(u32, u32)>,
}

/// `None` if the bot was never noticed.
fn search(seed: u64, level: u8) -> Option<Search> {
    let commission = Commission::new(Subject::Generated(level), seed, Difficulty::Thief);
    let (start, contract) = commission.prepare().expect("a fair heist");
    let (end, record) = bot::play(start.clone(), BotStyle::Careful);
    let noticed = end.world().tally.detections.first()?.turn;
    let mut frames = vec![start];
    for command in record.commands {
        let mut next = frames[frames.len() - 1].clone();
        next.step(command).expect("the bot's own command");
        frames.push(next);
    }
    let began = Instant::now();
    let moment =
        last_safe::find(frames.len() - 1, |step| frames.get(step).cloned(), &contract.ghost);
    let time = began.elapsed();
    let found = moment.ok().map(|moment| {
        let end = last_safe::escapes_unnoticed(frames[moment.step].clone(), &moment.route);
        assert!(end.is_some(), "the route for seed {seed} at level {level} does not play");
        (moment.turn, noticed - moment.turn)
    });
    Some(Search { time, found })
}

fn main() {
    let seeds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(DEFAULT_SEEDS);
    let at_level =
        |level| (FIRST_SEED..FIRST_SEED + seeds).filter_map(move |seed| search(seed, level));
    let mut searches: Vec<Search> = (1..=LEVELS).flat_map(at_level).collect();
    searches.sort_by_key(|search| search.time);
    let mut found: Vec<(u32, u32)> = searches.iter().filter_map(|search| search.found).collect();
    found.sort_by_key(|&(_, lead)| lead);
    println!("{} of {} answered, and each confirmed by playing it", found.len(), searches.len());
    println!("{} answers are the very start", found.iter().filter(|(turn, _)| *turn == 0).count());
    if let (Some((_, lead)), Some(slowest)) = (found.get(found.len() / 2), searches.last()) {
        println!("the median is {lead} turns before he was noticed");
        println!("median time {:?}, worst {:?}", searches[searches.len() / 2].time, slowest.time);
    }
}
