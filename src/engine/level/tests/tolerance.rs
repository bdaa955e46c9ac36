//! Files as people save and paste them.

use super::{BARE, FORMAT_1, HOUSE, TOWER, load};
use crate::engine::level::MapFile;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// Everything in the tables but glyphs and prose.
fn shouted(text: &str) -> String {
    let tables = text.find("\n[").unwrap_or(text.len());
    let shout = |line: &str| match line.split_once(" = ") {
        Some((key, value)) if key.len() == 1 => format!("{key} = {}", value.to_uppercase()),
        Some((key @ ("briefing" | "prize" | "text" | "what"), value)) => {
            format!("{} = {value}", key.to_uppercase())
        }
        Some(("name", value)) if value.contains(' ') => format!("Name = {value}"),
        _ => line.to_uppercase(),
    };
    format!("{}{}", &text[..tables], each_line(&text[tables..], shout))
}

#[test]
fn every_tolerated_form_gives_the_level_of_the_clean_file() {
    for clean in [BARE, HOUSE, FORMAT_1, TOWER] {
        let indented = each_line(clean, |line| format!("    {line}"));
        let texts = [
            ("crlf", clean.replace('\n', "\r\n")),
            ("cr", clean.replace('\n', "\r")),
            ("doubled cr", clean.replace('\n', "\r\r\n")),
            ("no last line end", clean.trim_end().into()),
            ("bom", format!("\u{feff}{clean}")),
            ("trailing space", each_line(clean, |line| format!("{line}  \t"))),
            ("blank lines", format!("\n  \n{clean}\n\n\t\n")),
            ("tabs", each_line(clean, |line| format!("\t\t{line}"))),
            ("non-breaking spaces", indented.replace(' ', "\u{a0}")),
            ("comments", each_line(clean, |line| format!("; ## [map] @\n{line}"))),
            ("title", format!("The Vault\n{clean}")),
            ("fence", format!("```\n{clean}```\n")),
            ("fence with a language", format!("# Level 2\n\n```text\n{indented}\n```")),
            ("tilde fence", format!("~~~text\n{clean}~~~\n")),
            (
                "two fences",
                format!("```\n{}```", clean.replace("\n[map]", "```\n\n```toml\n[map]")),
            ),
            ("capitals", shouted(clean)),
            ("indent", indented),
        ];
        for (form, text) in texts {
            assert_eq!(load(text), load(clean), "{form}");
        }
        assert_eq!(load(utf16(clean, u16::to_le_bytes)), load(clean));
        assert_eq!(load(utf16(clean, u16::to_be_bytes)), load(clean));
    }
}

#[test]
fn a_title_is_told_from_a_row_and_remarked_on() {
    for title in [
        "Bank",
        "CASH",
        "Map 1",
        "=== The Vault ===",
        "Grand Bank",
        "Хранилище",
        "金庫",
        "Job #2: the mill",
    ] {
        let file = MapFile::read(format!("{title}\n{BARE}").as_bytes(), "t.map").expect(title);
        assert_eq!(file.level, load(BARE), "{title}");
        assert!(file.render(&file.remarks()).contains("t.map:1:1"));
    }
    for row in ["vvTvv", "G..A", "vvAvv", "dAr", "nnn", "T T T", "=A=", "123", "#kID#"] {
        assert_eq!(load(format!("{row}\n.@...")).tiles.height(), 2, "{row}");
    }
    for slip in ["vvvevvvTvv", "..a..", "## The Vault", "xxxxx"] {
        assert!(super::refusal(format!("{slip}\n.@...")).contains("unknown glyph"), "{slip}");
    }
}

#[test]
fn nothing_inside_a_string_is_a_header_or_a_comment() {
    let level = load(
        "@$\n[map] # here\nbriefing = \"\"\"\n  One; two # three\n[guard]\n\"\"\" ; four\nname = 'a = TRUE'",
    );
    assert_eq!((&*level.briefing, &*level.name), ("One; two # three [guard]", "a = TRUE"));
}
