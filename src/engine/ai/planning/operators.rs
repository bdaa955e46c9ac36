//! Each action as the planner sees it: where it happens, what it needs and what it gives.
//! No plan is written down anywhere. They all follow from these rows.

use super::fact::*;
use crate::content::ActionKind as A;
use crate::engine::planner::{Facts, Operator};
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub enum Venue {
    /// The task's own place.
    Spot,
    Here,
    /// The door that has just stopped him.
    Door,
    Bell,
    Rack,
    Torch,
    Ambush,
    /// A colleague with a light.
    Bearer,
    Key,
    /// A colleague with a key.
    Holder,
    /// The lock or the bank that keeps him from the spot.
    Obstacle,
    Help,
}

pub const DESTINATIONS: [(Venue, u64); 10] = [
    (Venue::Spot, AT_SPOT),
    (Venue::Bell, AT_BELL),
    (Venue::Rack, AT_RACK),
    (Venue::Torch, AT_TORCH),
    (Venue::Ambush, AT_AMBUSH),
    (Venue::Bearer, AT_BEARER),
    (Venue::Key, AT_KEY),
    (Venue::Holder, AT_HOLDER),
    (Venue::Obstacle, AT_OBSTACLE),
    (Venue::Help, AT_HELP),
];

fn table() -> Vec<(A, Venue, Facts, Facts)> {
    use Venue::{Ambush, Bearer, Bell, Door, Help, Here, Holder, Key, Obstacle, Rack, Spot, Torch};
    let (on, off) = (Facts::on, |facts: u64| Facts::on(0).and_off(facts));
    let mut rows = vec![
        // Doors.
        (A::KickDoor, Door, on(BLOCKED).and_off(KICKED), off(BLOCKED)),
        (A::BatterDoor, Door, on(BLOCKED | KICKED), off(BLOCKED)),
        (A::SendRound, Door, on(CONTESTED), on(FLANKED)),
        (A::Shoulder, Door, on(CONTESTED | BLOCKED | FLANKED), off(BLOCKED)),
        (A::Shoulder, Door, on(CONTESTED | BLOCKED), off(BLOCKED)),
        (A::Wedge, Door, on(CONTESTED).and_off(BLOCKED), off(CONTESTED)),
        (A::TakeKey, Key, on(AT_KEY), on(HAS_KEY)),
        (A::BorrowKey, Holder, on(AT_HOLDER), on(HAS_KEY)),
        (A::Unlock, Obstacle, on(AT_OBSTACLE | LOCKED | HAS_KEY), off(LOCKED)),
        (A::ForceLock, Obstacle, on(AT_OBSTACLE | LOCKED), off(LOCKED)),
        (A::ClimbWindow, Spot, on(LOCKED), on(AT_SPOT).and_off(LEFT_BEHIND)),
        // Duty.
        (A::KeepWatch, Spot, on(AT_SPOT), on(WATCHED)),
        (A::Sleep, Spot, on(AT_SPOT), on(SLEPT)),
        (A::LookIn, Spot, on(AT_SPOT), on(LOOKED_IN)),
        (A::Sit, Spot, on(AT_SPOT), on(RESTED)),
        (A::Chat, Spot, on(AT_SPOT), on(RESTED)),
        // Light, and looking.
        (A::FetchLight, Torch, on(AT_TORCH), on(CAN_SEE | HAS_FLAME)),
        (A::BorrowFlame, Bearer, on(AT_BEARER), on(CAN_SEE | HAS_FLAME)),
        (A::LookAround, Spot, on(AT_SPOT | CAN_SEE), on(INSPECTED)),
        (A::LookAround, Spot, on(AT_SPOT).and_off(CAN_SEE), on(INSPECTED)),
        (A::CheckHiding, Spot, on(AT_SPOT), on(INSPECTED)),
        (A::StopMachine, Spot, on(AT_SPOT | RUNNING), on(QUIET).and_off(RUNNING)),
        (A::Listen, Spot, on(QUIET), on(LISTENED)),
        // Chores.
        (A::Relight, Spot, on(AT_SPOT | HAS_FLAME), on(RESTORED)),
        (A::CloseDoor, Spot, on(AT_SPOT), on(RESTORED)),
        (A::Restart, Spot, on(AT_SPOT), on(RESTORED | RUNNING).and_off(QUIET)),
        (A::Wake, Spot, on(AT_SPOT), on(RESTORED)),
        // The thief.
        (A::Strike, Spot, on(AT_SPOT), on(THIEF_DOWN)),
        (A::Bite, Spot, on(AT_SPOT), on(THIEF_DOWN)),
        (A::LieInWait, Ambush, on(AT_AMBUSH).and_off(SEES_THIEF), on(THIEF_DOWN | INSPECTED)),
        (A::Aim, Here, on(SEES_THIEF | LOADED), on(AIMED)),
        (A::Shoot, Here, on(AIMED | LOADED), on(THIEF_DOWN).and_off(LOADED | AIMED)),
        (A::Reload, Here, on(HAS_ARROWS), on(LOADED)),
        (A::Restock, Rack, on(AT_RACK), on(HAS_ARROWS | STOCKED)),
        (A::Summon, Here, on(OUT_OF_REACH | AT_OBSTACLE), on(SUMMONED)),
        (
            A::HoldBank,
            Obstacle,
            on(OUT_OF_REACH | AT_OBSTACLE | SUMMONED | CAN_SEE),
            on(THIEF_DOWN),
        ),
        (A::HoldBank, Obstacle, on(OUT_OF_REACH | AT_OBSTACLE | SUMMONED), on(THIEF_DOWN)),
        // Help.
        (A::CallForHelp, Here, on(0), on(ALARM_RAISED)),
        (A::RingBell, Bell, on(AT_BELL), on(ALARM_RAISED | HELPED)),
        (A::Rouse, Help, on(AT_HELP), on(ROUSED).and_off(AT_SPOT)),
        (A::LeadBack, Spot, on(ROUSED).and_off(BLOCKED), on(AT_SPOT).and_off(LEFT_BEHIND)),
        (A::PointOut, Spot, on(AT_SPOT | ROUSED), on(HELPED)),
        // Safety.
        (A::TakeCover, Spot, on(AT_SPOT), on(SHELTERED)),
        (A::Sidestep, Spot, on(0), on(DODGED)),
        (A::RunAway, Spot, on(0), on(AWAY)),
    ];
    for (place, at) in DESTINATIONS {
        let arrive = on(at).and_off(LEFT_BEHIND | BLOCKED);
        let further = if place == Spot { LOCKED | OUT_OF_REACH | ROUSED } else { 0 };
        let walks =
            [A::Goto, A::Sneak, A::Track].map(|walk| (walk, off(BLOCKED | CONTESTED | further)));
        let detours = [A::ClimbWindow, A::GoRound].map(|detour| (detour, on(BLOCKED | KICKED)));
        rows.extend(walks.into_iter().chain(detours).map(|(a, needs)| (a, place, needs, arrive)));
    }
    rows
}

pub struct Catalogue {
    pub actions: Vec<(A, Venue)>,
    pub operators: Vec<Operator>,
}

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let split = |(action, place, needs, gives)| ((action, place), Operator { needs, gives });
    let (actions, operators) = table().into_iter().map(split).unzip();
    Catalogue { actions, operators }
});
