//! Which of the lines in `content::lines` a guard has reason to say.

use super::{Context, learning};
use crate::content::{ActionKind as A, Cue, GoalKind};
use crate::engine::world::{Alert, Behaviour, Guard, GuardId, Progress};

/// Something that a guard would like to say. The most pressing sorts first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bark {
    pub cue: Cue,
    /// The hiding place that he speaks of, if any.
    pub place: String,
    pub guard: GuardId,
}

impl Bark {
    pub fn new(guard: GuardId, cue: Cue) -> Bark {
        Bark { cue, place: String::new(), guard }
    }
}

pub(super) fn for_squad(behaviour: Behaviour, progress: Progress) -> Option<Cue> {
    match (behaviour, progress) {
        (Behaviour::GetToCover, Progress::Started) => Some(Cue::GetToCover),
        (Behaviour::AdvanceCover, Progress::Started) => Some(Cue::AdvanceCover),
        (Behaviour::OrderlyAdvance, Progress::Started) => Some(Cue::Marches),
        (Behaviour::Search, Progress::Started) => Some(Cue::SplitsUp),
        (Behaviour::GetToCover | Behaviour::AdvanceCover, Progress::Failed) => {
            Some(Cue::CoverSpoiled)
        }
        _ => None,
    }
}

/// What a guard says on starting the next action of his plan.
pub(super) fn for_plan(me: &Guard, context: &Context) -> Option<Bark> {
    let (first, last) = (me.plan.first()?, me.plan.last()?);
    let then = me.plan.get(1).map(|step| step.action);
    let cue = if let Some(cue) = first.action.row().cue {
        cue
    } else if first.action == A::KeepWatch && me.alert().is_at_ease() {
        Cue::Mutters
    } else if last.action == A::RingBell {
        Cue::RunsForBell
    } else if then == Some(A::CheckHiding) {
        let thing = context.thing(last.at);
        let suspected = learning::favourite(context.network) == Some(thing);
        let cue = if suspected { Cue::Suspects } else { Cue::Checks };
        return Some(Bark { cue, place: thing.label(), guard: context.id });
    } else {
        on_the_way_to(then, me, context)?
    };
    Some(Bark::new(context.id, cue))
}

fn on_the_way_to(action: Option<A>, me: &Guard, context: &Context) -> Option<Cue> {
    match action {
        Some(A::Restock) => Some(Cue::NoArrows),
        Some(A::FetchLight) => Some(Cue::FetchesLight),
        Some(A::LieInWait) => Some(Cue::Lurks),
        _ if me.task.heading_off => Some(Cue::CutsOff),
        _ if me.task.goal == GoalKind::CatchThief && takes_another_door(me, context) => {
            Some(Cue::Flanks)
        }
        Some(A::LookAround) if me.alert() == Alert::Suspicious => Some(Cue::Investigates),
        Some(A::LookAround) => Some(Cue::Searches),
        _ => None,
    }
}

/// Whether he and a mate are each going through a doorway, and not the same one.
fn takes_another_door(me: &Guard, context: &Context) -> bool {
    let door =
        |guard: &Guard| guard.executor.path().filter(|&pos| context.thing(pos).is_door()).last();
    door(me).is_some_and(|mine| {
        context.colleagues.mates().any(|mate| door(mate).is_some_and(|his| his != mine))
    })
}
