//! The numbers of the household's plans and of the night. They are part of the rules table.

numbers! {
    /// Distances are in steps, and desires from 0 to 100, as in the tactics.
    pub struct Household {
        // What a hunter loses, in turns.
        latch_turns: u32 = 2 => 0..=20,
        window_turns: u32 = 3 => 0..=20,
        choke_turns: u32 = 3 => 0..=20,

        /// A third knock is traced, and a felled man wakes to raise the house.
        grudges: bool = true,

        /// A bell draws those who are this near the trouble. The rest stay where they are, and are wary.
        bell_draws: i32 = 16 => 0..=4096,

        // How far he goes for each thing.
        flame_reach: i32 = 24 => 0..=60,
        key_reach: i32 = 30 => 0..=60,
        help_reach: i32 = 35 => 0..=60,
        /// For a light, with the thief at bay.
        bank_torch_reach: i32 = 5 => 0..=60,
        /// From what he heard to a machine that might hide more.
        machine_reach: i32 = 7 => 0..=60,
        /// From where he can be handed something, and can rouse someone.
        handing_reach: i32 = 2 => 1..=60,
        rousing_reach: i32 = 4 => 1..=60,
        /// How far the thief may move before what stood in the way may no longer.
        obstacle_drift: i32 = 2 => 0..=60,
        /// A way round a window that is longer than this is not worth taking at once.
        long_way_round: usize = 12 => 0..=1000,
        /// How many places he tries for a key or for help.
        most_let_downs: usize = 3 => 0..=100,

        // What the planner adds.
        lock_detour_price: u32 = 50 => 0..=1000,
        dark_bank_price: u32 = 20 => 0..=1000,
        unflanked_price: u32 = 6 => 0..=1000,

        // Desires.
        report_desire: i32 = 33 => 0..=100,
        exit_desire: i32 = 53 => 0..=100,
        listen_desire: i32 = 66 => 0..=100,
        /// For one who is searching, one who is behind in a hunt, and one who does not fight.
        help_desire: i32 = 74 => 0..=100,
        hunters_help_desire: i32 = 80 => 0..=100,
        timid_help_desire: i32 = 99 => 0..=100,
        guide_desire: i32 = 72 => 0..=100,

        // Sound, in tiles.
        whistle_noise: i32 = 26 => 0..=60,
        breath_noise: i32 = 3 => 0..=60,
        snore_noise: i32 = 5 => 0..=60,
        hour_noise: i32 = 14 => 0..=100,

        /// Light beyond what he is used to that wakes a sleeper.
        waking_light: i32 = 20 => 1..=100,
        /// The last turns of each pause, in which a man who was felled looks behind him.
        glance_turns: u32 = 2 => 0..=100,
        /// Turns for which a replica passes for the prize.
        replica_turns: u32 = 80 => 0..=1000,
        /// Turns until a man misses what was lifted from him.
        pocket_turns: u32 = 50 => 0..=1000,
        /// What dawn adds to the moon in the end, at one point a turn.
        dawn_light: u32 = 50 => 0..=100,
    }
}

impl Household {
    /// For a save from before this table. Its kinds of guard lack the plans, and this lacks the rest.
    pub(super) fn unheard_of() -> Household {
        Household {
            latch_turns: 0,
            window_turns: 0,
            choke_turns: 0,
            grudges: false,
            bell_draws: 4096,
            ..Household::default()
        }
    }
}
