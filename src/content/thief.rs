//! The thief's gaits, and the difficulties.

use super::{Number, Rules};

pub struct GaitRow {
    /// Such as "creeping".
    pub doing: &'static str,
    /// What it adds to the light on him.
    pub visibility: Number,
    /// What it adds to a floor's noise.
    pub noise: Number,
}

table! {
    #[derive(Default)]
    pub enum Gait: GaitRow {
        Creep { doing: "creeping", visibility: |r| r.creep_visibility, noise: |r| -r.creep_hush }
        #[default]
        Walk { doing: "walking", visibility: |r| r.walk_visibility, noise: |_| 0 }
        Run { doing: "running", visibility: |r| r.run_visibility, noise: |r| r.run_noise }
    }
}

pub struct DifficultyRow {
    pub adjust: fn(&mut Rules),
}

table! {
    /// How many blows the thief survives, and how well archers shoot.
    #[derive(Default)]
    pub enum Difficulty: DifficultyRow {
        /// The fourth blow kills, and the clock stands still.
        Apprentice { adjust: |rules| (rules.health, rules.accuracy, rules.timed) = (4, 45, false) }
        /// The second blow kills.
        #[default]
        Thief { adjust: |_| {} }
        /// The first blow kills.
        Master { adjust: |rules| (rules.health, rules.accuracy) = (1, 90) }
    }
}
