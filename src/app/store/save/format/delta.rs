//! The change between two encoded states, as edits to the bytes.
//!
//! Edits are found by walking both documents in step. Applying them needs no knowledge of
//! MessagePack or of the game, so they stay good whatever a later release keeps in its state.

use super::document::MAX_DOCUMENT_BYTES;
use super::encoded::{Encoded, EncodedValue, Inside};
use super::wire::{ByteReader, put_number, put_run};

/// How many items may leave or join a list at one place before the rest count as rewritten.
const LOOKAHEAD: usize = 4;
/// Equal bytes between two changes that cost less to repeat than to skip.
const SHORT_GAP: usize = 2;
/// The code that takes the last byte off a counted string. A guard's path loses one each turn,
/// and this edit reads the same however much is left, so it packs to almost nothing.
const SHORTEN: usize = 0;
/// MessagePack's marks for a short string of bytes, a list of two, and a map of one.
const BYTES: u8 = 0xc4;
const PAIR: u8 = 0x92;
const VARIANT: u8 = 0x81;

/// The edits that turn `old` into `new`.
pub fn between(old: &Encoded, new: &Encoded) -> Vec<u8> {
    let mut edits = Edits::default();
    edits.value(old.root(), new.root());
    edits.out
}

/// The edit that makes `new` out of nothing.
pub fn whole(new: &[u8]) -> Vec<u8> {
    let mut edits = Edits::default();
    edits.replace(0, new);
    edits.out
}

/// Writes the edited `old` to `new`. `None` if the edits do not fit it.
pub fn apply(old: &[u8], delta: &[u8], new: &mut Vec<u8>) -> Option<()> {
    let (mut old, mut delta) = (ByteReader(old), ByteReader(delta));
    new.clear();
    while !delta.0.is_empty() {
        new.extend_from_slice(old.take(delta.number()?)?);
        let code = delta.number()?;
        let changed = old.take(code >> 1)?;
        if code == SHORTEN {
            let count = old.byte()?;
            let (_, kept) = old.take(count.into())?.split_last()?;
            new.push(count - 1);
            new.extend_from_slice(kept);
        } else if code & 1 == 0 {
            let amounts = delta.take(changed.len())?;
            new.extend(changed.iter().zip(amounts).map(|(byte, by)| byte.wrapping_add(*by)));
        } else {
            new.extend_from_slice(delta.run()?);
        }
    }
    new.extend_from_slice(old.0);
    if new.len() > MAX_DOCUMENT_BYTES { None } else { Some(()) }
}

#[derive(Default)]
struct Edits {
    out: Vec<u8>,
    /// Bytes kept since the last edit.
    kept: usize,
}

impl Edits {
    fn value(&mut self, old: EncodedValue, new: EncodedValue) {
        match (old.bytes(), new.bytes()) {
            (was, is) if was == is => self.kept += was.len(),
            ([BYTES, _, was @ .., _], [BYTES, _, is @ ..]) if was == is => {
                self.kept += 1;
                self.edit(SHORTEN);
            }
            // With both halves of a position in one edit, a turn leaves the offsets as they were.
            ([PAIR, x, y], [PAIR, new_x, new_y]) => {
                self.kept += 1;
                self.edit(2 << 1);
                self.out.extend([new_x.wrapping_sub(*x), new_y.wrapping_sub(*y)]);
            }
            (was, is) if are_unrelated(old, new) => self.replace(was.len(), is),
            _ => {
                self.bytes(old.head(), new.head());
                self.items(old.inside(), new.inside());
            }
        }
    }

    /// Pairs the items off, allowing for a few that left or joined, as in a trail or a path.
    fn items(&mut self, mut old: Inside, mut new: Inside) {
        while let Some((was, is)) = old.clone().next().zip(new.clone().next()) {
            if was.bytes() == is.bytes() {
                self.kept += was.bytes().len();
            } else if let Some(left) = shift(&old, &new) {
                self.replace(old.by_ref().take(left).map(|item| item.bytes().len()).sum(), &[]);
                continue;
            } else if let Some(joined) = shift(&new, &old) {
                self.replace(0, &joined_bytes(new.by_ref().take(joined)));
                continue;
            } else {
                self.value(was, is);
            }
            old.next();
            new.next();
        }
        self.replace(old.map(|item| item.bytes().len()).sum(), &joined_bytes(new));
    }

    fn bytes(&mut self, old: &[u8], new: &[u8]) {
        if old.len() != new.len() {
            return self.replace(old.len(), new);
        }
        let differs = |at: &usize| old[*at] != new[*at];
        let mut done = 0;
        while let Some(start) = (done..old.len()).find(differs) {
            let mut end = start + 1;
            while let Some(next) = (end..old.len().min(end + SHORT_GAP + 1)).find(differs) {
                end = next + 1;
            }
            self.kept += start - done;
            self.edit((end - start) << 1);
            // Differences repeat where values do not: a step east is always +1.
            self.out.extend((start..end).map(|at| new[at].wrapping_sub(old[at])));
            done = end;
        }
        self.kept += old.len() - done;
    }

