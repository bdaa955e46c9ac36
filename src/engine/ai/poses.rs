//! What each action that is done on the spot comes to, turn by turn: a facing and a deed.

use super::executor::{can_lunge, duration, is_ready};
use super::{Context, means, talk};
use crate::content::ActionKind as A;
use crate::engine::grid::{Dir, Pos};
use crate::engine::world::{Deed, FactKind, Guard, Intent, Step};

/// His move with `left` turns of an action to go. Its effect comes on the last.
pub fn pose(me: &Guard, step: Step, left: u32, context: &Context) -> Intent {
    let thief = me.memory.latest(FactKind::Thief).map_or(me.at, |fact| fact.at);
    let toward = |at: Pos| me.at.dir_to(at).unwrap_or(me.facing);

    let (facing, deed): (Dir, Option<Deed>) = match step.action {
        A::KeepWatch if glances_back(me, left, context) => {
            (me.task.facing.unwrap_or(me.facing).opposite(), None)
        }
        A::Sleep => (me.task.facing.unwrap_or(me.facing), Some(Deed::Snore)),
        A::HoldBank => (toward(thief), talk::has_news(me).then_some(Deed::Shout(thief))),
        A::Summon => (toward(thief), Some(Deed::Summon(thief))),
        A::LookIn => {
            let prizes = context.floor_plan.watched_prizes.iter().copied();
            let prize = prizes.min_by_key(|prize| prize.steps(me.at)).unwrap_or(me.at);
            (toward(prize), (left == 1).then_some(Deed::LookIn(prize)))
        }
        A::KeepWatch | A::Sit | A::TakeCover => (me.task.facing.unwrap_or(me.facing), None),
        A::LookAround if me.at != step.at && left == duration(me, step.action) => {
            (toward(step.at), None)
        }
        A::LookAround => (me.facing.turned(2), None),
        A::LieInWait => {
            let exit = context.floor_plan.exits.iter().min_by_key(|exit| exit.steps(me.at));
            (exit.map_or(me.facing, |&exit| toward(exit)), None)
        }
        A::Strike | A::Bite if is_ready(me, context) => {
            let steps = if can_lunge(me, me.at, thief, context) { vec![thief] } else { Vec::new() };
            return Intent { steps, facing: toward(thief), deed: Some(Deed::Strike) };
        }
        A::Strike | A::Bite => (toward(thief), None),
        A::Sidestep => {
            return Intent { steps: vec![step.at], facing: toward(thief), deed: Some(Deed::Dodge) };
        }
        A::Aim => (toward(thief), Some(Deed::Aim)),
        A::Shoot => (toward(thief), Some(Deed::Shoot)),
        A::Reload => (toward(thief), (left == 1).then_some(Deed::Reload)),
        A::CallForHelp => (toward(thief), Some(Deed::Shout(thief))),
        action => (toward(step.at), object_deed(action, step.at, left, me, context)),
    };
    Intent { steps: Vec::new(), facing, deed }
}

fn object_deed(action: A, at: Pos, left: u32, me: &Guard, context: &Context) -> Option<Deed> {
    Some(match action {
        A::Chat => Deed::Chat,
        A::Listen => Deed::Listen,
        A::KickDoor | A::ForceLock => Deed::Kick(at),
        A::BatterDoor if left > 1 => Deed::Kick(at),
        _ if left > 1 => return None,
        A::BatterDoor => Deed::Break(at),
        A::FetchLight => Deed::FetchLight(at),
        A::CheckHiding => Deed::Check(at),
        A::Relight => Deed::Relight(at),
        A::CloseDoor => Deed::Close(at),
        A::Restart => Deed::Restart(at),
        A::Restock => Deed::Restock(at),
        A::RingBell => Deed::Ring(at),
        A::BorrowFlame => Deed::BorrowFlame(means::at_hand(action, me, context)?),
        A::BorrowKey => Deed::BorrowKey(means::at_hand(action, me, context)?),
        A::TakeKey => Deed::TakeKey(at),
        A::Unlock => Deed::Open(at),
        A::Rouse => Deed::Rouse,
        A::PointOut => Deed::PointOut(at),
        A::SendRound => Deed::SendRound(at),
        A::Shoulder => Deed::Shoulder(at),
        A::Wedge => Deed::Wedge(at),
        A::StopMachine => Deed::StopMachine(at),
        A::Wake => Deed::Wake(context.colleagues.on(at)?),
        _ => return None,
    })
}

/// A man who has been felled at his post does not trust his back again.
fn glances_back(me: &Guard, left: u32, context: &Context) -> bool {
    let turns = context.rules.household.glance_turns;
    me.task.facing.is_some()
        && u32::from(me.task.pause) > turns
        && left <= turns
        && me.memory.latest(FactKind::Struck).is_some()
}
