//! The rules table. A save carries its own copy, so tuning these numbers never changes an old game.

use super::{Difficulty, Gait, Ground, GuardKind, Household, KindRules, Knack, Tactics};
use strum::VariantArray;

/// Raise this whenever the same commands could give a different game.
const RULES_VERSION: u32 = 2;

/// How a row of another table refers to a number of this one.
pub type Number = fn(&Rules) -> i32;

numbers! {
    pub struct Rules {
        version: u32 = RULES_VERSION,

        // The thief.
        health: i32 = 2 => 1..=20,
        /// Turns of running before he is winded.
        breath: i32 = 5 => 1..=100,
        /// Turns without running that restore one of breath.
        breath_turns: u32 = 4 => 1..=100,
        thief_sight: i32 = 16 => 1..=60,
        thief_hearing: i32 = 7 => 0..=60,
        lock_turns: i32 = 4 => 1..=50,
        prize_turns: i32 = 3 => 1..=50,
        /// The light that he must stand in to read.
        reading_light: i32 = 40 => 0..=100,
        throw_range: i32 = 8 => 1..=60,
        bow_range: i32 = 12 => 1..=60,
        smoke_radius: i32 = 2 => 0..=10,
        smoke_turns: u32 = 8 => 1..=100,
        rattle_turns: u32 = 12 => 1..=100,
        stun_turns: u32 = 3 => 1..=100,
        felled_turns: u32 = 40 => 1..=1000,
        scent_turns: u32 = 20 => 1..=200,
        /// Turns that a guard's last known place stays marked once it is seen to be empty.
        linger_turns: u32 = 4 => 0..=100,

        /// Those that give him a deed.
        knacks: Vec<Knack> = Vec::new(),
        has_blackjack: bool = true,
        /// How far he hears through a wall, throws his voice and casts a hook.
        eavesdrop_range: i32 = 7 => 1..=60,
        voice_range: i32 = 7 => 1..=60,
        hook_range: i32 = 4 => 1..=60,
        shoved_turns: u32 = 3 => 1..=100,
        trussed_turns: u32 = 1000 => 1..=10_000,

        // Light.
        torch_brightness: i32 = 90 => 0..=100,
        torch_radius: i32 = 6 => 1..=60,
        lantern_brightness: i32 = 60 => 0..=100,
        lantern_radius: i32 = 4 => 1..=60,
        lightning_light: i32 = 70 => 0..=100,

        // Sight.
        creep_visibility: i32 = 5 => 0..=100,
        walk_visibility: i32 = 15 => 0..=100,
        run_visibility: i32 = 30 => 0..=100,
        weapon_visibility: i32 = 20 => 0..=100,
        /// The least visibility the thief has for a searcher, and for a hunter.
        searcher_visibility: i32 = 30 => 0..=100,
        hunter_visibility: i32 = 50 => 0..=100,
        /// The share of a guard's sight that is left at his side, in percent.
        side_sight: i32 = 30 => 0..=100,
        /// The share of the light behind the thief that outlines him, in percent.
        silhouette: i32 = 50 => 0..=100,
        /// The least light that makes a silhouette.
        silhouette_light: i32 = 50 => 0..=100,
        /// How much a body, an open door or a dead torch stands out, beyond the light on it.
        evidence_visibility: i32 = 30 => 0..=100,

        // Sound, in tiles.
        stone_noise: i32 = 2 => 0..=60,
        gravel_noise: i32 = 5 => 0..=60,
        water_noise: i32 = 5 => 0..=60,
        boards_noise: i32 = 7 => 0..=60,
        run_noise: i32 = 6 => 0..=60,
        /// What creeping takes off a floor's noise.
        creep_hush: i32 = 4 => 0..=60,
        door_loss: i32 = 5 => 0..=60,
        window_loss: i32 = 3 => 0..=60,
        wall_loss: i32 = 12 => 0..=60,
        climb_noise: i32 = 2 => 0..=60,
        lock_noise: i32 = 2 => 0..=60,
        crate_noise: i32 = 5 => 0..=60,
        knock_noise: i32 = 8 => 0..=60,
        fall_noise: i32 = 6 => 0..=60,
        /// His landing, when he drops from a window.
        drop_noise: i32 = 9 => 0..=60,
        thrown_noise: i32 = 9 => 0..=60,
        /// An arrow striking or a smoke bomb bursting.
        missile_noise: i32 = 3 => 0..=60,
        rattle_noise: i32 = 12 => 0..=60,
        machine_noise: i32 = 14 => 0..=60,
        wheel_noise: i32 = 20 => 0..=60,
        fountain_noise: i32 = 8 => 0..=60,
        clock_noise: i32 = 18 => 0..=60,
        thunder_noise: i32 = 30 => 0..=100,
        chatter_noise: i32 = 8 => 0..=60,
        searcher_noise: i32 = 1 => 0..=60,
        /// A rat squeaks on one step in this many.
        squeak_odds: usize = 30 => 1..=1000,
        squeak_noise: i32 = 3 => 0..=60,
        speech_noise: i32 = 10 => 0..=60,
        /// A word in passing.
        word_noise: i32 = 5 => 0..=60,
        shout_noise: i32 = 16 => 0..=60,
        kick_noise: i32 = 10 => 0..=60,
        bell_noise: i32 = 60 => 0..=200,
        /// A sound weaker than this seems to come from the last doorway it passed.
        faint_strength: i32 = 4 => 0..=60,
        clock_period: u32 = 20 => 2..=1000,
        /// Turns that a clock's striking or a roll of thunder lasts.
        peal_turns: u32 = 4 => 1..=100,
        /// Turns from lightning to its thunder.
        thunder_delay: u32 = 2 => 1..=10,

        // Guards. Suspicion runs from 0 to 100.
        suspicious_at: i32 = 15 => 1..=100,
        searching_at: i32 = 55 => 1..=100,
        glimpse_suspicion: i32 = 40 => 0..=100,
        noise_suspicion: i32 = 22 => 0..=100,
        evidence_suspicion: i32 = 20 => 0..=100,
        /// Turns a hunter keeps on after losing sight.
        hunt_turns: u32 = 8 => 1..=200,
        search_turns: u32 = 25 => 1..=200,
        /// Turns of hunting after which he goes wherever the thief can, and holds doors open.
        fury_turns: u32 = 15 => 1..=200,
        /// The chance that an arrow hits, in percent.
        accuracy: i32 = 70 => 0..=100,
        /// A guard who perceived the thief this few turns ago is not noticing him anew.
        same_detection_turns: u32 = 3 => 0..=100,
        reinforcements: u32 = 2 => 0..=8,
        reinforcement_turns: u32 = 6 => 1..=100,
        /// Turns on duty before a guard is fully bored.
        boredom_turns: u32 = 70 => 1..=1000,
        squad_size: u32 = 6 => 1..=16,
        /// The most states the planner may expand for one plan.
        plan_nodes: u32 = 200 => 1..=10_000,
        /// In the order of [`GuardKind`].
        kinds: Vec<KindRules> = GuardKind::VARIANTS.iter().map(|kind| (kind.row().rules)()).collect(),
        tactics: Tactics = Tactics::default(),
        #[serde(default = "Household::unheard_of")]
        household: Household = Household::default(),
        /// Without it, a night stays in its first watch.
        timed: bool = true,
    }
}

