//! Floors, jobs, clues and keys in the editor, its proof, and whole heists that pass through it.

use super::*;
use crate::content::{JobKind, LEVELS, Thing};
use crate::engine::level::Level;
use crate::engine::level::bundled::{MISSIONS, TUTORIAL};

fn saved_level(ui: &mut EditorDriver) -> Level {
    level::read(ui.saved().as_bytes(), "x").unwrap()
}

/// An edit and its undoing, so that the file is really written again.
fn assert_nothing_is_lost(text: &str) {
    let mut ui = EditorDriver::new(text);
    ui.screen.press("N u");
    let saved = ui.saved();
    assert_eq!(
        level::read(saved.as_bytes(), "x").unwrap(),
        level::read(text.as_bytes(), "x").unwrap()
    );
    let tables = text.find("\n[").unwrap_or(text.len());
    let in_tables = text[tables..].lines().filter_map(|line| Some(&line[line.find("# ")?..]));
    for comment in text.lines().filter(|line| line.starts_with(';')).chain(in_tables) {
        assert!(saved.contains(comment), "{comment:?} is lost from\n{saved}");
    }
}

#[test]
fn every_bundled_map_is_saved_with_nothing_lost() {
    for map in MISSIONS.iter().chain(SERIES_MAPS).chain([&TUTORIAL]) {
        assert_nothing_is_lost(map.text);
    }
}

#[test]
fn generated_estates_of_every_level_are_saved_with_nothing_lost() {
    for seed in 0..48 {
        let estate = crate::engine::sim::testing::estate(seed);
        assert_nothing_is_lost(&format!("; seed {seed}\n{}", level::write(&estate.setup().level)));
    }
    let proven = mapgen::generate(2, LEVELS / 2).unwrap();
    assert_nothing_is_lost(&level::write(&proven.level));
}

#[test]
fn a_floor_is_added_joined_by_stairs_named_and_removed() {
    let mut ui = EditorDriver::new(ROOM);
    ui.screen.press("Down /").expect("lead nowhere yet").press("Esc l a").expect("Upstairs");
    ui.screen.press("Esc l n Ctrl-U").type_text("Loft").press("Enter ]").expect("Ground floor:");
    let level = saved_level(&mut ui);
    assert_eq!(level.start, Some(Pos::new(1, 6)));
    assert_eq!(level.floor_map().landing(Pos::new(1, 7)), Pos::new(1, 2));
    assert_eq!(level.floors[0].name, "Loft");
    ui.screen.press("[ Esc l x");
    assert_eq!(ui.saved(), ROOM);
}

#[test]
fn a_note_a_conversation_a_key_and_a_job_are_added_and_follow_their_people() {
    let mut ui = EditorDriver::new(ROOM);
    let add =
        |ui: &mut EditorDriver, what: &str| _ = ui.screen.press("a").type_text(what).press("Enter");
    ui.screen.press("Right");
    add(&mut ui, "note");
    ui.screen.type_text("Upstairs.").press("Enter Esc Right Right");
    add(&mut ui, "conv");
    ui.screen.expect("on the speaker first");
    add(&mut ui, "lift");
    ui.screen.press("Esc");
    add(&mut ui, "conv");
    ui.screen.type_text("Cold night.").press("Enter Esc");
    add(&mut ui, "key");
    ui.screen.press("Esc m Down Enter");
    let (level, owner) = (saved_level(&mut ui), Pos::new(4, 2));
    assert_eq!((level.notes[0].at, &*level.notes[0].text), (Pos::new(2, 1), "Upstairs."));
    assert_eq!(level.guards[0].at, owner);
    assert_eq!((level.objectives[0].kind, level.objectives[0].at), (JobKind::Lift, Some(owner)));
    assert_eq!((level.conversations[0].at, level.keys[0].at), (owner, Some(owner)));
}

#[test]
fn the_proof_overlay_shows_the_route_and_then_what_is_in_its_way() {
    let mut ui = EditorDriver::new("#########\n#@,,,,&,#\n#########\n[map]\nambient = 100\n");
    ui.screen.press("Tab Tab Tab Tab Tab").expect("Proof").settle().expect("A ghost can do it");
    ui.screen.expect("∙∙").press("End Right G").settle().expect("No ghost route").expect_no("∙∙∙");
    ui.screen.press("!").expect("he got as far as");
}

#[test]
fn furnishing_takes_a_level_and_a_job_and_says_what_it_did() {
    let (wall, floor) = ("#".repeat(30) + "\n", format!("#{}#\n", ".".repeat(28)));
    let mut ui = EditorDriver::new(&[wall.clone(), floor.repeat(12), wall].concat());
    ui.screen
        .press("Esc f Ctrl-U")
        .type_text("3 copy")
        .press("Enter")
        .expect("Esc cancels")
        .settle()
        .expect("a `copy` job");
    ui.screen.press("Enter");
    assert!(saved_level(&mut ui).has(Thing::Ledger));
}

#[test]
fn a_list_of_values_opens_on_the_present_one_and_a_form_can_be_saved_from() {
    let mut ui = EditorDriver::new(ROOM);
    ui.screen.press("Right Right a").type_text("lift").press("Enter Enter Enter");
    assert_eq!(saved_level(&mut ui).objectives[0].kind, JobKind::Lift);
    ui.screen.expect("remove it");
}

#[test]
fn the_editor_says_when_it_gives_a_map_a_night() {
    let mut ui = EditorDriver::new(ROOM);
    ui.screen.press("Esc w").expect("now has a night").press("Esc Esc w").expect_no("now has");
}
