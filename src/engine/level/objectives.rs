//! A level's objectives: as the map spells them, and with what they leave unsaid filled in.

use super::fault::{Fault, Faults};
use super::{Level, Table, validate};
use crate::content::{JobKind, JobMark, Thing};
use crate::engine::grid::Pos;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const MAX_OBJECTIVES: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Objective {
    pub kind: JobKind,
    /// The thing's tile, or the one that the person starts on. `None` when the map has only one.
    pub at: Option<Pos>,
    /// What it is about, in a sentence.
    pub what: Option<String>,
    pub optional: bool,
}

/// An objective, ready to be played.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub kind: JobKind,
    /// Only a theft can have more than one, or none.
    pub places: Vec<Pos>,
    /// The person that it is done to.
    pub person: Option<usize>,
    pub what: String,
    pub optional: bool,
    /// A map with no prize asks for all its loot, which is not marked.
    pub is_all_loot: bool,
}

impl Level {
    /// A map that names no objective asks for all its prizes, or else all its loot.
    pub fn jobs(&self) -> Vec<Assignment> {
        let usual = [Objective::default()];
        let objectives = if self.objectives.is_empty() { &usual[..] } else { &self.objectives };
        objectives.iter().map(|objective| self.assign(objective)).collect()
    }

    /// The places of all that he must do.
    pub fn targets(&self) -> Vec<Pos> {
        self.jobs().into_iter().filter(|job| !job.optional).flat_map(|job| job.places).collect()
    }

    fn assign(&self, &Objective { kind, at, ref what, optional }: &Objective) -> Assignment {
        let is_all_loot = kind == JobKind::Steal && at.is_none() && !self.has(Thing::Prize);
        let places = match at {
            Some(at) => vec![at],
            None if is_all_loot => self.find(Thing::Loot).collect(),
            None => self.marks_for(kind),
        };
        let person = match kind.row().mark {
            JobMark::Person(_) => self.guards.iter().position(|guard| places.contains(&guard.at)),
            JobMark::Thing(_) => None,
        };
        let unnamed = match kind {
            _ if is_all_loot => "all the loot",
            JobKind::Steal => &self.prize_name,
            _ => kind.row().unnamed,
        };
        let what = what.clone().unwrap_or_else(|| unnamed.into());
        Assignment { kind, places, person, what, optional, is_all_loot }
    }

    fn marks_for(&self, kind: JobKind) -> Vec<Pos> {
        match kind.row().mark {
            JobMark::Thing(thing) => self.find(thing).collect(),
            JobMark::Person(kind) => self
                .guards
                .iter()
                .filter(|guard| guard.kind == kind)
                .map(|guard| guard.at)
                .collect(),
        }
    }

    /// Whether a job of this kind can be done to what is on a tile.
    fn suits(&self, kind: JobKind, at: Pos) -> bool {
        match kind.row().mark {
            JobMark::Thing(thing) => self.tiles.at(at).thing == thing,
            JobMark::Person(usual) => self.guards.iter().any(|guard| {
                let has_pockets = (guard.kind.row().rules)().person;
                guard.at == at
                    && if usual.row().captive { guard.kind == usual } else { has_pockets }
            }),
        }
    }
}

/// Each objective must have one thing or person to be done to, and have it to itself.
pub(super) fn check(level: &Level, faults: &mut Faults) {
    if level.objectives.len() > MAX_OBJECTIVES {
        let fault = Fault::error(
            "the map has too many objectives",
            format!("the limit is {MAX_OBJECTIVES}"),
        );
        return faults.add(|| fault.in_field(Table::Objective, MAX_OBJECTIVES, "kind"));
    }
    let mut taken = BTreeSet::new();
    for (index, (objective, job)) in level.objectives.iter().zip(level.jobs()).enumerate() {
        let (kind, (mark, glyph)) = (job.kind, name_of_mark(job.kind));
        let fault = match (objective.at, &job.places[..]) {
            (Some(at), _) if !level.suits(kind, at) => {
                let found = validate::describe(level.tiles.at(at));
                let help = format!("draw `{glyph}` there, or give the position of one");
                Fault::error(format!("`{kind}` needs {mark}, but {at} is {found}"), help)
                    .on_tile(at)
            }
            (_, []) => Fault::error(
                format!("`{kind}` needs {mark}, and the map has none"),
                format!("draw one as `{glyph}`"),
            ),
            (_, [first, second, ..]) if kind != JobKind::Steal => {
                let help = format!("add `at = {first}` or `at = {second}`");
                Fault::error(format!("`{kind}` needs {mark}, and the map has several"), help)
            }
            (_, places) if !places.iter().all(|&at| taken.insert(at)) => {
                Fault::error("an earlier objective asks for the same", "give each its own `at`")
            }
            _ => continue,
        };
        faults.add(|| fault.in_field(Table::Objective, index, "at"));
    }
    if !level.objectives.is_empty() && level.objectives.iter().all(|objective| objective.optional) {
        let fault = Fault::error("every objective is optional", "remove `optional` from one");
        faults.add(|| fault.in_field(Table::Objective, 0, "optional"));
    }
}

/// Such as "a desk" and `D`.
fn name_of_mark(kind: JobKind) -> (String, char) {
    match kind.row().mark {
        JobMark::Thing(thing) => (format!("a {}", thing.label()), thing.row().glyph.unwrap_or('?')),
        JobMark::Person(kind) if kind.row().captive => (format!("a {kind}"), kind.row().letter),
        JobMark::Person(kind) => (format!("an {kind} or another person"), kind.row().letter),
    }
}
