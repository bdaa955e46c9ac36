//! Where each value of a MessagePack document starts and ends, found without decoding it.

use super::wire::ByteReader;
use crate::app::store::save::{SaveFault, SaveResult};
use rmp::Marker;

const MAX_DEPTH: usize = 32;
const MAX_VALUES: usize = 1 << 20;
/// An empty map is one byte and can decode to a whole guard, so these have a limit of their own.
pub const MAX_CONTAINERS: usize = 150_000;

#[derive(Clone, Copy)]
struct Span {
    start: u32,
    end: u32,
    /// The index of the first value that is not inside this one.
    next: u32,
}

/// A document whose every declared size is true and within the limits.
#[derive(Clone)]
pub struct Encoded {
    bytes: Vec<u8>,
    /// Each value, followed by the values inside it.
    spans: Vec<Span>,
}

impl Encoded {
    pub fn new(bytes: Vec<u8>) -> SaveResult<Encoded> {
        let spans = spans(&bytes)?;
        Ok(Encoded { bytes, spans })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn root(&self) -> EncodedValue<'_> {
        EncodedValue { encoded: self, index: 0 }
    }
}

/// Makes the checks of an [`Encoded`] without keeping one.
pub fn check(bytes: &[u8]) -> SaveResult {
    spans(bytes).map(drop)
}

fn spans(bytes: &[u8]) -> SaveResult<Vec<Span>> {
    let spans = Vec::with_capacity((bytes.len() / 3).min(MAX_VALUES));
    let mut walk = Walk { rest: ByteReader(bytes), total: bytes.len(), spans, containers: 0 };
    walk.value(0).map_err(SaveFault::invalid)?;
    if walk.rest.0.is_empty() { Ok(walk.spans) } else { Err(SaveFault::invalid(MISMEASURED)) }
}

const MISMEASURED: &str = "a value is not the size it declares";

struct Walk<'a> {
    rest: ByteReader<'a>,
    total: usize,
    spans: Vec<Span>,
    containers: usize,
}

impl Walk<'_> {
    fn offset(&self) -> u32 {
        (self.total - self.rest.0.len()) as u32
    }

    fn value(&mut self, depth: usize) -> Result<(), &'static str> {
        let (index, start) = (self.spans.len(), self.offset());
        let inside = self.head().ok_or(MISMEASURED)?;
        if index >= MAX_VALUES || self.containers > MAX_CONTAINERS {
            return Err("a state has more values than a save may hold");
        }
        self.spans.push(Span { start, end: self.offset(), next: index as u32 + 1 });
        if inside > 0 {
            if depth >= MAX_DEPTH {
                return Err("values are nested too deeply");
            }
            (0..inside).try_for_each(|_| self.value(depth + 1))?;
            self.spans[index] = Span { start, end: self.offset(), next: self.spans.len() as u32 };
        }
        Ok(())
    }

    /// Passes a scalar, or the head of a container, and gives the number of values inside.
    fn head(&mut self) -> Option<u64> {
        use Marker as M;
        let skip = match Marker::from_u8(self.rest.byte()?) {
            M::FixPos(_) | M::FixNeg(_) | M::Null | M::True | M::False => 0,
            M::U8 | M::I8 => 1,
            M::U16 | M::I16 => 2,
            M::U32 | M::I32 => 4,
            M::U64 | M::I64 => 8,
            M::FixStr(length) => length.into(),
            M::Str8 | M::Bin8 => self.length(1)?,
            M::Str16 | M::Bin16 => self.length(2)?,
            M::Str32 | M::Bin32 => self.length(4)?,
            container => return self.container(container),
        };
        self.rest.take(usize::try_from(skip).ok()?).map(|_| 0)
    }

    fn container(&mut self, marker: Marker) -> Option<u64> {
        self.containers += 1;
        match marker {
            Marker::FixArray(length) => Some(length.into()),
            Marker::Array16 => self.length(2),
            Marker::Array32 => self.length(4),
            Marker::FixMap(length) => Some(2 * u64::from(length)),
            Marker::Map16 => Some(2 * self.length(2)?),
            Marker::Map32 => Some(2 * self.length(4)?),
            // State has no floats and no extension types.
            _ => None,
        }
    }

    fn length(&mut self, width: usize) -> Option<u64> {
        Some(self.rest.take(width)?.iter().fold(0, |length, &byte| length << 8 | u64::from(byte)))
    }
}

#[derive(Clone, Copy)]
pub struct EncodedValue<'a> {
    encoded: &'a Encoded,
    index: usize,
}

impl<'a> EncodedValue<'a> {
    fn span(self) -> Span {
        self.encoded.spans[self.index]
    }

    pub fn bytes(self) -> &'a [u8] {
        &self.encoded.bytes[self.span().start as usize..self.span().end as usize]
    }

    /// The bytes before the first value inside; all of them if there is none.
    pub fn head(self) -> &'a [u8] {
        let inside = self.inside().next().map_or(self.span().end, |first| first.span().start);
        &self.encoded.bytes[self.span().start as usize..inside as usize]
    }

    pub fn is_map(self) -> bool {
        let marker = self.bytes().first().copied().map(Marker::from_u8);
        matches!(marker, Some(Marker::FixMap(_) | Marker::Map16 | Marker::Map32))
    }

    /// The items of an array, or the keys and values of a map in turn.
    pub fn inside(self) -> Inside<'a> {
        Inside { encoded: self.encoded, index: self.index + 1, end: self.span().next as usize }
    }
}

#[derive(Clone)]
pub struct Inside<'a> {
    encoded: &'a Encoded,
    index: usize,
    end: usize,
}

impl<'a> Iterator for Inside<'a> {
    type Item = EncodedValue<'a>;

    fn next(&mut self) -> Option<EncodedValue<'a>> {
        if self.index >= self.end {
            return None;
        }
        let value = EncodedValue { encoded: self.encoded, index: self.index };
        self.index = value.span().next as usize;
        Some(value)
    }
}
