//! Reading and checking map files. Each series doubles its size or more, so a steady rate in bytes
//! a second, and a steady ratio of `max alloc`, show that cost grows in step with size.

use divan::counter::BytesCount;
use divan::{AllocProfiler, Bencher};
use lampblack::internals::level::{self, MAX_FILE_BYTES};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// Furnished rooms of 8 by 8, with a guard to every 25 rooms.
fn estate(side: usize) -> String {
    let glyph = |x: usize, y: usize| match (x % 8, y % 8) {
        (1, 1) if (x, y) == (1, 1) => '@',
        (0, 4) | (4, 0) => '+',
        (0, _) | (_, 0) => '#',
        (2, 2) => '*',
        (6, 6) => '$',
        (5, 3) if x % 40 == 5 && y % 40 == 3 => 'G',
        _ => ['.', ',', '_'][(x / 8 + y / 8) % 3],
    };
    (0..side).map(|y| (0..side).map(|x| glyph(x, y)).chain(['\n']).collect::<String>()).collect()
}

/// One chain of nodes.
fn script(nodes: usize) -> String {
    let node = |n: usize| {
        format!(
            "[[node]]\nname = \"n{n}\"\ntype = \"delay\"\nturns = 1\nthen = \"n{}\"\n",
            (n + 1) % nodes
        )
    };
    format!(
        "@$\n[[node]]\ntype = \"start\"\nthen = \"n0\"\n{}",
        (0..nodes).map(node).collect::<String>()
    )
}

fn read(bencher: Bencher, text: &str, is_valid: bool) {
    bencher.counter(BytesCount::of_str(text)).bench_local(|| {
        assert_eq!(level::read(text.as_bytes(), "bench.map").is_ok(), is_valid);
    });
}

#[divan::bench(args = [64, 256, 1024], sample_count = 10)]
fn read_grid(bencher: Bencher, side: usize) {
    read(bencher, &estate(side), true);
}

#[divan::bench(args = [500, 5_000, 50_000], sample_count = 10)]
fn read_script(bencher: Bencher, nodes: usize) {
    read(bencher, &script(nodes), true);
}

#[divan::bench(args = [64, 256, 1024], sample_count = 10)]
fn check(bencher: Bencher, side: usize) {
    let text = estate(side);
    let level = level::read(text.as_bytes(), "bench.map").unwrap();
    bencher.counter(BytesCount::of_str(&text)).bench_local(|| level::check(&level));
}

/// Each zone covers the whole map.
#[divan::bench(args = [200, 2_000, 20_000], sample_count = 10)]
fn read_and_check_zones(bencher: Bencher, zones: usize) {
    let zone = "[[zone]]\nkind = \"forbidden\"\nfrom = [0, 0]\nto = [255, 255]\n";
    let text = estate(256) + &zone.repeat(zones);
    bencher
        .counter(BytesCount::of_str(&text))
        .bench_local(|| level::check(&level::read(text.as_bytes(), "bench.map").unwrap()));
}

/// Each file but the first is within the limit in bytes, and as large as its fault lets it be.
#[divan::bench(args = ["bytes", "width", "rows", "drawn guards", "listed guards", "one table", "headers"], sample_count = 5)]
fn refuse(bencher: Bencher, past: &str) {
    let filled = |head: &str, unit: &str| {
        head.to_owned() + &unit.repeat((MAX_FILE_BYTES - head.len()) / unit.len())
    };
    let text = match past {
        "bytes" => ".".repeat(MAX_FILE_BYTES + 1),
        "width" => filled("@", "."),
        "rows" => filled("@\n", ".\n"),
        "drawn guards" => format!("{}\n", "G".repeat(1024)).repeat(1024),
        "listed guards" => {
            let guard = |n: usize| format!("[[guard]]\nat = [{}, {}]\n", n % 1024, n / 1024);
            estate(1024) + &(0..120_000).map(guard).collect::<String>()
        }
        "one table" => filled("@\n[[guard]]\nroute = [", "1,"),
        _ => filled("@\n", "[a]\n"),
    };
    read(bencher, &text, false);
}
