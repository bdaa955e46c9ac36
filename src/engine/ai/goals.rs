//! The second layer: graded feelings give every goal a desire, from 0 to 100.

use super::{Context, talk};
use crate::content::GoalKind;
use crate::engine::world::{Alert, Behaviour, Deed, Fact, FactKind, Guard};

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
        let tactics = context.tactics;
        let alerted = me.alert() >= Alert::Searching;
        let company = || {
            let awake = context
                .colleagues
                .near(me.at, tactics.company_far - 1)
                .filter(|other| talk::can_talk(other, context));
            awake.map(|other| other.at.steps(me.at)).min().unwrap_or(tactics.company_far)
        };
        let belief = |kind| me.memory.latest(kind).map_or(0, |fact| fact.confidence(now));
        let nearness = |at| ramp(me.at.steps(at), tactics.danger_far, tactics.danger_near);
        let thief =
            me.memory.latest(FactKind::Thief).filter(|fact| fact.age(now) <= tactics.fright_turns);
        let hurt = ramp(me.health.into(), kind.health.into(), 1);
        let timid = if kind.fights { hurt } else { 100 };
        let on_duty = now.saturating_sub(me.rested).min(10_000) as i32;
        Feelings {
            hurt,
            low_on_arrows: ramp(me.gear.arrows.into(), kind.arrows.into(), 0),
            alone: if alerted {
                ramp(company(), tactics.company_near, tactics.company_far)
            } else {
                0
            },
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

/// His goals, in the order of his kind's row.
pub fn desires(me: &Guard, feelings: &Feelings, context: &Context) -> Vec<(GoalKind, i32)> {
    let rate = |&goal: &GoalKind| {
        let desire = desire(goal, me, feelings, context);
        let kept = desire > 0 && goal == me.task.goal && !me.plan.is_empty();
        (goal, (desire + if kept { context.tactics.persistence } else { 0 }).min(100))
    };
    context.kind(me).goals.iter().map(rate).collect()
}

fn desire(goal: GoalKind, me: &Guard, feelings: &Feelings, context: &Context) -> i32 {
    let (memory, alert, tactics) = (&me.memory, me.alert(), context.tactics);
    let share = |feeling: i32, weight: i32| feeling * weight / 100;
    let when = |condition: bool, desire: i32| if condition { desire } else { 0 };
    let knows = |kind| memory.latest(kind).is_some();
    let hunting = alert == Alert::Hunting;
    let range = memory.latest(FactKind::Thief).map_or(i32::MAX, |fact| fact.at.steps(me.at));
    let at_grips = me.sees_thief && range <= tactics.fight_reach;
    let fearless = hunting && context.turn >= me.alertness.since + tactics.fearless_turns;
    let under_fire = hunting && !fearless && knows(FactKind::Threat) && !at_grips;
    match goal {
        GoalKind::Patrol => tactics.patrol_desire,
        GoalKind::Rest if !alert.is_at_ease() || me.duty.post().is_some() => 0,
        GoalKind::Rest => {
            let chatting = |other: &Guard| other.intent.deed == Some(Deed::Chat);
            let hailed = || context.colleagues.near(me.at, tactics.chat_reach.into()).any(chatting);
            if feelings.bored > tactics.chat_boredom && hailed() {
                tactics.chat_desire
            } else {
                share(feelings.bored, tactics.boredom_weight)
            }
        }
        GoalKind::FollowScript => when(me.errand.is_some(), tactics.errand_desire),
        GoalKind::Restock => when(!hunting, share(feelings.low_on_arrows, tactics.restock_weight)),
        GoalKind::Restore => {
            let chores = memory.evidence().filter(|fact| !fact.settled);
            let urge = |fact: &Fact| match fact.kind {
                FactKind::Body => tactics.wake_desire,
                _ => tactics.chore_desire,
            };
            when(!hunting, chores.map(urge).max().unwrap_or(0))
        }
        GoalKind::Search => when(alert >= Alert::Searching, tactics.search_desire),
        GoalKind::Investigate => {
            let lead = memory.pending(FactKind::Disturbance).is_some();
            let desire =
                tactics.investigate_desire + share(feelings.suspicious, tactics.suspicion_weight);
            when(lead && !hunting && !alert.is_at_ease(), desire)
        }
        GoalKind::FollowOrder => me.order.map_or(0, |order| match order.behaviour {
            Behaviour::Search | Behaviour::OrderlyAdvance => tactics.search_order_desire,
            Behaviour::GetToCover | Behaviour::AdvanceCover => {
                when(!fearless, tactics.cover_order_desire)
            }
        }),
        GoalKind::CatchThief => {
            let lead = hunting && memory.pending(FactKind::Thief).is_some();
            let fight = tactics.fight_desire - share(feelings.afraid, tactics.fight_fear_weight);
            when(lead, if at_grips { fight } else { tactics.chase_desire })
        }
        GoalKind::TakeCover => {
            let desire = tactics.cover_desire + share(feelings.afraid, tactics.cover_fear_weight);
            when(under_fire && !knows(FactKind::Sheltered), desire)
        }
        GoalKind::RaiseAlarm => {
            // He stops for the first call only. Later ones are made on the run.
            let fresh = context.turn <= me.alertness.since + tactics.call_turns;
            let first_call =
                when(hunting && fresh && talk::has_news(me) && !at_grips, tactics.call_desire);
            let grave = knows(FactKind::Thief) || knows(FactKind::MissingPrize);
            // With the trail cold, a lone guard wants help. Hurt, he wants it more than the thief.
            let on_his_way = me.task.goal == goal && !me.plan.is_empty();
            let alone = if on_his_way { 100 } else { feelings.alone };
            let need = when(grave, share(alone, tactics.loneliness_weight))
                .max(alone.min(2 * feelings.hurt));
            first_call.max(when(alert >= Alert::Searching && !knows(FactKind::BellRung), need))
        }
        GoalKind::Dodge => {
            let aimed_at = memory.latest(FactKind::Threat).is_some_and(|f| f.turn == context.turn);
            when(
                under_fire && me.sees_thief && aimed_at && !knows(FactKind::Dodged),
                tactics.dodge_desire,
            )
        }
        GoalKind::Flee => {
            when(feelings.afraid > tactics.flee_fear, share(feelings.afraid, tactics.flee_weight))
        }
    }
}
