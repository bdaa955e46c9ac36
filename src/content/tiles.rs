//! Grounds and the things that stand on them: how each looks, what it lets through and who can enter.
//!
//! Rows come in the order of the help screen. Files hold names, so the order is free to change.

use super::{ActionKind, Number, SoundKind};
use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    /// What a mover can do, and what a tile asks of him.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Abilities: u8 {
        const WALK = 0;
        const WADE = 1;
        const OPEN = 1 << 1;
        const UNLOCK = 1 << 2;
        const CLIMB = 1 << 3;
        const CRAWL = 1 << 4;
        const SQUEEZE = 1 << 5;
        /// Nobody has this.
        const PASS_WALLS = 1 << 7;
        const THIEF = !Abilities::PASS_WALLS.bits();
    }
}

/// Glyphs for wide tiles, for narrow ones and for ASCII, and an xterm colour.
#[derive(Clone, Copy)]
pub struct Sprite(pub &'static str, pub char, pub &'static str, pub u8);

pub struct GroundRow {
    /// In a map file.
    pub glyph: Option<char>,
    pub sprite: Sprite,
    /// Beside its symbol, in as few words as fit the side panel.
    pub legend: &'static str,
    pub needs: Abilities,
    /// The loudness of a walking step.
    pub noise: Number,
    /// It lies under the moon.
    pub outdoors: bool,
    pub holds_scent: bool,
    /// What it does to a sound on its way to or from the floor below.
    pub as_ceiling: Muffling,
}

const FLOOR: GroundRow = GroundRow {
    glyph: None,
    sprite: Sprite("  ", ' ', "  ", 16),
    legend: "",
    needs: Abilities::WALK,
    noise: |_| 0,
    outdoors: false,
    holds_scent: true,
    as_ceiling: Muffling::Wall,
};

table! {
    /// What is underfoot.
    #[derive(Default)]
    pub enum Ground: GroundRow {
        /// Outside the map: solid, and drawn as nothing.
        #[default]
        Void { needs: Abilities::PASS_WALLS, ..FLOOR }
        Carpet {
            glyph: Some(','), sprite: Sprite("¨¨", '¨', ", ", 132), legend: "carpet: silent", ..FLOOR
        }
        Grass {
            glyph: Some('v'), sprite: Sprite(", ", ',', "' ", 65), legend: "grass: silent",
            outdoors: true, ..FLOOR
        }
        Stone {
            glyph: Some('.'), sprite: Sprite("· ", '·', ". ", 244), legend: "stone: quiet",
            noise: |rules| rules.stone_noise, ..FLOOR
        }
        Gravel {
            glyph: Some(':'), sprite: Sprite("∴ ", '∴', ": ", 144), legend: "gravel: loud",
            noise: |rules| rules.gravel_noise, outdoors: true, ..FLOOR
        }
        Water {
            glyph: Some('~'), sprite: Sprite("≈≈", '≈', "~~", 32), legend: "water: loud; hides scent",
            noise: |rules| rules.water_noise, outdoors: true, needs: Abilities::WADE, holds_scent: false,
            ..FLOOR
        }
        Boards {
            glyph: Some('_'), sprite: Sprite("──", '─', "__", 137), legend: "boards: loudest",
            noise: |rules| rules.boards_noise, as_ceiling: Muffling::Door, ..FLOOR
        }
    }
}

/// What the thief does by walking into a thing.
#[derive(Clone, Copy, PartialEq)]
pub enum Bump {
    /// He steps onto it if he can, and is stopped if not.
    Step,
    Take,
    Lift,
    Open,
    Unlock,
    Climb,
    Hide,
    Push,
    Douse,
    Switch,
    CutRope,
    /// It takes him to another floor.
    Stairs,
    /// It opens only from indoors.
    Unbolt,
    /// It opens only to the strongroom's key.
    UnlockStrongroom,
    /// He does his job at it, if he has one there.
    Work,
    Relight,
    /// He pulls out his wedge.
    Unjam,
    /// He throws it over, for the map's script to answer.
    Operate,
}

