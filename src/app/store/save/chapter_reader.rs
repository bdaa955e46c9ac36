//! Reads any step of one heist, by playing on from the keyframe before it.

use super::format::step::{self, Playhead, StoredStep};
use super::index::HeistIndex;
use super::journal::Journal;
use super::{SaveFault, SaveResult};
use std::ops::Range;

#[derive(Clone, Default)]
pub struct ChapterReader {
    /// The steps of the chapter in hand: their numbers, their bytes, and where each one starts.
    steps: Range<usize>,
    bytes: Vec<u8>,
    starts: Vec<usize>,
    playhead: Playhead,
    /// How many of them the playhead has passed.
    played: usize,
}

impl ChapterReader {
    /// Takes up the chapter that holds a step, unless it is in hand already.
    pub fn load(&mut self, journal: &Journal, heist: &HeistIndex, number: usize) -> SaveResult {
        if !self.steps.contains(&number) {
            let chapter = heist.chapters.get(heist.chapter_of(number)).ok_or_else(missing)?;
            let (steps, bytes) = (chapter.steps.clone(), journal.chapter(chapter)?);
            let start = |end: &mut usize, stored: StoredStep| {
                Some(std::mem::replace(end, *end + stored.bytes.len()))
            };
            let starts = step::steps(&bytes).scan(0, start).collect();
            *self = ChapterReader { steps, bytes, starts, ..ChapterReader::default() };
        }
        Ok(())
    }

    /// A step of the chapter in hand. This is cheaper than [`Self::state_after`], and unchecked.
    pub fn step(&self, number: usize) -> SaveResult<StoredStep<'_>> {
        stored(&self.bytes, self.starts.get(number - self.steps.start))
    }

    /// The encoded state after a step of the chapter in hand.
    pub fn state_after(&mut self, number: usize) -> SaveResult<&[u8]> {
        let place = number - self.steps.start;
        if self.played > place + 1 {
            (self.playhead, self.played) = (Playhead::default(), 0);
        }
        while self.played <= place {
            self.playhead.advance(stored(&self.bytes, self.starts.get(self.played))?.step)?;
            self.played += 1;
        }
        if !self.step(number)?.leads_to(&self.playhead.state) {
            return Err(SaveFault::invalid("a turn does not match its checksum"));
        }
        Ok(&self.playhead.state)
    }

    /// The size of the chapter in hand, unpacked.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

fn stored<'a>(bytes: &'a [u8], start: Option<&usize>) -> SaveResult<StoredStep<'a>> {
    start.and_then(|&start| step::steps(&bytes[start..]).next()).ok_or_else(missing)
}

fn missing() -> SaveFault {
    SaveFault::invalid("a turn is missing from its chapter")
}
