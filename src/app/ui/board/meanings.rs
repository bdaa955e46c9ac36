//! What each ground and thing is good for, in as few words as fit the side panel.

use crate::content::{Ground, Thing};

pub const GROUNDS: [(Ground, &str); 6] = [
    (Ground::Carpet, "carpet: silent"),
    (Ground::Grass, "grass: silent"),
    (Ground::Stone, "stone: quiet"),
    (Ground::Gravel, "gravel: loud"),
    (Ground::Water, "water: loud; hides scent"),
    (Ground::Boards, "boards: loudest"),
];

pub const THINGS: [(Thing, &str); 24] = [
    (Thing::Prize, "the prize"),
    (Thing::Loot, "loot"),
    (Thing::Key, "key: opens any one lock"),
    (Thing::Exit, "exit"),
    (Thing::Wall, "wall"),
    (Thing::Tree, "tree"),
    (Thing::Bush, "bush: cover"),
    (Thing::Seat, "seat"),
    (Thing::Rack, "rack of archers' arrows"),
    (Thing::ClosedDoor, "door"),
    (Thing::OpenDoor, "open door"),
    (Thing::LockedDoor, "locked door: pick it"),
    (Thing::Window, "window: climb through"),
    (Thing::Wardrobe, "wardrobe: hide in it"),
    (Thing::Table, "table: hide under it"),
    (Thing::Crate, "crate: cover; bars a door"),
    (Thing::Torch, "torch: pinch it out"),
    (Thing::DeadTorch, "torch, put out"),
    (Thing::Machine, "machine: masks sound"),
    (Thing::IdleMachine, "machine, stopped"),
    (Thing::Fountain, "fountain: masks sound"),
    (Thing::Clock, "clock: its chime masks"),
    (Thing::Bell, "alarm bell: cut its rope"),
    (Thing::CutBell, "bell, cut"),
];
