//! Turns a second on an ordinary estate, and the cost of a turn on a huge one under full alarm.
//!
//! `cargo bench --features unstable-internals --bench simulation`

use lampblack::internals::ai::{self, Stimulus};
use lampblack::internals::content::Difficulty;
use lampblack::internals::grid::{Dir, Pos};
use lampblack::internals::rng::Rng;
use lampblack::internals::sim::{Command, Heist, Setup};
use lampblack::internals::world::Alert;
use lampblack::internals::{level, mapgen};
use std::error::Error;
use std::time::{Duration, Instant};

/// From one wall of a room to the next.
const ROOM: i32 = 15;
/// The alarm is given again this often, about wherever the thief is.
const ALARM_TURNS: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    twelve_guards()?;
    let (few, many) = (full_alarm(20)?, full_alarm(200)?);
    println!("ten times the guards costs {:.1} times as much", many.div_duration_f64(few));
    full_alarm(999)?;
    endless_din()
}

/// A blundering thief, who is often chased, and starts again when he dies.
fn twelve_guards() -> Result<(), Box<dyn Error>> {
    let (mut turns, mut alerted, mut spent) = (0, 0, Duration::ZERO);
    for seed in 0..40 {
        let layout = (0..100).find_map(|attempt| mapgen::preview(seed, 8).lay_out(attempt));
        let mut level = layout.filter(|level| level.guards.len() >= 12).ok_or("too few guards")?;
        level.guards.truncate(12);
        let fresh = Heist::new(Setup::new(level, seed, Difficulty::Thief));
        let (mut heist, mut rng) = (fresh.clone(), Rng::stream(seed, "bench"));
        let mut heading = Dir::North;
        for _ in 0..3000 {
            if heist.check(Command::Wait).is_err() {
                heist = fresh.clone();
            }
            let (before, start) = (heist.world().turn, Instant::now());
            let refused = heist.step(Command::Go(heading)).is_err();
            spent += start.elapsed();
            if refused || rng.percent(15) {
                heading = rng.pick(&Dir::CARDINAL).unwrap_or(heading);
            }
            let passed = heist.world().turn - before;
            let uneasy = heist.world().guards.iter().any(|guard| !guard.alert().is_at_ease());
            (turns, alerted) = (turns + passed, alerted + passed * u32::from(uneasy));
        }
    }
    let rate = f64::from(turns) / spent.as_secs_f64();
    println!(
        "12 guards: {rate:.0} turns/s, {}% of them with someone alerted",
        100 * alerted / turns
    );
    Ok(())
}

/// The mean time of a turn.
fn full_alarm(guards: usize) -> Result<Duration, Box<dyn Error>> {
    let level = level::read(palace(256, guards).as_bytes(), "palace").map_err(|e| e.to_string())?;
    let mut heist = Heist::new(Setup::new(level, 0, Difficulty::Thief));
    let (mut times, mut rng, mut alerted) = (Vec::new(), Rng::stream(0, "bench"), 0);
    while heist.world().turn < 600 {
        let mut world = heist.world().clone();
        if world.turn.is_multiple_of(ALARM_TURNS) {
            let call = Stimulus::Call { about: world.thief.at, turn: world.turn };
            for guard in &mut world.guards {
                ai::notice(guard, call, world.turn, &heist.setup().rules);
            }
        }
        world.thief.health = 20;
        heist = heist.with_world(world)?;
        let step = Command::Go(rng.pick(&Dir::CARDINAL).unwrap_or_default());
        let command = if heist.check(step).is_ok() { step } else { Command::Wait };
        let start = Instant::now();
        heist.step(command)?;
        times.push(start.elapsed());
        alerted += heist.world().guards.iter().filter(|g| g.alert() >= Alert::Searching).count();
    }
    let alerted = alerted / times.len();
    Ok(report(&format!("256x256, {guards} guards, {alerted} alerted"), times))
}

/// The worst that a map can ask for: the most guards on the largest map, and a loud, suspicious sound every turn.
fn endless_din() -> Result<(), Box<dyn Error>> {
    let din = "[[sound]]\nat = [500, 500]\nloudness = 250\nsuspicious = true\n";
    let map = palace(1024, 999) + din;
    let level = level::read(map.as_bytes(), "palace").map_err(|e| e.to_string())?;
    let (mut heist, mut times) = (Heist::new(Setup::new(level, 0, Difficulty::Thief)), Vec::new());
    while times.len() < 200 && heist.check(Command::Wait).is_ok() {
        let start = Instant::now();
        heist.step(Command::Wait)?;
        times.push(start.elapsed());
    }
    report("1024x1024, 999 guards, endless din", times);
    Ok(())
}

/// Gives the mean.
fn report(case: &str, mut times: Vec<Duration>) -> Duration {
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    times.sort();
    let (p99, worst) = (times[times.len() * 99 / 100], times[times.len() - 1]);
    println!("{case}: mean {mean:.2?}, p99 {p99:.2?}, worst {worst:.2?}");
    mean
}

/// A grid of lit, furnished rooms with a door in each wall, the thief in the middle and guards all over.
fn palace(side: i32, guards: usize) -> String {
    let glyph = |x: i32, y: i32| match (x % ROOM, y % ROOM) {
        _ if [x, y].iter().any(|edge| [0, side - 1].contains(edge)) => '#',
        (0, 7) | (7, 0) => '+',
        (0, _) | (_, 0) => '#',
        (3, 3) => '*',
        (13, 1) => 'H',
        (10 | 11, 10) => 'n',
        (4, 11) => 'O',
        _ => '.',
    };
    let mut rows: Vec<Vec<char>> =
        (0..side).map(|y| (0..side).map(|x| glyph(x, y)).collect()).collect();
    (rows[127][127], rows[1][1]) = ('@', '&');
    let (mut rng, mut kinds) =
        (Rng::stream(0, "palace"), "GGGAGCGSGd".chars().cycle().take(guards).peekable());
    while kinds.peek().is_some() {
        let at = Pos::new(rng.between(1, side - 2), rng.between(1, side - 2));
        let cell = &mut rows[at.y as usize][at.x as usize];
        if *cell == '.' {
            *cell = kinds.next().unwrap_or('.');
        }
    }
    rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}
