//! The one habit that makes a careful bot a creeper, a sapper or a skirter.

use super::Careful;
use super::ploys::behind;
use super::tracks::Track;
use crate::content::Gait;
use crate::engine::grid::Dir;
use crate::engine::sim::Command;
use crate::engine::solve::bot::known_map::TURN;
use crate::engine::view::{GuardView, Risk, View};
use crate::engine::world::{Alert, GuardId, Weapon};

/// What a step indoors costs a skirter, beyond what it costs anyone.
const UNDER_A_ROOF: u32 = 3 * TURN;
/// The dearest way to someone's back that a sapper takes, and how often he tries one man.
const STALK: u32 = 30 * TURN;
const TRIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    Creeping,
    Sapping,
    Skirting,
}

impl Careful {
    pub fn with(mut self, trick: Trick) -> Careful {
        self.trick = Some(trick);
        self.costs.indoors = if trick == Trick::Skirting { UNDER_A_ROOF } else { 0 };
        self
    }

    /// A creeper who crept on from a hunter would only show that creeping is slow.
    pub(super) fn gaits(&self, is_hunted: bool) -> &'static [Gait] {
        if self.trick == Some(Trick::Creeping) && !is_hunted {
            &[Gait::Creep]
        } else {
            &[Gait::Run, Gait::Creep, Gait::Walk]
        }
    }

    /// He spares whoever the job is done to.
    fn can_sap(&self, guard: &GuardView, view: &View) -> bool {
        let (rules, kind) = (&self.map.rules, self.map.rules.kind(guard.kind));
        let is_the_job = guard.kind.row().captive || view.mark_carried_by(guard.id).is_some();
        let has_the_means = self.trick == Some(Trick::Sapping) && rules.has_blackjack;
        has_the_means
            && kind.person
            && !kind.helmet
            && !is_the_job
            && !matches!(guard.alert, Alert::Hunting | Alert::Down)
    }

    /// The nearest in sight whose back he can get to.
    pub(super) fn next_victim(&self, view: &View) -> Option<GuardId> {
        let way_to = |track: &Track| {
            let guard = track.in_sight.as_ref().filter(|guard| self.can_sap(guard, view))?;
            let tries = self.stalked.iter().filter(|&&id| id == guard.id).count();
            if tries >= TRIES || !guard.alert.is_at_ease() {
                return None;
            }
            let toll = |pos| self.costs.least_toll(pos, &self.map);
            let cost =
                self.map.ways_to(&behind(track), view.thief.keys, toll).cost(view.thief.at)?;
            (cost <= STALK).then_some((cost, guard.id))
        };
        self.tracks.iter().filter_map(way_to).min().map(|(_, id)| id)
    }

    /// For someone beside him who is open to it, and will stay so while he draws.
    pub(super) fn sap_in_passing(&self, view: &View) -> Option<Command> {
        let strike = |dir: Dir| {
            let guard =
                view.guard_at(view.thief.at + dir).filter(|guard| self.can_sap(guard, view))?;
            let is_turned = guard.is_asleep() || guard.next_facing.eighths_to(dir) <= 1;
            match view.thief.weapon {
                Some(Weapon::Blackjack) => Some(Command::Go(dir)),
                _ => (is_turned && guard.next == guard.at)
                    .then_some(Command::Draw(Weapon::Blackjack)),
            }
        };
        let is_safe = |&command: &Command| {
            view.check(command).is_ok() && view.forecast(command).risk != Risk::Noticed
        };
        Dir::CARDINAL.into_iter().filter_map(strike).find(is_safe)
    }
}
