//! Drawn maps and typed commands, for tests.

mod scramble;
mod story;

pub use scramble::scramble_unperceived;
pub use story::Story;

use super::systems::{Log, thief_senses};
use super::{Command, Heist, Setup, Verb, changes};
use crate::content::{Difficulty, Gait, Thing, Tool};
use crate::content::{Knack, Rules};
use crate::engine::grid::{Dir, Pos};
use crate::engine::level::{self, Level};
use crate::engine::mapgen::preview;
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::world::{Event, Outcome, Weapon};
use strum::VariantArray;

/// A heist on a map in the file format, with seed 0.
pub fn heist(map: &str) -> Heist {
    let level = level::read(map.as_bytes(), "test.map").unwrap_or_else(|errors| panic!("{errors}"));
    Heist::new(Setup::new(level, 0, Difficulty::Thief))
}

/// A grid whose guards all hold their posts. `more` goes on from the last guard's table.
pub fn posted(grid: &str, facing: &str, more: &str) -> String {
    let rows = grid.lines().map(str::trim).filter(|row| !row.is_empty()).enumerate();
    let tables = rows.flat_map(|(y, row)| {
        let guards = row.chars().enumerate().filter(|(_, glyph)| "GACSd".contains(*glyph));
        guards.map(move |(x, _)| {
            format!("[[guard]]\nat = [{x}, {y}]\nroute = []\nfacing = \"{facing}\"\n")
        })
    });
    format!("{grid}\n{}{more}", tables.collect::<String>())
}

/// An estate as the generator lays it out, at a level that follows from the seed. Its proof is skipped.
pub fn estate(seed: u64) -> Heist {
    let level = (0..).find_map(|attempt| preview(seed, (seed % 8) as u8 + 1).lay_out(attempt));
    Heist::new(Setup::new(level.unwrap(), seed, Difficulty::Thief))
}

/// The same heist from its start, with these knacks and two of every tool.
pub fn with_knacks(heist: &Heist, knacks: &[Knack]) -> Heist {
    let mut level = (*heist.setup().level).clone();
    Tool::VARIANTS.iter().for_each(|&tool| level.kit.set(tool, 2));
    let rules = Rules::new(Difficulty::Thief, knacks).into();
    Heist::new(Setup { rules, level: level.into(), ..heist.setup().clone() })
}

/// After the thief has been moved by hand.
pub fn look_round(heist: &mut Heist) {
    let mut log = Log::default();
    let turn = heist.turn(&mut log);
    thief_senses::perceive(turn.site, turn.world, turn.scene, turn.sight, turn.log);
}

/// The level with its doors, torches and loot as they now stand.
pub fn level_now(heist: &Heist) -> Level {
    let mut level = (*heist.setup().level).clone();
    level.tiles.bounds().tiles().for_each(|at| level.tiles.set(at, heist.scene().tile(at)));
    level
}

/// `wait*5` repeats a word.
pub fn each_word(words: &str) -> impl Iterator<Item = &str> {
    words.split_whitespace().flat_map(|word| {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        std::iter::repeat_n(word, times.parse().unwrap())
    })
}

/// Plays a route that must escape with no tools, unseen and unheard. Gives each hash on the way.
pub fn play_ghost(heist: &mut Heist, route: &[Command]) -> Vec<u64> {
    let which = format!("{}, seed {}", heist.setup().level.name, heist.setup().seed);
    let betrays = |event: &Event| match event {
        Event::Heard { sound, .. } => sound.row().betrays_thief,
        _ => matches!(event, Event::Seen { .. } | Event::Noticed { .. }),
    };
    let play = |&command: &Command| {
        assert!(!matches!(command, Command::Use(..) | Command::Draw(_)), "{which}: a tool");
        let events = heist.step(command).unwrap_or_else(|why| panic!("{which}: {why}"));
        assert!(!events.iter().any(betrays), "{which}: {events:?}");
        heist.hash()
    };
    let hashes = route.iter().map(play).collect();
    let world = heist.world();
    assert_eq!((world.outcome, world.tally.noticed), (Outcome::Escaped, 0), "{which}");
    hashes
}

/// Plays words of `sim`, none of which may be refused.
pub fn play(heist: &mut Heist, words: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in each_word(words) {
        let turn = heist.world().turn;
        let result = heist.step(word.parse().unwrap());
        events.extend(result.unwrap_or_else(|why| panic!("`{word}` on turn {turn}: {why}")));
    }
    events
}

/// Any command at all, mostly steps that keep to a heading. It may well be refused.
pub fn random_command(heist: &Heist, rng: &mut Rng) -> Command {
    let mut drift =
        Rng::keyed(heist.setup().seed, "heading", &[u64::from(heist.world().turn / 12)]);
    let (heading, dir) = (drift.pick(&Dir::CARDINAL).unwrap(), rng.pick(&Dir::CARDINAL).unwrap());
    if !heist.rules().knacks.is_empty() && rng.percent(20) {
        let mut deeds = heist.knack_commands();
        deeds.retain(|&deed| heist.check(deed).is_ok());
        return rng.pick(&deeds).unwrap_or(Command::Wait);
    }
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

pub fn set_thing(heist: &mut Heist, at: Pos, thing: Thing) {
    let mut log = Log::default();
    let turn = heist.turn(&mut log);
    changes::set_thing(at, thing, turn.site, turn.world, turn.scene);
}

/// The heist after each coming turn, if the thief vanished now.
pub fn night_without_thief(heist: &Heist) -> impl Iterator<Item = Heist> + use<> {
    let mut heist = heist.without_thief();
    std::iter::repeat_with(move || {
        let mut log = Log::default();
        heist.turn(&mut log).guards_move(None);
        heist.turn(&mut log).guards_react(0);
        heist.clone()
    })
}
