//! Where everything lies in a save, learned from its records without unpacking any.

use super::format::record::{LEAD_BYTES, Record, RecordKind};
use super::format::step::{self, CHAPTER_STEPS, StepHead};
use super::{SaveFault, SaveResult};
use std::ops::Range;

const MAX_STEPS: usize = 2_000_000;
const MAX_CHAPTERS: usize = 50_000;
const MAX_HEISTS: usize = 1000;

/// The ranges are those of payloads in the file.
#[derive(Clone, Default)]
pub struct Index {
    pub label: Option<Range<usize>>,
    pub campaign: Option<Range<usize>>,
    pub heists: Vec<HeistIndex>,
    steps: usize,
    chapters: usize,
}

#[derive(Clone)]
pub struct HeistIndex {
    pub header: Range<usize>,
    pub chapters: Vec<Chapter>,
    /// The turn after each step. Step 0 is the start.
    pub turns: Vec<u32>,
    /// The marks and the unrest of each step.
    pub marks: Vec<u32>,
    pub unrest: Vec<u8>,
}

/// A keyframe and the steps up to the next.
#[derive(Clone)]
pub struct Chapter {
    pub steps: Range<usize>,
    /// Whole records, among which there may be labels and campaign states.
    pub records: Range<usize>,
    pub packed: bool,
}

impl Index {
    pub fn add(&mut self, record: &Record) -> SaveResult {
        let start = record.span.start + LEAD_BYTES;
        let payload = start..start + record.payload.len();
        let unreadable = || SaveFault::invalid("a turn cannot be read");
        let Some(kind) = RecordKind::from_repr(record.kind) else {
            // A later release may add records that can be done without, and says so by the case.
            if record.kind.is_ascii_lowercase() {
                return Ok(());
            }
            return Err(SaveFault::unknown("a kind of record"));
        };
        match kind {
            RecordKind::Label => self.label = Some(payload),
            RecordKind::Campaign => self.campaign = Some(payload),
            RecordKind::Heist => self.add_heist(payload)?,
            RecordKind::Keyframe | RecordKind::Step => {
                let whole = |stored: &step::StoredStep| stored.bytes.len() == record.payload.len();
                let stored = step::steps(record.payload).next().filter(whole);
                self.add_steps(kind, &[stored.ok_or_else(unreadable)?.step.head], &record.span)?;
            }
            RecordKind::Packed => {
                let heads = step::packed_heads(record.payload).ok_or_else(unreadable)?;
                self.add_steps(RecordKind::Packed, &heads, &record.span)?;
            }
        }
        Ok(())
    }

    fn add_heist(&mut self, header: Range<usize>) -> SaveResult {
        SaveFault::limit(self.heists.len() + 1, MAX_HEISTS, "the number of heists")?;
        if self.heists.last().is_some_and(|heist| heist.turns.is_empty()) {
            return Err(SaveFault::invalid("a heist has no start"));
        }
        self.heists.push(HeistIndex { header, ..HeistIndex::EMPTY });
        Ok(())
    }

    fn add_steps(
        &mut self,
        kind: RecordKind,
        heads: &[StepHead],
        span: &Range<usize>,
    ) -> SaveResult {
        SaveFault::limit(self.steps + heads.len(), MAX_STEPS, "the number of turns")?;
        SaveFault::limit(self.chapters + 1, MAX_CHAPTERS, "the number of turns")?;
        let stray = || SaveFault::invalid("a turn belongs to no chapter");
        let heist = self.heists.last_mut().ok_or_else(stray)?;
        let first = heist.turns.len();
        if kind == RecordKind::Step {
            let open = |last: &&mut Chapter| !last.packed && last.steps.len() < CHAPTER_STEPS;
            let chapter = heist.chapters.last_mut().filter(open).ok_or_else(stray)?;
            (chapter.steps.end, chapter.records.end) = (first + 1, span.end);
        } else {
            let (steps, packed) = (first..first + heads.len(), kind == RecordKind::Packed);
            heist.chapters.push(Chapter { steps, records: span.clone(), packed });
            self.chapters += 1;
        }
        for head in heads {
            heist.turns.push(heist.last_turn().saturating_add(head.turns));
            heist.marks.push(head.marks);
            heist.unrest.push(head.unrest);
        }
        self.steps += heads.len();
        Ok(())
    }

    /// The number of heists, and the last turn of the last one.
    pub fn reach(&self) -> (u32, u32) {
        (self.heists.len() as u32, self.heists.last().map_or(0, HeistIndex::last_turn))
    }
}

impl HeistIndex {
    pub const EMPTY: HeistIndex = HeistIndex {
        header: 0..0,
        chapters: Vec::new(),
        turns: Vec::new(),
        marks: Vec::new(),
        unrest: Vec::new(),
    };

    pub fn last_turn(&self) -> u32 {
        self.turns.last().copied().unwrap_or(0)
    }

    /// The number of the chapter that holds a step.
    pub fn chapter_of(&self, step: usize) -> usize {
        self.chapters.partition_point(|chapter| chapter.steps.end <= step)
    }
}
