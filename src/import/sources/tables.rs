//! Sources that come as one table.

use super::fields::{Aliases, Field, STUDENT, WORK};
use super::{Headings, sets};

pub struct Source {
    pub name: &'static str,

    /// It has all of these headings,
    pub has_headings: &'static [&'static str],
    /// and columns for all of these fields,
    pub has_fields: &'static [Field],
    /// and this many rows about the work under its headings. They are known by their place and by
    /// naming nobody, since their labels are translated.
    pub work_rows: std::ops::RangeInclusive<usize>,

    /// In place of the usual ones for these fields.
    pub aliases: Aliases,
    /// Its first columns, for when the headings are in a language that we do not know.
    pub first_columns: &'static [Field],
    /// `Label:,value` lines above the headings hold for every row.
    pub has_label_lines: bool,
    /// A row for each score, in place of a column for each assignment.
    pub has_row_per_score: bool,
    /// A column holds scores if, and only if, the source marks it so.
    pub marks_its_work: bool,
    /// Every column but the student's and the totals is an assignment.
    pub has_only_work: bool,
    /// What a title can start with, and the category that this names.
    pub title_prefixes: &'static [(&'static str, &'static str)],
    /// An assignment has a column for each of these endings. The first that is there has its scores.
    pub score_suffixes: &'static [&'static str],
    pub feedback_suffix: Option<&'static str>,
    /// Titles end with a number in brackets.
    pub numbers_its_titles: bool,
    /// As in "Quiz (out of 20)".
    pub has_totals_in_titles: bool,
    pub not_students: &'static str,
}

impl Source {
    pub fn headings(&self) -> Headings {
        let work = if self.has_row_per_score { WORK } else { &[] };
        Headings::of(&[self.aliases, STUDENT, work])
    }
}

/// Anybody's own table.
pub const PLAIN: Source = Source {
    name: "Spreadsheet",
    has_headings: &[],
    has_fields: &[],
    work_rows: 0..=0,
    aliases: &[],
    first_columns: &[],
    has_label_lines: false,
    has_row_per_score: false,
    marks_its_work: false,
    has_only_work: false,
    title_prefixes: &[],
    score_suffixes: &[],
    feedback_suffix: None,
    numbers_its_titles: false,
    has_totals_in_titles: true,
    not_students: "",
};

/// What another program wrote.
const EXPORT: Source = Source {
    marks_its_work: true,
    has_totals_in_titles: false,
    ..PLAIN
};

const SCORE_LIST: Source = Source {
    name: "List of scores",
    has_fields: &[Field::Assignment, Field::Score],
    aliases: &[
        (
            Field::Score,
            "score | points earned | grade | mark | result",
        ),
        (Field::Feedback, "feedback | comment | comments"),
        (Field::Counted, "count in grade"),
    ],
    has_row_per_score: true,
    ..PLAIN
};

const CANVAS: Source = Source {
    name: "Canvas gradebook",
    has_headings: &["ID", "SIS Login ID"],
    work_rows: 0..=3,
    aliases: &[
        (Field::Name, "Student"),
        (Field::GivenName, "FirstName"),
        (Field::FamilyName, "LastName"),
        // `ID` is Canvas's own number, which no other system knows.
        (Field::SisId, "SIS User ID"),
        (Field::Email, ""),
        (Field::Username, "SIS Login ID"),
        (Field::Class, "Section"),
    ],
    numbers_its_titles: true,
    not_students: "Test Student",
    ..EXPORT
};

/// The first that fits is taken.
pub const SOURCES: &[Source] = &[
    Source {
        name: "Teacher Toolkit gradebook",
        has_headings: &["Student", "School ID", "Current Grade (%)", "Letter"],
        marks_its_work: true,
        ..PLAIN
    },
    CANVAS,
    // As a teacher gets it who may not see the school's IDs.
    Source {
        has_headings: &["ID", "Section", "Current Score"],
        work_rows: 1..=3,
        ..CANVAS
    },
    Source {
        name: "Moodle grades",
        title_prefixes: &[("Assignment:", ""), ("Quiz:", "Quiz")],
        score_suffixes: &["(Real)", "(Percentage)", "(Letter)"],
        feedback_suffix: Some("(Feedback)"),
        ..EXPORT
    },
    Source {
        name: "Schoology gradebook",
        has_headings: &["Unique User ID"],
        ..SCORE_LIST
    },
    SCORE_LIST,
    Source {
        name: "PowerTeacher Pro scores",
        has_headings: &["Student Num", "Student Name", "Score"],
        has_fields: &[],
        has_label_lines: true,
        ..SCORE_LIST
    },
    Source {
        name: "Google Classroom grades",
        has_fields: &[Field::Email],
        work_rows: 2..=2,
        first_columns: &[Field::FamilyName, Field::GivenName, Field::Email],
        has_only_work: true,
        ..EXPORT
    },
    Source {
        name: "Clever students",
        has_headings: &["School_id", "Student_id", "Last_name"],
        aliases: sets::CLEVER_STUDENT,
        ..EXPORT
    },
    Source {
        name: "School Data Sync students",
        has_headings: &["SIS ID", "School SIS ID"],
        ..EXPORT
    },
    Source {
        name: "OneRoster users",
        has_headings: &["sourcedId", "givenName"],
        ..EXPORT
    },
    Source {
        name: "PowerSchool export",
        has_headings: &["Student_Number", "LastFirst"],
        ..PLAIN
    },
    Source {
        name: "Infinite Campus export",
        has_headings: &["student.studentNumber"],
        ..PLAIN
    },
    PLAIN,
];
