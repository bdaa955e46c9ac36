//! A recorded game, open for reading at any step.

use super::chapter_reader::ChapterReader;
use super::format::record::RecordKind;
use super::format::{self, document};
use super::index::HeistIndex;
use super::journal::Journal;
use super::marks::{self, Message, StepMark, StepMarkKind};
use super::metadata::{HeistHeader, Label};
use super::recorder::Recorder;
use super::{SaveError, SaveFault, SaveResult, bounds, file};
use crate::engine::sim::{Command, Heist};
use crate::engine::solve::last_safe::{self, NoSafeMoment, SafeMoment};
use crate::engine::world::{Alert, Event, World};
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

/// How many messages come back with a resumed game.
const RECALLED_MESSAGES: usize = 200;
/// How much of a save is unpacked in looking back for events.
const LOOK_BACK_BYTES: usize = 1 << 20;

/// Shows one of a save's heists at a time.
#[derive(Clone)]
pub struct Replay {
    /// What errors call it.
    pub(super) name: PathBuf,
    pub(super) journal: Journal,
    pub(super) label: Label,
    pub(super) header: HeistHeader,
    damage: Option<String>,
    chosen: usize,
    reader: ChapterReader,
    /// The last state shown, whose baked light and mesh the next one shares.
    baked: Option<Heist>,
}

/// A heist as it stood after one step.
#[derive(Clone)]
pub struct Frame {
    /// Step 0 is the start. Every command that was not refused is a step, even if it took no turn.
    pub step: usize,
    /// `None` at the start, and for a command that only a later release knows.
    pub command: Option<Command>,
    pub events: Vec<Event>,
    pub heist: Heist,
}

impl Replay {
    /// Opens a save on its last heist. The file is neither locked nor changed.
    pub fn open(path: &Path) -> Result<Replay, SaveError> {
        let bytes = file::read(path).map_err(|fault| fault.of(path))?;
        Replay::from_bytes(path, bytes)
    }

    pub fn from_bytes(name: &Path, bytes: Vec<u8>) -> Result<Replay, SaveError> {
        let read = format::upgrade(bytes).and_then(Journal::read);
        let opened = read.and_then(|(journal, damage)| {
            let chosen = journal.index().heists.len() - 1;
            let header = HeistHeader::read(&journal, &journal.index().heists[chosen])?;
            let label = Label::read(&journal)?;
            Ok(Replay { damage, ..Replay::of(name, journal, label, header) })
        });
        opened.map_err(|fault| fault.of(name))
    }

    /// `job` is that of the journal's last heist.
    pub(super) fn of(name: &Path, journal: Journal, label: Label, header: HeistHeader) -> Replay {
        let chosen = journal.index().heists.len().saturating_sub(1);
        let (name, reader) = (name.into(), ChapterReader::default());
        Replay { name, journal, label, header, damage: None, chosen, reader, baked: None }
    }

    /// What a damaged file lost.
    pub fn damage(&self) -> Option<&str> {
        self.damage.as_deref()
    }

    pub fn heists(&self) -> usize {
        self.journal.index().heists.len()
    }

    /// The heist that the other methods speak of, from 0.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Turns to another heist; to the last, if there are not that many.
    pub fn choose(&mut self, heist: usize) -> Result<(), SaveError> {
        let heist = heist.min(self.heists().saturating_sub(1));
        if heist != self.chosen {
            let header = HeistHeader::read(&self.journal, &self.journal.index().heists[heist]);
            self.header = header.map_err(|fault| fault.of(&self.name))?;
            (self.chosen, self.reader, self.baked) = (heist, ChapterReader::default(), None);
        }
        Ok(())
    }

    fn index(&self) -> &HeistIndex {
        chosen(&self.journal, self.chosen)
    }

    pub fn last_step(&self) -> usize {
        self.index().turns.len().saturating_sub(1)
    }

    pub fn last_turn(&self) -> u32 {
        self.index().last_turn()
    }

    /// The first step that reaches a turn; the last step, if none does.
    pub fn step_at(&self, turn: u32) -> usize {
        self.index().turns.partition_point(|&reached| reached < turn).min(self.last_step())
    }

