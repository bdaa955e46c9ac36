//! Lays out a level again and again until one is proven fair.

use super::LEVELS;
use super::race;
use super::rehearsal::Rehearsal;
use super::rehearsal::is_mostly_indoors;
use super::{Preview, preview};
use crate::content::Difficulty;
use crate::engine::level::{self, Level, MAX_WATCH};
use crate::engine::sim::{Command, Heist, Setup};
use crate::engine::solve::ghost::{self, Budget, Solution};

/// How many layouts are tried for one seed. Most are given up long before their proof.
const ATTEMPTS: u32 = 1000;

/// The turns that the thief may stand at the start, taking the place in, without being seen.
const GRACE: usize = 12;
/// A heist whose ghost route waits on more than one turn in this many is too dull to offer.
const TURNS_PER_WAIT: u32 = 3;

/// A heist, and a way to do it with no tools and unnoticed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proven {
    pub level: Level,
    pub route: Vec<Command>,
    /// The turns that the route takes.
    pub par: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("there is no level {0}: levels run from 1 to {LEVELS}")]
    NoSuchLevel(u8),
    #[error("no fair heist was found for seed {0}: try another seed")]
    NoneFair(u64),
}

/// The heist for a seed and a level. Its route holds when it is played with the same seed.
pub fn generate(seed: u64, level: u8) -> Result<Proven, GenerateError> {
    preview(seed, level).generate()
}

impl Preview {
    pub fn generate(&self) -> Result<Proven, GenerateError> {
        if !(1..=LEVELS).contains(&self.level) {
            return Err(GenerateError::NoSuchLevel(self.level));
        }
        self.generate_altered(Some)
    }

    /// The first layout that can be altered in some way, and is fair afterwards.
    pub(super) fn generate_altered(
        &self,
        alter: fn(Level) -> Option<Level>,
    ) -> Result<Proven, GenerateError> {
        let job = self.clone();
        race::first_success(ATTEMPTS, move |attempt| offer(alter(job.lay_out(attempt)?)?, job.seed))
            .ok_or(GenerateError::NoneFair(self.seed))
    }
}

/// Difficulty changes only what happens once the thief is hunted, so one proof serves for all.
pub(super) fn prove(mut level: Level, seed: u64, budget: Budget) -> Option<(Proven, Heist)> {
    set_watch(&mut level, MAX_WATCH as u32);
    if !level::check(&level).is_empty() {
        return None;
    }
    let heist = begin_quietly(&level, seed)?;
    let Solution::Route { commands, turns } = ghost::solve(&heist, budget) else {
        return None;
    };
    set_watch(&mut level, watch_for(turns));
    Some((Proven { level, route: commands, par: turns }, heist))
}

/// A new layout must also not be dull.
fn offer(level: Level, seed: u64) -> Option<Proven> {
    let (mut proven, heist) = prove(level, seed, Budget::QUICK)?;
    let waits = proven.route.iter().filter(|&&command| command == Command::Wait).count() as u32;
    if waits * TURNS_PER_WAIT > proven.par {
        return None;
    }
    let rehearsal = Rehearsal::of(heist, &proven.route);
    rehearsal.cast_speakers(&mut proven.level);
    is_mostly_indoors(&rehearsal.tiles, &proven.level).then_some(proven)
}

/// A round number, a third over par. The route then ends before anything changes, and holds with
/// the clock running or stopped.
fn watch_for(par: u32) -> u32 {
    (par + par / 3 + 1).next_multiple_of(10)
}

fn set_watch(level: &mut Level, turns: u32) {
    if let Some(night) = &mut level.night {
        night.watch = turns;
    }
}

/// The heist at its first turn, if the thief has time there to look about him.
pub fn begin_quietly(level: &Level, seed: u64) -> Option<Heist> {
    let heist = Heist::new(Setup::new(level.clone(), seed, Difficulty::default()));
    let start = heist.world().thief.at;
    let mut opening = heist.undisturbed().take(GRACE);
    let is_quiet = heist.starts_in_sight().is_none()
        && opening.all(|moment| !moment.is_taken(start) && !moment.sees(start, None, false));
    is_quiet.then_some(heist)
}
