//! What a digest tells. It is made from what the guardian's own dashboard shows, and no more.

use askama::Template;
use chrono::NaiveDate;

use crate::base::mail::one_line;
use crate::families::portal::{ChildClass, ChildOverview};
use crate::records::classes::gradebook::{CourseWork, ShownGrade};
use crate::records::standards::StandardResult;

const WEEK: i64 = 7;
/// Work that was due more than this many days ago is not news, so digests soon stop in a holiday.
const RECENT: i64 = 14;

#[derive(Template)]
#[template(path = "mail/digest.txt")]
pub struct DigestMail<'a> {
    classes: Vec<ClassNews>,
    unread: i64,
    public_url: &'a str,
}

struct ClassNews {
    /// The child and the class.
    heading: String,
    /// The present term's grade and the year's, each after its name.
    grades: Vec<(String, String)>,
    /// Each standard that has recent evidence, with her level.
    levels: Vec<(String, String)>,
    /// Each title with its result.
    scores: Vec<(String, String)>,
    missing: Vec<DueWork>,
    upcoming: Vec<DueWork>,
}

struct DueWork {
    title: String,
    due: NaiveDate,
}

/// `None` when there is nothing to tell.
pub fn digest_text<'a>(
    children: &[ChildOverview],
    unread: i64,
    today: NaiveDate,
    public_url: &'a str,
) -> Option<DigestMail<'a>> {
    let mut classes = Vec::new();
    for child in children {
        for class in child.classes.iter().filter(|class| has_news(class, today)) {
            classes.push(class_news(&child.name, class, today));
        }
    }
    let is_worth_sending = unread > 0 || !classes.is_empty();
    is_worth_sending.then_some(DigestMail {
        classes,
        unread,
        public_url,
    })
}

fn days_until(work: &CourseWork, today: NaiveDate) -> i64 {
    (work.due_date - today).num_days()
}

fn has_news(class: &ChildClass, today: NaiveDate) -> bool {
    let mut all = class
        .scores
        .iter()
        .chain(&class.missing)
        .chain(&class.upcoming);
    all.any(|work| (-RECENT..=WEEK).contains(&days_until(work, today)))
        || !recent_levels(class, today).is_empty()
}

fn recent_levels(class: &ChildClass, today: NaiveDate) -> Vec<(String, String)> {
    let level = |result: &StandardResult| {
        let age = today - result.evidence.last()?.date;
        let words = result.in_words().filter(|_| age.num_days() <= RECENT)?;
        Some((one_line(&result.standard.name), one_line(&words)))
    };
    class.standards.iter().filter_map(level).collect()
}

fn grades(class: &ChildClass) -> Vec<(String, String)> {
    let place = class.present_term;
    let periods = match class.course.name_among_terms(place) {
        Some(name) => vec![(one_line(name), Some(place)), ("Whole year".into(), None)],
        None => vec![("Current grade".into(), None)],
    };
    let named = |(name, term)| Some((name, in_words(class.course.shown_in(term))?));
    periods.into_iter().filter_map(named).collect()
}

/// Such as `91.5% (A-)` or `Incomplete`.
fn in_words(grade: ShownGrade) -> Option<String> {
    match grade.mark {
        Some(mark) => Some(mark.to_string()),
        None => Some(format!("{}% ({})", grade.percent?, grade.letter?)),
    }
}

fn class_news(child: &str, class: &ChildClass, today: NaiveDate) -> ClassNews {
    let mut scores = Vec::new();
    for work in &class.scores {
        let result = class.course.describe(work);
        if !result.is_empty() && days_until(work, today) >= -RECENT {
            scores.push((one_line(&work.title), result));
        }
    }
    let is_soon = |work: &&CourseWork| days_until(work, today) <= WEEK;
    ClassNews {
        heading: one_line(&format!("{child}, {}", class.name)),
        grades: grades(class),
        levels: recent_levels(class, today),
        scores,
        missing: class.missing.iter().map(due_work).collect(),
        upcoming: class
            .upcoming
            .iter()
            .filter(is_soon)
            .map(due_work)
            .collect(),
    }
}

fn due_work(work: &CourseWork) -> DueWork {
    DueWork {
        title: one_line(&work.title),
        due: work.due_date,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_class_is_a_paragraph_of_plain_text() {
        let work = |title: &str, due: &str| DueWork {
            title: title.into(),
            due: due.parse().unwrap(),
        };
        let art = ClassNews {
            heading: "Ann O'Neil, Art & Design".into(),
            grades: vec![("Current grade".into(), "91.5% (A-)".into())],
            levels: vec![("Mixes colors".into(), "3.00 Proficient".into())],
            scores: vec![("Sketch".into(), "9 of 10".into())],
            missing: vec![work("Collage", "2026-09-04")],
            upcoming: vec![work("Mural", "2026-09-15")],
        };
        let band = ClassNews {
            heading: "Ben, Band".into(),
            grades: Vec::new(),
            levels: Vec::new(),
            scores: Vec::new(),
            missing: Vec::new(),
            upcoming: vec![work("Scales", "2026-09-16")],
        };
        let digest = DigestMail {
            classes: vec![art, band],
            unread: 2,
            public_url: "https://school.test",
        };
        let expected = "\
Here is your week at school.

Ann O'Neil, Art & Design
- Current grade: 91.5% (A-)
- Mixes colors: 3.00 Proficient
- Sketch: 9 of 10
- Missing: Collage, due Sep 4
- Coming up: Mural, due Sep 15

Ben, Band
- Coming up: Scales, due Sep 16

Unread messages: 2
https://school.test/messages

Feedback, homework and more:
https://school.test/children";
        assert_eq!(digest.to_string(), expected);
    }
}
