//! What the thief has still to do, and the clues that he has gathered.

use super::{Mark, MarkKind, ObjectiveView, View};
use crate::engine::grid::Pos;
use crate::engine::level::{Assignment, Clue};
use crate::engine::sim::Heist;
use crate::engine::world::{Alert, GuardId, Sighting};

/// Turns for which he takes a person to be where he last saw him.
const FRESH_SIGHTING: u32 = 12;

impl Heist {
    pub(super) fn objective(&self) -> ObjectiveView {
        let (site, world) = (self.site(), self.world());
        let done = site.is_objective_met(world);
        let is_extra = |&job: &usize| site.jobs[job].optional && !site.is_done(job, world);
        let text = match (&world.script.objective, site.jobs_left(world).next()) {
            (Some(text), _) => text.clone(),
            (None, Some(job)) => self.brief(job),
            (None, None) if world.thief.leading.is_empty() => "get out".into(),
            (None, None) => "lead him out".into(),
        };
        let targets = site.jobs_left(world).flat_map(|job| self.places_of(job));
        ObjectiveView {
            text,
            done,
            targets: targets.chain(world.script.destination).collect(),
            extras: (0..site.jobs.len())
                .filter(is_extra)
                .flat_map(|job| self.places_of(job))
                .collect(),
            exits: site.floor_plan.exits.clone(),
            loot: world.tally.loot,
            loot_total: world.tally.loot_total,
        }
    }

    fn brief(&self, job: usize) -> String {
        let (site, world) = (self.site(), self.world());
        let row = site.jobs[job].kind.row();
        let brief = row.brief.replace("{}", &site.jobs[job].what);
        match world.work.get(&job) {
            _ if site.is_deed_done(job, world) && !site.is_done(job, world) => {
                "leave no sign".into()
            }
            Some(work) if *work < row.work => format!("{brief}, {work}/{}", row.work),
            _ => brief,
        }
    }

    /// Where he would go for a job that is not done.
    fn places_of(&self, job: usize) -> Vec<Pos> {
        let (site, world) = (self.site(), self.world());
        match &site.jobs[job] {
            _ if site.is_deed_done(job, world) => world.knowledge.signs.iter().copied().collect(),
            Assignment { is_all_loot: true, .. } => Vec::new(),
            &Assignment { person: Some(id), .. } => self.whereabouts(id).into_iter().collect(),
            Assignment { places, .. } => {
                places.iter().copied().filter(|at| !world.changes.contains_key(at)).collect()
            }
        }
    }

    /// Where he has just seen a job's person, or else where his client says that he will be.
    fn whereabouts(&self, id: GuardId) -> Option<Pos> {
        let (world, spec) = (self.world(), self.setup().level.guards.get(id)?);
        let stays_put = |seen: &Sighting| seen.kind.row().captive || seen.alert == Alert::Down;
        let is_fresh = |seen: &&Sighting| {
            stays_put(seen)
                || seen.lost.is_none_or(|lost| world.turn < lost.saturating_add(FRESH_SIGHTING))
        };
        let watch = self.site().watch(world.turn) as usize;
        let expected = spec.timetable.iter().take(watch + 1).next_back().unwrap_or(&spec.at);
        Some(world.knowledge.sightings.get(&id).filter(is_fresh).map_or(*expected, |seen| seen.at))
    }
}

impl View {
    /// Each job in words, whether it is done, and whether it is optional.
    pub fn jobs(&self) -> Vec<(String, bool, bool)> {
        let (site, world) = (self.truth.site(), self.truth.world());
        let entry =
            |job| (self.truth.brief(job), site.is_done(job, world), site.jobs[job].optional);
        (0..site.jobs.len()).map(entry).collect()
    }

    /// Those that he has read or overheard, in that order.
    pub fn clues(&self) -> impl Iterator<Item = &Clue> {
        self.truth
            .world()
            .knowledge
            .clues
            .iter()
            .filter_map(|&number| self.truth.setup().level.clue(number))
    }

    /// The named keys that he has.
    pub fn named_keys(&self) -> Vec<String> {
        self.truth.site().keys_held(self.truth.world()).map(|key| key.label()).collect()
    }

    pub fn unread_notes(&self) -> usize {
        self.truth.world().knowledge.unread.len()
    }

    /// What someone has on him that the thief came to lift.
    pub fn mark_carried_by(&self, id: GuardId) -> Option<&str> {
        let site = self.truth.site();
        site.carries_the_mark(id, self.truth.world()).then_some(&site.jobs[site.job_on(id)?].what)
    }

    pub(super) fn clue_marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (entry, clue) in self.clues().enumerate() {
            let key = clue.key.filter(|_| !self.thief.has_strongroom_key);
            marks.extend(
                clue.marks
                    .iter()
                    .copied()
                    .chain(key)
                    .map(|at| Mark { at, kind: MarkKind::Clue(entry) }),
            );
        }
        marks
    }
}
