//! Squads form from alerted guards who can see or hear each other, and re-form as they part.

use crate::content::GoalKind;
use crate::engine::ai::air::Air;
use crate::engine::ai::colleagues::Crowd;
use crate::engine::ai::{Decisions, Surroundings, talk};
use crate::engine::grid::Pos;
use crate::engine::world::{
    Alert, Behaviour, Event, FactKind, Guard, GuardId, Progress, Role, Squad,
};

pub fn reform(
    guards: &mut [Guard],
    crowd: Crowd,
    squads: &mut Vec<Squad>,
    around: &Surroundings,
    decisions: &mut Decisions,
) {
    let fit: Vec<bool> = guards.iter().map(|guard| is_fit(guard, around)).collect();
    squads.retain_mut(|squad| keep_together(squad, guards, crowd.air, around, decisions));
    let mut squad_of = vec![None; guards.len()];
    for (index, squad) in squads.iter().enumerate() {
        squad.members.iter().for_each(|&id| squad_of[id] = Some(index));
    }
    for id in 0..guards.len() {
        let me = &mut guards[id];
        if !fit[id] {
            me.order = None;
            continue;
        }
        let alone = squad_of[id].is_none_or(|squad| squads[squad].members.len() == 1);
        if alone {
            keep_standing_order(me);
        }
        let due = (around.turn + id as u32).is_multiple_of(around.tactics.muster_turns);
        if due || me.order.is_some() && alone || me.alertness.since + 1 >= around.turn {
            let near = crowd.positions.near(me.at, around.tactics.muster_reach);
            let company = near.filter(|&other| other != id && fit[other]);
            muster(id, company, guards, squads, &mut squad_of, crowd.air, around);
        }
    }
    squads.retain(|squad| !squad.members.is_empty());
}

fn is_fit(guard: &Guard, around: &Surroundings) -> bool {
    let is_away = match guard.task.goal {
        GoalKind::FetchHelp | GoalKind::Listen => !guard.plan.is_empty(),
        _ => {
            guard.alert() != Alert::Hunting
                && [FactKind::Guide, FactKind::Posted]
                    .iter()
                    .any(|&kind| guard.memory.latest(kind).is_some())
        }
    };
    guard.alert() >= Alert::Searching
        && talk::can_talk(guard, around)
        && around.kind(guard).fights
        && !is_away
}

/// The pairs by which the first member reaches the others, nearest first.
pub fn links(
    members: &[GuardId],
    joins: impl Fn(GuardId, GuardId) -> bool,
) -> Vec<(GuardId, GuardId)> {
    let (mut reached, mut links) = (Vec::from_iter(members.first().copied()), Vec::new());
    let mut next = 0;
    while let Some(&nearer) = reached.get(next) {
        for &further in members {
            if !reached.contains(&further) && joins(nearer, further) {
                reached.push(further);
                links.push((nearer, further));
            }
        }
        next += 1;
    }
    links
}

/// Lets go of those who are out of touch with the leader, and tells whether the squad goes on.
fn keep_together(
    squad: &mut Squad,
    guards: &mut [Guard],
    air: &Air,
    around: &Surroundings,
    decisions: &mut Decisions,
) -> bool {
    let before = squad.members.clone();
    squad.members.retain(|&id| is_fit(&guards[id], around));
    let links = links(&squad.members, |a, b| talk::in_touch(&guards[a], &guards[b], air, around));
    let (present, parted): (Vec<GuardId>, Vec<GuardId>) = squad.members.iter().partition(|&&id| {
        id == squad.members[0] || links.iter().any(|&(_, further)| further == id)
    });
    // The rest leave to a man who has gone the place that he was sent to.
    let sent: Vec<Pos> = parted.iter().filter_map(|&id| Some(guards[id].order?.at)).collect();
    if squad.manoeuvre.is_some_and(|manoeuvre| manoeuvre.behaviour == Behaviour::Search) {
        for &id in &present {
            sent.iter().for_each(|&at| guards[id].memory.note(FactKind::Checked, at, around.turn));
        }
    }
    squad.members = present;
    if squad.members.len() > 1 {
        squad.alone_since = None;
        return true;
    }
    let Some(manoeuvre) = squad.manoeuvre else { return false };
    let since = *squad.alone_since.get_or_insert(around.turn);
    if !squad.members.is_empty() && around.turn.saturating_sub(since) < around.tactics.parted_turns
    {
        return true;
    }
    // A search has run its course when the searchers give up.
    let spent = manoeuvre.behaviour == Behaviour::Search
        && before.iter().any(|&id| guards[id].alert().is_at_ease());
    let progress = if spent { Progress::Finished } else { Progress::Failed };
    if let Some(&leader) = before.first() {
        decisions.events.push(Event::Squad { leader, behaviour: manoeuvre.behaviour, progress });
    }
    false
}

/// Out of touch, he finishes what he was told to do, and is then his own master.
fn keep_standing_order(me: &mut Guard) {
    let Some(order) = &mut me.order else { return };
    match (order.role, order.succeeded) {
        (Role::HoldExit, None | Some(true))
        | (Role::Check | Role::TakeCover | Role::March, None) => {}
        (Role::Watch, None | Some(true)) => {
            (order.role, order.succeeded) = (Role::Check, None);
            me.rethink();
        }
        _ => me.order = None,
    }
    if me.alert() == Alert::Hunting && me.order.is_some_and(|order| order.role != Role::TakeCover) {
        me.order = None;
    }
}

/// Joins a guard's squad to those of the guards he is in touch with, as far as there is room.
fn muster(
    id: GuardId,
    company: impl Iterator<Item = GuardId>,
    guards: &mut [Guard],
    squads: &mut Vec<Squad>,
    squad_of: &mut [Option<usize>],
    air: &Air,
    around: &Surroundings,
) {
    for other in company {
        let (me, him) = (&guards[id], &guards[other]);
        let (mine, his) = (squad_of[id], squad_of[other]);
        let size = |squad: Option<usize>| squad.map_or(1, |squad| squads[squad].members.len());
        let most = around.rules.squad_size as usize;
        if size(mine) >= most {
            return;
        }
        let apart = mine.is_none() || mine != his;
        let compatible = me.traits.squad == him.traits.squad && size(mine) + size(his) <= most;
        if !apart || !compatible || !talk::in_touch(me, him, air, around) {
            continue;
        }
        let members =
            |squad: Option<usize>, id| squad.map_or(vec![id], |s| squads[s].members.clone());
        let mut joined = [members(mine, id), members(his, other)].concat();
        joined.sort_by_key(|&mate| !around.kind(&guards[mate]).leads);
        // The behaviour under way goes on, and newcomers are given slots in it.
        let is_busy = |squad: &usize| squads[*squad].manoeuvre.is_some();
        let kept = his.filter(is_busy).or(mine).or(his).unwrap_or_else(|| {
            squads.push(Squad::default());
            squads.len() - 1
        });
        joined.iter().for_each(|&mate| squad_of[mate] = Some(kept));
        squads[kept].members = joined;
        // Now that he has a mate, another way may serve better.
        if guards[other].task.goal == GoalKind::CatchThief
            && guards[other].executor.path().nth(2).is_some()
        {
            guards[other].rethink();
        }
        for absorbed in [mine, his].into_iter().flatten().filter(|&squad| squad != kept) {
            squads[absorbed].members.drain(..).for_each(|mate| guards[mate].order = None);
        }
    }
}
