//! What each of the eight levels holds.

/// The last level of a campaign.
pub const LEVELS: u8 = 8;

/// The first level at which a theft brings a second act.
pub const SECOND_ACT_LEVEL: u8 = 3;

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
    pub servants: usize,
    pub sleepers: usize,
    pub owners: usize,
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
    /// Torches that are lit at the second watch, and as many go out.
    pub cold_torches: usize,
    /// What a thief brings who has no fence to buy from.
    pub blunt_arrows: u8,
    pub smoke_bombs: u8,
    /// The sentence in a briefing that names what is new.
    pub idea: &'static str,
}

macro_rules! recipes {
    (@row [$($column:ident)*] [$($value:literal)*] $idea:literal) => {
        Recipe { $($column: $value,)* idea: $idea }
    };
    ($columns:tt $($row:tt $idea:literal)*) => { [$(recipes!(@row $columns $row $idea)),*] };
}

const RECIPES: [Recipe; LEVELS as usize] = recipes! {
    [width height watchmen archers hounds squad stalkers wardens lanterns locks maskers light shadow pause loot storm
     servants sleepers owners cold_torches blunt_arrows smoke_bombs]
    [   32     20        2       0      0     0        0       1        0     0       0   100     26     4    3     0
            0        0      0            1            1           1]
    "Keep to the shadows: in the dark a watchman can pass within two paces and see nothing."
    [   36     22        3       0      0     0        0       1        0     0       2   100     24     4    4     0
            1        0      0            1            1           1]
    "Boards and gravel carry your steps, so creep, or cross them under a louder noise."
    [   42     26        6       0      0     0        0       2        2     2       2   100     22     4    5     0
            1        0      1            2            1           1]
    "The watch carries lanterns now, and doors are locked: find a key, lift one or pick the lock."
    [   46     30        6       2      0     0        0       2        2     2       2   100     22     4    6     0
            1        2      1            2            3           2]
    "Archers see far and shoot, and a bell brings help unless you cut its rope first."
    [   52     33        6       2      1     0        0       2        2     3       3   100     20     3    7     0
            1        2      1            2            3           2]
    "Hounds follow your scent and outrun you, but they lose the trail at water and cannot open doors."
    [   56     37        6       1      1     3        0       3        3     3       3   100     20     3    8     0
            2        2      1            2            3           2]
    "A captain leads a squad that searches in pairs, and his helmet turns a blackjack."
    [   60     40        7       2      1     2        2       3        3     4       3   100     20     3    9    30
            2        2      1            3            3           2]
    "Lightning lights the grounds and thunder covers your steps; stalkers make no sound at all."
    [   64     44        6       2      2     3        2       4        5     4       4   120     16     3   10    45
            2        3      1            3            3           2]
    "Everything you have met so far is here tonight, and all of it is awake."
};

impl Recipe {
    /// Levels out of range count as the nearest one.
    pub fn of(level: u8) -> Recipe {
        RECIPES[usize::from(level.clamp(1, LEVELS) - 1)]
    }

    pub fn guards(&self) -> usize {
        self.watchmen + self.archers + self.hounds + self.squad + self.stalkers
    }
}
