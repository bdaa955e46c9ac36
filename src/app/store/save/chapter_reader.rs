//! Reads any step of one heist, by playing on from the keyframe before it.

use super::SaveFault;
use super::format::step::{self, Playhead, StoredStep};
use super::index::HeistIndex;
use super::journal::Journal;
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
    /// A step as it is stored. This is cheaper than [`ChapterReader::state_after`], and does not check it.
    pub fn step(
        &mut self,
        journal: &Journal,
        heist: &HeistIndex,
        number: usize,
    ) -> Result<StoredStep<'_>, SaveFault> {
        if !self.steps.contains(&number) {
            *self = ChapterReader::load(journal, heist, number)?;
        }
        stored(&self.bytes, self.starts.get(number - self.steps.start))
    }

    /// A step, and the encoded state after it.
    pub fn state_after(
        &mut self,
        journal: &Journal,
        heist: &HeistIndex,
        number: usize,
    ) -> Result<(StoredStep<'_>, &[u8]), SaveFault> {
        self.step(journal, heist, number)?;
        let place = number - self.steps.start;
        if self.played > place + 1 {
            (self.playhead, self.played) = (Playhead::default(), 0);
        }
        while self.played <= place {
            self.playhead.advance(stored(&self.bytes, self.starts.get(self.played))?.step)?;
            self.played += 1;
        }
        let step = stored(&self.bytes, self.starts.get(place))?;
        if !step.leads_to(&self.playhead.state) {
            return Err(SaveFault::invalid("a turn does not match its checksum"));
        }
        Ok((step, &self.playhead.state))
    }

    /// The size of the chapter in hand, unpacked.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    fn load(
        journal: &Journal,
        heist: &HeistIndex,
        number: usize,
    ) -> Result<ChapterReader, SaveFault> {
        let chapter = heist.chapters.get(heist.chapter_of(number)).ok_or_else(missing)?;
        let bytes = journal.chapter(chapter)?;
        let start = |end: &mut usize, stored: StoredStep| {
            Some(std::mem::replace(end, *end + stored.bytes.len()))
        };
        let starts = step::steps(&bytes).scan(0, start).collect();
        Ok(ChapterReader {
            steps: chapter.steps.clone(),
            bytes,
            starts,
            ..ChapterReader::default()
        })
    }
}

fn stored<'a>(bytes: &'a [u8], start: Option<&usize>) -> Result<StoredStep<'a>, SaveFault> {
    start.and_then(|&start| step::steps(&bytes[start..]).next()).ok_or_else(missing)
}

fn missing() -> SaveFault {
    SaveFault::invalid("a turn is missing from its chapter")
}
