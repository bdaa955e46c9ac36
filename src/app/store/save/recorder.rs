//! Turns what happens in a game into records.

use super::format::delta;
use super::format::document::{self, Encoded};
use super::format::record::RecordKind;
use super::format::step::{self, StepHead, StepRecord};
use super::journal::Journal;
use super::metadata::{HeistHeader, Label};
use super::{SaveResult, bounds, marks};
use crate::engine::campaign::Campaign;
use crate::engine::sim::{Command, Heist};
use crate::engine::world::Event;

#[derive(Default)]
pub struct Recorder {
    pub journal: Journal,
    /// The encoded state after the last step, which the next step's delta edits.
    state: Option<Encoded>,
}

impl Recorder {
    /// Goes on from `state`, the encoded state after the journal's last step.
    pub fn continuing(journal: Journal, state: Vec<u8>) -> SaveResult<Recorder> {
        Ok(Recorder { journal, state: Some(Encoded::new(state)?) })
    }

    /// Makes the next step a keyframe.
    pub fn end_chapter(&mut self) {
        self.state = None;
    }

    pub fn label(&mut self, label: Label) -> SaveResult {
        self.journal.append(RecordKind::Label, document::encode(&label)?.bytes())
    }

    pub fn campaign(&mut self, campaign: &Campaign) -> SaveResult {
        self.journal.append(RecordKind::Campaign, &document::encode_deflated(campaign)?)
    }

    pub fn heist(&mut self, header: &HeistHeader, events: &[Event], start: &Heist) -> SaveResult {
        bounds::affordable(&header.setup)?;
        if let Some(run) = &header.contract.series {
            bounds::series(run, &header.setup)?;
        }
        self.journal.append(RecordKind::Heist, &document::encode_deflated(header)?)?;
        self.step(None, events, start)
    }

    pub fn step(
        &mut self,
        command: Option<Command>,
        events: &[Event],
        after: &Heist,
    ) -> SaveResult {
        let world = after.world();
        let state = document::encode(world)?;
        let heist = self.journal.index().heists.last();
        let goes_on = heist.and_then(|heist| heist.chapters.last()).is_some_and(|last| {
            let full =
                step::chapter_is_full(last.steps.len(), last.records.len(), state.bytes().len());
            !last.packed && !full
        });
        let (kind, delta) = match &self.state {
            Some(before) if goes_on => (RecordKind::Step, delta::between(before, &state)),
            _ => (RecordKind::Keyframe, delta::whole(state.bytes())),
        };
        let turns = world.turn.saturating_sub(heist.map_or(0, |heist| heist.last_turn()));
        let unrest = marks::unrest(world);
        let head = StepHead { turns, marks: marks::of(events), unrest };
        let command = command.map(|command| command.to_string()).unwrap_or_default();
        let events = document::encode(events)?;
        let step =
            StepRecord { head, command: command.as_bytes(), events: events.bytes(), delta: &delta };
        self.journal.append(kind, &step.encode(state.bytes()))?;
        self.state = Some(state);
        Ok(())
    }
}
