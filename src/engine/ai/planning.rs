//! The third layer: the actions that plans are made of, with their conditions, effects and prices.

use super::route::{Router, within};
use super::{Context, places, talk, tasks};
use crate::content::{Abilities, ActionKind as A, GoalKind};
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
enum Venue {
    /// The task's own place.
    Spot,
    Bell,
    Rack,
    Torch,
    Ambush,
    Door,
    Here,
}

const DESTINATIONS: [(Venue, u32); 5] = [
    (Venue::Spot, AT_SPOT),
    (Venue::Bell, AT_BELL),
    (Venue::Rack, AT_RACK),
    (Venue::Torch, AT_TORCH),
    (Venue::Ambush, AT_AMBUSH),
];

/// Each action: where it happens, what it needs, and what it gives.
fn table() -> Vec<(A, Venue, Facts, Facts)> {
    use Venue::{Ambush, Bell, Door, Here, Rack, Spot, Torch};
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
    actions: Vec<(A, Venue)>,
    operators: Vec<Operator>,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let split = |(action, place, needs, gives)| ((action, place), Operator { needs, gives });
    let (actions, operators) = table().into_iter().map(split).unzip();
    Catalogue { actions, operators }
});

/// The cheapest plan for his task.
pub fn plan(me: &Guard, context: &Context) -> Option<Vec<Step>> {
    let wanted = tasks::wanted(me, context);
    let situation = Situation::new(me, wanted, context);
    let Catalogue { actions, operators } = &*CATALOGUE;
    let price = |index: usize| {
        let (action, place) = actions[index];
        if !context.kind(me).actions.contains(&action) {
            return None;
        }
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
    me.carries_light() || context.picture.light(me.task.at) >= context.tactics.dark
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
            if could(action, goals) { places::object(action, me, reach, context) } else { None }
        };
        let tactics = context.tactics;
        let jam = me.memory.pending(FactKind::Jammed).map(|fact| fact.at);
        let lurks = could(A::LieInWait, THIEF_DOWN | INSPECTED) && !me.sees_thief;
        let handy = |&torch: &Pos| {
            let near = Router::new(me, A::Goto, context).flood(tactics.torch_reach as u32);
            torch.sides().iter().any(|&side| near.cost(side).is_some())
        };
        let torch = if can_see(me, context) {
            None
        } else {
            find(A::FetchLight, INSPECTED, tactics.torch_reach)
        };
        Situation {
            me,
            context,
            bell: find(A::RingBell, ALARM_RAISED, tactics.bell_reach),
            rack: find(A::Restock, STOCKED | THIEF_DOWN, tactics.rack_reach),
            torch: torch.filter(handy),
            ambush: if lurks { places::ambush(me, context) } else { None },
            door: jam.filter(|&door| door.steps(me.at) == 1 && context.thing(door).is_shut_door()),
        }
    }

    /// A place, and how near he must come to it.
    fn locate(&self, place: Venue) -> Option<(Pos, u8)> {
        let beside = |at: Option<Pos>| at.map(|at| (at, 1));
        match place {
            Venue::Spot => Some((self.me.task.at, self.me.task.reach)),
            Venue::Here => Some((self.me.at, 0)),
            Venue::Ambush => self.ambush.map(|at| (at, 0)),
            Venue::Bell => beside(self.bell),
            Venue::Rack => beside(self.rack),
            Venue::Torch => beside(self.torch),
            Venue::Door => beside(self.door),
        }
    }

    fn state(&self) -> u32 {
        let (me, context) = (self.me, self.context);
        let diagonal = context.kind(me).diagonal;
        let is_at = |place| {
            self.locate(place)
                .is_some_and(|(at, reach)| within(me.at, at, reach, diagonal, &context.picture))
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
    fn price(&self, action: A, place: Venue, needs: Facts) -> Option<u32> {
        let (me, context, tactics) = (self.me, self.context, self.context.tactics);
        let (at, reach) = self.locate(place)?;
        if !self.suits(action, at, reach) {
            return None;
        }
        let extra = match action {
            A::Goto | A::Sneak | A::Track => self.journey(place, at),
            A::ClimbWindow | A::GoRound => {
                let way = Router::new(me, action, context).way(at, reach)?;
                let climbs =
                    way.iter().any(|&pos| context.thing(pos).row().needs == Abilities::CLIMB);
                if climbs != (action == A::ClimbWindow) {
                    return None;
                }
                way.len() as u32
            }
            A::LookAround if needs.on & CAN_SEE == 0 => tactics.dark_look_price,
            A::Strike | A::Bite => {
                let bowman = context.kind(me).arrows > 0 && me.at.steps(at) > 1;
                let blind = if me.sees_thief { 0 } else { tactics.blind_blow_price };
                blind + if bowman { tactics.bowman_blow_price } else { 0 }
            }
            _ => 0,
        };
        Some(action.row().price + extra)
    }

    /// What an action asks for that the planner's facts cannot say.
    fn suits(&self, action: A, at: Pos, reach: u8) -> bool {
        let (me, context) = (self.me, self.context);
        let knows = |kind| me.memory.latest(kind).is_some();
        match action {
            A::Track => {
                me.task.goal == GoalKind::CatchThief || me.memory.knows(FactKind::Scent, at)
            }
            A::ClimbWindow | A::GoRound => {
                self.door.is_some_and(|door| me.memory.knows(FactKind::Kicked, door))
            }
            A::Sit => reach == 0,
            A::Chat => reach > 0,
            A::LookAround => !context.is_hiding_place(at),
            A::CheckHiding => context.is_hiding_place(at),
            A::Relight | A::CloseDoor | A::Restart | A::Wake => {
                let mut evidence = me.memory.evidence().filter(|fact| fact.at == at);
                evidence.any(|fact| tasks::remedy(fact, me, context) == Some(action))
            }
            A::LieInWait => {
                me.order.is_none() && (knows(FactKind::Thief) || knows(FactKind::MissingPrize))
            }
            A::CallForHelp => talk::has_news(me),
            _ => true,
        }
    }

    fn journey(&self, place: Venue, at: Pos) -> u32 {
        let (here, spot) = (self.me.at, self.me.task.at);
        (match place {
            // Only the detour counts, since the way on to the spot is paid for separately.
            Venue::Torch => here.steps(at) + at.steps(spot) - here.steps(spot),
            Venue::Ambush => here.steps(at) / self.context.tactics.ambush_patience,
            _ => here.steps(at),
        }) as u32
    }
}