impl Rules {
    /// The standard table, adjusted for a difficulty and the thief's knacks.
    pub fn new(difficulty: Difficulty, knacks: &[Knack]) -> Rules {
        let mut rules = Rules::default();
        (difficulty.row().adjust)(&mut rules);
        for knack in knacks {
            (knack.row().adjust)(&mut rules);
            rules.knacks.extend(knack.row().deed.map(|_| knack));
        }
        rules
    }

    /// The name of a number that is out of range, if there is one.
    pub fn out_of_range(&self) -> Option<&'static str> {
        if self.kinds.len() < GuardKind::VARIANTS.len() {
            return Some("kinds");
        }
        self.number_out_of_range()
            .or(self.tactics.number_out_of_range())
            .or(self.household.number_out_of_range())
    }

    pub fn kind(&self, kind: GuardKind) -> &KindRules {
        &self.kinds[kind as usize]
    }

    pub fn floor_noise(&self, ground: Ground) -> i32 {
        (ground.row().noise)(self)
    }

    pub fn step_noise(&self, gait: Gait, ground: Ground) -> i32 {
        (self.floor_noise(ground) + (gait.row().noise)(self)).max(0)
    }

    pub fn gait_visibility(&self, gait: Gait) -> i32 {
        (gait.row().visibility)(self)
    }
}
