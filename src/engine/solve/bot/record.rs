//! What a bot and the household did in its heist. The bot itself is not shown it.

use crate::content::ActionKind;
use crate::engine::sim::Command;
use crate::engine::sim::Heist;
use crate::engine::world::{Behaviour, Event, GuardId, Progress};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Record {
    pub commands: Vec<Command>,
    pub behaviours: Vec<Behaviour>,
    pub bell_rang: bool,
    pub exit_manned: bool,
    /// Someone made a plan of four steps or more.
    pub deep_plan: bool,
    /// The thief saw someone at work on one, or heard him announce it.
    pub deep_plan_met: bool,
    pub plan_foiled: bool,
    /// Who has such a plan, and its last step.
    planners: BTreeMap<GuardId, ActionKind>,
}

impl Record {
    pub(super) fn add(&mut self, events: &[Event], heist: &Heist) {
        for event in events {
            match event {
                Event::Squad { behaviour, progress: Progress::Started, .. }
                    if !self.behaviours.contains(behaviour) =>
                {
                    self.behaviours.push(*behaviour)
                }
                Event::Alarm { .. } => self.bell_rang = true,
                Event::Posted { .. } => self.exit_manned = true,
                Event::Foiled { .. } => self.plan_foiled = true,
                Event::Planned { guard, plan } => {
                    self.deep_plan = true;
                    self.planners.extend(plan.last().map(|&last| (*guard, last)));
                }
                _ => {}
            }
        }
        let world = heist.world();
        self.planners.retain(|&id, last| {
            world.guards[id].plan.last().is_some_and(|step| step.action == *last)
        });
        let is_met = |id: &GuardId| {
            let overheard = world
                .knowledge
                .plans
                .get(id)
                .is_some_and(|&action| world.guards[*id].means_to(action));
            overheard || heist.sight().contains(world.guards[*id].at)
        };
        self.deep_plan_met |= self.planners.keys().any(is_met);
    }
}
