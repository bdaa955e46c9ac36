//! The second layer: graded feelings give every goal a desire, from 0 to 100.

use super::{Context, talk};
use crate::content::GoalKind;
use crate::engine::world::{Alert, Behaviour, Deed, Fact, FactKind, Guard, Source};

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
        let nearness = |at| ramp(context.steps(me.at, at), tactics.danger_far, tactics.danger_near);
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
    let household = &context.rules.household;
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
            let chores = memory.chores().filter(|fact| !fact.settled);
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
            let dares = !hunting && (alert == Alert::Suspicious || !context.kind(me).is_civilian());
            when(lead && dares && !alert.is_at_ease(), desire)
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
            if context.kind(me).goals.contains(&GoalKind::FetchHelp) {
                return first_call;
            }
            let grave = knows(FactKind::Thief) || knows(FactKind::MissingPrize);
            // With the trail cold, a lone guard wants help. Hurt, he wants it more than the thief.
            let on_his_way = me.task.goal == goal && !me.plan.is_empty();
            let alone = if on_his_way { 100 } else { feelings.alone };
            let need = when(grave, share(alone, tactics.loneliness_weight))
                .max(alone.min(2 * feelings.hurt));
            first_call.max(when(alert >= Alert::Searching && !knows(FactKind::BellRung), need))
        }
        GoalKind::FetchHelp => wish_for_help(me, feelings, context),
        GoalKind::FollowGuide => when(!hunting && knows(FactKind::Guide), household.guide_desire),
        GoalKind::Listen => {
            let heard = memory
                .pending(FactKind::Disturbance)
                .is_some_and(|lead| lead.source == Source::Heard);
            let wonders = (heard && alert == Alert::Suspicious) || alert == Alert::Searching;
            let under_way = me.task.goal == goal && !me.plan.is_empty();
            when(
                !hunting && (under_way || (wonders && !knows(FactKind::Listened))),
                household.listen_desire,
            )
        }
        GoalKind::GuardExit => when(!hunting && knows(FactKind::Posted), household.exit_desire),
        GoalKind::Report => {
            when(memory.pending(FactKind::Relieved).is_some(), household.report_desire)
        }
        GoalKind::Dodge => {
            let aimed_at = memory.latest(FactKind::Threat).is_some_and(|f| f.turn == context.turn);
            when(
                under_fire && me.sees_thief && aimed_at && !knows(FactKind::Dodged),
                tactics.dodge_desire,
            )
        }
        GoalKind::Flee => {
            // Once he runs he keeps on, or he would turn back as soon as a step had eased his fear.
            let keeps_on = me.task.goal == goal && !me.plan.is_empty() && feelings.afraid > 0;
            let desire = share(feelings.afraid.max(tactics.flee_fear), tactics.flee_weight);
            when(keeps_on || feelings.afraid > tactics.flee_fear, desire)
        }
    }
}

/// One of those who know of the thief goes for help, and the rest leave it to him.
fn wish_for_help(me: &Guard, feelings: &Feelings, context: &Context) -> i32 {
    let (memory, household) = (&me.memory, &context.rules.household);
    if me.alert() < Alert::Searching || memory.latest(FactKind::BellRung).is_some() {
        return 0;
    }
    let is_civilian = context.kind(me).is_civilian();
    let is_grave = |fact: &Fact| match fact.kind {
        FactKind::Thief => fact.is_first_hand() || me.alert() == Alert::Hunting,
        FactKind::Body | FactKind::MissingPrize | FactKind::Struck | FactKind::CutBell => {
            fact.is_first_hand()
        }
        _ => false,
    };
    let is_going = |other: &Guard| other.task.goal == GoalKind::FetchHelp && !other.plan.is_empty();
    let his_errand = match memory.latest(FactKind::HelpSent) {
        Some(sent) => !sent.settled,
        None => {
            memory.facts().iter().any(is_grave)
                && !context.colleagues.near(me.at, context.tactics.company_far).any(is_going)
        }
    };
    if !his_errand {
        return 0;
    }
    if is_civilian {
        return household.timid_help_desire;
    }
    let range =
        |guard: &Guard| memory.latest(FactKind::Thief).map(|thief| thief.at.steps(guard.at));
    let is_behind =
        !me.sees_thief && context.colleagues.mates().any(|mate| range(mate) < range(me));
    let desire = if is_behind || is_going(me) {
        household.hunters_help_desire
    } else if me.sees_thief {
        0
    } else {
        household.help_desire
    };
    // Hurt and alone, he wants it more than the thief.
    desire.max(feelings.alone.min(2 * feelings.hurt))
}
