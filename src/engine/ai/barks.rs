//! What guards say, which is how the player learns their plans.

use super::{Context, learning};
use crate::content::{ActionKind as A, GoalKind, Thing};
use crate::engine::rng::Rng;
use crate::engine::world::{Alert, Behaviour, FactKind, Guard, Progress};

/// A reason to speak. When several have one, the earliest in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    FoundHim,
    Jammed,
    Window,
    GoesRound,
    Batters,
    RunsForBell,
    CoverSpoiled,
    GetToCover,
    AdvanceCover,
    Rush,
    Calls,
    Spotted,
    Glimpsed,
    Flees,
    NoArrows,
    Aims,
    Flanks,
    CutsOff,
    Body,
    PrizeGone,
    Marches,
    SplitsUp,
    HoldsExit,
    Suspects(Thing),
    Evidence(Oddity),
    Heard,
    LostHim,
    Lurks,
    Tracks,
    FetchesLight,
    Checks(Thing),
    Searches,
    GivesUp,
    Woke,
    Investigates,
    Restores,
    Chats,
    Rests,
    Mutters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Oddity {
    Torch,
    Door,
    Machine,
    Loot,
    Rope,
    Post,
    Lair,
}

impl Cue {
    pub fn for_evidence(kind: FactKind) -> Cue {
        Cue::Evidence(match kind {
            FactKind::Body => return Cue::Body,
            FactKind::MissingPrize => return Cue::PrizeGone,
            FactKind::DeadTorch => Oddity::Torch,
            FactKind::OpenDoor => Oddity::Door,
            FactKind::StoppedMachine => Oddity::Machine,
            FactKind::MissingLoot => Oddity::Loot,
            FactKind::CutBell => Oddity::Rope,
            FactKind::EmptyPost => Oddity::Post,
            _ => Oddity::Lair,
        })
    }

    pub(super) fn for_squad(behaviour: Behaviour, progress: Progress) -> Option<Cue> {
        match (behaviour, progress) {
            (Behaviour::GetToCover, Progress::Started) => Some(Cue::GetToCover),
            (Behaviour::AdvanceCover, Progress::Started) => Some(Cue::AdvanceCover),
            (Behaviour::OrderlyAdvance, Progress::Started) => Some(Cue::Marches),
            (Behaviour::Search, Progress::Started) => Some(Cue::SplitsUp),
            (Behaviour::GetToCover | Behaviour::AdvanceCover, Progress::Failed) => {
                Some(Cue::CoverSpoiled)
            }
            _ => None,
        }
    }

    /// What a guard says on starting the next action of his plan.
    pub(super) fn for_plan(me: &Guard, context: &Context) -> Option<Cue> {
        let (first, last) = (me.plan.first()?, me.plan.last()?);
        let heads_for = |action| me.plan.get(1).is_some_and(|step| step.action == action);
        let thing = context.thing(last.at);
        Some(match first.action {
            A::KickDoor => Cue::Jammed,
            A::ClimbWindow => Cue::Window,
            A::GoRound => Cue::GoesRound,
            A::BatterDoor => Cue::Batters,
            A::CallForHelp => Cue::Calls,
            A::RunAway => Cue::Flees,
            A::Aim => Cue::Aims,
            A::Track => Cue::Tracks,
            A::Chat => Cue::Chats,
            A::Sit => Cue::Rests,
            A::Relight | A::Restart | A::CloseDoor => Cue::Restores,
            A::KeepWatch if me.alert().is_at_ease() => Cue::Mutters,
            _ if last.action == A::RingBell => Cue::RunsForBell,
            _ if heads_for(A::Restock) => Cue::NoArrows,
            _ if heads_for(A::FetchLight) => Cue::FetchesLight,
            _ if heads_for(A::LieInWait) => Cue::Lurks,
            _ if heads_for(A::CheckHiding)
                && learning::favourite(context.network) == Some(thing) =>
            {
                Cue::Suspects(thing)
            }
            _ if heads_for(A::CheckHiding) => Cue::Checks(thing),
            _ if me.task.heading_off => Cue::CutsOff,
            _ if me.task.goal == GoalKind::CatchThief && takes_another_door(me, context) => {
                Cue::Flanks
            }
            _ if heads_for(A::LookAround) && me.alert() == Alert::Suspicious => Cue::Investigates,
            _ if heads_for(A::LookAround) => Cue::Searches,
            _ => return None,
        })
    }

