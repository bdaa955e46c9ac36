//! The thief reads notes, overhears talk, and finds the key that they tell of.

use super::Log;
use super::speech::Speech;
use crate::content::COMPANY;
use crate::engine::grid::Pos;
use crate::engine::level::Clue;
use crate::engine::level::Level;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::sim::wording::Notice;
use crate::engine::world::Knowledge;
use crate::engine::world::{Event, Guard, GuardId, World};

pub fn pocket_note(at: Pos, site: &Site, world: &mut World, scene: &Scene, log: &mut Log) {
    world.knowledge.unread.extend(site.level().notes.iter().position(|note| note.at == at));
    if scene.light(at) < site.rules().reading_light {
        log.tell(Notice::TookNote(site.rules().reading_light));
    }
}

/// He reads one note a turn, wherever there is light enough.
pub fn read(site: &Site, world: &mut World, scene: &Scene, log: &mut Log) {
    let can_read =
        || !world.thief.hidden && scene.light(world.thief.at) >= site.rules().reading_light;
    if !world.knowledge.unread.is_empty() && can_read() {
        let number = world.knowledge.unread.remove(0);
        if let Some(note) = site.level().notes.get(number) {
            log.tell(Notice::Reads(&note.text));
            learn(number, note, site, world, log);
        }
    }
}

pub fn find_hidden_key(site: &Site, world: &mut World, log: &mut Log) {
    let is_here = |&number: &usize| {
        site.level().clue(number).is_some_and(|clue| clue.key == Some(world.thief.at))
    };
    if !world.thief.has_strongroom_key && world.knowledge.clues.iter().any(is_here) {
        world.thief.has_strongroom_key = true;
        log.tell(Notice::FoundStrongroomKey);
    }
}

pub fn learn(number: usize, clue: &Clue, site: &Site, world: &mut World, log: &mut Log) {
    if !world.knowledge.clues.contains(&number) {
        note_down(number, site.level(), &mut world.knowledge);
        log.events.push(Event::Clue { text: clue.text.clone() });
    }
}

/// A place that a clue marks is then known as it should be, which it may no longer be.
pub fn note_down(number: usize, level: &Level, known: &mut Knowledge) {
    known.clues.push(number);
    for &at in level.clue(number).iter().flat_map(|clue| clue.marks.iter().chain(&clue.key)) {
        if !known.explored.contains(at) {
            known.explored.insert(at);
            known.stale.insert(at, level.tiles.at(at).thing);
        }
    }
}

/// The colleague whom a guard could talk to at his ease.
pub fn company(id: GuardId, world: &World, scene: &Scene) -> Option<GuardId> {
    let is_free = |guard: &Guard| {
        guard.alert().is_at_ease() && !guard.is_asleep() && scene.rules().kind(guard.kind).person
    };
    let speaker = world.guards.get(id).filter(|speaker| is_free(speaker))?;
    let is_near = |other: &Guard| {
        other.at != speaker.at
            && other.at.steps(speaker.at) <= COMPANY
            && scene.is_clear(speaker.at, other.at)
    };
    world.guards.iter().position(|other| is_near(other) && is_free(other))
}

impl Speech<'_> {
    /// Tells whether the thief has overheard a conversation. Talk that he misses comes round again.
    pub(super) fn converse(&mut self) -> bool {
        let level = self.site.level();
        for (number, talk) in (level.notes.len()..).zip(&level.conversations) {
            if !self.world.knowledge.clues.contains(&number)
                && let Some(id) = level.guards.iter().position(|guard| guard.at == talk.at)
                && company(id, self.world, self.scene).is_some()
                && self.utter(id, &talk.text, false)
            {
                learn(number, talk, self.site, self.world, self.log);
                self.log.tell(Notice::Noted);
                return true;
            }
        }
        false
    }
}
