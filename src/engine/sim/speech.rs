//! Picks at most one bark a turn from among those the thief can hear.

use super::Heist;
use crate::engine::ai::barks::Cue;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::world::{Event, GuardId, Reply, Tone};

/// How near a colleague must be to answer.
const ANSWER_REACH: i32 = 8;
/// How many would-be speakers are tried, the most pressing first.
const MAX_TRIED: usize = 6;

impl Heist {
    pub fn speak(&mut self) {
        let mut cues = std::mem::take(&mut self.cues);
        let reply = self.world.reply.take();
        let silence = self.world.turn.saturating_sub(self.world.spoke);
        let within = self.rules().shout_noise + self.rules().thief_hearing;
        cues.retain(|&(id, cue)| {
            cue.needs_silence() <= silence
                && self.world.guards[id].at.king_steps(self.world.thief.at) < within
        });
        cues.sort_unstable_by_key(|&(id, cue)| (cue, id));
        cues.truncate(MAX_TRIED);
        // An answer waits for nothing less than a yell.
        let (yells, remarks) = cues.split_at(cues.partition_point(|(_, cue)| cue.is_yelled()));
        let _spoke = yells.iter().any(|&(id, cue)| self.bark(id, cue))
            || reply.is_some_and(|reply| self.utter(reply.guard, &reply.text, true))
            || remarks.iter().any(|&(id, cue)| self.bark(id, cue));
    }

    fn bark(&mut self, id: GuardId, cue: Cue) -> bool {
        let guard = &self.world.guards[id];
        let kind = self.rules().kind(guard.kind);
        if !kind.person {
            let subject = if self.sight.contains(guard.at) {
                format!("The {}", guard.kind)
            } else {
                "Something".into()
            };
            let growl = cue.growl().filter(|_| kind.hostile);
            return growl.is_some_and(|growl| {
                self.voice(id, format!("{subject} {growl}."), cue.is_yelled())
            });
        }
        let (line, answer) = cue.words(&mut self.dice("bark", id));
        let answers = |&other: &GuardId| {
            let mate = &self.world.guards[other];
            let same_mood = mate.alert().is_at_ease() == guard.alert().is_at_ease();
            other != id
                && same_mood
                && !mate.is_down()
                && self.rules().kind(mate.kind).person
                && mate.at.steps(guard.at) <= ANSWER_REACH
        };
        let reply = answer.and_then(|text| {
            Some(Reply { guard: (0..self.world.guards.len()).find(answers)?, text: text.into() })
        });
        let heard = self.utter(id, &line, cue.is_yelled());
        self.world.reply = reply.filter(|_| heard);
        heard
    }

    /// Has a guard say a line, and tells whether the thief heard it.
    pub fn utter(&mut self, id: GuardId, line: &str, yelled: bool) -> bool {
        let guard = &self.world.guards[id];
        let mut speaker =
            if self.sight.contains(guard.at) { guard.kind.to_string() } else { "a voice".into() };
        speaker[..1].make_ascii_uppercase();
        !guard.is_down() && self.voice(id, format!("{speaker}: \"{line}\""), yelled)
    }

    fn voice(&mut self, id: GuardId, text: String, yelled: bool) -> bool {
        let (at, rules) = (self.world.guards[id].at, self.rules());
        let sound = Sound::new(
            SoundKind::Chatter,
            at,
            if yelled { rules.shout_noise } else { rules.speech_noise },
        );
        let Some(from) = self.overhear(sound, self.sounds().iter().filter(|other| other.at != at))
        else {
            return false;
        };
        let at = Some(if self.sight.contains(at) { at } else { from });
        self.events.push(Event::Message { tone: Tone::Speech, text, at });
        self.world.spoke = self.world.turn;
        true
    }
}
