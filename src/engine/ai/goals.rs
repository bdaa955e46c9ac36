//! The second layer: graded feelings give every goal a desire, from 0 to 100.

use super::{Context, talk};
use crate::content::GoalKind;
use crate::engine::world::{Alert, Behaviour, Deed, FactKind, Guard};

/// The edge that his present goal has over the others.
const HYSTERESIS: i32 = 4;

/// Memberships of fuzzy sets, 0 to 100.
pub struct Feelings {
    hurt: i32,
    low_on_arrows: i32,
    alone: i32,
    afraid: i32,
    bored: i32,
    suspicious: i32,
}

/// 0 at `none`, 100 at `full`, and in proportion between.
fn ramp(value: i32, none: i32, full: i32) -> i32 {
    if none == full { 0 } else { ((value - none) * 100 / (full - none)).clamp(0, 100) }
}

impl Feelings {
    pub fn of(me: &Guard, context: &Context) -> Feelings {
        let (kind, now) = (context.kind(me), context.turn);
        let alerted = me.alert() >= Alert::Searching;
        let company = || {
            let awake =
                context.neighbours(me.at, 11).filter(|other| talk::can_talk(other, context));
            awake.map(|other| other.at.steps(me.at)).min().unwrap_or(12)
        };
        let belief = |kind| me.memory.latest(kind).map_or(0, |fact| fact.confidence(now));
        let nearness = |at| ramp(me.at.steps(at), 12, 4);
        let thief = me.memory.latest(FactKind::Thief).filter(|fact| fact.age(now) <= 3);
        let hurt = ramp(me.health.into(), kind.health.into(), 1);
        let timid = if kind.hostile { hurt } else { 100 };
        let on_duty = now.saturating_sub(me.rested).min(10_000) as i32;
        Feelings {
            hurt,
            low_on_arrows: ramp(me.gear.arrows.into(), kind.arrows.into(), 0),
            alone: if alerted { ramp(company(), 4, 12) } else { 0 },
            afraid: thief
                .map_or(0, |fact| timid.min(nearness(fact.at)))
                .max(belief(FactKind::Threat) / 2),
            bored: ramp(on_duty, 0, context.rules.boredom_turns as i32),
            suspicious: me.alertness.suspicion.into(),
        }
    }

    pub fn named(&self) -> Vec<(&'static str, i32)> {
        vec![
            ("hurt", self.hurt),
            ("low on arrows", self.low_on_arrows),
            ("alone", self.alone),
            ("afraid", self.afraid),
            ("bored", self.bored),
            ("suspicious", self.suspicious),
        ]
    }
}

/// His goals, the strongest first.
pub fn desires(me: &Guard, feelings: &Feelings, context: &Context) -> Vec<(GoalKind, i32)> {
    let rate = |&goal: &GoalKind| {
        let desire = desire(goal, me, feelings, context);
        let kept = desire > 0 && goal == me.task.goal && !me.plan.is_empty();
        (goal, (desire + if kept { HYSTERESIS } else { 0 }).min(100))
    };
    let mut desires: Vec<_> = context.kind(me).goals.iter().map(rate).collect();
    desires.sort_by_key(|&(_, desire)| -desire);
    desires
}

fn desire(goal: GoalKind, me: &Guard, feelings: &Feelings, context: &Context) -> i32 {
    let (memory, alert) = (&me.memory, me.alert());
    let when = |condition: bool, desire: i32| if condition { desire } else { 0 };
    let knows = |kind| memory.latest(kind).is_some();
    let hunting = alert == Alert::Hunting;
    let range = memory.latest(FactKind::Thief).map_or(i32::MAX, |fact| fact.at.steps(me.at));
    let at_grips = me.sees_thief && range <= 2;
    let under_fire = hunting && knows(FactKind::Threat) && !at_grips;
    match goal {
        GoalKind::Patrol => 20,
        GoalKind::Rest if !alert.is_at_ease() || me.duty.post().is_some() => 0,
        GoalKind::Rest => {
            let chatting = |other: &Guard| other.intent.deed == Some(Deed::Chat);
            let hailed = || context.neighbours(me.at, 2).any(chatting);
            if feelings.bored > 15 && hailed() { 30 } else { feelings.bored * 28 / 100 }
        }
        GoalKind::FollowScript => when(me.errand.is_some(), 36),
        GoalKind::Restock => when(!hunting, feelings.low_on_arrows * 44 / 100),
        GoalKind::Restore => {
            let chores = memory.evidence().filter(|fact| !fact.settled);
            let urge = chores.map(|fact| if fact.kind == FactKind::Body { 62 } else { 42 }).max();
            when(!hunting, urge.unwrap_or(0))
        }
        GoalKind::Search => when(alert >= Alert::Searching, 48),
        GoalKind::Investigate => {
            let lead = memory.pending(FactKind::Disturbance).is_some();
            when(lead && !hunting && !alert.is_at_ease(), 54 + feelings.suspicious / 10)
        }
        GoalKind::FollowOrder => me.order.map_or(0, |order| match order.behaviour {
            Behaviour::Search | Behaviour::OrderlyAdvance => 69,
            Behaviour::GetToCover | Behaviour::AdvanceCover => 84,
        }),
        GoalKind::CatchThief => {
            let lead = hunting && memory.pending(FactKind::Thief).is_some();
            when(lead, if at_grips { 95 - feelings.afraid / 10 } else { 75 })
        }
        GoalKind::TakeCover => {
            when(under_fire && !knows(FactKind::Sheltered), 65 + feelings.afraid * 3 / 10)
        }
        GoalKind::RaiseAlarm => {
            // He stops for the first call only. Later ones are made on the run.
            let fresh = context.turn <= me.alertness.since + 2;
            let first_call = when(hunting && fresh && talk::has_news(me) && !at_grips, 89);
            let grave = knows(FactKind::Thief) || knows(FactKind::MissingPrize);
            // With the trail cold, a lone guard wants help. Hurt, he wants it more than the thief.
            let on_his_way = me.task.goal == goal && !me.plan.is_empty();
            let alone = if on_his_way { 100 } else { feelings.alone };
            let need = when(grave, alone * 53 / 100).max(alone.min(2 * feelings.hurt));
            first_call.max(when(alert >= Alert::Searching && !knows(FactKind::BellRung), need))
        }
        GoalKind::Dodge => {
            let aimed_at = memory.latest(FactKind::Threat).is_some_and(|f| f.turn == context.turn);
            when(under_fire && me.sees_thief && aimed_at && !knows(FactKind::Dodged), 95)
        }
        GoalKind::Flee => when(feelings.afraid > 50, feelings.afraid * 94 / 100),
    }
}
