//! What a save says besides its turns.

use super::format::document;
use super::index::HeistIndex;
use super::journal::Journal;
use super::{SaveFault, SaveResult, bounds};
use crate::app::platform::clock;
use crate::content::Rules;
use crate::engine::campaign::{Campaign, Contract};
use crate::engine::sim::Setup;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    /// Tells this game from all others, so that its score is entered once.
    pub id: u64,
    pub scored: bool,
    /// The player has left the ending: there is nothing to continue.
    pub closed: bool,
    /// The first heist is saved, but the player is still at its briefing.
    pub briefing: bool,
}

impl Label {
    pub fn new(scored: bool) -> Label {
        Label { id: clock::random_number(), scored, closed: false, briefing: false }
    }

    pub fn read(journal: &Journal) -> SaveResult<Label> {
        let range = journal.index().label.as_ref().ok_or(SaveFault::NothingLeft)?;
        document::decode(journal.payload(range))
    }
}

/// All that a heist needs besides its state.
#[derive(Clone, Serialize, Deserialize)]
pub struct HeistHeader {
    pub setup: Setup,
    #[serde(default)]
    pub contract: Contract,
}

impl HeistHeader {
    pub fn read(journal: &Journal, heist: &HeistIndex) -> SaveResult<HeistHeader> {
        let mut header: HeistHeader = document::decode_deflated(journal.payload(&heist.header))?;
        // Kinds of guard that were added after the save was made have no row in its rules.
        let kinds = &mut Arc::make_mut(&mut header.setup.rules).kinds;
        kinds.extend(Rules::default().kinds.into_iter().skip(kinds.len()));
        if let Some(run) = &header.contract.series {
            bounds::series(run, &header.setup)?;
        }
        bounds::check(&header.setup).map(|()| header)
    }
}

pub fn read_campaign(journal: &Journal) -> SaveResult<Option<Campaign>> {
    let range = journal.index().campaign.as_ref();
    let campaign: Option<Campaign> =
        range.map(|range| document::decode_deflated(journal.payload(range))).transpose()?;
    if let Some(visit) = campaign.as_ref().and_then(|campaign| campaign.visit.as_ref()) {
        bounds::check(&Setup::new((*visit.level).clone(), visit.seed, Default::default()))?;
    }
    Ok(campaign)
}
