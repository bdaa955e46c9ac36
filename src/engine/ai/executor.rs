//! The fourth layer: three states (`Goto`, `Animate`, `UseSmartObject`) that carry out any plan.

use super::poses::pose;
use super::route::{Router, within};
use super::{Context, means, planning, second_act, talk};
use crate::content::{ActionKind as A, GoalKind, Manner, Thing};
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::world::{Alert, Deed, Executor, FactKind, Guard, Intent, Obstacle, Role, Step};

pub enum Status {
    /// This is his next move.
    Busy(Intent),
    Done,
    Failed,
    /// A step that was a means to his end cannot be done.
    Spoiled(Step),
    /// He has found something in his way that calls for another plan.
    Obstructed(Obstacle),
}

pub fn run(me: &mut Guard, context: &Context) -> Status {
    while !me.plan.is_empty() {
        if let Some(step) = planning::revise(me, context) {
            return Status::Spoiled(step);
        }
        let step = me.plan[0];
        let status = if step.action.row().manner == Manner::Travel {
            travel(me, step, context)
        } else {
            perform(me, step, context)
        };
        if !matches!(status, Status::Done) {
            return status;
        }
        me.plan.remove(0);
        me.executor = Executor::default();
    }
    Status::Done
}

/// Whether he finishes what he has begun before he reconsiders a moving target.
pub fn is_committed(me: &Guard) -> bool {
    me.executor != Executor::default() && me.plan.first().is_some_and(|s| s.action.row().commits)
}

fn travel(me: &mut Guard, step: Step, context: &Context) -> Status {
    let diagonal = context.kind(me).diagonal;
    let exact = me.plan.last().is_some_and(|last| last.action == A::TakeCover);
    // Two guards with one destination would otherwise shove each other off it for ever.
    let crowded = !exact
        && me.held_up >= context.tactics.patience
        && me.at.king_steps(step.at) <= i32::from(step.reach) + 1
        && context.floors().same(me.at, step.at);
    if within(me.at, step.at, step.reach, diagonal, &context.picture) || (crowded && !me.sees_thief)
    {
        return Status::Done;
    }
    // A guide has led far enough when the thief himself is in the way.
    if step.action == A::LeadBack && me.sees_thief && me.held_up > 0 {
        return Status::Done;
    }
    if !keeps_way(me, step, context) {
        let way = match find_way(me, step, context) {
            Ok(way) => way,
            Err(status) => return status,
        };
        // He keeps a way only as far as the next stairs, and finds the rest from their other end.
        let floors = context.floors();
        let steps = std::iter::once(&me.at).chain(&way).zip(&way);
        let steps = steps.take_while(|&(&from, _)| floors.same(from, me.at));
        let dirs = steps.filter_map(|(&from, &to)| floors.dir_of_step(from, to));
        let mut way: Vec<u8> = dirs.map(u8::from).collect();
        way.reverse();
        me.executor = Executor::Goto { from: me.at, way };
        me.memory.settle(|fact| fact.kind == FactKind::Jammed);
    }
    Status::Busy(stride(me, step, context))
}

/// Crosses off the tiles he has walked, and tells whether the rest of the way is still good.
fn keeps_way(me: &mut Guard, step: Step, context: &Context) -> bool {
    let walked =
        me.executor.path().take(2).position(|pos| pos == me.at).map_or(0, |index| index + 1);
    let Executor::Goto { from, way } = &mut me.executor else { return false };
    if walked == 0 && *from != me.at {
        return false;
    }
    *from = me.at;
    way.truncate(way.len() - walked);
    // A far target may drift a little before the way is worth finding again.
    let drift = i32::from(step.reach) * 2 + way.len() as i32 / 5;
    let router = Router::new(me, step.action, context).by_any_means();
    let passable =
        me.executor.path().next().is_some_and(|next| router.extra(me.at, next).is_some());
    let on_target = || me.executor.path().last().is_some_and(|end| end.steps(step.at) <= drift);
    passable && me.held_up != 1 && (!me.task.goal.row().moves || on_target())
}

fn find_way(me: &Guard, step: Step, context: &Context) -> Result<Vec<Pos>, Status> {
    let router = Router::new(me, step.action, context).among_colleagues();
    let is_direct = step.at == me.task.at;
    let way = router.way_past_colleagues(step.at, step.reach);
    if way.is_none()
        && let Some(lock) = means::lock_in_the_way(me, step, context)
    {
        return Err(Status::Obstructed(lock));
    }
    let way = way.or_else(|| last_resort(me, step, router, context));
    if is_direct && let Some(bank) = means::bank(me, way.as_deref(), context) {
        return Err(Status::Obstructed(bank));
    }
    way.ok_or(Status::Failed)
}

/// A way by force, or else to as near as he can get.
fn last_resort(me: &Guard, step: Step, mut router: Router, context: &Context) -> Option<Vec<Pos>> {
    if me.alertness.wary && context.kind(me).person && context.kind(me).fights {
        router = router.by_any_means();
        if let Some(way) = router.way(step.at, step.reach) {
            return Some(way).filter(|way| !way.is_empty());
        }
    }
    if step.at != me.task.at
        || !matches!(me.task.goal, GoalKind::CatchThief | GoalKind::Investigate)
    {
        return None;
    }
    Some(router.approach(step.at)).filter(|way| !way.is_empty())
}

