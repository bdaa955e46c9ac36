//! Makes a goal particular: where it is to be met, what would meet it, and what follows when it ends.

use super::planning::fact;
use super::{Context, alertness, means, places, talk};
use crate::content::{ActionKind, GoalKind};
use crate::engine::grid::Pos;
use crate::engine::level::AnchorKind;
use crate::engine::senses::Terrain;
use crate::engine::world::{
    Alert, Errand, ErrandKind, Fact, FactKind, Guard, Pastime, Role, Source, Task,
};

pub fn task_for(goal: GoalKind, me: &Guard, context: &Context) -> Option<Task> {
    let on = |at: Pos| Task { goal, at, ..Task::default() };
    let beside = |at: Pos| Task { reach: 1, ..on(at) };
    let believed = |kind| me.memory.latest(kind).map(|fact| fact.at);
    let task = match goal {
        GoalKind::Patrol => {
            let stop = me.duty.stops.get(me.duty.next);
            let stop = stop.filter(|stop| !me.memory.knows(FactKind::Unreachable, stop.at));
            return Some(match stop {
                Some(stop) => Task { facing: stop.facing, pause: stop.pause, ..on(stop.at) },
                None => {
                    Task { pause: context.tactics.stop_pause, ..on(places::to_pace(me, context)) }
                }
            });
        }
        GoalKind::Rest => rest(me, context)?,
        GoalKind::Investigate => {
            let lead = me.memory.pending(FactKind::Disturbance)?;
            let underfoot = context.picture.tile(lead.at).is_walkable();
            if lead.source == Source::Smelled && underfoot { on(lead.at) } else { beside(lead.at) }
        }
        GoalKind::Search => beside(places::to_search(me, &[], None, context)?),
        GoalKind::Restore => beside(chore(me, context)?),
        GoalKind::CatchThief if me.task.heading_off && !me.plan.is_empty() && !me.sees_thief => {
            me.task
        }
        GoalKind::CatchThief => {
            let at = believed(FactKind::Thief)?;
            if let Some(ahead) = places::cut_off(me, at, context) {
                return Some(Task { heading_off: true, ..on(ahead) });
            }
            // What he can see he does not give up on.
            if me.sees_thief {
                return Some(Task { sighted: true, ..beside(at) });
            }
            let tile = context.picture.tile(at);
            let open = tile.is_walkable() && !context.is_hiding_place(at);
            if open { on(at) } else { beside(at) }
        }
        GoalKind::RaiseAlarm | GoalKind::Restock => on(me.at),
        GoalKind::FetchHelp => {
            let trouble = me
                .memory
                .pending(FactKind::HelpSent)
                .map(|fact| fact.at)
                .or(believed(FactKind::SearchOrigin));
            return trouble.map(beside);
        }
        GoalKind::FollowGuide => {
            return Some(Task { pause: 1, ..beside(believed(FactKind::Guide)?) });
        }
        GoalKind::Listen => beside(means::machine_to_stop(me, context)?),
        GoalKind::GuardExit => {
            let exit = believed(FactKind::Posted)?;
            let post = places::by_exit(me, exit, context)?;
            Task { facing: exit.dir_to(post), pause: context.tactics.rest_pause, ..on(post) }
        }
        GoalKind::Report => {
            Task { pause: context.tactics.stop_pause, ..beside(believed(FactKind::Relieved)?) }
        }
        GoalKind::Dodge => on(places::sidestep(me, believed(FactKind::Threat)?, context)?),
        GoalKind::TakeCover => {
            let threat = believed(FactKind::Threat)?;
            let cover = places::cover(me, threat, &[], false, context)?;
            Task { facing: cover.dir_to(threat), ..on(cover) }
        }
        GoalKind::Flee => on(places::refuge(me, believed(FactKind::Thief)?, context)?),
        GoalKind::FollowOrder => {
            let order = me.order?;
            let reach = match order.role {
                Role::TakeCover | Role::Pin => 0,
                Role::Check | Role::Watch | Role::March | Role::HoldExit => 1,
            };
            let settled =
                order.succeeded.is_some_and(|well| !well || order.role == Role::TakeCover);
            let at = if settled { me.at } else { order.at };
            let sighted = me.sees_thief && order.role == Role::Pin;
            return Some(Task { reach, facing: order.facing, pause: 1, sighted, ..on(at) });
        }
        // He waits where he is until the script has taken note.
        GoalKind::FollowScript if me.errand.as_ref()?.succeeded.is_some() => {
            return Some(Task { pause: 3, ..on(me.at) });
        }
        GoalKind::FollowScript => match &me.errand.as_ref()?.kind {
            ErrandKind::Walk { path, visits, .. } => {
                let at = *path.get(*visits as usize % path.len().max(1))?;
                let underfoot = context.picture.tile(at).is_walkable();
                return Some(if underfoot { on(at) } else { beside(at) });
            }
            ErrandKind::Follow { leader, .. } => {
                let leader = leader.and_then(|id| context.colleagues.by_script(id));
                let at = leader.or(believed(FactKind::Thief)).unwrap_or(me.at);
                return Some(Task { reach: 2, pause: 1, ..on(at) });
            }
        },
    };
    Some(task).filter(|task| !me.memory.knows(FactKind::Unreachable, task.at))
}

