//! The gradebooks of the bulk export read back as they were written.

use chrono::{Days, NaiveDate};
use proptest::collection::vec;
use proptest::prelude::*;
use rust_decimal::Decimal;

use super::{read, seeded};
use crate::records::classes::gradebook::GradeMark;
use crate::transfer::export::sheets::{GradebookSheet, SheetStudent, SheetWork};

const TITLE: &str = "Total|Name|Notes|Final Grade|Quiz \\(out of 5\\)|[-=+@'a-zé0-9][a-z0-9 ,;|\"()=/]{0,9}[a-z1)\"]";

fn points() -> impl Strategy<Value = Decimal> {
    (0..200_000_i64).prop_map(|hundredths| Decimal::new(hundredths, 2))
}

fn any_work() -> impl Strategy<Value = (String, Decimal, u64)> {
    (
        TITLE.prop_filter("on one line", |it| !it.contains("  ")),
        points(),
        0..400_u64,
    )
}

fn any_grade() -> impl Strategy<Value = (Option<Decimal>, Option<GradeMark>)> {
    prop_oneof![
        3 => points().prop_map(|score| (Some(score), None)),
        1 => Just((None, None)),
        1 => Just((None, Some(GradeMark::Missing))),
        1 => Just((None, Some(GradeMark::Excused))),
    ]
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_gradebook_reads_back(
        class in "[=+A-Z0-9][a-z0-9,;\"]{1,6}",
        work in vec(any_work(), 1..5),
        students in vec(("[A-ZÉ][a-zñ]{1,5} [-'A-Z][a-z’]{1,8}", any::<bool>(), vec(any_grade(), 5)), 1..6),
    ) {
        let first_day = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap();
        let sheet = GradebookSheet {
            by_standards: false,
            students: (1..).zip(students).map(|(number, (name, has_id, grades))| SheetStudent {
                name,
                sis_id: has_id.then(|| format!("00{number}")),
                current: None,
                mark: None,
                grades: grades[..work.len()].into(),
            }).collect(),
            work: work.into_iter().map(|(title, total, days)| SheetWork {
                title,
                total,
                due_date: first_day + Days::new(days),
                category: "Quiz".into(),
            }).collect(),
            class,
        };
        let contents = read(sheet.to_csv().unwrap());

        prop_assert_eq!(&contents.skipped, &[]);
        prop_assert_eq!(&contents.classes[0].title, &sheet.class);
        let written = Vec::from_iter(sheet.work.iter().map(|it| (&it.title, Some(it.total), Some(it.due_date))));
        let found = Vec::from_iter(contents.assignments.iter().map(|it| (&it.title, it.total, it.due_date)));
        prop_assert_eq!(found, written);
        prop_assert_eq!(contents.students.len(), sheet.students.len());
        for (seat, (found, written)) in contents.students.iter().zip(&sheet.students).enumerate() {
            prop_assert_eq!((&found.name, &found.sis_id), (&written.name, &written.sis_id));
            let mut grades = vec![(None, None); sheet.work.len()];
            for grade in contents.grades.iter().filter(|it| it.seat == seat) {
                grades[grade.assignment] = (grade.score.points(Decimal::ZERO), grade.score.mark());
            }
            prop_assert_eq!(&grades, &written.grades);
        }
    }
}
