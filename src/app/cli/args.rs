//! The commands and flags. Scripts rely on every name here, so none may change.

use crate::engine::mapgen::USUAL_LEVEL;
use std::ops::Range;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};
use strum::VariantArray;

use crate::app::store::settings::{Colours, SettingValue};
use crate::content::{Difficulty, JobKind};
use crate::content::{Knack, ThiefKind};
use crate::engine::mapgen::{LEVELS, Picks, PlaceKind};
use crate::engine::solve::bot::BotStyle;

const EXAMPLES: &str = "\
Examples:
  lampblack                               The title menu
  lampblack play --level 3                A new heist, at once
  lampblack play vault.map                A map of your own
  lampblack gen --seed 7 > seven.map      A generated heist, as a map file
  lampblack check --solve seven.map       Is it sound, and can it be done unnoticed?
  lampblack sim --seed 7 --commands \"e e wait\"

Exit status is 0 for success, 1 for a bad file or failed check, and 2 for wrong usage.
Saves, scores and settings go in the usual folders, or all under LAMPBLACK_HOME if it is set.
The daily heist rests on honour: its seed is the date, so nothing stops you from looking ahead.";

const SIM_WORDS: &str = "\
Commands:
  n e s w             Step, or use what is there
  wait                Let a turn pass
  creep walk run      Change gait
  draw bow sheathe    Draw the blackjack, draw the bow, put either away
  close:D peek:D knock:D pick:D drag:D pull:D
                      Act on the next tile, where D is n, e, s or w
  drop                Let go of a body
  give_up             End the heist as lost
  stone:X,Y water_arrow:X,Y blunt_arrow:X,Y smoke_bomb:X,Y rattle:X,Y  replica:X,Y
  wedge:X,Y dart:X,Y
                      Throw or shoot at a tile; arrows and darts need the bow drawn
  KNACK:D KNACK       Use a knack that --knacks has given: mimicry or diving, or with a direction
                      long_arm, eavesdropping, thrown_voice, tinderbox, locksmith, tumbling,
                      climbing, shoving, trussing or angling

Example:
  lampblack sim vault.map --commands \"creep e e stone:12,5 wait\"";

/// A turn-based stealth roguelike, played in light and sound
#[derive(Debug, Parser)]
#[command(name = "lampblack", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub display: Display,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Display (in place of the settings, for this run)")]
pub struct Display {
    /// How many colours to use
    #[arg(long, global = true, value_name = "DEPTH", ignore_case = true)]
    #[arg(aliases = ["colour", "colors", "color"], value_parser = one_of(Colours::ALL, |c| c.word()))]
    pub colours: Option<Colours>,
    /// Draw with ASCII alone
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Show the guards' minds in play; the run is then unscored
    #[arg(long, global = true)]
    pub minds: bool,
}

#[derive(Debug, Subcommand)]
pub enum CliCommand {
    /// Play a map or a series, or else a generated heist
    #[command(
        after_help = "Examples:\n  lampblack play --seed 7 --level 3\n  lampblack play maze.map --furnish"
    )]
    Play(HeistArgs),
    /// Continue a saved game
    Resume {
        /// The save [default: the latest unfinished game]
        #[arg(value_hint = ValueHint::FilePath)]
        save: Option<PathBuf>,
    },
    /// Watch a saved game, or print, verify or export it
    #[command(after_help = "Example:\n  lampblack replay game.lampblack --cast game.cast")]
    Replay(ReplayArgs),
    /// Print a generated heist as a map file
    #[command(
        after_help = "Example:\n  lampblack gen --seed 7 > seven.map && lampblack play seven.map --seed 7"
    )]
    Gen {
        /// Any whole number from 0 [default: a random one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        level: LevelArg,
        #[command(flatten)]
        picks: PicksArg,
    },
    /// Find the faults in maps
    #[command(after_help = "Example:\n  lampblack check --solve maps/*.map")]
    Check(CheckArgs),
    /// Open the map editor
    Edit {
        /// A map, or the name for a new one
        #[arg(value_hint = ValueHint::FilePath)]
        map: Option<PathBuf>,
    },
    /// Play without a terminal, printing a line of JSON for the start and for each command
    #[command(after_help = SIM_WORDS)]
    Sim {
        #[command(flatten)]
        heist: HeistArgs,
        /// Give the thief these knacks, with commas between them
        #[arg(
            long,
            value_name = "KNACKS",
            value_delimiter = ',',
            ignore_case = true,
            hide_possible_values = true
        )]
        #[arg(value_parser = one_of(Knack::VARIANTS, |&knack| knack.into()))]
        knacks: Vec<Knack>,
        /// Commands with spaces between them, or - to read them from standard input
        #[arg(long, value_name = "WORDS", default_value = "", hide_default_value = true)]
        commands: String,
    },
    /// Let a bot play generated heists, and print how it fared
    #[command(after_help = "Example:\n  lampblack bot --style reckless --level 3 --seeds 0..200")]
    Bot(BotArgs),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(lampblack completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  lampblack man > lampblack.1 && man ./lampblack.1")]
    Man,
}

#[derive(Debug, Args)]
pub struct LevelArg {
    /// How large and well guarded a generated or furnished heist is, from 1 to 8 [default: 1, or 2 to furnish]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u8).range(1..=i64::from(LEVELS)))]
    level: Option<u8>,
}

impl LevelArg {
    pub fn to_generate(&self) -> u8 {
        self.level.unwrap_or(1)
    }

    pub fn to_furnish(&self) -> u8 {
        self.level.unwrap_or(USUAL_LEVEL)
    }
}

