//! The header of a file, and the checksummed records that follow it.

use super::FORMAT;
use super::wire::ByteReader;
use crate::app::store::save::{SaveFault, SaveResult};
use std::ops::Range;

pub const MAGIC: &[u8] = b"LAMPBLACK\x1a";
/// The only bytes that are ever written twice.
pub const EXTENT: Range<usize> = 12..28;
pub const HEADER_BYTES: usize = EXTENT.end;
/// A record's kind and length come before its payload, and a checksum after.
pub const LEAD_BYTES: usize = 5;
const CHECKSUM_BYTES: usize = 4;

/// The header of a file with no records and no extent yet.
pub fn header() -> Vec<u8> {
    [MAGIC, &FORMAT.to_le_bytes(), &[0; EXTENT.end - EXTENT.start]].concat()
}

/// The magic and the version keep their places in every format.
pub fn format_of(bytes: &[u8]) -> SaveResult<u16> {
    match bytes.strip_prefix(MAGIC) {
        Some([low, high, ..]) => Ok(u16::from_le_bytes([*low, *high])),
        Some(_) => Err(SaveFault::NothingLeft),
        None if bytes.is_empty() => Err(SaveFault::Empty),
        None if MAGIC.starts_with(bytes) => Err(SaveFault::NothingLeft),
        None => Err(SaveFault::NotASave),
    }
}

/// How far the file once went, so that a cut between two records is noticed too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub bytes: u32,
    pub heists: u32,
    /// The last turn of the last heist.
    pub turn: u32,
}

impl Extent {
    pub fn read(file: &[u8]) -> Option<Extent> {
        let slot = file.get(EXTENT)?;
        let mut words = ByteReader(slot);
        let extent = Extent { bytes: words.word()?, heists: words.word()?, turn: words.word()? };
        (words.word()? == crc32fast::hash(&slot[..12])).then_some(extent)
    }

    pub fn write(self, file: &mut [u8]) {
        let words = [self.bytes, self.heists, self.turn].map(u32::to_le_bytes).concat();
        let checksum = crc32fast::hash(&words).to_le_bytes();
        file[EXTENT].copy_from_slice(&[&words[..], &checksum].concat());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum RecordKind {
    /// Facts about the whole save. The last one holds.
    Label = b'L',
    /// The state of the campaign. The last one holds.
    Campaign = b'C',
    /// The level, rules and contract of a heist, whose steps follow.
    Heist = b'H',
    /// A step that holds the whole state, and so starts a chapter.
    Keyframe = b'K',
    Step = b'S',
    /// A whole chapter, compressed.
    Packed = b'P',
}

/// A record as it lies in a file.
pub struct Record<'a> {
    pub kind: u8,
    pub payload: &'a [u8],
    /// From its kind to the end of its checksum.
    pub span: Range<usize>,
}

/// The record at `start`, sound or not; `None` if the file ends inside it.
fn at(file: &[u8], start: usize) -> Option<Record<'_>> {
    let mut rest = ByteReader(file.get(start..)?);
    let (kind, length) = (rest.byte()?, rest.word()?);
    let payload = rest.take(usize::try_from(length).ok()?)?;
    rest.take(CHECKSUM_BYTES)?;
    Some(Record { kind, payload, span: start..file.len() - rest.0.len() })
}

/// The records in a part of a file, without testing their checksums.
pub fn within(file: &[u8], part: Range<usize>) -> impl Iterator<Item = Record<'_>> {
    let file = &file[..part.end];
    std::iter::successors(at(file, part.start), move |record| at(file, record.span.end))
}

/// The records of a file, up to the first that is cut short or changed.
pub fn sound(file: &[u8]) -> impl Iterator<Item = Record<'_>> {
    within(file, HEADER_BYTES..file.len()).take_while(|record| {
        let end = record.span.end - CHECKSUM_BYTES;
        file[end..record.span.end] == checksum(&file[..end], record.span.start)
    })
}

pub fn append(file: &mut Vec<u8>, kind: u8, payload: &[u8]) -> Range<usize> {
    let start = file.len();
    file.push(kind);
    file.extend((payload.len() as u32).to_le_bytes());
    file.extend_from_slice(payload);
    file.extend(checksum(file, start));
    start..file.len()
}

/// Goes on from the checksum of the record before, so records cannot be swapped or left out.
fn checksum(file: &[u8], start: usize) -> [u8; CHECKSUM_BYTES] {
    let before =
        file[HEADER_BYTES.min(start)..start].last_chunk().map_or(0, |sum| u32::from_le_bytes(*sum));
    let mut crc = crc32fast::Hasher::new_with_initial(before);
    crc.update(&file[start..]);
    crc.finalize().to_le_bytes()
}
