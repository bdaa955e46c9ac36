//! Drawn maps and typed commands, for tests.

mod scramble;
mod story;

pub use scramble::scramble_unperceived;
pub use story::Story;

use super::systems::{Log, thief_senses};
use super::{Command, Heist, Setup, Verb};
use crate::content::{Difficulty, Gait, Tool};
use crate::engine::grid::Dir;
use crate::engine::level;
use crate::engine::rng::Rng;
use crate::engine::world::{Event, Weapon};
use strum::VariantArray;

/// A heist on a map in the file format, with seed 0.
pub fn heist(map: &str) -> Heist {
    let level = level::read(map.as_bytes(), "test.map").unwrap_or_else(|errors| panic!("{errors}"));
    Heist::new(Setup::new(level, 0, Difficulty::Thief))
}

/// An estate as the generator lays it out, at a level that follows from the seed. Its proof is skipped.
pub fn estate(seed: u64) -> Heist {
    let level = (0..)
        .find_map(|attempt| crate::engine::mapgen::lay_out(seed, (seed % 8) as u8 + 1, attempt));
    Heist::new(Setup::new(level.unwrap(), seed, Difficulty::Thief))
}

/// After the thief has been moved by hand.
pub fn look_round(heist: &mut Heist) {
    let mut log = Log::default();
    let turn = heist.turn(&mut log);
    thief_senses::perceive(turn.site, turn.world, turn.scene, turn.sight, turn.log);
}

/// Plays words of `sim`, none of which may be refused. `wait*5` repeats one.
pub fn play(heist: &mut Heist, words: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in words.split_whitespace() {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        for _ in 0..times.parse().unwrap() {
            let turn = heist.world().turn;
            let result = heist.step(word.parse().unwrap());
            events.extend(result.unwrap_or_else(|why| panic!("`{word}` on turn {turn}: {why}")));
        }
    }
    events
}

/// Any command at all, mostly steps that keep to a heading. It may well be refused.
pub fn random_command(heist: &Heist, rng: &mut Rng) -> Command {
    let mut drift =
        Rng::keyed(heist.setup().seed, "heading", &[u64::from(heist.world().turn / 12)]);
    let (heading, dir) = (drift.pick(&Dir::CARDINAL).unwrap(), rng.pick(&Dir::CARDINAL).unwrap());
    match rng.below(100) {
        0..45 => Command::Go(heading),
        45..78 => Command::Go(dir),
        78..83 => Command::Wait,
        83..88 => Command::Gait(rng.pick(&[Gait::Creep, Gait::Walk, Gait::Run]).unwrap()),
        88 => Command::Draw(rng.pick(&[Weapon::Blackjack, Weapon::Bow]).unwrap()),
        89 => Command::Sheathe,
        90 => Command::Drop,
        91..98 => Command::Do(rng.pick(Verb::VARIANTS).unwrap(), dir),
        _ => {
            let tiles: Vec<_> = heist.sight().tiles().collect();
            Command::Use(rng.pick(Tool::VARIANTS).unwrap(), rng.pick(&tiles).unwrap())
        }
    }
}
