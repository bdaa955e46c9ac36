//! Turns what a guard perceives into facts and suspicion.

use super::alertness;
use crate::content::Rules;
use crate::engine::grid::Pos;
use crate::engine::world::{Alert, Fact, FactKind, Guard, Source, Trace};

/// `clarity` is 0 to 100 and `strength` is in tenths of a tile. A `Call` is a colleague's shout of where
/// the thief was on some turn. A `Word` is the same in passing, so that the call is still to be made.
#[derive(Clone, Copy, Debug)]
pub enum Stimulus {
    Sighted {
        at: Pos,
        clarity: i32,
        bow: bool,
    },
    Touched {
        at: Pos,
    },
    Shot {
        from: Pos,
    },
    Noise {
        from: Pos,
        strength: i32,
    },
    Call {
        about: Pos,
        turn: u32,
    },
    Word {
        about: Pos,
        turn: u32,
    },
    /// The trouble is so many `steps` from him.
    Bell {
        about: Pos,
        steps: i32,
    },
    /// The bell, rung for the prize that lay there.
    Tocsin {
        about: Pos,
        steps: i32,
    },
    /// The thief, whom he had in sight, has taken the stairs.
    Vanished {
        to: Pos,
    },
    /// Someone there is leading him to the trouble, and then points it out.
    Guided {
        by: Pos,
    },
    Shown {
        place: Pos,
    },
    /// What sounds like a colleague's word that all is well.
    AllClear,
    /// A light in his face as he sleeps.
    Dazzled,
    /// He has heard whose hand made a noise.
    Traced {
        to: Pos,
    },
    Scent {
        at: Pos,
        turn: u32,
    },
    Evidence(Trace),
}

/// Tells whether it was news to him.
pub fn notice(me: &mut Guard, stimulus: Stimulus, now: u32, rules: &Rules) -> bool {
    let mut mind = Noticing { me, now, rules };
    match stimulus {
        _ if mind.me.kind.row().captive => false,
        Stimulus::Sighted { at, clarity, bow } => mind.sighted(at, clarity, bow),
        Stimulus::Touched { at } => mind.certain(Fact::new(FactKind::Thief, at, now, Source::Saw)),
        Stimulus::Shot { from } => {
            mind.learn(FactKind::Threat, from, Source::Felt);
            mind.certain(Fact::new(FactKind::Thief, from, now, Source::Felt))
        }
        _ if !mind.me.kind.row().notices => false,
        Stimulus::Noise { from, strength } => mind.noise(from, strength),
        Stimulus::Call { about, turn } => {
            mind.me.memory.learn(Fact::new(FactKind::Called, about, turn, Source::Told));
            mind.certain(Fact::new(FactKind::Thief, about, turn, Source::Told))
        }
        Stimulus::Word { about, turn } => {
            mind.certain(Fact::new(FactKind::Thief, about, turn, Source::Told))
        }
        Stimulus::Vanished { to } if mind.me.alert() == Alert::Hunting => {
            mind.certain(Fact::new(FactKind::Thief, to, now, Source::Saw))
        }
        Stimulus::Vanished { to } => mind.disturbed(to, Source::Saw, 0, mind.me.alert()),
        Stimulus::Bell { about, steps } => {
            mind.learn(FactKind::BellRung, about, Source::Heard);
            if mind.answers_bell(steps) {
                return mind.disturbed(about, Source::Told, 100, Alert::Searching);
            }
            let state = mind.me.alert();
            mind.me.alertness.wary = true;
            alertness::enter(&mut mind.me.alertness, state, now);
            if mind.me.is_asleep() {
                mind.me.rethink();
            }
            true
        }
        Stimulus::Tocsin { about, steps } => {
            let theft = Fact::new(FactKind::MissingPrize, about, 0, Source::Told);
            mind.me.memory.learn(Fact { settled: true, ..theft });
            notice(mind.me, Stimulus::Bell { about, steps }, now, rules)
        }
        Stimulus::Guided { by } => {
            mind.learn(FactKind::Guide, by, Source::Told);
            mind.learn(FactKind::SearchOrigin, by, Source::Told);
            mind.raise(100, Alert::Searching);
            true
        }
        Stimulus::Shown { place } => {
            mind.me.memory.forget(|fact| fact.kind == FactKind::Guide);
            mind.me.memory.forget(|fact| fact.kind == FactKind::SearchOrigin);
            mind.disturbed(place, Source::Told, 100, Alert::Searching)
        }
        Stimulus::AllClear => mind.believes_all_clear(),
        Stimulus::Dazzled => {
            mind.disturbed(mind.me.at, Source::Felt, rules.noise_suspicion, Alert::Suspicious)
        }
        Stimulus::Traced { to } if mind.me.alert() == Alert::Hunting => mind.noise(to, 0),
        Stimulus::Traced { to } => mind.disturbed(to, Source::Felt, 100, Alert::Searching),
        Stimulus::Scent { at, turn } => {
            mind.me.memory.learn(Fact::new(FactKind::Scent, at, turn, Source::Smelled))
                && mind.disturbed(at, Source::Smelled, rules.noise_suspicion, Alert::Searching)
        }
        Stimulus::Evidence(trace) => mind.evidence(trace),
    }
}

struct Noticing<'a> {
    me: &'a mut Guard,
    now: u32,
    rules: &'a Rules,
}

