//! The one legality check, shared by play, previews and bots. It changes nothing.

use super::{Command, Heist, Refusal, Verb};
use crate::content::Knack;
use crate::content::{Bump, Gait, Ground, JobKind, Thing, Tool, ToolEffect};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::world::{Deed, Guard, GuardId, Outcome, Thief, Weapon};

/// What a command comes to, as things stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Step(Pos),
    Climb(Pos),
    /// To their other end.
    Stairs(Pos),
    /// Out of a window, to the ground below.
    Leap(Pos),
    Hide(Pos),
    /// Onto the prize's tile, or staying on it.
    Lift(Pos),
    /// A crate, from the first tile to the second.
    Push(Pos, Pos),
    /// The crate on the first tile, as he steps back to the second.
    Pull(Pos, Pos),
    /// Changes places with a body, a rat or a prisoner.
    Swap(GuardId),
    Wait,
    Open(Pos),
    Unlock(Pos),
    Pick(Pos),
    Close(Pos),
    Peek(Pos),
    Knock(Pos),
    Douse(Pos),
    Switch(Pos),
    CutRope(Pos),
    /// A lever, or a fixture that the script has given a use.
    Operate(Pos),
    Relight(Pos),
    /// Opens a bolted door or a strongroom, for good.
    Unfasten(Pos),
    /// One command's worth of the job that is done there.
    Work(Pos, JobKind),
    Lead(GuardId),
    Fell(GuardId),
    Steal(GuardId),
    Drag(GuardId),
    Drop,
    Gait(Gait),
    Draw(Weapon),
    Sheathe,
    Use(Tool, Pos),
    /// Pulls his wedge out of a door.
    Unjam(Pos),
    Knack(Knack, Pos),
    GiveUp,
}

impl Act {
    /// Such as "open the door".
    pub fn describe(self) -> &'static str {
        match self {
            Act::Step(_) => "step",
            Act::Climb(_) => "climb through",
            Act::Stairs(_) => "take the stairs",
            Act::Leap(_) => "drop to the ground",
            Act::Relight(_) => "light the torch",
            Act::Unfasten(_) => "open it",
            Act::Work(_, job) => job.row().deed,
            Act::Lead(_) => JobKind::Free.row().deed,
            Act::Hide(_) => "hide",
            Act::Lift(_) => "lift the prize",
            Act::Push(..) => "push the crate",
            Act::Pull(..) => "pull the crate",
            Act::Unjam(_) => "pull out the wedge",
            Act::Knack(knack, _) => knack.row().deed.unwrap_or_default(),
            Act::GiveUp => "give up",
            Act::Swap(_) => "squeeze past",
            Act::Wait => "wait",
            Act::Open(_) => "open the door",
            Act::Unlock(_) => "use a key",
            Act::Pick(_) => "pick the lock",
            Act::Close(_) => "close the door",
            Act::Peek(_) => "peek",
            Act::Knock(_) => "knock",
            Act::Douse(_) => "put out the torch",
            Act::Switch(_) => "start or stop it",
            Act::CutRope(_) => "cut the rope",
            Act::Operate(_) => "use it",
            Act::Fell(_) => "knock him out",
            Act::Steal(_) => "pick his pocket",
            Act::Drag(_) => "drag the body",
            Act::Drop => "let go",
            Act::Gait(_) => "change gait",
            Act::Draw(_) => "draw",
            Act::Sheathe => "put it away",
            Act::Use(tool, _) if tool.row().needs_bow => "shoot",
            Act::Use(tool, _) if tool.row().effect.is_by_hand() => "set it down",
            Act::Use(..) => "throw",
        }
    }

    /// Whether it is the first of a turn's two running steps, for which the world stands still.
    pub fn is_free_stride(self, thief: &Thief) -> bool {
        matches!(self, Act::Step(_)) && thief.next_gait() == Gait::Run && !thief.mid_stride
    }

    pub fn takes_time(self) -> bool {
        !matches!(self, Act::Gait(_) | Act::Sheathe | Act::Drop | Act::GiveUp)
    }
}