/// A colleague to chat with, or else a free seat or lookout.
fn rest(me: &Guard, context: &Context) -> Option<Task> {
    let task = Task { goal: GoalKind::Rest, pause: context.tactics.rest_pause, ..Task::default() };
    let free = |other: &&Guard| other.alert().is_at_ease() && talk::can_talk(other, context);
    let reach = context.tactics.chat_reach;
    if let Some(other) = context.colleagues.near(me.at, reach.into()).find(free) {
        return Some(Task { at: other.at, reach, ..task });
    }
    let anchors =
        [AnchorKind::Sit, AnchorKind::Lookout].map(|kind| context.floor_plan.anchors(kind));
    let anchors = anchors.into_iter().flatten().map(|anchor| (anchor.at, anchor.facing));
    let seat = places::object(ActionKind::Sit, me, context.tactics.rest_reach, context)
        .map(|at| (at, None));
    let usable = |&(at, _): &(Pos, _)| {
        at.steps(me.at) <= context.tactics.rest_reach
            && context.picture.is_clear(me.at, at)
            && !context.is_reserved(at)
    };
    let (at, facing) = anchors.chain(seat).filter(usable).min_by_key(|(at, _)| at.steps(me.at))?;
    Some(Task { at, facing: facing.or(at.dir_to(me.at)), ..task })
}

/// The action that would put something right, if it still needs it.
pub fn remedy(chore: &Fact, me: &Guard, context: &Context) -> Option<ActionKind> {
    let remedy = chore.kind.row().remedy?;
    let is_needed = match chore.kind {
        // A body is taken to lie where it did, until he is near enough to be sure.
        FactKind::Body => {
            me.at.steps(chore.at) > 1 || context.colleagues.near(chore.at, 0).any(Guard::is_down)
        }
        _ => context.thing(chore.at).row().offers == Some(remedy),
    };
    is_needed.then_some(remedy)
}

/// The most pressing thing that he means to put right.
fn chore(me: &Guard, context: &Context) -> Option<Pos> {
    // A torch may be far from the flame that he has gone for.
    let reach = |fact: &Fact| match fact.kind {
        FactKind::DeadTorch | FactKind::ColdTorch if context.kind(me).needs_flame => {
            2 * context.rules.household.flame_reach
        }
        _ => context.tactics.chore_reach,
    };
    let near = me.memory.chores().filter(|fact| context.steps(me.at, fact.at) <= reach(fact));
    let open = near.filter(|fact| !fact.settled && !context.is_reserved(fact.at));
    open.min_by_key(|fact| (fact.kind != FactKind::Body, context.steps(me.at, fact.at)))
        .map(|fact| fact.at)
}

/// The fact that a plan must bring about.
pub fn wanted(me: &Guard, context: &Context) -> u64 {
    let hiding_place = context.is_hiding_place(me.task.at);
    match me.task.goal {
        GoalKind::Patrol => {
            let stop = me.duty.stops.get(me.duty.next).filter(|stop| stop.at == me.task.at);
            match stop.map(|stop| stop.pastime) {
                Some(Pastime::Sleep) if me.alert() == Alert::Calm => fact::SLEPT,
                Some(Pastime::LookIn) if me.memory.latest(FactKind::MissingPrize).is_none() => {
                    fact::LOOKED_IN
                }
                _ => fact::WATCHED,
            }
        }
        GoalKind::FollowScript | GoalKind::FollowGuide | GoalKind::GuardExit | GoalKind::Report => {
            fact::WATCHED
        }
        GoalKind::FetchHelp => fact::HELPED,
        GoalKind::Listen => fact::LISTENED | fact::RUNNING,
        GoalKind::Rest => fact::RESTED,
        GoalKind::Investigate | GoalKind::Search => fact::INSPECTED,
        GoalKind::CatchThief if hiding_place && !me.sees_thief => fact::INSPECTED,
        GoalKind::CatchThief => fact::THIEF_DOWN,
        GoalKind::Restore => fact::RESTORED,
        GoalKind::RaiseAlarm => fact::ALARM_RAISED,
        GoalKind::Restock => fact::STOCKED,
        GoalKind::Dodge => fact::DODGED,
        GoalKind::TakeCover => fact::SHELTERED,
        GoalKind::Flee => fact::AWAY,
        GoalKind::FollowOrder => match me.order.filter(|order| order.succeeded != Some(false)) {
            Some(order) if order.role == Role::Check => fact::INSPECTED,
            Some(order) if order.role == Role::TakeCover => fact::SHELTERED,
            Some(order) if order.role == Role::Pin && me.sees_thief && me.gear.arrows > 0 => {
                fact::THIEF_DOWN
            }
            _ => fact::WATCHED,
        },
    }
}

