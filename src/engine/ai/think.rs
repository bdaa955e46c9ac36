//! One turn of thought for every guard: alertness, squads, goals, plans and the next move.

use super::air::Air;
use super::barks::{self, Bark};
use super::colleagues::Crowd;
use super::executor::{self, Status};
use super::goals::{Feelings, desires};
use super::{
    Context, Positions, Surroundings, alertness, notice, planning, second_act, squad, talk, tasks,
    traffic,
};
use crate::content::{ActionKind, Cue, GoalKind, Manner, Thing};
use crate::engine::world::{
    Alert, Event, Fact, FactKind, Guard, GuardId, Intent, Source, Squad, Step,
};

/// How many tasks may end within one turn's thought.
const MAX_ROUNDS: usize = 4;
/// A plan of so many steps is reported as an event.
const LONG_PLAN: usize = 4;

/// What came of a turn's thought, beyond the guards' own state.
#[derive(Default)]
pub struct Decisions {
    pub events: Vec<Event>,
    pub barks: Vec<Bark>,
}

pub fn think(
    guards: &mut [Guard],
    squads: &mut Vec<Squad>,
    air: &Air,
    around: &Surroundings,
) -> Decisions {
    let mut decisions = Decisions::default();
    for (id, guard) in guards.iter_mut().enumerate() {
        if let Some(cue) = settle(guard, around) {
            decisions.barks.push(Bark::new(id, cue));
        }
    }
    let positions = &Positions::of(guards);
    let crowd = Crowd { positions, air };
    talk::gossip(guards, crowd, around, &mut decisions);
    talk::call_out(guards, crowd, around);
    second_act::man_the_exits(guards, crowd, around, &mut decisions);
    squad::coordinate(guards, crowd, squads, around, &mut decisions);
    let mut squad_of: Vec<&[GuardId]> = vec![&[]; guards.len()];
    for squad in squads.iter() {
        squad.members.iter().for_each(|&member| squad_of[member] = &squad.members);
    }
    for id in 0..guards.len() {
        let mut me = std::mem::take(&mut guards[id]);
        let doing = |me: &Guard| {
            (me.plan.first().map(|step| step.action), barks::next_deed(me), me.task.heading_off)
        };
        let before = doing(&me);
        // Thinking reads his beliefs and never changes them.
        let beliefs = std::mem::take(&mut me.beliefs);
        let context =
            Context::new(id, &beliefs, crowd.known_to(id, &me, guards, squad_of[id]), around);
        me.intent = decide(&mut me, &context, &mut decisions);
        if doing(&me) != before {
            decisions.barks.extend(barks::for_plan(&me, before.1, &context));
        }
        guards[id] = Guard { beliefs, ..me };
    }
    traffic::resolve(guards, positions, around);
    decisions
}

/// Lets time work on his memory and his alertness.
fn settle(me: &mut Guard, around: &Surroundings) -> Option<Cue> {
    let now = around.turn;
    me.memory.fade(now);
    if me.is_down() {
        if now < me.idle_until {
            return None;
        }
        notice::wake(me, now, around.rules);
        return Some(Cue::Woke);
    }
    me.hindrance.take_if(|_| now >= me.idle_until);
    let before = me.alert();
    let has_errand =
        matches!(me.task.goal, GoalKind::FetchHelp | GoalKind::FollowGuide) && !me.plan.is_empty();
    // A frightened servant does not follow a lead up, and so is not kept on edge by it.
    let is_frightened = around.kind(me).is_civilian() && before == Alert::Searching;
    let lead = has_errand || (!is_frightened && me.memory.pending(FactKind::Disturbance).is_some());
    // He has not lost a thief whom he left at bay to fetch a light.
    if me.plan.iter().skip(1).any(|step| step.action == ActionKind::HoldBank) {
        me.alertness.stimulus = now;
    }
    alertness::cool(&mut me.alertness, lead, now, around.rules);
    if me.alert().is_at_ease() && me.task.goal != GoalKind::Restore {
        me.gear.brand = false;
    }
    if me.is_furious(now, around.rules) && !me.is_furious(now - 1, around.rules) {
        me.memory.forget(|fact| fact.kind == FactKind::Unreachable);
        me.rethink();
        return Some(Cue::Furious);
    }
    match (before, me.alert()) {
        (Alert::Hunting, Alert::Searching) => {
            me.memory.settle(|fact| fact.kind == FactKind::Disturbance);
            if let Some(lead) = me.memory.pending(FactKind::Thief) {
                me.memory.learn(Fact { kind: FactKind::Disturbance, turn: now, ..lead });
            }
            Some(Cue::LostHim)
        }
        (Alert::Searching, Alert::Wary) if !is_frightened => Some(Cue::GivesUp),
        _ => None,
    }
}

