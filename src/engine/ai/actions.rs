//! The third layer: the actions that plans are made of, with their conditions, effects and prices.

use super::route::{Router, within};
use super::{Context, places, talk, tasks};
use crate::content::{ActionKind as A, GoalKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::planner::{self, Facts, Operator};
use crate::engine::world::{Deed, FactKind, Guard, Step};
use std::sync::LazyLock;

/// The planner's world state.
pub mod fact {
    pub const AT_SPOT: u32 = 1;
    pub const AT_BELL: u32 = 1 << 1;
    pub const AT_RACK: u32 = 1 << 2;
    pub const AT_TORCH: u32 = 1 << 3;
    pub const AT_AMBUSH: u32 = 1 << 4;
    pub const BLOCKED: u32 = 1 << 5;
    pub const KICKED: u32 = 1 << 6;
    pub const CAN_SEE: u32 = 1 << 7;
    pub const SEES_THIEF: u32 = 1 << 8;
    pub const HAS_ARROWS: u32 = 1 << 9;
    pub const LOADED: u32 = 1 << 10;
    pub const AIMED: u32 = 1 << 11;
    pub const WATCHED: u32 = 1 << 12;
    pub const RESTED: u32 = 1 << 13;
    pub const INSPECTED: u32 = 1 << 14;
    pub const RESTORED: u32 = 1 << 15;
    pub const ALARM_RAISED: u32 = 1 << 16;
    pub const THIEF_DOWN: u32 = 1 << 17;
    pub const STOCKED: u32 = 1 << 18;
    pub const DODGED: u32 = 1 << 19;
    pub const SHELTERED: u32 = 1 << 20;
    pub const AWAY: u32 = 1 << 21;
    /// Going anywhere undoes these.
    pub const LEFT_BEHIND: u32 = AT_SPOT | AT_BELL | AT_RACK | AT_TORCH | AT_AMBUSH | AIMED;
}
use fact::*;

/// Where an action happens.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// The task's own place.
    Spot,
    Bell,
    Rack,
    Torch,
    Ambush,
    Door,
    Here,
}

const DESTINATIONS: [(Place, u32); 5] = [
    (Place::Spot, AT_SPOT),
    (Place::Bell, AT_BELL),
    (Place::Rack, AT_RACK),
    (Place::Torch, AT_TORCH),
    (Place::Ambush, AT_AMBUSH),
];

/// Below this light, a place is hard to search.
const DARK: i32 = 12;

/// Each action: where it happens, what it needs, and what it gives.
fn table() -> Vec<(A, Place, Facts, Facts)> {
    use Place::{Ambush, Bell, Door, Here, Rack, Spot, Torch};
    let on = Facts::on;
    let mut rows = vec![
        (A::KickDoor, Door, on(BLOCKED).and_off(KICKED), on(0).and_off(BLOCKED)),
        (A::BatterDoor, Door, on(BLOCKED | KICKED), on(0).and_off(BLOCKED)),
        (A::KeepWatch, Spot, on(AT_SPOT), on(WATCHED)),
        (A::Sit, Spot, on(AT_SPOT), on(RESTED)),
        (A::Chat, Spot, on(AT_SPOT), on(RESTED)),
        (A::FetchLight, Torch, on(AT_TORCH), on(CAN_SEE)),
        (A::LookAround, Spot, on(AT_SPOT | CAN_SEE), on(INSPECTED)),
        (A::LookAround, Spot, on(AT_SPOT).and_off(CAN_SEE), on(INSPECTED)),
        (A::CheckHiding, Spot, on(AT_SPOT), on(INSPECTED)),
        (A::Relight, Spot, on(AT_SPOT), on(RESTORED)),
        (A::CloseDoor, Spot, on(AT_SPOT), on(RESTORED)),
        (A::Restart, Spot, on(AT_SPOT), on(RESTORED)),
        (A::Wake, Spot, on(AT_SPOT), on(RESTORED)),
        (A::Strike, Spot, on(AT_SPOT), on(THIEF_DOWN)),
        (A::Bite, Spot, on(AT_SPOT), on(THIEF_DOWN)),
        (A::LieInWait, Ambush, on(AT_AMBUSH).and_off(SEES_THIEF), on(THIEF_DOWN | INSPECTED)),
        (A::Aim, Here, on(SEES_THIEF | LOADED), on(AIMED)),
        (A::Shoot, Here, on(AIMED | LOADED), on(THIEF_DOWN).and_off(LOADED | AIMED)),
        (A::Reload, Here, on(HAS_ARROWS), on(LOADED)),
        (A::Restock, Rack, on(AT_RACK), on(HAS_ARROWS | STOCKED)),
        (A::CallForHelp, Here, on(0), on(ALARM_RAISED)),
        (A::RingBell, Bell, on(AT_BELL), on(ALARM_RAISED)),
        (A::TakeCover, Spot, on(AT_SPOT), on(SHELTERED)),
        (A::Sidestep, Spot, on(0), on(DODGED)),
        (A::RunAway, Spot, on(0), on(AWAY)),
    ];
    for (place, at) in DESTINATIONS {
        let arrive = on(at).and_off(LEFT_BEHIND);
        let walks = [A::Goto, A::Sneak, A::Track].map(|walk| (walk, on(0).and_off(BLOCKED)));
        let detours = [A::ClimbWindow, A::GoRound].map(|detour| (detour, on(BLOCKED | KICKED)));
        rows.extend(walks.into_iter().chain(detours).map(|(a, needs)| (a, place, needs, arrive)));
    }
    rows
}

