//! The question that comes before a scored game's secrets are shown.

use crate::app::ui::widgets::Dialog;

/// Enter keeps the score.
pub fn ask_to_spoil<T: Clone>(keep: T, spoil: T) -> Dialog<T> {
    let text = "This place can still be robbed for a score. Look beyond what the thief knows, \
                and the game will no longer be scored.";
    Dialog::new("Give up the score?", text).answer('n', "Keep my score", keep).answer(
        'y',
        "Show me, and score nothing",
        spoil,
    )
}
