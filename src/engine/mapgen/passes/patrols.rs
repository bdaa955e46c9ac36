//! Guards and their rounds. Each goes where the thief's way is least watched so far.

use std::collections::BTreeSet;

use crate::content::Access;
use crate::content::{Abilities, GuardKind, JobKind, Rules};
use crate::engine::grid::search::{Flood, Moves, Search};
use crate::engine::grid::{Dir, Fov, Pos, Rect};
use crate::engine::level::{GuardSpec, Tag};
use crate::engine::mapgen::draft::{Draft, PATROLLER, STEP};
use crate::engine::mapgen::room::Room;
use crate::engine::rng::Rng;
use crate::engine::senses::sight::Eyes;

/// Tiles between the places where a patrol might stop.
const STATION_SPACING: i32 = 6;
/// No guard stops this near the start, nor walks within half of it.
const QUIET_START: i32 = 9;
/// The shortest and longest leg of a round, in steps.
const LEG: (u32, u32) = (6, 16);
/// How far an archer stands from what he covers.
const BOWSHOT: i32 = 5;
/// What a passing patrol takes off a station's need. It is small enough that rounds cross.
const WATCHED: i32 = 35;
/// From so many watchmen on, two rounds must cross. Until they do, a leg that would is worth more.
const ENOUGH_TO_CROSS: usize = 3;
const CROSSING: i32 = 30;
/// The legs of the key holder's round.
const LONG_ROUND: i32 = 5;
/// What stairs add to the need of a station in their room.
const STAIRS: i32 = 15;
/// Steps along the way in from one warden's beat to the next.
const WARDEN_SPACING: usize = 11;
/// The turns for which an owner stops, which is when his pocket can be picked.
const OWNERS_PAUSE: (i32, i32) = (6, 10);

/// A place where a guard might stop.
#[derive(Clone, Copy)]
struct Station {
    at: Pos,
    /// How much it wants watching.
    need: i32,
}

struct PatrolPlanner<'a> {
    draft: &'a mut Draft,
    /// Those not yet given to anyone.
    stations: Vec<Station>,
    /// The tiles on the rounds so far, and whether any is on two.
    trodden: BTreeSet<Pos>,
    rounds_cross: bool,
    /// The tiles in the archers' view.
    covered: BTreeSet<Pos>,
    rules: Rules,
    start: Pos,
    prize: Pos,
    rng: Rng,
}

/// Posts the recipe's guards along the thief's shortest way and his darkest.
/// Gives `None` if there was no room for all of them, or if no rounds cross.
pub fn post_guards(draft: &mut Draft, darkest: &[Pos], rats: usize) -> Option<()> {
    let (recipe, start, prize) = (draft.recipe, draft.level.start?, draft.prize()?);
    let direct = draft.thiefs_way(|_| Some(0))?;
    let stations = stations(draft, &[&direct, darkest].concat(), start, prize);
    let (rng, trodden) = (draft.rng("patrols"), BTreeSet::new());
    let mut planner = PatrolPlanner {
        draft,
        stations,
        trodden,
        rounds_cross: false,
        covered: BTreeSet::new(),
        rules: Rules::default(),
        start,
        prize,
        rng,
    };
    // The first archer covers the way in from the vault outwards, and the next the way out.
    let (way_in, way_out) = direct.split_at(direct.iter().position(|&pos| pos == prize)?);
    let inwards: Vec<Pos> = way_in.iter().rev().skip(WARDEN_SPACING).copied().collect();
    let mut marks = [inwards.iter(), way_out[way_out.len() / 3..].iter()];
    for number in 0..recipe.archers {
        let [own, other] = marks.get_disjoint_mut([number % 2, 1 - number % 2]).ok()?;
        own.step_by(3).chain(other.step_by(3)).find(|&&mark| planner.post_archer(mark));
        marks[number % 2].nth(QUIET_START as usize);
    }
    let of_kind = |kind| GuardSpec { kind, ..GuardSpec::default() };
    let lifts = planner.draft.level.objectives.iter().position(|job| job.kind == JobKind::Lift);
    for _ in 0..recipe.owners.max(lifts.iter().count()) {
        planner.send_on_round(of_kind(GuardKind::Owner), (lifts == Some(0)).then_some(prize), 0);
    }
    for number in 0..recipe.watchmen {
        let key = number == 0 && recipe.locks > 0;
        let lantern = number + recipe.lanterns >= recipe.watchmen;
        let watchman = GuardSpec { key, lantern, ..GuardSpec::default() };
        let focus = match number.checked_sub(recipe.wardens) {
            None if number == 0 => Some(prize),
            // The others keep to the ways there, and leave the job's own room to him.
            None => way_in.iter().rev().nth(WARDEN_SPACING * number).copied(),
            Some(0) => direct.get(direct.len().saturating_sub(8)).copied(),
            Some(_) => None,
        };
        planner.send_on_round(watchman, focus, 0);
    }
    if let Some(men) = recipe.squad.checked_sub(1) {
        let squad = Some("night watch".to_string());
        let captain = GuardSpec { squad, lantern: true, ..of_kind(GuardKind::Captain) };
        planner.send_on_round(captain, None, men);
    }
    for (kind, count) in [
        (GuardKind::Hound, recipe.hounds),
        (GuardKind::Stalker, recipe.stalkers),
        (GuardKind::Rat, rats),
        (GuardKind::Servant, recipe.servants),
    ] {
        for _ in 0..count {
            planner.send_on_round(of_kind(kind), None, 0);
        }
    }
    let has_owner = planner.draft.level.guards.iter().any(|guard| guard.kind == GuardKind::Owner);
    if lifts.is_some() && !has_owner {
        return None;
    }
    let cross_enough = planner.rounds_cross || recipe.watchmen < ENOUGH_TO_CROSS;
    draft.level.guards.sort_by_key(|guard| guard.at);
    draft.level.tags.sort_by(|a, b| a.name.cmp(&b.name));
    let posted = draft.level.guards.iter().filter(|guard| (guard.kind.row().rules)().fights);
    (cross_enough && posted.count() == recipe.guards()).then_some(())
}

