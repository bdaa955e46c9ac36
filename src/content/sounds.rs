//! Kinds of sound, and what each means to a guard.

pub struct SoundRow {
    /// As in "You hear …".
    pub heard_as: &'static str,
    /// A guard who hears it reacts. Other sounds only mask.
    pub suspicious: bool,
    /// Hearing it counts as noticing the thief.
    pub betrays_thief: bool,
    /// It belongs to the place rather than to someone in it.
    pub steady: bool,
    /// It is as loud in one place as in another.
    pub everywhere: bool,
}

const BUSTLE: SoundRow = SoundRow {
    heard_as: "a noise",
    suspicious: false,
    betrays_thief: false,
    steady: false,
    everywhere: false,
};
const BACKGROUND: SoundRow = SoundRow { steady: true, ..BUSTLE };
const STRANGE: SoundRow = SoundRow { suspicious: true, ..BUSTLE };
const THIEFS_OWN: SoundRow = SoundRow { betrays_thief: true, ..STRANGE };

table! {
    pub enum SoundKind: SoundRow {
        Step { heard_as: "footsteps", ..THIEFS_OWN }
        Climb { heard_as: "climbing", ..THIEFS_OWN }
        Lock { heard_as: "a lock being picked", ..THIEFS_OWN }
        Scrape { heard_as: "a crate scraping", ..THIEFS_OWN }
        Knock { heard_as: "a knock", ..STRANGE }
        Fall { heard_as: "a body falling", ..STRANGE }
        Clatter { heard_as: "a clatter", ..STRANGE }
        Rattle { heard_as: "a clatter", steady: true, ..STRANGE }
        Squeak { heard_as: "a squeak", ..STRANGE }
        /// A map's own suspicious sound.
        Noise { ..STRANGE }
        Shout { heard_as: "a shout", ..STRANGE }
        Bell { heard_as: "the bell", ..STRANGE }
        Footsteps { heard_as: "footsteps", ..BUSTLE }
        Chatter { heard_as: "talk", ..BUSTLE }
        Banging { heard_as: "a door being kicked", ..BUSTLE }
        Machine { heard_as: "a machine", ..BACKGROUND }
        Fountain { heard_as: "a fountain", ..BACKGROUND }
        Clock { heard_as: "a clock striking", ..BACKGROUND }
        Thunder { heard_as: "thunder", everywhere: true, ..BACKGROUND }
        /// A map's own harmless sound.
        Din { ..BACKGROUND }
        Hour { heard_as: "the hour striking", everywhere: true, ..BACKGROUND }
        Snore { heard_as: "snoring", ..BUSTLE }
        /// Only a guard who stops to listen for it hears it.
        Breath { heard_as: "breathing", ..THIEFS_OWN }
        /// A call that archers and swimmers answer.
        Whistle { heard_as: "a whistle", ..STRANGE }
        /// The bell, rung so as to say that the prize is gone.
        Tocsin { heard_as: "the bell", ..STRANGE }
        /// The thief's, when he drops from a window.
        Landing { heard_as: "a heavy landing", ..THIEFS_OWN }
        /// The thief, in a guard's voice.
        AllClear { heard_as: "a call", ..STRANGE }
    }
}
