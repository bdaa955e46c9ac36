//! The hour is struck, and the house changes with it.

use super::{Log, evidence};
use crate::content::{Change, Thing};
use crate::engine::ai::timetable;
use crate::engine::grid::Pos;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::wording::Notice;
use crate::engine::sim::{Site, changes};
use crate::engine::world::{Event, Fact, FactKind, Guard, GuardId, Note, Source, Trace, World};

pub fn strike_the_hour(site: &Site, world: &mut World, scene: &mut Scene, log: &mut Log) {
    let Some(watch) = site.watch_beginning(world.turn) else { return };
    let changes = &site.changes[watch as usize];
    log.events.push(Event::Watch { watch: watch.number() });
    log.tell(Notice::Watch(watch, changes));
    for &change in changes {
        change_house(change, site, world, scene);
        change_duties(change, site, world);
    }
    let mut guards = std::mem::take(&mut world.guards);
    for (guard, spec) in guards.iter_mut().zip(&site.level().guards) {
        timetable::keep(guard, spec, watch, site.level(), &site.surroundings(world));
    }
    world.guards = guards;
}

fn change_house(change: Change, site: &Site, world: &mut World, scene: &mut Scene) {
    let Some(night) = &site.level().night else { return };
    match change {
        Change::DimLamps => {
            for &at in &night.lamps {
                changes::switch_light(at, false, site, world, scene);
                world.clear_trace(FactKind::DeadTorch, at);
                // Everyone knows the hour at which they go out.
                let note = Note { at, thing: scene.tile(at).thing, turn: world.turn };
                for guard in &mut world.guards {
                    guard.beliefs.learn(note);
                    guard.memory.settle(|fact| fact.kind == FactKind::DeadTorch && fact.at == at);
                }
            }
        }
        Change::LockDoors => {
            for &door in &night.doors {
                world.bolted.insert(door);
                if scene.tile(door).thing == Thing::ClosedDoor {
                    changes::set_thing(door, Thing::LockedDoor, site, world, scene);
                }
            }
        }
        Change::UnlockDoors => {
            for &door in &night.doors {
                if world.bolted.remove(&door) && scene.tile(door).thing == Thing::LockedDoor {
                    changes::set_thing(door, Thing::ClosedDoor, site, world, scene);
                }
            }
        }
        Change::TurnOutPatrol => world.patrol_due = true,
        _ => {}
    }
}

fn change_duties(change: Change, site: &Site, world: &mut World) {
    let mut guards = std::mem::take(&mut world.guards);
    let (around, now) = (site.surroundings(world), world.turn);
    for guard in &mut guards {
        match change {
            Change::Handover => timetable::change_guard(guard, &around),
            Change::Doze => timetable::doze(guard, true, &around),
            Change::Daylight => timetable::doze(guard, false, &around),
            Change::LanternsOut => guard.gear.lantern = false,
            _ => {}
        }
    }
    if change == Change::LightTorches {
        for torch in site.level().find(Thing::DeadTorch) {
            let lamplighter = timetable::lamplighter(torch, site.level(), &around);
            if let Some(guard) = lamplighter.and_then(|id| guards.get_mut(id)) {
                guard.memory.learn(Fact::new(FactKind::ColdTorch, torch, now, Source::Told));
            }
        }
    }
    world.guards = guards;
}

/// Every guard calls the hour. One who lies felled is missed by the nearest who should have heard him.
pub fn call_the_roll(site: &Site, world: &mut World, scene: &Scene, log: &mut Log) {
    if site.watch_beginning(world.turn).is_none() {
        return;
    }
    let rules = site.rules();
    let is_on_duty = |guard: &Guard| {
        let kind = rules.kind(guard.kind);
        kind.person && kind.fights && !kind.sleeps && !guard.is_asleep()
    };
    let felled = world.guards.iter().filter(|guard| guard.is_down() && is_on_duty(guard));
    let places: Vec<Pos> =
        felled.filter_map(|guard| Some(guard.duty.stops.get(guard.duty.next)?.at)).collect();
    for at in places {
        let listens = |&id: &GuardId| {
            let guard = &world.guards[id];
            !guard.is_down()
                && is_on_duty(guard)
                && scene.floors().distance(guard.at, at) <= rules.shout_noise
        };
        let nearest = (0..world.guards.len())
            .filter(listens)
            .min_by_key(|&id| scene.floors().distance(world.guards[id].at, at));
        if let Some(id) = nearest {
            evidence::find(
                id,
                Trace { kind: FactKind::Absentee, at, turn: world.turn },
                site,
                world,
                scene,
                log,
            );
        }
    }
}
