//! The plain things a view is made of.

use crate::content::{Ground, GuardKind, Tile, Watch};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::sound::SoundKind;
use crate::engine::world::{Alert, Deed, GuardId, Thief};

/// Whose eyes a view is through. Only replays offer any but the thief's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Eye {
    #[default]
    Thief,
    Truth,
    Guard(GuardId),
}

/// A known tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// As last seen.
    pub tile: Tile,
    /// In sight now, rather than remembered.
    pub in_view: bool,
    /// 0 to 100. Out of view, it is what the known lamps would give.
    pub light: i32,
    pub smoky: bool,
}

/// Whether the thief would be noticed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    #[default]
    Safe,
    Maybe,
    Noticed,
}

/// What would come of a command.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    pub risk: Risk,
    /// The guard in view who would notice, or might.
    pub guard: Option<GuardId>,
    /// A sentence; empty when it is safe.
    pub why: String,
}

impl Forecast {
    /// The same, with another reason put before its own.
    pub fn after(self, reason: &str) -> Forecast {
        Forecast { why: format!("{reason} {}", self.why), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::Deref)]
pub struct ThiefView {
    /// He knows all of his own state.
    #[deref]
    pub(super) own: Thief,
    pub max_health: i32,
    pub max_breath: i32,
    pub light: i32,
    /// The gem: light, gait and weapon, 0 to 100.
    pub visibility: i32,
    pub ground: Ground,
    /// The loudness of a step in his gait on this ground.
    pub step_noise: i32,
}

/// The strongest masking sound where the thief stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Din {
    pub sound: SoundKind,
    /// In whole tiles, for a watchman standing here.
    pub strength: i32,
    /// The loudest noise of the thief's that it would cover from a watchman beside him.
    pub covers: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ObjectiveView {
    /// Such as "take the ledger".
    pub text: String,
    /// Only leaving remains.
    pub done: bool,
    /// Prizes and places still to be reached. Loot is not listed until it has been seen.
    pub targets: Vec<Pos>,
    /// The same for the jobs that are optional.
    pub extras: Vec<Pos>,
    pub exits: Vec<Pos>,
    pub loot: u32,
    pub loot_total: u32,
}

/// The time of night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NightView {
    pub watch: Watch,
    /// What the next watch brings above all, and in how many turns. Dawn and a stopped clock have none.
    pub next: Option<(&'static str, u32)>,
}

impl NightView {
    pub fn is_untimed(self) -> bool {
        self.next.is_none() && self.watch != Watch::Dawn
    }
}

/// A guard in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuardView {
    pub id: GuardId,
    pub kind: GuardKind,
    pub at: Pos,
    pub facing: Dir,
    pub alert: Alert,
    pub sees_thief: bool,
    /// Where his next move ends, which way he will face, and what else he will do.
    pub next: Pos,
    pub next_facing: Dir,
    pub deed: Option<Deed>,
    pub stunned: bool,
    /// Turns for which a latch, a window or smoke will still hold him up.
    pub held_for: u32,
    /// The next step of his plan, if the thief heard him announce it.
    pub means_to: Option<&'static str>,
    pub hurt: bool,
    pub furious: bool,
    pub lantern: bool,
    pub key: bool,
    /// He is a prisoner whom the thief is leading.
    pub follows: bool,
    /// What he is plainly doing, such as "patrolling".
    pub doing: &'static str,
}

/// Something known that is not a tile or a guard in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub at: Pos,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// A sound from out of sight, footsteps above all.
    Heard(SoundKind),
    /// Where a guard was last seen, `age` turns ago.
    LastSeen {
        guard: GuardId,
        kind: GuardKind,
        facing: Dir,
        alert: Alert,
        age: u32,
    },
    /// Where a guard in sight is heading to look for the thief.
    Suspected,
    /// A door in sight that someone out of sight is about to move.
    Stirring,
    Rattle,
    /// A door or a torch that he must put back as it was.
    Sign,
    /// A place that a clue tells of, by the clue's place in the notebook.
    Clue(usize),
}

/// How the thief's next step would sound to a watchman on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earshot {
    Heard,
    Masked,
    /// The step does not carry here, but a known masking sound does.
    Din,
}

/// The preview of a throw or a shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    /// The tiles it flies over, ending where it lands.
    pub flight: Vec<Pos>,
    pub loudness: i32,
    /// Known tiles where a watchman would hear it.
    pub carries: Vec<Pos>,
    /// The guards in sight who would hear it, or might.
    pub hearers: Vec<(GuardId, Risk)>,
    /// The tiles a smoke bomb would fill.
    pub smoke: Vec<Pos>,
    /// A sentence on what it would do.
    pub effect: String,
}

impl GuardView {
    pub fn is_asleep(&self) -> bool {
        self.deed == Some(Deed::Snore)
    }
}
