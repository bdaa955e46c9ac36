//! What the thief must do before he may leave.

use super::Thing;

pub struct ObjectiveRow {
    /// He must take every one of these.
    pub takes: Thing,
    /// Their places are on his map from the start.
    pub marked: bool,
    /// For the status line. `{}` is the prize's name.
    pub brief: &'static str,
}

table! {
    /// A map has the first of these for which it holds anything to take.
    #[derive(Default)]
    pub enum Objective: ObjectiveRow {
        Prizes { takes: Thing::Prize, marked: true, brief: "take {}" }
        #[default]
        AllLoot { takes: Thing::Loot, marked: false, brief: "take all the loot" }
    }
}
