//! Makes saves whose checksums are right whatever they hold.

use crate::app::store::save::Game;
use crate::app::store::save::format::encoded::{Encoded, EncodedValue};
use crate::app::store::save::format::record::{self, RecordKind};
use crate::app::store::save::format::step::{StepHead, StepRecord};
use crate::app::store::save::format::{delta, document};
use crate::engine::rng::Rng;

/// A save taken apart down to its encoded documents, so that any of them can be changed.
#[derive(Clone)]
pub struct Forgery {
    pub label: Vec<u8>,
    pub header: Vec<u8>,
    /// The head, command, events and state of each step.
    pub steps: Vec<(StepHead, [Vec<u8>; 3])>,
}

impl Forgery {
    /// The steps from `first` on become the whole heist.
    pub fn of(game: &Game, first: usize, count: usize) -> Forgery {
        let (mut replay, mut turn) = (game.replay(), 0);
        let step = |number| {
            let frame = replay.seek(number).unwrap();
            let now = frame.heist.world().turn;
            let head =
                StepHead { turns: now - std::mem::replace(&mut turn, now), ..StepHead::default() };
            let word = frame.command.map(|command| command.to_string()).unwrap_or_default();
            (head, [word.into_bytes(), encoded(&frame.events), encoded(frame.heist.world())])
        };
        let steps = (first..first + count).map(step).collect();
        Forgery { label: encoded(&replay.label), header: encoded(&replay.header), steps }
    }

    /// Every step is a keyframe, with true checksums.
    pub fn file(&self) -> Vec<u8> {
        let mut file = start(&self.label, &document::deflate(&self.header));
        for (head, [command, events, state]) in &self.steps {
            let step = StepRecord { head: *head, command, events, delta: &delta::whole(state) };
            record::append(&mut file, RecordKind::Keyframe as u8, &step.encode(state));
        }
        file
    }
}

pub fn encoded(value: &impl serde::Serialize) -> Vec<u8> {
    document::encode(value).unwrap().bytes().to_vec()
}

pub fn start(label: &[u8], header: &[u8]) -> Vec<u8> {
    let mut file = record::header();
    record::append(&mut file, RecordKind::Label as u8, label);
    record::append(&mut file, RecordKind::Heist as u8, header);
    file
}

/// Puts another value in the place of one in a document, which stays well formed.
pub fn mutate_value(document: &mut Vec<u8>, rng: &mut Rng) {
    fn gather<'a>(value: EncodedValue<'a>, all: &mut Vec<EncodedValue<'a>>) {
        all.push(value);
        let keys = usize::from(value.is_map());
        value.inside().skip(keys).step_by(1 + keys).for_each(|inner| gather(inner, all));
    }
    let (parsed, mut values) = (Encoded::new(document.clone()).unwrap(), Vec::new());
    gather(parsed.root(), &mut values);
    let target = rng.pick(&values).unwrap();
    let edges = [0, 1, -1, 100, 127, 255, 1023, 2048, -1024, 65535, 1 << 30];
    let extremes =
        [i32::MAX.into(), i32::MIN.into(), u32::MAX.into(), i64::from(u32::MAX) - 1, i64::MAX];
    let alike: Vec<_> =
        values.iter().filter(|v| v.bytes()[0] >> 5 == target.bytes()[0] >> 5).collect();
    let other = match (rng.below(4), target.bytes()[0]) {
        (0, _) => rng.pick(&alike).unwrap().bytes().to_vec(),
        (_, 0x80..0x90 | 0xde) => vec![0x80],
        (1, 0x90..0xa0 | 0xdc) => vec![0x90],
        (_, 0x90..0xa0 | 0xdc) => [&[0x91], rng.pick(&values).unwrap().bytes()].concat(),
        (_, 0xa0..0xc0 | 0xd9) => encoded(&["", "\x1b[2J\u{9b}", "дом{move}"][rng.below(3)]),
        (_, flag @ (0xc2 | 0xc3)) => vec![flag ^ 1],
        (_, 0xc4) => vec![0xc4, 2, rng.below(256) as u8, rng.below(256) as u8],
        (1, _) => encoded(&rng.between(0, 24)),
        (2, _) => encoded(&rng.pick::<i64>(&edges).unwrap()),
        _ => encoded(&rng.pick(&extremes).unwrap()),
    };
    let start = target.bytes().as_ptr() as usize - parsed.bytes().as_ptr() as usize;
    document.splice(start..start + target.bytes().len(), other);
}

/// Changes, repeats, drops or relabels a few of a file's records, and repairs their checksums.
pub fn mutate_records(file: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut records: Vec<_> = record::sound(file).map(|r| (r.kind, r.payload.to_vec())).collect();
    for _ in 0..rng.between(1, 3) {
        let (one, other) = (rng.below(records.len()), rng.below(records.len()));
        let at = rng.below(records[one].1.len());
        match rng.below(8) {
            0 => records.swap(one, other),
            1 => records.insert(one, records[other].clone()),
            2 => drop(records.remove(one)),
            3 => records[one].0 = records[other].0,
            4 => records[one].1.truncate(at + 1),
            // Lengths and counts come first.
            5 => records[one].1[at % 8] = rng.below(256) as u8,
            _ => records[one].1[at] = rng.below(256) as u8,
        }
    }
    let mut forged = file[..record::HEADER_BYTES].to_vec();
    for (kind, payload) in records {
        record::append(&mut forged, kind, &payload);
    }
    forged
}
