//! The replays that come with the game, and how each one is best watched.

use super::scene::Viewpoint;
use super::{Launch, ReplayScreen};
use crate::app::store::save::{Replay, SaveError};
use crate::app::ui::board::Overlay;
use std::path::Path;

pub struct Showcase {
    pub title: &'static str,
    pub caption: &'static str,
    bytes: &'static [u8],
    overlay: Overlay,
    minds: bool,
}

pub const SHOWCASES: [Showcase; 5] = [
    Showcase {
        title: "A ghost run",
        caption: "In, the prize, and out, never seen or heard. Red is where a guard would notice \
                  him: watch him slip between the patrols.",
        bytes: include_bytes!("../../../../saves/ghost-run.lampblack"),
        overlay: Overlay::Danger,
        minds: false,
    },
    Showcase {
        title: "A squad search",
        caption: "The thief shows himself and hides. The squad splits up, checks each hiding place \
                  once and holds the way out. Read their minds as they go.",
        bytes: include_bytes!("../../../../saves/squad-search.lampblack"),
        overlay: Overlay::Off,
        minds: true,
    },
    Showcase {
        title: "A masking trick",
        caption: "Bare boards, right behind a watchman. The thief starts the pump first, and its \
                  din drowns every step.",
        bytes: include_bytes!("../../../../saves/masking-trick.lampblack"),
        overlay: Overlay::Sound,
        minds: false,
    },
    Showcase {
        title: "A spoiled plan",
        caption: "The thief puts out a torch, and the watchman goes for a flame. So the thief puts \
            that one out too. Watch the plan break, and the next one form.",
        bytes: include_bytes!("../../../../saves/spoiled-plan.lampblack"),
        overlay: Overlay::Off,
        minds: true,
    },
    Showcase {
        title: "A second act",
        caption: "The warden looks in on the prize, finds it gone and runs for the bell. The captain \
            posts a man at the gate, and the thief has still to get out.",
        bytes: include_bytes!("../../../../saves/second-act.lampblack"),
        overlay: Overlay::Off,
        minds: false,
    },
];

impl Showcase {
    pub fn replay(&self) -> Result<Replay, SaveError> {
        Replay::from_bytes(Path::new(self.title), self.bytes.to_vec())
    }

    pub fn screen(&self, launch: Launch) -> Result<ReplayScreen, SaveError> {
        let mut screen = ReplayScreen::new(self.replay()?, launch)?;
        let scene = &mut screen.scene;
        (scene.viewpoint, scene.shared.board.overlay) = (Viewpoint::Truth, self.overlay);
        (scene.shared.shows_minds, scene.caption) = (self.minds, self.caption);
        scene.shared.minds.choose(self.minds.then_some(0));
        Ok(screen.playing())
    }
}
