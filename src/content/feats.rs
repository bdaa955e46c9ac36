//! Ways to play that a player might not think of. A feat unlocks nothing.

use super::{JobKind, Thing};

/// What a thief did on a night when he escaped.
#[derive(Default)]
pub struct Exploits {
    pub job: JobKind,
    pub level: u8,
    pub is_ghost: bool,
    pub was_hunted: bool,
    pub has_all_loot: bool,
    pub beats_par: bool,
    pub is_at_last_blow: bool,
    pub is_dawn: bool,
    pub bell_rang: bool,
    pub waded_among_hounds: bool,
    pub tools_used: u32,
    pub attacks: u32,
    pub purses: u32,
    pub lights_out: u32,
    pub extras: u32,
    pub clues: usize,
    pub floors: usize,
    /// What stands where it did not at dusk, and what was at dusk on the tiles that he trod.
    pub made: Vec<Thing>,
    pub stood_on: Vec<Thing>,
    pub won_wager: bool,
    pub is_jailbreak: bool,
    pub won_campaign: bool,
}

impl Exploits {
    fn has_made(&self, thing: Thing) -> bool {
        self.made.contains(&thing)
    }

    fn has_stood_on(&self, thing: Thing) -> bool {
        self.stood_on.contains(&thing)
    }
}

pub struct FeatRow {
    pub how: &'static str,
    pub is_earned: fn(&Exploits) -> bool,
}

table! {
    /// The file of scores holds these by name.
    pub enum Feat: FeatRow {
        Unseen {
            how: "Escape as a Ghost.",
            is_earned: |heist| heist.is_ghost,
        }
        CleanSweep {
            how: "Take all the loot and escape.",
            is_earned: |heist| heist.has_all_loot,
        }
        PerfectCrime {
            how: "Take all the loot as a Ghost.",
            is_earned: |heist| heist.is_ghost && heist.has_all_loot,
        }
        BeatTheGhost {
            how: "Escape unnoticed in fewer turns than par.",
            is_earned: |heist| heist.is_ghost && heist.beats_par,
        }
        EmptyHanded {
            how: "Escape a hunt without a tool or a blow.",
            is_earned: |heist| heist.was_hunted && heist.tools_used == 0 && heist.attacks == 0,
        }
        ByAWhisker {
            how: "Escape with one blow left in you.",
            is_earned: |heist| heist.is_at_last_blow,
        }
        Cutpurse {
            how: "Lift the worth of three purses in one night.",
            is_earned: |heist| heist.purses >= 3,
        }
        Snuffer {
            how: "Put out five lights in one night.",
            is_earned: |heist| heist.lights_out >= 5,
        }
        LetThereBeLight {
            how: "Escape as a Ghost from level 4 or later with every light burning.",
            is_earned: |heist| heist.is_ghost && heist.level >= 4 && heist.lights_out == 0,
        }
        DumbBell {
            how: "Cut a bell rope.",
            is_earned: |heist| heist.has_made(Thing::CutBell),
        }
        ForWhomItTolls {
            how: "Escape after the bell has rung.",
            is_earned: |heist| heist.bell_rang,
        }
        Changeling {
            how: "Leave a replica in place of the prize.",
            is_earned: |heist| heist.has_made(Thing::Replica),
        }
        MakeYourOwnWeather {
            how: "Start a stopped machine, to hide your steps.",
            is_earned: |heist| heist.has_made(Thing::Machine),
        }
        Barricade {
            how: "Escape a hunt with a door jammed behind you.",
            is_earned: |heist| heist.was_hunted && heist.has_made(Thing::JammedDoor),
        }
        Removals {
            how: "Shift a crate on a night when you are hunted.",
            is_earned: |heist| heist.was_hunted && heist.has_made(Thing::Crate),
        }
        TradesmansExit {
            how: "Draw the bolts of a side door.",
            is_earned: |heist| heist.has_stood_on(Thing::BoltedDoor),
        }
        IronKey {
            how: "Get into a strongroom.",
            is_earned: |heist| heist.has_stood_on(Thing::IronDoor),
        }
        Busybody {
            how: "Gather four clues in one night.",
            is_earned: |heist| heist.clues >= 4,
        }
        CellarToAttic {
            how: "Set foot on three floors as a Ghost.",
            is_earned: |heist| heist.is_ghost && heist.floors >= 3,
        }
        WetFeet {
            how: "Wade through water where there are hounds, and never be hunted.",
            is_earned: |heist| heist.waded_among_hounds && !heist.was_hunted,
        }
        Dawdler {
            how: "Escape after dawn has broken.",
            is_earned: |heist| heist.is_dawn,
        }
        LightFingers {
            how: "Do a lift as a Ghost.",
            is_earned: |heist| heist.is_ghost && heist.job == JobKind::Lift,
        }
        NeverHere {
            how: "Do a plant as a Ghost.",
            is_earned: |heist| heist.is_ghost && heist.job == JobKind::Plant,
        }
        NightSchool {
            how: "Do a copy as a Ghost.",
            is_earned: |heist| heist.is_ghost && heist.job == JobKind::Copy,
        }
        DeadQuiet {
            how: "Do a sabotage as a Ghost.",
            is_earned: |heist| heist.is_ghost && heist.job == JobKind::Sabotage,
        }
        TwoShadows {
            how: "Free a prisoner as a Ghost.",
            is_earned: |heist| heist.is_ghost && heist.job == JobKind::Free,
        }
        Overtime {
            how: "Do an optional job.",
            is_earned: |heist| heist.extras > 0,
        }
        SureThing {
            how: "Win a wager.",
            is_earned: |heist| heist.won_wager,
        }
        Gaolbird {
            how: "Break out of gaol.",
            is_earned: |heist| heist.is_jailbreak,
        }
        EighthCandle {
            how: "Win a campaign.",
            is_earned: |heist| heist.won_campaign,
        }
    }
}
