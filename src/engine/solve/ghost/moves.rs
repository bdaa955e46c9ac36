//! The solver's moves: what each shows the guards turn by turn, and the commands that make it.

use Act::{Douse, Lead, Push, Relight, Steal, Switch, Work};

use crate::content::{Abilities, Bump, Gait, Ground, Rules, Thing, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::sim::{Act, Command, Heist, Verb};
use crate::engine::world::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Wait,
    /// Onto the next tile, by whatever opening, picking, climbing or lifting that takes.
    Step(Dir),
    /// The same, out of a doorway, closing the door behind.
    StepAndClose(Dir),
    /// Does what there is to do to the next tile: to a torch, a machine, a crate, a door or a job.
    Use(Dir),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub kind: MoveKind,
    pub gait: Gait,
    /// Where he is and what the turn is before it.
    pub from: Pos,
    pub turn: u32,
    /// What he stands on and what he moves to. A lock that he need not pick counts as a closed door.
    pub standing_in: Thing,
    pub ahead: Tile,
    /// The tile that it is aimed at, which stairs or a drop may put on another floor.
    pub target: Pos,
    pub is_a_drop: bool,
    /// The tile of the prisoner at his heels.
    pub follower: Option<(Pos, Tile)>,
    pub underfoot: Ground,
    /// How many times running he uses it.
    pub uses: u32,
}

/// What the guards could notice of the thief in one turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Exposure {
    pub at: Pos,
    pub motion: Option<Gait>,
    pub is_crouched: bool,
    pub is_hidden: bool,
    pub noise: Option<Sound>,
    /// A door beside him that he has open.
    pub open_door: Option<Pos>,
    /// Where the prisoner at his heels is, unless he is out of sight.
    pub follower: Option<Pos>,
}

impl Move {
    /// Where it leaves him.
    pub fn end(self) -> Pos {
        let stays =
            matches!(self.kind, MoveKind::Use(_)) && self.ahead.thing.row().bump != Bump::Push;
        if stays { self.from } else { self.target }
    }

    /// Whether it can leave something for a guard to find.
    pub fn leaves_a_trace(self) -> bool {
        let thing = self.ahead.thing;
        let takes = matches!(thing, Thing::Prize | Thing::Loot);
        matches!(self.kind, MoveKind::Use(_))
            || (self.kind != MoveKind::Wait && (takes || thing.is_shut_door()))
    }

    pub fn turns(self, rules: &Rules) -> u32 {
        self.parts(rules).iter().map(|part| part.0).sum()
    }

    pub fn exposures(self, rules: &Rules) -> impl Iterator<Item = Exposure> {
        let parts = self.parts(rules).into_iter();
        parts.flat_map(|(turns, exposure)| std::iter::repeat_n(exposure, turns as usize))
    }

    /// Each part of the move, and how many turns it lasts: picking, opening, stepping, and after.
    fn parts(self, rules: &Rules) -> [(u32, Exposure); 4] {
        let (from, to, thing) = (self.from, self.target, self.ahead.thing);
        let noise = |kind, at, loudness| (loudness > 0).then(|| Sound::new(kind, at, loudness));
        let (bump, is_crouched) = (thing.row().bump, self.gait == Gait::Creep);
        let is_hidden = self.standing_in.hides();
        let follower = self.follower.filter(|(_, tile)| !tile.thing.hides()).map(|(at, _)| at);
        let held_open =
            self.follower.filter(|(_, tile)| tile.thing.is_shut_door()).map(|(at, _)| at);
        let before = Exposure {
            at: from,
            is_crouched,
            is_hidden,
            follower,
            open_door: held_open,
            ..Exposure::default()
        };
        if self.end() == from {
            return [(self.uses.max(1), before), (0, before), (0, before), (0, before)];
        }
        let picking = Exposure { noise: noise(SoundKind::Lock, from, rules.lock_noise), ..before };
        let opening = Exposure { open_door: Some(to), ..before };

        let footfall = rules.step_noise(self.gait, self.ahead.ground);
        let footfall = match bump {
            _ if self.is_a_drop => rules.drop_noise,
            Bump::Push => rules.crate_noise,
            Bump::Climb => footfall.max(rules.climb_noise),
            Bump::Hide => footfall / 2,
            _ => footfall,
        };
        let open_door = self.standing_in.is_shut_door().then_some(from);
        let follower = self.follower.filter(|_| !is_hidden).map(|_| from);
        let after = Exposure { at: to, is_hidden: thing.hides(), open_door, follower, ..before };
        let his_footfall = self.follower.map_or(0, |_| rules.step_noise(self.gait, self.underfoot));
        let (heard_at, footfall) =
            if his_footfall > footfall { (from, his_footfall) } else { (to, footfall) };
        let stepping = Exposure {
            motion: Some(self.gait),
            is_hidden: self.standing_in == thing && thing.row().needs == Abilities::CRAWL,
            noise: noise(SoundKind::Step, heard_at, footfall),
            ..after
        };
        let lifting = if bump == Bump::Lift { rules.prize_turns as u32 - 1 } else { 0 };
        let closing = u32::from(matches!(self.kind, MoveKind::StepAndClose(_)));
        [
            (if bump == Bump::Unlock { rules.lock_turns as u32 } else { 0 }, picking),
            (thing.is_shut_door().into(), opening),
            (1, stepping),
            (lifting.max(is_crouched.into()) + closing, after),
        ]
    }

