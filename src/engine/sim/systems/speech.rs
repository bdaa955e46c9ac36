//! Picks at most one bark a turn from among those the thief can hear.

use super::{Log, thief_senses};
use crate::content::GuardKind;
use crate::engine::ai::Bark;
use crate::engine::grid::Fov;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::sim::wording::Notice;
use crate::engine::world::{GuardId, Reply, World};

/// How many would-be speakers are tried, the most pressing first.
const MAX_TRIED: usize = 6;

pub struct Speech<'a> {
    pub site: &'a Site,
    pub world: &'a mut World,
    pub scene: &'a Scene,
    pub sight: &'a Fov,
    pub log: &'a mut Log,
}

pub fn speak(site: &Site, world: &mut World, scene: &Scene, sight: &Fov, log: &mut Log) {
    let (mut barks, reply) = (std::mem::take(&mut log.barks), world.reply.take());
    let silence = world.turn.saturating_sub(world.spoke);
    let within = site.rules().shout_noise + site.rules().thief_hearing;
    barks.retain(|bark| {
        bark.cue.row().silence <= silence
            && scene
                .floors()
                .local(world.guards[bark.guard].at)
                .king_steps(scene.floors().local(world.thief.at))
                < within
    });
    barks.sort_unstable();
    barks.truncate(MAX_TRIED);
    // An answer waits for nothing less than a yell.
    let (yells, remarks) = barks.split_at(barks.partition_point(|bark| bark.cue.row().yelled));
    let mut speech = Speech { site, world, scene, sight, log };
    if speech.first_heard(yells) {
        return;
    }
    if let Some(reply) = reply
        && speech.utter(reply.guard, &reply.text, true)
    {
        return;
    }
    if !speech.converse() {
        speech.first_heard(remarks);
    }
}

impl Speech<'_> {
    fn first_heard(&mut self, barks: &[Bark]) -> bool {
        barks.iter().any(|bark| self.bark(bark))
    }

    fn bark(&mut self, bark: &Bark) -> bool {
        let (id, row) = (bark.guard, bark.cue.row());
        let kind = self.world.guards[id].kind;
        if !self.site.rules().kind(kind).person {
            let Some(growl) = row.growl else { return false };
            return kind.row().notices
                && self.voice(id, Notice::Growl(self.seen(id), growl), row.yelled);
        }
        let entry = self.site.dice("bark", self.world.turn, id).pick(row.lines).unwrap_or_default();
        let (line, answer) = entry.split_once('|').unwrap_or((entry, ""));
        if !self.utter(id, &line.replace("{}", &bark.subject), row.yelled) {
            return false;
        }
        if let Some(action) = bark.reveals {
            self.world.knowledge.plans.insert(id, action);
        }
        if !answer.is_empty() {
            self.world.reply = self.answerer(id).map(|guard| Reply { guard, text: answer.into() });
        }
        true
    }

    fn answerer(&self, id: GuardId) -> Option<GuardId> {
        let (guards, rules) = (&self.world.guards, self.site.rules());
        (0..guards.len()).find(|&other| {
            let (guard, mate) = (&guards[id], &guards[other]);
            other != id
                && mate.alert().is_at_ease() == guard.alert().is_at_ease()
                && !mate.is_down()
                && !mate.is_asleep()
                && rules.kind(mate.kind).person
                && self.scene.floors().steps(guard.at, mate.at) <= rules.tactics.answer_reach
        })
    }

    /// Has a guard say a line, and tells whether the thief heard it.
    pub fn utter(&mut self, id: GuardId, line: &str, yelled: bool) -> bool {
        !self.world.guards[id].is_down()
            && self.voice(id, Notice::Says(self.seen(id), line), yelled)
    }

    fn seen(&self, id: GuardId) -> Option<GuardKind> {
        self.world.guards[id].kind_if_in(self.sight)
    }

    fn voice(&mut self, id: GuardId, notice: Notice, yelled: bool) -> bool {
        let (at, rules) = (self.world.guards[id].at, self.site.rules());
        let loudness = if yelled { rules.shout_noise } else { rules.speech_noise };
        let voice = Sound::new(SoundKind::Chatter, at, loudness);
        let sounds = self.site.sounds(self.world, self.scene);
        let others = sounds.iter().filter(|other| other.at != at);
        let heard = thief_senses::overhear(voice, others, &self.world.thief, self.scene);
        let Some(from) = heard else { return false };
        self.log.events.push(notice.message(Some(if self.sight.contains(at) { at } else { from })));
        self.world.spoke = self.world.turn;
        true
    }
}
