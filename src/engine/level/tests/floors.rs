//! Floors, objectives and clues in map files.

use super::{load, refusal};
use crate::engine::grid::Pos;
use crate::engine::level::write;

const CLEAN: &str =
    "== Upstairs ==\n#####\n#\\.&#\n#####\n== Ground floor ==\n#####\n#/@>#\n#####\n";

#[test]
fn a_floors_name_and_the_blank_lines_round_it_are_no_rows() {
    let level = load(CLEAN);
    assert_eq!((level.start, level.floors[1].top), (Some(Pos::new(2, 4)), 3));
    assert_eq!(level.floors[1].name, "Ground floor");
    for typed in [
        CLEAN.replace("== G", "\n\n== G").replace("==\n", "==\n\n"),
        CLEAN.replace('\n', "  \r\n"),
        CLEAN.replace("== ", "==").replace(" ==", "=="),
        CLEAN.lines().map(|line| format!("    {line}\n")).collect(),
        write(&level),
    ] {
        assert_eq!(load(&typed), level, "{typed}");
    }
}

#[test]
fn a_row_of_windows_is_no_floors_name_and_a_legend_wins_over_a_new_glyph() {
    assert_eq!(load("#@&>#\n==.==\n#...#").floors, []);
    assert_eq!(load("#@/&D#\n[legend]\n\"/\" = \"carpet\"\nD = \"wall\""), load("#@,&##"));
}

#[test]
fn a_stair_with_no_partner_points_at_both_places() {
    let report = refusal(CLEAN.replace('\\', "."));
    for wanted in ["[1, 4]", "[1, 1]", "#..&#", "#/@>#", "draw `\\` there"] {
        assert!(report.contains(wanted), "no {wanted:?} in\n{report}");
    }
    assert!(refusal("#/@&#").contains("no floor is above"));
}

#[test]
fn a_faulty_objective_or_clue_gets_one_error_with_advice() {
    for (tables, cause, advice) in [
        ("[[objective]]\nkind = 'plnat'", "`plnat`", "did you mean `plant`"),
        ("[[objective]]\nkind = 'copy'", "needs a ledger", "draw one as `l`"),
        ("[[objective]]\nkind = 'plant'", "several", "`at = [3, 0]`"),
        ("[[objective]]\nkind = 'steal'\noptional = true", "every objective is optional", "remove"),
        ("[[note]]\nat = [1, 0]\ntext = 'x'", "not a note", "draw `?`"),
        ("[[conversation]]\nat = [1, 0]\ntext = 'x'", "nobody who can talk", "speaker"),
    ] {
        let report = refusal(format!("#@&DD#\n{tables}"));
        assert!(report.contains(cause) && report.contains(advice), "{report}");
        assert_eq!(report.matches("error:").count(), 1, "{report}");
    }
    assert!(refusal("#@?&#").contains("this note has no text"));
}
