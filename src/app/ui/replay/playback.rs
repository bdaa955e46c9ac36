//! Where a replay stands, and how it is running.

use crate::app::store::home::Home;
use crate::app::store::save::{Frame, Replay, SaveError, StepMark, StepMarkKind};
use crate::app::store::scores::{ChangedScores, ScoreError};
use crate::engine::world::{Alert, Event, Tone};
use std::ops::Range;
use std::time::Duration;

/// In steps a second.
const SPEEDS: [u32; 9] = [1, 2, 4, 8, 15, 30, 90, 300, 3000];
const USUAL_SPEED: usize = 2;
/// Faster speeds pass several steps for each picture.
const PICTURES_A_SECOND: u32 = 30;
/// Up to this speed, a step with something to read is held for longer.
const READING_SPEED: u32 = 8;
const READING_BEATS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Paused,
    Forward,
    Backward,
}

pub struct Playback {
    pub replay: Replay,
    pub frame: Frame,
    pub motion: Motion,
    speed: usize,
    /// Only what the thief knew may be shown.
    secret: bool,
}

impl Playback {
    /// Paused at the start of the heist that the replay is open on.
    pub fn new(mut replay: Replay) -> Result<Playback, SaveError> {
        let frame = replay.seek(0)?;
        let secret = replay.is_secret();
        Ok(Playback { replay, frame, motion: Motion::Paused, speed: USUAL_SPEED, secret })
    }

    pub fn is_secret(&self) -> bool {
        self.secret
    }

    /// Gives up the game's score, and with it the secrecy.
    pub fn spoil(&mut self, home: &Home) -> Result<ChangedScores, ScoreError> {
        self.replay.spoil(home).inspect(|_| self.secret = false)
    }

    pub fn marks(&self) -> impl Iterator<Item = StepMark> + '_ {
        self.replay.marks().filter(|mark| !self.secret || mark.kind.is_felt())
    }

    /// The gravest mark and the highest alertness in some steps.
    pub fn peak(&self, steps: Range<usize>) -> (Option<StepMarkKind>, Alert) {
        if self.secret { self.replay.felt_peak(steps) } else { self.replay.peak(steps) }
    }

    pub fn is_at_end(&self) -> bool {
        self.frame.step >= self.replay.last_step()
    }

    /// Stops at a step. If that cannot be read, it stays where it was.
    pub fn go_to(&mut self, step: usize) -> Result<(), SaveError> {
        self.motion = Motion::Paused;
        self.frame = self.replay.seek(step)?;
        Ok(())
    }

    pub fn go_by(&mut self, steps: isize) -> Result<(), SaveError> {
        self.go_to(self.frame.step.saturating_add_signed(steps))
    }

    pub fn go_by_turns(&mut self, turns: i32) -> Result<(), SaveError> {
        let turn = self.frame.heist.world().turn.saturating_add_signed(turns);
        // A slow act can span the wanted turn, and going back must still leave it.
        let limit = if turns < 0 { self.frame.step.saturating_sub(1) } else { usize::MAX };
        self.go_to(self.replay.step_at(turn).min(limit))
    }

    /// To the next mark, or to the end if there is none.
    pub fn next_mark(&mut self) -> Result<(), SaveError> {
        let next = self.marks().map(|mark| mark.step).find(|&step| step > self.frame.step);
        self.go_to(next.unwrap_or(usize::MAX))
    }

    pub fn previous_mark(&mut self) -> Result<(), SaveError> {
        let steps = self.marks().map(|mark| mark.step);
        let previous = steps.take_while(|&step| step < self.frame.step).last();
        self.go_to(previous.unwrap_or(0))
    }

    /// To the start of another of the save's heists.
    pub fn choose_heist(&mut self, heist: usize) -> Result<(), SaveError> {
        let before = self.replay.chosen();
        let turned = self.replay.choose(heist).and_then(|()| self.go_to(0));
        let turned = turned.or_else(|error| self.replay.choose(before).and(Err(error)));
        self.secret = self.replay.is_secret();
        turned
    }

    /// Pauses, if it is running that way already. With nothing left to show, it starts over.
    pub fn toggle(&mut self, motion: Motion) -> Result<(), SaveError> {
        if self.motion == motion || (motion == Motion::Forward && self.motion != Motion::Paused) {
            self.motion = Motion::Paused;
            return Ok(());
        }
        match motion {
            Motion::Forward if self.is_at_end() => self.go_to(0)?,
            Motion::Backward if self.frame.step == 0 => self.go_to(usize::MAX)?,
            _ => {}
        }
        self.motion = motion;
        Ok(())
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    /// How long the present picture stays up while the replay runs.
    pub fn dwell(&self) -> Duration {
        let news =
            |event: &Event| matches!(event, Event::Message { tone, .. } if *tone != Tone::Plain);
        let reading = self.speed() <= READING_SPEED && self.frame.events.iter().any(news);
        let beats = if reading && self.motion != Motion::Backward { READING_BEATS } else { 1 };
        Duration::from_secs(beats.into()) / self.speed().min(PICTURES_A_SECOND)
    }

    /// Moves on by one picture, and pauses at either end.
    pub fn tick(&mut self) -> Result<(), SaveError> {
        let (motion, steps) = (self.motion, (self.speed() / PICTURES_A_SECOND).max(1) as isize);
        match motion {
            Motion::Paused => return Ok(()),
            Motion::Forward => self.go_by(steps)?,
            Motion::Backward => self.go_by(-steps)?,
        }
        if self.frame.step > 0 && !self.is_at_end() {
            self.motion = motion;
        }
        Ok(())
    }
}
