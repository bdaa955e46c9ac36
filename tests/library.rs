//! The public interface, used as another crate would. A change that breaks this breaks a promise.

use lampblack::{Difficulty, Error, Guard, Heist, Map, Outcome, Risk, Tile};

const MAP: &str = ">@,,,*,,&\n,,,,,,,G,\n[[guard]]\nat = [7, 1]\nroute = []\nfacing = \"west\"";

#[test]
fn the_view_tells_what_the_thief_knows() -> Result<(), Error> {
    let mut heist = Heist::new(&Map::parse(MAP)?, 0, Difficulty::Master);
    let view = heist.view();
    assert_eq!(
        (view.size(), view.thief(), view.health(), view.visibility()),
        ([9, 2], [1, 0], 1, 54)
    );
    let Some(Tile { ground, thing, light, in_view, .. }) = view.tile([5, 0]) else { panic!() };
    assert_eq!((&*ground, &*thing, light, in_view), ("carpet", "torch", 94, true));
    assert_eq!([view.tile([-1, 0]), view.tile([i32::MAX, i32::MIN])], [None, None]);
    let [Guard { id, kind, at, next, facing, alert, .. }] = &view.guards()[..] else { panic!() };
    assert_eq!((*id, *at, *next), (0, [7, 1], [7, 1]));
    assert_eq!([kind, facing, alert], ["watchman", "west", "calm"]);
    assert_eq!([view.risk("w")?, view.risk("e")?], [Risk::Safe, Risk::Noticed]);
    assert!(heist.step("e")?[0].starts_with("Seen by the watchman"));
    Ok(())
}

#[test]
fn errors_name_their_cause() {
    assert!(Map::parse("#@?#").unwrap_err().to_string().contains("1:3"));
    assert!(Map::load("no such.map").unwrap_err().to_string().contains("no such.map"));
    assert!(Map::generate(0, 9).unwrap_err().to_string().contains("no level 9"));
    let mut heist = Heist::new(&Map::parse(MAP).unwrap(), 0, Difficulty::Thief);
    assert!(
        !heist.step("wiat").unwrap_err().is_refusal() && heist.step("n").unwrap_err().is_refusal()
    );
}

#[test]
fn a_saved_heist_resumes_to_the_same_game_as_one_on_the_written_map() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let (path, map) = (folder.path().join("game.lampblack"), Map::generate(7, 2)?);
    let written = Map::parse(map.to_string())?;
    assert_eq!(written.name(), map.name());
    let mut plain = Heist::new(&written, 7, Difficulty::Apprentice);
    Heist::create(&path, &map, 7, Difficulty::Apprentice)?.step("wait")?;
    assert!(Heist::create(&path, &map, 7, Difficulty::Apprentice).is_err());
    let mut resumed = Heist::resume(&path)?;
    for command in ["wait", "wait"] {
        plain.step(command)?;
    }
    resumed.step("wait")?;
    assert_eq!(
        (resumed.hash(), resumed.turn(), resumed.outcome()),
        (plain.hash(), 2, Outcome::Playing)
    );
    assert_eq!(resumed.save_warning(), None);
    Ok(())
}
