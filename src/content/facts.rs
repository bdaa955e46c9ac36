//! What a guard can remember, and for how long.

use super::{ActionKind, Cue};

pub struct FactRow {
    /// He keeps only the latest. Of other kinds he keeps one for each place.
    pub single: bool,
    /// Turns until it is forgotten.
    pub lifetime: Option<u32>,
    /// For evidence: how grave it is, from 1 to 3, and what he says on finding it.
    pub evidence: Option<(i32, Cue)>,
    /// What would put it right.
    pub remedy: Option<ActionKind>,
}

const OF_A_PLACE: FactRow = FactRow { single: false, lifetime: None, evidence: None, remedy: None };
const LATEST: FactRow = FactRow { single: true, ..OF_A_PLACE };

table! {
    pub enum FactKind: FactRow {
        Thief { lifetime: Some(50), ..LATEST }
        Disturbance { lifetime: Some(50), ..LATEST }
        Scent { lifetime: Some(50), ..LATEST }
        /// Where an arrow may come from.
        Threat { lifetime: Some(8), ..LATEST }
        /// Where his search is centred.
        SearchOrigin { ..LATEST }
        Called { lifetime: Some(14), ..LATEST }
        BellRung { ..LATEST }
        Dodged { lifetime: Some(8), ..LATEST }
        Sheltered { lifetime: Some(14), ..LATEST }

        DeadTorch { evidence: Some((1, Cue::TorchOut)),
            remedy: Some(ActionKind::Relight), ..OF_A_PLACE }
        OpenDoor { evidence: Some((1, Cue::DoorOpen)),
            remedy: Some(ActionKind::CloseDoor), ..OF_A_PLACE }
        StoppedMachine { evidence: Some((1, Cue::MachineStopped)),
            remedy: Some(ActionKind::Restart), ..OF_A_PLACE }
        MissingLoot { evidence: Some((2, Cue::LootGone)), ..OF_A_PLACE }
        MissingPrize { evidence: Some((3, Cue::PrizeGone)), ..OF_A_PLACE }
        CutBell { evidence: Some((3, Cue::RopeCut)), ..OF_A_PLACE }
        Body { evidence: Some((3, Cue::Body)),
            remedy: Some(ActionKind::Wake), ..OF_A_PLACE }
        EmptyPost { evidence: Some((2, Cue::PostEmpty)), ..OF_A_PLACE }
        UsedHidingPlace { evidence: Some((2, Cue::Lair)), ..OF_A_PLACE }
        /// The hiding place that a colleague was felled from.
        Ambush { evidence: Some((1, Cue::Lair)), ..OF_A_PLACE }

        Jammed { lifetime: Some(60), ..OF_A_PLACE }
        Kicked { lifetime: Some(60), ..OF_A_PLACE }
        Unreachable { lifetime: Some(14), ..OF_A_PLACE }
        Checked { lifetime: Some(60), ..OF_A_PLACE }
        /// A rattle that he has found.
        Decoy { lifetime: Some(14), ..OF_A_PLACE }
        /// Where a man should have been who did not answer the hour.
        Absentee { evidence: Some((3, Cue::Missed)), ..OF_A_PLACE }
        /// A torch that it is his turn to light.
        ColdTorch { remedy: Some(ActionKind::Relight), ..OF_A_PLACE }
        /// A machine that he has stopped himself.
        Hushed { remedy: Some(ActionKind::Restart), ..OF_A_PLACE }
        /// Where he looked in vain for a key, a flame or a colleague.
        LetDown { lifetime: Some(100), ..OF_A_PLACE }
        /// Someone has gone for help. While it is not settled, it is he.
        HelpSent { lifetime: Some(120), ..LATEST }
        /// He has men behind him, to be led back.
        Roused { lifetime: Some(60), ..LATEST }
        /// Where the one who roused him is.
        Guide { lifetime: Some(5), ..LATEST }
        Summoned { lifetime: Some(40), ..LATEST }
        Listened { lifetime: Some(80), ..LATEST }
        /// A door that has been latched in his face, and one that has been so twice.
        Slammed { lifetime: Some(20), ..OF_A_PLACE }
        Contested { lifetime: Some(5), ..LATEST }
        SentRound { lifetime: Some(20), ..LATEST }
        /// The door that a mate has told him to go round.
        LeftToMate { lifetime: Some(20), ..LATEST }
        Choked { lifetime: Some(12), ..LATEST }
        FirstKnock { lifetime: Some(150), ..LATEST }
        SecondKnock { lifetime: Some(150), ..LATEST }
        /// He has been felled, and watches his back from then on.
        Struck { ..LATEST }
        /// The exit that he is to hold.
        Posted { lifetime: Some(70), ..LATEST }
        /// He has believed an all-clear, and will not believe another.
        Fooled { ..LATEST }
        ExitsManned { ..LATEST }
        /// Where he is to report at the change of guard.
        Relieved { lifetime: Some(30), ..LATEST }
        /// He has got between the thief and the way out, and closes in from there.
        HeadedOff { lifetime: Some(14), ..LATEST }
    }
}

impl FactKind {
    pub fn is_evidence(self) -> bool {
        self.row().evidence.is_some()
    }
}
