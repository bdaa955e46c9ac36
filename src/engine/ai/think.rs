//! One turn of thought for every guard: alertness, squads, goals, plans and the next move.

use super::barks::Cue;
use super::executor::{self, Status};
use super::goals::{Feelings, desires};
use super::{
    Context, Crowd, Surroundings, actions, alertness, notice, squad, talk, tasks, traffic,
};
use crate::content::GoalKind;
use crate::engine::world::{
    Alert, Event, Fact, FactKind, Guard, GuardId, Intent, Source, Squad, Step,
};

/// Turns that a guard stops and stares before he goes to look.
const STARE_TURNS: u32 = 2;
/// How many tasks may end within one turn's thought.
const MAX_ROUNDS: usize = 4;

/// What came of a turn's thought, beyond the guards' own state.
#[derive(Default)]
pub struct Decisions {
    pub events: Vec<Event>,
    /// What each would like to say.
    pub cues: Vec<(GuardId, Cue)>,
}

pub fn think(guards: &mut [Guard], squads: &mut Vec<Squad>, around: &Surroundings) -> Decisions {
    let mut decisions = Decisions::default();
    for (id, guard) in guards.iter_mut().enumerate() {
        decisions.cues.extend(settle(guard, around).map(|cue| (id, cue)));
    }
    let crowd = &Crowd::of(guards);
    talk::gossip(guards, crowd, around);
    squad::coordinate(guards, crowd, squads, around, &mut decisions);
    let mut squad_of: Vec<&[GuardId]> = vec![&[]; guards.len()];
    for squad in squads.iter() {
        squad.members.iter().for_each(|&member| squad_of[member] = &squad.members);
    }
    for id in 0..guards.len() {
        let mut me = std::mem::take(&mut guards[id]);
        let doing = |me: &Guard| (me.plan.first().map(|step| step.action), me.task.heading_off);
        let before = doing(&me);
        let context = Context { around: *around, id, guards, crowd, squad: squad_of[id] };
        me.intent = decide(&mut me, &context);
        if doing(&me) != before {
            decisions.cues.extend(Cue::for_plan(&me, &context).map(|cue| (id, cue)));
        }
        guards[id] = me;
    }
    traffic::resolve(guards, around.turn);
    decisions
}

/// Lets time work on his memory and his alertness.
fn settle(me: &mut Guard, around: &Surroundings) -> Option<Cue> {
    let now = around.turn;
    me.memory.fade(now);
    if me.is_down() {
        return (now >= me.idle_until).then(|| notice::wake(me, now)).map(|()| Cue::Woke);
    }
    let before = me.alert();
    let lead = me.memory.pending(FactKind::Disturbance).is_some();
    alertness::cool(&mut me.alertness, lead, now, around.rules);
    if me.alert().is_at_ease() {
        me.gear.brand = false;
    }
    match (before, me.alert()) {
        (Alert::Hunting, Alert::Searching) => {
            me.memory.settle(|fact| fact.kind == FactKind::Disturbance);
            if let Some(lead) = me.memory.pending(FactKind::Thief) {
                me.memory.learn(Fact { kind: FactKind::Disturbance, turn: now, ..lead });
            }
            Some(Cue::LostHim)
        }
        (Alert::Searching, Alert::Wary) => Some(Cue::GivesUp),
        _ => None,
    }
}

fn decide(me: &mut Guard, context: &Context) -> Intent {
    if me.is_down() || context.turn < me.idle_until {
        return Intent::stand(me.facing);
    }
    if me.alert() == Alert::Suspicious && context.turn < me.alertness.since + STARE_TURNS {
        me.rethink();
        me.task.goal = GoalKind::Investigate;
        let lead = me.memory.latest(FactKind::Disturbance);
        return Intent::stand(lead.and_then(|fact| me.at.dir_to(fact.at)).unwrap_or(me.facing));
    }
    for _ in 0..MAX_ROUNDS {
        let wishes = desires(me, &Feelings::of(me, context), context);
        if !wishes.iter().any(|&(goal, desire)| desire > 0 && pursue(goal, me, context)) {
            break;
        }
        match executor::run(me, context) {
            Status::Busy(intent) => return intent,
            Status::Done => tasks::conclude(me, true, context),
            Status::Failed => match me.plan.first().map(|step| step.at) {
                // A bell, rack or torch was only a means, and the task may have another.
                Some(at) if at != me.task.at && at != me.at => {
                    me.memory.learn(Fact::new(
                        FactKind::Unreachable,
                        at,
                        context.turn,
                        Source::Felt,
                    ));
                }
                _ => tasks::conclude(me, false, context),
            },
        }
        me.rethink();
    }
    Intent::stand(me.facing)
}

/// Keeps or makes a plan for a goal, and tells whether he has one.
fn pursue(goal: GoalKind, me: &mut Guard, context: &Context) -> bool {
    let under_way = goal == me.task.goal && !me.plan.is_empty();
    if under_way && (!tasks::is_moving(goal) || executor::is_committed(me)) {
        return true;
    }
    let Some(task) = tasks::task_for(goal, me, context) else { return false };
    if under_way && task == me.task {
        return true;
    }
    let old = std::mem::replace(&mut me.task, task);
    let Some(plan) = actions::plan(me, context) else {
        tasks::conclude(me, false, context);
        me.task = old;
        return false;
    };
    let first =
        |plan: &[Step]| plan.first().map(|step| step.action).filter(|&a| actions::is_travel(a));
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
    around: &Surroundings,
) -> (Grades<&'static str>, Grades<GoalKind>) {
    let context = Context { around: *around, id, guards, crowd: &Crowd::of(guards), squad: &[] };
    let feelings = Feelings::of(&guards[id], &context);
    (feelings.named(), desires(&guards[id], &feelings, &context))
}

/// The plan a guard would make for his present task, for the planner's benchmark.
#[cfg(feature = "unstable-internals")]
pub fn plan_afresh(id: GuardId, guards: &[Guard], around: &Surroundings) -> Option<Vec<Step>> {
    let context = Context { around: *around, id, guards, crowd: &Crowd::of(guards), squad: &[] };
    actions::plan(&guards[id], &context)
}
