//! The household's longer plans: each works, and each can be spoiled and is then replaced.

use crate::content::ActionKind::*;
use crate::content::Thing;
use crate::engine::ai::Stimulus;
use crate::engine::grid::Pos;
use crate::engine::sim::testing::Story;
use crate::engine::sim::{Command, Refusal};
use crate::engine::view::Risk;
use crate::engine::world::{Alert, Deed, Event, FactKind};

fn at(x: i32, y: i32) -> Pos {
    Pos::new(x, y)
}

/// The thief puts out the torch beside him through a window, and is safe behind it.
const DARK_HALL: &str = "
####################
#*................*#
#..................#
#......G...........#
#..................#
#.........*........#
#,,,,,,,,,,,,,,,,,,#
###=######=######=##
#@,,,,,,,,,,,,,,,,&#
####################
";

fn torch_put_out() -> Story {
    let mut story =
        Story::posted(DARK_HALL, "north", "sight = 4\nhearing = 0\n[kit]\nwater_arrow = 3");
    story.heist.world_mut().thief.at = at(3, 7);
    story.play("bow water_arrow:1,1 sheathe");
    let trace = story.world().traces[0];
    story.alert(0, Stimulus::Evidence(trace));
    story
}

#[test]
fn a_dead_torch_is_relit_with_a_flame_from_another() {
    let mut story = torch_put_out();
    story.until(80, |story| story.thing(1, 1) == Thing::Torch);
    assert!(
        story.planned(0, &[Goto, FetchLight, Goto, Relight])
            && story.did(0, Deed::FetchLight(at(10, 5)))
    );
    assert!(story.tells("flame") || story.tells("from another"));
    story.until(20, |story| !story.guard(0).carries_light());
}

#[test]
fn with_that_source_put_out_too_he_goes_to_the_next() {
    let mut story = torch_put_out();
    story
        .until(60, |story| story.guard(0).means_to(FetchLight) && story.guard(0).means_to(Relight));
    story.heist.world_mut().thief.at = at(10, 7);
    story.play("wait bow water_arrow:10,5 sheathe s");
    story.until(120, |story| story.thing(1, 1) == Thing::Torch);
    assert!(story.foiled(0, FetchLight) && story.did(0, Deed::FetchLight(at(18, 1))));
}

#[test]
fn a_flame_is_borrowed_from_a_lantern_and_without_any_the_torch_stays_out() {
    for lantern in [true, false] {
        let grid = "###########\n#*..G...A.#\n#@#########\n#H#\n#&#\n###";
        let mut story = Story::posted(grid, "east", &format!("lantern = {lantern}"));
        let trace = story.play("n s").world().traces[0];
        story.alert(0, Stimulus::Evidence(trace)).play("wait*50");
        assert_eq!(
            (story.did(0, Deed::BorrowFlame(1)), story.thing(1, 1) == Thing::Torch),
            (lantern, lantern)
        );
    }
}

/// A noise in the locked room. The spare key hangs by the thief's hole in the wall.
fn locked_out(key: char, holder: char) -> Story {
    let grid = format!(
        "
##################
#,,,,#,,,,,,,,,,,#
#,,*,%,,G,,,,,,,{key}#
#,,,,#,,,,,,,,,,H#
######,{holder},,,,,,,#@#
######,,,,,,,,,#&#
##################"
    );
    let mut story = Story::posted(&grid, "west", if holder == 'A' { "key = true" } else { "" });
    story.alert(0, Stimulus::Noise { from: at(2, 2), strength: 50 });
    story
}

#[test]
fn locked_out_he_fetches_the_spare_key() {
    let mut story = locked_out('k', ',');
    story.until(60, |story| story.guard(0).at.x < 5);
    assert!(story.planned(0, &[Goto, TakeKey, Goto, Unlock, Goto, LookAround]));
    assert!(
        story.guard(0).gear.key && story.thing(16, 2) == Thing::Nothing && story.tells("Locked.")
    );
}