/// Records the end of his task. A failure becomes a fact, so that he does not try the same again.
pub fn conclude(me: &mut Guard, succeeded: bool, context: &Context) {
    let (task, now) = (me.task, context.turn);
    me.obstacle = None;
    let mut note = |kind| me.memory.note(kind, task.at, now);
    let doing = me.plan.first().map(|step| step.action);
    let missed = matches!(doing, Some(ActionKind::Strike | ActionKind::Bite));
    if !succeeded
        && !missed
        && task.at != me.at
        && !matches!(task.goal, GoalKind::Restore | GoalKind::FetchHelp)
    {
        note(FactKind::Unreachable);
    }
    if task.heading_off {
        note(FactKind::HeadedOff);
    }
    match task.goal {
        GoalKind::Patrol => me.duty.next = (me.duty.next + 1) % me.duty.stops.len().max(1),
        GoalKind::Rest => me.rested = now,
        GoalKind::Search => note(FactKind::Checked),
        GoalKind::TakeCover => note(FactKind::Sheltered),
        GoalKind::Investigate => {
            note(FactKind::Checked);
            me.memory.settle(|fact| fact.kind == FactKind::Disturbance);
            alertness::arrive(&mut me.alertness, now, context.rules);
            if me.alert() == Alert::Suspicious {
                alertness::stand_down(&mut me.alertness, now, context.rules);
            }
        }
        GoalKind::Restore => {
            me.memory.settle(|fact| fact.kind.row().remedy.is_some() && fact.at == task.at)
        }
        GoalKind::FetchHelp => {
            note(FactKind::HelpSent);
            me.memory.settle(|fact| fact.kind == FactKind::HelpSent);
            me.memory.forget(|fact| fact.kind == FactKind::Roused);
            alertness::arrive(&mut me.alertness, now, context.rules);
        }
        GoalKind::Listen => note(FactKind::Listened),
        GoalKind::Report => me.memory.settle(|fact| fact.kind == FactKind::Relieved),
        GoalKind::CatchThief if !me.sees_thief => run_on(me, missed, context),
        GoalKind::FollowOrder => {
            if let Some(order) = &mut me.order {
                if order.role == Role::Check {
                    note(FactKind::Checked);
                }
                order.succeeded = order.succeeded.or(Some(succeeded));
            }
        }
        GoalKind::FollowScript => me.errand.iter_mut().for_each(|e| advance(e, succeeded, now)),
        _ => {}
    }
}

/// A hunter who finds the last known place empty runs on, once, the way the thief most likely went.
fn run_on(me: &mut Guard, arrived: bool, context: &Context) {
    let lead = me.memory.pending(FactKind::Thief).filter(|lead| lead.source != Source::Guessed);
    me.memory.settle(|fact| fact.kind == FactKind::Thief);
    if arrived
        && let Some(lead) = lead
        && let Some(at) = places::onward(me, context)
    {
        me.memory.note(FactKind::Checked, me.at, context.turn);
        me.memory.forget(|fact| fact.kind == FactKind::Thief);
        me.memory.learn(Fact { at, source: Source::Guessed, ..lead });
    }
}

fn advance(errand: &mut Errand, succeeded: bool, now: u32) {
    let finished = match &mut errand.kind {
        ErrandKind::Walk { path, visits, loops } => {
            *visits = visits.saturating_add(1);
            *loops > 0 && u64::from(*visits) >= u64::from(*loops) * path.len() as u64
        }
        ErrandKind::Follow { until, .. } => now >= *until,
    };
    if finished || !succeeded {
        errand.succeeded.get_or_insert(succeeded);
    }
}
