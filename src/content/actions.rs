//! What a guard may be able to do. What each needs and gives in a plan is in `engine::ai::planning`.

use super::Cue;

/// Which of the executor's three states carries an action out.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Travel,
    OnTheSpot,
    /// It reserves its place.
    WithObject,
}

pub struct ActionRow {
    pub manner: Manner,
    /// What the planner counts for it, before distance and circumstance.
    pub price: u32,
    /// How long it takes, and how long with a mate to watch his back.
    pub turns: u32,
    pub covered_turns: Option<u32>,
    /// He finishes it before he reconsiders a moving target.
    pub commits: bool,
    /// What he is seen to be doing, and what he says as he begins.
    pub doing: Option<&'static str>,
    pub cue: Option<Cue>,
}

const QUICK: ActionRow = ActionRow {
    manner: Manner::OnTheSpot,
    price: 1,
    turns: 1,
    covered_turns: None,
    commits: false,
    doing: None,
    cue: None,
};
const TRAVEL: ActionRow = ActionRow { manner: Manner::Travel, ..QUICK };
const HANDLING: ActionRow = ActionRow { manner: Manner::WithObject, price: 2, ..QUICK };
const CHORE: ActionRow = ActionRow { turns: 2, cue: Some(Cue::Restores), ..HANDLING };

table! {
    pub enum ActionKind: ActionRow {
        Goto { ..TRAVEL }
        Sneak { ..TRAVEL }
        Track { price: 0, doing: Some("following your trail"), cue: Some(Cue::Tracks), ..TRAVEL }
        KickDoor { doing: Some("forcing a door"), cue: Some(Cue::Jammed), ..HANDLING }
        ClimbWindow { price: 0, cue: Some(Cue::Window), ..TRAVEL }
        GoRound { price: 0, cue: Some(Cue::GoesRound), ..TRAVEL }
        BatterDoor {
            price: 30, turns: 6, commits: true, doing: Some("forcing a door"), cue: Some(Cue::Batters),
            ..HANDLING
        }
        /// This and the next two last as long as his task's pause.
        KeepWatch { doing: Some("keeping watch"), ..QUICK }
        Sit { price: 1, doing: Some("resting"), cue: Some(Cue::Rests), ..HANDLING }
        Chat { doing: Some("chatting"), cue: Some(Cue::Chats), ..QUICK }
        LookAround { price: 2, turns: 4, covered_turns: Some(2), doing: Some("looking round"), ..QUICK }
        FetchLight { commits: true, doing: Some("fetching a light"), ..HANDLING }
        CheckHiding {
            turns: 3, covered_turns: Some(1), doing: Some("checking a hiding place"), ..HANDLING
        }
        Relight { doing: Some("relighting a torch"), ..CHORE }
        CloseDoor { turns: 1, ..CHORE }
        Restart { ..CHORE }
        Wake { turns: 2, doing: Some("waking a colleague"), ..HANDLING }
        Strike { ..QUICK }
        Bite { ..QUICK }
        LieInWait { price: 1, turns: 15, doing: Some("lying in wait"), ..HANDLING }
        Aim { doing: Some("raising his bow"), cue: Some(Cue::Aims), ..QUICK }
        Shoot { doing: Some("about to shoot"), ..QUICK }
        Reload { price: 2, turns: 2, commits: true, doing: Some("reloading"), ..QUICK }
        Restock { turns: 2, commits: true, doing: Some("reloading"), ..HANDLING }
        CallForHelp { doing: Some("calling for help"), cue: Some(Cue::Calls), ..QUICK }
        RingBell { turns: 2, ..HANDLING }
        TakeCover { price: 1, turns: 4, covered_turns: Some(1), ..HANDLING }
        Sidestep { ..QUICK }
        RunAway { cue: Some(Cue::Flees), ..TRAVEL }
    }
}
