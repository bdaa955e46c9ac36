//! Clues: notes that lie about, and what people say to each other.

use super::fault::{Fault, Faults};
use super::{Level, Table, validate};
use crate::content::Thing;
use crate::engine::grid::Pos;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Notes and conversations together, and the places that one may mark.
pub const MAX_CLUES: usize = 200;
pub const MAX_MARKS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Clue {
    /// Where the note lies, or where its speaker starts.
    pub at: Pos,
    pub text: String,
    /// What it puts on the thief's map.
    pub marks: Vec<Pos>,
    /// Where it says that the strongroom's key is hidden. Only one who knows can find it.
    pub key: Option<Pos>,
}

impl Level {
    /// A clue's number is its place in this order.
    pub fn clues(&self) -> impl Iterator<Item = &Clue> {
        self.notes.iter().chain(&self.conversations)
    }

    pub fn clue(&self, number: usize) -> Option<&Clue> {
        self.clues().nth(number)
    }

    /// The number of the note that lies at a place, or of the first conversation whose speaker starts there.
    pub fn clue_at(&self, at: Pos) -> Option<usize> {
        self.clues().position(|clue| clue.at == at)
    }
}

pub(super) fn check(level: &Level, faults: &mut Faults) {
    let tables = [(Table::Note, &level.notes), (Table::Conversation, &level.conversations)];
    let clues = tables.iter().flat_map(|&(table, clues)| {
        clues.iter().enumerate().map(move |(index, clue)| (table, index, clue))
    });
    let mut notes = BTreeSet::new();
    let described: BTreeSet<Pos> = level.notes.iter().map(|note| note.at).collect();
    let mut blank: Vec<Pos> =
        level.find(Thing::Note).filter(|at| !described.contains(at)).collect();
    for (number, (table, index, clue)) in clues.enumerate() {
        let mut blame = |key: &str, at: Pos, message: String, help: &str| {
            faults.add(|| Fault::error(message, help).in_field(table, index, key).on_tile(at));
        };
        let (at, tile) = (clue.at, level.tiles.at(clue.at));

        if number == MAX_CLUES {
            return blame(
                "at",
                at,
                "the map has too many clues".into(),
                &format!("the limit is {MAX_CLUES}"),
            );
        } else if table == Table::Conversation && !level.has_person_at(at) {
            let people = level.guards.iter().filter(|guard| (guard.kind.row().rules)().person);
            let help = match people.map(|guard| guard.at).min_by_key(|&other| slip(at, other)) {
                Some(other) => {
                    format!("give the position at which the speaker starts, such as {other}")
                }
                None => "draw the speaker there".into(),
            };
            blame("at", at, format!("nobody who can talk starts at {at}"), &help);
        } else if table == Table::Note && tile.thing != Thing::Note {
            let meant = (0..blank.len()).min_by_key(|&index| slip(at, blank[index]));
            let help = match meant.map(|index| blank.remove(index)) {
                Some(meant) => format!("did you mean the `?` at {meant}?"),
                None => "draw `?` there".into(),
            };
            blame("at", at, format!("{at} is {}, not a note", validate::describe(tile)), &help);
        } else if table == Table::Note && !notes.insert(at) {
            blame("at", at, format!("a second table for the note at {at}"), "join the two");
        }
        if clue.marks.len() > MAX_MARKS {
            blame(
                "marks",
                at,
                "the clue marks too many places".into(),
                &format!("the limit is {MAX_MARKS}"),
            );
        }
        if let Some(key) = clue.key.filter(|&key| !level.tiles.at(key).admits_thief()) {
            let message =
                format!("the key is hidden in {}", validate::describe(level.tiles.at(key)));
            blame("key", key, message, "hide it where the thief can stand");
        }
    }
    for at in blank {
        let help = format!("add a [[note]] table with `at = {at}` and a `text`");
        faults.add(|| Fault::error("this note has no text", help).on_tile(at));
    }
}

/// How unlikely it is that one position was typed for another. Rows are miscounted more than
/// columns, since they run on from floor to floor.
fn slip(typed: Pos, meant: Pos) -> (i32, i32) {
    ((typed.x - meant.x).abs(), (typed.y - meant.y).abs())
}
