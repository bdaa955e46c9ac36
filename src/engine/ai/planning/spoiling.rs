//! Holds a plan against what he has learned since he made it.

use crate::content::{ActionKind as A, Manner, Thing};
use crate::engine::ai::{Context, means};
use crate::engine::world::{Executor, FactKind, Guard, Step};

/// Keeps the plan pointed at a colleague who moves, and gives any step that can no longer be done.
pub fn revise(me: &mut Guard, context: &Context) -> Option<Step> {
    follow_colleague(me, context);
    (0..me.plan.len()).find(|&index| is_spoiled(index, me, context)).map(|index| me.plan[index])
}

fn follow_colleague(me: &mut Guard, context: &Context) {
    let [travel, next, ..] = me.plan[..] else { return };
    if travel.action.row().manner != Manner::Travel {
        return;
    }
    let Some(other) = means::in_sight(next.action, me, context) else { return };
    (me.plan[0].at, me.plan[1].at) = (other.at, other.at);
    if means::at_hand(next.action, me, context).is_some() {
        me.plan.remove(0);
    } else if other.at == travel.at {
        return;
    }
    me.executor = Executor::default();
}

fn is_spoiled(index: usize, me: &Guard, context: &Context) -> bool {
    let (step, earlier) = (me.plan[index], &me.plan[..index]);
    let follows = |actions: [A; 2]| earlier.iter().any(|step| actions.contains(&step.action));
    // What he is doing may itself have changed the thing.
    let is_over = matches!(me.executor, Executor::Animate { until } | Executor::UseSmartObject { until, .. } if until > 0 && until <= context.turn);
    let (is_next, begun) = (index == 0, me.executor != Executor::default());
    match step.action {
        _ if is_next && is_over => false,
        A::FetchLight | A::RingBell | A::TakeKey => {
            context.thing(step.at).row().offers != Some(step.action)
        }
        A::Relight => {
            context.kind(me).needs_flame
                && !me.carries_light()
                && !follows([A::FetchLight, A::BorrowFlame])
        }
        A::Unlock => !me.gear.key && !follows([A::TakeKey, A::BorrowKey]),
        A::BorrowFlame | A::BorrowKey | A::Rouse => {
            is_next && !begun && means::at_hand(step.action, me, context).is_none()
        }
        A::Listen => is_next && context.thing(step.at) == Thing::Machine,
        A::Wedge => is_next && !me.sees_thief,
        A::HoldBank => {
            let thief = me.memory.latest(FactKind::Thief).map(|fact| fact.at);
            let drift = context.rules.household.obstacle_drift;
            let has_left = me
                .obstacle
                .zip(thief)
                .is_some_and(|(bank, thief)| bank.beyond.steps(thief) > drift);
            has_left || (is_next && begun && !me.sees_thief)
        }
        _ => false,
    }
}
