//! Squads form from alerted guards who can see or hear each other, and re-form as they part.

use crate::content::GoalKind;
use crate::engine::ai::{Decisions, Positions, Surroundings, talk};
use crate::engine::world::{Alert, Behaviour, Event, Guard, GuardId, Progress, Role, Squad};

pub fn reform(
    guards: &mut [Guard],
    positions: &Positions,
    squads: &mut Vec<Squad>,
    around: &Surroundings,
    decisions: &mut Decisions,
) {
    let fit: Vec<bool> =
        guards.iter().map(|g| g.alert() >= Alert::Searching && talk::can_talk(g, around)).collect();
    squads.retain_mut(|squad| {
        let before = squad.members.clone();
        let stays = |&id: &GuardId| {
            let near = |&mate: &GuardId| {
                mate != id
                    && fit[mate]
                    && guards[mate].at.steps(guards[id].at) <= around.tactics.parted
            };
            let posted = guards[id].order.is_some_and(|order| order.role == Role::HoldExit);
            fit[id] && (posted || before.iter().any(near))
        };
        squad.members.retain(stays);
        if squad.members.len() < 2 {
            squad.members.clear();
            if let Some(manoeuvre) = squad.manoeuvre {
                // A search has run its course when the searchers give up.
                let spent = manoeuvre.behaviour == Behaviour::Search
                    && before.iter().any(|&id| guards[id].alert().is_at_ease());
                let progress = if spent { Progress::Finished } else { Progress::Failed };
                let (leader, behaviour) = (before[0], manoeuvre.behaviour);
                decisions.events.push(Event::Squad { leader, behaviour, progress });
            }
        }
        for &id in before.iter().filter(|id| !squad.members.contains(id)) {
            guards[id].order = None;
        }
        !squad.members.is_empty()
    });
    if !fit.contains(&true) {
        return;
    }
    let mut squad_of = vec![None; guards.len()];
    for (index, squad) in squads.iter().enumerate() {
        squad.members.iter().for_each(|&id| squad_of[id] = Some(index));
    }
    for id in (0..guards.len()).filter(|&id| fit[id]) {
        let due = (around.turn + id as u32).is_multiple_of(around.tactics.muster_turns);
        if due || guards[id].alertness.since + 1 >= around.turn {
            let near = positions.near(guards[id].at, around.tactics.muster_reach);
            let company = near.filter(|&other| other != id && fit[other]);
            muster(id, company, guards, squads, &mut squad_of, around);
        }
    }
    squads.retain(|squad| !squad.members.is_empty());
}

/// Joins a guard's squad to those of the guards he is in touch with, as far as there is room.
fn muster(
    id: GuardId,
    company: impl Iterator<Item = GuardId>,
    guards: &mut [Guard],
    squads: &mut Vec<Squad>,
    squad_of: &mut [Option<usize>],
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
        if !apart || !compatible || !talk::in_touch(me, him, around) {
            continue;
        }
        let members =
            |squad: Option<usize>, id| squad.map_or(vec![id], |s| squads[s].members.clone());
        let mut joined = [members(mine, id), members(his, other)].concat();
        joined.sort_by_key(|&mate| !around.kind(&guards[mate]).leads);
        // The behaviour under way goes on, and newcomers are given slots in it.
        let kept = mine.or(his).unwrap_or_else(|| {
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
        if let Some(absorbed) = his.filter(|&his| his != kept) {
            squads[absorbed].members.drain(..).for_each(|mate| guards[mate].order = None);
        }
    }
}
