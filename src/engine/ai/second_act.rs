//! What the household does once it knows that the prize is gone, on a map that has a second act.

use super::colleagues::Crowd;
use super::{Bark, Decisions, FloorPlan, Surroundings, talk};
use crate::content::{Cue, GoalKind};
use crate::engine::world::{Alert, Event, Fact, FactKind, Guard, GuardId, Source};

/// How many exits one man gives orders about.
const MOST_EXITS: usize = 4;

fn knows_of_theft(guard: &Guard, floor_plan: &FloorPlan) -> bool {
    floor_plan.has_second_act && guard.memory.latest(FactKind::MissingPrize).is_some()
}

/// Whether he locks each door behind him. A hunter has no time for it.
pub fn locks_doors(guard: &Guard, floor_plan: &FloorPlan) -> bool {
    knows_of_theft(guard, floor_plan)
        && guard.alert() != Alert::Hunting
        && guard.task.goal != GoalKind::FetchHelp
}

/// The captain does it when he hears. The finder does it if he has no way to tell one.
fn is_in_charge(guard: &Guard, around: &Surroundings) -> bool {
    let (kind, memory) = (around.kind(guard), &guard.memory);
    if !knows_of_theft(guard, around.floor_plan)
        || !is_free(guard, around)
        || memory.latest(FactKind::ExitsManned).is_some()
    {
        return false;
    }
    let found_it = memory.latest(FactKind::MissingPrize).is_some_and(|fact| fact.is_first_hand());
    let has_rung = memory.latest(FactKind::BellRung).is_some();
    let has_tried = has_rung || memory.latest(FactKind::HelpSent).is_some_and(|sent| sent.settled);
    let captain_knows = has_rung && around.floor_plan.staff.iter().any(|member| member.leads);
    kind.leads || (found_it && has_tried && !captain_knows)
}

fn is_free(guard: &Guard, around: &Surroundings) -> bool {
    talk::can_talk(guard, around)
        && around.kind(guard).goals.contains(&GoalKind::GuardExit)
        && guard.alert() != Alert::Hunting
        && guard.task.goal != GoalKind::FetchHelp
        && guard.memory.latest(FactKind::Posted).is_none()
}

/// Sends a man in earshot to each exit. With nobody to send, he goes himself.
pub fn man_the_exits(
    guards: &mut [Guard],
    crowd: Crowd,
    around: &Surroundings,
    decisions: &mut Decisions,
) {
    let (now, loudness) = (around.turn, around.rules.speech_noise);
    for chief in 0..guards.len() {
        if !is_in_charge(&guards[chief], around) {
            continue;
        }
        let here = guards[chief].at;
        guards[chief].memory.note(FactKind::ExitsManned, here, now);
        for &exit in around.floor_plan.exits.iter().take(MOST_EXITS) {
            let hears =
                |&id: &GuardId| id == chief || crowd.air.carries(loudness, here, &guards[id]);
            let men =
                crowd.positions.near(here, loudness).filter(|&id| is_free(&guards[id], around));
            let Some(id) = men
                .filter(hears)
                .min_by_key(|&id| (id == chief, around.steps(guards[id].at, exit)))
            else {
                break;
            };
            let man = &mut guards[id];
            man.memory.learn(Fact::new(FactKind::Posted, exit, now, Source::Told));
            man.memory.note(FactKind::ExitsManned, here, now);
            man.memory.settle(|fact| fact.kind == FactKind::Disturbance);
            decisions.events.push(Event::Posted { guard: id, at: exit });
            decisions.barks.push(Bark::new(
                chief,
                if id == chief { Cue::PostsHimself } else { Cue::PostsMan },
            ));
        }
    }
}
