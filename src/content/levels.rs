//! What each of the eight levels holds.

/// The last level of a campaign.
pub const LEVELS: u8 = 8;

/// The first level at which a theft brings a second act.
pub const SECOND_ACT_LEVEL: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// The most that the buildings may span.
    pub width: i32,
    pub height: i32,
    /// The parts round the heart of the building, the ways through them, and the floors.
    pub parts: usize,
    pub ways: usize,
    pub floors: usize,
    /// Clues that lie about, and those that are spoken.
    pub notes: usize,
    pub talks: usize,
    /// The chances of a strongroom and of a second job, in percent.
    pub strongroom: i32,
    pub second_job: i32,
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
    [width height parts ways floors notes talks strongroom second_job
     watchmen archers hounds squad stalkers wardens lanterns locks maskers light shadow pause loot storm
     servants sleepers owners cold_torches blunt_arrows smoke_bombs]
    [   28     18     2    2      1     1     0          0          0
            2       0      0     0        0       1        0     0       0    90     26     4    3     0
            0        0      0            1            1           1]
    "Keep to the shadows: in the dark a watchman can pass within two paces and see nothing."
    [   32     20     3    2      1     1     1          0          0
            3       0      0     0        0       1        0     0       2    80     26     4    4     0
            1        0      0            1            1           2]
    "Boards and gravel carry your steps, so creep, or cross them under a louder noise."
    [   36     22     3    3      2     2     1         40          0
            4       0      0     0        0       2        1     2       2    75     26     4    5     0
            1        0      1            2            1           2]
    "The watch carries lanterns now, and doors are locked: find a key, lift one or pick the lock."
    [   38     24     4    3      2     2     1         50          0
            2       1      0     0        0       1        1     2       2    75     26     4    6     0
            1        1      1            2            3           4]
    "Archers see far and shoot, and a bell brings help unless you cut its rope first."
    [   42     26     5    3      2     3     2         50          0
            3       1      1     0        0       1        1     3       3    70     26     4    7     0
            1        1      1            2            3           4]
    "Hounds follow your scent and outrun you, but they lose the trail at water and cannot open doors."
    [   44     28     6    3      3     3     2         60         40
            3       1      1     2        0       2        1     3       3    75     26     3    8     0
            1        1      1            2            3           4]
    "A captain leads a squad that searches in pairs, and his helmet turns a blackjack."
    [   46     30     6    3      3     3     2         60         50
            2       1      1     2        1       1        1     4       3    60     26     3    9    30
            1        1      1            2            3           4]
    "Lightning lights the grounds and thunder covers your steps; stalkers make no sound at all."
    [   48     32     7    3      3     3     2         70         70
            3       1      1     2        1       2        1     4       4    65     24     3   10    45
            2        1      1            2            4           5]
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
