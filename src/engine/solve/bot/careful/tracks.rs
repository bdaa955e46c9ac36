//! Where the guards are, from sight, footsteps and memory, and a spread of guesses at where they will go.

use super::estimate::Pose;
use super::habits::{Habits, Whereabouts};
use crate::content::GuardKind;
use crate::engine::grid::{Dir, Pos};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::SoundKind;
use crate::engine::solve::bot::known_map::KnownMap;
use crate::engine::view::{GuardView, Mark, MarkKind, View};
use crate::engine::world::{Alert, Deed, GuardId};

const GUESSES: usize = 8;
/// Turns without sight or sound of a guard before he is forgotten.
const MEMORY: u32 = 14;
/// Turns without sight or sound of a guard before he is taken to have lost the thief.
const LEAD_TURNS: u32 = 6;
/// A guard who has stood this long is taken for a sentry.
const SENTRY_TURNS: u32 = 9;
/// Guards further off than this cannot matter within the look-ahead.
const RELEVANT: i32 = 20;

#[derive(Default)]
pub struct Track {
    /// `None` for one who has only been heard.
    pub id: Option<GuardId>,
    pub kind: GuardKind,
    pub alert: Alert,
    pub lantern: bool,
    pub asleep: bool,
    /// His kind does not roam.
    holds_a_post: bool,
    /// Where he was last seen or heard, and when.
    pub at: Pos,
    pub facing: Dir,
    fixed: u32,
    /// Turns he had stood there by then.
    stood: u32,
    /// Where he is going to look for the thief.
    pub lead: Option<Pos>,
    pub in_sight: Option<GuardView>,
    /// The door that he will open next turn.
    pub opening: Option<Pos>,
    guesses: Vec<Whereabouts>,
}

impl Track {
    pub fn is_sentry(&self) -> bool {
        let patience = if self.holds_a_post { 0 } else { SENTRY_TURNS };
        let leaving = self.in_sight.as_ref().is_some_and(|guard| guard.next != guard.at);
        self.alert.is_at_ease() && self.stood >= patience && !leaving
    }

    /// The likeliest place for him now.
    pub fn guess(&self) -> Whereabouts {
        self.guesses.first().copied().unwrap_or(Whereabouts::new(self.at, self.facing, self.stood))
    }

    fn fix(&mut self, at: Pos, facing: Dir, turn: u32) {
        let unmoved = (at, facing) == (self.at, self.facing);
        self.stood = if unmoved { self.stood + (turn - self.fixed).min(2) } else { 0 };
        (self.at, self.facing, self.fixed) = (at, facing, turn);
        self.guesses = vec![Whereabouts::new(at, facing, self.stood); GUESSES];
    }

    /// How far a place is from every guess, if he could have got there at all.
    fn misfit(&self, at: Pos, turn: u32) -> Option<i32> {
        let could = self.at.steps(at) <= 2 * (turn - self.fixed) as i32 && !self.is_sentry();
        let nearest = self.guesses.iter().map(|guess| guess.at.steps(at)).min();
        nearest.filter(|&steps| could && steps <= 4)
    }
}

#[derive(Default)]
pub struct Tracks {
    tracks: Vec<Track>,
    pub habits: Habits,
    turn: u32,
    noticed: u32,
    /// Where and when he was last in a hunter's sight.
    hue_and_cry: Option<(Pos, u32)>,
}

impl Tracks {
    pub fn iter(&self) -> impl Iterator<Item = &Track> {
        self.tracks.iter()
    }

    pub fn update(&mut self, view: &View, map: &KnownMap) {
        let elapsed = view.turn - std::mem::replace(&mut self.turn, view.turn);
        self.drift(elapsed, view, map);
        if is_in_a_hunters_sight(view) {
            self.hue_and_cry = Some((view.thief.at, view.turn));
        }
        self.hue_and_cry.take_if(|(_, turn)| view.turn - *turn > map.rules.hunt_turns);
        for guard in view.guards.iter().filter(|guard| guard.kind.row().notices) {
            self.see(guard, view, map);
        }
        if elapsed > 0 {
            view.marks.iter().for_each(|mark| self.listen(mark, view, map));
        }
        self.follow_leads(view, map);
        self.tracks.retain(|track| {
            let remembered = track.is_sentry() || view.turn - track.fixed <= MEMORY;
            let missing = track.fixed < view.turn && track.guesses.is_empty();
            remembered && !missing && track.alert != Alert::Down
        });
    }