struct Catalogue {
    actions: Vec<(A, Place)>,
    operators: Vec<Operator>,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let split = |(action, place, needs, gives)| ((action, place), Operator { needs, gives });
    let (actions, operators) = table().into_iter().map(split).unzip();
    Catalogue { actions, operators }
});

pub fn is_travel(action: A) -> bool {
    matches!(action, A::Goto | A::Sneak | A::Track | A::ClimbWindow | A::GoRound | A::RunAway)
}

/// Whether it runs in the `UseSmartObject` state, and so reserves its place.
pub fn uses_object(action: A) -> bool {
    let doors = [A::KickDoor, A::BatterDoor, A::CloseDoor];
    let fittings = [A::FetchLight, A::Relight, A::Restart, A::Restock, A::RingBell, A::Sit];
    let places = [A::CheckHiding, A::TakeCover, A::LieInWait, A::Wake];
    doors.contains(&action) || fittings.contains(&action) || places.contains(&action)
}

/// The cheapest plan for his task.
pub fn plan(me: &Guard, context: &Context) -> Option<Vec<Step>> {
    let wanted = tasks::wanted(me, context);
    let situation = Situation::new(me, wanted, context);
    let Catalogue { actions, operators } = &*CATALOGUE;
    let price = |index: usize| {
        let (action, place) = actions[index];
        context.kind(me).actions.contains(&action).then_some(())?;
        situation.price(action, place, operators[index].needs)
    };
    let limit = context.rules.plan_nodes;
    let found = planner::plan(situation.state(), Facts::on(wanted), operators, price, limit)?;
    let step = |index: usize| {
        let (action, place) = actions[index];
        situation.locate(place).map(|(at, reach)| Step { action, at, reach })
    };
    found.into_iter().map(step).collect()
}

fn can_see(me: &Guard, context: &Context) -> bool {
    me.carries_light() || context.scene.light(me.task.at) >= DARK
}

struct Situation<'a> {
    me: &'a Guard,
    context: &'a Context<'a>,
    bell: Option<Pos>,
    rack: Option<Pos>,
    torch: Option<Pos>,
    ambush: Option<Pos>,
    /// The door that has just stopped him.
    door: Option<Pos>,
}