fn need(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Heist {
    pub fn check(&self, command: Command) -> Result<Act, Refusal> {
        let thief = &self.world().thief;
        need(self.world().outcome == Outcome::Playing, Refusal::Over)?;
        match command {
            Command::Go(dir) | Command::Do(_, dir) if dir.is_diagonal() => Err(Refusal::NoWay),
            Command::Go(dir) => self.check_go(dir),
            Command::Do(_, dir) if !self.site().floors().same(thief.at, thief.at + dir) => {
                Err(Refusal::NoWay)
            }
            Command::Do(verb, dir) => self.check_verb(verb, thief.at + dir),
            Command::Wait if self.thing(thief.at) == Thing::Prize => Ok(Act::Lift(thief.at)),
            Command::Wait => Ok(Act::Wait),
            Command::GiveUp => Ok(Act::GiveUp),
            Command::Gait(gait) => Ok(Act::Gait(gait)),
            Command::Knack(knack, dir) => self.check_knack(knack, dir),
            Command::Draw(Weapon::Blackjack) if !self.rules().has_blackjack => {
                Err(Refusal::NoBlackjack)
            }
            Command::Draw(weapon) => need(thief.weapon != Some(weapon), Refusal::AlreadyDrawn)
                .map(|()| Act::Draw(weapon)),
            Command::Sheathe => thief.weapon.map(|_| Act::Sheathe).ok_or(Refusal::NothingDrawn),
            Command::Drop => thief.dragging.map(|_| Act::Drop).ok_or(Refusal::NotDragging),
            Command::Use(tool, at) => {
                let lands = self.check_aim(tool, at)?;
                need(
                    !tool.row().needs_bow || thief.weapon == Some(Weapon::Bow),
                    Refusal::BowNotDrawn,
                )?;
                Ok(Act::Use(tool, lands))
            }
        }
    }

    fn check_go(&self, dir: Dir) -> Result<Act, Refusal> {
        let thief = &self.world().thief;
        let (to, floors) = (thief.at + dir, self.site().floors());
        let unburdened = |act: Act| need(thief.dragging.is_none(), Refusal::Dragging).map(|()| act);
        if let Some(ground) = self.setup().level.drop_from(thief.at, dir, floors) {
            let is_free =
                self.scene().tile(ground).is_walkable() && !self.world().is_occupied(ground);
            return need(is_free, Refusal::NoLanding).map(|()| Act::Leap(ground));
        }
        need(floors.same(thief.at, to), Refusal::NoWay)?;
        if let Some(id) = self.world().guard_at(to) {
            return self.check_guard(id, dir);
        }
        let tile = self.scene().tile(to);
        if self.site().is_usable(to) {
            return Ok(Act::Operate(to));
        }
        if tile.ground == Ground::Void || tile.thing == Thing::Wall {
            return Err(Refusal::NoWay);
        }
        match tile.thing.row().bump {
            Bump::Step | Bump::Take if tile.is_walkable() => Ok(Act::Step(to)),
            Bump::Step | Bump::Take => Err(Refusal::InTheWay(tile.thing)),
            Bump::Lift => Ok(Act::Lift(to)),
            Bump::Open | Bump::Unlock if self.scene().is_barred(to) => Err(Refusal::Barred),
            Bump::Open => Ok(Act::Open(to)),
            Bump::Unlock
                if thief.keys > 0 || self.site().key_held_for(to, self.world()).is_some() =>
            {
                Ok(Act::Unlock(to))
            }
            Bump::Unlock => Ok(Act::Pick(to)),
            Bump::Climb => unburdened(Act::Climb(to)),
            Bump::Hide => unburdened(Act::Hide(to)),
            Bump::Unjam => Ok(Act::Unjam(to)),
            Bump::Douse => Ok(Act::Douse(to)),
            Bump::Switch => Ok(Act::Switch(to)),
            Bump::CutRope => Ok(Act::CutRope(to)),
            Bump::Operate => Ok(Act::Operate(to)),
            Bump::Stairs => match self.world().guard_at(floors.landing(to)) {
                None => Ok(Act::Stairs(floors.landing(to))),
                Some(id) => need(self.gives_way(id), Refusal::OnTheStairs).map(|()| Act::Swap(id)),
            },
            Bump::Unbolt => need(!self.scene().tile(thief.at).is_outdoors(), Refusal::Bolted)
                .map(|()| Act::Unfasten(to)),
            Bump::UnlockStrongroom => {
                need(self.site().can_open_iron_door(to, self.world()), Refusal::Strongroom)
                    .map(|()| Act::Unfasten(to))
            }
            Bump::Relight => need(self.site().has_tinderbox(), Refusal::InTheWay(tile.thing))
                .map(|()| Act::Relight(to)),
            Bump::Work => self.check_work(to),
            Bump::Push => {
                let beyond = self.scene().tile(to + dir);
                let clear = beyond.is_walkable()
                    && beyond.thing == Thing::Nothing
                    && floors.same(to, to + dir);
                need(clear && !self.world().is_occupied(to + dir), Refusal::CrateStuck)?;
                unburdened(Act::Push(to, to + dir))
            }
        }
    }

    fn check_work(&self, at: Pos) -> Result<Act, Refusal> {
        let (site, world) = (self.site(), self.world());
        let job = site.job_at(at).filter(|&job| site.work_left(job, world) > 0);
        let kind = site.jobs[job.ok_or(Refusal::InTheWay(self.thing(at)))?].kind;
        need(!world.thief.hidden, Refusal::NoRoom)?;
        let (light, needed) = (self.scene().light(world.thief.at), self.rules().reading_light);
        need(kind != JobKind::Copy || light >= needed, Refusal::TooDark(needed))?;
        Ok(Act::Work(at, kind))
    }

    fn gives_way(&self, id: GuardId) -> bool {
        let guard = &self.world().guards[id];
        guard.is_down() || !guard.kind.row().blocks
    }

    fn check_guard(&self, id: GuardId, dir: Dir) -> Result<Act, Refusal> {
        let (guard, thief) = (&self.world().guards[id], &self.world().thief);
        if thief.leading.contains(&id) {
            return need(self.scene().tile(guard.at).admits_thief(), Refusal::Occupied)
                .map(|()| Act::Swap(id));
        }
        if guard.kind.row().captive && !guard.is_down() {
            return need(thief.dragging.is_none(), Refusal::Dragging).map(|()| Act::Lead(id));
        }
        if self.gives_way(id) {
            let level_ground =
                [thief.at, guard.at].iter().all(|&at| self.scene().tile(at).is_walkable());
            return need(level_ground, Refusal::Occupied).map(|()| Act::Swap(id));
        }
        need(guard.is_open_to(dir), Refusal::OnGuard)?;
        if thief.weapon == Some(Weapon::Blackjack) {
            return need(!self.rules().kind(guard.kind).helmet, Refusal::Helmet)
                .map(|()| Act::Fell(id));
        }
        let has_something = guard.gear.key
            || guard.gear.purse
            || self.site().carries_the_mark(id, self.world())
            || self.site().key_carried_by(id, self.world()).is_some();
        need(has_something, Refusal::EmptyPockets).map(|()| Act::Steal(id))
    }

    fn check_verb(&self, verb: Verb, at: Pos) -> Result<Act, Refusal> {
        let thing = self.thing(at);
        match verb {
            Verb::Close => {
                need(thing != Thing::WedgedDoor, Refusal::Wedged)?;
                need(thing == Thing::OpenDoor, Refusal::NoOpenDoor)?;
                let (now, guards) = (self.world().turn, &self.world().guards);
                let holds = |guard: &Guard| {
                    guard.at.steps(at) == 1
                        && (guard.is_furious(now, self.rules())
                            || guard.intent.deed == Some(Deed::Wedge(at)))
                };
                need(!guards.iter().any(holds), Refusal::DoorHeld)?;
                need(!self.world().is_occupied(at), Refusal::Occupied).map(|()| Act::Close(at))
            }
            Verb::Peek => need(thing.is_shut_door() || thing.is_stairs(), Refusal::NoKeyhole)
                .map(|()| Act::Peek(at)),
            Verb::Pick => need(thing == Thing::LockedDoor, Refusal::NoLock).map(|()| Act::Pick(at)),
            Verb::Knock => {
                need(self.scene().tile(at).is_opaque(), Refusal::NoWall).map(|()| Act::Knock(at))
            }
            Verb::Pull => {
                let thief = &self.world().thief;
                let back = thief.at + (thief.at - at);
                need(thing.row().bump == Bump::Push, Refusal::NoCrate)?;
                need(thief.dragging.is_none(), Refusal::Dragging)?;
                need(thief.leading.is_empty(), Refusal::Leading)?;
                let is_level = self.site().floors().same(at, back) && !self.thing(back).is_stairs();
                let room = is_level
                    && self.scene().tile(back).is_walkable()
                    && !self.world().is_occupied(back);
                need(room && self.thing(thief.at) == Thing::Nothing, Refusal::NoRoomToPull)?;
                Ok(Act::Pull(at, back))
            }
            Verb::Drag => {
                need(self.world().thief.leading.is_empty(), Refusal::Leading)?;
                need(self.scene().tile(self.world().thief.at).is_walkable(), Refusal::NoRoom)?;
                let body =
                    self.world().guard_at(at).filter(|&id| self.world().guards[id].is_down());
                body.map(Act::Drag).ok_or(Refusal::NoBody)
            }
        }
    }

    pub fn range(&self, tool: Tool) -> i32 {
        if tool.row().effect.is_by_hand() {
            1
        } else if tool.row().needs_bow {
            self.rules().bow_range
        } else {
            self.rules().throw_range
        }
    }

    /// Where a tool aimed at a tile would land.
    pub fn check_aim(&self, tool: Tool, at: Pos) -> Result<Pos, Refusal> {
        let thief = &self.world().thief;
        need(thief.kit.count(tool) > 0, Refusal::NoneLeft(tool))?;
        need(!thief.hidden, Refusal::NoRoom)?;
        if tool.row().effect == ToolEffect::Replace {
            let was_prize = self.setup().level.tiles.at(at).thing == Thing::Prize;
            need(
                thief.at.king_steps(at) <= 1 && was_prize && self.thing(at) == Thing::Nothing,
                Refusal::NoEmptyStand,
            )?;
        }
        if tool.row().effect == ToolEffect::Jam {
            let is_beside = thief.at.steps(at) == 1 && self.site().floors().same(thief.at, at);
            return need(is_beside && self.thing(at) == Thing::ClosedDoor, Refusal::NoShutDoor)
                .map(|()| at);
        }
        need(thief.at.distance(at) <= self.range(tool), Refusal::TooFar)?;
        // A keyhole shows more than it lets through.
        let in_line = || self.scene().fov(thief.at, self.range(tool) + 1).contains(at);
        need(self.sight().contains(at) && in_line(), Refusal::NoLine)?;
        if !self.scene().tile(at).is_opaque() {
            return Ok(at);
        }
        // It drops on his own side of what it hits.
        let this_side =
            |&pos: &Pos| !self.scene().tile(pos).is_opaque() && self.sight().contains(pos);
        Ok(at.line_to(thief.at).find(this_side).unwrap_or(at))
    }
}
