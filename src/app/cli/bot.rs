//! `bot`: plays many generated heists, on every core, and prints the rates.

use super::Failure;
use super::args::BotArgs;
use crate::engine::campaign::{Commission, PrepareError, Subject};
use crate::engine::solve::bot;
use crate::engine::world::{Outcome, Rank, World};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::io::Write;
use std::sync::mpsc;
use std::thread;

#[derive(Default, Serialize)]
struct Rates {
    style: &'static str,
    level: u8,
    difficulty: &'static str,
    heists: u64,
    escaped: u64,
    dead: u64,
    /// The bot ran out of turns.
    unfinished: u64,
    /// Escapes with the rank of Ghost.
    ghosts: u64,
    noticed: u64,
    turns: u64,
}

impl Rates {
    fn add(&mut self, world: &World) {
        let escaped = world.outcome == Outcome::Escaped;
        self.heists += 1;
        self.escaped += u64::from(escaped);
        self.dead += u64::from(world.outcome == Outcome::Dead);
        self.unfinished += u64::from(world.outcome == Outcome::Playing);
        self.ghosts += u64::from(escaped && world.tally.rank() == Rank::Ghost);
        self.noticed += u64::from(world.tally.noticed);
        self.turns += u64::from(world.turn);
    }

    fn print(&self, out: &mut impl Write) -> std::io::Result<()> {
        let Rates { style, level, difficulty, heists, .. } = self;
        let mean = |total: u64| total as f64 / self.heists as f64;
        writeln!(out, "{style} bot, level {level}, {difficulty}: {heists} heists")?;
        for (what, count) in [
            ("escaped", self.escaped),
            ("  as a ghost", self.ghosts),
            ("dead", self.dead),
            ("unfinished", self.unfinished),
        ] {
            writeln!(out, "{what:<13}{count:>6} {:>5.1}%", 100.0 * mean(count))?;
        }
        let (turns, noticed) = (mean(self.turns), mean(self.noticed));
        writeln!(out, "on average {turns:.0} turns, noticed {noticed:.1} times")
    }
}

pub fn run(args: &BotArgs, out: &mut impl Write) -> Result<(), Failure> {
    let mut rates = Rates {
        style: args.style.into(),
        level: args.level.level,
        difficulty: args.difficulty.difficulty.into(),
        ..Rates::default()
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} heists, {msg}, {eta} left");
    let bar = ProgressBar::new(args.seeds.end - args.seeds.start)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let workers = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let (sender, endings) = mpsc::channel();
        for worker in 0..workers {
            let (sender, seeds) = (sender.clone(), args.seeds.clone());
            scope.spawn(move || {
                let mut seeds = seeds.skip(worker).step_by(workers);
                seeds.try_for_each(|seed| sender.send(play(args, seed)).ok())
            });
        }
        drop(sender);
        for ending in endings {
            rates.add(&ending?);
            bar.set_message(format!("{} escaped", rates.escaped));
            bar.inc(1);
        }
        Ok::<(), PrepareError>(())
    })?;
    bar.finish_and_clear();
    if args.json {
        writeln!(out, "{}", serde_json::json!(rates))?
    } else {
        rates.print(out)?
    }
    Ok(())
}

fn play(args: &BotArgs, seed: u64) -> Result<World, PrepareError> {
    let (subject, difficulty) = (Subject::Generated(args.level.level), args.difficulty.difficulty);
    let (heist, _) = Commission { subject, seed, difficulty }.prepare()?;
    Ok(bot::play(heist, args.style).world().clone())
}
