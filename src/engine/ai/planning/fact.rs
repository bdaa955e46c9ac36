//! The planner's world state, a bit for each fact.

// Where he is.
pub const AT_SPOT: u64 = 1;
pub const AT_BELL: u64 = 1 << 1;
pub const AT_RACK: u64 = 1 << 2;
pub const AT_TORCH: u64 = 1 << 3;
pub const AT_AMBUSH: u64 = 1 << 4;
pub const AT_BEARER: u64 = 1 << 5;
pub const AT_KEY: u64 = 1 << 6;
pub const AT_HOLDER: u64 = 1 << 7;
pub const AT_OBSTACLE: u64 = 1 << 8;
pub const AT_HELP: u64 = 1 << 9;

// What stands in his way.
pub const BLOCKED: u64 = 1 << 10;
pub const KICKED: u64 = 1 << 11;
pub const CONTESTED: u64 = 1 << 12;
pub const LOCKED: u64 = 1 << 13;
pub const OUT_OF_REACH: u64 = 1 << 14;

// What he has.
pub const CAN_SEE: u64 = 1 << 15;
pub const HAS_FLAME: u64 = 1 << 16;
pub const HAS_KEY: u64 = 1 << 17;
pub const SEES_THIEF: u64 = 1 << 18;
pub const HAS_ARROWS: u64 = 1 << 19;
pub const LOADED: u64 = 1 << 20;
pub const AIMED: u64 = 1 << 21;

// What he has arranged.
pub const ROUSED: u64 = 1 << 22;
pub const SUMMONED: u64 = 1 << 23;
pub const FLANKED: u64 = 1 << 24;
pub const QUIET: u64 = 1 << 25;
pub const RUNNING: u64 = 1 << 26;

// What goals ask for.
pub const WATCHED: u64 = 1 << 27;
pub const SLEPT: u64 = 1 << 28;
pub const LOOKED_IN: u64 = 1 << 29;
pub const RESTED: u64 = 1 << 30;
pub const INSPECTED: u64 = 1 << 31;
pub const RESTORED: u64 = 1 << 32;
pub const ALARM_RAISED: u64 = 1 << 33;
pub const HELPED: u64 = 1 << 34;
pub const LISTENED: u64 = 1 << 35;
pub const THIEF_DOWN: u64 = 1 << 36;
pub const STOCKED: u64 = 1 << 37;
pub const DODGED: u64 = 1 << 38;
pub const SHELTERED: u64 = 1 << 39;
pub const AWAY: u64 = 1 << 40;

/// Going anywhere undoes these.
pub const LEFT_BEHIND: u64 = AT_SPOT
    | AT_BELL
    | AT_RACK
    | AT_TORCH
    | AT_AMBUSH
    | AT_BEARER
    | AT_KEY
    | AT_HOLDER
    | AT_OBSTACLE
    | AT_HELP
    | AIMED;