/// Which of the rules' losses a sound pays to pass.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Muffling {
    None,
    Window,
    Door,
    Wall,
}

/// How much it hides of someone who keeps close behind it.
#[derive(Clone, Copy, PartialEq)]
pub enum Cover {
    None,
    Legs,
    LegsAndTorso,
}

pub struct ThingRow {
    /// In a map file. Without one, a map names it in its `[legend]`.
    pub glyph: Option<char>,
    pub sprite: Sprite,
    /// Beside its symbol, in as few words as fit the side panel.
    pub legend: &'static str,
    /// What looking at it adds.
    pub advice: &'static str,
    pub needs: Abilities,
    pub bump: Bump,
    /// It stops sight and light.
    pub opaque: bool,
    pub muffling: Muffling,
    pub cover: Cover,
    /// Its ground when a map does not say. Otherwise it takes the floor around it.
    pub ground: Option<Ground>,
    /// What a guard can do with it.
    pub offers: Option<ActionKind>,
    /// Guards walk round it when that costs little.
    pub awkward: bool,
    /// The sound that it keeps making.
    pub hum: Option<(SoundKind, Number)>,
    /// The thief is looking for it, so it is never drawn dim.
    pub wanted: bool,
}

const UNDERFOOT: ThingRow = ThingRow {
    glyph: None,
    sprite: FLOOR.sprite,
    legend: "",
    advice: "",
    needs: Abilities::WALK,
    bump: Bump::Step,
    opaque: false,
    muffling: Muffling::None,
    cover: Cover::None,
    ground: None,
    offers: None,
    awkward: false,
    hum: None,
    wanted: false,
};
const TREASURE: ThingRow = ThingRow { bump: Bump::Take, wanted: true, ..UNDERFOOT };
const OBSTACLE: ThingRow = ThingRow { needs: Abilities::PASS_WALLS, ..UNDERFOOT };
const SHUT_DOOR: ThingRow = ThingRow { opaque: true, muffling: Muffling::Door, ..UNDERFOOT };
/// No guard ever opens one, and no route is planned through it.
const FAST_DOOR: ThingRow =
    ThingRow { needs: Abilities::OPEN.union(Abilities::PASS_WALLS), ..SHUT_DOOR };
const STAIRS: ThingRow = ThingRow { bump: Bump::Stairs, ..UNDERFOOT };
const WORKPLACE: ThingRow = ThingRow { bump: Bump::Work, ..OBSTACLE };
const HIDING_PLACE: ThingRow =
    ThingRow { bump: Bump::Hide, offers: Some(ActionKind::CheckHiding), ..UNDERFOOT };

