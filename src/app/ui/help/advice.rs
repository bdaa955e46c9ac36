//! The game on one page.

use crate::app::ui::{Canvas, Keymap};

const TEXT_COLUMN: i32 = 9;

const TOPICS: [(&str, &str); 6] = [
    ("The job", "Take the prize and whatever else shines, then reach an exit. Fighting loses."),
    (
        "Light",
        "The brighter you are, the further off a guard sees you; the \"seen\" meter adds up light, \
         gait and a drawn weapon. He sees best ahead and never behind. Walk into a torch to put it out.",
    ),
    (
        "Sound",
        "Carpet and grass are silent; boards, gravel and water are loud. Creep ({creep}) to be quiet. \
         A louder sound masks yours: when the din covers your noise, you are not heard nearby. \
         What counts in the end is the din where the guard stands.",
    ),
    (
        "Danger",
        "Hatched tiles are where the guards you know of would notice you after their next move. \
         Other overlays ({overlay}) show light, sound, patrols and scent. Look ({look}) to have any \
         tile explained.",
    ),
    (
        "Tricks",
        "Lure a guard with a stone ({stone}) or a knock ({knock}). Draw the blackjack ({blackjack}) \
         and walk into him from behind; without it, you pick his pocket. A list ({use}) has all \
         that you can do where you stand.",
    ),
    (
        "Chased",
        "A glimpse only makes him look: get out of sight. Hunters outwalk you, so run ({run}), shut \
         doors ({close}), climb through windows, drop smoke ({tools}), then hide in a wardrobe or \
         under a table.",
    ),
];

pub fn draw(canvas: &mut Canvas, keymap: &Keymap) {
    let (theme, width) = (canvas.theme, canvas.width() - TEXT_COLUMN);
    let mut y = 0;
    for (topic, text) in TOPICS {
        canvas.text(0, y, topic, theme.title);
        y = canvas.paragraph(TEXT_COLUMN, y, width, &keymap.fill(text), theme.text);
    }
}