    fn replace(&mut self, dropped: usize, inserted: &[u8]) {
        if dropped > 0 || !inserted.is_empty() {
            self.edit(dropped << 1 | 1);
            put_run(&mut self.out, inserted);
        }
    }

    fn edit(&mut self, code: usize) {
        put_number(&mut self.out, std::mem::take(&mut self.kept));
        put_number(&mut self.out, code);
    }
}

/// Whether only one has anything inside, or they are different variants of an enum.
fn are_unrelated(old: EncodedValue, new: EncodedValue) -> bool {
    match (old.inside().next(), new.inside().next()) {
        (Some(was), Some(is)) => {
            old.head() == [VARIANT] && new.head() == [VARIANT] && was.bytes() != is.bytes()
        }
        (was, is) => was.is_some() != is.is_some(),
    }
}

/// How many items to pass in `ahead` for it to go on as `other` does.
fn shift(ahead: &Inside, other: &Inside) -> Option<usize> {
    let mut ahead = ahead.clone();
    (1..=LOOKAHEAD).find(|_| {
        ahead.next();
        let mut pairs = ahead.clone().zip(other.clone()).take(2).peekable();
        // Small values match by chance.
        pairs.peek().is_some_and(|(first, _)| first.bytes().len() > 2)
            && pairs.all(|(a, b)| a.bytes() == b.bytes())
    })
}

fn joined_bytes<'a>(items: impl Iterator<Item = EncodedValue<'a>>) -> Vec<u8> {
    items.flat_map(EncodedValue::bytes).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::super::document::encode;
    use super::*;
    use proptest::prelude::*;
    use serde_json::{Value as Json, json};

    fn delta(old: &Json, new: &Json) -> Vec<u8> {
        let (old, new) = (encode(old).unwrap(), encode(new).unwrap());
        let (delta, mut edited) = (between(&old, &new), Vec::new());
        apply(old.bytes(), &delta, &mut edited).unwrap();
        assert_eq!(edited, new.bytes());
        delta
    }

    fn any_json() -> impl Strategy<Value = Json> {
        let number = prop_oneof![0..3i64, any::<i64>()].prop_map(Json::from);
        let leaf = prop_oneof![Just(Json::Null), number, "[ab]{0,40}".prop_map(Json::from)];
        leaf.prop_recursive(4, 60, 20, |inner| {
            let fields = prop::collection::vec(("[a-c]{1,3}", inner.clone()), 0..20);
            let list = prop::collection::vec(inner, 0..20).prop_map(Json::from);
            prop_oneof![list, fields.prop_map(Json::from_iter)]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_delta_turns_any_document_into_any_other(old in any_json(), new in any_json()) {
            delta(&old, &new);
            delta(&json!([old, new, old]), &json!([new, old]));
        }
    }

    #[test]
    fn a_step_costs_four_bytes_and_no_change_nothing() {
        let state = |x: i32| json!({"name": "watchman", "at": [x, 7], "alert": "calm"});
        assert_eq!(delta(&state(4), &state(5)), [19, 4, 1, 0]);
        assert!(delta(&state(4), &state(4)).is_empty());
    }

    #[test]
    fn a_trail_that_moves_on_costs_its_ends_and_not_its_length() {
        let trail = |from: i32| Json::from_iter((from..from + 100).map(|x| json!([x, x % 7])));
        assert!(delta(&trail(0), &trail(1)).len() <= 10);
        assert!(delta(&trail(1), &trail(0)).len() <= 10);
    }

    #[test]
    fn a_path_that_is_walked_costs_the_same_edit_on_every_step() {
        let path = |left: usize| encode(&(serde_bytes::Bytes::new(&[2; 40][..left]), 7)).unwrap();
        for left in [40, 9, 1] {
            let (delta, mut edited) = (between(&path(left), &path(left - 1)), Vec::new());
            apply(path(left).bytes(), &delta, &mut edited).unwrap();
            assert_eq!((&delta[..], &edited[..]), (&[2, 0][..], path(left - 1).bytes()));
        }
        assert_eq!(apply(&[0], &[0, 0], &mut Vec::new()), None);
    }

    #[test]
    fn edits_past_the_end_do_not_apply() {
        assert_eq!(apply(b"abc", &[2, 4, 1, 1], &mut Vec::new()), None);
        assert_eq!(apply(b"abc", &[1, 4, 1, 1], &mut Vec::new()), Some(()));
    }
}
