//! Saves of 10,000 and 100,000 turns with 12 guards: size, opening, seeking, and saving a turn.

use lampblack::internals::campaign::Contract;
use lampblack::internals::content::Difficulty;
use lampblack::internals::grid::Dir;
use lampblack::internals::mapgen;
use lampblack::internals::rng::Rng;
use lampblack::internals::sim::{Command, Heist, Setup};
use lampblack::internals::store::save::{Game, Replay, SavePlace};
use lampblack::internals::world::{Alert, Outcome};
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

const GUARDS: usize = 12;
const LENGTHS: [usize; 2] = [10_000, 100_000];
const SEEKS: usize = 2000;

fn main() {
    let (folder, start) = (tempfile::tempdir().unwrap(), twelve_guards());
    let commands = wander(&start, LENGTHS[1]);
    let seeks = LENGTHS.map(|turns| {
        let path = folder.path().join(format!("{turns}.lampblack"));
        record(&start, &commands[..turns], &path);
        read(&path, turns)
    });
    let [short, long] = seeks.map(|seeks| seeks.percentile(50));
    println!(
        "A seek at 100,000 turns takes {:.2} times as long as at 10,000 (target 2)",
        long / short
    );
}

/// In milliseconds.
struct Times(Vec<f64>);

impl Times {
    fn of<T>(count: usize, mut work: impl FnMut(usize) -> T) -> Times {
        Times((0..count).map(|round| time(|| work(round))).collect())
    }

    fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() - 1) * percent / 100]
    }

    fn print(&self, name: &str, target: &str) {
        let mean = self.0.iter().sum::<f64>() / self.0.len() as f64;
        let [median, p99, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        println!(
            "  {name:<14} median {median:7.3}  mean {mean:7.3}  p99 {p99:7.3}  worst {worst:7.3} ms  {target}"
        );
    }
}

fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64() * 1000.0
}

/// Saving a turn costs what a game's step takes beyond the same step with no save.
fn record(start: &Heist, commands: &[Command], path: &Path) {
    let (mut unsaved, place) = (start.clone(), SavePlace::File(path.into()));
    let mut game = Game::create(start.clone(), Contract::default(), None, &place).unwrap();
    let (mut saving, mut roused) = (Vec::new(), 0);
    for &command in commands {
        saving.push(time(|| game.step(command).unwrap()) - time(|| unsaved.step(command).unwrap()));
        roused +=
            usize::from(unsaved.world().guards.iter().any(|guard| guard.alert() > Alert::Wary));
    }
    assert_eq!((game.trouble(), game.heist().world().turn as usize), (None, commands.len()));
    // Leaving packs the file, as the end of a heist does.
    drop(game);
    let bytes = std::fs::metadata(path).unwrap().len() as f64 / commands.len() as f64;
    println!("{} turns with {GUARDS} guards, {roused} of them with a guard roused", commands.len());
    println!("  {:<14} {bytes:.1} bytes a turn  (target 100)", "on disk");
    Times(saving).print("save a turn", "(target 0.2)");
}

/// Returns the times of the seeks.
fn read(path: &Path, turns: usize) -> Times {
    Times::of(30, |_| Replay::open(path).unwrap().seek(0).unwrap()).print("open", "(target 50)");
    Times::of(30, |_| Game::resume(path).unwrap()).print("resume", "(target 50)");
    let (mut replay, mut rng) = (Replay::open(path).unwrap(), Rng::stream(0, "seeks"));
    replay.seek(0).unwrap();
    Times::of(SEEKS, |round| replay.seek(turns - round).unwrap()).print("step back", "");
    let seeks = Times::of(SEEKS, |_| replay.seek(rng.below(turns)).unwrap());
    seeks.print("seek anywhere", "(target 10)");
    seeks
}

fn twelve_guards() -> Heist {
    let layouts = (0..).filter_map(|seed| Some((seed, mapgen::preview(seed, 7).lay_out(0)?)));
    let (seed, mut level) =
        layouts.take(1000).find(|(_, level)| level.guards.len() >= GUARDS).unwrap();
    level.guards.truncate(GUARDS);
    Heist::new(Setup::new(level, seed, Difficulty::Apprentice))
}

/// A thief who roams without care, a turn to a command. A stretch in which he is hurt, or which
/// ends the heist or brings more guards, is played again, from further back if that keeps on.
fn wander(start: &Heist, turns: usize) -> Vec<Command> {
    let mut rng = Rng::stream(0, "wander");
    let (mut commands, mut stretches, mut failures) = (Vec::new(), vec![(start.clone(), 0)], 0u32);
    while commands.len() < turns {
        let mut heist = stretches.last().unwrap().0.clone();
        let mut dir = Dir::North;
        for _ in 0..40 {
            if rng.percent(25) || heist.check(Command::Go(dir)).is_err() {
                dir = Dir::CARDINAL[rng.below(4)];
            }
            let (before, command) = (heist.clone(), Command::Go(dir));
            if heist.step(command).is_ok() && heist.world().turn == before.world().turn + 1 {
                commands.push(command);
            } else {
                heist = before;
                commands.extend(heist.step(Command::Wait).map(|_| Command::Wait));
            }
        }
        let world = heist.world();
        let unhurt = world.thief.health == start.world().thief.health;
        let in_step = world.turn as usize == commands.len();
        if world.outcome == Outcome::Playing && unhurt && in_step && world.guards.len() == GUARDS {
            stretches.push((heist, commands.len()));
        } else {
            failures += 1;
            let back = failures.trailing_zeros().saturating_sub(2) as usize;
            stretches.truncate(stretches.len().saturating_sub(back).max(1));
            commands.truncate(stretches.last().unwrap().1);
        }
    }
    commands
}
