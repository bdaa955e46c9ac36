//! One guard's circumstances in the planner's terms: which facts hold, and what each action would cost.

use super::fact::*;
use super::operators::{DESTINATIONS, Venue};
use super::venues::{Venues, can_see};
use crate::content::{Abilities, ActionKind as A, GoalKind, Thing};
use crate::engine::ai::route::{Router, within};
use crate::engine::ai::{Context, talk, tasks};
use crate::engine::grid::Pos;
use crate::engine::planner::Facts;
use crate::engine::world::{Alert, Deed, FactKind, Guard, ObstacleKind};

pub struct Situation<'a> {
    me: &'a Guard,
    context: &'a Context<'a>,
    venues: Venues,
}

impl<'a> Situation<'a> {
    pub fn new(me: &'a Guard, wanted: u64, context: &'a Context<'a>) -> Situation<'a> {
        Situation { me, context, venues: Venues::of(me, wanted, context) }
    }

    /// A place, and how near he must come to it.
    pub fn locate(&self, place: Venue) -> Option<(Pos, u8)> {
        let (venues, beside) = (&self.venues, |at: Option<Pos>| at.map(|at| (at, 1)));
        match place {
            Venue::Spot => Some((self.me.task.at, self.me.task.reach)),
            Venue::Here => Some((self.me.at, 0)),
            Venue::Ambush => venues.ambush.map(|at| (at, 0)),
            Venue::Obstacle => {
                venues.obstacle.map(|it| (it.at, u8::from(it.kind == ObstacleKind::Lock)))
            }
            Venue::Door => beside(venues.door),
            Venue::Bell => beside(venues.bell),
            Venue::Rack => beside(venues.rack),
            Venue::Torch => beside(venues.torch),
            Venue::Bearer => beside(venues.bearer),
            Venue::Key => beside(venues.key),
            Venue::Holder => beside(venues.holder),
            Venue::Help => beside(venues.help),
        }
    }

    fn knows(&self, kind: FactKind) -> bool {
        self.me.memory.latest(kind).is_some()
    }

    fn door_is(&self, kind: FactKind) -> bool {
        self.venues.door.is_some_and(|door| self.me.memory.knows(kind, door))
    }

    fn is_kept_out_by(&self, kind: ObstacleKind) -> bool {
        self.venues.obstacle.is_some_and(|obstacle| obstacle.kind == kind)
    }

    fn is_contested(&self) -> bool {
        self.door_is(FactKind::Contested) && !self.door_is(FactKind::Jammed)
    }

    pub fn state(&self) -> u64 {
        let (me, context) = (self.me, self.context);
        let kind = context.kind(me);
        let is_at = |place| {
            self.locate(place).is_some_and(|(at, reach)| {
                within(me.at, at, reach, kind.diagonal, &context.picture)
            })
        };
        let facts = [
            (BLOCKED, self.venues.door.is_some_and(|door| context.thing(door).is_shut_door())),
            (KICKED, self.door_is(FactKind::Kicked)),
            (CONTESTED, self.is_contested()),
            (LOCKED, self.is_kept_out_by(ObstacleKind::Lock)),
            (OUT_OF_REACH, self.is_kept_out_by(ObstacleKind::Bank)),
            (CAN_SEE, can_see(me, context)),
            (HAS_FLAME, me.carries_light() || !kind.needs_flame),
            (HAS_KEY, me.gear.key),
            (SEES_THIEF, me.sees_thief),
            (HAS_ARROWS, me.gear.arrows > 0),
            (LOADED, me.gear.loaded),
            (AIMED, me.sees_thief && me.intent.deed == Some(Deed::Aim)),
            (ROUSED, me.task.goal == GoalKind::FetchHelp && self.knows(FactKind::Roused)),
            (SUMMONED, self.knows(FactKind::Summoned)),
            (FLANKED, self.knows(FactKind::SentRound)),
            (RUNNING, context.thing(me.task.at) == Thing::Machine),
        ];
        let places = DESTINATIONS.map(|(place, fact)| (fact, is_at(place)));
        facts.iter().chain(&places).filter(|(_, holds)| *holds).map(|(fact, _)| fact).sum()
    }

    /// Roughly the turns an action takes, or `None` if it cannot be done as things stand.
    pub fn price(&self, action: A, place: Venue, needs: Facts) -> Option<u32> {
        let (me, context) = (self.me, self.context);
        let (tactics, household) = (context.tactics, &context.rules.household);
        let (at, reach) = self.locate(place)?;
        if !context.kind(me).actions.contains(&action) || !self.suits(action, at, reach, needs) {
            return None;
        }
        let lacks = |fact: u64| needs.on & fact == 0;
        let extra = match action {
            A::Goto | A::Sneak | A::Track | A::LeadBack => self.journey(place, at),
            A::ClimbWindow | A::GoRound => {
                let way = Router::new(me, action, context).way(at, reach)?;
                let climbs =
                    way.iter().any(|&pos| context.thing(pos).row().needs == Abilities::CLIMB);
                if climbs != (action == A::ClimbWindow) {
                    return None;
                }
                way.len() as u32 + if lacks(LOCKED) { 0 } else { household.lock_detour_price }
            }
            A::LookAround if lacks(CAN_SEE) => tactics.dark_look_price,
            A::HoldBank if lacks(CAN_SEE) => household.dark_bank_price,
            A::Shoulder if lacks(FLANKED) => household.unflanked_price,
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
    fn suits(&self, action: A, at: Pos, reach: u8, needs: Facts) -> bool {
        let (me, context) = (self.me, self.context);
        match action {
            A::Track => {
                me.task.goal == GoalKind::CatchThief || me.memory.knows(FactKind::Scent, at)
            }
            A::ClimbWindow if needs.on & LOCKED != 0 => {
                me.alertness.wary && self.is_kept_out_by(ObstacleKind::Lock)
            }
            A::ClimbWindow | A::GoRound => self.door_is(FactKind::Kicked),
            A::KickDoor => !self.is_contested(),
            A::ForceLock => me.alertness.wary,
            A::SendRound => context.colleagues.mates().any(|mate| mate.alert() == Alert::Hunting),
            A::Sit => reach == 0,
            A::Chat => reach > 0,
            A::LookAround => !context.is_hiding_place(at),
            A::CheckHiding => context.is_hiding_place(at),
            A::Restart if me.task.goal == GoalKind::Listen => true,
            A::Relight | A::CloseDoor | A::Restart | A::Wake => {
                let mut chores = me.memory.chores().filter(|fact| fact.at == at);
                chores.any(|fact| tasks::remedy(fact, me, context) == Some(action))
            }
            A::LieInWait => {
                me.order.is_none()
                    && (self.knows(FactKind::Thief) || self.knows(FactKind::MissingPrize))
            }
            A::CallForHelp => talk::has_news(me),
            _ => true,
        }
    }

    fn journey(&self, place: Venue, at: Pos) -> u32 {
        let (here, spot) = (self.me.at, self.me.task.at);
        let steps = |from, to| self.context.steps(from, to);
        (match place {
            // Only the detour counts, since the way on to the spot is paid for separately.
            Venue::Torch | Venue::Bearer | Venue::Key | Venue::Holder | Venue::Help => {
                (steps(here, at) + steps(at, spot) - steps(here, spot)).max(0)
            }
            Venue::Ambush => steps(here, at) / self.context.tactics.ambush_patience,
            _ => steps(here, at),
        }) as u32
    }
}
