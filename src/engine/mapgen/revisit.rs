//! The return to an estate that has prepared for the thief, from what it found out the first time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{GenerateError, Proven, proof, race};
use crate::content::{FactKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::level::LightSpec;
use crate::engine::level::{GuardSpec, Level};
use crate::engine::sim::Heist;
use crate::engine::solve::ghost::Budget;

/// There is no other layout to try, so each try gets longer.
const BUDGET: Budget = Budget { nodes: 200_000 };
/// A door this near to where he was noticed is taken to be the one that he came by.
const NEAR: i32 = 3;
const LAMP_RADIUS: u8 = 4;
/// The most places of each kind that are kept.
const KEPT: usize = 3;

/// A campaign keeps one, with the whole level, since its seed may give another in a later release.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Visit {
    pub seed: u64,
    pub level: Arc<Level>,
    /// Doors that they know he used, and places where they know he was.
    doors: Vec<Pos>,
    haunts: Vec<Pos>,
}

/// Each gives its words for the briefing, if there is anything for it to do.
type Precaution = fn(&Visit, &mut Level, usize) -> Option<&'static str>;

/// All three if that leaves a ghost route, and otherwise fewer.
const PLANS: [&[Precaution]; 8] = [
    &[lock, light, post],
    &[light, post],
    &[lock, post],
    &[lock, light],
    &[post],
    &[light],
    &[lock],
    &[],
];

impl Visit {
    pub fn of(heist: &Heist) -> Visit {
        let (level, world) = (heist.setup().level.clone(), heist.world());
        let found = |kinds: &'static [FactKind]| {
            let facts = world.guards.iter().flat_map(|guard| guard.memory.facts());
            facts.filter(|fact| kinds.contains(&fact.kind)).map(|fact| fact.at)
        };
        let noticed_at = world.tally.detections.iter().map(|detection| detection.at);
        let haunts =
            found(&[FactKind::UsedHidingPlace, FactKind::Ambush]).chain(noticed_at.clone());
        let was_given_away = |&door: &Pos| {
            found(&[FactKind::OpenDoor]).any(|at| at == door)
                || noticed_at.clone().any(|at| at.steps(door) <= NEAR)
        };
        let doors = level
            .find(Thing::ClosedDoor)
            .filter(|&door| world.tally.route.contains(door))
            .filter(was_given_away);
        Visit {
            seed: heist.setup().seed,
            doors: doors.take(KEPT).collect(),
            haunts: haunts.take(KEPT).collect(),
            level,
        }
    }

    /// How much they have to go on.
    pub fn findings(&self) -> usize {
        self.doors.len() + self.haunts.len()
    }

    /// The estate as it is now, proven again.
    pub fn again(&self) -> Result<Proven, GenerateError> {
        let visit = self.clone();
        let attempt = move |number: u32| {
            let (plan, choice) = (PLANS[number as usize / KEPT], number as usize % KEPT);
            proof::prove(visit.prepared(plan, choice)?, visit.seed, BUDGET)
                .map(|(proven, _)| proven)
        };
        race::first_success((PLANS.len() * KEPT) as u32, attempt)
            .ok_or(GenerateError::NoneFair(self.seed))
    }

    /// `choice` picks among the places that they know of.
    fn prepared(&self, plan: &[Precaution], choice: usize) -> Option<Level> {
        if choice > 0 && choice >= self.doors.len().max(self.haunts.len()) {
            return None;
        }
        let mut level = (*self.level).clone();
        let changes: Vec<&str> = plan
            .iter()
            .map(|precaution| precaution(self, &mut level, choice))
            .collect::<Option<_>>()?;
        let order = self.level.briefing.split_inclusive('.').next().unwrap_or_default();
        let briefing = match changes[..] {
            [] => format!("{order} You have done it once, and they have learned nothing."),
            _ => format!(
                "{order} You have done it once, and they have prepared for you: {}.",
                changes.join("; ")
            ),
        };
        Some(Level { briefing, ..level })
    }
}

/// Everyone is given a key, so that their own rounds are as they were.
fn lock(visit: &Visit, level: &mut Level, choice: usize) -> Option<&'static str> {
    let (door, words) = match visit.doors.iter().cycle().nth(choice) {
        Some(&door) => (door, "a lock on a door that you used"),
        None => {
            let (&loss, floors) = (level.targets().first()?, level.floor_map());
            (
                level.find(Thing::ClosedDoor).min_by_key(|&door| floors.steps(door, loss))?,
                "a lock on the door nearest their loss",
            )
        }
    };
    level.tiles.update(door, |tile| tile.thing = Thing::LockedDoor);
    level.night.iter_mut().for_each(|night| night.doors.retain(|&other| other != door));
    for guard in &mut level.guards {
        guard.key |= (guard.kind.row().rules)().person;
    }
    Some(words)
}

fn light(visit: &Visit, level: &mut Level, choice: usize) -> Option<&'static str> {
    let &haunt = visit.haunts.iter().cycle().nth(choice)?;
    level.lights.push(LightSpec { radius: LAMP_RADIUS, ..LightSpec::new(haunt) });
    Some("a lamp where they know that you lurked")
}

fn post(_: &Visit, level: &mut Level, _: usize) -> Option<&'static str> {
    let route = level.night.as_ref()?.patrol.clone();
    let is_taken = |at: &Pos| level.guards.iter().any(|guard| guard.at == *at);
    let at = route.iter().copied().find(|at| !is_taken(at))?;
    level.guards.push(GuardSpec {
        at,
        route: Some(route),
        lantern: true,
        key: true,
        ..GuardSpec::default()
    });
    Some("a man with a lantern on your way out")
}
