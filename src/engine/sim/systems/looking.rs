//! Guards see how doors, crates, lights and smoke really stand, and amend their beliefs.

use crate::content::Thing;
use crate::engine::grid::{Pos, Rect};
use crate::engine::senses::sight::Figure;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::world::{Executor, Guard, Note, World};

pub fn look_about(site: &Site, world: &mut World, scene: &Scene) {
    let World { guards, changes, smoke, turn, .. } = world;
    let mut places = Vec::new();
    for guard in guards.iter_mut().filter(|guard| !guard.is_down()) {
        let Rect { min, max } = Rect::around(guard.at, i32::from(guard.traits.sight).max(1));
        // Belief and truth can differ only where one of them differs from the level.
        let changed = changes.range(min..=max).map(|(&at, _)| at);
        let noted = guard.beliefs.notes().iter().map(|note| note.at);
        places.extend(changed.chain(noted).filter(|at| (min.x..=max.x).contains(&at.x)));
        for at in places.drain(..) {
            if let Some(thing) = surprise(guard, at, site, scene)
                && perceives(guard, at, scene)
            {
                believe(guard, Note { at, thing, turn: *turn }, site);
            }
        }
        if !smoke.is_empty() || !guard.beliefs.smoke.is_empty() {
            let in_view = |&at: &Pos| {
                guard.at.king_steps(at) <= guard.traits.sight.into()
                    && scene.floors().same(guard.at, at)
                    && guard.at.line_to(at).all(|pos| !scene.tile(pos).is_opaque())
            };
            guard.beliefs.smoke =
                smoke.range(min..=max).map(|(&at, _)| at).filter(in_view).collect();
        }
    }
}

/// What he would take to be there if he looked, unless he believes that already.
fn surprise(guard: &Guard, at: Pos, site: &Site, scene: &Scene) -> Option<Thing> {
    let usual = site.level().tiles.at(at).thing;
    let believed = guard.beliefs.about(at).map_or(usual, |note| note.thing);
    let mut seen = scene.tile(at).thing;
    // Only trying a door tells whether it is locked.
    if seen.is_shut_door() {
        seen = [believed, usual]
            .into_iter()
            .find(|door| door.is_shut_door())
            .unwrap_or(Thing::ClosedDoor);
    }
    (seen != believed).then_some(seen)
}

fn perceives(guard: &Guard, at: Pos, scene: &Scene) -> bool {
    let (eyes, bonus) = (guard.eyes(scene.rules()), scene.rules().evidence_visibility);
    let shows = || {
        eyes.look(Figure { at, bonus, crouched: false }, scene, |pos| scene.light(pos)).is_some()
    };
    (guard.at.king_steps(at) <= 1 || shows()) && scene.is_clear(guard.at, at)
}

/// Files what he has seen or felt for himself.
pub fn believe(guard: &mut Guard, note: Note, site: &Site) {
    // He keeps a note that all is as it should be only to correct those whom he has told otherwise.
    let was_news = guard.beliefs.about(note.at).is_some_and(|old| old.is_worth_telling());
    if note.thing == site.level().tiles.at(note.at).thing && !was_news {
        guard.beliefs.forget(note.at);
    } else {
        guard.beliefs.learn(note);
    }
    if note.thing == Thing::Crate && guard.executor.path().any(|pos| pos == note.at) {
        guard.executor = Executor::default();
    }
}
