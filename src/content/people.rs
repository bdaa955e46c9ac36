//! Kinds of guard and beast. A kind is senses, traits, goals and actions; no rule asks which it serves.

use super::{ActionKind as A, GoalKind as G};
use serde::{Deserialize, Serialize};

pub struct KindRow {
    /// In a map file and on the screen.
    pub letter: char,
    /// The xterm colour behind his letter while he is calm.
    pub colour: u8,
    /// Beside his letter in the help, and what looking at him adds.
    pub legend: &'static str,
    pub advice: &'static str,
    /// He minds a thief: being seen or heard by him counts, and rouses him.
    pub notices: bool,
    /// The thief cannot squeeze past him.
    pub blocks: bool,
    /// He is a prisoner: he has no will of his own, and goes where the thief leads.
    pub captive: bool,
    /// What his purse is worth, in a guard's.
    pub purses: u32,
    pub rules: fn() -> KindRules,
}

const GUARD: KindRow = KindRow {
    letter: 'G',
    colour: 153,
    legend: "watchman, facing east",
    advice: "He patrols, puts things right and fights hand to hand.",
    notices: true,
    blocks: true,
    captive: false,
    purses: 1,
    rules: watchman,
};

const CHORES: &[A] = &[
    A::Goto,
    A::Sit,
    A::Chat,
    A::FetchLight,
    A::Relight,
    A::CloseDoor,
    A::Restart,
    A::BorrowFlame,
    A::TakeKey,
    A::BorrowKey,
    A::Unlock,
];
const ALARM: &[A] = &[A::Wake, A::CallForHelp, A::RingBell, A::RunAway, A::Summon, A::HoldBank];
const FETCHING: &[A] = &[A::Rouse, A::LeadBack, A::PointOut];
const LISTENING: &[A] = &[A::StopMachine, A::Listen];
const ARCHERY: &[A] = &[A::Goto, A::Aim, A::Shoot, A::Reload, A::Restock];

table! {
    /// Saves hold each kind's rules in this order, so a new row goes last.
    #[derive(Default)]
    pub enum GuardKind: KindRow {
        #[default]
        Watchman { ..GUARD }
        Archer {
            letter: 'A', legend: "archer: aims a turn, then shoots",
            advice: "He aims for a turn, then shoots. Break his line of sight.",
            rules: || KindRules {
                sight: 11, arrows: 3, roams: false,
                ..person(&[G::Restock, G::RaiseAlarm, G::Flee, G::FetchHelp],
                    &[ARCHERY, ALARM, FETCHING])
            },
            ..GUARD
        }
        Captain {
            letter: 'C', legend: "captain: leads; helmeted",
            advice: "He leads a squad. His helmet turns a blackjack.",
            rules: || KindRules {
                sight: 10, health: 4, helmet: true, leads: true,
                ..person(&[G::Restore, G::RaiseAlarm, G::Listen], &[CHORES, ALARM, LISTENING])
            },
            ..GUARD
        }
        Stalker {
            letter: 'S', legend: "stalker: silent; lies in wait",
            advice: "He is silent, uses windows and lies in wait by exits.",
            rules: || KindRules {
                hearing: 4, footsteps: 0, swims: true, nimble: true,
                ..person(&[],  &[&[A::Sneak, A::LieInWait]])
            },
            ..GUARD
        }
        Hound {
            letter: 'd', legend: "hound: fast; follows scent",
            advice: "It is fast and follows scent, but doors stop it, and water and windows hold it up.",
            rules: || KindRules {
                sight: 6, hearing: 4, health: 2, footsteps: 2, sprint_every: 1,
                fights: true, diagonal: true, smells: true, roams: true,
                goals: vec![
                    G::Patrol, G::Investigate, G::Search, G::CatchThief, G::RaiseAlarm, G::Flee,
                    G::FollowScript,
                ],
                actions: vec![
                    A::Goto, A::Track, A::KeepWatch, A::LookAround, A::CheckHiding, A::Bite,
                    A::CallForHelp, A::RunAway,
                ],
                ..KindRules::default()
            },
            ..GUARD
        }
        Rat {
            letter: 'r', colour: 224, legend: "rat: gives false alarms",
            advice: "It is harmless, but its noises unsettle guards.", notices: false, blocks: false, purses: 0,
            rules: || KindRules {
                sight: 5, health: 1, diagonal: true, swims: true, squeaks: true, roams: true,
                goals: vec![G::Patrol, G::Flee, G::FollowScript],
                actions: vec![A::Goto, A::KeepWatch, A::RunAway],
                ..KindRules::default()
            },
            ..GUARD
        }
        Servant {
            letter: 's', colour: 187, legend: "servant: runs for a guard",
            advice: "He tends torches and doors. He does not fight, but fetches a guard and leads him back.",
            rules: || civilian(&[G::Restore], &[CHORES]),
            ..GUARD
        }
        Sleeper {
            letter: 'Z', legend: "sleeper: a guard off duty",
            advice: "Noise, or a light in his face, wakes him. Then he is a watchman like any other.",
            rules: || KindRules { roams: false, sleeps: true, ..watchman() },
            ..GUARD
        }
        Owner {
            letter: 'L', colour: 219, legend: "owner: has a heavy purse", purses: 6,
            advice: "His purse is worth six of a guard's. He keeps a timetable, and would run for the bell.",
            rules: || civilian(&[], &[&[A::Goto, A::RingBell]]),
            ..GUARD
        }
        Prisoner {
            letter: 'P', colour: 120, legend: "prisoner: follows you",
            advice: "Walk into him to lead him. He treads where you trod, and is seen and heard as you are.",
            notices: false, blocks: false, captive: true, purses: 0,
            rules: || KindRules { health: 1, ..KindRules::default() },
        }
    }
}

