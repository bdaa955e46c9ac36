//! `bot`: plays many generated heists, on every core, and prints the rates.

use super::Failure;
use super::args::BotArgs;
use crate::engine::campaign::{Commission, PrepareError, Subject};
use crate::engine::sim::Heist;
use crate::engine::solve::bot;
use crate::engine::solve::bot::Record;
use crate::engine::world::{Behaviour, Outcome, Rank};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::mpsc;
use std::thread;
use strum::VariantArray;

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
    /// Heists in which the bot was hunted, and of those: escapes, and those with a squad behaviour or a bell.
    hunted: u64,
    hunted_escaped: u64,
    hunted_squads: u64,
    hunted_bells: u64,
    /// For each behaviour, the heists in which it ran.
    squads: BTreeMap<String, u64>,
    /// Heists with a plan of four steps or more, and those in which the bot saw or overheard one.
    deep_plans: u64,
    deep_plans_met: u64,
    /// Heists in which a plan was spoiled, and in which an exit was manned.
    foiled: u64,
    second_acts: u64,
    /// For each watch, the escapes made in it.
    watches: [u64; 4],
}

impl Rates {
    fn add(&mut self, heist: &Heist, record: &Record) {
        let world = heist.world();
        let escaped = world.outcome == Outcome::Escaped;
        self.heists += 1;
        self.escaped += u64::from(escaped);
        self.dead += u64::from(world.outcome == Outcome::Dead);
        self.unfinished += u64::from(world.outcome == Outcome::Playing);
        self.ghosts += u64::from(escaped && world.tally.rank() == Rank::Ghost);
        self.noticed += u64::from(world.tally.noticed);
        self.turns += u64::from(world.turn);
        if world.tally.hunted {
            self.hunted += 1;
            self.hunted_escaped += u64::from(escaped);
            self.hunted_squads += u64::from(!record.behaviours.is_empty());
            self.hunted_bells += u64::from(record.bell_rang);
        }
        for behaviour in Behaviour::VARIANTS {
            *self.squads.entry(behaviour.to_string()).or_default() +=
                u64::from(record.behaviours.contains(behaviour));
        }
        self.deep_plans += u64::from(record.deep_plan);
        self.deep_plans_met += u64::from(record.deep_plan_met);
        self.foiled += u64::from(record.plan_foiled);
        self.second_acts += u64::from(record.exit_manned);
        self.watches[heist.site().watch(world.turn) as usize] += u64::from(escaped);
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
            ("hunted", self.hunted),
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
        level: args.level.to_generate(),
        difficulty: args.difficulty.difficulty.into(),
        ..Rates::default()
    };
    for_each_seed(
        args,
        |seed| play(args, seed),
        |(heist, record)| {
            rates.add(&heist, &record);
            format!("{} escaped", rates.escaped)
        },
    )?;
    if args.json {
        writeln!(out, "{}", serde_json::json!(rates))?
    } else {
        rates.print(out)?
    }
    Ok(())
}

/// Plays each seed on some core. `count` takes each result, and words the progress so far.
pub(super) fn for_each_seed<T: Send>(
    args: &BotArgs,
    play: impl Fn(u64) -> Result<T, PrepareError> + Sync,
    mut count: impl FnMut(T) -> String,
) -> Result<(), PrepareError> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} played, {msg}, {eta} left");
    let bar = ProgressBar::new(args.seeds.end - args.seeds.start)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let workers = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let (sender, endings) = mpsc::channel();
        for worker in 0..workers {
            let (sender, seeds, play) = (sender.clone(), args.seeds.clone(), &play);
            scope.spawn(move || {
                let mut seeds = seeds.skip(worker).step_by(workers);
                seeds.try_for_each(|seed| sender.send(play(seed)).ok())
            });
        }
        drop(sender);
        for ending in endings {
            bar.set_message(count(ending?));
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(())
    })
}

fn play(args: &BotArgs, seed: u64) -> Result<(Heist, Record), PrepareError> {
    let (subject, difficulty) =
        (Subject::Generated(args.level.to_generate()), args.difficulty.difficulty);
    let (heist, _) = Commission {
        subject,
        seed,
        difficulty,
        timed: args.clock.timed(),
        picks: args.picks.picks(),
        knacks: Vec::new(),
    }
    .prepare()?;
    Ok(bot::play(heist, args.style))
}