    /// Makes the move in the real simulation. `None` if he is noticed or things are not as planned.
    pub fn play(self, heist: &mut Heist) -> Option<Vec<Command>> {
        let ends = self.turn + self.turns(&heist.setup().rules);
        let mut player =
            MovePlayer { noticed: heist.world().tally.noticed, heist, commands: Vec::new() };
        // Crouching never does harm, so he does not get up merely to wait.
        let is_ready = self.kind == MoveKind::Wait && self.gait == Gait::Walk;
        if !is_ready && player.heist.world().thief.gait != self.gait {
            player.issue(Command::Gait(self.gait))?;
        }
        match self.kind {
            MoveKind::Wait => {}
            // A sign that he came back for may have been put right by someone else.
            MoveKind::Use(_)
                if self.ahead.thing.is_door()
                    && !self.ahead.thing.is_fast_door()
                    && player.heist.thing(self.target).is_shut_door() => {}
            MoveKind::Use(dir)
                if player.heist.world().knowledge.signs.contains(&self.target)
                    && self.ahead.thing.is_door() =>
            {
                player.issue(Command::Do(Verb::Close, dir))?
            }
            MoveKind::Use(dir) => {
                let is_a_use = |act: &Act| {
                    matches!(
                        act,
                        Douse(_)
                            | Relight(_)
                            | Switch(_)
                            | Push(..)
                            | Work(..)
                            | Steal(_)
                            | Lead(_)
                            | Act::Operate(_)
                            | Act::Unfasten(_)
                    )
                };
                (0..self.uses).try_for_each(|_| player.go(dir, is_a_use))?
            }
            MoveKind::Step(dir) => player.step(dir)?,
            MoveKind::StepAndClose(dir) => {
                player.step(dir)?;
                let close = Command::Do(Verb::Close, dir.opposite());
                if player.heist.check(close).is_ok() {
                    player.issue(close)?;
                }
            }
        }
        // The sight of a guard cuts a slow act short. Waiting finishes a lift and keeps to the plan's time.
        while player.heist.world().outcome == Outcome::Playing
            && (player.heist.world().turn < ends
                || matches!(player.heist.check(Command::Wait), Ok(Act::Lift(_))))
        {
            player.issue(Command::Wait)?;
        }
        Some(player.commands)
    }
}

struct MovePlayer<'a> {
    heist: &'a mut Heist,
    noticed: u32,
    commands: Vec<Command>,
}

impl MovePlayer<'_> {
    fn issue(&mut self, command: Command) -> Option<()> {
        self.heist.step(command).ok()?;
        self.commands.push(command);
        let world = self.heist.world();
        (world.tally.noticed == self.noticed
            && matches!(world.outcome, Outcome::Playing | Outcome::Escaped))
        .then_some(())
    }

    fn go(&mut self, dir: Dir, is_meant: impl Fn(&Act) -> bool) -> Option<()> {
        if !is_meant(&self.heist.check(Command::Go(dir)).ok()?) {
            return None;
        }
        self.issue(Command::Go(dir))
    }

    fn step(&mut self, dir: Dir) -> Option<()> {
        // A script or a guard could shut the door as fast as he opens it.
        for _ in 0..self.heist.setup().rules.lock_turns + 1 {
            if let Ok(Act::Pick(_) | Act::Unlock(_) | Act::Open(_)) =
                self.heist.check(Command::Go(dir))
            {
                self.issue(Command::Go(dir))?;
            }
        }
        self.go(dir, |act| {
            use Act::{Climb, Hide, Leap, Lift, Stairs, Step, Swap};
            matches!(act, Step(_) | Stairs(_) | Leap(_) | Climb(_) | Hide(_) | Lift(_) | Swap(_))
        })
    }
}
