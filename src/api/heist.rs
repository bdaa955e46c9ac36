use super::{Error, Map, View};
use crate::campaign::Contract;
use crate::rules::Difficulty;
use crate::sim::{self, Setup};
use crate::store::save::{Game, Place};
use crate::world::{Event, Outcome};
use std::path::Path;

/// A heist in play. The same map, seed, difficulty and commands give the same game on every platform.
pub struct Heist(Keeping);

enum Keeping {
    InMemory(Box<sim::Heist>),
    Saved(Box<Game>),
}

fn begin(map: &Map, seed: u64, difficulty: Difficulty) -> sim::Heist {
    sim::Heist::new(Setup::new(map.0.clone(), seed, difficulty))
}

impl Heist {
    /// Starts a heist that is not saved.
    pub fn new(map: &Map, seed: u64, difficulty: Difficulty) -> Heist {
        Heist(Keeping::InMemory(Box::new(begin(map, seed, difficulty))))
    }

    /// Starts a heist that is saved after every command, in a file that must not exist yet.
    /// `lampblack resume` and `lampblack replay` open it.
    pub fn create(
        path: impl AsRef<Path>,
        map: &Map,
        seed: u64,
        difficulty: Difficulty,
    ) -> Result<Heist, Error> {
        let (heist, place) = (begin(map, seed, difficulty), Place::File(path.as_ref().into()));
        let game = Game::create(heist, Contract::default(), None, &place).map_err(Error::new)?;
        match game.trouble() {
            Some(trouble) => Err(Error::new(trouble)),
            None => Ok(Heist(Keeping::Saved(Box::new(game)))),
        }
    }

    /// Goes on from the last good turn of a save, and keeps saving to it.
    pub fn resume(path: impl AsRef<Path>) -> Result<Heist, Error> {
        let game = Game::resume(path.as_ref()).map_err(Error::new)?;
        Ok(Heist(Keeping::Saved(Box::new(game))))
    }

    /// Plays one word of `lampblack sim`, such as `e`, `creep` or `stone:4,2`, and gives the messages
    /// that the player would read. After an error nothing has changed.
    pub fn step(&mut self, command: &str) -> Result<Vec<String>, Error> {
        let command = command.parse().map_err(Error::new)?;
        let events = match &mut self.0 {
            Keeping::InMemory(heist) => heist.step(command),
            Keeping::Saved(game) => game.step(command),
        };
        let events = events.map_err(|why| Error { refusal: true, ..Error::new(why) })?;
        let text = |event| if let Event::Message { text, .. } = event { Some(text) } else { None };
        Ok(events.into_iter().filter_map(text).collect())
    }

    /// What the thief knows now.
    pub fn view(&self) -> View {
        View(self.state().view())
    }

    /// The number of turns played.
    pub fn turn(&self) -> u32 {
        self.state().world().turn
    }

    /// Whether it is over, and how.
    pub fn outcome(&self) -> Outcome {
        self.state().world().outcome
    }

    /// The hash of the state that `lampblack sim` prints.
    pub fn hash(&self) -> u64 {
        self.state().hash()
    }

    /// Why the save is not up to date, as on a full disk, or what was lost from a damaged one.
    /// Play goes on either way.
    pub fn save_warning(&self) -> Option<&str> {
        match &self.0 {
            Keeping::InMemory(_) => None,
            Keeping::Saved(game) => game.trouble().or(game.damage()),
        }
    }

    fn state(&self) -> &sim::Heist {
        match &self.0 {
            Keeping::InMemory(heist) => heist,
            Keeping::Saved(game) => game.heist(),
        }
    }
}
