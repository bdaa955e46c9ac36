//! Named keys: each opens its own doors, as often as he likes, and no others.

use super::fault::{Fault, Faults, quoted};
use super::{Level, Table, validate};
use crate::content::Thing;
use crate::engine::grid::Pos;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const MAX_KEYS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NamedKey {
    pub name: String,
    /// Where it lies, or where its carrier starts. With `None`, only a script can give it.
    pub at: Option<Pos>,
    pub opens: Vec<Pos>,
}

impl NamedKey {
    /// Such as "brass key", whether the map calls it that, "brass" or "the brass key".
    pub fn label(&self) -> String {
        let name = self.name.strip_prefix("the ").unwrap_or(&self.name);
        if name.contains("key") { name.into() } else { format!("{name} key") }
    }
}

impl Level {
    /// A key's number is its place in the level's list.
    pub fn key_named(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|key| key.name == name)
    }

    pub fn key_lying_at(&self, at: Pos) -> Option<usize> {
        let is_drawn = self.tiles.at(at).thing == Thing::Key;
        self.keys.iter().position(|key| is_drawn && key.at == Some(at))
    }

    /// The key that a guard starts the night with.
    pub fn key_given_to(&self, guard: usize) -> Option<usize> {
        let at = self.guards.get(guard)?.at;
        let number = self.keys.iter().position(|key| key.at == Some(at))?;
        self.key_lying_at(at).is_none().then_some(number)
    }
}

pub(super) fn check(level: &Level, faults: &mut Faults) {
    if level.keys.len() > MAX_KEYS {
        let fault =
            Fault::error("the map has too many named keys", format!("the limit is {MAX_KEYS}"));
        return faults.add(|| fault.in_field(Table::Key, MAX_KEYS, "name"));
    }
    let (mut names, mut places) = (BTreeSet::new(), BTreeSet::new());
    for (index, key) in level.keys.iter().enumerate() {
        let mut blame =
            |field: &str, fault: Fault| faults.add(|| fault.in_field(Table::Key, index, field));
        let found = |at: Pos| validate::describe(level.tiles.at(at));
        if !names.insert(&key.name) {
            let message = format!("a second key is named {}", quoted(&key.name));
            blame("name", Fault::error(message, "choose another name"));
        }
        if let Some(at) = key.at {
            if level.key_lying_at(at).is_none() && !level.has_person_at(at) {
                let message = format!("{at} is {}, with no key and nobody to carry one", found(at));
                let help = "draw `k` there, or give the position at which a person starts";
                blame("at", Fault::error(message, help).on_tile(at));
            } else if !places.insert(at) {
                blame(
                    "at",
                    Fault::error(format!("a second key is at {at}"), "give each its own `at`"),
                );
            }
        }
        let has_lock =
            |at: Pos| matches!(level.tiles.at(at).thing, Thing::LockedDoor | Thing::IronDoor);
        if let Some(&at) = key.opens.iter().find(|&&at| !has_lock(at)) {
            let message = format!("{at} is {}, not a door with a lock", found(at));
            let help = "draw `%` there, or `I` for a door that cannot be picked";
            blame("opens", Fault::error(message, help).on_tile(at));
        }
    }
}
