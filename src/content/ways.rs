//! The ways through an estate. Each has its own price.

pub struct WayRow {
    /// For the briefing.
    pub price: &'static str,
    /// Its rooms have bare boards, or else never do.
    pub is_loud: bool,
    /// Scales the chance of a torch in its rooms, in percent.
    pub light: i32,
    /// What it adds to a room's need of a patrol.
    pub watch: i32,
    /// Its door is locked, and it has no windows.
    pub is_locked: bool,
    /// Its share of the building's parts.
    pub length: usize,
}

table! {
    /// An estate has as many of these as its level says, from the first.
    pub enum WayKind: WayRow {
        Dark    { price: "dark but loud",     is_loud: true,  light: 0,   watch: -35, is_locked: false, length: 3 }
        Watched { price: "quiet but watched", is_loud: false, light: 200, watch: 35,  is_locked: false, length: 3 }
        Locked  { price: "short but locked",  is_loud: false, light: 100, watch: 0,   is_locked: true,  length: 1 }
    }
}