    fn listen(&mut self, mark: &Mark, view: &View, map: &KnownMap) {
        use SoundKind::{Chatter, Footsteps, Shout};
        // A faint sound seems to come from the last opening it passed, which says little.
        let located = !map.tile(mark.at).thing.is_opening();
        match mark.kind {
            MarkKind::Heard(Footsteps | Chatter | Shout) | MarkKind::Stirring if located => {
                self.hear(mark.at, view);
            }
            MarkKind::Stirring => self.expect_at_door(mark.at, view, map),
            _ => {}
        }
    }

    /// Moves every guess on, and drops those that he can see are wrong.
    fn drift(&mut self, elapsed: u32, view: &View, map: &KnownMap) {
        let mut rng = Rng::keyed(0, "drift", &[view.turn.into()]);
        for track in &mut self.tracks {
            let onward = |&guess: &Whereabouts| {
                (0..elapsed)
                    .fold(guess, |guess, turn| self.habits.next(track, guess, turn, map, &mut rng))
            };
            let mut guesses: Vec<Whereabouts> = track.guesses.iter().map(onward).collect();
            guesses.retain(|guess| !view.sees(guess.at));
            if guesses.is_empty() && !track.is_sentry() {
                let near = track.guesses.iter().flat_map(|guess| {
                    let beside = guess.at.sides().map(|at| Whereabouts::new(at, guess.facing, 0));
                    std::iter::once(*guess).chain(beside)
                });
                let fits =
                    |guess: &Whereabouts| !view.sees(guess.at) && map.tile(guess.at).admits_thief();
                guesses = near.filter(fits).collect();
            }
            track.guesses = guesses.into_iter().cycle().take(GUESSES).collect();
            (track.in_sight, track.opening) = (None, None);
        }
    }

    fn likeliest(&self, at: Pos, fit: impl Fn(&Track) -> bool) -> Option<usize> {
        let unplaced = |(_, track): &(usize, &Track)| track.fixed < self.turn && fit(track);
        let rated = self.tracks.iter().enumerate().filter(unplaced);
        let rated = rated.filter_map(|(index, track)| Some((track.misfit(at, self.turn)?, index)));
        rated.min().map(|(_, index)| index)
    }

    /// Starts a track, and gives its index.
    fn add(&mut self, id: Option<GuardId>, at: Pos, facing: Dir) -> usize {
        self.tracks.push(Track { id, at, facing, fixed: self.turn, ..Track::default() });
        self.tracks.len() - 1
    }

    fn see(&mut self, guard: &GuardView, view: &View, map: &KnownMap) {
        if let Some(heard) = self.likeliest(guard.at, |track| track.id.is_none()) {
            self.tracks.remove(heard);
        }
        let (id, at) = (Some(guard.id), guard.at);
        let known = self.tracks.iter().position(|track| track.id == id);
        let index = known.unwrap_or_else(|| self.add(id, at, guard.facing));
        let track = &mut self.tracks[index];
        track.fix(at, guard.facing, view.turn);
        let suspected = view.marks.iter().filter(|mark| mark.kind == MarkKind::Suspected);
        let expected = track.lead.unwrap_or(at);
        let suspected = suspected.map(|mark| mark.at).min_by_key(|lead| lead.steps(expected));
        let cry = self.hue_and_cry.map(|(at, _)| at);
        track.lead = match guard.alert {
            Alert::Down | Alert::Calm | Alert::Wary => None,
            Alert::Searching if map.rules.kind(guard.kind).is_civilian() => None,
            _ if guard.sees_thief => Some(view.thief.at),
            alert if alert > track.alert => suspected.or(track.lead).or(cry),
            _ => suspected.or(track.lead),
        };
        (track.kind, track.alert, track.lantern) = (guard.kind, guard.alert, guard.lantern);
        track.asleep = guard.is_asleep();
        track.holds_a_post = track.asleep || !map.rules.kind(guard.kind).roams;
        track.in_sight = Some(guard.clone());
        track.opening = if let Some(Deed::Open(door)) = guard.deed { Some(door) } else { None };
        self.habits.learn(guard, track.stood);
    }

