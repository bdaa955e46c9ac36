//! Kinds of guard. A kind is senses, goals and a set of actions; no code asks which kind it serves.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum GuardKind {
    #[default]
    Watchman,
    Archer,
    Captain,
    Stalker,
    Hound,
    Rat,
}

/// Something a guard may want.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GoalKind {
    #[default]
    Patrol,
    Rest,
    Investigate,
    Search,
    Restore,
    RaiseAlarm,
    CatchThief,
    Dodge,
    TakeCover,
    Restock,
    Flee,
    FollowOrder,
    FollowScript,
}

/// Something a guard may be able to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ActionKind {
    Goto,
    Sneak,
    Track,
    KickDoor,
    ClimbWindow,
    GoRound,
    BatterDoor,
    KeepWatch,
    Sit,
    Chat,
    LookAround,
    FetchLight,
    CheckHiding,
    Relight,
    CloseDoor,
    Restart,
    Wake,
    Strike,
    Bite,
    LieInWait,
    Aim,
    Shoot,
    Reload,
    Restock,
    CallForHelp,
    RingBell,
    TakeCover,
    Sidestep,
    RunAway,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KindRules {
    pub sight: u8,
    pub hearing: u8,
    pub health: u8,
    pub arrows: u8,
    /// The loudness of a step on patrol.
    pub footsteps: u8,
    /// When hunting, takes a second step once in this many turns; 0 for never.
    pub sprint_every: u8,
    /// Has hands and a voice: opens doors, understands evidence, talks and joins squads.
    pub person: bool,
    /// Cares about thieves at all.
    pub hostile: bool,
    pub diagonal: bool,
    pub smells: bool,
    pub swims: bool,
    pub helmet: bool,
    pub leads: bool,
    /// Makes small noises that guards take for an intruder's.
    pub squeaks: bool,
    /// Patrols when the map gives no route; otherwise holds a post.
    pub roams: bool,
    pub goals: Vec<GoalKind>,
    pub actions: Vec<ActionKind>,
}

impl GuardKind {
    pub(super) fn standard_rules(self) -> KindRules {
        use {ActionKind as A, GoalKind as G};
        let person = |goals: &[G], actions: &[A]| {
            let duties = [G::Patrol, G::Investigate, G::Search, G::CatchThief, G::Dodge];
            let teamwork = [G::TakeCover, G::FollowOrder, G::FollowScript];
            let moving = [A::KickDoor, A::ClimbWindow, A::GoRound, A::BatterDoor, A::TakeCover];
            let basics = [A::KeepWatch, A::LookAround, A::CheckHiding, A::Strike, A::Sidestep];
            KindRules {
                sight: 9,
                hearing: 2,
                health: 3,
                footsteps: 4,
                sprint_every: 3,
                person: true,
                hostile: true,
                roams: true,
                goals: [&duties, &teamwork[..], goals].concat(),
                actions: [&moving, &basics, actions].concat(),
                ..KindRules::default()
            }
        };
        let house_goals = [G::Rest, G::Restore, G::RaiseAlarm, G::Flee];
        let chores =
            [A::Goto, A::Sit, A::Chat, A::FetchLight, A::Relight, A::CloseDoor, A::Restart];
        let alarm = [A::Wake, A::CallForHelp, A::RingBell, A::RunAway];
        let house_actions = [&chores[..], &alarm].concat();
        let archery = [A::Goto, A::Aim, A::Shoot, A::Reload, A::Restock];
        match self {
            GuardKind::Watchman => person(&house_goals, &house_actions),
            GuardKind::Archer => KindRules {
                sight: 11,
                arrows: 3,
                roams: false,
                ..person(&[G::Restock, G::RaiseAlarm, G::Flee], &[&archery[..], &alarm].concat())
            },
            GuardKind::Captain => KindRules {
                sight: 10,
                health: 4,
                helmet: true,
                leads: true,
                ..person(&[G::Restore, G::RaiseAlarm], &house_actions)
            },
            GuardKind::Stalker => KindRules {
                hearing: 4,
                footsteps: 0,
                swims: true,
                ..person(&[], &[A::Sneak, A::LieInWait])
            },
            GuardKind::Hound => KindRules {
                sight: 6,
                hearing: 4,
                health: 2,
                footsteps: 2,
                sprint_every: 1,
                hostile: true,
                diagonal: true,
                smells: true,
                roams: true,
                goals: vec![
                    G::Patrol,
                    G::Investigate,
                    G::Search,
                    G::CatchThief,
                    G::RaiseAlarm,
                    G::Flee,
                    G::FollowScript,
                ],
                actions: vec![
                    A::Goto,
                    A::Track,
                    A::KeepWatch,
                    A::LookAround,
                    A::CheckHiding,
                    A::Bite,
                    A::CallForHelp,
                    A::RunAway,
                ],
                ..KindRules::default()
            },
            GuardKind::Rat => KindRules {
                sight: 5,
                health: 1,
                diagonal: true,
                swims: true,
                squeaks: true,
                roams: true,
                goals: vec![G::Patrol, G::Flee, G::FollowScript],
                actions: vec![A::Goto, A::KeepWatch, A::RunAway],
                ..KindRules::default()
            },
        }
    }
}
