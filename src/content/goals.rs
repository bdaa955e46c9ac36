//! What a guard may want. How much he wants it is in `engine::ai::goals`.

pub struct GoalRow {
    /// What he is seen to be doing, unless his action says more.
    pub doing: &'static str,
    /// Its place can move, so that it must be worked out every turn.
    pub moves: bool,
}

table! {
    #[derive(Default)]
    pub enum GoalKind: GoalRow {
        #[default]
        Patrol { doing: "patrolling", moves: false }
        Rest { doing: "on an errand", moves: false }
        Investigate { doing: "going to look", moves: true }
        Search { doing: "searching", moves: false }
        Restore { doing: "on an errand", moves: false }
        RaiseAlarm { doing: "running for the bell", moves: false }
        CatchThief { doing: "chasing you", moves: true }
        Dodge { doing: "dodging", moves: false }
        TakeCover { doing: "taking cover", moves: false }
        Restock { doing: "fetching arrows", moves: false }
        Flee { doing: "fleeing", moves: false }
        FollowOrder { doing: "searching", moves: true }
        FollowScript { doing: "on an errand", moves: true }
        FetchHelp { doing: "running for help", moves: false }
        FollowGuide { doing: "being led to the trouble", moves: true }
        Listen { doing: "going to stop a machine", moves: false }
        GuardExit { doing: "posted at the way out", moves: false }
        Report { doing: "off to report", moves: false }
    }
}
