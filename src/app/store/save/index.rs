//! Where everything lies in a save, learned from its records without unpacking any.

use super::Fault;
use super::format::record::{Kind, LEAD_BYTES, Record};
use super::format::step::{self, Beat, CHAPTER_STEPS};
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
    pub job: Range<usize>,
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
    pub fn add(&mut self, record: &Record) -> Result<(), Fault> {
        let start = record.span.start + LEAD_BYTES;
        let payload = start..start + record.payload.len();
        let unreadable = || Fault::invalid("a turn cannot be read");
        let Some(kind) = Kind::from_repr(record.kind) else {
            // A later release may add records that can be done without, and says so by the case.
            let optional = record.kind.is_ascii_lowercase();
            return optional.then_some(()).ok_or_else(|| Fault::unknown("a kind of record"));
        };
        match kind {
            Kind::Label => self.label = Some(payload),
            Kind::Campaign => self.campaign = Some(payload),
            Kind::Heist => self.add_heist(payload)?,
            Kind::Keyframe | Kind::Step => {
                let whole = |stored: &step::Stored| stored.bytes.len() == record.payload.len();
                let stored = step::steps(record.payload).next().filter(whole);
                self.add_steps(kind, &[stored.ok_or_else(unreadable)?.step.beat], &record.span)?;
            }
            Kind::Packed => {
                let beats = step::packed_beats(record.payload).ok_or_else(unreadable)?;
                self.add_steps(Kind::Packed, &beats, &record.span)?;
            }
        }
        Ok(())
    }

    fn add_heist(&mut self, job: Range<usize>) -> Result<(), Fault> {
        if self.heists.len() >= MAX_HEISTS {
            return Err(Fault::TooLarge("the number of heists"));
        }
        if self.heists.last().is_some_and(|heist| heist.turns.is_empty()) {
            return Err(Fault::invalid("a heist has no start"));
        }
        self.heists.push(HeistIndex { job, ..HeistIndex::EMPTY });
        Ok(())
    }

    fn add_steps(&mut self, kind: Kind, beats: &[Beat], span: &Range<usize>) -> Result<(), Fault> {
        if self.steps + beats.len() > MAX_STEPS || self.chapters >= MAX_CHAPTERS {
            return Err(Fault::TooLarge("the number of turns"));
        }
        let stray = || Fault::invalid("a turn belongs to no chapter");
        let heist = self.heists.last_mut().ok_or_else(stray)?;
        let first = heist.turns.len();
        if kind == Kind::Step {
            let open = |last: &&mut Chapter| !last.packed && last.steps.len() < CHAPTER_STEPS;
            let chapter = heist.chapters.last_mut().filter(open).ok_or_else(stray)?;
            (chapter.steps.end, chapter.records.end) = (first + 1, span.end);
        } else {
            let (steps, packed) = (first..first + beats.len(), kind == Kind::Packed);
            heist.chapters.push(Chapter { steps, records: span.clone(), packed });
            self.chapters += 1;
        }
        for beat in beats {
            heist.turns.push(heist.last_turn().saturating_add(beat.turns));
            heist.marks.push(beat.marks);
            heist.unrest.push(beat.unrest);
        }
        self.steps += beats.len();
        Ok(())
    }

    /// The number of heists, and the last turn of the last one.
    pub fn reach(&self) -> (u32, u32) {
        (self.heists.len() as u32, self.heists.last().map_or(0, HeistIndex::last_turn))
    }
}

impl HeistIndex {
    pub const EMPTY: HeistIndex = HeistIndex {
        job: 0..0,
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
