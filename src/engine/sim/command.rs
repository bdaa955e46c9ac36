//! What a player can ask for, the word for each in `sim`, and why the game may say no.

use crate::content::Knack;
use crate::content::{Gait, Thing, Tool};
use crate::engine::grid::{Dir, Pos};
use crate::engine::text::{closest, printable};
use crate::engine::world::Weapon;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use strum::VariantArray;
use thiserror::Error;

/// Saves store a command as its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Command {
    /// Steps that way, or uses what is there.
    Go(Dir),
    Wait,
    /// Takes no time.
    Gait(Gait),
    Draw(Weapon),
    /// Takes no time.
    Sheathe,
    Do(Verb, Dir),
    /// Lets go of a body. Takes no time.
    Drop,
    /// Throws or shoots at a tile. Arrows need the bow drawn.
    Use(Tool, Pos),
    /// The deed of a knack, with a direction if it is aimed.
    Knack(Knack, Option<Dir>),
    /// Ends the heist as lost. Takes no time.
    GiveUp,
}

/// Something done to a neighbouring tile that walking into it would not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Verb {
    Close,
    Peek,
    Knock,
    /// Picks a lock even when he has a key.
    Pick,
    Drag,
    /// Steps back, and brings a crate along.
    Pull,
}

const WORDS: [(&str, Command); 13] = [
    ("n", Command::Go(Dir::North)),
    ("e", Command::Go(Dir::East)),
    ("s", Command::Go(Dir::South)),
    ("w", Command::Go(Dir::West)),
    ("wait", Command::Wait),
    ("creep", Command::Gait(Gait::Creep)),
    ("walk", Command::Gait(Gait::Walk)),
    ("run", Command::Gait(Gait::Run)),
    ("draw", Command::Draw(Weapon::Blackjack)),
    ("bow", Command::Draw(Weapon::Bow)),
    ("sheathe", Command::Sheathe),
    ("drop", Command::Drop),
    ("give_up", Command::GiveUp),
];

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*self, WORDS.iter().find(|(_, command)| command == self)) {
            (_, Some((word, _))) => f.write_str(word),
            (Command::Do(verb, dir), _) => write!(f, "{verb}:{}", Command::Go(dir)),
            (Command::Knack(knack, Some(dir)), _) => write!(f, "{knack}:{}", Command::Go(dir)),
            (Command::Knack(knack, None), _) => write!(f, "{knack}"),
            (Command::Use(tool, at), _) => write!(f, "{tool}:{},{}", at.x, at.y),
            // A diagonal step, which is always refused.
            _ => f.write_str("nowhere"),
        }
    }
}

/// A word that is not a command.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("`{word}` is not a command: {advice}")]
pub struct UnknownCommand {
    word: String,
    advice: String,
}

impl FromStr for Command {
    type Err = UnknownCommand;

    fn from_str(text: &str) -> Result<Command, UnknownCommand> {
        let lower = text.to_lowercase();
        let (head, tail) = lower.split_once(':').unwrap_or((&lower, ""));
        let plain = |word: &str| WORDS.iter().find(|entry| entry.0 == word).map(|entry| entry.1);
        let parsed = if let Ok(verb) = head.parse() {
            match plain(tail) {
                Some(Command::Go(dir)) => Ok(Command::Do(verb, dir)),
                _ => Err(format!("give a direction, as in `{verb}:n`")),
            }
        } else if let Ok(tool) = head.parse() {
            let target = place(tail).map(|at| Command::Use(tool, at));
            target.ok_or_else(|| format!("give a tile, as in `{tool}:12,5`"))
        } else if let Some(knack) = deeds().find(|knack| knack.to_string() == head) {
            match (knack.row().is_aimed, plain(tail)) {
                (true, Some(Command::Go(dir))) => Ok(Command::Knack(knack, Some(dir))),
                (true, _) => Err(format!("give a direction, as in `{knack}:n`")),
                (false, _) if lower == head => Ok(Command::Knack(knack, None)),
                (false, _) => Err(format!("`{knack}` takes no direction")),
            }
        } else {
            plain(&lower).ok_or_else(|| advice(head))
        };
        let word = printable(text).chars().take(40).collect();
        parsed.map_err(|advice| UnknownCommand { word, advice })
    }
}