table! {
    /// What stands on the ground.
    #[derive(Default)]
    pub enum Thing: ThingRow {
        #[default]
        Nothing { ..UNDERFOOT }
        Prize {
            glyph: Some('&'), sprite: Sprite("♦ ", '♦', "& ", 87), legend: "the prize",
            advice: "Walk onto it. It takes a moment to lift.", bump: Bump::Lift, ..TREASURE
        }
        Replica { sprite: Sprite("♢ ", '♢', "&?", 248), legend: "your replica",
            advice: "It passes for the prize, for a while.", ..UNDERFOOT }
        Loot {
            glyph: Some('$'), sprite: Sprite("$ ", '$', "$ ", 220), legend: "loot",
            advice: "Walk onto it to take it. Guards notice the gap.", ..TREASURE
        }
        Key {
            glyph: Some('k'), sprite: Sprite("⌐ ", '⌐', "k ", 220), legend: "key: opens a lock",
            advice: "It opens any one lock. A guard who is locked out will come for it.",
            offers: Some(ActionKind::TakeKey), ..TREASURE
        }
        Note {
            glyph: Some('?'), sprite: Sprite("¶ ", '¶', "? ", 230), legend: "note: read it in the light",
            advice: "Walk onto it to take it. You will read it when you stand in light.", ..TREASURE
        }
        Desk {
            glyph: Some('D'), sprite: Sprite("╒╕", '╒', "D ", 180), legend: "desk",
            advice: "If you have something to plant in it, walk into it.", ..WORKPLACE
        }
        Ledger {
            glyph: Some('l'), sprite: Sprite("§ ", '§', "l ", 230), legend: "ledger, chained down",
            advice: "If you came to copy it, walk into it for each page. You must stand in light.", ..WORKPLACE
        }
        Wheel {
            glyph: Some('W'), sprite: Sprite("⊕≈", '⊕', "W~", 80), legend: "drive wheel: masks sound",
            advice: "It drives every machine here. If you came to wreck it, walk into it.",
            hum: Some((SoundKind::Machine, |rules| rules.wheel_noise)), ..WORKPLACE
        }
        Wreck { sprite: Sprite("⊗ ", '⊗', "w ", 248), legend: "machinery, stopped for good",
            advice: "It will not turn again.", ..OBSTACLE }
        Exit {
            glyph: Some('>'), sprite: Sprite("» ", '»', "> ", 120), legend: "exit", wanted: true,
            advice: "Leave here once you have what you came for, out of any hunter's sight.", ..UNDERFOOT
        }
        StairsUp {
            glyph: Some('/'), sprite: Sprite("▟↑", '↑', "<<", 159), legend: "stairs up",
            advice: "Walk onto them to go up, or peek to see what waits there.", ..STAIRS
        }
        StairsDown {
            glyph: Some('\\'), sprite: Sprite("▙↓", '↓', "\\\\", 159), legend: "stairs down",
            advice: "Walk onto them to go down, or peek to see what waits there.", ..STAIRS
        }
        Wall {
            glyph: Some('#'), sprite: Sprite("██", '█', "##", 244), legend: "wall",
            advice: "Knock on it to lure a guard.",
            opaque: true, muffling: Muffling::Wall, ground: Some(Ground::Stone), ..OBSTACLE
        }
        Tree {
            glyph: Some('T'), sprite: Sprite("♠ ", '♠', "T ", 71), legend: "tree",
            advice: "It blocks sight and light.", opaque: true, ground: Some(Ground::Grass), ..OBSTACLE
        }
        Bush {
            glyph: Some('"'), sprite: Sprite("♣ ", '♣', "\" ", 71), legend: "bush: cover",
            advice: "Creep in or behind it to be hidden from all but a neighbour.",
            bump: Bump::Step, cover: Cover::LegsAndTorso, ground: Some(Ground::Grass), awkward: true,
            ..HIDING_PLACE
        }
        Seat {
            sprite: Sprite("h ", 'h', "h ", 137), legend: "seat",
            offers: Some(ActionKind::Sit), awkward: true, ..UNDERFOOT
        }
        Bed { sprite: Sprite("▬ ", '▬', "u ", 146), legend: "bed", awkward: true, ..UNDERFOOT }
        Rack {
            sprite: Sprite("≡ ", '≡', "E ", 180), legend: "rack of archers' arrows",
            advice: "Archers restock here.", offers: Some(ActionKind::Restock), ..OBSTACLE
        }
        ClosedDoor {
            glyph: Some('+'), sprite: Sprite("[]", '+', "+ ", 181), legend: "door",
            advice: "Walk into it to open it, or peek through the keyhole.",
            needs: Abilities::OPEN, bump: Bump::Open, ..SHUT_DOOR
        }
        OpenDoor {
            glyph: Some('\''), sprite: Sprite("/ ", '/', "/ ", 181), legend: "open door",
            advice: "It lets light and sound through. Guards notice one that should be shut.",
            offers: Some(ActionKind::CloseDoor), ..UNDERFOOT
        }
        WedgedDoor { sprite: Sprite("/▴", '⌿', "/^", 181), legend: "door, wedged open",
            advice: "It will not shut again tonight.", ..UNDERFOOT }
        JammedDoor {
            sprite: Sprite("[▴", '⊥', "+^", 181), legend: "door, jammed by a wedge",
            advice: "Guards must batter it down or go round. Walk into it to pull the wedge out.",
            needs: Abilities::OPEN, bump: Bump::Unjam, ..SHUT_DOOR
        }
        LockedDoor {
            glyph: Some('%'), sprite: Sprite("╞╡", '%', "% ", 203), legend: "locked door: pick it",
            advice: "Walk into it to use a key, or to pick it, which is slow and makes small noises.",
            needs: Abilities::UNLOCK, bump: Bump::Unlock, ..SHUT_DOOR
        }
        BoltedDoor {
            sprite: Sprite("[»", '¦', "+|", 114), legend: "door, bolted from inside",
            advice: "It opens only from indoors, and then stays open.", bump: Bump::Unbolt, ..FAST_DOOR
        }
        IronDoor {
            glyph: Some('I'),
            sprite: Sprite("╠╣", '╬', "%%", 220), legend: "iron door: cannot be picked",
            advice: "It cannot be picked. A note or a talk may tell what opens it.",
            bump: Bump::UnlockStrongroom, ..FAST_DOOR
        }
        Window {
            glyph: Some('='), sprite: Sprite("══", '═', "==", 117), legend: "window: climb through",
            advice: "You can climb through, and from an upper floor drop to the ground. It muffles sound.",
            needs: Abilities::CLIMB, bump: Bump::Climb, muffling: Muffling::Window, ..UNDERFOOT
        }
        Wardrobe {
            glyph: Some('H'), sprite: Sprite("Π ", 'Π', "H ", 183), legend: "wardrobe: hide in it",
            advice: "Walk into it to hide.", needs: Abilities::SQUEEZE, ..HIDING_PLACE
        }
        Table {
            glyph: Some('n'), sprite: Sprite("╥╥", '╥', "nn", 179), legend: "table: hide under it",
            advice: "Walk into it to hide under it, or creep behind it for cover.",
            needs: Abilities::CRAWL, cover: Cover::Legs, ..HIDING_PLACE
        }
        Crate {
            glyph: Some('O'), sprite: Sprite("▣ ", '▣', "O ", 179), legend: "crate: cover; bars a door",
            advice: "Push it against a door to block it, or creep behind it for cover.",
            bump: Bump::Push, cover: Cover::LegsAndTorso, ..OBSTACLE
        }
        Torch {
            glyph: Some('*'), sprite: Sprite("☼ ", '☼', "* ", 229), legend: "torch: pinch it out",
            advice: "Walk into it to pinch it out.",
            bump: Bump::Douse, offers: Some(ActionKind::FetchLight), ..OBSTACLE
        }
        DeadTorch {
            sprite: Sprite("¡ ", '¡', "i ", 248), legend: "torch, put out",
            advice: "Whoever misses it must fetch a flame from another torch or a lantern.",
            bump: Bump::Relight, offers: Some(ActionKind::Relight), ..OBSTACLE
        }
        Machine {
            glyph: Some('M'), sprite: Sprite("⚙≈", '⚙', "M~", 80), legend: "machine: masks sound",
            advice: "Its din covers your noise, and theirs. Walk into it to stop it.",
            bump: Bump::Switch,
            offers: Some(ActionKind::StopMachine), hum: Some((SoundKind::Machine, |rules| rules.machine_noise)), ..OBSTACLE
        }
        IdleMachine {
            sprite: Sprite("m ", 'm', "m ", 248), legend: "machine, stopped",
            advice: "Walk into it to start it.",
            bump: Bump::Switch, offers: Some(ActionKind::Restart), ..OBSTACLE
        }
        Lever {
            glyph: Some('Y'), sprite: Sprite("⌠ ", '⌠', "Y ", 214), legend: "lever: pull it",
            bump: Bump::Operate, ..OBSTACLE
        }
        Fountain {
            sprite: Sprite("Ψ≈", 'Ψ', "Y~", 81), legend: "fountain: masks sound",
            advice: "Its splashing covers small noises.",
            hum: Some((SoundKind::Fountain, |rules| rules.fountain_noise)), ..OBSTACLE
        }
        Clock {
            sprite: Sprite("Θ ", 'Θ', "Q ", 187), legend: "clock: its chime masks",
            advice: "It covers your noise while it strikes.",
            hum: Some((SoundKind::Clock, |rules| rules.clock_noise)), ..OBSTACLE
        }
        Bell {
            glyph: Some('B'), sprite: Sprite("Ω ", 'Ω', "B ", 214), legend: "alarm bell: cut its rope",
            advice: "It brings more guards. Walk into it to cut the rope.",
            bump: Bump::CutRope, offers: Some(ActionKind::RingBell), ..OBSTACLE
        }
        CutBell {
            sprite: Sprite("ω ", 'ω', "b ", 248), legend: "bell, cut", advice: "It will not ring.",
            ..OBSTACLE
        }
    }
}

