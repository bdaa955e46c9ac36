//! The guards' night as it would go with no thief in it, for planning a way through.

use crate::content::SoundKind;
use std::cell::OnceCell;

use super::Heist;
use super::systems::Log;
use crate::content::{Gait, Tile};
use crate::engine::grid::{Dir, Fov, Pos};
use crate::engine::senses::sight::{Eyes, Figure};
use crate::engine::senses::sound::{self, Ear, Sound};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Deed, Guard, GuardId};
use std::cell::LazyCell;

/// Further from any map than anything carries.
const NOWHERE: Pos = Pos::new(-1000, -1000);

impl Heist {
    pub(super) fn without_thief(&self) -> Heist {
        self.altered(|world| {
            (world.thief.at, world.thief.dragging) = (NOWHERE, None);
            for (id, place) in std::mem::take(&mut world.thief.leading).into_iter().zip(1..) {
                world.guards[id].at = NOWHERE + Pos::new(place, 0);
            }
        })
    }

    /// A copy in which the guards have made their next moves, with no thief in their way.
    pub fn one_move_on(&self) -> Heist {
        let mut heist = self.without_thief();
        heist.turn(&mut Log::default()).guards_move(None);
        heist
    }

    /// A guard who can see the thief before the first turn, and where he stands.
    pub fn starts_in_sight(&self) -> Option<(GuardId, Pos)> {
        let guards = &self.world().guards;
        let id = guards.iter().position(|guard| guard.sees_thief && guard.is_watchful())?;
        Some((id, guards[id].at))
    }

    /// Every guard's eyes, if all stand at their posts and only the thief could ever move them.
    pub fn sentries(&self) -> Option<Vec<Eyes>> {
        let (level, world, rules) = (&self.setup().level, self.world(), self.rules());
        let is_eventless = level.script.is_empty()
            && level.sounds.iter().all(|sound| !sound.suspicious)
            && level.night.is_none()
            && level.objectives.is_empty()
            && world.turn == 0;
        let eyes = |guard: &Guard| {
            let post = guard.duty.post()?;
            let kind = rules.kind(guard.kind);
            let is_settled = (post.at, post.facing) == (guard.at, Some(guard.facing))
                && guard.gear.arrows >= kind.arrows;
            (is_eventless && is_settled && kind.person && !guard.is_asleep())
                .then(|| guard.eyes(rules))
        };
        world.guards.iter().map(eyes).collect()
    }

    /// What the guards who hold posts can sense as things stand.
    pub fn watch_from_posts(&self) -> Moment {
        let on_post = |guard: &Guard| guard.duty.post().is_some_and(|post| post.at == guard.at);
        Moment::of(&self.altered(|world| world.guards.retain(on_post)))
    }

    /// Each coming turn, from the next on, if the thief vanished now and left only his traces.
    pub fn undisturbed(&self) -> impl Iterator<Item = Moment> + use<> {
        let mut heist = self.without_thief();
        std::iter::repeat_with(move || {
            let before = heist.world().changes.clone();
            let mut log = Log::default();
            heist.turn(&mut log).guards_move(None);
            let moment =
                Moment { has_changed: heist.world().changes != before, ..Moment::of(&heist) };
            heist.turn(&mut log).guards_react(0);
            moment
        })
    }
}

/// One turn, as the guards sense it.
pub struct Moment {
    /// A door or the like has changed, so that it holds its own copy of the map.
    pub has_changed: bool,
    scene: Scene,

    watchers: Vec<Watcher>,
    hounds: Vec<Pos>,
    trodden: Vec<Pos>,
    /// The people that jobs are done to or who carry named keys, and whether each can be got at going each cardinal way.
    marks: Vec<(GuardId, Pos, [bool; 4])>,
    sounds: Vec<Sound>,
}

struct Watcher {
    id: GuardId,
    eyes: Eyes,
    /// A rat has none that matters. His eyes do, since he would run where the recording does not.
    ear: Option<Ear>,
    listens: bool,
    /// Cast when first needed, since a planner asks about many tiles.
    field: OnceCell<Fov>,
}

impl Watcher {
    fn field(&self, scene: &Scene) -> &Fov {
        self.field.get_or_init(|| self.eyes.field(scene))
    }

    fn sees(&self, at: Pos, gait: Gait, scene: &Scene) -> bool {
        let figure = Figure {
            at,
            bonus: scene.rules().gait_visibility(gait),
            crouched: gait == Gait::Creep,
        };
        self.eyes.look(figure, scene, |pos| scene.light(pos)).is_some()
            && self.field(scene).contains(at)
    }
}

impl Moment {
    pub fn of(heist: &Heist) -> Moment {
        let (guards, rules) = (&heist.world().guards, heist.rules());
        let awake = || {
            guards
                .iter()
                .enumerate()
                .filter(|(_, guard)| !guard.is_down() && !guard.kind.row().captive)
        };
        let watchers = awake().map(|(id, guard)| Watcher {
            id,
            eyes: guard.eyes(rules),
            ear: guard.is_watchful().then(|| guard.ear()),
            listens: guard.intent.deed == Some(Deed::Listen),
            field: OnceCell::new(),
        });
        let hounds =
            awake().filter(|(_, guard)| rules.kind(guard.kind).smells).map(|(_, guard)| guard.at);
        let trodden =
            guards.iter().flat_map(|guard| guard.treads(heist.site().floors()).chain([guard.at]));
        // Two people cannot pass on the stairs.
        let trodden = trodden.flat_map(|at| [at, heist.site().floors().landing(at)]);
        let (watchers, hounds, trodden) = (watchers.collect(), hounds.collect(), trodden.collect());
        let (scene, sounds) =
            (heist.scene().clone(), heist.site().sounds(heist.world(), heist.scene()));
        let mark = |id: GuardId| {
            let guard = guards.get(id)?;
            Some((
                id,
                guard.at,
                Dir::CARDINAL.map(|dir| guard.kind.row().captive || guard.is_open_to(dir)),
            ))
        };
        let carriers = (0..guards.len())
            .filter(|&id| heist.site().key_carried_by(id, heist.world()).is_some());
        let marks = heist
            .site()
            .jobs
            .iter()
            .filter_map(|job| job.person)
            .chain(carriers)
            .filter_map(mark)
            .collect();
        Moment { has_changed: false, scene, watchers, hounds, trodden, marks, sounds }
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        self.scene.tile(pos)
    }

