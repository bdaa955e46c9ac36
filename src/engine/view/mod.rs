//! What the thief knows, and all that the screen and the bots are given.

mod aim;
mod belief;
mod describe;
mod forecast;
mod minds;
mod news;
mod objective;
mod overlays;
mod shown;
mod surroundings;
mod threat;
mod travel;

pub use minds::Mind;
pub use shown::*;
pub use travel::Detour;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use belief::Outlook;

use crate::content::Knack;
use crate::content::{GoalKind, GuardKind, Tile};
use crate::engine::grid::{Floors, Fov, Grid, Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::{self, Ear};
use crate::engine::sim::{Act, Command, Heist, Refusal};
use crate::engine::text::printable;
use crate::engine::world::{Alert, Deed, FactKind, Guard, GuardId, Outcome, Rank, Sighting};

#[derive(Clone)]
pub struct View {
    pub eye: Eye,
    pub name: String,
    pub turn: u32,
    pub outcome: Outcome,
    pub rank: Rank,
    /// Times noticed so far.
    pub noticed: u32,
    pub bounds: Rect,
    /// Where the camera should keep.
    pub focus: Pos,
    pub thief: ThiefView,
    /// False through the eyes of a guard who does not see him.
    pub shows_thief: bool,
    pub din: Option<Din>,
    pub objective: ObjectiveView,
    pub night: Option<NightView>,
    /// The map's advice that still applies.
    pub hints: Vec<String>,
    pub guards: Vec<GuardView>,
    pub marks: Vec<Mark>,
    /// Lightning is striking.
    pub flash: bool,
    /// Turns until thunder that lightning has promised; 0 while it rolls.
    pub thunder_in: Option<u32>,

    /// Never handed out: every method filters it through what the eye perceives.
    truth: Heist,
    /// `None` sees everything.
    sight: Option<Fov>,
    outlook: OnceCell<Outlook>,
    remembered_light: OnceCell<Grid<u8>>,
    dangers: OnceCell<BTreeMap<Pos, Risk>>,
    earshots: OnceCell<BTreeMap<Pos, Earshot>>,
}

impl Heist {
    pub fn view(&self) -> View {
        self.view_as(Eye::Thief)
    }

    pub fn view_as(&self, eye: Eye) -> View {
        let world = self.world();
        let watcher = match eye {
            Eye::Guard(id) => world.guards.get(id),
            _ => None,
        };
        let sight = match eye {
            Eye::Thief => Some(self.sight().clone()),
            _ => watcher.map(|guard| guard.eyes(self.rules()).field(self.scene())),
        };
        let mut view = View {
            eye,
            name: self.setup().level.name.clone(),
            turn: world.turn,
            outcome: world.outcome,
            rank: world.tally.rank(),
            noticed: world.tally.noticed,
            bounds: self.scene().bounds(),
            focus: watcher.map_or(world.thief.viewpoint(self.site().floors()), |guard| guard.at),
            thief: self.thief_view(),
            shows_thief: watcher.is_none_or(|guard| guard.sees_thief),
            din: self.din(),
            objective: self.objective(),
            night: self.night_view(),
            hints: world.script.hints.iter().map(|hint| printable(&hint.text)).collect(),
            guards: Vec::new(),
            marks: Vec::new(),
            flash: self.site().lightning_at(world.turn),
            thunder_in: self.site().thunder_in(world.turn),
            truth: self.clone(),
            sight,
            outlook: OnceCell::new(),
            remembered_light: OnceCell::new(),
            dangers: OnceCell::new(),
            earshots: OnceCell::new(),
        };
        let in_view = world.guards.iter().enumerate().filter(|(_, guard)| view.sees(guard.at));
        view.guards = in_view.map(|(id, guard)| self.guard_view(id, guard)).collect();
        view.marks = view.find_marks();
        view
    }

    fn thief_view(&self) -> ThiefView {
        let (thief, rules) = (&self.world().thief, self.rules());
        let ground = self.scene().tile(thief.at).ground;
        ThiefView {
            own: thief.clone(),
            max_health: rules.health,
            max_breath: rules.breath,
            light: self.scene().light(thief.at),
            visibility: self.visibility(),
            ground,
            step_noise: rules.step_noise(self.world().thief.next_gait(), ground),
        }
    }

    fn guard_view(&self, id: GuardId, guard: &Guard) -> GuardView {
        GuardView {
            id,
            kind: guard.kind,
            at: guard.at,
            facing: guard.facing,
            alert: guard.alert(),
            sees_thief: guard.sees_thief,
            next: guard
                .treads(self.site().floors())
                .filter(|&at| self.site().floors().same(at, guard.at))
                .last()
                .unwrap_or(guard.at),
            next_facing: guard.intent.facing,
            deed: guard.intent.deed,
            stunned: !guard.is_down()
                && self.world().turn < guard.idle_until
                && guard.hindrance.is_none(),
            held_for: guard
                .hindrance
                .map_or(0, |_| guard.idle_until.saturating_sub(self.world().turn)),
            means_to: self.world().knowledge.plans.get(&id).and_then(|action| action.row().aim),
            hurt: guard.health < self.rules().kind(guard.kind).health,
            furious: guard.is_furious(self.world().turn, self.rules()),
            lantern: guard.carries_light(),
            key: guard.gear.key || self.site().key_carried_by(id, self.world()).is_some(),
            follows: self.world().thief.leading.contains(&id),
            doing: if self.world().thief.leading.contains(&id) {
                "following you"
            } else {
                describe::doing(guard, self.rules())
            },
        }
    }

    fn night_view(&self) -> Option<NightView> {
        let (site, now) = (self.site(), self.world().turn);
        site.level().night.as_ref()?;
        let next = site.next_watch(now).map(|(watch, begins)| {
            let brief = site.changes[watch as usize].first().map(|change| change.row().brief);
            (brief.unwrap_or(watch.row().name), begins - now)
        });
        Some(NightView { watch: site.watch(now), next })
    }

    /// The ear that the meters and the sound overlay assume.
    fn watchman_ear(&self, at: Pos) -> Ear {
        Ear { at, hearing: self.rules().kind(GuardKind::Watchman).hearing.into() }
    }

    fn din(&self) -> Option<Din> {
        let ear = self.watchman_ear(self.world().thief.at);
        let sounds = self.site().lasting_sounds(self.world(), self.scene());
        let (sound, strength) = sound::strongest(&sounds, ear, self.scene())?;
        // A listener one tile off may be one tile further from the din.
        let covers = ((strength - 10) * 2 / 3 + 10) / 10 - ear.hearing;
        Some(Din { sound: sound.kind, strength: (strength + 5) / 10, covers: covers.max(0) })
    }
}

impl View {
    pub fn floors(&self) -> &Floors {
        self.truth.site().floors()
    }

    /// The name of the floor that a tile is on, if there are several.
    pub fn floor_name(&self, pos: Pos) -> Option<&str> {
        let floor = self.truth.setup().level.floors.get(self.floors().index(pos))?;
        self.floors().are_several().then_some(&floor.name)
    }

    pub fn sees(&self, pos: Pos) -> bool {
        let Some(sight) = &self.sight else { return true };
        let (Eye::Guard(id), rules) = (self.eye, self.truth.rules()) else {
            return sight.contains(pos);
        };
        let guard = &self.truth.world().guards[id];
        sight.contains(pos) && (guard.at == pos || guard.eyes(rules).could_see(pos, rules))
    }

    /// A tile as it was last seen.
    pub fn recall(&self, pos: Pos) -> Option<Tile> {
        let (known, tile) = (&self.truth.world().knowledge, self.truth.scene().tile(pos));
        if self.eye != Eye::Thief {
            return Some(tile);
        }
        let thing = || known.stale.get(&pos).copied().unwrap_or(tile.thing);
        known.explored.contains(pos).then(|| Tile { thing: thing(), ..tile })
    }

    /// `None` for a tile that is not known.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        if !self.bounds.contains(pos) {
            return None;
        }
        let tile = self.recall(pos)?;
        let (in_view, scene) = (self.sees(pos), self.truth.scene());
        let light = if in_view || self.eye != Eye::Thief {
            scene.light(pos)
        } else {
            let lamps = self.remembered_light.get_or_init(|| self.light_from_known_lamps());
            (scene.ambient(tile) + i32::from(lamps.at(pos))).min(100)
        };
        Some(Cell { tile, in_view, light, smoky: scene.is_smoky(pos) })
    }

    pub fn check(&self, command: Command) -> Result<Act, Refusal> {
        self.truth.check(command)
    }

    pub fn knacks(&self) -> &[Knack] {
        &self.truth.rules().knacks
    }

    /// What his knacks let him do here.
    pub fn knack_deeds(&self) -> Vec<(Command, Act)> {
        let possible = |command| Some((command, self.check(command).ok()?));
        self.truth.knack_commands().into_iter().filter_map(possible).collect()
    }

    pub fn guard_at(&self, pos: Pos) -> Option<&GuardView> {
        self.guards.iter().find(|guard| guard.at == pos)
    }

    fn find_marks(&self) -> Vec<Mark> {
        let world = self.truth.world();
        let mut marks: Vec<Mark> =
            world.rattles.keys().map(|&at| Mark { at, kind: MarkKind::Rattle }).collect();
        for guard in self.guards.iter().map(|seen| &world.guards[seen.id]) {
            let looking = matches!(guard.task.goal, GoalKind::Investigate | GoalKind::CatchThief);
            if looking
                && !guard.sees_thief
                && guard.alert() >= Alert::Suspicious
                && let Some(lead) = guard.memory.latest(FactKind::SearchOrigin)
                && self.sees(lead.at)
            {
                marks.push(Mark { at: lead.at, kind: MarkKind::Suspected });
            }
        }
        if self.eye != Eye::Thief {
            return marks;
        }
        for (&guard, seen) in &world.knowledge.sightings {
            let Some(age) = seen.lost.map(|lost| world.turn.saturating_sub(lost)) else { continue };
            let Sighting { kind, at, facing, alert, .. } = *seen;
            marks.push(Mark { at, kind: MarkKind::LastSeen { guard, kind, facing, alert, age } });
        }
        marks.extend(world.knowledge.signs.iter().map(|&at| Mark { at, kind: MarkKind::Sign }));
        marks.extend(self.clue_marks());
        let heard = world.knowledge.overheard.iter();
        marks.extend(heard.map(|heard| Mark { at: heard.at, kind: MarkKind::Heard(heard.sound) }));
        marks.extend(self.stirrings().into_iter().map(|at| Mark { at, kind: MarkKind::Stirring }));
        marks
    }

    /// Doors in view that unseen hands are about to move, and tiles at arm's length that unseen feet are about to reach.
    fn stirrings(&self) -> Vec<Pos> {
        let unseen = self.truth.world().guards.iter().filter(|guard| !self.sees(guard.at));
        let stirred = unseen.flat_map(|guard| {
            let door = guard.intent.deed.and_then(Deed::door);
            let steps = guard.treads(self.floors());
            steps.filter(|step| step.steps(self.thief.at) <= 1).chain(door)
        });
        stirred.filter(|&at| self.sees(at)).collect()
    }
}