fn decide(me: &mut Guard, context: &Context, decisions: &mut Decisions) -> Intent {
    if me.is_down() || context.turn < me.idle_until {
        return Intent::stand(me.facing);
    }
    if let Some(step) = planning::revise(me, context) {
        return give_up(step, me, context, decisions);
    }
    if me.alert() == Alert::Suspicious
        && context.turn < me.alertness.since + context.tactics.stare_turns
    {
        me.rethink();
        me.task.goal = GoalKind::Investigate;
        let lead = me.memory.latest(FactKind::Disturbance);
        let lead =
            lead.map(|fact| context.floors().seen_on(context.floors().index(me.at), fact.at));
        return Intent::stand(lead.and_then(|at| me.at.dir_to(at)).unwrap_or(me.facing));
    }

    for _ in 0..MAX_ROUNDS {
        let mut wishes = desires(me, &Feelings::of(me, context), context);
        wishes.retain(|&(_, desire)| desire > 0);
        wishes.sort_by_key(|&(_, desire)| -desire);
        if !wishes.iter().any(|&(goal, _)| pursue(goal, me, context, decisions)) {
            break;
        }
        match executor::run(me, context) {
            Status::Busy(intent) => return intent,
            Status::Done => tasks::conclude(me, true, context),
            Status::Spoiled(step) => return give_up(step, me, context, decisions),
            Status::Obstructed(obstacle) => me.obstacle = Some(obstacle),
            Status::Failed
                if me.task.goal == GoalKind::CatchThief && has_just_seen(me, context) =>
            {
                me.rethink();
                return executor::hold_at_bay(me, context);
            }
            Status::Failed => match me.plan.first().map(|step| step.at) {
                // A bell, rack or torch was only a means, and the task may have another.
                Some(at) if at != me.task.at && at != me.at => {
                    me.memory.note(FactKind::Unreachable, at, context.turn);
                }
                _ => tasks::conclude(me, false, context),
            },
        }
        me.rethink();
    }
    Intent::stand(me.facing)
}

/// He says that his plan is spoiled, and takes a turn to think of another.
fn give_up(step: Step, me: &mut Guard, context: &Context, decisions: &mut Decisions) -> Intent {
    let (action, guard) = (step.action, context.id);
    match action {
        ActionKind::BorrowKey | ActionKind::Rouse => {
            me.memory.note(FactKind::LetDown, step.at, context.turn)
        }
        ActionKind::Wedge => me.memory.forget(|fact| fact.kind == FactKind::Contested),
        ActionKind::HoldBank => me.obstacle = None,
        _ => {}
    }
    me.rethink();
    decisions.events.push(Event::Foiled { guard, action });
    let subject = action.row().aim.unwrap_or_default().into();
    decisions.barks.push(Bark { subject, ..Bark::new(guard, Cue::Foiled) });
    Intent::stand(me.facing)
}

fn has_just_seen(me: &Guard, context: &Context) -> bool {
    let fresh = |fact: Fact| fact.age(context.turn) <= context.tactics.fright_turns;
    me.memory.latest(FactKind::Thief).is_some_and(|fact| fact.source == Source::Saw && fresh(fact))
}

/// Keeps or makes a plan for a goal, and tells whether he has one.
fn pursue(goal: GoalKind, me: &mut Guard, context: &Context, decisions: &mut Decisions) -> bool {
    let under_way = goal == me.task.goal && !me.plan.is_empty();
    if under_way && (!goal.row().moves || executor::is_committed(me)) {
        return true;
    }
    let Some(task) = tasks::task_for(goal, me, context) else { return false };
    if under_way && task == me.task {
        return true;
    }
    let old = std::mem::replace(&mut me.task, task);
    let Some(plan) = planning::plan(me, context) else {
        if goal == GoalKind::Restore && context.thing(task.at) == Thing::DeadTorch {
            decisions.barks.push(Bark::new(context.id, Cue::NoFlame));
        }
        tasks::conclude(me, false, context);
        me.task = old;
        return false;
    };
    let actions = |plan: &[Step]| plan.iter().map(|step| step.action).collect::<Vec<_>>();
    if plan.len() >= LONG_PLAN && actions(&plan) != actions(&me.plan) {
        decisions.events.push(Event::Planned { guard: context.id, plan: actions(&plan) });
    }
    if goal == GoalKind::FetchHelp {
        me.memory.note(FactKind::HelpSent, task.at, context.turn);
    }
    let first = |plan: &[Step]| {
        plan.first().map(|step| step.action).filter(|&a| a.row().manner == Manner::Travel)
    };
    // The way he is walking may still serve; the executor will see.
    if !under_way || first(&plan).is_none() || first(&plan) != first(&me.plan) {
        me.rethink();
    }
    me.plan = plan;
    true
}

/// Things graded from 0 to 100.
type Grades<T> = Vec<(T, i32)>;

/// A guard's feelings by name, and his desire for each goal.
pub fn introspect(
    id: GuardId,
    guards: &[Guard],
    air: &Air,
    around: &Surroundings,
) -> (Grades<&'static str>, Grades<GoalKind>) {
    let crowd = Crowd { positions: &Positions::of(guards), air };
    let context =
        Context::new(id, &guards[id].beliefs, crowd.known_to(id, &guards[id], guards, &[]), around);
    let feelings = Feelings::of(&guards[id], &context);
    let mut desires = desires(&guards[id], &feelings, &context);
    desires.sort_by_key(|&(_, desire)| -desire);
    (feelings.named(), desires)
}

/// The plan a guard would make for his present task, for the planner's benchmark.
#[cfg(feature = "unstable-internals")]
pub fn plan_afresh(
    id: GuardId,
    guards: &[Guard],
    air: &Air,
    around: &Surroundings,
) -> Option<Vec<Step>> {
    let crowd = Crowd { positions: &Positions::of(guards), air };
    let context =
        Context::new(id, &guards[id].beliefs, crowd.known_to(id, &guards[id], guards, &[]), around);
    planning::plan(&guards[id], &context)
}
