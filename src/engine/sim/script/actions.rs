//! The script nodes that do something. Each ends in `succeeded` or `failed`.

use crate::content::Thing;
use crate::engine::level::script::{NodeKind, THIEF, Value};
use crate::engine::level::{GuardSpec, MAX_LOUDNESS};
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::sim::Heist;
use crate::engine::text::printable;
use crate::engine::world::{Errand, ErrandKind, Event, FactKind, Guard, GuardId, Tone};

/// The most lines and noises a script may make at once.
const MAX_AT_ONCE: usize = 16;
/// Starts an entity that is a guard's number and not his name. No name has a control character.
const BY_NUMBER: char = '\t';

/// How a wire carries a guard, who may have no name.
pub(super) fn entity(id: GuardId) -> Value {
    Value::Entity(format!("{BY_NUMBER}{id}"))
}

impl Heist {
    pub(super) fn start_action(&mut self, node: usize, kind: NodeKind) {
        let errand = matches!(kind, NodeKind::GoTo | NodeKind::FollowPath | NodeKind::Follow);
        match if errand { self.send(node, kind) } else { self.act_at_once(node, kind) } {
            None => self.fire(node, "failed"),
            Some(()) if errand => {}
            Some(()) => self.fire(node, "succeeded"),
        }
    }

    /// Reports on the errands that have ended.
    pub(super) fn collect_errands(&mut self) {
        for id in 0..self.world.guards.len() {
            let guard = &mut self.world.guards[id];
            let down = guard.is_down();
            let out_of_time = |errand: &Errand| matches!(errand.kind, ErrandKind::Follow { until, .. } if self.world.turn >= until);
            if let Some(errand) =
                guard.errand.take_if(|e| down || e.succeeded.is_some() || out_of_time(e))
            {
                self.fire(
                    errand.node,
                    if errand.succeeded.unwrap_or(!down) { "succeeded" } else { "failed" },
                );
            }
        }
    }

    fn named(&self, node: usize, port: &str) -> Option<GuardId> {
        let name = self.words(node, port)?;
        let guards = &self.world.guards;
        match name.strip_prefix(BY_NUMBER) {
            Some(id) => {
                id.parse().ok().filter(|&id| guards.get(id).is_some_and(|g: &Guard| !g.is_down()))
            }
            None => {
                guards.iter().rposition(|g| g.traits.name.as_ref() == Some(&name) && !g.is_down())
            }
        }
    }

    fn send(&mut self, node: usize, kind: NodeKind) -> Option<()> {
        let id = self.named(node, "who")?;
        let walk = |path, loops| ErrandKind::Walk { path, visits: 0, loops };
        let kind = match (kind, self.input(node, "path")) {
            (NodeKind::GoTo, _) => walk(vec![self.place(node, "to")?], 1),
            (NodeKind::Follow, _) => {
                let thief = self.words(node, "leader")? == THIEF;
                let leader = if thief {
                    None
                } else {
                    Some(self.named(node, "leader").filter(|&l| l != id)?)
                };
                ErrandKind::Follow {
                    leader,
                    until: self.world.turn + self.number(node, "turns").unwrap_or(20),
                }
            }
            (_, Some(Value::Path(path))) if !path.is_empty() => {
                walk(path.clone(), self.number(node, "loops").unwrap_or(1))
            }
            _ => return None,
        };
        if let Some(dropped) =
            self.world.guards[id].errand.replace(Errand { node, kind, succeeded: None })
        {
            self.fire(dropped.node, "failed");
        }
        Some(())
    }

    fn act_at_once(&mut self, node: usize, kind: NodeKind) -> Option<()> {
        let (at, text) =
            (self.place(node, "at"), self.words(node, "text").map(|text| printable(&text)));
        let lines =
            self.events.iter().filter(|event| matches!(event, Event::Message { .. })).count();
        match kind {
            NodeKind::Say | NodeKind::Hint if lines >= MAX_AT_ONCE => return None,
            NodeKind::Say if self.words(node, "who")? == THIEF => {
                self.say(Tone::Speech, format!("You: \"{}\"", text?))
            }
            NodeKind::Say => _ = self.utter(self.named(node, "who")?, &text?, false),
            NodeKind::Hint => self.say(Tone::Hint, text?),
            NodeKind::Noise if self.world.script.noises.len() < MAX_AT_ONCE => {
                let kind = if self.flag(node, "suspicious") == Some(false) {
                    SoundKind::Din
                } else {
                    SoundKind::Noise
                };
                let loudness =
                    (self.number(node, "loudness").unwrap_or(10) as i32).min(MAX_LOUDNESS);
                self.world.script.noises.push(Sound::new(kind, at?, loudness));
            }
            NodeKind::SwitchLight => {
                let on = self.flag(node, "on").unwrap_or(!self.is_lit(at?));
                self.switch_light(at?, on).then_some(())?;
            }
            NodeKind::Door => {
                let door = at.filter(|&at| self.thing(at).is_door())?;
                let thing = match (self.flag(node, "open"), self.flag(node, "locked")) {
                    (Some(true), _) => Thing::OpenDoor,
                    _ if self.world.is_occupied(door) => return None,
                    (_, Some(true)) => Thing::LockedDoor,
                    _ => Thing::ClosedDoor,
                };
                self.set_thing(door, thing);
                self.world.clear_trace(FactKind::OpenDoor, door);
                // The turn has already worked out what the thief sees.
                self.update_sight();
            }
            NodeKind::Spawn => {
                let kind = self
                    .words(node, "kind")
                    .map_or(Some(Default::default()), |kind| kind.parse().ok())?;
                let name = self.words(node, "called");
                let id = self.spawn(&GuardSpec { kind, at: at?, name, ..GuardSpec::default() })?;
                self.emit(node, "guard", entity(id));
            }
            NodeKind::SetObjective => {
                (self.world.script.objective, self.world.script.destination) = (text, at)
            }
            _ => return None,
        }
        Some(())
    }
}
