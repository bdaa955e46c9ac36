//! Limits, escape sequences and fuzzing.

use super::{BARE, FORMAT_1, HOUSE, load, refusal};
use crate::engine::level::{MAX_FILE_BYTES, MapFile, check, read};
use crate::engine::rng::Rng;

#[test]
fn each_limit_admits_its_last_value_and_refuses_the_next() {
    let wide = |width: usize| format!("@{}", ".".repeat(width - 1));
    let tall = |height: usize| format!("@{}", "\n.".repeat(height - 1));
    let drawn = |actors: usize| format!("@{}", "G".repeat(actors - 1));
    let listed = |actors: usize| {
        (1..actors).fold(wide(1024), |text, x| text + &format!("\n[[guard]]\nat = [{x}, 0]"))
    };
    let long = |bytes: usize| format!("@\n;{}", "x".repeat(bytes - 3));
    let lanes = |points: usize| {
        let zone = "@\n[[zone]]\nkind = 'navigation'\nfrom = [0, 0]\nto = [0, 0]";
        format!("{zone}\nwaypoints = [{}]", "[0, 0],".repeat(points))
    };
    type MapOfSize<'a> = &'a dyn Fn(usize) -> String;
    let limits: [(MapOfSize, usize, &str); 6] = [
        (&lanes, 1000, "too many waypoints"),
        (&wide, 1024, "1024 by 1024"),
        (&tall, 1024, "1024 by 1024"),
        (&drawn, 1000, "the limit is 1000"),
        (&listed, 1000, "the limit is 1000"),
        (&long, MAX_FILE_BYTES, "4 MiB"),
    ];
    for (map, limit, words) in limits {
        load(map(limit));
        let report = refusal(map(limit + 1));
        assert!(report.contains(words) && report.len() < 1000, "{report}");
    }
    assert!(refusal("type octile\nheight 99999999999\nwidth 2\nmap\n").contains("1024 by 1024"));
}

#[test]
fn a_report_stays_short_however_much_is_wrong() {
    let keys: String = (0..5000).map(|n| format!("{}{n} = 1\n", "k".repeat(300))).collect();
    let report = refusal(format!("@\n[map]\n{keys}"));
    assert!(report.ends_with("there may be more."));
    assert!(report.lines().count() < 1000 && report.lines().all(|line| line.len() < 200));
    let far = refusal(format!("@{}?{}", ".".repeat(900), ".".repeat(100)));
    assert!(far.contains("test.map:1:902") && far.lines().all(|line| line.len() < 140), "{far}");
}

fn is_harmless(text: &str) -> bool {
    text.lines().all(|line| crate::engine::text::printable(line) == line)
}

#[test]
fn escape_sequences_get_into_neither_a_level_nor_a_report() {
    let evil = r#""a\u001b]0;x\u0007\u009b2J\u202e""#;
    let level = load(format!(
        "@G\n[map]\nname = {evil}\nbriefing = {evil}\nprize = {evil}\n[[guard]]\nat = [1, 0]\nname = {evil}\n\
         [[node]]\ntype = 'say'\nwho = {evil}\ntext = {evil}"
    ));
    let json = serde_json::to_string(&level).unwrap();
    assert!(is_harmless(&json) && !json.contains("\\u00") && json.contains("]0;x"), "{json}");
    for file in
        ["#@\x1b[2J#".into(), "@\n[map]\nname = '\x1b[2J'".into(), format!("@\n[map]\n{evil} = 1")]
    {
        let errors = read(file.as_bytes(), "\x1b[31m.map").unwrap_err();
        assert!(is_harmless(&errors.to_string()) && is_harmless(errors.summary()), "{errors:?}");
    }
}

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    const PIECES: [&str; 26] = [
        "\n",
        "\r",
        "\t",
        " ",
        "\"",
        "'''",
        "\"\"\"",
        "[",
        "]",
        "=",
        ";",
        "#",
        "\\",
        ".",
        "@",
        "é",
        "日",
        "\u{301}",
        "\x1b",
        "-1",
        "99999999999999999999",
        "\n[[node]]\n",
        "\n[legend]\n",
        "```",
        "{a.b = 1}",
        "\u{3000}",
    ];
    let at = rng.below(bytes.len() + 1);
    let end = (at + rng.below(30)).min(bytes.len());
    match rng.below(8) {
        0 => drop(bytes.drain(at..end)),
        1 => bytes.truncate(at.max(bytes.len() / 2)),
        2 => bytes.insert(at, rng.below(256) as u8),
        3 => {
            let (copy, to) = (bytes[at..end].to_vec(), rng.below(bytes.len()));
            bytes.splice(to..to, copy);
        }
        _ => drop(bytes.splice(at..end.min(at + rng.below(2)), rng.pick(&PIECES).unwrap().bytes())),
    }
}

/// Set `LAMPBLACK_FUZZ` to a number of rounds for a longer run.
#[test]
fn a_mangled_file_is_refused_in_plain_text_or_reads_checks_and_rewrites() {
    let rounds = std::env::var("LAMPBLACK_FUZZ").map_or(1500, |rounds| rounds.parse().unwrap());
    let layout = "type octile\nheight 2\nwidth 3\nmap\n@.T\n...\n";
    let mut accepted = 0;
    for seed in 0..rounds {
        let mut rng = Rng::stream(seed, "fuzz");
        let mut bytes = Vec::from(rng.pick(&[BARE, HOUSE, FORMAT_1, FORMAT_1, layout]).unwrap());
        (0..=rng.below(3)).for_each(|_| mutate(&mut bytes, &mut rng));
        match MapFile::read_draft(&bytes, "fuzz.map") {
            Err(errors) => assert!(is_harmless(&errors.to_string()), "seed {seed}"),
            Ok(file) => {
                assert!(is_harmless(&file.render(&check(&file.level))), "seed {seed}");
                let again = MapFile::read_draft(file.rewrite(&file.level).as_bytes(), "again.map");
                let again = again.unwrap_or_else(|why| panic!("seed {seed}: {why}"));
                assert_eq!(again.level, file.level, "seed {seed}");
                accepted += 1;
            }
        }
    }
    assert!((rounds / 20..rounds).contains(&accepted), "both outcomes should occur: {accepted}");
}