impl Noticing<'_> {
    fn learn(&mut self, kind: FactKind, at: Pos, source: Source) -> bool {
        self.me.memory.learn(Fact::new(kind, at, self.now, source))
    }

    /// Evidence and past alarms make each new stimulus count for more.
    fn raise(&mut self, by: i32, ceiling: Alert) {
        let tactics = &self.rules.tactics;
        let evidence = self.me.memory.evidence().count().min(tactics.most_uneasy_evidence) as i32;
        let wariness = if self.me.alertness.wary { tactics.wary_unease } else { 0 };
        let unease = evidence * tactics.evidence_unease + wariness;
        let ceiling = if self.rules.kind(self.me.kind).is_civilian() {
            ceiling.min(Alert::Searching)
        } else {
            ceiling
        };
        alertness::raise(&mut self.me.alertness, by + unease, ceiling, self.now, self.rules);
    }

    /// If all came running, one bell would empty the house.
    fn answers_bell(&self, steps: i32) -> bool {
        let kind = self.rules.kind(self.me.kind);
        !kind.is_civilian() && (kind.leads || steps <= self.rules.household.bell_draws)
    }

    /// One who is at his ease thinks nothing of it. A hunter knows better, and so does a man who has been had.
    fn believes_all_clear(&mut self) -> bool {
        if self.me.alert().is_at_ease() {
            return true;
        }
        let is_gullible = self.rules.kind(self.me.kind).person
            && self.me.alert() != Alert::Hunting
            && !self.me.sees_thief
            && self.me.memory.latest(FactKind::Fooled).is_none();
        if is_gullible {
            self.learn(FactKind::Fooled, self.me.at, Source::Told);
            self.me
                .memory
                .settle(|fact| matches!(fact.kind, FactKind::Disturbance | FactKind::Thief));
            alertness::stand_down(&mut self.me.alertness, self.now, self.rules);
            self.me.order = None;
            self.me.rethink();
        }
        is_gullible
    }

    fn centre_search(&mut self, fact: Fact, doubt: i32) {
        self.me.memory.learn(Fact { kind: FactKind::SearchOrigin, ..fact });
        let stale = |old: &Fact| old.kind == FactKind::Checked && old.at.steps(fact.at) <= doubt;
        self.me.memory.forget(stale);
    }

    fn disturbed(&mut self, at: Pos, source: Source, by: i32, ceiling: Alert) -> bool {
        let fact = Fact::new(FactKind::Disturbance, at, self.now, source);
        if self.me.alert() == Alert::Hunting {
            return false;
        }
        self.me.memory.learn(fact);
        self.centre_search(fact, self.rules.tactics.lead_doubt);
        self.raise(by, ceiling);
        true
    }

    fn sighted(&mut self, at: Pos, clarity: i32, bow: bool) -> bool {
        let fact = Fact::new(FactKind::Thief, at, self.now, Source::Saw);
        if !self.me.kind.row().notices {
            return self.me.memory.learn(fact);
        }
        if bow {
            self.learn(FactKind::Threat, at, Source::Saw);
        }
        if self.me.alert() >= Alert::Searching {
            return self.certain(fact);
        }
        // A first glimpse only makes him stop and look.
        let ceiling = if self.me.alert().is_at_ease() { Alert::Suspicious } else { Alert::Hunting };
        self.me.memory.learn(fact);
        let by = self.rules.glimpse_suspicion + clarity / self.rules.tactics.clarity_divisor;
        self.disturbed(at, Source::Saw, by, ceiling)
    }

    fn certain(&mut self, fact: Fact) -> bool {
        let news = self.me.memory.learn(fact);
        if self.me.kind.row().notices && (news || fact.source != Source::Told) {
            self.centre_search(fact, i32::MAX);
            self.raise(100, Alert::Hunting);
            self.me.alertness.stimulus = fact.turn;
        }
        news
    }

    fn noise(&mut self, from: Pos, strength: i32) -> bool {
        if self.me.alert() == Alert::Hunting {
            // A hunter takes any noise for his quarry, but for an arrow that lands on him.
            return from != self.me.at
                && self.certain(Fact::new(FactKind::Thief, from, self.now, Source::Heard));
        }
        let by =
            self.rules.noise_suspicion + (strength / 10).min(self.rules.tactics.most_for_loudness);
        self.disturbed(from, Source::Heard, by, Alert::Searching)
    }

    fn evidence(&mut self, trace: Trace) -> bool {
        let weight = trace.kind.row().evidence.map_or(1, |(weight, _)| weight);
        if !self.me.memory.learn(Fact::new(trace.kind, trace.at, trace.turn, Source::Saw)) {
            return false;
        }
        self.me.alertness.wary |= weight > 1;
        // One oddity is worth a look. Each further one weighs as much again.
        let earlier = self.me.memory.evidence().count() as i32 - 1;
        let by = self.rules.evidence_suspicion * (weight + earlier.min(2) / 2);
        // It does not add to its own weight.
        let by = by - self.rules.tactics.evidence_unease;
        self.disturbed(trace.at, Source::Saw, by, Alert::Searching);
        true
    }
}

/// Knocks a guard out.
pub fn fell(me: &mut Guard, now: u32, rules: &Rules) {
    alertness::enter(&mut me.alertness, Alert::Down, now);
    (me.alertness.suspicion, me.hindrance, me.obstacle) = (0, None, None);
    me.idle_until = now + rules.felled_turns;
    (me.sees_thief, me.gear.brand, me.order) = (false, false, None);
    me.memory.settle(|_| true);
    me.halt();
}

/// He knows that someone was behind him, and goes to look.
pub fn wake(me: &mut Guard, now: u32, rules: &Rules) {
    alertness::enter(&mut me.alertness, Alert::Calm, now);
    me.health = me.health.max(1);
    me.idle_until = now + 1;
    if rules.household.grudges && rules.kind(me.kind).person {
        me.memory.forget(|fact| fact.kind == FactKind::HelpSent);
        me.memory.note(FactKind::Struck, me.at, now);
        let at = me.at;
        Noticing { me, now, rules }.disturbed(at, Source::Felt, 100, Alert::Searching);
    }
}
