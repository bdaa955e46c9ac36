//! What each of the eight levels holds. All of the generator's tuning is this one table.

/// The last level of a campaign.
pub const LEVELS: u8 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub width: i32,
    pub height: i32,
    pub watchmen: usize,
    pub archers: usize,
    pub hounds: usize,
    /// A captain and his men, who walk their round together.
    pub squad: usize,
    pub stalkers: usize,
    /// How many of the watchmen keep to the prize and its approaches.
    pub wardens: usize,
    /// How many of the watchmen carry lanterns.
    pub lanterns: usize,
    /// Locked doors, the vault's first.
    pub locks: usize,
    /// Maskers beside loud floors. With none, rooms have no loud floors either.
    pub maskers: usize,
    /// Scales each room's chance of a torch, in percent.
    pub light: i32,
    /// The longest unbroken shadow that the darkest way is left, in tiles.
    pub shadow: usize,
    /// The longest a patrol stands at a waypoint.
    pub pause: i32,
    pub loot: usize,
    /// Turns between lightning strikes; 0 for a calm night.
    pub storm: u16,
}

macro_rules! stage_rows {
    (@row [$($column:ident)*] [$($value:literal)*]) => { Recipe { $($column: $value),* } };
    ($columns:tt $($row:tt)*) => { [$(stage_rows!(@row $columns $row)),*] };
}

const STAGES: [Recipe; LEVELS as usize] = stage_rows! {
    [width height watchmen archers hounds squad stalkers wardens lanterns locks maskers light shadow pause loot storm]
    [   32     20        2       0      0     0        0       1        0     0       0   100     26     4    3     0]
    [   36     22        3       0      0     0        0       1        0     0       2   100     24     4    4     0]
    [   42     26        6       0      0     0        0       2        2     2       2   100     22     4    5     0]
    [   46     30        6       2      0     0        0       2        2     2       2   100     22     4    6     0]
    [   52     33        6       2      1     0        0       2        2     3       3   100     20     3    7     0]
    [   56     37        6       1      1     3        0       3        3     3       3   100     20     3    8     0]
    [   60     40        7       2      1     2        2       3        3     4       3   100     20     3    9    30]
    [   64     44        7       2      2     3        2       4        5     4       4   120     16     3   10    45]
};

/// The sentence in a briefing that names what is new at each level.
const IDEAS: [&str; LEVELS as usize] = [
    "Keep to the shadows: in the dark a watchman can pass within two paces and see nothing.",
    "Boards and gravel carry your steps, so creep, or cross them under a louder noise.",
    "The watch carries lanterns now, and doors are locked: find a key, lift one or pick the lock.",
    "Archers see far and shoot, and a bell brings help unless you cut its rope first.",
    "Hounds follow your scent and outrun you, but they lose the trail at water and cannot open doors.",
    "A captain leads a squad that searches in pairs, and his helmet turns a blackjack.",
    "Lightning lights the grounds and thunder covers your steps; stalkers make no sound at all.",
    "Everything you have met so far is here tonight, and all of it is awake.",
];

/// The row for a level. Levels out of range count as the nearest one.
fn row(level: u8) -> usize {
    usize::from(level.clamp(1, LEVELS) - 1)
}

pub fn idea(level: u8) -> &'static str {
    IDEAS[row(level)]
}

impl Recipe {
    pub fn of(level: u8) -> Recipe {
        STAGES[row(level)]
    }

    pub fn guards(&self) -> usize {
        self.watchmen + self.archers + self.hounds + self.squad + self.stalkers
    }
}
