//! What happens in a school year. Each event acts on the server, and on the model.

use serde_json::{Value, json};
use uuid::Uuid;

use super::world::{World, calendar};
use crate::support::{Client, PASSWORD, ops};

#[derive(Clone, Copy, Debug)]
pub enum Event {
    NamesakeJoinsLate,
    StudentLeavesOrReturns,
    StudentChangesSection,
    StudentIsRenamed,
    DuplicateIsMerged,
    StudentIsErased,
    GuardianIsBarred,
    CoTeacherJoinsOrLeaves,
    ClassIsHandedOver,
    TermIsLockedOrUnlocked,
    ClassIsArchivedOrBroughtBack,
    TeacherTriesToDeleteTheClass,
    WorkIsDeletedAndRestored,
    TeacherIsDeactivatedOrReturns,
    HolidayIsAdded,
    ScoreIsTyped,
    ScoreIsSentTwice,
    ScoreArrivesAWeekLate,
}

use Event::*;

pub const EVENTS: &[Event] = &[
    NamesakeJoinsLate,
    StudentLeavesOrReturns,
    StudentChangesSection,
    StudentIsRenamed,
    DuplicateIsMerged,
    StudentIsErased,
    GuardianIsBarred,
    CoTeacherJoinsOrLeaves,
    ClassIsHandedOver,
    TermIsLockedOrUnlocked,
    ClassIsArchivedOrBroughtBack,
    TeacherTriesToDeleteTheClass,
    WorkIsDeletedAndRestored,
    TeacherIsDeactivatedOrReturns,
    HolidayIsAdded,
    ScoreIsTyped,
    ScoreIsSentTwice,
    ScoreArrivesAWeekLate,
];

/// No other event types it.
const LATE_SCORE: u32 = 99;
const WEEK_IN_MILLISECONDS: u64 = 7 * 24 * 60 * 60 * 1000;

/// The student, class and teacher whom an event is about: places in the world's lists.
#[derive(Clone, Copy)]
struct Cast {
    student: usize,
    class: usize,
    teacher: usize,
    number: usize,
}

