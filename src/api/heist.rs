use super::{Error, Map, View};
use crate::app::store::save::{Game, SavePlace};
use crate::app::store::settings::Settings;
use crate::content;
use crate::engine::campaign::Contract;
use crate::engine::sim::{self, Setup};
use crate::engine::world::{self, Event};
use std::fmt;
use std::path::Path;

/// How many blows the thief survives, and how well archers shoot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// The fourth blow kills.
    Apprentice,
    /// The second blow kills.
    #[default]
    Thief,
    /// The first blow kills.
    Master,
}

/// How a heist stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It is not over yet.
    Playing,
    /// The thief left with what he came for.
    Escaped,
    /// The thief was killed.
    Dead,
    /// The thief gave up.
    Abandoned,
    /// The map's script declared it lost.
    Failed,
}

/// A heist in play. The same map, seed, difficulty and commands give the same game on every platform.
pub struct Heist(Game);

fn begin(map: &Map, seed: u64, difficulty: Difficulty) -> sim::Heist {
    let difficulty = match difficulty {
        Difficulty::Apprentice => content::Difficulty::Apprentice,
        Difficulty::Thief => content::Difficulty::Thief,
        Difficulty::Master => content::Difficulty::Master,
    };
    sim::Heist::new(Setup::new(map.0.clone(), seed, difficulty))
}

impl Heist {
    /// Starts a heist that is not saved.
    pub fn new(map: &Map, seed: u64, difficulty: Difficulty) -> Heist {
        Heist(Game::unrecorded(begin(map, seed, difficulty)))
    }

    /// Starts a heist that is saved after every command, in a file that must not exist yet.
    /// `lampblack resume` and `lampblack replay` open it.
    pub fn create(
        path: impl AsRef<Path>,
        map: &Map,
        seed: u64,
        difficulty: Difficulty,
    ) -> Result<Heist, Error> {
        let (heist, place) = (begin(map, seed, difficulty), SavePlace::File(path.as_ref().into()));
        let game = Game::create(heist, Contract::default(), None, &place).map_err(Error::new)?;
        match game.trouble() {
            Some(trouble) => Err(Error::new(trouble)),
            None => Ok(Heist(game)),
        }
    }

    /// Goes on from the last good turn of a save, and keeps saving to it.
    pub fn resume(path: impl AsRef<Path>) -> Result<Heist, Error> {
        let game = Game::resume(path.as_ref()).map_err(Error::new)?;
        Ok(Heist(game))
    }

    /// Plays one word of `lampblack sim`, such as `e`, `creep` or `stone:4,2`, and gives the messages
    /// that the player would read. After an error nothing has changed.
    pub fn step(&mut self, command: &str) -> Result<Vec<String>, Error> {
        let command = command.parse().map_err(Error::new)?;
        let events =
            self.0.step(command).map_err(|why| Error { refusal: true, ..Error::new(why) })?;
        let text = |event| if let Event::Message { text, .. } = event { Some(text) } else { None };
        // A map's hints may name keys.
        let with_keys = |text: String| Settings::default().keymap().fill(&text);
        Ok(events.into_iter().filter_map(text).map(with_keys).collect())
    }

    /// What the thief knows now.
    pub fn view(&self) -> View {
        View(self.0.heist().view())
    }

    /// The number of turns played.
    pub fn turn(&self) -> u32 {
        self.0.heist().world().turn
    }

    /// Whether it is over, and how.
    pub fn outcome(&self) -> Outcome {
        match self.0.heist().world().outcome {
            world::Outcome::Playing => Outcome::Playing,
            world::Outcome::Escaped => Outcome::Escaped,
            world::Outcome::Dead => Outcome::Dead,
            world::Outcome::Abandoned => Outcome::Abandoned,
            world::Outcome::Failed => Outcome::Failed,
        }
    }

    /// The hash of the state that `lampblack sim` prints.
    pub fn hash(&self) -> u64 {
        self.0.heist().hash()
    }

    /// Why the save is not up to date, as on a full disk, or what was lost from a damaged one.
    /// Play goes on either way.
    pub fn save_warning(&self) -> Option<&str> {
        self.0.trouble().or(self.0.damage())
    }
}

impl fmt::Debug for Heist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Heist").field("turn", &self.turn()).finish_non_exhaustive()
    }
}
