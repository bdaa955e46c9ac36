//! A guard's working memory, which all his goals share.

use crate::content::FactKind;
use crate::engine::grid::Pos;
use serde::{Deserialize, Serialize};
use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    Saw,
    Heard,
    Smelled,
    Told,
    /// His own doing, or something done to him.
    Felt,
    Guessed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    pub kind: FactKind,
    pub at: Pos,
    /// When it was so. A fact that is passed on keeps its turn, so that rumours die out.
    pub turn: u32,
    pub source: Source,
    /// He has done what there was to do about it.
    pub settled: bool,
}

impl Fact {
    pub fn new(kind: FactKind, at: Pos, turn: u32, source: Source) -> Fact {
        Fact { kind, at, turn, source, settled: false }
    }

    pub fn is_first_hand(&self) -> bool {
        !matches!(self.source, Source::Told | Source::Guessed)
    }

    pub fn age(&self, now: u32) -> u32 {
        now.saturating_sub(self.turn)
    }

    /// 0 to 100: how far he trusts the source, fading as the fact nears being forgotten.
    pub fn confidence(&self, now: u32) -> i32 {
        let trust = match self.source {
            Source::Saw | Source::Felt => 100,
            Source::Smelled | Source::Told => 80,
            Source::Heard => 60,
            Source::Guessed => 40,
        };
        let left = |life: u32| trust * life.saturating_sub(self.age(now)) / life;
        self.kind.row().lifetime.map_or(trust, left) as i32
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory(Vec<Fact>);

impl Memory {
    pub fn facts(&self) -> &[Fact] {
        &self.0
    }

    pub fn latest(&self, kind: FactKind) -> Option<Fact> {
        self.0.iter().filter(|fact| fact.kind == kind).max_by_key(|fact| fact.turn).copied()
    }

    /// The latest fact of a kind, if it still calls for something.
    pub fn pending(&self, kind: FactKind) -> Option<Fact> {
        self.latest(kind).filter(|fact| !fact.settled)
    }

    pub fn about(&self, kind: FactKind, at: Pos) -> Option<Fact> {
        self.0.iter().find(|fact| fact.kind == kind && fact.at == at).copied()
    }

    pub fn knows(&self, kind: FactKind, at: Pos) -> bool {
        self.about(kind, at).is_some()
    }

    /// Takes in a fact unless he knows as much already, and tells whether it was news.
    pub fn learn(&mut self, fact: Fact) -> bool {
        let same = |known: &&mut Fact| {
            known.kind == fact.kind && (fact.kind.row().single || known.at == fact.at)
        };
        match self.0.iter_mut().find(same) {
            None => self.0.push(fact),
            Some(known) if known.turn < fact.turn => *known = fact,
            // A runner is seen twice in a turn.
            Some(known) if known.turn == fact.turn && fact.source == Source::Saw => {
                if known.at == fact.at {
                    return false;
                }
                *known = fact;
            }
            Some(_) => return false,
        }
        true
    }

    /// Files what he has done or found out for himself.
    pub fn note(&mut self, kind: FactKind, at: Pos, now: u32) {
        self.learn(Fact::new(kind, at, now, Source::Felt));
    }

    pub fn settle(&mut self, which: impl Fn(&Fact) -> bool) {
        self.0.iter_mut().filter(|fact| which(fact)).for_each(|fact| fact.settled = true);
    }

    pub fn forget(&mut self, which: impl Fn(&Fact) -> bool) {
        self.0.retain(|fact| !which(fact));
    }

    pub fn fade(&mut self, now: u32) {
        self.forget(|fact| fact.kind.row().lifetime.is_some_and(|life| fact.age(now) >= life));
    }

    /// What could be put right.
    pub fn chores(&self) -> impl Iterator<Item = &Fact> {
        self.0.iter().filter(|fact| fact.kind.row().remedy.is_some())
    }

    pub fn evidence(&self) -> impl Iterator<Item = &Fact> {
        self.0.iter().filter(|fact| fact.kind.is_evidence())
    }
}