#[test]
fn or_borrows_one_from_the_man_who_has_it() {
    let mut story = locked_out(',', 'A');
    story.until(60, |story| story.guard(0).at.x < 5);
    assert!(story.did(0, Deed::BorrowKey(1)) && !story.guard(1).gear.key);
}

#[test]
fn with_the_key_stolen_he_kicks_the_door_in() {
    let mut story = locked_out('k', ',');
    story.heist.world_mut().guards[0].alertness.wary = true;
    story.play("n n s");
    story.until(60, |story| story.guard(0).at.x < 5);
    assert!(story.foiled(0, TakeKey) && story.planned(0, &[Goto, ForceLock, Goto, LookAround]));
}

/// The rope is cut. The sleepers are behind a door that the thief's crate can bar.
fn robbed_with_the_rope_cut() -> Story {
    let mut story = Story::new(
        r#"
##########################
#,,,,,,,,,,,,,,,,#,,,,,,Z#
#,&,G,,,,,,,,,,,,+,O@,,,,#
#,*,,,,,,,B,,,,,,#,,,,,,Z#
#,,,,,,,,,,,,,,,,=,,,,,,H#
##########################
[[guard]]
at = [4, 2]
route = []
facing = "west"
"#,
    );
    story.set_thing(at(10, 3), Thing::CutBell);
    story.set_thing(at(2, 2), Thing::Nothing);
    story.heist.world_mut().leave_trace(FactKind::MissingPrize, at(2, 2));
    story
}

#[test]
fn with_the_rope_cut_he_wakes_the_sleepers_and_leads_them_back() {
    let mut story = robbed_with_the_rope_cut();
    story.play("creep s s e*4");
    story.until(90, |story| story.did(1, Deed::PointOut(at(2, 2))));
    assert!(story.planned(1, &[Goto, RingBell]) && story.foiled(1, RingBell));
    assert!(story.planned(1, &[Goto, Rouse, LeadBack, PointOut]));
    story.until(10, |story| {
        [0, 2]
            .iter()
            .all(|&id| story.guard(id).at.x < 10 && story.guard(id).alert() == Alert::Searching)
    });
}

#[test]
fn with_their_door_barred_he_tries_the_window() {
    let mut story = robbed_with_the_rope_cut();
    story.play("creep w e s s e*4");
    story.until(90, |story| story.did(1, Deed::Rouse));
    assert!(story.planned(1, &[KickDoor, Goto, Rouse, LeadBack, PointOut]));
    assert!(story.planned(1, &[ClimbWindow, Rouse, LeadBack, PointOut]));
}

/// An archer stands too far off to hear a shout.
fn at_bay() -> Story {
    let grid = "
##################################
#*vvvvv~~~~~~~vvvvvvvvvvvvvvvvvv&#
#vvvvG~~@~~~~~vvvvvvvvvvvvvvvvvvA#
#vvvvv~~~~~~~~vvvvvvvvvvvvvvvvvvv#
##################################";
    let mut story = Story::posted(grid, "east", "").with_tough_thief();
    story.alert(0, Stimulus::Touched { at: at(8, 2) });
    story
}

#[test]
fn for_a_thief_in_water_he_whistles_up_an_archer_brings_a_light_and_holds_the_bank() {
    let mut story = at_bay();
    story.until(14, |story| story.actions(0).contains(&HoldBank));
    assert!(
        story.planned(0, &[Summon, Goto, FetchLight, Goto, HoldBank])
            && story.guard(0).carries_light()
    );
    story.until(30, |story| story.did(1, Deed::Shoot));
}

#[test]
fn smoke_or_another_bank_ends_that() {
    for escape in ["smoke_bomb:9,2", "e*4"] {
        let mut story = at_bay();
        story.until(14, |story| story.actions(0).contains(&HoldBank)).play(escape).play("wait*3");
        assert!(story.foiled(0, HoldBank), "{escape}");
        assert!(!story.guard(0).plan.is_empty(), "{escape}");
    }
}

