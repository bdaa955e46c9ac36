//! The passes in their order, from a seed to a level that is yet to be proven.

use super::blueprint::Blueprint;
use super::draft::Draft;
use super::passes::lighting::TorchPlacer;
use super::passes::{
    fixtures, furniture, grounds, night, objectives, openings, patrols, quarters, walls,
};
use super::{Preview, preview};
use crate::content::{Abilities, Kit, SECOND_ACT_LEVEL, Tile, Tool};
use crate::engine::grid::{Grid, Pos};
use crate::engine::level::{Level, settle_things};
use crate::engine::rng::Rng;

/// One attempt at a level. It is `None` when a pass found no room for what the level must have.
pub fn lay_out(seed: u64, level: u8, attempt: u32) -> Option<Level> {
    let job = preview(seed, level);
    let place = job.place.row();
    let recipe = place.recipe(level);
    let mut kit = Kit::default();
    kit.set(Tool::BluntArrow, recipe.blunt_arrows);
    kit.set(Tool::SmokeBomb, recipe.smoke_bombs);
    let blank = Level {
        name: job.name.clone(),
        prize_name: job.prize_name.clone(),
        storm: recipe.storm,
        kit,
        second_act: level >= SECOND_ACT_LEVEL,
        tiles: Grid::filled(recipe.width, recipe.height, Tile::VOID),
        ..Level::default()
    };
    let seed = Rng::keyed(seed, "estate", &[level.into(), attempt.into()]).next_u64();
    let mut finished = Draft::new(blank, recipe, seed);
    let draft = &mut finished;

    let plan = Blueprint::draw(job.place, draft.bounds(), draft.rng("blueprint"));
    grounds::shape_land(draft, &plan, place);
    walls::build(draft, &plan.rooms);
    let (vault, vault_name) = walls::choose_vault(draft, place)?;
    let doorsteps = openings::cut(draft, vault, place)?;
    let gates = grounds::divide(draft);
    grounds::lay_tracks(draft, &doorsteps);
    let prize = objectives::place_prize(draft, draft.rooms[vault])?;
    let outskirts = objectives::outskirts(draft, prize);
    objectives::place_start(draft, prize, &outskirts)?;
    objectives::place_exit(draft, prize, &outskirts)?;
    objectives::move_exit_into_wall(draft);
    objectives::screen_start(draft);
    grounds::plant(draft, place);
    furniture::arrange(draft);
    fixtures::creak_before_vault(draft, vault);
    fixtures::place_maskers(draft, prize, place.masker)?;
    fixtures::hang_bell(draft, prize)?;
    let mut placer = TorchPlacer::new(draft);
    placer.light_up(prize);
    placer.light_thresholds(gates.iter().chain(doorsteps.iter().step_by(3)));
    placer.light_rooms();
    let way = placer.chain_shadows()?;
    furniture::line_walls(draft);
    objectives::scatter_loot(draft, &draft.reach(&[prize], u32::MAX, Abilities::THIEF));
    objectives::hide_keys(draft)?;
    patrols::post_guards(draft, &way, usize::from(place.has_rats && recipe.archers > 0))?;
    TorchPlacer::new(draft).light_archers_views();
    fixtures::equip_posts(draft);
    quarters::make_beds(draft, prize)?;
    night::plan(draft, &way, &doorsteps)?;

    draft.level.tiles = settle_things(&draft.level.tiles);
    draft.level.briefing = briefing(draft, &job, vault_name)?;
    objectives::has_two_ways(draft).then_some(finished.level)
}

fn briefing(draft: &Draft, job: &Preview, vault: &str) -> Option<String> {
    let quarter = |pos: Pos| {
        let centre = draft.bounds().centre();
        match centre.dir_to(pos) {
            Some(dir) if centre.distance(pos) > 3 => {
                dir.to_string().replace("the", "th-e").replace("thw", "th-w")
            }
            _ => "middle".into(),
        }
    };
    let (prize, exit) = (quarter(draft.prize()?), quarter(*draft.level.exits().first()?));
    let way_out = if exit == prize { "on that same side".into() } else { format!("by the {exit}") };
    let (name, idea) = (&job.prize_name, draft.recipe.idea);
    Some(format!("Take {name} from the {vault} in the {prize}, and leave {way_out}. {idea}"))
}
