//! What a guard can remember, and for how long.

use super::Cue;

pub struct FactRow {
    /// He keeps only the latest. Of other kinds he keeps one for each place.
    pub single: bool,
    /// Turns until it is forgotten.
    pub lifetime: Option<u32>,
    /// For evidence: how grave it is, from 1 to 3, and what he says on finding it.
    pub evidence: Option<(i32, Cue)>,
}

const OF_A_PLACE: FactRow = FactRow { single: false, lifetime: None, evidence: None };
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

        DeadTorch { evidence: Some((1, Cue::TorchOut)), ..OF_A_PLACE }
        OpenDoor { evidence: Some((1, Cue::DoorOpen)), ..OF_A_PLACE }
        StoppedMachine { evidence: Some((1, Cue::MachineStopped)), ..OF_A_PLACE }
        MissingLoot { evidence: Some((2, Cue::LootGone)), ..OF_A_PLACE }
        MissingPrize { evidence: Some((3, Cue::PrizeGone)), ..OF_A_PLACE }
        CutBell { evidence: Some((3, Cue::RopeCut)), ..OF_A_PLACE }
        Body { evidence: Some((3, Cue::Body)), ..OF_A_PLACE }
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
    }
}

impl FactKind {
    pub fn is_evidence(self) -> bool {
        self.row().evidence.is_some()
    }
}
