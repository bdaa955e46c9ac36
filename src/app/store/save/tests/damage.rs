//! A cut or changed save opens up to its last good turn and says so, or is refused.

use super::*;
use crate::app::store::save::{SaveFault, verify};
use std::fs;

/// A packed heist and a loose one, and what every step of the two should look like.
fn two_heists() -> (Vec<u8>, Vec<serde_json::Value>) {
    let mut game = Game::unsaved(testing::heist(CELL));
    pace(&mut game, 12);
    play(&mut game, WIN);
    game.next_heist(testing::heist(CELL), Contract::default());
    pace(&mut game, 6);
    (bytes_of(&game), lines(game.replay()))
}

/// How many steps opened. They must be the first ones, unchanged, and the loss must be told.
fn steps_recovered(bytes: &[u8], whole: &[serde_json::Value]) -> usize {
    let Ok(mut replay) = open(bytes) else { return 0 };
    assert!(replay.damage().is_some());
    let steps: usize = replay.journal.index().heists.iter().map(|heist| heist.turns.len()).sum();
    let last = replay.seek(usize::MAX).unwrap();
    assert_eq!(last.heist.report(&last.events), whole[steps - 1]);
    steps
}

#[test]
fn a_cut_at_any_byte_keeps_every_turn_before_it() {
    let (bytes, whole) = two_heists();
    let kept: Vec<_> = (0..bytes.len()).map(|end| steps_recovered(&bytes[..end], &whole)).collect();
    assert!(kept.is_sorted());
    // Every length is met, so a packed chapter too is recovered turn by turn.
    assert!((0..whole.len()).all(|steps| kept.contains(&steps)));
}

#[test]
fn a_change_to_any_byte_is_noticed_and_keeps_every_turn_before_it() {
    let ((bytes, whole), mut rng) = (two_heists(), Rng::stream(0, "changes"));
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= if at % 2 == 0 { 1 << rng.below(8) } else { rng.between(1, 255) as u8 };
        let kept = steps_recovered(&changed, &whole);
        if at % 16 == 0 {
            // Unpacking reads a little ahead, and so may stop a turn earlier than at a cut.
            assert!(kept + 1 >= steps_recovered(&bytes[..at], &whole), "byte {at}");
        }
    }
}

#[test]
fn records_cannot_be_swapped_or_left_out() {
    use crate::app::store::save::format::record;
    let (bytes, whole) = two_heists();
    let spans: Vec<_> = record::sound(&bytes).map(|record| record.span).collect();
    let [.., a, b, c] = &spans[..] else { panic!() };
    let part = |span: &std::ops::Range<usize>| &bytes[span.clone()];
    let swapped = [&bytes[..a.start], part(b), part(a), part(c)].concat();
    let shortened = [&bytes[..a.start], part(b), part(c)].concat();
    assert_eq!(steps_recovered(&swapped, &whole), whole.len() - 3);
    assert_eq!(steps_recovered(&shortened, &whole), whole.len() - 3);
}

#[test]
fn resuming_a_damaged_save_names_the_loss_and_keeps_the_original() {
    let scratch = Scratch::new();
    let mut game = scratch.start(CELL);
    pace(&mut game, 4);
    let until_four = scratch.bytes().len();
    pace(&mut game, 5);
    drop(game);
    for kept in ["game.damaged", "game-2.damaged"] {
        let cut = scratch.bytes()[..until_four].to_vec();
        fs::write(&scratch.path, &cut).unwrap();
        let verdict = verify(&mut Replay::open(&scratch.path).unwrap()).unwrap();
        assert!(!verdict.holds() && scratch.bytes() == cut);

        let mut game = scratch.resume();
        let told = game.damage().unwrap();
        assert!(told.contains("cut short") && told.contains("turns 5 to 9 are lost"), "{told}");
        assert!(told.ends_with(&format!("{kept}.")), "{told}");
        assert_eq!(fs::read(scratch.folder.path().join(kept)).unwrap(), cut);
        pace(&mut game, 5);
        drop(game);
        assert_eq!(scratch.resume().damage(), None);
    }
}

#[test]
fn a_file_that_is_refused_is_named_for_what_it_is_and_left_untouched() {
    let (whole, scratch) = (two_heists().0, Scratch::new());
    let mut newer = whole.clone();
    newer[10] = 7;
    for (bytes, cause) in [
        (&newer[..], "has format 7"),
        (&whole[..60], "nothing can be recovered"),
        (b"", "is empty"),
        (b"#@.$#", "not a lampblack save"),
    ] {
        fs::write(&scratch.path, bytes).unwrap();
        let error = Game::resume(&scratch.path).err().unwrap().to_string();
        assert!(error.contains("game.lampblack: ") && error.contains(cause), "{error}");
        assert_eq!((&scratch.bytes()[..], scratch.files()), (bytes, 1));
    }
    assert!(matches!(
        Replay::open(scratch.folder.path()).err().unwrap().fault,
        SaveFault::NotAFile
    ));
}
