//! A save in memory: the bytes of its file and an index to them.

use super::format::record::{self, Extent, HEADER_BYTES, LEAD_BYTES, Record, RecordKind};
use super::format::{MAX_FILE_BYTES, step};
use super::index::{Chapter, Index};
use super::{SaveFault, SaveResult};
use std::ops::Range;

#[derive(Clone)]
pub struct Journal {
    bytes: Vec<u8>,
    index: Index,
}

impl Default for Journal {
    fn default() -> Journal {
        Journal { bytes: record::header(), index: Index::default() }
    }
}

impl Journal {
    /// Reads as much of a file in the present format as is sound, and says what else there was.
    /// A journal read in this way has a label and at least the start of a heist.
    pub fn read(bytes: Vec<u8>) -> SaveResult<(Journal, Option<String>)> {
        let (mut index, mut good) = (Index::default(), HEADER_BYTES);
        for record in record::sound(&bytes) {
            index.add(&record)?;
            good = record.span.end;
        }
        let (extent, length) = (Extent::read(&bytes), bytes.len());
        let salvaged = match bytes.get(good..).ok_or(SaveFault::NothingLeft)? {
            [kind, rest @ ..] if *kind == RecordKind::Packed as u8 => {
                step::salvage(rest.get(LEAD_BYTES - 1..).unwrap_or_default())
            }
            _ => Vec::new(),
        };
        let mut journal = Journal { bytes, index };
        journal.bytes.truncate(good);
        for (number, step) in salvaged.iter().enumerate() {
            journal
                .append(if number == 0 { RecordKind::Keyframe } else { RecordKind::Step }, step)?;
        }
        let unstarted = journal.index.heists.pop_if(|heist| heist.turns.is_empty());
        if let Some(heist) = &unstarted {
            journal.cut_at(heist.header.start - LEAD_BYTES)?;
        }
        if journal.index.heists.is_empty() || journal.index.label.is_none() {
            return Err(SaveFault::NothingLeft);
        }
        journal.note_extent();
        let reached = extent.is_some_and(|extent| extent.bytes as usize <= good);
        let whole = reached && good == length && unstarted.is_none();
        let damage = (!whole).then(|| describe_loss(journal.index.reach(), extent, length));
        Ok((journal, damage))
    }

    fn cut_at(&mut self, end: usize) -> SaveResult {
        self.bytes.truncate(end);
        self.index = Index::default();
        record::within(&self.bytes, HEADER_BYTES..end).try_for_each(|found| self.index.add(&found))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    pub fn payload(&self, range: &Range<usize>) -> &[u8] {
        &self.bytes[range.clone()]
    }

    /// Changes nothing if it fails.
    pub fn append(&mut self, kind: RecordKind, payload: &[u8]) -> SaveResult {
        self.append_raw(kind as u8, payload)
    }

    /// Adds the records of another journal, from one that starts at `start`.
    pub fn append_from(&mut self, other: &Journal, start: usize) -> SaveResult {
        let mut records = record::within(&other.bytes, start..other.bytes.len());
        records.try_for_each(|record| self.append_raw(record.kind, record.payload))
    }

    fn append_raw(&mut self, kind: u8, payload: &[u8]) -> SaveResult {
        let span = record::append(&mut self.bytes, kind, payload);
        let start = span.start;
        let fits = SaveFault::limit(span.end, MAX_FILE_BYTES, "the game");
        let added = fits.and_then(|()| self.index.add(&Record { kind, payload, span }));
        match added {
            Ok(()) => self.note_extent(),
            Err(_) => self.bytes.truncate(start),
        }
        added
    }

    fn note_extent(&mut self) {
        let (heists, turn) = self.index.reach();
        Extent { bytes: self.bytes.len() as u32, heists, turn }.write(&mut self.bytes);
    }

    /// The size of the chapters that are not packed yet.
    pub fn loose_bytes(&self) -> usize {
        let chapters = self.index.heists.iter().flat_map(|heist| &heist.chapters);
        chapters.filter(|chapter| !chapter.packed).map(|chapter| chapter.records.len()).sum()
    }

    /// The steps of a chapter, end to end.
    pub fn chapter(&self, chapter: &Chapter) -> SaveResult<Vec<u8>> {
        let mut steps = Vec::new();
        for record in record::within(&self.bytes, chapter.records.clone()) {
            match RecordKind::from_repr(record.kind) {
                Some(RecordKind::Packed) => return step::unpack(record.payload),
                Some(RecordKind::Keyframe | RecordKind::Step) => {
                    steps.extend_from_slice(record.payload)
                }
                _ => {}
            }
        }
        Ok(steps)
    }

    /// The payload of a chapter's packed record.
    pub fn packed_chapter(&self, chapter: &Chapter) -> SaveResult<Vec<u8>> {
        match record::within(&self.bytes, chapter.records.clone()).next() {
            Some(record) if chapter.packed => Ok(record.payload.to_vec()),
            _ => Ok(step::pack(&self.chapter(chapter)?)),
        }
    }

    /// The same save with every chapter compressed.
    pub fn packed(&self) -> SaveResult<Journal> {
        let mut chapters = self.index.heists.iter().flat_map(|heist| &heist.chapters);
        let mut packed = Journal::default();
        for record in record::within(&self.bytes, HEADER_BYTES..self.bytes.len()) {
            match RecordKind::from_repr(record.kind) {
                Some(RecordKind::Step) => {}
                Some(RecordKind::Keyframe) => {
                    if let Some(chapter) = chapters.find(|chapter| !chapter.packed) {
                        packed.append(RecordKind::Packed, &self.packed_chapter(chapter)?)?;
                    }
                }
                _ => packed.append_raw(record.kind, record.payload)?,
            }
        }
        Ok(packed)
    }
}

fn describe_loss((heists, turn): (u32, u32), extent: Option<Extent>, length: usize) -> String {
    let cut = extent.is_some_and(|extent| length < extent.bytes as usize);
    let harm = if cut { "was cut short" } else { "is damaged" };
    let kept = match heists {
        1 => format!("turn {turn}"),
        _ => format!("turn {turn} of heist {heists}"),
    };
    let lost = match extent {
        None => "anything later is lost".into(),
        Some(once) if once.heists > heists => {
            format!("the rest, up to turn {} of heist {}, is lost", once.turn, once.heists)
        }
        Some(once) if once.turn.saturating_sub(turn) > 1 => {
            format!("turns {} to {} are lost", turn + 1, once.turn)
        }
        Some(once) if once.turn > turn => format!("turn {} is lost", once.turn),
        Some(_) => "no whole turn is lost".into(),
    };
    format!("The save {harm}. It is good up to {kept}; {lost}.")
}
