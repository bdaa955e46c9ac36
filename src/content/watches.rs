//! The watches of the night, and what changes as each begins. Each shuts one opening and makes another.

pub struct ChangeRow {
    /// For the status line, as in "lamps out in 12".
    pub brief: &'static str,
    /// For the briefing, and when the hour is struck.
    pub told: &'static str,
}

table! {
    pub enum Change: ChangeRow {
        Handover { brief: "handover", told: "sentries leave to report, and rounds reverse" }
        DimLamps { brief: "lamps out", told: "some lamps go out" }
        LightTorches { brief: "torches lit", told: "cold torches are lit" }
        LockDoors { brief: "doors lock", told: "outer doors lock" }
        TurnOutPatrol { brief: "new patrol", told: "a lantern comes in by the exit" }
        Doze { brief: "sentries doze", told: "sentries doze" }
        Daylight { brief: "dawn", told: "the light outside rises" }
        UnlockDoors { brief: "doors unlock", told: "outer doors unlock" }
        LanternsOut { brief: "lanterns out", told: "lanterns go out" }
    }
}

pub struct WatchRow {
    pub name: &'static str,
    /// The first that a night has is the one that the status line names.
    pub changes: &'static [Change],
}

table! {
    pub enum Watch: WatchRow {
        First { name: "first watch", changes: &[] }
        Second { name: "second watch",
            changes: &[Change::Handover, Change::DimLamps, Change::LightTorches] }
        Third { name: "third watch",
            changes: &[Change::LockDoors, Change::TurnOutPatrol, Change::Doze] }
        Dawn { name: "dawn", changes: &[Change::Daylight, Change::UnlockDoors, Change::LanternsOut] }
    }
}

impl Watch {
    /// From 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}
