//! Guards find what the thief has left: bodies, open doors, dead torches and gaps on shelves.

use super::{Log, looking};
use crate::content::{Cue, JobKind};
use crate::engine::ai::{self, Bark, Stimulus, learning};
use crate::engine::grid::Pos;
use crate::engine::senses::sight::Figure;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::world::{Alert, Event, FactKind, Guard, GuardId, Note, Trace, World};

pub fn notice(site: &Site, world: &mut World, scene: &Scene, log: &mut Log) {
    let bodies = world.guards.iter().filter(|guard| guard.is_down() && guard.kind.row().notices);
    let bodies =
        bodies.map(|body| Trace { kind: FactKind::Body, at: body.at, turn: body.alertness.since });
    // A used hiding place looks like any other until it is opened, and a post is not empty with its guard on it.
    let shows = |trace: &Trace| match trace.kind {
        FactKind::UsedHidingPlace => false,
        FactKind::EmptyPost | FactKind::Ambush => world.guard_at(trace.at).is_none(),
        // A replica puts off the turn from which a theft shows.
        _ => trace.turn <= world.turn,
    };
    let traces: Vec<Trace> = world.traces.iter().copied().filter(shows).chain(bodies).collect();
    for trace in traces {
        for id in 0..world.guards.len() {
            if sees(&world.guards[id], trace, scene) {
                find(id, trace, site, world, scene, log);
            }
        }
    }
    feel_pockets(site, world, scene, log);
}

/// One who is asleep or out cold misses nothing until he wakes.
fn feel_pockets(site: &Site, world: &mut World, scene: &Scene, log: &mut Log) {
    let is_due = |(&id, &due): (&GuardId, &u32)| {
        let guard = &world.guards[id];
        (world.turn >= due && !guard.is_down() && !guard.is_asleep()).then_some(id)
    };
    if let Some(id) = world.emptied.iter().find_map(is_due) {
        world.emptied.remove(&id);
        let gap = Trace { kind: FactKind::MissingPrize, at: world.guards[id].at, turn: world.turn };
        discover(id, gap, JobKind::Lift.row().cry, site, world, scene, log);
    }
}

fn sees(guard: &Guard, trace: Trace, scene: &Scene) -> bool {
    let (eyes, rules) = (guard.eyes(scene.rules()), scene.rules());
    let crouched = trace.kind == FactKind::Body;
    let figure = Figure { at: trace.at, bonus: rules.evidence_visibility, crouched };
    eyes.could_see(trace.at, rules)
        && !guard.is_down()
        && rules.kind(guard.kind).person
        && guard.memory.about(trace.kind, trace.at).is_none_or(|known| known.turn < trace.turn)
        // Where a colleague was ambushed from can be told only by one who has found him.
        && (trace.kind != FactKind::Ambush || guard.memory.latest(FactKind::Body).is_some())
        && eyes.look(figure, scene, |pos| scene.light(pos)).is_some()
        && eyes.field(scene).contains(trace.at)
}

pub fn find(
    id: GuardId,
    trace: Trace,
    site: &Site,
    world: &mut World,
    scene: &Scene,
    log: &mut Log,
) {
    let cry = if trace.kind == FactKind::MissingPrize { site.cry_for(trace.at) } else { None };
    discover(id, trace, cry, site, world, scene, log);
}

/// `cry` is said in place of the usual line for such a trace.
fn discover(
    id: GuardId,
    trace: Trace,
    cry: Option<Cue>,
    site: &Site,
    world: &mut World,
    scene: &Scene,
    log: &mut Log,
) {
    if !ai::notice(&mut world.guards[id], Stimulus::Evidence(trace), world.turn, site.rules()) {
        return;
    }
    if trace.kind.row().remedy.is_some() {
        let (at, thing) = (trace.at, scene.tile(trace.at).thing);
        looking::believe(&mut world.guards[id], Note { at, thing, turn: world.turn }, site);
    }
    log.events.push(Event::Evidence { guard: id, of: trace.kind, at: trace.at });
    // A hunter has no breath for an open door.
    let is_hunting = world.guards[id].alert() == Alert::Hunting;
    if let Some((weight, cue)) = trace.kind.row().evidence
        && (weight > 1 || !is_hunting)
    {
        log.barks.push(Bark::new(id, cry.unwrap_or(cue)));
    }
    if trace.kind == FactKind::Ambush && world.clear_trace(trace.kind, trace.at) {
        study(id, trace.at, site, world);
    }
}

/// Trains the finder's network on a place that the thief is known to have used.
pub fn study(id: GuardId, used: Pos, site: &Site, world: &mut World) {
    world.clear_trace(FactKind::UsedHidingPlace, used);
    let briefed = *world.network_at_dusk.get_or_insert(world.network);
    let (finder, around) = (&world.guards[id], site.surroundings(world));
    let known = finder.beliefs.lore.as_deref().copied().unwrap_or(briefed);
    let lore = learning::trained(known, finder, used, &around);
    world.network = learning::trained(world.network, finder, used, &around);
    world.guards[id].beliefs.lore = Some(Box::new(lore));
}
