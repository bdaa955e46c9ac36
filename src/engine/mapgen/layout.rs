//! The passes in their order, from a job to a level that is yet to be proven.

use super::blueprint::Blueprint;
use super::draft::{Draft, PATROLLER};
use super::passes::lighting::TorchPlacer;
use super::passes::openings::{Entrance, InnerRooms};
use super::passes::{
    approach, clues, fixtures, furniture, grounds, jobs, loot, night, openings, patrols, quarters,
    stairs, walls,
};
use super::rehearsal::is_mostly_indoors;
use super::{Preview, briefing};
use crate::content::{
    Abilities, Access, JobKind, Kit, Recipe, RoomKind, SECOND_ACT_LEVEL, Storey, Thing, Tile, Tool,
};
use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::level::{Floor, Level, settle_things};
use crate::engine::rng::Rng;

impl Preview {
    /// One attempt at a level. It is `None` when a pass found no room for what the level must have.
    pub fn lay_out(&self, attempt: u32) -> Option<Level> {
        let seed = Rng::keyed(self.seed, "estate", &[self.level.into(), attempt.into()]).next_u64();
        let recipe = self.place.row().recipe(self.level);
        let plan = Blueprint::draw(self, recipe, Rng::stream(seed, "blueprint"))?;
        let mut draft = Draft::new(self.blank(&plan, recipe)?, recipe, seed);
        let (entrances, second) = self.build(&mut draft, &plan)?;
        self.bring_to_life(&mut draft, &entrances, second)?;
        draft.level.tiles = settle_things(&draft.level.tiles, &draft.floors);
        draft.level.briefing = briefing::write(&draft, self, &entrances)?;
        Some(draft.level)
    }

    fn blank(&self, plan: &Blueprint, recipe: Recipe) -> Option<Level> {
        let mut kit = Kit::default();
        kit.set(Tool::BluntArrow, recipe.blunt_arrows);
        kit.set(Tool::SmokeBomb, recipe.smoke_bombs);
        let floor = |&(storey, area): &(Storey, Rect)| Floor {
            name: self.place.row().floors[storey as usize].0.into(),
            top: area.min.y,
        };
        let (_, lowest) = plan.floors.last()?;
        Some(Level {
            name: self.name.clone(),
            storm: recipe.storm,
            kit,
            second_act: self.level >= SECOND_ACT_LEVEL,
            tiles: Grid::filled(lowest.width(), lowest.max.y + 1, Tile::VOID),
            floors: if plan.floors.len() > 1 {
                plan.floors.iter().map(floor).collect()
            } else {
                Vec::new()
            },
            ..Level::default()
        })
    }

    /// The land, the buildings and their furniture. Gives the ways in, and where any second job is done.
    fn build(&self, draft: &mut Draft, plan: &Blueprint) -> Option<(Vec<Entrance>, Option<Pos>)> {
        let place = self.place.row();
        grounds::enclose(draft, plan);
        grounds::shape_land(draft, plan, place);
        walls::build(draft, &plan.rooms, self.place);
        let goal = walls::choose_goal_room(draft, plan.goal_storey, self.kind.row().room)?;
        let strongroom = walls::choose_strongroom(draft, goal);
        let inner = InnerRooms { goal, strongroom, locks_goal: self.kind != JobKind::Lift };
        let entrances = openings::cut(draft, inner, &plan.ends, place)?;
        stairs::build(draft, goal)?;
        furniture::arrange(draft);
        jobs::place_main(draft, self, draft.rooms[goal])?;
        let second = match &self.second {
            Some(second) => Some(jobs::place_second(draft, second)?),
            None => None,
        };
        if let Some(room) = strongroom {
            loot::fill_strongroom(draft, draft.rooms[room]);
        }
        approach::place_ends(draft, &entrances)?;
        approach::divide(draft);
        if draft.recipe.locks > 0 {
            approach::add_shortcut(draft);
        }
        grounds::plant(draft, place);
        (has_two_ways(draft) && is_all_joined(draft)).then_some((entrances, second))
    }

    /// Sound, light, things to find, the household and its night.
    fn bring_to_life(
        &self,
        draft: &mut Draft,
        entrances: &[Entrance],
        second: Option<Pos>,
    ) -> Option<()> {
        let (place, prize) = (self.place.row(), draft.prize()?);
        // Wrecking the wheel is to leave silence, and a clock would go on.
        let masker = if self.kind == JobKind::Sabotage { Thing::Machine } else { place.masker };
        fixtures::place_maskers(draft, prize, masker)?;
        fixtures::hang_bell(draft, prize)?;
        let mut placer = TorchPlacer::new(draft);
        placer.light_to_read(prize)?;
        placer.light_thresholds(
            entrances
                .iter()
                .filter(|entrance| entrance.way.row().light > 100)
                .map(|entrance| &entrance.step),
        );
        placer.light_rooms();
        let way = placer.chain_shadows()?;
        if let Some(stand) =
            second.filter(|_| self.second.as_ref().is_some_and(|job| job.kind == JobKind::Copy))
        {
            placer.light_to_read(stand)?;
        }
        if !is_mostly_indoors(&way, &draft.level) {
            return None;
        }
        furniture::line_walls(draft);
        loot::scatter(draft, &draft.reach(&[prize], u32::MAX, Abilities::THIEF));
        loot::hide_keys(draft)?;
        patrols::post_guards(draft, &way, usize::from(place.has_rats && draft.recipe.archers > 0))?;
        TorchPlacer::new(draft).light_archers_views();
        fixtures::equip_posts(draft);
        quarters::make_beds(draft, prize)?;
        night::plan(draft, &way, entrances)?;
        clues::plant(draft, place, &way)
    }
}

/// Whether the household can get to every room but the strongroom.
fn is_all_joined(draft: &Draft) -> bool {
    let reach = draft.reach(&Vec::from_iter(draft.prize()), u32::MAX, PATROLLER);
    let mut rooms = draft
        .rooms
        .iter()
        .filter(|room| room.row().access != Access::Open && room.kind != RoomKind::Strongroom);
    rooms.all(|room| room.tiles().any(|pos| reach.cost(pos).is_some()))
}

/// Whether the heist can be done with any one door or window on the shortest way to the job shut.
fn has_two_ways(draft: &Draft) -> bool {
    let Some(way) = draft.thiefs_way(|_| Some(0)) else { return false };
    let prize = draft.prize();
    let way_in = way.into_iter().take_while(|&pos| Some(pos) != prize);
    let used: Vec<_> = way_in.filter(|&pos| draft.tile(pos).thing.is_opening()).collect();
    let is_shut = |pos: &Pos| draft.thiefs_way(|other| (other != *pos).then_some(0)).is_none();
    !used.iter().any(is_shut)
}