fn deeds() -> impl Iterator<Item = Knack> {
    Knack::VARIANTS.iter().copied().filter(|knack| knack.row().deed.is_some())
}

fn place(text: &str) -> Option<Pos> {
    let (x, y) = text.split_once(',')?;
    Pos::try_from([x.parse().ok()?, y.parse().ok()?]).ok()
}

fn advice(word: &str) -> String {
    let mut words: Vec<String> = WORDS.iter().map(|entry| entry.0.to_owned()).collect();
    words.extend(Verb::VARIANTS.iter().map(Verb::to_string));
    words.extend(Tool::VARIANTS.iter().map(Tool::to_string));
    words.extend(deeds().map(|knack| knack.to_string()));
    match closest(word, words.iter().map(String::as_str)) {
        Some(near) if word.len() > 1 => format!("did you mean `{near}`?"),
        _ => format!("the words are {}", words.join(", ")),
    }
}

impl From<Command> for String {
    fn from(command: Command) -> String {
        command.to_string()
    }
}

impl TryFrom<String> for Command {
    type Error = UnknownCommand;

    fn try_from(word: String) -> Result<Command, UnknownCommand> {
        word.parse()
    }
}

/// Why a command was not carried out. It takes no turn and is not recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("The heist is over.")]
    Over,
    #[error("There is no way through there.")]
    NoWay,
    #[error("The {} is in the way.", .0.label())]
    InTheWay(Thing),
    #[error("Someone is in the way.")]
    Occupied,
    #[error("The crate will not move that way.")]
    CrateStuck,
    #[error("There is no crate there.")]
    NoCrate,
    #[error("There is no room to pull it back.")]
    NoRoomToPull,
    #[error("He has his foot in the door.")]
    DoorHeld,
    #[error("It is wedged open.")]
    Wedged,
    #[error("It goes where you have just taken a prize from.")]
    NoEmptyStand,
    #[error("A crate holds the door shut.")]
    Barred,
    #[error("There is no open door there.")]
    NoOpenDoor,
    #[error("There is no keyhole there.")]
    NoKeyhole,
    #[error("There is no lock there.")]
    NoLock,
    #[error("There is no wall or door to knock on there.")]
    NoWall,
    #[error("There is no body there.")]
    NoBody,
    #[error("You are not dragging anyone.")]
    NotDragging,
    #[error("Not while you drag a body.")]
    Dragging,
    #[error("Not while you lead someone.")]
    Leading,
    #[error("Someone is at the other end of the stairs.")]
    OnTheStairs,
    #[error("There is no room to land below.")]
    NoLanding,
    #[error("It is bolted on the other side.")]
    Bolted,
    #[error("This door is past picking. Find what opens it.")]
    Strongroom,
    #[error("It is too dark to read. You need light {0} where you stand.")]
    TooDark(i32),
    #[error("You do not have that knack.")]
    NoKnack,
    #[error("That knack is no use here.")]
    NoUseHere,
    #[error("You carry no blackjack.")]
    NoBlackjack,
    #[error("It goes under a shut door beside you that is not locked.")]
    NoShutDoor,
    #[error("It is drawn already.")]
    AlreadyDrawn,
    #[error("You have no weapon drawn.")]
    NothingDrawn,
    #[error("Draw the bow first.")]
    BowNotDrawn,
    #[error("You have no {} left.", .0.label())]
    NoneLeft(Tool),
    #[error("That is too far.")]
    TooFar,
    #[error("You have no clear line to there.")]
    NoLine,
    #[error("There is no room for that in here.")]
    NoRoom,
    #[error("His helmet would turn the blow.")]
    Helmet,
    #[error("He is on his guard: you cannot get at him from here.")]
    OnGuard,
    #[error("There is nothing to steal from him.")]
    EmptyPockets,
}