/// The middle of every part of every room, and points across the grounds.
fn stations(draft: &Draft, way: &[Pos], start: Pos, prize: Pos) -> Vec<Station> {
    let from_way = draft.reach(way, u32::MAX, PATROLLER);
    let from_prize = draft.reach(&[prize], 40, PATROLLER);
    // The job's own room is left to the one who looks in on it.
    let is_shared =
        |(_, room): &(usize, &Room)| draft.goal.is_none() || room.row().access != Access::Inner;
    let areas = draft
        .rooms
        .iter()
        .enumerate()
        .filter(is_shared)
        .map(|(number, room)| (Some(number), room.area));
    let quiet = QUIET_START.pow(2).min(prize.distance_squared(start));
    let mut stations = Vec::new();
    for (room, area) in areas.chain([(None, draft.floors.area_at(start))]) {
        for cell in cells(area) {
            let is_fit = |&pos: &Pos| {
                let is_by_stairs =
                    || pos.sides().iter().any(|&side| draft.tile(side).thing.is_stairs());
                draft.is_bare(pos)
                    && draft.room_at(pos) == room
                    && pos.distance_squared(start) >= quiet
                    && pos != prize
                    && !is_by_stairs()
            };
            let mut spots: Vec<Pos> = cell.tiles().filter(is_fit).collect();
            spots.sort_by_key(|pos| pos.distance_squared(cell.centre()));
            let spot =
                spots.iter().find(|&&pos| draft.can_be_passed(pos)).or(spots.first()).copied();
            if let Some((at, cost)) = spot.and_then(|at| Some((at, from_way.cost(at)?))) {
                let by_prize = from_prize.cost(at).map_or(0, |cost| 40 - (cost / STEP) as i32);
                let price = draft.way_at(at).map_or(0, |way| way.row().watch);
                let by_stairs = draft
                    .floors
                    .stairs()
                    .any(|stairs| stairs.steps(at) <= 5 && draft.room_at(stairs) == room);
                let need = (60 - 5 * (cost / STEP) as i32).max(0)
                    + by_prize
                    + price
                    + i32::from(by_stairs) * STAIRS;
                stations.push(Station { at, need: need + if room.is_some() { 20 } else { 0 } });
            }
        }
    }
    stations
}

/// An area in equal parts, each about a station's spacing across.
fn cells(area: Rect) -> impl Iterator<Item = Rect> {
    let parts = |span: i32| (span + STATION_SPACING / 2) / STATION_SPACING;
    let (columns, rows) = (parts(area.width()).max(1), parts(area.height()).max(1));
    let corner = move |at: Pos| {
        area.min + Pos::new(at.x * area.width() / columns, at.y * area.height() / rows)
    };
    let one = Pos::new(1, 1);
    Rect::sized(Pos::default(), columns, rows)
        .tiles()
        .map(move |at| Rect { min: corner(at), max: corner(at + one) - one })
}

