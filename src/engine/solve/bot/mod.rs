//! Players that get only the view. They measure whether stealth matters and can be learned.

mod bold;
mod careful;
mod jobs;
mod known_map;
mod reckless;
mod record;
#[cfg(test)]
mod tests;

use crate::engine::sim::{Command, Heist};
use crate::engine::view::View;
use crate::engine::world::Outcome;
use bold::Bold;
use careful::{Careful, Trick};
use known_map::KnownMap;
use reckless::Reckless;
use strum::{IntoStaticStr, VariantArray};

pub use record::Record;

/// A heist that lasts this long is left unfinished.
const TURN_LIMIT: u32 = 1500;
/// Some commands take no turn and some are refused, so commands have a limit of their own.
const COMMAND_LIMIT: u32 = 5 * TURN_LIMIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum BotStyle {
    /// Keeps to shadow, foresees the patrols, and uses lures, hiding places and smoke.
    Careful,
    /// Runs the shortest known way and ignores guards.
    Reckless,
    /// The careful bot, but it shoots at whoever is in its way and keeps its bow out in a chase.
    Bold,
    /// The careful bot, but it creeps everywhere unless it is hunted.
    Creeper,
    /// The careful bot, but it fells everyone it can.
    Sapper,
    /// The careful bot, but it keeps outdoors as long as it can.
    Skirter,
}

/// A view keeps the world to itself, so a player can know only what the screen could show.
trait Player {
    /// `None` gives up.
    fn choose(&mut self, view: &View) -> Option<Command>;
}

/// Plays until the heist ends, the bot finds no way on, or the turn limit is reached.
pub fn play(heist: Heist, style: BotStyle) -> (Heist, Record) {
    let (view, rules) = (heist.view(), heist.setup().rules.clone());
    match style {
        BotStyle::Careful => drive(heist, Careful::new(&view, rules)),
        BotStyle::Bold => drive(heist, Bold(Careful::new(&view, rules))),
        BotStyle::Creeper => drive(heist, Careful::new(&view, rules).with(Trick::Creeping)),
        BotStyle::Sapper => drive(heist, Careful::new(&view, rules).with(Trick::Sapping)),
        BotStyle::Skirter => drive(heist, Careful::new(&view, rules).with(Trick::Skirting)),
        BotStyle::Reckless => {
            drive(heist, Reckless { map: KnownMap::new(&view, rules), ajar: None })
        }
    }
}

fn drive(mut heist: Heist, mut player: impl Player) -> (Heist, Record) {
    let mut record = Record::default();
    for _ in 0..COMMAND_LIMIT {
        if heist.world().outcome != Outcome::Playing || heist.world().turn >= TURN_LIMIT {
            break;
        }
        let Some(command) = player.choose(&heist.view()) else { break };
        let command = if heist.check(command).is_ok() { command } else { Command::Wait };
        record.commands.push(command);
        record.add(&heist.step(command).unwrap_or_default(), &heist);
    }
    (heist, record)
}