impl Thing {
    pub fn is_door(self) -> bool {
        matches!(self, Thing::OpenDoor | Thing::WedgedDoor) || self.is_shut_door()
    }

    pub fn is_shut_door(self) -> bool {
        self.row().needs.intersects(Abilities::OPEN | Abilities::UNLOCK)
    }

    /// A door or a window: a way through a wall.
    pub fn is_opening(self) -> bool {
        self.is_door() || self.row().needs == Abilities::CLIMB
    }

    /// Whether the thief is out of sight once he has settled in or under it.
    pub fn hides(self) -> bool {
        self.row().bump == Bump::Hide
    }

    /// Whether a searcher would look in it.
    pub fn is_hiding_place(self) -> bool {
        self.row().offers == Some(ActionKind::CheckHiding)
    }

    pub fn is_stairs(self) -> bool {
        self.row().bump == Bump::Stairs
    }

    /// A door that the thief may find a way to open, though no route counts on it.
    pub fn is_fast_door(self) -> bool {
        matches!(self.row().bump, Bump::Unbolt | Bump::UnlockStrongroom)
    }

    pub fn is_cover(self) -> bool {
        self.row().cover != Cover::None
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Tile {
    pub ground: Ground,
    pub thing: Thing,
}

impl Tile {
    pub const VOID: Tile = Tile::bare(Ground::Void);
    pub const WALL: Tile = Tile::new(Ground::Stone, Thing::Wall);
    pub const TREE: Tile = Tile::new(Ground::Grass, Thing::Tree);
    pub const BUSH: Tile = Tile::new(Ground::Grass, Thing::Bush);

    pub const fn new(ground: Ground, thing: Thing) -> Tile {
        Tile { ground, thing }
    }

    pub const fn bare(ground: Ground) -> Tile {
        Tile::new(ground, Thing::Nothing)
    }

    /// The one answer to who can enter what.
    #[inline]
    pub fn admits(self, mover: Abilities) -> bool {
        mover.contains(self.ground.row().needs | self.thing.row().needs)
    }

    /// Whether he can get onto it, by opening, picking, climbing or crawling if need be.
    pub fn admits_thief(self) -> bool {
        self.admits(Abilities::THIEF)
    }

    /// Whether the thief enters it with a plain step.
    #[inline]
    pub fn is_walkable(self) -> bool {
        self.admits(Abilities::WADE)
    }

    /// Whether it stops sight and light.
    #[inline]
    pub fn is_opaque(self) -> bool {
        self.ground == Ground::Void || self.thing.row().opaque
    }

    /// A wall, a tree or nothing at all: nothing ever passes.
    pub fn is_solid(self) -> bool {
        self.is_opaque() && !self.admits_thief() && !self.thing.is_fast_door()
    }

    /// A lever, or something that only stands in the way, to which a script can give a use.
    pub fn is_fixture(self) -> bool {
        let is_idle = matches!(self.thing.row().bump, Bump::Step | Bump::Work | Bump::Operate);
        is_idle && self.ground != Ground::Void && !self.admits_thief()
    }

    pub fn is_outdoors(self) -> bool {
        self.ground.row().outdoors
    }
}