fn watchman() -> KindRules {
    let goals = [G::Rest, G::Restore, G::RaiseAlarm, G::Flee, G::FetchHelp, G::Listen];
    person(&goals, &[CHORES, ALARM, FETCHING, LISTENING])
}

/// Someone who leaves the fighting to others.
fn civilian(goals: &[G], actions: &[&[A]]) -> KindRules {
    let duties = [G::Patrol, G::Investigate, G::FetchHelp, G::Flee, G::FollowScript];
    let basics = [A::KeepWatch, A::Sleep, A::LookAround, A::CheckHiding, A::RunAway];
    KindRules {
        sight: 7,
        health: 1,
        sprint_every: 0,
        fights: false,
        goals: [&duties, goals].concat(),
        actions: [&basics, FETCHING, &actions.concat()].concat(),
        ..person(&[], &[])
    }
}

/// What every person has, with more goals and actions. Of goals wanted equally, the earlier wins.
fn person(goals: &[G], actions: &[&[A]]) -> KindRules {
    let duties = [G::Patrol, G::Investigate, G::Search, G::CatchThief, G::Dodge];
    let teamwork =
        [G::TakeCover, G::FollowOrder, G::FollowScript, G::FollowGuide, G::GuardExit, G::Report];
    let doors = [A::ForceLock, A::SendRound, A::Shoulder, A::Wedge];
    let moving = [A::KickDoor, A::ClimbWindow, A::GoRound, A::BatterDoor, A::TakeCover];
    let basics =
        [A::KeepWatch, A::LookAround, A::CheckHiding, A::Strike, A::Sidestep, A::Sleep, A::LookIn];
    KindRules {
        sight: 9,
        hearing: 2,
        health: 3,
        footsteps: 4,
        sprint_every: 3,
        person: true,
        fights: true,
        roams: true,
        goals: [&duties, &teamwork[..], goals].concat(),
        actions: [&moving[..], &doors, &basics, &actions.concat()].concat(),
        needs_flame: true,
        ..KindRules::default()
    }
}

/// The part of a kind that a save keeps its own copy of.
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
    /// Stands his ground while unhurt, and felling him counts as an attack.
    #[serde(rename = "hostile")]
    pub fights: bool,
    pub diagonal: bool,
    pub smells: bool,
    pub swims: bool,
    pub helmet: bool,
    pub leads: bool,
    /// Makes small noises that guards take for an intruder's.
    pub squeaks: bool,
    /// Patrols when the map gives no route; otherwise holds a post.
    pub roams: bool,
    /// Sleeps at his post.
    pub sleeps: bool,
    /// A window does not hold him up.
    pub nimble: bool,
    /// He cannot light a torch without a flame in his hand.
    pub needs_flame: bool,
    pub goals: Vec<G>,
    pub actions: Vec<A>,
}

impl KindRules {
    /// A person who never hunts, and joins no squad.
    pub fn is_civilian(&self) -> bool {
        self.person && !self.fights
    }
}
