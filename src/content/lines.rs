//! What guards say, which is how the player learns their plans.

pub struct CueRow {
    /// One is picked at random. `|` parts it from a colleague's answer, and `{}` is the hiding place.
    pub lines: &'static [&'static str],
    /// What a beast does in place of speaking.
    pub growl: Option<&'static str>,
    pub yelled: bool,
    /// Turns of silence that must come first, so that small talk does not bury what matters.
    pub silence: u32,
}

const SAID: CueRow = CueRow { lines: &[], growl: None, yelled: false, silence: 1 };
const YELLED: CueRow = CueRow { yelled: true, ..SAID };
const BAYS: Option<&str> = Some("bays for the others");
const GROWLS: Option<&str> = Some("growls and stares");
const WHINES: Option<&str> = Some("whines: the trail is gone");

table! {
    /// A reason to speak. When several guards have one, the earliest row wins.
    pub enum Cue: CueRow {
        FoundHim {
            lines: &["Got you! Out you come!", "Here he is!|Hold him!", "Thought so. Out!"],
            growl: BAYS, ..YELLED
        }
        Furious {
            lines: &["Enough! Nothing will keep me off you now!", "That's it. I'm coming through!"],
            growl: Some("is in a frenzy: no water or window will stop it now"), ..YELLED
        }
        Foiled { lines: &["Curse it! I can't {}.", "No good! I can't {} now."], ..YELLED }
        SendsRound { lines: &["He keeps shutting it. You, go round!|Going!"], ..YELLED }
        Shoulders { lines: &["Not twice! Out of the way!", "Again? I'll put my shoulder to it!"], ..YELLED }
        Wedges { lines: &["This one stays open!", "Shut that if you can!"], ..YELLED }
        Latched { lines: &["He's dropped the latch!", "Latched, curse him!"], ..YELLED }
        Chokes { lines: &["Smoke! I can't breathe!", "My eyes!"], growl: Some("sneezes and paws at its nose"), ..YELLED }
        Summons { lines: &["I can't get at him! A bow here, or a swimmer!|Coming!"], ..YELLED }
        HoldsBank { lines: &["I'll hold him here. He has to come out!", "Stay there, then. I can wait!"], ..YELLED }
        ForcesLock { lines: &["No key to be had. I'll kick it in!"], ..YELLED }
        Rouses { lines: &["Up! On your feet! There's a thief!|What? Where?"], ..YELLED }
        LeadsBack { lines: &["This way! I'll show you!", "Follow me!"], ..YELLED }
        PointsOut { lines: &["Here! It was here!|Spread out."], ..YELLED }
        FetchesHelp { lines: &["I'll fetch help!", "Not alone. I'll rouse the others!"], ..YELLED }
        PostsMan { lines: &["He has to get out. You, hold the gate! Lock every door behind you!|On my way!"], ..YELLED }
        PostsHimself { lines: &["He has to get out. I'll hold the gate!"], ..YELLED }
        Listens { lines: &["Quiet, all! Now I'd hear a man breathe."], ..YELLED }
        ThirdKnock { lines: &["Three times! And I heard whose hand that was!"], ..YELLED }
        Missed { lines: &["One of us didn't answer the hour!|Go and look."], ..YELLED }
        Cowers { lines: &["Keep away from me!", "Don't hurt me!"], ..YELLED }
        Startled { lines: &["Oh! Who are you?", "You don't belong here!"], ..YELLED }
        Jammed {
            lines: &["Door's jammed!|Put your boot to it!", "It won't open. Stand back!",
                "He's blocked it!|Kick it in!"], ..YELLED
        }
        Window {
            lines: &["It's holding. I'll try the window!|Go!", "No good. The window!",
                "Window, then. He won't like that."], ..YELLED
        }
        GoesRound {
            lines: &["It's holding. I'm going round!|Quick, then!",
                "No good. There's another way in."], ..YELLED
        }
        Batters {
            lines: &["No other way. I'll break it down!", "This door is coming off its hinges!"],
            ..YELLED
        }
        RunsForBell {
            lines: &["I need help. The bell!", "I'm going for the bell!|Run!",
                "Not alone, I won't. The bell!"], ..YELLED
        }
        CoverSpoiled {
            lines: &["This is no good. Change of plan!", "Forget the cover!|Moving!"], ..YELLED
        }
        GetToCover {
            lines: &["He's got a bow! Take cover!|I'll keep him pinned!",
                "Bow! Get behind something!|Go, I've got him!"], ..YELLED
        }
        AdvanceCover {
            lines: &["Move up, one at a time!|Covering you!",
                "Cover to cover. Go!|I'm watching him!"], ..YELLED
        }
        Rush {
            lines: &["No more cover. Rush him!|With you!", "He can't shoot us all. Now!"], ..YELLED
        }
        Calls {
            lines: &["Thief! Over here!|Coming!", "To me! He's here!|On my way!",
                "Intruder! Lend a hand!"], growl: BAYS, ..YELLED
        }
        Spotted {
            lines: &["There he is!", "I see you!", "Stand where you are!"], growl: BAYS, ..YELLED
        }
        Glimpsed {
            lines: &["Who's that?", "Did something move?", "Hold on. What's that there?"],
            growl: GROWLS, ..SAID
        }
        Flees {
            lines: &["I'm not paid enough for this!", "Keep off! I'm hurt!"],
            growl: Some("yelps and bolts"), ..YELLED
        }
        NoArrows {
            lines: &["Quiver's low. I'm off to the rack!", "I need arrows!|Be quick!"], ..YELLED
        }
        Aims { lines: &["Hold still...", "I have a shot!|Take it!"], silence: 3, ..YELLED }
        Flanks {
            lines: &["I'll take the other door!|I'll drive him to you!",
                "Going round to cut him off!|I'll keep on him!"], ..YELLED
        }
        CutsOff {
            lines: &["He'll make for the way out. I'll head him off!",
                "Drive him on! I'll get ahead of him!"], ..YELLED
        }
        Body { lines: &["Man down!|Who did this?", "He's out cold. Someone's in here!"], ..YELLED }
        Wrecked { lines: &["It's been wrecked! Sabotage!|Find who did it!"], ..YELLED }
        CellEmpty { lines: &["The cell's empty! He's out!|Stop the gates!"], ..YELLED }
        PocketEmpty { lines: &["My pocket! It's gone! Thief!"], ..YELLED }
        PrizeGone {
            lines: &["It's gone! We've been robbed!|Find him!", "Thief! The prize is gone!"],
            ..YELLED
        }
        Marches {
            lines: &["On me, in file. Eyes out.|I've got the rear.",
                "Together, now. Watch the sides.|Right behind you."], ..YELLED
        }
        SplitsUp {
            lines: &["Pair off. Room by room.|You look, I'll cover.",
                "Sweep it in pairs. Open everything.|We'll take this side."], ..YELLED
        }
        HoldsExit { lines: &["I'll hold the way out.", "He won't leave by my door."], ..YELLED }
        Suspects {
            lines: &["He's fond of a {}, this one. Those first.",
                "It'll be a {} again. It always is."], silence: 3, ..SAID
        }
        Tells { lines: &["Have you heard? There's someone in the house.|Then we find him.", "Listen. We have a thief.|Where?"], ..SAID }
        SecondKnock { lines: &["That's twice. Once more, and I'll know where from."], ..SAID }
        WantsQuiet { lines: &["I can't hear for that machine. I'll stop it.", "That racket could hide anything. Off with it."], ..SAID }
        FetchesKey { lines: &["Locked. I'll fetch the spare key.", "Locked. There's a key on the hook."], ..SAID }
        BorrowsKey { lines: &["Locked. I know who has a key.", "Locked. I'll have to borrow a key."], ..SAID }
        HasKey { lines: &["That's the key. Now for the door."], ..SAID }
        FetchesFlame { lines: &["That torch wants lighting. I'll fetch a flame.", "I'll light it from another."], ..SAID }
        BorrowsFlame { lines: &["You with the lantern, lend me a flame.|Be quick."], ..SAID }
        NoFlame { lines: &["No flame to be had. It can stay dark."], ..SAID }
        LooksIn { lines: &["Time I looked in on the prize.", "Now to see that it's still there."], ..SAID }
        Locks { lines: &["Locked. He won't come this way."], silence: 4, ..SAID }
        Reports { lines: &["That's the hour. I'll go and report."], ..SAID }
        Dazzled { lines: &["Wha... who's that with the light?"], ..SAID }
        TorchOut { lines: &["That torch was lit.", "Who put that out?"], ..SAID }
        DoorOpen { lines: &["That door should be shut.", "I didn't leave that open."], ..SAID }
        MachineStopped {
            lines: &["Why has that stopped?", "Too quiet. Who touched the works?"], ..SAID
        }
        LootGone {
            lines: &["Something's missing here.|You're sure?", "That was here an hour ago."], ..SAID
        }
        RopeCut { lines: &["The bell rope's been cut!", "Cut clean through. He's inside."], ..SAID }
        PostEmpty {
            lines: &["Nobody on this post?", "Where's he got to? He never leaves it."], ..SAID
        }
        Lair {
            lines: &["Someone hid here. I'll remember that.",
                "Still warm. So that's where he hides."], ..SAID
        }
        Heard {
            lines: &["What was that?", "I heard something.|I'm listening.",
                "Hello? Someone there?"], growl: GROWLS, ..SAID
        }
        LostHim {
            lines: &["Lost him. He's still close.|Keep looking!", "Where did he go?"],
            growl: WHINES, ..SAID
        }
        Lurks {
            lines: &["Run, then. I'll wait by the way out.", "He has to leave some time."], ..SAID
        }
        Tracks {
            lines: &["This way."], growl: Some("puts its nose to your trail"), silence: 3, ..SAID
        }
        FetchesLight {
            lines: &["Black as pitch. I'll fetch a light.", "Not without a light, I won't."], ..SAID
        }
        Checks {
            lines: &["I'll try that {}.|Covering.", "That {}, maybe.", "Let's see about that {}."],
            silence: 3, ..SAID
        }
        Searches {
            lines: &["I'll look over there.", "I know you're here.", "Not here. Further on, then."],
            silence: 3, ..SAID
        }
        GivesUp {
            lines: &["Gone. Back to my round, eyes open.|Mine too.",
                "Nothing. But I'm not fooled."], growl: WHINES, ..SAID
        }
        Woke { lines: &["My head... Someone hit me.", "Ow. Nobody gets behind me again."], ..SAID }
        Investigates { lines: &["Better go and look.", "I'll just take a look."], ..SAID }
        Restores { lines: &["I'll put that right.", "Must I do everything?"], ..SAID }
        Chats {
            lines: &["Quiet night.|Don't say that.", "Been paid yet?|Not since the harvest.",
                "My feet are killing me.|Mine died at dusk.",
                "Is it nearly morning?|It's barely midnight."], silence: 6, ..SAID
        }
        Rests {
            lines: &["Just a moment off my feet.", "Nobody will mind if I stop a while."],
            silence: 6, ..SAID
        }
        Mutters {
            lines: &["That torch had better last the night.", "Round and round and round.",
                "Cold enough to crack a bell.", "I should have been a baker."], silence: 30, ..SAID
        }
    }
}
