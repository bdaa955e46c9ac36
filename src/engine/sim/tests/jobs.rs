//! What each kind of job asks that a theft does not.

use crate::content::{JobKind, Thing};
use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::testing::{self, Story};
use crate::engine::sim::{Command, Refusal};
use crate::engine::solve::bot::{self, BotStyle};
use crate::engine::solve::ghost::{self, Budget, Solution};
use crate::engine::world::{Event, Outcome};

fn job(kind: JobKind, grid: &str, more: &str) -> String {
    format!("{grid}\n[[objective]]\nkind = \"{kind}\"\n{more}")
}

fn is_met(story: &Story) -> bool {
    story.heist.site().is_objective_met(story.world())
}

const OWNER: &str = "[[guard]]\nat = [4, 1]\nroute = []\nfacing = \"east\"";

#[test]
fn a_thing_is_lifted_from_behind_and_missed_some_turns_later() {
    let mut story = Story::new(&job(JobKind::Lift, "#######\n#>@,L,#\n#######", OWNER));
    story.play("e e");
    assert!(is_met(&story));
    assert!(
        story
            .events()
            .any(|event| *event == Event::Objective { kind: JobKind::Lift, optional: false })
    );
    let is_missed =
        |story: &Story| story.events().any(|event| matches!(event, Event::Evidence { .. }));
    story.play("w wait*40");
    assert!(!is_missed(&story));
    story.until(12, is_missed);
}

#[test]
fn a_plant_is_not_done_while_a_door_is_open_or_a_torch_is_out() {
    let mut story = Story::new(&job(JobKind::Plant, "########\n#>@+,,D#\n#####*##", ""));
    story.play("e*4 s e e");
    assert_eq!(story.world().knowledge.signs.len(), 2);
    story.play("s w*3");
    assert!(!is_met(&story) && story.thing(5, 2) == Thing::Torch);
    story.play("w");
    assert_eq!(story.world().outcome, Outcome::Playing);
    story.play("e close:e w");
    assert_eq!(story.world().outcome, Outcome::Escaped);
}

#[test]
fn a_ledger_is_copied_only_in_light_and_pages_are_kept() {
    let mut story = Story::new(&job(JobKind::Copy, "#####\n#>@l#\n##*##", ""));
    story.play("e*3 s");
    assert_eq!(story.heist.check(Command::Go(Dir::East)), Err(Refusal::TooDark(40)));
    story.play("s e*4");
    assert!(!is_met(&story));
    assert!(is_met(story.play("e")));
}

#[test]
fn wrecking_the_wheel_silences_every_machine_for_good() {
    let mut story = Story::new(&job(JobKind::Sabotage, "######\n#>,@W#\n###M##", ""));
    assert!(story.heist.view().din.is_some());
    story.play("e*4");
    assert!(is_met(&story) && story.heist.view().din.is_none());
    assert_eq!(story.heist.check(Command::Go(Dir::South)), Err(Refusal::InTheWay(Thing::Wreck)));
}

#[test]
fn a_prisoner_treads_in_the_thiefs_steps_and_shuts_the_door_behind_them() {
    let mut story = Story::new(&job(JobKind::Free, "##########\n#P@,+,,,>#\n##########", ""));
    story.play("w e*6");
    assert_eq!(story.trail(0), (1..=6).map(|x| Pos::new(x, 1)).collect::<Vec<_>>());
    assert_eq!(story.thing(4, 1), Thing::ClosedDoor);
    assert_eq!(story.play("e").world().outcome, Outcome::Escaped);
}

#[test]
fn a_prisoner_is_heard_on_boards_that_the_thief_has_left() {
    let grid = "#########\n#P@_,,,>#\n####=####\n####G####";
    let sentry = "[[guard]]\nat = [4, 3]\nroute = []\nfacing = \"south\"";
    let mut story = Story::new(&job(JobKind::Free, grid, sentry));
    story.play("w creep e");
    assert!(!story.is_noticed());
    assert!(story.play("walk e").is_noticed());
}

#[test]
fn a_prisoner_is_seen_where_the_thief_is_not() {
    let grid = "###########\n#,,,P@,,,>#\n####,######\n####G######";
    let sentry = "[[guard]]\nat = [4, 3]\nroute = []\nfacing = \"north\"\n[map]\nambient = 100";
    let mut story = Story::new(&job(JobKind::Free, grid, sentry));
    story.heist = story
        .heist
        .altered(|world| (world.thief.at, world.thief.leading) = (Pos::new(8, 1), vec![0]));
    assert!(story.play("wait").tells("The prisoner was seen"));
}

#[test]
fn a_prisoner_is_no_shield_in_a_dead_end() {
    let sentry = "[[guard]]\nat = [7, 1]\nroute = []\nfacing = \"west\"\n[map]\nambient = 100";
    let mut story = Story::new(&job(JobKind::Free, "##########\n#\"@P,,,G>#\n##########", sentry));
    story.play("e creep w").until(20, Story::is_hurt);
}

#[test]
fn an_optional_job_does_not_hold_the_thief_back() {
    let extra = "[[objective]]\nkind = \"plant\"\noptional = true";
    let mut story = Story::new(&job(JobKind::Steal, "######\n#D@&>#\n######", extra));
    story.play("e e");
    assert_eq!(story.world().outcome, Outcome::Escaped);
    let expected = serde_json::json!([
        {"kind": "steal", "done": true, "optional": false},
        {"kind": "plant", "done": false, "optional": true},
    ]);
    assert_eq!(story.heist.report(&[])["objectives"], expected);
}

#[test]
fn the_solver_and_the_careful_bot_do_every_job_on_another_floor() {
    use JobKind::{Copy, Free, Lift, Plant, Sabotage, Steal};
    for (kind, mark) in
        [(Steal, '&'), (Lift, 'L'), (Plant, 'D'), (Copy, 'l'), (Sabotage, 'W'), (Free, 'P')]
    {
        let grid = format!(
            "== Up ==\n#########\n#\\,+,,,*#\n#,,#,{mark},,#\n#########\n== Down ==\n#########\n#/,,+,@>#\n#########"
        );
        let owner = if kind == Lift {
            "[[guard]]\nat = [5, 2]\nroute = []\nfacing = \"southeast\""
        } else {
            ""
        };
        let start = testing::heist(&job(kind, &grid, owner));
        let Solution::Route { commands, .. } = ghost::solve(&start, Budget::QUICK) else {
            panic!("{kind}")
        };
        testing::play_ghost(&mut start.clone(), &commands);
        assert_eq!(
            bot::play(start, BotStyle::Careful).0.world().outcome,
            Outcome::Escaped,
            "{kind}"
        );
    }
}
