//! The kinds of job: what the thief must do before he may leave.

use super::{Cue, GuardKind, RoomKind, Storey, Thing};

/// What a job is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobMark {
    Thing(Thing),
    /// Unless a map names another, it is someone of this kind.
    Person(GuardKind),
}

pub struct JobRow {
    pub mark: JobMark,
    /// Commands that it takes at a thing. What he has done is kept when he breaks off.
    pub work: u8,
    /// For the top line. `{}` is what the job is about.
    pub brief: &'static str,
    /// For the keys' row, and what he is told when it is done.
    pub deed: &'static str,
    pub done: &'static str,
    /// He is given a tinderbox, to light torches with.
    pub tinderbox: bool,
    /// What the household cries on finding it out. A job without one leaves nothing to find.
    pub cry: Option<Cue>,
    /// The room that a generated estate has for it.
    pub room: RoomKind,
    /// The floor for that room, if it matters, and the first level that offers the job.
    pub storey: Option<Storey>,
    pub level: u8,
    /// `{}` is what the job is about, and `{room}` where. The catch is what sets it apart.
    pub order: &'static str,
    pub catch: &'static str,
    /// What it may be about. With none, it is one of the place's prizes.
    pub subjects: &'static [&'static str],
    /// The same, when a map does not say.
    pub unnamed: &'static str,
}

table! {
    /// A seed picks from these by position.
    #[derive(Default)]
    pub enum JobKind: JobRow {
        #[default]
        Steal {
            mark: JobMark::Thing(Thing::Prize), work: 0, tinderbox: false, cry: Some(Cue::PrizeGone),
            brief: "take {}", deed: "lift the prize", done: "You have {}.",
            room: RoomKind::Vault, storey: None, level: 1, order: "Take {} from {room}", catch: "",
            subjects: &[], unnamed: "the prize",
        }
        Lift {
            mark: JobMark::Person(GuardKind::Owner), work: 0, tinderbox: false, cry: Some(Cue::PocketEmpty),
            brief: "lift {}", deed: "lift it from him", done: "You have {}.",
            room: RoomKind::Closet, storey: Some(Storey::Upper), level: 3, order: "Lift {} from the owner, who keeps near {room}",
            catch: "Come at him from behind: his own steps cover yours.",
            subjects: &["the signet ring", "the cipher book", "the gold watch", "the love letter",
                "the list of names", "the safe conduct", "the snuffbox", "the bishop's note"],
            unnamed: "what he carries",
        }
        Plant {
            mark: JobMark::Thing(Thing::Desk), work: 2, tinderbox: true, cry: None,
            brief: "plant {}", deed: "plant it in the desk", done: "You slide {} into the desk.",
            room: RoomKind::Cabinet, storey: None, level: 2, order: "Plant {} in the desk in {room}",
            catch: "Leave no sign: shut each door, and relight each torch.",
            subjects: &["the forged will", "the false receipt", "the rebel's badge", "the poison phial",
                "the marked coins", "the stolen locket", "the traitor's map", "the bloody glove"],
            unnamed: "the evidence",
        }
        Copy {
            mark: JobMark::Thing(Thing::Ledger), work: 8, tinderbox: true, cry: None,
            brief: "copy {}", deed: "copy a page", done: "You have copied {}.",
            room: RoomKind::CountingRoom, storey: None, level: 2, order: "Copy {} in {room}",
            catch: "Each of its eight pages needs light.",
            subjects: &["the book of debts", "the bribe roll", "the rent book", "the sailing list",
                "the secret recipe", "the informers' pay", "the true accounts", "the birth register"],
            unnamed: "the ledger",
        }
        Sabotage {
            mark: JobMark::Thing(Thing::Wheel), work: 4, tinderbox: false, cry: Some(Cue::Wrecked),
            brief: "wreck {}", deed: "work a pin loose",
            done: "You wreck {}, and every machine in the place runs down.",
            room: RoomKind::PumpRoom, storey: Some(Storey::Cellar), level: 3, order: "Wreck {} in {room}",
            catch: "The din covers your way in. You must leave in silence.",
            subjects: &["the great wheel", "the drain pumps", "the new engine", "the main drive",
                "the sluice gear", "the old beam pump", "the hoist wheel", "the bellows wheel"],
            unnamed: "the wheel",
        }
        Free {
            mark: JobMark::Person(GuardKind::Prisoner), work: 0, tinderbox: false, cry: Some(Cue::CellEmpty),
            brief: "free {}", deed: "lead him", done: "You take {} by the sleeve.",
            room: RoomKind::Gaol, storey: Some(Storey::Cellar), level: 3, order: "Bring {} out of {room}",
            catch: "He treads where you trod, and is seen and heard as you are.",
            subjects: &["the forger", "the printer's boy", "the old locksmith", "the witness",
                "the ship's cook", "the true heir", "the pamphleteer", "the fence's nephew"],
            unnamed: "the prisoner",
        }
    }
}
