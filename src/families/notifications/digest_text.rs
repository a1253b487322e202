//! What a digest tells. It is made from what the guardian's own dashboard shows, and no more.

use chrono::NaiveDate;

use crate::base::language::{Language, Letter};
use crate::families::portal::{ChildClass, ChildOverview};
use crate::records::classes::gradebook::{CourseWork, ShownGrade};
use crate::records::standards::StandardResult;

const WEEK: i64 = 7;
/// Work that was due more than this many days ago is not news, so digests soon stop in a holiday.
const RECENT: i64 = 14;

pub struct Digest<'a> {
    pub children: &'a [ChildOverview],
    pub unread: i64,
    pub today: NaiveDate,
    pub public_url: &'a str,
}

impl Digest<'_> {
    pub fn has_news(&self) -> bool {
        self.unread > 0 || self.classes_with_news().next().is_some()
    }

    pub fn letter(&self, language: Language) -> Letter {
        let url = |page: &str| ("url", format!("{}{page}", self.public_url).into());
        let mut letter = language.letter("digest", &[]);
        for (child, class) in self.classes_with_news() {
            letter = letter.and(&self.paragraph(child, class, language));
        }
        if self.unread > 0 {
            let values = [("count", self.unread.into()), url("/messages")];
            letter = letter.and(&language.say("digest-unread", &values));
        }
        letter.and(&language.say("digest-more", &[url("/children")]))
    }

    fn classes_with_news(&self) -> impl Iterator<Item = (&ChildOverview, &ChildClass)> {
        let children = self.children.iter();
        let all = children.flat_map(|child| child.classes.iter().map(move |class| (child, class)));
        all.filter(|(_, class)| {
            let mut work = class
                .scores
                .iter()
                .chain(&class.missing)
                .chain(&class.upcoming);
            work.any(|it| (-RECENT..=WEEK).contains(&self.days_until(it)))
                || !self.recent_levels(class).is_empty()
        })
    }

    fn days_until(&self, work: &CourseWork) -> i64 {
        (work.due_date - self.today).num_days()
    }

    /// Each standard that has recent evidence, with her level.
    fn recent_levels(&self, class: &ChildClass) -> Vec<(String, String)> {
        let level = |result: &StandardResult| {
            let age = self.today - result.evidence.last()?.date;
            let words = result.in_words().filter(|_| age.num_days() <= RECENT)?;
            Some((result.standard.name.clone(), words))
        };
        class.standards.iter().filter_map(level).collect()
    }

    fn recent_scores(&self, class: &ChildClass, language: Language) -> Vec<(String, String)> {
        let recent = class
            .scores
            .iter()
            .filter(|it| self.days_until(it) >= -RECENT);
        let results = recent.map(|it| (it.title.clone(), class.course.describe(it, language)));
        results.filter(|(_, result)| !result.is_empty()).collect()
    }

    fn paragraph(&self, child: &ChildOverview, class: &ChildClass, language: Language) -> String {
        let heading = [
            ("child", child.name.as_str().into()),
            ("class", class.name.as_str().into()),
        ];
        let mut lines = vec![language.say("digest-heading", &heading)];
        let results = [
            grades(class, language),
            self.recent_levels(class),
            self.recent_scores(class, language),
        ];
        for (name, value) in results.concat() {
            lines.push(language.say(
                "digest-line",
                &[("name", name.into()), ("value", value.into())],
            ));
        }
        let due = |work: &CourseWork| {
            let day = language.day("short-day", work.due_date);
            [("title", work.title.clone().into()), ("day", day.into())]
        };
        for work in &class.missing {
            lines.push(language.say("digest-missing", &due(work)));
        }
        for work in class
            .upcoming
            .iter()
            .filter(|it| self.days_until(it) <= WEEK)
        {
            lines.push(language.say("digest-upcoming", &due(work)));
        }
        lines.join("\n")
    }
}

/// The present term's grade and the year's, each after its name.
fn grades(class: &ChildClass, language: Language) -> Vec<(String, String)> {
    let place = class.present_term;
    let periods = match class.course.name_among_terms(place) {
        Some(name) => vec![
            (name.into(), Some(place)),
            (language.say("whole-year", &[]), None),
        ],
        None => vec![(language.say("current-grade", &[]), None)],
    };
    let named = |(name, term)| Some((name, in_words(class.course.shown_in(term), language)?));
    periods.into_iter().filter_map(named).collect()
}

/// Such as `91.5% (A-)` or `Incomplete`.
fn in_words(grade: ShownGrade, language: Language) -> Option<String> {
    let Some(mark) = grade.mark else {
        return Some(format!("{}% ({})", grade.percent?, grade.letter?));
    };
    let variant = mark.to_string().replace(' ', "-");
    Some(language.say("final-mark", &[("mark", variant.into())]))
}
