//! Games to test saves with.

mod damage;
mod files;
pub mod forgery;
mod frozen;
mod hostile;
mod releases;
mod resuming;
mod sampling;

use super::{Game, Replay, SavePlace};
use crate::engine::campaign::Contract;
use crate::engine::rng::Rng;
use crate::engine::sim::{Command, Heist, testing};
use crate::engine::world::Outcome;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Noisy floors, hiding places, a bell and a squad, so that random play stirs everything up.
pub const BARRACKS: &str = r#"
######################
#@__H#....*...#,,H,,B#
#____+...G....+,,,,,,#
#_$__#..n..O..#,,C,,,#
##+###........###+####
#...H#...G..H.#......#
#....+........=..G.&.#
#>.M.#..*.....#H....A#
######################

[map]
name = "The Barracks"
"#;

/// Nobody can reach the thief, so play can go on for as long as a test likes.
pub const CELL: &str = r#"
###############
#@..##...*....#
#...##.G....G.#
#$.>##........#
###############

[map]
name = "The Cell"
"#;

/// Takes the loot in [`CELL`] and leaves.
pub const WIN: &str = "s s e e";

pub fn commands(words: &str) -> Vec<Command> {
    words.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

pub fn play(game: &mut Game, words: &str) {
    for command in commands(words) {
        game.step(command).unwrap();
    }
    game.finish_packing();
}

/// Steps to and fro in [`CELL`].
pub fn pace(game: &mut Game, turns: usize) {
    for _ in 0..turns {
        play(game, if game.heist().world().thief.at.x == 1 { "e" } else { "w" });
    }
}

/// An unsaved game of random commands in the [`BARRACKS`].
pub fn random_game(seed: u64, commands: usize) -> Game {
    let mut game = Game::unsaved(testing::heist(BARRACKS));
    let mut rng = Rng::stream(seed, "commands");
    for _ in 0..commands {
        game.step(testing::random_command(game.heist(), &mut rng)).ok();
    }
    game.finish_packing();
    game
}

pub fn is_over(game: &Game) -> bool {
    game.heist().world().outcome != Outcome::Playing
}

/// A save's place in a scratch folder.
pub struct Scratch {
    pub folder: TempDir,
    pub path: PathBuf,
}

impl Scratch {
    pub(crate) fn new() -> Scratch {
        let folder = tempfile::tempdir().unwrap();
        Scratch { path: folder.path().join("game.lampblack"), folder }
    }

    pub fn start(&self, map: &str) -> Game {
        self.start_with(testing::heist(map))
    }

    pub fn start_with(&self, heist: Heist) -> Game {
        Game::create(heist, Contract::default(), None, &SavePlace::File(self.path.clone())).unwrap()
    }

    pub fn resume(&self) -> Game {
        Game::resume(&self.path).unwrap()
    }

    pub fn bytes(&self) -> Vec<u8> {
        std::fs::read(&self.path).unwrap()
    }

    pub fn files(&self) -> usize {
        self.folder.path().read_dir().unwrap().count()
    }
}

pub fn open(bytes: &[u8]) -> Result<Replay, super::SaveError> {
    Replay::from_bytes(Path::new("test"), bytes.to_vec())
}

pub fn bytes_of(game: &Game) -> Vec<u8> {
    game.replay().journal.bytes().to_vec()
}

/// Every line that `replay --json` would print.
pub fn lines(replay: Replay) -> Vec<serde_json::Value> {
    replay.json_lines().collect::<Result<_, _>>().unwrap()
}

/// A file in the project's `saves` folder.
pub fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves").join(name)
}
