//! Events in words, as far as the chosen eye knows of them.

use crate::app::ui::minds::{alert_style, place, words};
use crate::app::ui::status::tone_style;
use crate::app::ui::{Keymap, Style, Theme};
use crate::app::wording::capitalised;
use crate::engine::view::Eye;
use crate::engine::world::{Alert, Deed, Event, GuardId, Outcome, Progress, Tone, World};

/// When a step has more to tell than there is room for, the least weighty goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Detail,
    News,
    Grave,
}

pub struct Sentence {
    pub text: String,
    pub style: Style,
    pub weight: Weight,
}

/// Whether an event has a sentence for this eye.
pub fn is_told(event: &Event, eye: Eye) -> bool {
    let actor = match *event {
        Event::Message { tone, .. } => {
            return tone == Tone::Speech || !matches!(eye, Eye::Guard(_));
        }
        // The thief is told the cause in a message, which the whole truth includes.
        Event::Noticed { guard, .. } => return eye == Eye::Guard(guard),
        Event::Alarm { .. } | Event::Squad { .. } => return eye != Eye::Thief,
        Event::Did { guard, deed } if doing(deed).is_some() => guard,
        Event::Heard { guard, .. }
        | Event::Masked { guard, .. }
        | Event::Evidence { guard, .. }
        | Event::Alert { guard, .. }
        | Event::Told { guard, .. }
        | Event::Foiled { guard, .. }
        | Event::Planned { guard, .. }
        | Event::Posted { guard, .. }
        | Event::Arrived { guard } => guard,
        _ => return false,
    };
    eye == Eye::Truth || eye == Eye::Guard(actor)
}

pub struct Narrator<'a> {
    pub theme: &'a Theme,
    pub keymap: &'a Keymap,
    pub world: &'a World,
}

impl Narrator<'_> {
    pub fn tell(&self, event: &Event) -> Option<Sentence> {
        use Weight::{Detail, Grave, News};
        let theme = self.theme;
        let tiles = |tenths: i32| f64::from(tenths) / 10.0;
        let (text, style, weight) = match *event {
            Event::Message { tone, ref text, .. } => {
                let weight = if tone == Tone::Danger { Grave } else { News };
                (self.keymap.fill(text), tone_style(theme, tone), weight)
            }
            Event::Noticed { ref cause, .. } => (cause.clone(), theme.danger, Grave),
            Event::Heard { guard, strength, sound, .. } => {
                let heard = format!("hears {}, strength {}", sound.row().heard_as, tiles(strength));
                (self.of(guard, &heard), theme.sound, Detail)
            }
            Event::Masked { guard, strength, sound, by, .. } => {
                let (sound, strength, by) =
                    (sound.row().heard_as, tiles(strength), by.row().heard_as);
                let missed = format!("misses {sound}, strength {strength}: masked by {by}");
                (self.of(guard, &missed), theme.good, News)
            }
            Event::Evidence { guard, of, at } => {
                let found = format!("finds evidence at {}: {}", place(at), words(of));
                (self.of(guard, &found), theme.warning, News)
            }
            Event::Alert { guard, alert } => {
                let weight = if alert >= Alert::Searching { News } else { Detail };
                (self.of(guard, &format!("is {alert}")), alert_style(theme, alert), weight)
            }
            Event::Did { guard, deed } => (self.of(guard, doing(deed)?), theme.text, Detail),
            Event::Squad { leader, behaviour, progress } => {
                let verb = match progress {
                    Progress::Started => "begins",
                    Progress::Finished => "finishes",
                    Progress::Failed => "abandons",
                };
                let (leader, behaviour) = (self.name(leader), words(behaviour));
                (format!("{leader}'s squad {verb}: {behaviour}."), theme.sound.bold(), Grave)
            }
            Event::Alarm { at } => {
                (format!("The bell at {} rings.", place(at)), theme.danger, Grave)
            }
            Event::Arrived { guard } => (self.of(guard, "arrives"), theme.warning, News),
            Event::Told { guard, hearer, .. } => (
                self.of(guard, &format!("tells {}", self.name(hearer).to_lowercase())),
                theme.warning,
                News,
            ),
            Event::Planned { guard, ref plan } => {
                let steps: Vec<String> = plan.iter().map(words).collect();
                (self.of(guard, &format!("plans: {}", steps.join(", "))), theme.sound, News)
            }
            Event::Foiled { guard, action } => (
                self.of(guard, &format!("is foiled: he cannot {}", action.row().aim?)),
                theme.good.bold(),
                Grave,
            ),
            Event::Posted { guard, at } => (
                self.of(guard, &format!("is posted at the exit at {}", place(at))),
                theme.danger,
                Grave,
            ),
            Event::Took { thing, .. } => (format!("Took the {}.", thing.label()), theme.gold, News),
            Event::Objective { kind, .. } => (format!("The {kind} job is done."), theme.gold, News),
            Event::Felled { guard } => (self.of(guard, "is felled"), theme.bright, News),
            Event::Hurt { guard, .. } => (self.of(guard, "wounds the thief"), theme.danger, Grave),
            Event::Ended { outcome: Outcome::Dead } => {
                ("The thief dies.".into(), theme.danger, Grave)
            }
            Event::Ended { outcome: Outcome::Abandoned } => {
                ("The thief gives up.".into(), theme.warning, Grave)
            }
            Event::Ended { outcome: Outcome::Failed } => {
                ("The job has failed.".into(), theme.danger, Grave)
            }
            Event::Ended { .. } => ("The thief escapes.".into(), theme.good, Grave),
            _ => return None,
        };
        Some(Sentence { text, style, weight })
    }

    fn name(&self, guard: GuardId) -> String {
        let kind = self.world.guards.get(guard).map(|guard| guard.kind.to_string());
        capitalised(&format!("{} {guard}", kind.as_deref().unwrap_or("guard")))
    }

    fn of(&self, guard: GuardId, predicate: &str) -> String {
        format!("{} {predicate}.", self.name(guard))
    }
}

/// Doors and small talk would crowd out the rest, and have no words.
fn doing(deed: Deed) -> Option<&'static str> {
    Some(match deed {
        Deed::Kick(_) => "kicks a door",
        Deed::Break(_) => "breaks a door open",
        Deed::Relight(_) => "relights a torch",
        Deed::FetchLight(_) => "fetches a light",
        Deed::Restart(_) => "restarts a machine",
        Deed::Check(_) => "checks a hiding place",
        Deed::Wake(_) => "wakes a colleague",
        Deed::Aim => "takes aim",
        Deed::Shoot => "shoots",
        Deed::Restock(_) => "takes more arrows",
        Deed::Shout(_) => "calls for help",
        Deed::BorrowFlame(_) => "borrows a flame",
        Deed::BorrowKey(_) => "borrows a key",
        Deed::TakeKey(_) => "takes a key",
        Deed::Rouse => "rouses help",
        Deed::PointOut(_) => "points out the place",
        Deed::Summon(_) => "whistles for an archer",
        Deed::SendRound(_) => "sends a mate round",
        Deed::Shoulder(_) => "shoulders a door",
        Deed::Wedge(_) => "wedges a door open",
        Deed::StopMachine(_) => "stops a machine",
        Deed::Listen => "listens",
        Deed::LookIn(_) => "looks at the prize",
        Deed::Dodge => "dodges",
        _ => return None,
    })
}
