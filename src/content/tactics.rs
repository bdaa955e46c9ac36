//! The numbers that guards think with. They are part of the rules table, and saved with it.

numbers! {
    /// Distances are in steps, tolls in tenths of a step, and desires and feelings from 0 to 100.
    pub struct Tactics {
        // Suspicion.
        /// What each piece of known evidence adds to a stimulus, how many count, and what wariness adds.
        evidence_unease: i32 = 5 => 0..=100,
        most_uneasy_evidence: usize = 3 => 0..=100,
        wary_unease: i32 = 8 => 0..=100,
        /// A glimpse adds its clarity divided by this, and a noise its strength up to this.
        clarity_divisor: i32 = 3 => 1..=100,
        most_for_loudness: i32 = 10 => 0..=100,
        /// A new lead undoes his checks within this distance of it.
        lead_doubt: i32 = 2 => 0..=100,
        /// Turns that he stares before he goes to look, and stays suspicious with nothing to look at.
        stare_turns: u32 = 2 => 0..=100,
        doubt_turns: u32 = 3 => 0..=100,
        /// The most of a search's time that the walk to it can use up.
        walk_to_search_turns: u32 = 10 => 0..=200,

        // Feelings. Each is full at one distance and gone at the other.
        company_near: i32 = 4 => 0..=60,
        company_far: i32 = 12 => 1..=60,
        danger_near: i32 = 4 => 0..=60,
        danger_far: i32 = 12 => 0..=60,
        /// Turns for which a sighting frightens.
        fright_turns: u32 = 3 => 0..=100,
        /// A guard starts with up to this many turns of rest in hand, so that not all tire at once.
        rest_stagger: usize = 30 => 1..=1000,

        // Desires. A weight is the share of a feeling that becomes desire.
        /// The edge that his present goal has over the others.
        persistence: i32 = 4 => 0..=100,
        patrol_desire: i32 = 20 => 0..=100,
        boredom_weight: i32 = 28 => 0..=100,
        /// When hailed, and bored beyond the second number.
        chat_desire: i32 = 30 => 0..=100,
        chat_boredom: i32 = 15 => 0..=100,
        errand_desire: i32 = 36 => 0..=100,
        chore_desire: i32 = 42 => 0..=100,
        restock_weight: i32 = 44 => 0..=100,
        search_desire: i32 = 48 => 0..=100,
        loneliness_weight: i32 = 53 => 0..=100,
        investigate_desire: i32 = 54 => 0..=100,
        suspicion_weight: i32 = 10 => 0..=100,
        wake_desire: i32 = 62 => 0..=100,
        cover_desire: i32 = 65 => 0..=100,
        cover_fear_weight: i32 = 30 => 0..=100,
        search_order_desire: i32 = 69 => 0..=100,
        chase_desire: i32 = 75 => 0..=100,
        cover_order_desire: i32 = 84 => 0..=100,
        /// In the first turns of a hunt.
        call_desire: i32 = 89 => 0..=100,
        call_turns: u32 = 2 => 0..=100,
        /// When afraid beyond the second number.
        flee_weight: i32 = 94 => 0..=100,
        flee_fear: i32 = 50 => 0..=100,
        /// With the thief in sight and this near.
        fight_desire: i32 = 95 => 0..=100,
        fight_reach: i32 = 2 => 0..=60,
        fight_fear_weight: i32 = 10 => 0..=100,
        dodge_desire: i32 = 95 => 0..=100,
        /// Turns of hunting after which a bow no longer keeps him in cover.
        fearless_turns: u32 = 30 => 0..=1000,

        // Plans.
        /// Below this light a place is hard to search, which adds to the price of looking.
        dark: i32 = 12 => 0..=100,
        dark_look_price: u32 = 10 => 0..=1000,
        /// A blow at someone out of sight is a hope, and a bowman is poor with a knife.
        blind_blow_price: u32 = 20 => 0..=1000,
        bowman_blow_price: u32 = 30 => 0..=1000,
        /// The way to an ambush counts this many times less, since the thief must come to him.
        ambush_patience: i32 = 8 => 1..=100,

        // How far he goes for each thing.
        bell_reach: i32 = 30 => 0..=60,
        rack_reach: i32 = 15 => 0..=60,
        torch_reach: i32 = 8 => 0..=60,
        chore_reach: i32 = 14 => 0..=60,
        rest_reach: i32 = 7 => 0..=60,
        cover_reach: u32 = 7 => 0..=60,
        refuge_reach: u32 = 8 => 0..=60,
        /// Past the last known place, after a thief out of sight.
        onward_reach: u32 = 7 => 0..=60,
        /// Towards a place that he cannot get to.
        approach_reach: u32 = 20 => 0..=60,
        /// On a round that the map does not give, and when shut off from his round.
        round_reach: u32 = 12 => 0..=60,
        pace_reach: u32 = 5 => 0..=60,
        /// For a word in passing, a chat, and an answer to a remark.
        word_reach: i32 = 3 => 0..=60,
        chat_reach: u8 = 2 => 0..=60,
        answer_reach: i32 = 8 => 0..=60,

        // Turns that he stands.
        stop_pause: u16 = 2 => 0..=1000,
        post_pause: u16 = 10 => 0..=1000,
        rest_pause: u16 = 6 => 0..=1000,
        /// For a colleague, before he squeezes past.
        patience: u8 = 2 => 0..=100,

        // Tolls. The second of a pair is for a last resort.
        door_toll: u32 = 10 => 0..=1000,
        water_toll: u32 = 20 => 0..=1000,
        awkward_toll: u32 = 6 => 0..=1000,
        /// A window that he means to use, one after a jammed door, and any other.
        chosen_window_toll: u32 = 10 => 0..=1000,
        thwarted_window_toll: u32 = 30 => 0..=1000,
        window_toll: u32 = 140 => 0..=1000,
        table_toll: u32 = 20 => 0..=1000,
        last_table_toll: u32 = 60 => 0..=1000,
        lock_toll: u32 = 80 => 0..=1000,
        last_lock_toll: u32 = 200 => 0..=1000,
        jammed_toll: u32 = 400 => 0..=1000,
        crate_toll: u32 = 80 => 0..=1000,
        /// For each ten points of light, when sneaking.
        light_toll: u32 = 4 => 0..=1000,
        /// A tile and a door on a mate's way, which is what makes hunters flank.
        shared_tile_toll: u32 = 6 => 0..=1000,
        shared_door_toll: u32 = 90 => 0..=1000,
        standing_colleague_toll: u32 = 50 => 0..=1000,

        // Searching.
        /// How far a search spreads from its centre, and how far he walks to the next place.
        search_reach: i32 = 14 => 0..=60,
        search_walk: u32 = 24 => 0..=60,
        /// The least floor that is worth a look for its own sake.
        room_area: usize = 12 => 0..=1000,
        /// The detours that these are worth: his own room, any hiding place, and a certain one.
        same_room_worth: i32 = 3 => 0..=100,
        hiding_place_worth: i32 = 6 => 0..=100,
        certainty_worth: i32 = 30 => 0..=100,
        /// What a corner adds to a guess at the thief's way, and how near a mate's guess spoils it.
        corner_worth: i32 = 6 => 0..=100,
        mate_covers: i32 = 3 => 0..=60,
        /// How far ahead of the thief a hunter tries to head him off.
        cut_off: i32 = 6 => 1..=60,

        // Squads.
        /// He looks this far for company, once in so many turns and when first alerted.
        muster_reach: i32 = 14 => 0..=60,
        muster_turns: u32 = 4 => 1..=100,
        /// Turns for which a leader whose men are all out of touch keeps to the behaviour.
        parted_turns: u32 = 12 => 0..=200,
        /// Turns before a behaviour that has ended may be chosen again.
        cool_off_turns: u32 = 6 => 0..=100,
        /// A move to cover that takes longer has gone wrong.
        cover_move_turns: u32 = 12 => 0..=100,
        /// A squad this far from the trouble marches in file until it is that near.
        march_from: i32 = 10 => 0..=60,
        march_until: i32 = 4 => 0..=60,
        march_hold_ups: u8 = 4 => 0..=100,
        /// The most who search. The rest hold exits, within this distance.
        searchers: usize = 4 => 0..=16,
        exit_reach: i32 = 16 => 0..=60,
    }
}
