//! Which of the lines in `content::lines` a guard has reason to say.

use super::{Context, learning};
use crate::content::{ActionKind as A, Cue, GoalKind, Manner};
use crate::engine::world::{Alert, Behaviour, Guard, GuardId, Progress};

/// Something that a guard would like to say. The most pressing sorts first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bark {
    pub cue: Cue,
    /// What stands for `{}` in his line.
    pub subject: String,
    pub guard: GuardId,
    /// The step of his plan that it gives away.
    pub reveals: Option<A>,
}

impl Bark {
    pub fn new(guard: GuardId, cue: Cue) -> Bark {
        Bark { cue, subject: String::new(), guard, reveals: None }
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

/// The first step of his plan that is not a walk.
pub(super) fn next_deed(me: &Guard) -> Option<A> {
    me.plan.iter().map(|step| step.action).find(|action| action.row().manner != Manner::Travel)
}

/// What a guard says on starting the next action of his plan. He does not say again on
/// arriving what he `announced` on setting off.
pub(super) fn for_plan(me: &Guard, announced: Option<A>, context: &Context) -> Option<Bark> {
    let (first, last) = (me.plan.first()?, me.plan.last()?);
    let then = me.plan.get(1).map(|step| step.action);
    let next = next_deed(me).filter(|&next| next != first.action || Some(next) != announced);
    let cue = if first.action == A::RunAway && context.kind(me).is_civilian() {
        Cue::Cowers
    } else if let Some(cue) = first.action.row().cue {
        cue
    } else if first.action == A::KeepWatch && me.alert().is_at_ease() && context.kind(me).fights {
        Cue::Mutters
    } else if next == Some(A::FetchLight) && last.action == A::Relight {
        Cue::FetchesFlame
    } else if let Some(herald) = next.and_then(|action| action.row().herald) {
        herald
    } else if then == Some(A::CheckHiding) {
        let thing = context.thing(last.at);
        let suspected = learning::favourite(context.network) == Some(thing);
        let cue = if suspected { Cue::Suspects } else { Cue::Checks };
        return Some(Bark { subject: thing.label(), ..Bark::new(context.id, cue) });
    } else {
        on_the_way_to(then, me, context)?
    };
    let mut later = me.plan.iter().skip(1).map(|step| step.action);
    Some(Bark {
        reveals: later.find(|action| action.row().aim.is_some()),
        ..Bark::new(context.id, cue)
    })
}

fn on_the_way_to(action: Option<A>, me: &Guard, context: &Context) -> Option<Cue> {
    match action {
        _ if me.task.goal == GoalKind::Report => Some(Cue::Reports),
        Some(A::Relight) => Some(Cue::Restores),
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