fn stride(me: &Guard, step: Step, context: &Context) -> Intent {
    let kind = context.kind(me);
    let mut ahead = me.executor.path();
    let next = ahead.next().unwrap_or(me.at);
    let heading = me.at.dir_to(next).unwrap_or(me.facing);
    if context.thing(next).is_shut_door() {
        return Intent { deed: Some(Deed::Open(next)), ..Intent::stand(heading) };
    }
    if context.thing(next) == Thing::Crate {
        return Intent { deed: Some(Deed::Smash(next)), ..Intent::stand(heading) };
    }
    let mut steps = vec![context.floors().landing(next)];
    let hurries = me.alert() == Alert::Hunting
        || me.task.goal == GoalKind::FetchHelp && step.action != A::LeadBack;
    let sprints = hurries && context.turn.is_multiple_of(kind.sprint_every.into());
    let runnable =
        |&pos: &Pos| context.picture.tile(pos).is_walkable() && !context.thing(pos).is_stairs();
    let closes = |from: Pos| within(from, step.at, step.reach, kind.diagonal, &context.picture);
    let attacks = me.sees_thief
        && me.plan.get(1).is_some_and(|then| matches!(then.action, A::Strike | A::Bite));
    if sprints && runnable(&next) {
        if !closes(next) {
            steps.extend(ahead.next().filter(runnable));
        } else if attacks && can_lunge(me, next, step.at, context) {
            // A lunge at the place where the thief stands, in case he gives way.
            steps.push(step.at);
        }
    }
    let strikes = attacks && is_ready(me, context) && steps.iter().any(|&at| closes(at));
    let quarry = match me.task.goal {
        GoalKind::CatchThief => me.memory.latest(FactKind::Thief).map(|fact| fact.at),
        _ => None,
    };
    let end = steps[steps.len() - 1];
    let facing = match quarry {
        Some(thief) if me.sees_thief && context.floors().same(end, thief) => {
            end.dir_to(thief).or(next.dir_to(end))
        }
        _ => None,
    };
    let ordered = me.order.filter(|order| order.role == Role::March).and_then(|order| order.facing);
    let shuts_doors = me.alert().is_at_ease() || second_act::locks_doors(me, context.floor_plan);
    let deed = if strikes {
        Some(Deed::Strike)
    } else if let Some(thief) = quarry
        && kind.actions.contains(&A::CallForHelp)
        && talk::has_news(me)
    {
        Some(Deed::Shout(thief))
    } else if kind.person && shuts_doors && context.floor_plan.shut_doors.contains(me.at) {
        Some(Deed::Close(me.at))
    } else {
        None
    };
    Intent { steps, facing: facing.or(ordered).unwrap_or(heading), deed }
}

/// A hunter who cannot get at the thief keeps him in sight from where he is, and calls the others.
pub fn hold_at_bay(me: &Guard, context: &Context) -> Intent {
    let thief = me.task.at;
    let calls = context.kind(me).actions.contains(&A::CallForHelp) && talk::has_news(me);
    let facing = me.at.dir_to(thief).unwrap_or(me.facing);
    Intent { steps: Vec::new(), facing, deed: calls.then_some(Deed::Shout(thief)) }
}

/// Nobody strikes on the turn he first spots the thief.
pub fn is_ready(me: &Guard, context: &Context) -> bool {
    me.alertness.since < context.turn
}

pub fn can_lunge(me: &Guard, from: Pos, to: Pos, context: &Context) -> bool {
    from.king_steps(to) == 1
        && context.floors().same(from, to)
        && !context.thing(to).is_stairs()
        && context.picture.tile(to).is_walkable()
        && Router::new(me, A::Goto, context).extra(from, to).is_some()
}

fn perform(me: &mut Guard, step: Step, context: &Context) -> Status {
    let now = context.turn;
    let until = match me.executor {
        Executor::Animate { until } | Executor::UseSmartObject { until, .. } if until > 0 => until,
        _ => now + duration(me, step.action),
    };
    if now >= until {
        return Status::Done;
    }
    if !is_possible(me, step, context) {
        return Status::Failed;
    }
    me.executor = if step.action.row().manner == Manner::WithObject {
        Executor::UseSmartObject { at: step.at, until }
    } else {
        Executor::Animate { until }
    };
    Status::Busy(pose(me, step, until - now, context))
}

pub fn duration(me: &Guard, action: A) -> u32 {
    let row = action.row();
    // A hunter does not stop to watch his back.
    let covered = me.order.is_some() || (action == A::CheckHiding && me.alert() == Alert::Hunting);
    match (action, row.covered_turns) {
        (A::KeepWatch | A::Sit | A::Chat | A::Sleep, _) => me.task.pause.into(),
        (_, Some(turns)) if covered => turns,
        _ => row.turns,
    }
}

/// The procedural check, made again on each turn of an action.
fn is_possible(me: &Guard, step: Step, context: &Context) -> bool {
    match step.action {
        action
            if action.row().manner == Manner::WithObject
                && context.colleagues.is_in_use(step.at) =>
        {
            false
        }
        A::Strike | A::Bite | A::Aim | A::Shoot => me.sees_thief,
        A::KickDoor | A::BatterDoor => context.thing(step.at).is_shut_door(),
        A::FetchLight | A::Relight | A::CloseDoor | A::Restart | A::RingBell | A::StopMachine => {
            context.thing(step.at).row().offers == Some(step.action)
        }
        A::TakeCover => !context.picture.is_smoky(step.at),
        _ => true,
    }
}
