//! The script nodes that do something. Each ends in `succeeded` or `failed`.

use crate::content::Thing;
use crate::engine::level::script::{NodeKind, THIEF, Value};
use crate::engine::level::{GuardSpec, MAX_LOUDNESS};
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::sim::changes;
use crate::engine::sim::systems::reinforcements;
use crate::engine::sim::systems::speech::Speech;
use crate::engine::sim::systems::{clues, locks};
use crate::engine::sim::turn::Turn;
use crate::engine::sim::wording::Notice;
use crate::engine::text::printable;
use crate::engine::world::{Errand, ErrandKind, Event, FactKind, Guard, GuardId, ShownHint};

/// The most lines and noises a script may make at once.
const MAX_AT_ONCE: usize = 16;
/// Starts an entity that is a guard's number and not his name. No name has a control character.
const BY_NUMBER: char = '\t';

/// How a wire carries a guard, who may have no name.
pub(super) fn entity(id: GuardId) -> Value {
    Value::Entity(format!("{BY_NUMBER}{id}"))
}

impl Turn<'_> {
    pub(super) fn start_action(&mut self, node: usize, kind: NodeKind) {
        let errand = matches!(kind, NodeKind::GoTo | NodeKind::FollowPath | NodeKind::Follow);
        let outcome = if errand { self.send(node, kind) } else { self.act_at_once(node, kind) };
        if outcome.is_none() {
            self.fire(node, "failed");
        } else if !errand {
            self.fire(node, "succeeded");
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
                let succeeded = errand.succeeded.unwrap_or(!down);
                self.fire(errand.node, if succeeded { "succeeded" } else { "failed" });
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
            self.log.events.iter().filter(|event| matches!(event, Event::Message { .. })).count();
        match kind {
            NodeKind::Say | NodeKind::Hint if lines >= MAX_AT_ONCE => return None,
            NodeKind::Say if self.words(node, "who")? == THIEF => {
                self.log.tell(Notice::ThiefSays(&text?))
            }
            NodeKind::Say => {
                let speaker = self.named(node, "who")?;
                let Turn { site, world, scene, sight, log } = self;
                Speech { site, world, scene, sight: &sight.field, log }
                    .utter(speaker, &text?, false);
            }
            NodeKind::Hint => {
                let (text, since) = (text?, self.world.turn);
                self.log.tell(Notice::Hint(&text));
                // New advice takes the place of earlier turns'.
                self.world.script.hints.retain(|hint| hint.since == since && hint.node != node);
                self.world.script.hints.push(ShownHint { node, text, since });
            }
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
                let lit = changes::is_lit(at?, self.site, self.world, self.scene);
                let on = self.flag(node, "on").unwrap_or(!lit);
                if !changes::switch_light(at?, on, self.site, self.world, self.scene) {
                    return None;
                }
            }
            NodeKind::Door => {
                let door = at.filter(|&at| self.scene.tile(at).thing.is_door())?;
                let is_iron = self.site.level().tiles.at(door).thing == Thing::IronDoor;
                let thing = match (self.flag(node, "open"), self.flag(node, "locked")) {
                    // No guard shuts it again.
                    (Some(true), _) if is_iron => Thing::WedgedDoor,
                    (Some(true), _) => Thing::OpenDoor,
                    _ if self.world.is_occupied(door) => return None,
                    (_, Some(true)) if is_iron => Thing::IronDoor,
                    (_, Some(true)) => Thing::LockedDoor,
                    _ => Thing::ClosedDoor,
                };
                changes::set_thing(door, thing, self.site, self.world, self.scene);
                self.world.clear_trace(FactKind::OpenDoor, door);
                // The turn has already worked out what the thief sees.
                self.sight.update(&self.world.thief, self.scene);
            }
            NodeKind::Spawn => {
                let kind = match self.words(node, "kind") {
                    Some(kind) => kind.parse().ok()?,
                    None => Default::default(),
                };
                let name = self.words(node, "called");
                let spec = GuardSpec { kind, at: at?, name, ..GuardSpec::default() };
                let id = reinforcements::spawn(&spec, self.site, self.world, self.scene, self.log)?;
                self.emit(node, "guard", entity(id));
            }
            NodeKind::GiveKey => {
                let number = self.site.level().key_named(&self.words(node, "key")?)?;
                if self.world.thief.named_keys.contains(&number) {
                    return None;
                }
                locks::give_key(number, self.site, self.world, self.log);
            }
            NodeKind::GiveClue => {
                let number = self.site.level().clue_at(at?)?;
                if self.world.knowledge.clues.contains(&number) {
                    return None;
                }
                let clue = self.site.level().clue(number)?;
                self.log.tell(Notice::Recalls(&clue.text));
                clues::learn(number, clue, self.site, self.world, self.log);
            }
            NodeKind::Fail => _ = self.log.failure.get_or_insert(text?),
            NodeKind::SetObjective => {
                (self.world.script.objective, self.world.script.destination) = (text, at)
            }
            _ => return None,
        }
        Some(())
    }
}
