//! Everything a map file says, with its spelling gone. Saves store these types.

use super::NamedKey;
use super::script::ScriptNode;
use super::{Clue, Floor, Night, Objective};
use crate::content::{GuardKind, Kit, Thing, Tile};
use crate::engine::grid::{Dir, Grid, Pos, Rect};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub const MAX_ACTORS: usize = 1000;
/// Waypoints and entries of all navigation zones together. Each costs a path search at load.
pub const MAX_WAYPOINTS: usize = 1000;
pub const MAX_FILE_BYTES: usize = 4 << 20;
/// The most for a guard's sight or hearing.
pub const MAX_SENSE: i32 = 120;
pub const MAX_LIGHT_RADIUS: i32 = 60;
pub const MAX_LOUDNESS: i32 = 250;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Level {
    pub name: String,
    pub briefing: String,
    /// What the prize is called in a sentence, such as "the ledger".
    pub prize_name: String,
    /// Light indoors and under the moon, 0 to 100.
    pub ambient: u8,
    pub moon: u8,
    /// Turns between lightning strikes, on average; 0 for a calm night.
    pub storm: u16,
    /// Whether the thief starts with the floor plan.
    pub plan: bool,
    pub kit: Kit,
    /// Whether he starts with every clue.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub informed: bool,
    /// In a jailbreak, the tools that he gets back with the prize. No map file has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stash: Option<Kit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub night: Option<Night>,
    /// Whether the prize is looked in on, and the exits manned once it is missed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub second_act: bool,
    #[serde(with = "super::packed_tiles")]
    pub tiles: Grid<Tile>,
    /// The highest first. A grid with no names over it has none, and is one floor.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub floors: Vec<Floor>,
    /// Those that the map spells out. See [`Level::jobs`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub objectives: Vec<Objective>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Clue>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conversations: Vec<Clue>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<NamedKey>,
    /// `None` only in a layout that is still to be furnished or is being edited.
    pub start: Option<Pos>,
    /// Drawn guards in reading order, then those that tables add. The index is the guard's id.
    pub guards: Vec<GuardSpec>,
    pub lights: Vec<LightSpec>,
    pub sounds: Vec<SoundSpec>,
    /// Sorted by name.
    pub tags: Vec<Tag>,
    pub zones: Vec<Zone>,
    pub anchors: Vec<Anchor>,
    pub script: Vec<ScriptNode>,
}

impl Default for Level {
    fn default() -> Level {
        Level {
            name: String::new(),
            briefing: String::new(),
            prize_name: "the prize".into(),
            ambient: 4,
            moon: 18,
            storm: 0,
            plan: false,
            kit: Kit::default(),
            informed: false,
            stash: None,
            night: None,
            second_act: false,
            tiles: Grid::default(),
            floors: Vec::new(),
            objectives: Vec::new(),
            notes: Vec::new(),
            conversations: Vec::new(),
            keys: Vec::new(),
            start: None,
            guards: Vec::new(),
            lights: Vec::new(),
            sounds: Vec::new(),
            tags: Vec::new(),
            zones: Vec::new(),
            anchors: Vec::new(),
            script: Vec::new(),
        }
    }
}

impl Level {
    /// Where a kind of thing stands, in reading order.
    pub fn find(&self, thing: Thing) -> impl Iterator<Item = Pos> + '_ {
        self.tiles.iter().filter(move |(_, tile)| tile.thing == thing).map(|(pos, _)| pos)
    }

    pub fn has(&self, thing: Thing) -> bool {
        self.find(thing).next().is_some()
    }

    /// Where the thief may leave: any exit, or the start if there is no exit.
    pub fn exits(&self) -> Vec<Pos> {
        let exits: Vec<Pos> = self.find(Thing::Exit).collect();
        if exits.is_empty() { self.start.into_iter().collect() } else { exits }
    }

    /// Whether someone who has pockets and can talk starts on a tile.
    pub fn has_person_at(&self, at: Pos) -> bool {
        self.guards.iter().any(|guard| guard.at == at && (guard.kind.row().rules)().person)
    }

    pub(super) fn waypoint_count(&self) -> usize {
        self.zones.iter().map(|zone| zone.waypoints.len() + zone.entries.len()).sum()
    }

    pub fn zone(&self, name: &str) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.name == name)
    }
}

/// A guard as the map describes him. `None` leaves the matter to his kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GuardSpec {
    /// For scripts to refer to.
    pub name: Option<String>,
    pub kind: GuardKind,
    pub at: Pos,
    pub facing: Option<Dir>,
    /// Empty holds a post. A tag on a waypoint gives the pause and facing there.
    pub route: Option<Vec<Pos>>,
    pub sight: Option<u8>,
    pub hearing: Option<u8>,
    pub accuracy: Option<u8>,
    pub arrows: Option<u8>,
    pub swims: Option<bool>,
    pub lantern: bool,
    /// Carries a key, which opens locked doors for him and can be picked from his pocket.
    pub key: bool,
    /// Guards with the same squad name team up with each other and with nobody else.
    pub squad: Option<String>,
    /// The name of a zone that he never leaves.
    pub boundary: Option<String>,
    /// Where he is in each watch, from the first. See `ai::timetable`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub timetable: Vec<Pos>,
    /// He sleeps where he starts, until something wakes him.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub asleep: bool,
}

impl GuardSpec {
    pub fn holds_a_post(&self) -> bool {
        let roams = (self.kind.row().rules)().roams;
        self.route.as_ref().map_or(!roams, |route| route.len() <= 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LightSpec {
    pub at: Pos,
    pub brightness: u8,
    pub radius: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoundSpec {
    pub at: Pos,
    pub loudness: u8,
    /// It sounds on each turn divisible by this.
    pub every: u32,
    pub suspicious: bool,
}

// These defaults belong to the format. They stay as they are when the rules table is tuned.

impl LightSpec {
    pub fn new(at: Pos) -> LightSpec {
        LightSpec { at, brightness: 90, radius: 6 }
    }
}

impl SoundSpec {
    pub fn new(at: Pos) -> SoundSpec {
        SoundSpec { at, loudness: 14, every: 1, suspicious: false }
    }
}

/// A named point.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tag {
    pub name: String,
    pub at: Pos,
    /// Turns that a patrol stands here.
    pub pause: Option<u16>,
    pub facing: Option<Dir>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum ZoneKind {
    /// Only a name for scripts to use.
    #[default]
    Area,
    /// Guards never enter.
    Forbidden,
    /// Guards who name it never leave.
    Boundary,
    /// Guards keep to its waypoints, and come and go by its entries.
    Navigation,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Zone {
    pub name: String,
    pub kind: ZoneKind,
    pub area: Rect,
    pub waypoints: Vec<Pos>,
    /// Tiles inside the zone, on its edge.
    pub entries: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum AnchorKind {
    /// Shelter from arrows.
    Cover,
    /// A place to lie in wait.
    Hide,
    /// A place to keep watch from, when bored or holding an exit.
    Lookout,
    /// A place to rest.
    Sit,
}

/// A place that offers a guard something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub kind: AnchorKind,
    pub at: Pos,
    pub facing: Option<Dir>,
}
