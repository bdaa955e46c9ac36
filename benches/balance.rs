//! The tables of docs/balance.md: escapes by level, by place and job, and by habit.
//!
//! `cargo bench --features unstable-internals --bench balance [-- FIRST_SEED COUNT]`

use lampblack::internals::campaign::{Commission, Haul, Subject};
use lampblack::internals::content::{Difficulty, LEVELS};
use lampblack::internals::mapgen::{Picks, Preview};
use lampblack::internals::solve::bot::{self, BotStyle};
use std::collections::BTreeMap;
use std::ops::Range;
use std::thread;

const USUAL_SEEDS: [u64; 2] = [1000, 200];
const HABITS_LEVEL: u8 = 6;
const HABITS: [BotStyle; 5] =
    [BotStyle::Careful, BotStyle::Creeper, BotStyle::Sapper, BotStyle::Skirter, BotStyle::Bold];

struct Ending {
    /// Its kind of place and its kind of job.
    kinds: [String; 2],
    escaped: bool,
    points: u32,
}

fn play(seed: u64, level: u8, style: BotStyle) -> Ending {
    let commission = Commission::new(Subject::Generated(level), seed, Difficulty::Thief);
    let (start, contract) = commission.prepare().expect("a fair heist");
    let haul = Haul::under(&contract, &bot::play(start, style).0);
    let preview = Preview::new(seed, level, Picks::default());
    let kinds = [preview.place.to_string(), preview.kind.to_string()];
    Ending { kinds, escaped: haul.escaped, points: haul.score().total() }
}

fn play_all(seeds: &Range<u64>, level: u8, style: BotStyle) -> Vec<Ending> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let share = |core| {
            let seeds = seeds.clone().skip(core).step_by(cores);
            scope.spawn(move || seeds.map(|seed| play(seed, level, style)).collect::<Vec<_>>())
        };
        let shares: Vec<_> = (0..cores).map(share).collect();
        shares.into_iter().flat_map(|share| share.join().expect("no panic")).collect()
    })
}

fn percent_escaped(endings: &[Ending]) -> f64 {
    100.0 * endings.iter().filter(|ending| ending.escaped).count() as f64 / endings.len() as f64
}

fn main() {
    let numbers: Vec<u64> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [first, count] = numbers.try_into().unwrap_or(USUAL_SEEDS);
    let seeds = first..first + count;

    println!("Escapes on seeds {seeds:?}\nlevel  careful  reckless");
    let mut gaps: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for level in 1..=LEVELS {
        let endings = play_all(&seeds, level, BotStyle::Careful);
        let (rate, reckless) =
            (percent_escaped(&endings), play_all(&seeds, level, BotStyle::Reckless));
        println!("{level:>5}  {rate:>6.0}%  {:>7.0}%", percent_escaped(&reckless));
        for ending in endings {
            for kind in ending.kinds {
                gaps.entry(kind).or_default().push(100.0 * f64::from(ending.escaped) - rate);
            }
        }
    }

    println!(
        "\nThe careful bot against its level's rate, over all levels\nkind      heists  points"
    );
    for (kind, gaps) in gaps {
        println!(
            "{kind:<9} {:>6}  {:>+6.0}",
            gaps.len(),
            gaps.iter().sum::<f64>() / gaps.len() as f64
        );
    }

    println!("\nAt level {HABITS_LEVEL}\nbot      escapes  mean score");
    for style in HABITS {
        let endings = play_all(&seeds, HABITS_LEVEL, style);
        let points =
            endings.iter().map(|ending| u64::from(ending.points)).sum::<u64>() / count.max(1);
        println!("{:<8} {:>6.0}%  {points:>10}", format!("{style:?}"), percent_escaped(&endings));
    }
}