    fn hear(&mut self, at: Pos, view: &View) -> &mut Track {
        let toward_thief = at.dir_to(view.thief.at).unwrap_or_default();
        let just_heard =
            self.tracks.iter().position(|track| track.at == at && track.fixed == view.turn);
        let known = just_heard.or_else(|| self.likeliest(at, |_| true));
        let index = known.unwrap_or_else(|| self.add(None, at, toward_thief));
        let track = &mut self.tracks[index];
        // Whoever is heard has just moved, and most likely along a row or a column.
        let way = at - track.at;
        let main = if way.x.abs() > way.y.abs() { Pos::new(way.x, 0) } else { Pos::new(0, way.y) };
        track.fix(at, Pos::default().dir_to(main).unwrap_or(track.facing), view.turn);
        if let Some((lead, _)) = self.hue_and_cry
            && track.alert < Alert::Hunting
        {
            (track.alert, track.lead) = (Alert::Hunting, Some(lead));
        }
        track
    }

    /// Someone is about to come through a door, unless it is open and he is shutting it.
    fn expect_at_door(&mut self, door: Pos, view: &View, map: &KnownMap) {
        if !map.tile(door).thing.is_shut_door() {
            return;
        }
        let hidden = |&pos: &Pos| !view.sees(pos) && map.tile(pos).is_walkable();
        let far_side =
            door.sides().into_iter().filter(hidden).max_by_key(|pos| pos.steps(view.thief.at));
        let Some(at) = far_side else { return };
        let track = self.hear(at, view);
        let facing = at.dir_to(door).unwrap_or_default();
        track.fix(at, facing, view.turn);
        track.opening = Some(door);
    }

    /// Keeps up the leads of those out of sight, and drops the ones that have been followed to their end.
    fn follow_leads(&mut self, view: &View, map: &KnownMap) {
        let (here, rules) = (view.thief.at, &map.rules);
        let noticed = std::mem::replace(&mut self.noticed, view.noticed) < view.noticed;
        for track in &mut self.tracks {
            let (at, age) = (track.guess().at, view.turn - track.fixed);
            let unseen = track.in_sight.is_none();
            let earshot = view.thief.step_noise + i32::from(rules.kind(track.kind).hearing);
            let heard = view.thief.step_noise > 0 && map.floors().distance(at, here) < earshot;
            if noticed && heard && unseen {
                (track.alert, track.lead) = (track.alert.max(Alert::Suspicious), Some(here));
            }
            if track.alert == Alert::Hunting && unseen && self.hue_and_cry.is_none() {
                track.alert = Alert::Searching;
            }
            track.lead.take_if(|lead| age > LEAD_TURNS || (*lead == at && at != here));
        }
    }

    /// For this turn and each to come, the poses that `fit` guards may take, and each one's chance in percent.
    pub fn foresee(
        &self,
        turns: u32,
        near: Pos,
        map: &KnownMap,
        fit: impl Fn(usize) -> bool,
    ) -> Vec<Vec<(Pose, u32)>> {
        let mut rng = Rng::keyed(0, "foresight", &[self.turn.into()]);
        let mut poses: Vec<Vec<(Pose, u32)>> = vec![Vec::new(); turns as usize + 1];
        let relevant = |&(index, track): &(usize, &Track)| {
            fit(index) && map.floors().steps(near, track.guess().at) <= RELEVANT
        };
        for (_, track) in self.tracks.iter().enumerate().filter(relevant) {
            let age = if track.is_sentry() { 0 } else { self.turn - track.fixed };
            let chance = (100 - 50 * age / MEMORY) / GUESSES as u32;
            let footsteps = i32::from(map.rules.kind(track.kind).footsteps);
            let tread = if track.alert.is_at_ease() { footsteps } else { 0 };
            for mut guess in track.guesses.iter().copied() {
                for (turn, poses) in poses.iter_mut().enumerate() {
                    let mut pose = Pose::new(track, guess.at, guess.facing, &map.rules);
                    pose.door = guess.opened;
                    if guess.is_marching() && !track.asleep {
                        pose.tread = tread;
                    }
                    match poses.iter_mut().rev().take(GUESSES).find(|(same, _)| *same == pose) {
                        Some((_, total)) => *total += chance,
                        None => poses.push((pose, chance)),
                    }
                    guess = self.habits.next(track, guess, turn as u32, map, &mut rng);
                }
            }
        }
        poses
    }
}

pub fn is_in_a_hunters_sight(view: &View) -> bool {
    view.guards.iter().any(|guard| guard.alert == Alert::Hunting && guard.sees_thief)
}
