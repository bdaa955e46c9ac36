//! Where he believes that a flame, a key or help is to be had, and what keeps him from a place.

use super::floor_plan::Member;
use super::route::Router;
use super::{Context, places};
use crate::content::{ActionKind as A, GoalKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::world::{Alert, FactKind, Guard, GuardId, Obstacle, ObstacleKind, Role, Step};

/// What he has found in the way of his present task, if it is still there.
pub fn obstacle(me: &Guard, context: &Context) -> Option<Obstacle> {
    let obstacle = me.obstacle?;
    let holds = match obstacle.kind {
        ObstacleKind::Lock => {
            me.task.at == obstacle.beyond
                && context.thing(obstacle.at) == Thing::LockedDoor
                && me.alert() != Alert::Hunting
        }
        ObstacleKind::Bank => {
            me.task.goal == GoalKind::CatchThief
                && me.task.at.steps(obstacle.beyond) <= context.rules.household.obstacle_drift
                && !me.is_furious(context.turn, context.rules)
        }
    };
    holds.then_some(obstacle)
}

/// The locked door that alone keeps him from his task's place, if he would do something about it.
pub fn lock_in_the_way(me: &Guard, step: Step, context: &Context) -> Option<Obstacle> {
    let minds = match me.task.goal {
        GoalKind::Investigate | GoalKind::Search | GoalKind::Restore => true,
        GoalKind::FollowOrder => me.order.is_some_and(|order| order.role == Role::Check),
        GoalKind::Patrol => me.means_to(A::LookIn),
        _ => false,
    };
    let kind = context.kind(me);
    if !minds
        || step.at != me.task.at
        || me.gear.key
        || !kind.actions.contains(&A::TakeKey)
        || obstacle(me, context).is_some()
    {
        return None;
    }
    let way = Router::new(me, step.action, context).with_a_key().way(step.at, step.reach)?;
    let at = way.into_iter().find(|&at| context.thing(at) == Thing::LockedDoor)?;
    let has_means = (me.alertness.wary && kind.fights)
        || spare_key(me, context).or(key_holder(me, context)).is_some();
    has_means.then_some(Obstacle { kind: ObstacleKind::Lock, at, beyond: step.at })
}

/// Where he stands, if the thief is in plain sight and out of reach, and someone else might get at him.
/// `way` is his own way there.
pub fn bank(me: &Guard, way: Option<&[Pos]>, context: &Context) -> Option<Obstacle> {
    let thief = me.task.at;
    let is_hunter = me.task.sighted
        && me.task.goal == GoalKind::CatchThief
        && !me.is_furious(context.turn, context.rules);
    if !is_hunter || me.gear.arrows > 0 || !context.kind(me).actions.contains(&A::Summon) {
        return None;
    }
    let is_window = |at: Pos| context.thing(at) == Thing::Window;
    let staff = || context.floor_plan.staff.iter();
    let worth_holding = match way {
        None => staff().any(|member| member.shoots || member.swims),
        Some(way) => {
            me.memory.latest(FactKind::Summoned).is_none()
                && me.at.line_to(thief).take(2).any(is_window)
                && (way.len() > context.rules.household.long_way_round
                    || way.iter().copied().any(is_window))
                && staff().any(|member| member.shoots)
        }
    };
    worth_holding.then_some(Obstacle { kind: ObstacleKind::Bank, at: me.at, beyond: thief })
}

/// The object with the shortest walk to it and on to his task's place.
fn handiest(action: A, me: &Guard, reach: i32, context: &Context) -> Option<Pos> {
    let offers = |&at: &Pos| {
        context.thing(at).row().offers == Some(action) && places::is_open_to(me, at, context)
    };
    let mut objects = context.floor_plan.objects_near(me.at, reach).filter(offers).peekable();
    objects.peek()?;
    let flood = Router::new(me, A::Goto, context).flood(reach as u32);
    let walk = |at: Pos| at.sides().into_iter().filter_map(|side| flood.cost(side)).min();
    objects
        .filter_map(|at| Some((walk(at)? as i32 / 10 + context.steps(at, me.task.at), at)))
        .min()
        .map(|(_, at)| at)
}

pub fn torch(me: &Guard, reach: i32, context: &Context) -> Option<Pos> {
    handiest(A::FetchLight, me, reach, context)
}

pub fn spare_key(me: &Guard, context: &Context) -> Option<Pos> {
    handiest(A::TakeKey, me, context.rules.household.key_reach, context)
}

/// The nearest colleague in sight who could oblige him in an action.
pub fn in_sight<'a>(action: A, me: &Guard, context: &Context<'a>) -> Option<&'a Guard> {
    if !matches!(action, A::BorrowFlame | A::BorrowKey | A::Rouse) {
        return None;
    }
    let obliges = |other: &&Guard| match action {
        _ if other.is_down() || me.memory.knows(FactKind::Unreachable, other.at) => false,
        A::BorrowFlame => other.carries_light() && other.alert() != Alert::Hunting,
        A::BorrowKey => {
            other.gear.key && other.alert() != Alert::Hunting && !other.means_to(A::Unlock)
        }
        // A guard has no need to fetch men who are up and about: he can shout for them.
        _ => {
            let kind = context.kind(other);
            let is_needed =
                context.kind(me).is_civilian() || (kind.sleeps && other.alert() < Alert::Searching);
            kind.person && kind.fights && is_needed
        }
    };
    let near = context.colleagues.near(me.at, me.traits.sight.into());
    near.filter(obliges).min_by_key(|other| other.at.steps(me.at))
}

