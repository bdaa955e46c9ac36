//! Squads: each behaviour from start to end, failure, and flanking.

use crate::content::{GoalKind, Thing};
use crate::engine::ai::Stimulus;
use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::testing::Story;
use crate::engine::world::Behaviour::{AdvanceCover, GetToCover, OrderlyAdvance, Search};
use crate::engine::world::Progress::{Failed, Finished, Started};
use crate::engine::world::{Alert, Deed, Role};
use std::collections::BTreeSet;

const HALL: &str = "
    ,,,,,,,,,,,,,
    ,,,,O,,,O,,G,
    ,,,,,,,,,,,,,
    ,@,,,,,,,,G,,
    ,,,,,,,,,,,,,
    ,,,,O,,,O,,G,
    ,,,,,,,,,,,,,";

fn under_the_bow() -> Story {
    let mut story = Story::posted(HALL, "west", "[map]\nambient = 100").with_tough_thief();
    story.play("bow").until(10, |story| story.manoeuvres().contains(&(GetToCover, Started)));
    story
}

fn roles(story: &Story) -> Vec<Role> {
    story.world().guards.iter().filter_map(|guard| Some(guard.order?.role)).collect()
}

#[test]
fn under_a_bow_they_get_to_cover_while_one_pins_and_then_advance_in_turn() {
    let mut story = under_the_bow();
    assert!(roles(&story).contains(&Role::Pin) && roles(&story).contains(&Role::TakeCover));
    story.until(50, |story| story.manoeuvres().len() >= 4);
    let whole = |behaviour| [(behaviour, Started), (behaviour, Finished)];
    assert_eq!(story.manoeuvres()[..4], [whole(GetToCover), whole(AdvanceCover)].concat());
    for (world, _) in &story.turns {
        let orders = world.guards.iter().filter_map(|guard| guard.order);
        let moving = orders.filter(|o| (o.behaviour, o.role) == (AdvanceCover, Role::TakeCover));
        assert!(moving.count() <= 1);
    }
    story.until(20, Story::is_hurt);
}

#[test]
fn smoke_on_the_chosen_cover_fails_the_behaviour_and_another_follows() {
    let mut story = under_the_bow();
    let orders = story.world().guards.iter().filter_map(|guard| guard.order);
    let cover =
        orders.filter(|order| order.role == Role::TakeCover).map(|order| order.at).min().unwrap();
    story.play(&format!("smoke_bomb:{},{}", cover.x - 1, cover.y));
    assert_eq!(story.manoeuvres()[..2], [(GetToCover, Started), (GetToCover, Failed)]);
    story.until(3, |story| story.manoeuvres().len() > 2);
    assert_eq!(story.manoeuvres()[2].1, Started);
}

#[test]
fn a_guard_with_the_thief_at_his_elbow_refuses_the_order_and_the_behaviour_fails() {
    let mut story = under_the_bow();
    story.heist.world_mut().thief.at = Pos::new(9, 1);
    story.until(3, |story| story.guard(0).task.goal == GoalKind::CatchThief);
    assert_eq!(story.play("wait").manoeuvres()[..2], [(GetToCover, Started), (GetToCover, Failed)]);
}

const WING: &str = "
    ##############################
    #H,,,,#,,,,H#,,,,,,,,,,,,,,,,#
    #,,,,,',,,,,',,,,,,,,,,,,,GG,#
    #,n,,,#,,,,,#,,,,,,,,,,,,,GG,#
    ###'#####'###,,,,,,,,,,,,,G,,#
    #,,,,,#,,,,,##################
    #,,,,,',,n,,'>#@#
    #H,,,,#,,,,H#####
    #############";

/// Five guards hear the bell, and of trouble at the far end of the wing. The thief is walled up out of their way.
fn alarmed_wing() -> Story {
    let mut setup = Story::posted(WING, "west", "[map]\nambient = 30").heist.setup().clone();
    // The bell draws them all, with time enough for the search to run out of places.
    let rules = std::sync::Arc::make_mut(&mut setup.rules);
    (rules.household.bell_draws, rules.search_turns) = (30, 50);
    let mut story = Story::of(crate::engine::sim::Heist::new(setup));
    story.alert_all(Stimulus::Bell { about: Pos::new(8, 2), steps: 0 });
    story
}

#[test]
fn they_march_to_far_trouble_in_file_watching_every_side() {
    let mut story = alarmed_wing();
    story.play("wait*9");
    let facings: Vec<Dir> = story.world().guards.iter().map(|guard| guard.facing).collect();
    assert!(Dir::CARDINAL.iter().all(|side| facings.contains(side)), "{facings:?}");
    story.until(20, |story| story.manoeuvres().len() >= 3);
    assert_eq!(
        story.manoeuvres()[..3],
        [(OrderlyAdvance, Started), (OrderlyAdvance, Finished), (Search, Started)]
    );
}

#[test]
fn pairs_search_every_place_once_while_the_spare_guard_holds_the_way_out() {
    let mut story = alarmed_wing();
    story.until(30, |story| story.manoeuvres().contains(&(Search, Started)));
    let count = |role| roles(&story).iter().filter(|&&other| other == role).count();
    assert_eq!([Role::Check, Role::Watch, Role::HoldExit].map(count), [2, 2, 1]);
    story.until(40, |story| story.manoeuvres().contains(&(Search, Finished)));
    let mut checks: Vec<Deed> = (0..5).flat_map(|id| story.deeds(id)).collect();
    checks.retain(|deed| matches!(deed, Deed::Check(_)));
    let places: BTreeSet<String> = checks.iter().map(|check| format!("{check:?}")).collect();
    assert_eq!((places.len(), checks.len()), (6, 6));
    story.until(3, |story| story.world().guards.iter().all(|guard| guard.alert() == Alert::Wary));
}

#[test]
fn two_guards_arrive_by_different_doors() {
    let grid = "
        #######,,,,,,
        #,,,,,+,,,,,,
        #,,,,,#,,,,,,
        #@,,,,#,,,GG,
        #,,,,,#,,,,,,
        #,,,,,#,,,,,,
        #,,,,,+,,,,,,
        #######,,,,,,";
    let doors_used = |more: &str, expected| {
        let mut story = Story::posted(grid, "west", more).with_tough_thief();
        story.alert_all(Stimulus::Call { about: Pos::new(1, 3), turn: 0 });
        story.until(25, |story| (0..2).all(|id| story.guard(id).at.x < 6));
        assert_eq!([1, 6].map(|y| story.thing(6, y) == Thing::OpenDoor), expected);
    };
    doors_used("", [true, true]);
    doors_used("squad = \"apart\"", [true, false]);
}