    /// Turns of silence that must come first, so that small talk does not bury what matters.
    pub fn needs_silence(self) -> u32 {
        match self {
            Cue::Mutters => 30,
            Cue::Chats | Cue::Rests => 6,
            Cue::Checks(_) | Cue::Searches | Cue::Tracks | Cue::Aims | Cue::Suspects(_) => 3,
            _ => 1,
        }
    }

    /// Whether it is yelled rather than said.
    pub fn is_yelled(self) -> bool {
        self <= Cue::HoldsExit && self != Cue::Glimpsed
    }

    /// A line, and the answer that a colleague may give.
    pub fn words(self, rng: &mut Rng) -> (String, Option<&'static str>) {
        let entry = rng.pick(self.lines()).unwrap_or_default();
        let (line, answer) = entry.split_once('|').map_or((entry, None), |(a, b)| (a, Some(b)));
        let place = match self {
            Cue::Checks(thing) | Cue::Suspects(thing) => thing.label(),
            _ => String::new(),
        };
        (line.replace("{}", &place), answer)
    }

    /// What a hound does in place of speaking.
    pub fn growl(self) -> Option<&'static str> {
        match self {
            Cue::FoundHim | Cue::Calls | Cue::Spotted => Some("bays for the others"),
            Cue::Glimpsed | Cue::Heard => Some("growls and stares"),
            Cue::Tracks => Some("puts its nose to your trail"),
            Cue::Flees => Some("yelps and bolts"),
            Cue::LostHim | Cue::GivesUp => Some("whines: the trail is gone"),
            _ => None,
        }
    }

    /// `|` parts a line from its answer, and `{}` is the hiding place.
    fn lines(self) -> &'static [&'static str] {
        match self {
            Cue::FoundHim => {
                &["Got you! Out you come!", "Here he is!|Hold him!", "Thought so. Out!"]
            }
            Cue::Jammed => &[
                "Door's jammed!|Put your boot to it!",
                "It won't open. Stand back!",
                "He's blocked it!|Kick it in!",
            ],
            Cue::Window => &[
                "It's holding. I'll try the window!|Go!",
                "No good. The window!",
                "Window, then. He won't like that.",
            ],
            Cue::GoesRound => {
                &["It's holding. I'm going round!|Quick, then!", "No good. There's another way in."]
            }
            Cue::Batters => {
                &["No other way. I'll break it down!", "This door is coming off its hinges!"]
            }
            Cue::RunsForBell => &[
                "I need help. The bell!",
                "I'm going for the bell!|Run!",
                "Not alone, I won't. The bell!",
            ],
            Cue::CoverSpoiled => &["This is no good. Change of plan!", "Forget the cover!|Moving!"],
            Cue::GetToCover => &[
                "He's got a bow! Take cover!|I'll keep him pinned!",
                "Bow! Get behind something!|Go, I've got him!",
            ],
            Cue::AdvanceCover => {
                &["Move up, one at a time!|Covering you!", "Cover to cover. Go!|I'm watching him!"]
            }
            Cue::Rush => &["No more cover. Rush him!|With you!", "He can't shoot us all. Now!"],
            Cue::Calls => &[
                "Thief! Over here!|Coming!",
                "To me! He's here!|On my way!",
                "Intruder! Lend a hand!",
            ],
            Cue::Spotted => &["There he is!", "I see you!", "Stand where you are!"],
            Cue::Glimpsed => &["Who's that?", "Did something move?", "Hold on. What's that there?"],
            Cue::Flees => &["I'm not paid enough for this!", "Keep off! I'm hurt!"],
            Cue::NoArrows => &["Quiver's low. I'm off to the rack!", "I need arrows!|Be quick!"],
            Cue::Aims => &["Hold still...", "I have a shot!|Take it!"],
            Cue::Flanks => &[
                "I'll take the other door!|I'll drive him to you!",
                "Going round to cut him off!|I'll keep on him!",
            ],
            Cue::CutsOff => &[
                "He'll make for the way out. I'll head him off!",
                "Drive him on! I'll get ahead of him!",
            ],
            Cue::Body => &["Man down!|Who did this?", "He's out cold. Someone's in here!"],
            Cue::PrizeGone => {
                &["It's gone! We've been robbed!|Find him!", "Thief! The prize is gone!"]
            }
            Cue::Marches => &[
                "On me, in file. Eyes out.|I've got the rear.",
                "Together, now. Watch the sides.|Right behind you.",
            ],
            Cue::SplitsUp => &[
                "Pair off. Room by room.|You look, I'll cover.",
                "Sweep it in pairs. Open everything.|We'll take this side.",
            ],
            Cue::HoldsExit => &["I'll hold the way out.", "He won't leave by my door."],
            Cue::Suspects(_) => {
                &["He's fond of a {}, this one. Those first.", "It'll be a {} again. It always is."]
            }
            Cue::Evidence(Oddity::Torch) => &["That torch was lit.", "Who put that out?"],
            Cue::Evidence(Oddity::Door) => {
                &["That door should be shut.", "I didn't leave that open."]
            }
            Cue::Evidence(Oddity::Machine) => {
                &["Why has that stopped?", "Too quiet. Who touched the works?"]
            }
            Cue::Evidence(Oddity::Loot) => {
                &["Something's missing here.|You're sure?", "That was here an hour ago."]
            }
            Cue::Evidence(Oddity::Rope) => {
                &["The bell rope's been cut!", "Cut clean through. He's inside."]
            }
            Cue::Evidence(Oddity::Post) => {
                &["Nobody on this post?", "Where's he got to? He never leaves it."]
            }
            Cue::Evidence(Oddity::Lair) => {
                &["Someone hid here. I'll remember that.", "Still warm. So that's where he hides."]
            }
            Cue::Heard => {
                &["What was that?", "I heard something.|I'm listening.", "Hello? Someone there?"]
            }
            Cue::LostHim => &["Lost him. He's still close.|Keep looking!", "Where did he go?"],
            Cue::Lurks => &["Run, then. I'll wait by the way out.", "He has to leave some time."],
            Cue::Tracks => &["This way."],
            Cue::FetchesLight => {
                &["Black as pitch. I'll fetch a light.", "Not without a light, I won't."]
            }
            Cue::Checks(_) => {
                &["I'll try that {}.|Covering.", "That {}, maybe.", "Let's see about that {}."]
            }
            Cue::Searches => {
                &["I'll look over there.", "I know you're here.", "Not here. Further on, then."]
            }
            Cue::GivesUp => {
                &["Gone. Back to my round, eyes open.|Mine too.", "Nothing. But I'm not fooled."]
            }
            Cue::Woke => &["My head... Someone hit me.", "Ow. Nobody gets behind me again."],
            Cue::Investigates => &["Better go and look.", "I'll just take a look."],
            Cue::Restores => &["I'll put that right.", "Must I do everything?"],
            Cue::Chats => &[
                "Quiet night.|Don't say that.",
                "Been paid yet?|Not since the harvest.",
                "My feet are killing me.|Mine died at dusk.",
                "Is it nearly morning?|It's barely midnight.",
            ],
            Cue::Rests => &["Just a moment off my feet.", "Nobody will mind if I stop a while."],
            Cue::Mutters => &[
                "That torch had better last the night.",
                "Round and round and round.",
                "Cold enough to crack a bell.",
                "I should have been a baker.",
            ],
        }
    }
}

/// Whether he and a mate are each going through a doorway, and not the same one.
fn takes_another_door(me: &Guard, context: &Context) -> bool {
    let door =
        |guard: &Guard| guard.executor.path().filter(|&pos| context.thing(pos).is_door()).last();
    door(me)
        .is_some_and(|mine| context.mates().any(|mate| door(mate).is_some_and(|his| his != mine)))
}
