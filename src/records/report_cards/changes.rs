//! What differs between an issued card and the card that the records would give now.

use uuid::Uuid;

use super::ReportCard;
use super::card::CardClass;
use crate::base::ids::ClassId;

impl ReportCard {
    /// Names the parts, and quotes no grade. Other teachers, another logo and the like do not count,
    /// nor does a class whose place another section has taken with the same results.
    pub fn parts_changed_in(&self, now: &Self) -> Vec<String> {
        let mut parts = Vec::new();
        if self.student != now.student {
            parts.push("Name, ID or grade level".to_owned());
        }
        for (card, other) in [(self, now), (now, self)] {
            for class in &card.classes {
                if !other.stands_for(class, card) && !parts.contains(&class.name) {
                    parts.push(class.name.clone());
                }
            }
        }
        let has_other_days = |class: &CardClass| {
            let present = now.class(class.id);
            present.is_some_and(|it| it.attendance != class.attendance)
        };
        if self.attendance != now.attendance || self.classes.iter().any(has_other_days) {
            parts.push("Attendance".into());
        }
        let term_gpa = |card: &Self| {
            card.term_gpa
                .as_ref()
                .map(|it| (it.unweighted, it.weighted))
        };
        if parts.is_empty() && term_gpa(self) != term_gpa(now) {
            parts.push("GPA".into());
        }
        parts
    }

    pub fn class(&self, id: ClassId) -> Option<&CardClass> {
        self.classes.iter().find(|it| it.id == id)
    }

    /// Whether this card has the results that `class` has on `other`.
    fn stands_for(&self, class: &CardClass, other: &Self) -> bool {
        if let Some(same) = self.class(class.id) {
            return same.name == class.name && same.results() == class.results();
        }
        let mut new = self
            .classes
            .iter()
            .filter(|it| other.class(it.id).is_none());
        new.any(|it| it.results() == class.results())
    }
}

impl CardClass {
    /// Standards in which she has no level are left out, since the next term adds some.
    fn results(&self) -> Self {
        let mut results = Self {
            id: ClassId(Uuid::nil()),
            name: String::new(),
            teachers: Vec::new(),
            attendance: None,
            scales: Vec::new(),
            letters: Vec::new(),
            ..self.clone()
        };
        results
            .terms
            .iter_mut()
            .for_each(|it| it.is_carried = false);
        results
            .standards
            .retain(|it| it.levels.iter().any(Option::is_some));
        results.standards.iter_mut().for_each(|it| it.scale = 0);
        results
    }
}
