//! How long a level takes to lay out, and to generate with its proof.
//!
//! `cargo bench --features unstable-internals --bench generate [-- SEEDS]`

use lampblack::internals::mapgen::{LEVELS, generate, preview};
use std::hint::black_box;
use std::time::Instant;

const DEFAULT_SEEDS: u64 = 100;

/// The median and the 99th percentile of the time for a seed, in milliseconds.
fn measure<T>(seeds: u64, work: impl Fn(u64) -> T) -> [f64; 2] {
    let time = |seed| {
        let start = Instant::now();
        black_box(work(seed));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..seeds).map(time).collect();
    times.sort_unstable();
    [50, 99].map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0)
}

fn main() {
    let seeds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(DEFAULT_SEEDS).max(1);
    println!("Milliseconds, over seeds 0..{seeds} at each level");
    println!("level   layout median   with proof median   with proof p99");
    println!("target  {:>13}   {:>17}   {:>14}", 5, 150, 1000);
    for level in 1..=LEVELS {
        let [layout, _] =
            measure(seeds, |seed| (0..).find_map(|tried| preview(seed, level).lay_out(tried)));
        let [median, p99] = measure(seeds, |seed| generate(seed, level).expect("a fair heist"));
        println!("{level:<6}  {layout:>13.2}   {median:>17.1}   {p99:>14.1}");
    }
}
