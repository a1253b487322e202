//! Counting whom an announcement reaches, by family.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::audience::{Recipient, Route};
use crate::base::ids::StudentId;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AnnouncementReach {
    /// How many families have the announcement, or would get it. Children who share an adult are
    /// one family.
    families: usize,
    /// How many of those families had it before this request, and were sent nothing now.
    pub already_had_it: usize,
    /// How many students have no guardian who gets it in the app.
    students_without_guardian: usize,
    /// How many addresses of contacts without an account it is mailed to.
    contacts_mailed: usize,
    /// How many students' families get it neither in the app nor by mail.
    students_unreached: usize,
}

impl AnnouncementReach {
    pub fn of(recipients: &[Recipient]) -> Self {
        let students = |is_counted: fn(&Recipient) -> bool| {
            let counted = recipients.iter().filter(|it| is_counted(it));
            HashSet::<_>::from_iter(counted.map(|it| it.student_id)).len()
        };
        let mailed = recipients
            .iter()
            .filter(|it| it.route.is_mail() && !it.is_refused);
        Self {
            families: count_families(recipients, |_| true),
            already_had_it: 0,
            students_without_guardian: students(|_| true) - students(|it| it.route == Route::App),
            contacts_mailed: HashSet::<_>::from_iter(mailed.map(|it| &it.email)).len(),
            students_unreached: students(|_| true) - students(Recipient::is_reached),
        }
    }

    pub fn has_students(&self) -> bool {
        self.families + self.students_unreached > 0
    }

    pub fn families(&self) -> usize {
        self.families
    }
}

/// The number of reached families that have a recipient for whom `is_counted` holds.
pub fn count_families(recipients: &[Recipient], is_counted: impl Fn(&Recipient) -> bool) -> usize {
    let reached = || recipients.iter().filter(|it| it.is_reached());
    let (mut joined, mut first_child) =
        (Joined::default(), HashMap::<Option<Uuid>, StudentId>::new());
    for recipient in reached() {
        let sibling = *first_child
            .entry(recipient.adult_id)
            .or_insert(recipient.student_id);
        joined.join(recipient.student_id, sibling);
    }
    let counted = reached().filter(|it| is_counted(it));
    HashSet::<_>::from_iter(counted.map(|it| joined.family_of(it.student_id))).len()
}

/// For each child who was joined to a family, another child of it. One child has none, and names it.
#[derive(Default)]
struct Joined(HashMap<StudentId, StudentId>);

impl Joined {
    fn family_of(&self, mut child: StudentId) -> StudentId {
        while let Some(next) = self.0.get(&child) {
            child = *next;
        }
        child
    }

    fn join(&mut self, child: StudentId, sibling: StudentId) {
        let (own, other) = (self.family_of(child), self.family_of(sibling));
        if own != other {
            self.0.insert(own, other);
        }
    }
}
