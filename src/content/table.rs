//! The rules table. A save carries its own copy, so tuning these numbers never changes an old game.

use super::{Difficulty, Gait, Ground, GuardKind, KindRules, Knack};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Raise this whenever the same commands could give a different game.
const RULES_VERSION: u32 = 1;

/// Declares each number once: its meaning, its standard value, and the range a save may hold.
macro_rules! rules_table {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $value:literal in $range:expr,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Rules {
            pub version: u32,
            $($(#[$doc])* pub $name: $type,)*
            /// In the order of [`GuardKind`].
            pub kinds: Vec<KindRules>,
        }

        impl Default for Rules {
            fn default() -> Rules {
                let kinds = GuardKind::VARIANTS.iter().map(|kind| kind.standard_rules()).collect();
                Rules { version: RULES_VERSION, $($name: $value,)* kinds }
            }
        }

        impl Rules {
            /// The name of a number that is out of range, if there is one.
            pub fn out_of_range(&self) -> Option<&'static str> {
                $(if !($range).contains(&self.$name) {
                    return Some(stringify!($name));
                })*
                (self.kinds.len() < GuardKind::VARIANTS.len()).then_some("kinds")
            }
        }
    };
}

rules_table! {
    // The thief.
    health: i32 = 2 in 1..=20,
    /// Turns of running before he is winded.
    breath: i32 = 5 in 1..=100,
    /// Turns without running that restore one of breath.
    breath_turns: u32 = 4 in 1..=100,
    thief_sight: i32 = 16 in 1..=60,
    thief_hearing: i32 = 7 in 0..=60,
    lock_turns: i32 = 4 in 1..=50,
    prize_turns: i32 = 3 in 1..=50,
    throw_range: i32 = 8 in 1..=60,
    bow_range: i32 = 12 in 1..=60,
    smoke_radius: i32 = 2 in 0..=10,
    smoke_turns: u32 = 8 in 1..=100,
    rattle_turns: u32 = 12 in 1..=100,
    stun_turns: u32 = 3 in 1..=100,
    felled_turns: u32 = 40 in 1..=1000,
    scent_turns: u32 = 20 in 1..=200,

    // Light.
    torch_brightness: i32 = 90 in 0..=100,
    torch_radius: i32 = 6 in 1..=60,
    lantern_brightness: i32 = 60 in 0..=100,
    lantern_radius: i32 = 4 in 1..=60,
    lightning_light: i32 = 70 in 0..=100,

    // Sight.
    creep_visibility: i32 = 5 in 0..=100,
    walk_visibility: i32 = 15 in 0..=100,
    run_visibility: i32 = 30 in 0..=100,
    weapon_visibility: i32 = 20 in 0..=100,
    /// The least visibility the thief has for a searcher, and for a hunter.
    searcher_visibility: i32 = 30 in 0..=100,
    hunter_visibility: i32 = 50 in 0..=100,
    /// The share of a guard's sight that is left at his side, in percent.
    side_sight: i32 = 30 in 0..=100,
    /// The share of the light behind the thief that outlines him, in percent.
    silhouette: i32 = 50 in 0..=100,
    /// The least light that makes a silhouette.
    silhouette_light: i32 = 50 in 0..=100,
    /// How much a body, an open door or a dead torch stands out, beyond the light on it.
    evidence_visibility: i32 = 30 in 0..=100,

    // Sound, in tiles.
    stone_noise: i32 = 2 in 0..=60,
    gravel_noise: i32 = 5 in 0..=60,
    water_noise: i32 = 5 in 0..=60,
    boards_noise: i32 = 7 in 0..=60,
    run_noise: i32 = 6 in 0..=60,
    /// What creeping takes off a floor's noise.
    creep_hush: i32 = 4 in 0..=60,
    door_loss: i32 = 5 in 0..=60,
    window_loss: i32 = 3 in 0..=60,
    wall_loss: i32 = 12 in 0..=60,
    climb_noise: i32 = 2 in 0..=60,
    lock_noise: i32 = 2 in 0..=60,
    crate_noise: i32 = 5 in 0..=60,
    knock_noise: i32 = 8 in 0..=60,
    fall_noise: i32 = 6 in 0..=60,
    thrown_noise: i32 = 9 in 0..=60,
    /// An arrow striking or a smoke bomb bursting.
    missile_noise: i32 = 3 in 0..=60,
    rattle_noise: i32 = 12 in 0..=60,
    machine_noise: i32 = 14 in 0..=60,
    fountain_noise: i32 = 8 in 0..=60,
    clock_noise: i32 = 18 in 0..=60,
    thunder_noise: i32 = 30 in 0..=100,
    chatter_noise: i32 = 8 in 0..=60,
    searcher_noise: i32 = 1 in 0..=60,
    squeak_noise: i32 = 3 in 0..=60,
    speech_noise: i32 = 10 in 0..=60,
    shout_noise: i32 = 16 in 0..=60,
    kick_noise: i32 = 10 in 0..=60,
    bell_noise: i32 = 60 in 0..=200,
    /// A sound weaker than this seems to come from the last doorway it passed.
    faint_strength: i32 = 4 in 0..=60,
    clock_period: u32 = 20 in 2..=1000,
    /// Turns that a clock's striking or a roll of thunder lasts.
    peal_turns: u32 = 4 in 1..=100,
    /// Turns from lightning to its thunder.
    thunder_delay: u32 = 2 in 1..=10,

    // Guards. Suspicion runs from 0 to 100.
    suspicious_at: i32 = 15 in 1..=100,
    searching_at: i32 = 55 in 1..=100,
    glimpse_suspicion: i32 = 40 in 0..=100,
    noise_suspicion: i32 = 22 in 0..=100,
    evidence_suspicion: i32 = 20 in 0..=100,
    /// Turns a hunter keeps on after losing sight.
    hunt_turns: u32 = 8 in 1..=200,
    search_turns: u32 = 25 in 1..=200,
    /// The chance that an arrow hits, in percent.
    accuracy: i32 = 70 in 0..=100,
    reinforcements: u32 = 2 in 0..=8,
    reinforcement_turns: u32 = 6 in 1..=100,
    /// Turns on duty before a guard is fully bored.
    boredom_turns: u32 = 70 in 1..=1000,
    squad_size: u32 = 6 in 1..=16,
    /// The most states the planner may expand for one plan.
    plan_nodes: u32 = 200 in 1..=10_000,
}