impl PatrolPlanner<'_> {
    fn within_a_leg(&self, guard: &GuardSpec, from: Pos) -> Flood {
        let mover = if guard.key { PATROLLER } else { Abilities::OPEN };
        // A door that stands open now may be shut later, and a beast could not open it.
        let minds_doors = !(guard.kind.row().rules)().person;
        let toll = |_, pos: Pos| {
            let tile = self.draft.tile(pos);
            let passes = tile.admits(mover) && !(minds_doors && tile.thing.is_door());
            (passes && pos.distance_squared(self.start) > (QUIET_START / 2).pow(2)).then_some(0)
        };
        Search::walking(&self.draft.floors, Moves::FOUR, toll).max_cost(LEG.1 * STEP).flood(&[from])
    }

    /// Takes the station that `merit` rates highest, give or take some luck.
    fn take(&mut self, luck: i32, merit: impl Fn(&Draft, Station) -> Option<i32>) -> Option<Pos> {
        let rated = self.stations.iter().enumerate().filter_map(|(index, &station)| {
            Some((merit(self.draft, station)? + self.rng.between(0, luck), index))
        });
        let (_, best) = rated.max()?;
        Some(self.stations.swap_remove(best).at)
    }

    /// Near `focus`, or where the need is greatest.
    fn first_stop(&mut self, guard: &GuardSpec, focus: Option<Pos>) -> Option<Pos> {
        // Whoever stops beside the job looks in on it.
        let is_looked_in_on = self.draft.level.tags.iter().any(|tag| tag.at == self.prize);
        if focus == Some(self.prize) && self.draft.goal.is_some() && !is_looked_in_on {
            return focus;
        }
        self.take(15, |draft, station| match (guard.kind, focus) {
            (_, Some(focus)) => Some(
                -20 * draft.floors.distance(station.at, focus) - strays(draft, station.at, focus),
            ),
            (GuardKind::Hound, _) => draft.indoors_at(station.at).is_none().then_some(station.need),
            (GuardKind::Rat, _) => draft.indoors_at(station.at).map(|_| -station.need),
            (GuardKind::Servant | GuardKind::Owner, _) => {
                draft.indoors_at(station.at).map(|_| station.need / 4)
            }
            _ => Some(station.need),
        })
    }

    fn plan_round(&mut self, guard: &GuardSpec, focus: Option<Pos>) -> Option<Vec<Pos>> {
        let first = self.first_stop(guard, focus)?;
        let (mut stops, mut walked) = (vec![first], Vec::new());
        let (mut trodden, must_cross) = (std::mem::take(&mut self.trodden), !self.rounds_cross);
        // He who looks in on the job has a long round, which is what gives the thief his start.
        let legs = if guard.key { LONG_ROUND } else { self.rng.between(2, 3) };
        for _ in 0..legs {
            let near = self.within_a_leg(guard, stops[stops.len() - 1]);
            let next = self.take(40, |draft, station| {
                let is_apart = stops.iter().all(|stop| stop.steps(station.at) >= 4);
                let pull = draft.floors.distance(station.at, first)
                    * if focus.is_some() && !guard.key { 3 } else { 1 }
                    + strays(draft, station.at, first);
                let crosses =
                    must_cross && near.trail(station.at).any(|pos| trodden.contains(&pos));
                let is_a_leg = near.cost(station.at)? >= LEG.0 * STEP && is_apart;
                is_a_leg.then_some(station.need - pull + i32::from(crosses) * CROSSING)
            });
            let Some(next) = next else { break };
            walked.extend(near.trail(next));
            stops.push(next);
        }
        self.rounds_cross |=
            (guard.kind.row().rules)().fights && walked.iter().any(|pos| trodden.contains(pos));
        trodden.extend(&walked);
        self.trodden = trodden;
        self.mark_watched(&walked);
        (stops.len() > 1).then_some(stops)
    }

    fn mark_watched(&mut self, tiles: &[Pos]) {
        let in_view = self.draft.reach(tiles, 3, Abilities::WADE);
        for station in self.stations.iter_mut().filter(|station| in_view.cost(station.at).is_some())
        {
            station.need -= WATCHED;
        }
    }

    /// Adds a guard with a round, and so many men who keep beside him.
    fn send_on_round(&mut self, guard: GuardSpec, focus: Option<Pos>, men: usize) {
        let Some(mut stops) = (0..4).find_map(|_| self.plan_round(&guard, focus)) else { return };
        // Starting anywhere on the round keeps the guards out of step with each other.
        let offset = self.rng.below(stops.len());
        stops.rotate_left(offset);
        let (least, most) = if guard.kind == GuardKind::Owner {
            OWNERS_PAUSE
        } else {
            (1, self.draft.recipe.pause)
        };
        let pauses: Vec<i32> = stops.iter().map(|_| self.rng.between(least, most)).collect();
        let man = GuardSpec { squad: guard.squad.clone(), ..GuardSpec::default() };
        self.enlist(guard, &stops, &pauses);
        for _ in 0..men {
            let beside = |&stop: &Pos| {
                self.draft.spots_near(stop, 3).into_iter().min_by_key(|pos| pos.steps(stop))
            };
            if let Some(stops) = stops.iter().map(beside).collect::<Option<Vec<Pos>>>() {
                self.enlist(man.clone(), &stops, &pauses);
            }
        }
    }

    fn enlist(&mut self, guard: GuardSpec, stops: &[Pos], pauses: &[i32]) {
        for (&at, &pause) in stops.iter().zip(pauses) {
            let (name, facing) = (self.next_tag(), Some(self.best_view(at)));
            self.reserve(at);
            self.draft.level.tags.push(Tag { name, at, pause: Some(pause as u16), facing });
        }
        let (at, route) = (stops[0], Some(stops.to_vec()));
        let facing = Some(self.best_view(at));
        self.draft.level.guards.push(GuardSpec { at, route, facing, ..guard });
    }

    fn next_tag(&self) -> String {
        let is_new = |name: &String| self.draft.level.tags.iter().all(|tag| tag.name != *name);
        let numbers = self.draft.level.tags.len() + 1..;
        numbers.map(|number| format!("p{number:02}")).find(is_new).unwrap_or_default()
    }

    /// An archer stands back from the tile he covers, facing it. Tells whether he found a place.
    fn post_archer(&mut self, mark: Pos) -> bool {
        let draft = &*self.draft;
        let is_fit = |&pos: &Pos| {
            let is_same_air = draft.indoors_at(pos) == draft.indoors_at(mark);
            let is_clear = draft.is_free(pos) && draft.can_be_passed(pos);
            let stands_back = pos.distance(mark) >= 3 && pos.distance(self.start) >= QUIET_START;
            is_same_air && is_clear && stands_back
        };
        let merit = |&pos: &Pos| {
            3 * i32::from(draft.is_by_wall(pos)) - (pos.distance(mark) - BOWSHOT).abs()
        };
        let view = Fov::on(&draft.floors, mark, BOWSHOT + 2, |pos| draft.tile(pos).is_opaque());
        let Some(at) = view.tiles().filter(is_fit).max_by_key(merit) else { return false };
        // A sentry who covers the only way through makes a wall of it.
        let eyes = Eyes {
            at,
            facing: at.dir_to(mark).unwrap_or_default(),
            sight: BOWSHOT + 2,
            least: 0,
            shut: false,
        };
        let field = Fov::on(&draft.floors, at, eyes.sight, |pos| draft.tile(pos).is_opaque());
        let mut covered = self.covered.clone();
        covered.extend(field.tiles().filter(|&pos| pos == at || eyes.could_see(pos, &self.rules)));
        if draft.thiefs_way(|pos| (!covered.contains(&pos)).then_some(0)).is_none() {
            return false;
        }
        self.covered = covered;
        let (kind, facing, route) = (GuardKind::Archer, at.dir_to(mark), Some(Vec::new()));
        self.reserve(at);
        self.draft.level.guards.push(GuardSpec { kind, at, facing, route, ..GuardSpec::default() });
        self.mark_watched(&[mark]);
        true
    }

    fn reserve(&mut self, pos: Pos) {
        self.draft.keep_clear(pos);
        self.stations.retain(|station| station.at != pos);
    }

    /// The longest view, with a leaning towards the prize.
    fn best_view(&self, at: Pos) -> Dir {
        let prize = self.draft.floors.stair_towards(at, self.prize).unwrap_or(self.prize);
        let askew = |dir: Dir| at.dir_to(prize).map_or(0, |to_prize| to_prize.eighths_to(dir));
        let merit = |&dir: &Dir| 2 * view_length(self.draft, at, dir) - askew(dir);
        Dir::CARDINAL.into_iter().max_by_key(merit).unwrap_or_default()
    }
}

/// The reluctance of a guard whose round is indoors to go out, or of one outside to come in.
fn strays(draft: &Draft, to: Pos, home: Pos) -> i32 {
    if draft.indoors_at(to).is_some() == draft.indoors_at(home).is_some() { 0 } else { 50 }
}

fn view_length(draft: &Draft, from: Pos, dir: Dir) -> i32 {
    let ahead = std::iter::successors(Some(from + dir), |&pos| Some(pos + dir));
    ahead.take(9).take_while(|&pos| !draft.tile(pos).is_opaque()).count() as i32
}
