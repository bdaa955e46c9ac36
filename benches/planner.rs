//! The time to make one plan, for the tasks that guards really have during alarms on generated estates.
//!
//! `cargo bench --features unstable-internals --bench planner`

use lampblack::internals::ai::{self, Stimulus};
use lampblack::internals::content::{ActionKind, Difficulty, GoalKind, Rules};
use lampblack::internals::mapgen;
use lampblack::internals::sim::{Command, Heist, Setup};
use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

const REPEATS: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let mut times: BTreeMap<String, Vec<Duration>> = BTreeMap::new();
    for seed in 0..20 {
        let mut heist = alarmed(seed)?;
        let rules = with_every_action(&heist.setup().rules);
        while heist.world().turn < 80 && heist.step(Command::Wait).is_ok() {
            let around = ai::Surroundings { rules: &rules, ..heist.surroundings() };
            let (guards, air) = (&heist.world().guards, heist.air());
            for (id, guard) in guards.iter().enumerate() {
                let start = Instant::now();
                (0..REPEATS)
                    .for_each(|_| _ = black_box(ai::plan_afresh(id, guards, &air, &around)));
                let time = start.elapsed() / REPEATS;
                times.entry(guard.task.goal.to_string()).or_default().push(time);
                if guard.task.goal != GoalKind::Patrol {
                    times.entry("all but patrol".into()).or_default().push(time);
                }
            }
        }
    }
    for (goal, mut times) in times {
        times.sort();
        let (median, p99) = (times[times.len() / 2], times[times.len() * 99 / 100]);
        println!("{goal:<16}{:>6} plans, median {median:>8.2?}, p99 {p99:>8.2?}", times.len());
    }
    Ok(())
}

fn alarmed(seed: u64) -> Result<Heist, Box<dyn Error>> {
    let level = (0..100)
        .find_map(|attempt| mapgen::preview(seed, 8).lay_out(attempt))
        .ok_or("no layout")?;
    let rules = Arc::new(Rules { health: 20, ..Rules::default() });
    let heist = Heist::new(Setup { rules, ..Setup::new(level, seed, Difficulty::Thief) });
    let mut world = heist.world().clone();
    let call = Stimulus::Call { about: world.guards[0].at, turn: 0 };
    world.guards.iter_mut().for_each(|guard| _ = ai::notice(guard, call, 0, &heist.setup().rules));
    Ok(heist.with_world(world)?)
}

/// Rules under which every kind of guard has the actions of all kinds.
fn with_every_action(rules: &Rules) -> Rules {
    let mut all: Vec<ActionKind> = rules.kinds.iter().flat_map(|k| k.actions.clone()).collect();
    all.sort_by_key(|&action| action as u8);
    all.dedup();
    let mut rules = rules.clone();
    rules.kinds.iter_mut().for_each(|kind| kind.actions = all.clone());
    rules
}