impl Rules {
    /// The standard table, adjusted for a difficulty and the thief's knacks.
    pub fn new(difficulty: Difficulty, knacks: &[Knack]) -> Rules {
        let mut rules = Rules::default();
        match difficulty {
            Difficulty::Apprentice => (rules.health, rules.accuracy) = (4, 45),
            Difficulty::Thief => {}
            Difficulty::Master => (rules.health, rules.accuracy) = (1, 90),
        }
        for knack in knacks {
            match knack {
                Knack::FeltSoles => {
                    rules.boards_noise -= 2;
                    rules.gravel_noise -= 1;
                    rules.stone_noise -= 1;
                }
                Knack::DeepLungs => rules.breath += 3,
                Knack::NimbleFingers => (rules.lock_turns, rules.prize_turns) = (2, 2),
                Knack::KeenEars => rules.thief_hearing += 5,
                Knack::PaddedCoat => rules.health += 1,
            }
        }
        rules
    }

    pub fn kind(&self, kind: GuardKind) -> &KindRules {
        &self.kinds[kind as usize]
    }

    pub fn floor_noise(&self, ground: Ground) -> i32 {
        match ground {
            Ground::Void | Ground::Carpet | Ground::Grass => 0,
            Ground::Stone => self.stone_noise,
            Ground::Gravel => self.gravel_noise,
            Ground::Water => self.water_noise,
            Ground::Boards => self.boards_noise,
        }
    }

    pub fn step_noise(&self, gait: Gait, ground: Ground) -> i32 {
        let floor = self.floor_noise(ground);
        match gait {
            Gait::Creep => (floor - self.creep_hush).max(0),
            Gait::Walk => floor,
            Gait::Run => floor + self.run_noise,
        }
    }

    pub fn gait_visibility(&self, gait: Gait) -> i32 {
        match gait {
            Gait::Creep => self.creep_visibility,
            Gait::Walk => self.walk_visibility,
            Gait::Run => self.run_visibility,
        }
    }
}
