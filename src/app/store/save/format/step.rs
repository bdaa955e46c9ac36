//! One command and what came of it, and chapters of them.

use super::delta;
use super::document::{self, MAX_DOCUMENT_BYTES};
use super::wire::{ByteReader, put_number, put_run};
use crate::app::store::save::{SaveFault, SaveResult};
use xxhash_rust::xxh3::Xxh3Default;

/// The most steps from one keyframe to the next.
pub const CHAPTER_STEPS: usize = 1024;
/// The most bytes of steps in a chapter, unpacked.
const MAX_CHAPTER_BYTES: usize = 2 * MAX_DOCUMENT_BYTES;
/// The most bytes of state that playing a chapter through may produce, which bounds a seek.
const MAX_CHAPTER_WORK: usize = 64 << 20;

/// What a timeline needs to know of a step, and can learn without unpacking it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepHead {
    /// How many turns it took; often 1, and 0 for a change of gait.
    pub turns: u32,
    /// One bit for each kind of mark.
    pub marks: u32,
    /// How roused the most roused guard was, from 0 for not at all.
    pub unrest: u8,
}

impl StepHead {
    fn write(self, out: &mut Vec<u8>) {
        put_number(out, self.turns as usize);
        put_number(out, self.marks as usize);
        out.push(self.unrest);
    }

    fn read(from: &mut ByteReader) -> Option<StepHead> {
        let (turns, marks) = (from.number()? as u32, from.number()? as u32);
        Some(StepHead { turns, marks, unrest: from.byte()? })
    }
}

#[derive(Clone, Copy)]
pub struct StepRecord<'a> {
    pub head: StepHead,
    /// The command's word; empty for the start of a heist.
    pub command: &'a [u8],
    pub events: &'a [u8],
    pub delta: &'a [u8],
}

/// A step as read, with the checksum that it and the state it leads to must have.
#[derive(Clone, Copy)]
pub struct StoredStep<'a> {
    pub step: StepRecord<'a>,
    /// All of it, the checksum included.
    pub bytes: &'a [u8],
}

impl StepRecord<'_> {
    /// `state` is the encoded state after the step.
    pub fn encode(self, state: &[u8]) -> Vec<u8> {
        let mut out = Vec::new();
        self.head.write(&mut out);
        for run in [self.command, self.events, self.delta] {
            put_run(&mut out, run);
        }
        out.extend(checksum(&out, state));
        out
    }
}

fn checksum(step: &[u8], state: &[u8]) -> [u8; 4] {
    let mut hash = Xxh3Default::new();
    hash.update(step);
    hash.update(state);
    (hash.digest() as u32).to_le_bytes()
}

impl StoredStep<'_> {
    pub fn leads_to(self, state: &[u8]) -> bool {
        self.bytes.split_last_chunk().is_some_and(|(step, sum)| *sum == checksum(step, state))
    }
}

/// The steps that lie end to end in `bytes`, up to the first that cannot be read.
pub fn steps(bytes: &[u8]) -> impl Iterator<Item = StoredStep<'_>> {
    let mut rest = ByteReader(bytes);
    let read = move || {
        let all = rest.0;
        let head = StepHead::read(&mut rest)?;
        let step =
            StepRecord { head, command: rest.run()?, events: rest.run()?, delta: rest.run()? };
        rest.word()?;
        Some(StoredStep { step, bytes: &all[..all.len() - rest.0.len()] })
    };
    std::iter::from_fn(read).fuse().take(CHAPTER_STEPS)
}

/// Whether a chapter of this many steps and bytes should end before a state of this size.
pub fn chapter_is_full(steps: usize, bytes: usize, state: usize) -> bool {
    steps >= CHAPTER_STEPS || bytes > MAX_DOCUMENT_BYTES / 4 || steps * state > MAX_CHAPTER_WORK / 4
}

/// The encoded state, as a chapter is played through from its keyframe.
#[derive(Clone, Default)]
pub struct Playhead {
    pub state: Vec<u8>,
    spare: Vec<u8>,
    work: usize,
}

impl Playhead {
    pub fn advance(&mut self, step: StepRecord) -> SaveResult {
        delta::apply(&self.state, step.delta, &mut self.spare)
            .ok_or_else(|| SaveFault::invalid("a turn does not follow from the one before"))?;
        std::mem::swap(&mut self.state, &mut self.spare);
        self.work += self.state.len();
        SaveFault::limit(self.work, MAX_CHAPTER_WORK, "a chapter")
    }
}

/// The payload of a packed record: the heads in brief, then the steps deflated.
pub fn pack(chapter: &[u8]) -> Vec<u8> {
    let heads: Vec<StepHead> = steps(chapter).map(|stored| stored.step.head).collect();
    let mut summary = Vec::new();
    for run in heads.chunk_by(|a, b| a == b) {
        put_number(&mut summary, run.len());
        run[0].write(&mut summary);
    }
    let mut payload = Vec::new();
    put_run(&mut payload, &summary);
    payload.extend(document::deflate(chapter));
    payload
}

/// The heads of a packed chapter. `None` unless there are from 1 to [`CHAPTER_STEPS`].
pub fn packed_heads(payload: &[u8]) -> Option<Vec<StepHead>> {
    let (mut summary, mut heads) = (ByteReader(ByteReader(payload).run()?), Vec::new());
    while !summary.0.is_empty() {
        let count = summary.number()?;
        if count == 0 || heads.len() + count > CHAPTER_STEPS {
            return None;
        }
        heads.resize(heads.len() + count, StepHead::read(&mut summary)?);
    }
    (!heads.is_empty()).then_some(heads)
}

fn deflated_part(payload: &[u8]) -> &[u8] {
    let mut rest = ByteReader(payload);
    rest.run().map_or(&[], |_| rest.0)
}

pub fn unpack(payload: &[u8]) -> SaveResult<Vec<u8>> {
    document::inflate(deflated_part(payload), MAX_CHAPTER_BYTES)
}

/// The steps at the start of a cut or changed packed record whose own checksums still hold.
pub fn salvage(payload: &[u8]) -> Vec<Vec<u8>> {
    let chapter = document::inflate_damaged(deflated_part(payload), MAX_CHAPTER_BYTES);
    let mut playhead = Playhead::default();
    let good = |stored: &StoredStep| {
        playhead.advance(stored.step).is_ok() && stored.leads_to(&playhead.state)
    };
    steps(&chapter).take_while(good).map(|stored| stored.bytes.to_vec()).collect()
}