impl<'a> Situation<'a> {
    fn new(me: &'a Guard, wanted: u32, context: &'a Context<'a>) -> Situation<'a> {
        let could =
            |action, goals: u32| wanted & goals != 0 && context.kind(me).actions.contains(&action);
        let find = |action, goals, reach| {
            could(action, goals).then(|| places::object(action, me, reach, context)).flatten()
        };
        let jam = me.memory.pending(FactKind::Jammed).map(|fact| fact.at);
        let lurks = could(A::LieInWait, THIEF_DOWN | INSPECTED) && !me.sees_thief;
        let handy = |&torch: &Pos| {
            let near = Router::new(me, A::Goto, context).flood(8);
            torch.sides().iter().any(|&side| near.cost(side).is_some())
        };
        Situation {
            me,
            context,
            bell: find(A::RingBell, ALARM_RAISED, 30),
            rack: find(A::Restock, STOCKED | THIEF_DOWN, 15),
            torch: (!can_see(me, context))
                .then(|| find(A::FetchLight, INSPECTED, 8))
                .flatten()
                .filter(handy),
            ambush: lurks.then(|| places::ambush(me, context)).flatten(),
            door: jam.filter(|&door| door.steps(me.at) == 1 && context.thing(door).is_shut_door()),
        }
    }

    /// A place, and how near he must come to it.
    fn locate(&self, place: Place) -> Option<(Pos, u8)> {
        let beside = |at: Option<Pos>| at.map(|at| (at, 1));
        match place {
            Place::Spot => Some((self.me.task.at, self.me.task.reach)),
            Place::Here => Some((self.me.at, 0)),
            Place::Ambush => self.ambush.map(|at| (at, 0)),
            Place::Bell => beside(self.bell),
            Place::Rack => beside(self.rack),
            Place::Torch => beside(self.torch),
            Place::Door => beside(self.door),
        }
    }

    fn state(&self) -> u32 {
        let (me, context) = (self.me, self.context);
        let diagonal = context.kind(me).diagonal;
        let is_at = |place| {
            self.locate(place).is_some_and(|(at, reach)| within(me.at, at, reach, diagonal))
        };
        let facts = [
            (BLOCKED, self.door.is_some()),
            (KICKED, self.door.is_some_and(|door| me.memory.knows(FactKind::Kicked, door))),
            (CAN_SEE, can_see(me, context)),
            (SEES_THIEF, me.sees_thief),
            (HAS_ARROWS, me.gear.arrows > 0),
            (LOADED, me.gear.loaded),
            (AIMED, me.sees_thief && me.intent.deed == Some(Deed::Aim)),
        ];
        let places = DESTINATIONS.map(|(place, fact)| (fact, is_at(place)));
        facts.iter().chain(&places).filter(|(_, holds)| *holds).map(|(fact, _)| fact).sum()
    }

    /// Roughly the turns an action takes, or `None` if it cannot be done as things stand.
    fn price(&self, action: A, place: Place, needs: Facts) -> Option<u32> {
        let (me, context) = (self.me, self.context);
        let (at, reach) = self.locate(place)?;
        let only = |possible: bool, price: u32| possible.then_some(price);
        let hiding_place = context.is_hiding_place(at);
        match action {
            A::Goto | A::Sneak => Some(self.journey(place, at) + 1),
            A::Track => {
                let scent = me.memory.latest(FactKind::Scent).is_some_and(|fact| fact.at == at);
                only(scent || me.task.goal == GoalKind::CatchThief, self.journey(place, at))
            }
            A::ClimbWindow | A::GoRound => {
                self.door.filter(|&door| me.memory.knows(FactKind::Kicked, door))?;
                let way = Router::new(me, action, context).way(at, reach)?;
                let climbs = way.iter().any(|&pos| context.thing(pos) == Thing::Window);
                only(climbs == (action == A::ClimbWindow), way.len() as u32)
            }
            A::BatterDoor => Some(30),
            A::Sit => only(reach == 0, 1),
            A::Chat => only(reach > 0, 1),
            A::LookAround if needs.on & CAN_SEE == 0 => only(!hiding_place, 12),
            A::LookAround => only(!hiding_place, 2),
            A::CheckHiding => only(hiding_place, 2),
            A::Relight | A::CloseDoor | A::Restart | A::Wake => {
                let mut evidence = me.memory.evidence().filter(|fact| fact.at == at);
                only(evidence.any(|fact| tasks::remedy(fact, context) == Some(action)), 2)
            }
            A::Strike | A::Bite => {
                // A blow at someone out of sight is a hope, and a bowman is poor with a knife.
                let blind = if me.sees_thief { 0 } else { 20 };
                let bowman = context.kind(me).arrows > 0 && me.at.steps(at) > 1;
                Some(1 + blind + if bowman { 30 } else { 0 })
            }
            A::LieInWait => {
                let leads = [FactKind::Thief, FactKind::MissingPrize];
                only(me.order.is_none() && leads.iter().any(|&l| me.memory.latest(l).is_some()), 1)
            }
            A::CallForHelp => only(talk::has_news(me), 1),
            A::KickDoor | A::FetchLight | A::Reload | A::Restock | A::RingBell => Some(2),
            A::KeepWatch | A::Aim | A::Shoot | A::TakeCover | A::Sidestep | A::RunAway => Some(1),
        }
    }

    fn journey(&self, place: Place, at: Pos) -> u32 {
        let (here, spot) = (self.me.at, self.me.task.at);
        (match place {
            // Only the detour counts, since the way on to the spot is paid for separately.
            Place::Torch => here.steps(at) + at.steps(spot) - here.steps(spot),
            // He is in no hurry: the thief must come to him.
            Place::Ambush => here.steps(at) / 8,
            _ => here.steps(at),
        }) as u32
    }
}
