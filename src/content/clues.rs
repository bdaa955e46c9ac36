//! What a generated estate's notes and talk can tell. The generator finds the places that each marks.

/// How near a colleague must be for a conversation, in steps.
pub const COMPANY: i32 = 5;

/// `{}` is the room of the first place that it marks.
pub struct ClueRow {
    pub note: &'static str,
    /// Without it, this is only ever written down.
    pub talk: Option<&'static str>,
}

table! {
    pub enum ClueKind: ClueRow {
        StrongroomKey { note: "The strongroom key is hidden in {}. Tell nobody.", talk: None }
        Masker {
            note: "Complaint: beside the din in {}, one cannot hear the boards creak.",
            talk: Some("Nobody hears a footstep by that racket in {}, while it's going."),
        }
        KeyHolder {
            note: "The pass key stays with the man whose round takes in {}.",
            talk: Some("Want the key? Wait in {}. He always comes by."),
        }
        SpareKey { note: "The spare key is kept in {}.", talk: Some("They've left the spare key lying in {} again.") }
        LookIn {
            note: "Orders: look in on {} once in every round.",
            talk: Some("Every round, right into {}. As if anything would walk off."),
        }
        Lamps {
            note: "To save oil, the torch in {} is put out at the second watch.",
            talk: Some("Mind your shins in {}. It goes dark at the second watch."),
        }
        Doors {
            note: "The outer door of {} is to be locked through the third watch.",
            talk: Some("Don't get shut out. They lock {} at the third watch."),
        }
        Bedtime {
            note: "The master will be in bed in {} by dawn, and is not to be woken.",
            talk: Some("Himself will be snoring in {} by dawn."),
        }
        Sleepers { note: "The day watch is bedded down in {}.", talk: Some("Keep your lantern out of {}. The day watch is asleep there.") }
        Bell { note: "In any trouble, ring the bell in {}.", talk: Some("If it comes to it, the bell's in {}.") }
        CreakingStair { note: "For the joiner: the boards by the stair in {} creak badly.", talk: Some("That stair in {} creaks like a ship.") }
        Shortcut { note: "The side door of {} has no lock, only bolts on the inside.", talk: Some("Quickest way out is through {}. Just draw the bolts.") }
        Loot { note: "Inventory: the silver has been moved to {}.", talk: Some("There's a year's pay lying about in {}.") }
    }
}
