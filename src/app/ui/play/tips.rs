//! Teaches each of the rarer verbs the first time it applies, in any heist.

use super::orders::directions;
use crate::app::platform::files;
use crate::app::ui::App;
use crate::content::{GoalKind, Thing};
use crate::engine::grid::{Dir, Rect};
use crate::engine::sim::{Act, Verb};
use crate::engine::view::View;
use crate::engine::world::Alert;

/// The names of the tips that have been taught, one to a line.
const FILE: &str = "tips.txt";
const MAX_FILE_BYTES: usize = 4096;
/// A tip that has been up for this many turns counts as taught, even if it was not followed.
const PATIENCE: u32 = 6;

pub struct Tip {
    name: &'static str,
    pub text: &'static str,
    applies: fn(&View) -> bool,
    follows: fn(Act) -> bool,
}

/// The most pressing first.
const TIPS: [Tip; 13] = [
    Tip {
        name: "pursuer",
        text: "To lose him, break his sight: a corner, smoke, or a door you close ({close}). Then walk, since he hears running, and turn aside or hide.",
        applies: |view| view.guards.iter().any(|guard| guard.alert == Alert::Hunting),
        follows: |_| false,
    },
    Tip {
        name: "runner",
        text: "He is going for help. Fell him, bar a door on his way, or be gone when he comes back.",
        applies: |view| {
            view.guards.iter().any(|guard| guard.doing == GoalKind::FetchHelp.row().doing)
        },
        follows: |_| false,
    },
    Tip {
        name: "overheard",
        text: "You overheard his plan. Look at him ({look}) to see its next step, and you may spoil it.",
        applies: |view| view.guards.iter().any(|guard| guard.means_to.is_some()),
        follows: |_| false,
    },
    Tip {
        name: "sleeper",
        text: "A sleeper sees nothing, and his snores cover small noises. Loud floors or a light wake him.",
        applies: |view| {
            view.guards.iter().any(|guard| guard.is_asleep() && guard.at.steps(view.thief.at) <= 6)
        },
        follows: |_| false,
    },
    Tip {
        name: "landing",
        text: "To go back by these stairs, step off them and on again.",
        applies: |view| is_near(view, 0, Thing::is_stairs),
        follows: |_| false,
    },
    Tip {
        name: "stairs",
        text: "Press {peek} beside stairs to see who is at their other end just now. {upstairs} and {downstairs} show the other floors.",
        applies: |view| is_near(view, 2, Thing::is_stairs),
        follows: |_| false,
    },
    Tip {
        name: "note",
        text: "A note tells something true of this house. Walk onto it, and read it in the light. {notebook} opens your notebook.",
        applies: |view| is_near(view, 5, |thing| thing == Thing::Note),
        follows: |_| false,
    },
    Tip {
        name: "drop",
        text: "From this window you can drop to the ground. It is quick and loud, and there is no way back up.",
        applies: |view| {
            Dir::CARDINAL.iter().any(|&dir| {
                view.is_a_drop(view.thief.at + dir) || view.is_a_drop(view.thief.at + dir + dir)
            })
        },
        follows: |act| matches!(act, Act::Leap(_)),
    },
    Tip {
        name: "blackjack",
        text: "Walk into an unwary guard from behind to pick his pocket or, with the blackjack drawn ({blackjack}), to fell him.",
        applies: |view| {
            let mut near = view.guards.iter().filter(|guard| guard.at.steps(view.thief.at) <= 3);
            near.any(|guard| guard.alert.is_at_ease() && guard.kind.row().blocks)
        },
        follows: |act| matches!(act, Act::Fell(_) | Act::Steal(_)),
    },
    Tip {
        name: "peek",
        text: "Press {peek} to look through the keyhole before you open a door.",
        applies: |view| {
            is_near(view, 1, Thing::is_shut_door) && directions(view, Verb::Peek).next().is_some()
        },
        follows: |act| matches!(act, Act::Peek(_)),
    },
    Tip {
        name: "torch",
        text: "Walk into a torch to pinch it out. A guard who notices will relight it.",
        applies: |view| is_near(view, 3, |thing| thing == Thing::Torch),
        follows: |act| matches!(act, Act::Douse(_)),
    },
    Tip {
        name: "hide",
        text: "Walk into a wardrobe or a table to hide. It works unless they see you go in, or come to search it.",
        applies: |view| is_near(view, 2, Thing::hides),
        follows: |act| matches!(act, Act::Hide(_)),
    },
    Tip {
        name: "crate",
        text: "Walk into a crate to push it, and press {pull} to pull it. One beside a shut door bars it.",
        applies: |view| is_near(view, 1, |thing| thing == Thing::Crate),
        follows: |act| matches!(act, Act::Pull(..)),
    },
];

fn is_near(view: &View, steps: i32, wanted: fn(Thing) -> bool) -> bool {
    let here = view.thief.at;
    let near = Rect::around(here, steps).tiles().filter(|at| at.steps(here) <= steps);
    near.filter_map(|at| view.cell(at)).any(|cell| cell.in_view && wanted(cell.tile.thing))
}

#[derive(Default)]
pub struct Tips {
    /// For each tip, the turns that it has been up.
    shown: [u32; TIPS.len()],
}

impl Tips {
    /// With no file to be read, every tip is new.
    pub fn load(app: &App) -> Tips {
        let bytes = files::read(&app.home.data(FILE), MAX_FILE_BYTES).unwrap_or_default();
        let taught = String::from_utf8_lossy(&bytes);
        Tips {
            shown: TIPS
                .map(|tip| if taught.lines().any(|line| line == tip.name) { PATIENCE } else { 0 }),
        }
    }

    fn current(&self, view: &View) -> Option<usize> {
        (0..TIPS.len()).find(|&index| self.shown[index] < PATIENCE && (TIPS[index].applies)(view))
    }

    pub fn text(&self, view: &View) -> Option<&'static str> {
        self.current(view).map(|index| TIPS[index].text)
    }

    /// `view` is what the player had before him when he chose the act.
    pub fn note(&mut self, act: Act, view: &View, app: &App) {
        let before = self.taught();
        if let Some(index) = self.current(view)
            && act.takes_time()
        {
            self.shown[index] += 1;
        }
        if let Some(index) = TIPS.iter().position(|tip| (tip.follows)(act)) {
            self.shown[index] = PATIENCE;
        }
        if self.taught() != before {
            // If it cannot be written, the tip is only shown once more.
            files::write_atomic(&app.home.data(FILE), self.taught().as_bytes()).ok();
        }
    }

    fn taught(&self) -> String {
        let taught = TIPS.iter().zip(self.shown).filter(|&(_, shown)| shown >= PATIENCE);
        taught.map(|(tip, _)| format!("{}\n", tip.name)).collect()
    }
}
