//! What differs between an issued card and the card that the records would give now.

use super::ReportCard;
use super::card::CardClass;

impl ReportCard {
    /// Names the parts, and quotes no grade. Other teachers, another logo and the like do not count.
    pub fn parts_changed_in(&self, now: &Self) -> Vec<String> {
        let mut parts = Vec::new();
        if self.student != now.student {
            parts.push("Name, ID or grade level".to_owned());
        }
        for class in self.classes.iter().chain(&now.classes) {
            let results = |card: &Self| {
                let found = card.classes.iter().find(|it| it.id == class.id);
                found.map(CardClass::results)
            };
            if results(self) != results(now) && !parts.contains(&class.name) {
                parts.push(class.name.clone());
            }
        }
        let in_classes =
            |card: &Self| Vec::from_iter(card.classes.iter().map(|it| it.attendance.clone()));
        let has_other_days = parts.is_empty() && in_classes(self) != in_classes(now);
        if self.attendance != now.attendance || has_other_days {
            parts.push("Attendance".into());
        }
        if parts.is_empty() && self.term_gpa != now.term_gpa {
            parts.push("GPA".into());
        }
        parts
    }
}

impl CardClass {
    /// Standards in which she has no level are left out, since the next term adds some.
    fn results(&self) -> Self {
        let mut standards = self.standards.clone();
        standards.retain(|it| it.levels.iter().any(Option::is_some));
        standards.iter_mut().for_each(|it| it.scale = 0);
        Self {
            teachers: Vec::new(),
            attendance: None,
            scales: Vec::new(),
            standards,
            ..self.clone()
        }
    }
}
