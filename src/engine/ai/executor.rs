//! The fourth layer: three states (`Goto`, `Animate`, `UseSmartObject`) that carry out any plan.

use super::actions::{is_travel, uses_object};
use super::atlas::advertised;
use super::route::{Router, within};
use super::{Context, talk, tasks};
use crate::content::{ActionKind as A, GoalKind};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::world::{Alert, Deed, Executor, FactKind, Guard, Intent, Role, Step};

pub enum Status {
    /// This is his next move.
    Busy(Intent),
    Done,
    Failed,
}

pub fn run(me: &mut Guard, context: &Context) -> Status {
    while let Some(&step) = me.plan.first() {
        let status = if is_travel(step.action) {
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
    let slow = [A::Reload, A::Restock, A::BatterDoor, A::FetchLight];
    me.executor != Executor::default() && me.plan.first().is_some_and(|s| slow.contains(&s.action))
}

fn travel(me: &mut Guard, step: Step, context: &Context) -> Status {
    let diagonal = context.kind(me).diagonal;
    let exact = me.plan.last().is_some_and(|last| last.action == A::TakeCover);
    // Two guards with one destination would otherwise shove each other off it for ever.
    let crowded =
        !exact && me.held_up >= 2 && me.at.king_steps(step.at) <= i32::from(step.reach) + 1;
    if within(me.at, step.at, step.reach, diagonal) || (crowded && !me.sees_thief) {
        return Status::Done;
    }
    if !keeps_way(me, step, context) {
        let Some(way) = find_way(me, step, context) else { return Status::Failed };
        let before = std::iter::once(&me.at).chain(&way);
        let dirs = before.zip(&way).filter_map(|(from, &to)| from.dir_to(to));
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
    passable && me.held_up != 1 && (!tasks::is_moving(me.task.goal) || on_target())
}

fn find_way(me: &Guard, step: Step, context: &Context) -> Option<Vec<Pos>> {
    let router = Router::new(me, step.action, context).among_colleagues();
    if let Some(way) = router.way(step.at, step.reach) {
        return Some(way);
    }
    let pressed = me.alertness.wary && context.kind(me).person;
    let router = if pressed { router.by_any_means() } else { router };
    let forced = pressed.then(|| router.way(step.at, step.reach)).flatten();
    let curious = step.at == me.task.at
        && matches!(me.task.goal, GoalKind::CatchThief | GoalKind::Investigate);
    forced.or_else(|| curious.then(|| router.approach(step.at))).filter(|way| !way.is_empty())
}

fn stride(me: &Guard, step: Step, context: &Context) -> Intent {
    let kind = context.kind(me);
    let mut ahead = me.executor.path();
    let next = ahead.next().unwrap_or(me.at);
    let heading = me.at.dir_to(next).unwrap_or(me.facing);
    if context.thing(next).is_shut_door() {
        return Intent { deed: Some(Deed::Open(next)), ..Intent::stand(heading) };
    }
    let mut steps = vec![next];
    let sprints =
        me.alert() == Alert::Hunting && context.turn.is_multiple_of(kind.sprint_every.into());
    let runnable = |pos: &Pos| context.scene.tile(*pos).is_walkable();
    let closes = |from: Pos| within(from, step.at, step.reach, kind.diagonal);
    let attacks = me.sees_thief
        && me.plan.get(1).is_some_and(|then| matches!(then.action, A::Strike | A::Bite));
    if sprints && runnable(&next) {
        // The extra step may be a lunge at the place where the thief stands, in case he gives way.
        let lunge = (attacks && can_lunge(me, next, step.at, context)).then_some(step.at);
        steps.extend(if closes(next) { lunge } else { ahead.next().filter(runnable) });
    }
    let strikes = attacks && is_ready(me, context) && steps.iter().any(|&at| closes(at));
    let quarry = me.memory.latest(FactKind::Thief).filter(|_| me.task.goal == GoalKind::CatchThief);
    let end = steps[steps.len() - 1];
    let chasing =
        quarry.filter(|_| me.sees_thief).and_then(|fact| end.dir_to(fact.at).or(next.dir_to(end)));
    let calls = kind.actions.contains(&A::CallForHelp) && talk::has_news(me);
    let ordered = me.order.filter(|order| order.role == Role::March).and_then(|order| order.facing);
    let tidy = kind.person && me.alert().is_at_ease() && context.atlas.shut_doors.contains(me.at);
    let deed = (strikes.then_some(Deed::Strike))
        .or(quarry.filter(|_| calls).map(|fact| Deed::Shout(fact.at)))
        .or(tidy.then_some(Deed::Close(me.at)));
    Intent { steps, facing: chasing.or(ordered).unwrap_or(heading), deed }
}

/// Nobody strikes on the turn he first spots the thief.
fn is_ready(me: &Guard, context: &Context) -> bool {
    me.alertness.since < context.turn
}

fn can_lunge(me: &Guard, from: Pos, to: Pos, context: &Context) -> bool {
    from.king_steps(to) == 1
        && context.scene.tile(to).is_walkable()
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
    me.executor = if uses_object(step.action) {
        Executor::UseSmartObject { at: step.at, until }
    } else {
        Executor::Animate { until }
    };
    Status::Busy(pose(me, step, until - now, context))
}

fn duration(me: &Guard, action: A) -> u32 {
    // Alone, he must watch his own back as well.
    let covered = me.order.is_some();
    match action {
        A::KeepWatch | A::Sit | A::Chat => me.task.pause.into(),
        A::LookAround if covered => 2,
        A::CheckHiding | A::TakeCover if covered => 1,
        A::CheckHiding if me.alert() == Alert::Hunting => 1,
        A::CheckHiding => 3,
        A::LookAround | A::TakeCover => 4,
        A::Relight | A::Restart | A::Wake | A::Reload | A::Restock | A::RingBell => 2,
        A::BatterDoor => 6,
        A::LieInWait => 15,
        _ => 1,
    }
}

/// The procedural check, made again on each turn of an action.
fn is_possible(me: &Guard, step: Step, context: &Context) -> bool {
    match step.action {
        action if uses_object(action) && context.is_in_use(step.at) => false,
        A::Strike | A::Bite | A::Aim | A::Shoot => me.sees_thief,
        A::KickDoor | A::BatterDoor => context.thing(step.at).is_shut_door(),
        A::FetchLight | A::Relight | A::CloseDoor | A::Restart | A::RingBell => {
            advertised(context.thing(step.at)) == Some(step.action)
        }
        A::TakeCover => !context.scene.is_smoky(step.at),
        _ => true,
    }
}

/// His move with `left` turns of an action to go. Its effect comes on the last.
fn pose(me: &Guard, step: Step, left: u32, context: &Context) -> Intent {
    let thief = me.memory.latest(FactKind::Thief).map_or(me.at, |fact| fact.at);
    let toward = |at: Pos| me.at.dir_to(at).unwrap_or(me.facing);
    let last = |deed: Deed| (left == 1).then_some(deed);
    let (facing, deed): (Dir, Option<Deed>) = match step.action {
        A::KeepWatch | A::Sit | A::TakeCover => (me.task.facing.unwrap_or(me.facing), None),
        A::LookAround if me.at != step.at && left == duration(me, step.action) => {
            (toward(step.at), None)
        }
        A::LookAround => (me.facing.turned(2), None),
        A::LieInWait => {
            let exit = context.atlas.exits.iter().min_by_key(|exit| exit.steps(me.at));
            (exit.map_or(me.facing, |&exit| toward(exit)), None)
        }
        A::Strike | A::Bite if is_ready(me, context) => {
            let steps = can_lunge(me, me.at, thief, context).then_some(thief).into_iter().collect();
            return Intent { steps, facing: toward(thief), deed: Some(Deed::Strike) };
        }
        A::Strike | A::Bite => (toward(thief), None),
        A::Sidestep => {
            return Intent { steps: vec![step.at], facing: toward(thief), deed: Some(Deed::Dodge) };
        }
        A::Aim => (toward(thief), Some(Deed::Aim)),
        A::Shoot => (toward(thief), Some(Deed::Shoot)),
        A::Reload => (toward(thief), last(Deed::Reload)),
        A::CallForHelp => (toward(thief), Some(Deed::Shout(thief))),
        action => (toward(step.at), object_deed(action, step.at, left, context)),
    };
    Intent { steps: Vec::new(), facing, deed }
}

fn object_deed(action: A, at: Pos, left: u32, context: &Context) -> Option<Deed> {
    Some(match action {
        A::Chat => Deed::Chat,
        A::KickDoor => Deed::Kick(at),
        A::BatterDoor if left > 1 => Deed::Kick(at),
        _ if left > 1 => return None,
        A::BatterDoor => Deed::Break(at),
        A::FetchLight => Deed::FetchLight(at),
        A::CheckHiding => Deed::Check(at),
        A::Relight => Deed::Relight(at),
        A::CloseDoor => Deed::Close(at),
        A::Restart => Deed::Restart(at),
        A::Restock => Deed::Restock(at),
        A::RingBell => Deed::Ring(at),
        A::Wake => Deed::Wake(context.colleague_at(at)?),
        _ => return None,
    })
}
