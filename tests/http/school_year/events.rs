//! What happens in a school year. Each event acts on the server, and on the model.

use serde_json::{Value, json};
use uuid::Uuid;

use super::world::{Cast, World, next_year, sign_in};
use crate::support::{Client, ops};

type Event = fn(&mut World, Cast);

pub const EVENTS: &[(&str, Event)] = &[
    ("A namesake joins late", World::add_namesake),
    ("A student leaves or returns", World::leave_or_return),
    ("The school moves a student", World::change_section),
    ("A teacher moves a student", World::move_with_scores),
    (
        "A student withdraws, and is readmitted",
        World::withdraw_and_readmit,
    ),
    ("A student is renamed", World::rename),
    ("A duplicate is merged", World::merge),
    ("A student is erased", World::erase),
    ("A guardian is barred", World::bar),
    ("A co-teacher joins or leaves", World::share),
    ("A class is handed over", World::hand_over),
    ("A term is locked or unlocked", World::lock),
    ("Fall's report cards are issued", World::issue_cards),
    ("A class is archived or brought back", World::archive),
    ("A class is copied to next year", World::copy_forward),
    ("A teacher tries to delete a class", World::try_to_destroy),
    ("Work is deleted and restored", World::delete_and_restore),
    ("A teacher leaves or returns", World::deactivate_or_return),
    ("A teacher's role changes", World::change_role),
    ("A holiday is added", World::add_holiday),
    ("A day closes or reopens", World::close_or_reopen),
    ("A score is typed", |it, cast| it.type_score(cast, 1)),
    ("A score is sent twice", |it, cast| it.type_score(cast, 2)),
    ("A score arrives a week late", World::send_late),
    ("A level is recorded", World::record_level),
    ("Work is retaken", World::retake),
    ("A student is marked absent", World::mark_absent),
    ("The office excuses a day", World::excuse),
    ("The roster is imported again", World::import_roster),
    (
        "The year rolls over, and is undone",
        World::roll_over_and_undo,
    ),
    ("A backup is restored", World::restore_backup),
];

/// No other event types it.
const LATE_SCORE: u32 = 99;
pub const SNOW_DAY: &str = "2021-02-02";
const WEEK_IN_MILLISECONDS: u64 = 7 * 24 * 60 * 60 * 1000;

impl World {
    fn add_namesake(&mut self, cast: Cast) {
        self.add_student("Ben Cole", cast.class);
    }

    fn bar(&mut self, cast: Cast) {
        let student = &mut self.students[cast.student];
        self.admin.bar(student.id, &self.parent);
        student.is_barred = true;
    }

    /// One of the class's teachers who can sign in. A class may have none for a while.
    pub fn teacher_of(&self, class: usize) -> Option<Client> {
        let mut teachers = self.classes[class]
            .teachers
            .iter()
            .map(|it| &self.teachers[*it]);
        teachers.find(|it| it.is_active).map(|it| it.client.clone())
    }

    fn leave_or_return(&mut self, Cast { student, class, .. }: Cast) {
        let student = self.students[student].id;
        if !self.classes[class].present.remove(&student) {
            return self.enroll(student, class);
        }
        self.admin.unenroll(self.classes[class].id, student);
    }

    fn withdraw_and_readmit(&mut self, cast: Cast) {
        let student = self.students[cast.student].id;
        self.admin.withdraw(student, "2021-03-01");
        let classes = self.classes.iter_mut();
        let left = Vec::from_iter(classes.map(|it| !it.is_archived && it.present.remove(&student)));
        let set_withdrawn = |world: &mut Self, is_out: bool| {
            if let Some(attendance) = &mut world.students[cast.student].attendance {
                attendance.is_withdrawn = is_out && left[attendance.class];
            }
        };
        set_withdrawn(self, true);
        self.check_rules();
        self.admin.readmit(student);
        set_withdrawn(self, false);
        for (class, has_left) in self.classes.iter_mut().zip(left) {
            class.present.extend(has_left.then_some(student));
        }
    }

    fn change_section(&mut self, cast: Cast) {
        (0..2).for_each(|class| self.leave_or_return(Cast { class, ..cast }));
    }

    /// As Move to section saves it. The school then confirms the new class.
    fn move_with_scores(&mut self, cast: Cast) {
        let (from, to) = (&self.classes[cast.class], &self.classes[1 - cast.class]);
        let has_both = from.teachers.intersection(&to.teachers);
        let teacher = has_both
            .map(|it| &self.teachers[*it])
            .find(|it| it.is_active);
        let student = self.students.iter().map(|it| it.id);
        let mut student =
            student.filter(|it| from.present.contains(it) && !to.present.contains(it));
        let (Some(teacher), Some(student)) = (teacher, student.next()) else {
            return;
        };
        let seat = |class, fields| ops::set("enrollment", ops::derived_id(class, student), fields);
        let join = seat(
            to.id,
            json!({"classId": to.id, "studentId": student, "endedOn": null}),
        );
        if from.is_archived || to.is_archived {
            return;
        }
        let score = self.scores.get(&(student, from.work[1])).copied();
        let moved = Vec::from_iter(score.map(|_| json!({"from": from.work[1], "to": to.work[1]})));
        let mut steps = vec![join];
        steps.extend(score.map(|it| ops::grade(to.work[1], student, it)));
        steps.push(seat(from.id, json!({"movedScores": moved})));
        steps.push(ops::delete("enrollment", ops::derived_id(from.id, student)));
        teacher.client.save(&steps);

        self.scores
            .extend(score.map(|it| ((student, to.work[1]), it)));
        self.classes[cast.class].present.remove(&student);
        self.enroll(student, 1 - cast.class);
    }

    /// Sent from two computers, as the id is derived. The copy has dates of its own.
    fn copy_forward(&mut self, cast: Cast) {
        let id = Uuid::new_v5(&self.classes[cast.class].id, b"next year");
        let teacher = self.teacher_of(cast.class);
        let Some(teacher) = teacher.filter(|_| !self.copies.contains(&id)) else {
            return;
        };
        let fields = json!({"name": "Next year", "calendar": next_year()});
        (0..2).for_each(|_| teacher.save(&[ops::set("class", id, fields.clone())]));
        self.copies.push(id);
    }

    /// An administrator who teaches has the same records as a teacher. A parent has no classes.
    fn change_role(&mut self, cast: Cast) {
        let id = self.teachers[cast.teacher].client.user_id;
        let path = format!("/api/admin/users/{id}/role");
        let role = ["teacher", "administrator"][cast.number / 3 % 2];
        self.admin.done("POST", &path, json!({"role": role}));
        let mut open = self.classes.iter().filter(|it| !it.is_archived);
        if open.any(|it| it.teachers.contains(&cast.teacher)) {
            let answer = self.admin.post(&path, json!({"role": "parent"}));
            answer.assert_error(409, "conflict");
        }
    }

    fn add_holiday(&mut self, cast: Cast) {
        let day = format!("2020-09-{:02}", 1 + cast.number % 28);
        self.days_off.insert(day);
        self.publish_calendar();
    }

    fn close_or_reopen(&mut self, _: Cast) {
        if !self.days_off.remove(SNOW_DAY) {
            self.days_off.insert(SNOW_DAY.into());
        }
        self.publish_calendar();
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
            let derived = self.kinds.derived_id(record.kind, &record.fields);
            record.id = derived.unwrap_or(record.id);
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

    fn try_to_destroy(&mut self, cast: Cast) {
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

    fn delete_and_restore(&mut self, cast: Cast) {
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
            teacher.client = sign_in(&self.app, teacher.name);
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