    /// The moments worth jumping to, in order.
    pub fn marks(&self) -> impl Iterator<Item = StepMark> + '_ {
        let steps = self.index().marks.iter().zip(&self.index().turns).enumerate();
        steps.flat_map(|(step, (&bits, &turn))| marks::unfold(bits, step, turn))
    }

    /// As [`Replay::peak`], with nothing that the thief might not have known.
    pub fn felt_peak(&self, steps: Range<usize>) -> (Option<StepMarkKind>, Alert) {
        (self.marks_in(steps).filter(|kind| kind.is_felt()).max(), Alert::Calm)
    }

    fn marks_in(&self, steps: Range<usize>) -> impl Iterator<Item = StepMarkKind> {
        let bits = self.index().marks.get(steps).unwrap_or_default().iter().fold(0, |a, b| a | b);
        marks::unfold(bits, 0, 0).map(|mark| mark.kind)
    }

    /// The gravest mark and the highest alertness in some steps, without unpacking them.
    pub fn peak(&self, steps: Range<usize>) -> (Option<StepMarkKind>, Alert) {
        let unrest = self.index().unrest.get(steps.clone()).and_then(|unrest| unrest.iter().max());
        (self.marks_in(steps).max(), marks::alert_of(unrest.copied().unwrap_or(0)))
    }

    pub fn turn_at(&self, step: usize) -> u32 {
        self.index().turns.get(step).copied().unwrap_or(self.last_turn())
    }

    /// The heist after a step; after the last, if there are not that many.
    pub fn seek(&mut self, step: usize) -> Result<Frame, SaveError> {
        self.frame(step.min(self.last_step())).map_err(|fault| fault.of(&self.name))
    }

    fn frame(&mut self, step: usize) -> SaveResult<Frame> {
        let world: World = document::decode(self.state(step)?)?;
        if Some(&world.turn) != self.index().turns.get(step) {
            return Err(SaveFault::invalid("a state is filed under the wrong turn"));
        }
        if bounds::has_new_torches(&world, &self.header.setup.level) {
            return Err(SaveFault::invalid("a state has torches that its map has not"));
        }
        let heist = match &self.baked {
            Some(baked) => baked.with_world(world),
            None => Heist::restore(self.header.setup.clone(), world),
        };
        let heist = self.baked.insert(heist.map_err(SaveFault::invalid)?).clone();
        let stored = self.reader.step(step)?;
        let word = String::from_utf8_lossy(stored.step.command);
        let events = document::decode_known(stored.step.events)?;
        Ok(Frame { step, command: word.parse().ok(), events, heist })
    }

    /// It can take seconds.
    pub fn last_safe_moment(&mut self) -> Result<SafeMoment, NoSafeMoment> {
        let ghost = self.header.contract.ghost.clone();
        last_safe::find(self.last_step(), |step| Some(self.seek(step).ok()?.heist), &ghost)
    }

    /// Every frame of the chosen heist, from the start.
    pub fn frames(&mut self) -> impl Iterator<Item = Result<Frame, SaveError>> + '_ {
        (0..=self.last_step()).map(|step| self.seek(step))
    }

    /// What was recorded of every heist, in the lines that `sim` prints.
    pub fn json_lines(mut self) -> impl Iterator<Item = Result<serde_json::Value, SaveError>> {
        let lengths: Vec<_> = self.journal.index().heists.iter().map(|h| h.turns.len()).collect();
        let heists = lengths.into_iter().enumerate();
        let steps = heists.flat_map(|(heist, steps)| (0..steps).map(move |step| (heist, step)));
        steps.map(move |(heist, step)| {
            self.choose(heist)?;
            let frame = self.seek(step)?;
            let hash = self.state(step).map(|state| frame.heist.hash_of(state));
            let mut line = frame.heist.report(&frame.events);
            line["hash"] = format!("{:016x}", hash.map_err(|fault| fault.of(&self.name))?).into();
            Ok(line)
        })
    }

    /// The last few wanted events in some steps, oldest first, each with its step's turn.
    pub fn recent_events(
        &mut self,
        steps: RangeInclusive<usize>,
        most: usize,
        wanted: impl Fn(&Event) -> bool,
    ) -> Result<Vec<(u32, Event)>, SaveError> {
        let index = chosen(&self.journal, self.chosen);
        let (mut found, mut read, mut earlier) = (Vec::new(), 0, ChapterReader::default());
        let watched = index.chapter_of(*steps.end());
        for (step, &turn) in index.turns.iter().enumerate().take(steps.end() + 1).rev() {
            if step < *steps.start() || found.len() >= most || read > LOOK_BACK_BYTES {
                break;
            }
            // The playhead keeps its place in the chapter that is being watched.
            let chapter = index.chapter_of(step);
            let reader = if chapter == watched { &mut self.reader } else { &mut earlier };
            let stored = reader.load(&self.journal, index, step).and_then(|()| reader.step(step));
            let events = stored.and_then(|stored| document::decode_known(stored.step.events));
            let events: Vec<Event> = events.map_err(|fault| fault.of(&self.name))?;
            found.extend(events.into_iter().rev().filter(&wanted).map(|event| (turn, event)));
            if step == index.chapters[chapter].steps.start {
                read += reader.size();
            }
        }
        found.truncate(most);
        found.reverse();
        Ok(found)
    }

    /// What the thief had last read by a step.
    pub(super) fn messages(&mut self, step: usize) -> Result<Vec<Message>, SaveError> {
        let is_message = |event: &Event| matches!(event, Event::Message { .. });
        let events = self.recent_events(0..=step, RECALLED_MESSAGES, is_message)?;
        Ok(events.iter().filter_map(|(turn, event)| Message::of(event, *turn)).collect())
    }

    /// The encoded state after a step.
    pub(super) fn state(&mut self, step: usize) -> SaveResult<&[u8]> {
        self.reader.load(&self.journal, chosen(&self.journal, self.chosen), step)?;
        self.reader.state_after(step)
    }

    /// The start of a new save, which holds the chosen heist up to a step.
    pub(super) fn branch(&mut self, last: usize, label: Label) -> SaveResult<Recorder> {
        let mut recorder = Recorder::default();
        recorder.label(label)?;
        let mut journal = recorder.journal;
        journal.append(RecordKind::Heist, &document::encode_deflated(&self.header)?)?;
        let index = chosen(&self.journal, self.chosen);
        let (whole, rest) = index.chapters.split_at(index.chapter_of(last));
        for chapter in whole {
            journal.append(RecordKind::Packed, &self.journal.packed_chapter(chapter)?)?;
        }
        let first = rest.first().map_or(last, |chapter| chapter.steps.start);
        self.reader.load(&self.journal, index, last)?;
        for step in first..=last {
            let kind = if step == first { RecordKind::Keyframe } else { RecordKind::Step };
            journal.append(kind, self.reader.step(step)?.bytes)?;
        }
        Recorder::continuing(journal, self.state(last)?.to_vec())
    }
}

/// A game too large to record has no heist in its journal, and so a replay with no steps.
fn chosen(journal: &Journal, heist: usize) -> &HeistIndex {
    static NONE: HeistIndex = HeistIndex::EMPTY;
    journal.index().heists.get(heist).unwrap_or(&NONE)
}