#[test]
fn he_holds_a_window_too_while_an_archer_comes() {
    let grid = "
######################
#*,@=,G,,,,,,,,,,,,,A#
#,,,=,,,,,,,,,,,,,,,&#
######################";
    let mut story = Story::posted(grid, "west", "").with_tough_thief();
    story.until(20, |story| story.actions(0).contains(&HoldBank));
    assert!(story.did(0, Deed::Summon(at(3, 1))));
}

/// The thief has latched the door in the hunters' faces twice.
fn door_duel() -> Story {
    let grid = "
################
#,,,*#*,,,,,,,,#
#,,,@',,,,,G,G&#
#,,,,#,,,,,,,,,#
#,H,,#,,,,,,,,,#
#,,,,+,,,,,,,,,#
################";
    let mut story = Story::posted(grid, "west", "").with_tough_thief();
    story.heist.world_mut().guards[0].at = at(8, 2);
    story.alert_all(Stimulus::Call { about: at(4, 2), turn: 0 });
    story.play("close:e").until(10, |story| story.thing(5, 2) == Thing::OpenDoor).play("close:e");
    story.until(3, |story| story.guard(0).means_to(Wedge));
    story
}

#[test]
fn a_door_that_keeps_shutting_is_shouldered_and_wedged_while_a_mate_goes_round() {
    let mut story = door_duel();
    story.until(10, |story| story.thing(5, 2) == Thing::WedgedDoor);
    assert!(story.planned(0, &[SendRound, Shoulder, Wedge, Goto, Strike]));
    assert_eq!(story.heist.check("close:e".parse().unwrap()), Err(Refusal::Wedged));
    story.until(10, |story| story.trail(1).contains(&at(5, 5)));
}

#[test]
fn a_thief_who_leaves_in_time_is_chased_instead() {
    let mut story = door_duel();
    story.play("s s w w wait*2");
    assert!(
        story.foiled(0, Wedge) && story.thing(5, 2) == Thing::OpenDoor && story.guard(0).at.x <= 5
    );
}

/// He has heard something by the wardrobe, over the machine.
fn by_the_machine() -> Story {
    let grid = "
##################
#,,,,,,,,,,,,M,,&#
#G,,,,,,,,,,,,,H@#
#,,,,,,,,,,,,,,,,#
#############,####
#,,,,,,,,,,,,,,,,#
##################";
    let mut story = Story::posted(grid, "west", "[map]\nambient = 12");
    story.play("w").alert(0, Stimulus::Noise { from: at(11, 3), strength: 30 });
    story.until(5, |story| story.guard(0).means_to(Listen));
    story
}

#[test]
fn he_stops_a_machine_hears_the_thief_breathe_and_starts_it_again() {
    let mut story = by_the_machine();
    story.until(30, |story| story.guard(0).intent.deed == Some(Deed::Listen));
    assert_eq!(story.heist.view().forecast(Command::Wait).risk, Risk::Noticed);
    story.until(20, |story| story.events().any(|event| matches!(event, Event::Found { .. })));
    assert!(story.planned(0, &[Goto, StopMachine, Listen, Restart]) && story.tells("breathing"));
    assert_eq!(story.thing(13, 1), Thing::Machine);
}

#[test]
fn a_thief_who_has_moved_is_not_heard_and_he_goes_to_look_instead() {
    let mut story = by_the_machine();
    story.play("s w w s s w*6").until(30, |story| story.actions(0).contains(&LookAround));
    assert!(story.did(0, Deed::Listen) && !story.is_noticed());
}

#[test]
fn look_mode_shows_the_next_step_only_of_a_guard_who_was_overheard() {
    let mut story = locked_out('k', ',');
    story.play("n").until(10, |story| story.guard(0).means_to(TakeKey));
    let described = |story: &Story| story.heist.view().describe(story.guard(0).at).concat();
    assert!(described(&story).contains("he means to fetch the spare key"));
    story.heist.world_mut().knowledge.plans.clear();
    assert!(described(&story).contains("Watchman") && !described(&story).contains("means to"));
}