    pub fn light(&self, pos: Pos) -> i32 {
        self.scene.light(pos)
    }

    /// Whether a thief on a tile could lay a hand on a job's person by going that way.
    pub fn can_touch(&self, person: GuardId, from: Pos, dir: Dir) -> bool {
        self.marks
            .iter()
            .any(|&(id, at, open)| id == person && at == from + dir && open[dir as usize / 2])
    }

    /// Whether a guard steps onto a tile this turn, or stays on it.
    pub fn is_taken(&self, pos: Pos) -> bool {
        self.trodden.contains(&pos)
    }

    /// Whether an unarmed thief there would be seen, having moved in a gait or kept still.
    pub fn sees(&self, at: Pos, motion: Option<Gait>, crouched: bool) -> bool {
        let bonus = motion.map_or(0, |gait| self.scene.rules().gait_visibility(gait));
        let figure = Figure { at, bonus, crouched };
        let light = |pos| self.scene.light(pos);
        self.watchers.iter().any(|Watcher { eyes, field, .. }| {
            eyes.look(figure, &self.scene, light).is_some()
                && field.get_or_init(|| eyes.field(&self.scene)).contains(at)
        })
    }

    /// Every tile on which he would be seen in a gait, some more than once.
    pub fn tiles_in_sight(&self, gait: Gait) -> impl Iterator<Item = Pos> + '_ {
        let guards = self.watchers.iter().filter(|watcher| watcher.ear.is_some());
        guards.flat_map(move |watcher| {
            watcher
                .field(&self.scene)
                .tiles()
                .filter(move |&at| watcher.sees(at, gait, &self.scene))
        })
    }

    /// Those who would see, hear or walk into a thief who crept onto a tile.
    pub fn noticers(&self, at: Pos) -> impl Iterator<Item = GuardId> + '_ {
        let step = Sound::audible(
            SoundKind::Step,
            at,
            self.scene.rules().step_noise(Gait::Creep, self.tile(at).ground),
        );
        let notices = move |watcher: &&Watcher| {
            let hears = step.zip(watcher.ear).is_some_and(|(step, ear)| self.reaches(step, ear));
            hears || watcher.eyes.at == at || watcher.sees(at, Gait::Creep, &self.scene)
        };
        self.watchers.iter().filter(notices).map(|watcher| watcher.id)
    }

    /// Where everyone is who is up and about.
    pub fn places(&self) -> impl Iterator<Item = (GuardId, Pos)> + '_ {
        self.watchers.iter().map(|watcher| (watcher.id, watcher.eyes.at))
    }

    /// The same through a door that he has opened, which the recording has shut.
    pub fn sees_through(&self, door: Pos, at: Pos, motion: Option<Gait>) -> bool {
        let bonus = motion.map_or(0, |gait| self.scene.rules().gait_visibility(gait));
        let spill = LazyCell::new(|| {
            door.sides().into_iter().map(|side| self.light(side)).max().unwrap_or(0)
        });
        let light = |pos: Pos| if pos == door || pos == at { *spill } else { self.light(pos) };
        self.watchers.iter().any(|Watcher { eyes, field, .. }| {
            let shows =
                |at| eyes.look(Figure { at, bonus, crouched: false }, &self.scene, light).is_some();
            (shows(at) || shows(door))
                && field.get_or_init(|| eyes.field(&self.scene)).contains(door)
        })
    }

    /// Whether a sound would be heard through such a door.
    pub fn hears_through(&self, door: Pos, sound: Sound) -> bool {
        let mut beyond = door
            .sides()
            .into_iter()
            .filter(|&side| side != sound.at && self.tile(side).is_walkable());
        beyond.any(|at| {
            self.hears(Sound::new(sound.kind, at, i32::from(sound.loudness) - at.steps(sound.at)))
        })
    }

    /// How many steps, diagonal ones too, the nearest hound is from a tile.
    pub fn steps_from_hound(&self, at: Pos) -> Option<i32> {
        self.hounds.iter().map(|hound| hound.king_steps(at)).min()
    }

    /// Whether someone who is listening would hear him breathe there.
    pub fn hears_breath(&self, at: Pos) -> bool {
        let breath = Sound::breath(at, self.scene.rules());
        let mut ears = self
            .watchers
            .iter()
            .filter(|watcher| watcher.listens)
            .filter_map(|watcher| watcher.ear);
        ears.any(|ear| breath.strength_above(0, ear, &self.scene).is_some())
    }

    pub fn hears(&self, sound: Sound) -> bool {
        self.watchers.iter().filter_map(|watcher| watcher.ear).any(|ear| self.reaches(sound, ear))
    }

    fn reaches(&self, sound: Sound, ear: Ear) -> bool {
        let unmasked = |strength| sound::masker(strength, &self.sounds, ear, &self.scene).is_none();
        sound.strength_above(0, ear, &self.scene).is_some_and(unmasked)
    }
}