impl World<'_> {
    pub fn play(&mut self, event: Event, number: usize) {
        let cast = Cast {
            student: number / 6 % self.students.len(),
            class: number % self.classes.len(),
            teacher: number % self.teachers.len(),
            number,
        };
        let student = self.students[cast.student].id;
        match event {
            NamesakeJoinsLate => drop(self.add_student("Ben Cole", cast.class)),
            StudentLeavesOrReturns => self.leave_or_return(student, cast.class),
            StudentChangesSection => (0..2).for_each(|class| self.leave_or_return(student, class)),
            StudentIsRenamed => self.rename(cast),
            DuplicateIsMerged => self.merge(cast),
            StudentIsErased => self.erase(cast),
            GuardianIsBarred => {
                self.admin.bar(student, &self.parent);
                self.students[cast.student].is_barred = true;
            }
            CoTeacherJoinsOrLeaves => self.share(cast),
            ClassIsHandedOver => self.hand_over(cast),
            TermIsLockedOrUnlocked => self.lock(cast),
            ClassIsArchivedOrBroughtBack => self.archive(cast),
            TeacherTriesToDeleteTheClass => self.try_to_destroy(cast),
            WorkIsDeletedAndRestored => self.delete_and_restore(cast),
            TeacherIsDeactivatedOrReturns => self.deactivate_or_return(cast),
            HolidayIsAdded => {
                let day = format!("2020-09-{:02}", 1 + number % 28);
                self.set_calendar(calendar(json!([{"name": "Off", "start": day, "end": day}])));
            }
            ScoreIsTyped => self.type_score(cast, 1),
            ScoreIsSentTwice => self.type_score(cast, 2),
            ScoreArrivesAWeekLate => self.send_late(cast),
        }
    }

    /// One of the class's teachers who can sign in. A class may have none for a while.
    fn teacher_of(&self, class: usize) -> Option<Client> {
        let mut teachers = self.classes[class]
            .teachers
            .iter()
            .map(|it| &self.teachers[*it]);
        teachers.find(|it| it.is_active).map(|it| it.client.clone())
    }

    fn leave_or_return(&mut self, student: Uuid, class: usize) {
        if !self.classes[class].present.remove(&student) {
            return self.enroll(student, class);
        }
        self.admin.unenroll(self.classes[class].id, student);
    }

    fn rename(
        &mut self,
        Cast {
            student, number, ..
        }: Cast,
    ) {
        let name = format!("Renamed {number}");
        self.name_student(self.students[student].id, &name);
        self.students[student].name = name;
    }

    /// The new record is the one that is kept, so all that was about the student must follow.
    fn merge(&mut self, cast: Cast) {
        let (kept, old) = (Uuid::new_v4(), self.students[cast.student].id);
        let student = &mut self.students[cast.student];
        let guardian = json!({"guardianId": self.parent.user_id, "confirm": !student.is_barred});
        student.id = kept;
        self.name_student(kept, &self.students[cast.student].name);
        let merge = json!({"studentIds": [kept, old], "guardians": [guardian]});
        self.admin
            .done("POST", "/api/admin/merges", json!({"merges": [merge]}));

        for seats in self
            .classes
            .iter_mut()
            .flat_map(|it| [&mut it.present, &mut it.ever])
        {
            if seats.remove(&old) {
                seats.insert(kept);
            }
        }
        let renamed =
            |((student, work), score)| ((if student == old { kept } else { student }, work), score);
        self.scores = std::mem::take(&mut self.scores)
            .into_iter()
            .map(renamed)
            .collect();
        for record in self
            .records
            .iter_mut()
            .filter(|it| it.fields["studentId"] == json!(old))
        {
            record.fields["studentId"] = json!(kept);
        }
    }

    fn erase(&mut self, cast: Cast) {
        let student = self.students.remove(cast.student);
        self.admin.erase(student.id, &student.name);
        for class in &mut self.classes {
            class.present.remove(&student.id);
            class.ever.remove(&student.id);
        }
        self.records
            .retain(|it| it.fields["studentId"] != json!(student.id));
        self.erased.push(student.id);
    }

    fn share(&mut self, Cast { class, teacher, .. }: Cast) {
        let (class, colleague) = (&mut self.classes[class], &self.teachers[teacher]);
        let path = format!(
            "/api/admin/classes/{}/teachers/{}",
            class.id, colleague.client.user_id
        );
        if class.teachers.len() > 1 && class.teachers.remove(&teacher) {
            self.admin.done("DELETE", &path, Value::Null);
        } else if colleague.is_active && class.teachers.insert(teacher) {
            self.admin.done("PUT", &path, Value::Null);
        }
    }

    fn hand_over(&mut self, Cast { class, teacher, .. }: Cast) {
        let class = &mut self.classes[class];
        let (from, to) = (*class.teachers.first().unwrap(), &self.teachers[teacher]);
        if from != teacher && to.is_active {
            self.admin
                .hand_over(class.id, &self.teachers[from].client, &to.client);
            class.teachers.remove(&from);
            class.teachers.insert(teacher);
        }
    }

    fn lock(&mut self, cast: Cast) {
        let Some(teacher) = self.teacher_of(cast.class) else {
            return;
        };
        let class = &mut self.classes[cast.class];
        let terms = Vec::from_iter((!class.is_locked).then_some("fall"));
        let op = ops::set("class", class.id, json!({"lockedTerms": terms}));
        if class.is_archived {
            teacher.refused(&op);
        } else {
            class.is_locked ^= true;
            self.audited(|| teacher.save(&[op]));
        }
    }

    fn archive(&mut self, cast: Cast) {
        let class = &mut self.classes[cast.class];
        class.is_archived ^= true;
        let path = format!("/api/admin/classes/{}/archive", class.id);
        let body = json!({"archived": class.is_archived});
        self.audited(|| self.admin.done("PUT", &path, body));
    }

    fn try_to_destroy(&self, cast: Cast) {
        let Some(teacher) = self.teacher_of(cast.class) else {
            return;
        };
        let class = &self.classes[cast.class];
        teacher.refused(&ops::delete("class", class.id));
        teacher.refused(&ops::set("class", class.id, json!({"sample": true})));
        teacher.refused(&ops::delete("student", self.students[cast.student].id));
        if !class.is_archived {
            teacher.refused(&ops::set("class", class.id, json!({"archived": true})));
        }
    }

    fn delete_and_restore(&self, cast: Cast) {
        let class = &self.classes[cast.class];
        if let Some(teacher) = self.teacher_of(cast.class).filter(|_| !class.is_archived) {
            teacher.save(&[ops::delete("assignment", class.work[1])]);
            teacher.empty_trash();
            teacher.save(&[ops::restore("assignment", class.work[1])]);
        }
    }

    fn deactivate_or_return(&mut self, cast: Cast) {
        let teacher = &mut self.teachers[cast.teacher];
        teacher.is_active ^= true;
        let path = format!("/api/admin/users/{}/status", teacher.client.user_id);
        self.admin
            .done("POST", &path, json!({"active": teacher.is_active}));
        if teacher.is_active {
            let answer = self
                .app
                .visitor()
                .login(&format!("{}@school.test", teacher.name), PASSWORD);
            teacher.client = self.app.visitor().signed_in(&answer);
        }
    }

    fn type_score(&mut self, cast: Cast, times: usize) {
        let Some(teacher) = self.teacher_of(cast.class) else {
            return;
        };
        let (class, term) = (&self.classes[cast.class], cast.number / 2 % 2);
        let cell = (self.students[cast.student].id, class.work[term]);
        let score = cast.number as u32;
        let op = ops::grade(cell.1, cell.0, score);
        let is_open = !(class.is_archived || class.is_locked && term == 0);
        if !is_open || !class.ever.contains(&cell.0) {
            teacher.refused(&op);
            return;
        }
        let send = || (0..times).for_each(|_| teacher.save(std::slice::from_ref(&op)));
        match self.scores.insert(cell, score) {
            Some(earlier) if earlier != score => self.audited(send),
            _ => send(),
        }
    }

    /// It was typed into a blank cell. A score that is there by now stays, and she is told of it.
    fn send_late(&mut self, cast: Cast) {
        let class = &self.classes[cast.class];
        let Some(teacher) = self.teacher_of(cast.class).filter(|_| !class.is_archived) else {
            return;
        };
        let (student, work) = (
            self.students[cast.student].id,
            class.work[cast.number / 2 % 2],
        );
        let mut op = ops::grade(work, student, LATE_SCORE);
        op["baseVersion"] = json!(0);
        op["seen"] = json!({"score": null, "mark": null, "late": false, "submittedDate": null});
        op["age"] = json!(WEEK_IN_MILLISECONDS);
        if !class.ever.contains(&student) || class.is_locked && work == class.work[0] {
            teacher.refused(&op);
            return;
        }
        let result = teacher.push(&[op]).remove(0);
        let stored = *self.scores.entry((student, work)).or_insert(LATE_SCORE);
        let mut kept = result["kept"].as_array().into_iter().flatten();
        let told = kept
            .find(|it| it["field"] == "score")
            .and_then(|it| it["value"].as_f64());
        assert_eq!(
            told,
            (stored != LATE_SCORE).then_some(stored.into()),
            "{result}"
        );
    }

    /// The act must leave exactly one entry in the audit log.
    fn audited(&self, act: impl FnOnce()) {
        let before = self.app.database.count("audit_events");
        act();
        assert_eq!(self.app.database.count("audit_events"), before + 1);
    }
}