#[derive(Debug, Args)]
pub struct PicksArg {
    /// The kind of place [default: the seed's choice]
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = one_of(PlaceKind::VARIANTS, |&place| place.into()))]
    place: Option<PlaceKind>,
    /// The kind of job [default: the seed's choice]
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = one_of(JobKind::VARIANTS, |&job| job.into()))]
    job: Option<JobKind>,
}

impl PicksArg {
    pub fn picks(&self) -> Picks {
        Picks { place: self.place, job: self.job }
    }
}

#[derive(Debug, Args)]
pub struct DifficultyArg {
    /// The fourth, second or first blow kills
    #[arg(long, value_name = "D", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::VARIANTS, |&d| d.into()))]
    pub difficulty: Difficulty,
}

#[derive(Debug, Args)]
pub struct ClockArg {
    /// Keep the night in its first watch, as it is for an apprentice
    #[arg(long)]
    untimed: bool,
    /// Let the night move on, even for an apprentice
    #[arg(long, conflicts_with = "untimed")]
    timed: bool,
}

impl ClockArg {
    /// `None` leaves it to the difficulty.
    pub fn timed(&self) -> Option<bool> {
        (self.timed || self.untimed).then_some(self.timed)
    }
}

#[derive(Debug, Args)]
pub struct HeistArgs {
    /// A map file, or for `play` a series: a folder of maps, or a .series file that lists them
    #[arg(value_hint = ValueHint::AnyPath, conflicts_with = "place")]
    pub map: Option<PathBuf>,
    /// Any whole number from 0 [default: 0 with a map, and otherwise a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub level: LevelArg,
    #[command(flatten)]
    pub picks: PicksArg,
    #[command(flatten)]
    pub difficulty: DifficultyArg,
    #[command(flatten)]
    pub clock: ClockArg,
    /// Add what the map lacks: thief, exit, light, loot and guards
    #[arg(long, requires = "map")]
    pub furnish: bool,
    /// Save the game in this file, which must not exist yet
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub save: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// A saved game, finished or not
    #[arg(value_hint = ValueHint::FilePath)]
    pub save: PathBuf,
    /// Print what was recorded, in the lines that `sim` prints; an unfinished campaign or daily is then unscored
    #[arg(long, group = "form")]
    pub json: bool,
    /// Simulate it again, and name the first turn that differs
    #[arg(long, group = "form")]
    pub verify: bool,
    /// Print the last step from which the heist could still have been done unnoticed, and a route from it
    #[arg(long, group = "form")]
    pub last_safe: bool,
    /// Write an asciinema v2 recording
    #[arg(long, group = "form", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub cast: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// Map files, or series
    #[arg(required = true, value_name = "MAP", value_hint = ValueHint::AnyPath)]
    pub maps: Vec<PathBuf>,
    /// First add what each map lacks, as `play --furnish` does
    #[arg(long)]
    pub furnish: bool,
    #[command(flatten)]
    pub level: LevelArg,
    /// The kind of job to furnish it with [default: steal]
    #[arg(long, value_name = "KIND", requires = "furnish", ignore_case = true, value_parser = one_of(JobKind::VARIANTS, |&job| job.into()))]
    pub job: Option<JobKind>,
    /// Draw each floor of one map, with its light, patrols and ghost route
    #[arg(long, value_name = "FILE.png", value_hint = ValueHint::FilePath)]
    pub picture: Option<PathBuf>,
    /// Also look for a route that is never seen or heard, and print it
    #[arg(long)]
    pub solve: bool,
    /// The seed that the maps will be played with
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub difficulty: DifficultyArg,
    #[command(flatten)]
    pub clock: ClockArg,
}

#[derive(Debug, Args)]
pub struct BotArgs {
    /// The careful bot sneaks; the reckless one runs the shortest way; the bold one shoots; the rest sneak with one habit
    #[arg(long, default_value = "careful", ignore_case = true)]
    #[arg(value_parser = one_of(BotStyle::VARIANTS, |&style| style.into()))]
    pub style: BotStyle,
    #[command(flatten)]
    pub level: LevelArg,
    #[command(flatten)]
    pub picks: PicksArg,
    /// Play whole campaigns as this thief, in place of single heists
    #[arg(long, value_name = "THIEF", ignore_case = true, conflicts_with_all = ["level", "place", "job", "timed", "untimed"])]
    #[arg(value_parser = one_of(ThiefKind::VARIANTS, |&thief| thief.into()))]
    pub campaign: Option<ThiefKind>,
    /// The seeds from A up to but not including B
    #[arg(long, value_name = "A..B", default_value = "0..100", value_parser = seed_range)]
    pub seeds: Range<u64>,
    #[command(flatten)]
    pub difficulty: DifficultyArg,
    #[command(flatten)]
    pub clock: ClockArg,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

/// Parses one of a few values by its word, and lists the words in help and completions.
fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    word: fn(&T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(word)).try_map(move |given| {
        let value = values.iter().find(|value| word(value).eq_ignore_ascii_case(&given));
        value.copied().ok_or("it is not one of the possible values")
    })
}

fn seed_range(text: &str) -> Result<Range<u64>, &'static str> {
    let ends = text.split_once("..").and_then(|(a, b)| Some(a.parse().ok()?..b.parse().ok()?));
    match ends {
        None => Err("give two whole numbers, as in 0..100"),
        Some(seeds) if seeds.is_empty() => Err("B is not played, so it must be greater than A"),
        Some(seeds) => Ok(seeds),
    }
}
