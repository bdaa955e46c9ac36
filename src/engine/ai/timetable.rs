//! What each of the household knows to do when the hour is struck.

use super::floor_plan::Member;
use super::{Surroundings, rounds};
use crate::content::{ActionKind, GoalKind, Thing, Watch};
use crate::engine::grid::Pos;
use crate::engine::level::{GuardSpec, Level};
use crate::engine::senses::Terrain;
use crate::engine::world::{Deed, FactKind, Guard, GuardId, Pastime};

/// How far from his post a sentry goes to report, at the least and at the most.
const REPORTING_STEPS: std::ops::RangeInclusive<i32> = 5..=20;

/// A place on his route means that he walks the route, and any other that he stays there.
pub fn keep(me: &mut Guard, spec: &GuardSpec, watch: Watch, level: &Level, around: &Surroundings) {
    let Some(&place) = spec.timetable.get(watch as usize) else { return };
    let route = spec.route.as_deref().filter(|route| route.contains(&place));
    if me.duty.stops.iter().all(|stop| stop.at != place) {
        me.duty = rounds::duty(route.unwrap_or(&[place]), spec, level, around);
        leave_off(me);
    }
}

fn leave_off(me: &mut Guard) {
    // One who has just opened a door goes on through it, or nobody would shut it.
    let is_at_a_door = matches!(me.intent.deed, Some(Deed::Open(_)));
    if me.task.goal == GoalKind::Patrol && !is_at_a_door {
        me.rethink();
    }
}

fn is_sentry(me: &Guard, around: &Surroundings) -> bool {
    let kind = around.kind(me);
    kind.person
        && kind.fights
        && !kind.sleeps
        && me.duty.post().is_some_and(|post| around.layout.tile(post.at).thing != Thing::Bed)
}

/// A sentry goes to report to the nearest round, and a round is walked the other way.
pub fn change_guard(me: &mut Guard, around: &Surroundings) {
    if is_sentry(me, around) {
        let post = me.duty.stops[0].at;
        let rounds = around
            .floor_plan
            .staff
            .iter()
            .filter(|member| member.fights && member.haunts.len() > 1);
        let stops = rounds
            .flat_map(|member| &member.haunts)
            .filter(|&&stop| REPORTING_STEPS.contains(&around.steps(post, stop)));
        if let Some(&stop) = stops.min_by_key(|&&stop| around.steps(post, stop)) {
            me.memory.note(FactKind::Relieved, stop, around.turn);
        }
    } else if around.kind(me).fights {
        me.duty.stops.reverse();
        me.duty.next = me.duty.stops.len().saturating_sub(me.duty.next + 1);
    }
}

pub fn doze(me: &mut Guard, dozes: bool, around: &Surroundings) {
    if is_sentry(me, around) && !me.gear.lantern {
        me.duty.stops[0].pastime = if dozes { Pastime::Sleep } else { Pastime::Watch };
        leave_off(me);
    }
}

/// Whose job a torch is: the one with a round near it, and a servant sooner than a guard.
pub fn lamplighter(torch: Pos, level: &Level, around: &Surroundings) -> Option<GuardId> {
    let tends = |member: &&Member| {
        around.rules.kind(level.guards[member.id].kind).actions.contains(&ActionKind::Relight)
            && !member.sleeps
    };
    let bother = |member: &&Member| {
        let steps =
            member.haunts.iter().map(|&haunt| around.steps(haunt, torch)).min().unwrap_or(0);
        if member.fights { 2 * steps } else { steps }
    };
    around.floor_plan.staff.iter().filter(tends).min_by_key(bother).map(|member| member.id)
}
