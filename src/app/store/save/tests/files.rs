//! One writer, no overwriting, and play that goes on when the disk will not.

use super::*;
use crate::app::store::save::{SaveFault, latest_unfinished, list, verify};
use std::fs;

fn start_in(place: &SavePlace) -> Game {
    Game::create(testing::heist(CELL), Contract::default(), None, place).unwrap()
}

fn saved_turn(path: &Path) -> u32 {
    let replay = Replay::open(path).unwrap();
    assert_eq!(replay.damage(), None);
    replay.last_turn()
}

#[test]
fn each_turn_is_in_the_file_when_step_returns() {
    let scratch = Scratch::new();
    let mut game = scratch.start(CELL);
    for turn in 0..5 {
        assert_eq!(saved_turn(&scratch.path), turn);
        pace(&mut game, 1);
    }
}

#[test]
fn a_save_has_one_writer_even_after_it_is_packed() {
    let scratch = Scratch::new();
    let mut game = scratch.start(CELL);
    let second_writer = || Game::resume(&scratch.path).err().map(|error| error.fault);
    assert!(matches!(second_writer(), Some(SaveFault::InUse)));
    play(&mut game, WIN);
    assert!(matches!(second_writer(), Some(SaveFault::InUse)));
    drop(game);
    assert!(second_writer().is_none());
}

#[test]
fn turns_taken_while_a_save_is_packed_are_in_the_file_before_and_after_it_is_replaced() {
    let scratch = Scratch::new();
    let mut game = scratch.start(CELL);
    pace(&mut game, 200);
    let loose = scratch.bytes().len();
    game.start_packing();
    game.unscore();
    for turn in 201..=205 {
        game.step(Command::Wait).unwrap();
        assert_eq!(saved_turn(&scratch.path), turn);
    }
    game.finish_packing();
    assert!(scratch.bytes().len() < loose && scratch.files() == 1);
    pace(&mut game, 1);
    let mut saved = Replay::open(&scratch.path).unwrap();
    assert_eq!(verify(&mut saved).unwrap().to_string(), "verified: 206 turns");
    assert!(!saved.summary().scored);
}

#[test]
fn a_named_file_is_never_overwritten_and_a_folder_gets_a_free_name() {
    let scratch = Scratch::new();
    fs::write(&scratch.path, "precious").unwrap();
    let place = SavePlace::File(scratch.path.clone());
    let refused = Game::create(testing::heist(CELL), Contract::default(), None, &place);
    assert!(matches!(refused.err().unwrap().fault, SaveFault::Exists));
    assert_eq!(scratch.bytes(), b"precious");

    let place = SavePlace::Folder(scratch.folder.path().join("saves"));
    assert!(start_in(&place).path().unwrap().ends_with("saves/the-cell.lampblack"));
    assert!(start_in(&place).path().unwrap().ends_with("saves/the-cell-2.lampblack"));
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_and_nothing_is_lost_once_it_can() {
    let scratch = Scratch::new();
    let obstacle = scratch.folder.path().join("home");
    fs::write(&obstacle, "").unwrap();
    let mut game = start_in(&SavePlace::Folder(obstacle.join("saves")));
    pace(&mut game, 3);
    assert!(game.trouble().unwrap().starts_with("Not saved: "));
    fs::remove_file(obstacle).unwrap();
    pace(&mut game, 1);
    assert_eq!((game.trouble(), saved_turn(game.path().unwrap())), (None, 4));
}

#[cfg(unix)]
#[test]
fn a_deleted_save_comes_back_but_a_file_put_in_its_place_is_left_alone() {
    let scratch = Scratch::new();
    let mut game = scratch.start(CELL);
    pace(&mut game, 2);
    fs::remove_file(&scratch.path).unwrap();
    pace(&mut game, 2);
    assert_eq!((game.trouble(), saved_turn(&scratch.path)), (None, 4));

    fs::remove_file(&scratch.path).unwrap();
    fs::write(&scratch.path, "precious").unwrap();
    play(&mut game, WIN);
    assert!(game.trouble().unwrap().contains("already exists"));
    drop(game);
    assert_eq!(scratch.bytes(), b"precious");
}

#[cfg(unix)]
#[test]
fn packing_keeps_a_link_a_link() {
    let scratch = Scratch::new();
    drop(scratch.start(CELL));
    let link = scratch.folder.path().join("link");
    std::os::unix::fs::symlink(&scratch.path, &link).unwrap();
    play(&mut Game::resume(&link).unwrap(), WIN);
    assert!(link.is_symlink() && is_over(&scratch.resume()));
}

#[test]
fn the_latest_game_that_is_not_closed_is_the_one_to_continue() {
    let scratch = Scratch::new();
    let folder = scratch.folder.path();
    let [old, unfinished, closed] = [1, 2, 3].map(|age| {
        let mut game = start_in(&SavePlace::Folder(folder.into()));
        if age == 3 {
            play(&mut game, WIN);
            game.close();
        }
        let file = fs::File::options().write(true).open(game.path().unwrap()).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(age)).unwrap();
        game.path().unwrap().to_owned()
    });
    fs::write(folder.join("notes.txt"), "").unwrap();
    let listed: Vec<_> = list(folder).into_iter().map(|save| save.path).collect();
    assert_eq!(listed, [closed, unfinished.clone(), old]);
    assert_eq!(latest_unfinished(folder).unwrap().path, unfinished);
    assert!(latest_unfinished(&folder.join("missing")).is_none());
}
