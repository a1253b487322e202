//! Reading rubrics.

use super::{file, sample};
use crate::records::standards::{Criterion, RubricScoring};
use crate::transfer::standards::rubrics::read;

const CANVAS: &str = "Rubric Name,Criteria Name,Criteria Description,\
    Rating Name,Rating Description,Rating Points\n";

/// Each criterion with its ratings.
#[track_caller]
fn criteria(text: &str) -> String {
    let shown = |criterion: &Criterion| {
        let ratings = criterion
            .ratings
            .iter()
            .map(|it| format!("{} {}", it.name, it.points));
        format!(
            "{}: {}",
            criterion.title,
            Vec::from_iter(ratings).join(", ")
        )
    };
    let rubrics = read(&file(text)).unwrap().rubrics;
    Vec::from_iter(rubrics.iter().flat_map(|it| it.criteria.all()).map(shown)).join(" | ")
}

#[test]
fn canvas_ratings_are_read_by_position_and_sorted() {
    assert_eq!(
        criteria(&sample("canvas-rubrics.csv")),
        "Claim: Strong 10, Fair 6, Absent 0 | Evidence: Full 5, Thin 2.5 | \
         Method: Repeatable 4, Partial 2, Absent 0"
    );
    let tied = format!("{CANVAS}Talk,Voice,,Loud,,1,Clear,,1");
    assert_eq!(criteria(&tied), "Voice: Loud / Clear 1");
}

#[test]
fn a_grid_takes_its_points_from_wherever_they_are() {
    for text in [
        "Criteria,Low (1),High (4 pts),Remarks\nVoice,a,b,c\nTotal,,",
        "4 - High\t1 - Low\nVoice\ta, b, c\td",
        "High（4）,Criteria,Low（1）\na,Voice,b",
        "Criteria,High,Low\nPoints,3-4,1\nVoice,a,b",
        "Criteria;4;1\n;High;Low\nVoice;a;b",
        "Criteria,High,Low\nVoice,Loud (4),Soft (1)",
    ] {
        assert_eq!(criteria(text), "Voice: High 4, Low 1", "{text}");
    }
    assert_eq!(
        criteria(",High (4),Low (1)\nNotes,a,b"),
        "Notes: High 4, Low 1"
    );
    assert_eq!(
        read(&file(&sample("rubric.csv"))).unwrap().rubrics[0].title,
        "Sample talk"
    );
}

#[test]
fn levels_without_points_are_numbered_with_a_warning() {
    let text = "\tBeginning\tMeets\tExceeds\nVoice\ta\tb\tc";
    assert_eq!(criteria(text), "Voice: Exceeds 3, Meets 2, Beginning 1");
    let found = read(&file(text)).unwrap();
    assert!(found.rubrics[0].scoring == RubricScoring::Levels && found.warnings.len() == 1);
}

#[test]
fn a_faulty_rubric_is_refused_with_its_cause() {
    let many = format!(",High (4),Low (1)\n{}", "Voice,a,b\n".repeat(31));
    for (text, cause) in [
        (String::new(), "no rubric"),
        (
            ",High (4),Low\nVoice,a,b".into(),
            "the level “Low” on row 1",
        ),
        (format!("{CANVAS}Talk,Voice,,Loud,,many"), "“many” on row 2"),
        (
            format!("{CANVAS}Talk,Voice"),
            "row 2. Give each criterion 1 to 10",
        ),
        (many, "row 32. List 1 to 30"),
        (sample("canvas-outcomes.csv"), "file of standards"),
    ] {
        let refusal = read(&file(&text)).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
