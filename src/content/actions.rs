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
    /// What he says as he sets off to do it.
    pub herald: Option<Cue>,
    /// As in "he means to …", for those worth overhearing or spoiling.
    pub aim: Option<&'static str>,
}

const QUICK: ActionRow = ActionRow {
    manner: Manner::OnTheSpot,
    price: 1,
    turns: 1,
    covered_turns: None,
    commits: false,
    doing: None,
    cue: None,
    herald: None,
    aim: None,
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
        FetchLight { commits: true, doing: Some("fetching a light"), herald: Some(Cue::FetchesLight),
            aim: Some("take a flame from a torch"), ..HANDLING }
        CheckHiding {
            turns: 3, covered_turns: Some(1), doing: Some("checking a hiding place"), ..HANDLING
        }
        Relight { doing: Some("relighting a torch"), aim: Some("light the torch"), ..CHORE }
        CloseDoor { turns: 1, ..CHORE }
        Restart { doing: Some("starting a machine"), aim: Some("start the machine"), ..CHORE }
        Wake { turns: 2, doing: Some("waking a colleague"), ..HANDLING }
        Strike { ..QUICK }
        Bite { ..QUICK }
        LieInWait { price: 1, turns: 15, doing: Some("lying in wait"), herald: Some(Cue::Lurks),
            aim: Some("lie in wait by the way out"), ..HANDLING }
        Aim { doing: Some("raising his bow"), cue: Some(Cue::Aims), ..QUICK }
        Shoot { doing: Some("about to shoot"), ..QUICK }
        Reload { price: 2, turns: 2, commits: true, doing: Some("reloading"), ..QUICK }
        Restock { turns: 2, commits: true, doing: Some("reloading"), herald: Some(Cue::NoArrows),
            aim: Some("fetch arrows"), ..HANDLING }
        CallForHelp { doing: Some("calling for help"), cue: Some(Cue::Calls), ..QUICK }
        RingBell { turns: 2, herald: Some(Cue::RunsForBell), aim: Some("ring the bell"), ..HANDLING }
        TakeCover { price: 1, turns: 4, covered_turns: Some(1), ..HANDLING }
        Sidestep { ..QUICK }
        RunAway { cue: Some(Cue::Flees), ..TRAVEL }
        BorrowFlame { price: 3, doing: Some("borrowing a flame"), herald: Some(Cue::BorrowsFlame),
            aim: Some("take a flame from a lantern"), ..QUICK }
        TakeKey { doing: Some("taking a key"), herald: Some(Cue::FetchesKey),
            aim: Some("fetch the spare key"), ..HANDLING }
        BorrowKey { price: 4, doing: Some("borrowing a key"), herald: Some(Cue::BorrowsKey),
            aim: Some("borrow a key"), ..QUICK }
        Unlock { doing: Some("unlocking a door"), herald: Some(Cue::HasKey),
            aim: Some("unlock the door"), ..HANDLING }
        /// It is his master's door, so he would go a long way for a key first.
        ForceLock { price: 80, doing: Some("forcing a door"), herald: Some(Cue::ForcesLock),
            aim: Some("kick the door in"), ..HANDLING }
        /// The bell brings more, so it is worth a longer run.
        Rouse { price: 12, turns: 2, doing: Some("rousing help"), cue: Some(Cue::Rouses),
            herald: Some(Cue::FetchesHelp), aim: Some("fetch help from there"), ..QUICK }
        LeadBack { doing: Some("leading help back"), cue: Some(Cue::LeadsBack), ..TRAVEL }
        PointOut { doing: Some("pointing out the place"), cue: Some(Cue::PointsOut),
            aim: Some("show them the place"), ..QUICK }
        Summon { doing: Some("whistling for an archer"), cue: Some(Cue::Summons), ..QUICK }
        HoldBank { turns: 6, doing: Some("holding you at bay"), cue: Some(Cue::HoldsBank),
            aim: Some("hold this ground"), ..QUICK }
        SendRound { doing: Some("sending a mate round"), cue: Some(Cue::SendsRound), ..QUICK }
        Shoulder { doing: Some("shouldering a door"), cue: Some(Cue::Shoulders), ..HANDLING }
        Wedge { doing: Some("wedging a door open"), cue: Some(Cue::Wedges),
            aim: Some("stop to wedge this"), ..HANDLING }
        StopMachine { doing: Some("stopping a machine"), herald: Some(Cue::WantsQuiet),
            aim: Some("stop the machine and listen"), ..HANDLING }
        Listen { turns: 3, doing: Some("listening for your breath"), cue: Some(Cue::Listens),
            aim: Some("listen"), ..QUICK }
        /// It lasts as long as his task's pause.
        Sleep { doing: Some("asleep"), ..QUICK }
        LookIn { turns: 2, doing: Some("looking at the prize"), herald: Some(Cue::LooksIn),
            aim: Some("look in on the prize"), ..QUICK }
    }
}
