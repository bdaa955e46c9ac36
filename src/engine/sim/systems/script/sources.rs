//! The script nodes that fire by themselves, on what has happened in a turn.

use super::actions;
use crate::content::Thing;
use crate::engine::grid::Pos;
use crate::engine::level::script::{NodeKind, Value};
use crate::engine::sim::turn::Turn;
use crate::engine::world::{Alert, Event, GuardId};

impl Turn<'_> {
    pub(super) fn poll(&mut self, node: usize, kind: NodeKind, happened: &[Event]) {
        let (now, here) = (self.world.turn, self.world.thief.at);
        match kind {
            NodeKind::Start if self.rises(node, 1) => self.fire(node, "then"),
            NodeKind::Timer => {
                let rounds = now / self.number(node, "turns").unwrap_or(1).max(1);
                let repeats = self.flag(node, "repeat") == Some(true);
                if self.rises(node, if repeats { rounds } else { rounds.min(1) }) {
                    self.emit(node, "turn", Value::Number(now as i32));
                    self.fire(node, "then");
                }
            }
            NodeKind::Watch | NodeKind::JobDone | NodeKind::ClueLearned | NodeKind::KeyTaken => {
                let holds = self.holds(node, kind) == Some(true);
                if self.rises(node, holds.into()) {
                    self.fire(node, "then");
                }
            }
            NodeKind::Used | NodeKind::Felled | NodeKind::Noticed => {
                happened.iter().for_each(|event| self.answer(node, kind, event));
            }
            NodeKind::ThiefEnters => {
                let area = self.site.wiring.areas.get(&node);
                if self.rises(node, area.is_some_and(|area| area.contains(here)).into()) {
                    self.emit(node, "unnoticed", Value::Boolean(self.world.tally.noticed == 0));
                    self.fire_at(node, here);
                }
            }
            NodeKind::Alarm => self.poll_alarm(node, happened),
            NodeKind::LootTaken | NodeKind::LightOut => {
                let places = happened.iter().filter_map(|event| match (kind, event) {
                    (NodeKind::LootTaken, Event::Took { at, thing })
                        if !matches!(thing, Thing::Key | Thing::Note) =>
                    {
                        Some(*at)
                    }
                    (NodeKind::LightOut, Event::LightOut { at }) => Some(*at),
                    _ => None,
                });
                let wanted = self.place(node, "at");
                for at in places.filter(|&at| wanted.is_none_or(|wanted| wanted == at)) {
                    let taken = self.world.tally.loot + self.world.tally.prizes;
                    self.emit(node, "count", Value::Number(taken as i32));
                    self.fire_at(node, at);
                }
            }
            NodeKind::Delay if self.world.script.nodes.contains_key(&node) => {
                let due = self.state(node).due.extract_if(.., |due| *due <= now).count();
                (0..due).for_each(|_| self.fire(node, "then"));
            }
            _ => {}
        }
    }

    /// For the sources that wait for something to be so.
    fn holds(&self, node: usize, kind: NodeKind) -> Option<bool> {
        let (site, world) = (self.site, &*self.world);
        Some(match kind {
            NodeKind::Watch => {
                self.number(node, "number")? == u32::from(site.watch(world.turn).number())
            }
            NodeKind::JobDone => {
                let job = (self.number(node, "number")? as usize).checked_sub(1)?;
                job < site.jobs.len() && site.is_done(job, world)
            }
            NodeKind::ClueLearned => {
                world.knowledge.clues.contains(&site.level().clue_at(self.place(node, "at")?)?)
            }
            NodeKind::KeyTaken => {
                world.thief.named_keys.contains(&site.level().key_named(&self.words(node, "key")?)?)
            }
            _ => false,
        })
    }

    /// For the sources that answer one event each time.
    fn answer(&mut self, node: usize, kind: NodeKind, event: &Event) {
        match (kind, event) {
            (NodeKind::Used, &Event::Used { at }) if self.place(node, "at") == Some(at) => {
                self.emit(node, "on", Value::Boolean(self.world.script.switched.contains(&at)));
                self.fire(node, "then");
            }
            (NodeKind::Felled, &Event::Felled { guard }) if self.is_about(node, guard) => {
                self.fire_at(node, self.world.guards[guard].at)
            }
            (NodeKind::Noticed, &Event::Noticed { guard, .. }) if self.is_about(node, guard) => {
                self.emit(node, "guard", actions::entity(guard));
                self.emit(node, "count", Value::Number(self.world.tally.noticed as i32));
                self.fire_at(node, self.world.thief.at);
            }
            _ => {}
        }
    }

    /// Whether a node's `who` is this guard, or is left open.
    fn is_about(&self, node: usize, id: GuardId) -> bool {
        let name = self.world.guards[id].traits.name.clone().map(Value::Entity);
        self.input(node, "who")
            .is_none_or(|who| *who == actions::entity(id) || Some(who) == name.as_ref())
    }

    fn poll_alarm(&mut self, node: usize, happened: &[Event]) {
        let guards = &self.world.guards;
        let hunter = guards.iter().position(|guard| guard.alert() == Alert::Hunting);
        let hunter = hunter.map(|id| (guards[id].at, id));
        let bell = happened.iter().find_map(|event| {
            let Event::Alarm { at } = *event else { return None };
            Some((at, (0..guards.len()).min_by_key(|&id| guards[id].at.steps(at))?))
        });
        let began = self.rises(node, hunter.is_some().into());
        let source = if began { hunter } else { bell };
        if let Some((at, id)) = source {
            self.emit(node, "guard", actions::entity(id));
            self.fire_at(node, at);
        }
    }

    fn fire_at(&mut self, node: usize, at: Pos) {
        self.emit(node, "place", Value::Position(at));
        self.fire(node, "then");
    }
}