/// The same, if he is near enough for it.
pub fn at_hand(action: A, me: &Guard, context: &Context) -> Option<GuardId> {
    let household = &context.rules.household;
    let reach = if action == A::Rouse { household.rousing_reach } else { household.handing_reach };
    let other = in_sight(action, me, context).filter(|other| other.at.steps(me.at) <= reach)?;
    context.colleagues.on(other.at)
}

/// The nearest place where one of the staff is usually found, unless he has looked for him already.
fn haunt(me: &Guard, reach: i32, context: &Context, fits: impl Fn(&Member) -> bool) -> Option<Pos> {
    let let_downs = me.memory.facts().iter().filter(|fact| fact.kind == FactKind::LetDown);
    if let_downs.count() >= context.rules.household.most_let_downs {
        return None;
    }
    let staff =
        context.floor_plan.staff.iter().filter(|member| member.id != context.id && fits(member));
    let haunts = staff.flat_map(|member| member.haunts.iter().copied());
    let hopeful = |&at: &Pos| {
        context.steps(me.at, at) <= reach
            && !me.memory.knows(FactKind::LetDown, at)
            && !me.memory.knows(FactKind::Unreachable, at)
    };
    haunts.filter(hopeful).min_by_key(|&at| context.steps(me.at, at))
}

pub fn key_holder(me: &Guard, context: &Context) -> Option<Pos> {
    let seen = in_sight(A::BorrowKey, me, context).map(|holder| holder.at);
    // A stop behind the lock is no use to him.
    let reachable = |&at: &Pos| Router::new(me, A::Goto, context).way(at, 1).is_some();
    seen.or_else(|| {
        haunt(me, context.rules.household.key_reach, context, |member| member.has_key)
            .filter(reachable)
    })
}

/// A guard goes to the sleepers. Anyone else goes to whoever is surest to be found.
pub fn help(me: &Guard, context: &Context) -> Option<Pos> {
    let reach = context.rules.household.help_reach;
    if let Some(helper) = in_sight(A::Rouse, me, context) {
        return Some(helper.at);
    }
    if !context.kind(me).is_civilian() {
        return haunt(me, reach, context, |member| member.sleeps);
    }
    haunt(me, reach, context, |member| member.fights && member.haunts.len() == 1)
        .or_else(|| haunt(me, reach, context, |member| member.fights))
}

/// The machine that hides what he is listening for. Stopping one of a row would gain nothing.
pub fn machine_to_stop(me: &Guard, context: &Context) -> Option<Pos> {
    let (lead, reach) =
        (me.memory.latest(FactKind::SearchOrigin)?.at, context.rules.household.machine_reach);
    let mut running = context
        .floor_plan
        .objects_near(lead, 2 * reach)
        .filter(|&at| context.thing(at) == Thing::Machine);
    let (Some(machine), None) = (running.next(), running.next()) else { return None };
    let is_near =
        context.steps(machine, lead) <= reach && context.steps(me.at, machine) <= 2 * reach;
    (is_near && places::is_open_to(me, machine, context)).then_some(machine)
}
