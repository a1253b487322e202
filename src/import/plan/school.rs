//! The school's import: its students, its classes, and who joins and leaves them.
//!
//! It never matches what a teacher added herself. She could otherwise gain a child's record by
//! typing in the child's school ID beforehand.

use std::collections::{BTreeMap, HashMap, HashSet};

use diesel::prelude::*;
use serde_json::json;
use uuid::Uuid;

use super::matching::{Known, Matcher};
use super::roll::{self, Details, Seats};
use super::{Outcome, Plan, Subject, adults};
use crate::db::schema::{classes, students};
use crate::error::ApiResult;
use crate::ids::{ClassId, StudentId};
use crate::import::contents::{ClassEntry, Place};
use crate::import::erased::Erased;
use crate::import::{Choices, Contents};
use crate::roster::Student;

#[derive(Queryable, Selectable)]
#[diesel(table_name = classes)]
struct StoredClass {
    id: ClassId,
    name: String,
    source_key: Option<String>,
    archived: bool,
    left_roster: bool,
}

struct School<'a> {
    contents: &'a Contents,
    stored: Vec<StoredClass>,
    known: Vec<Known>,
    seats: Seats,
}

pub fn plan(
    conn: &mut PgConnection,
    contents: &Contents,
    choices: &Choices,
    plan: &mut Plan,
) -> ApiResult<()> {
    let mut school = School::load(conn, contents)?;
    // Of the classes with one key, the latest.
    let by_key = school
        .stored
        .iter()
        .zip(0..)
        .filter_map(|(it, place)| Some((it.source_key.as_deref()?, place)));
    let by_key: HashMap<&str, usize> = by_key.collect();
    let keyed = Vec::from_iter(
        contents
            .classes
            .iter()
            .map(|it| by_key.get(&*it.key).copied()),
    );

    let mut wanted = vec![Vec::new(); contents.students.len()];
    for (seat, class) in contents.seats.iter().filter_map(|it| Some((it, it.class?))) {
        let id = keyed[class].map_or(ClassId(Uuid::nil()), |place| school.stored[place].id);
        wanted[seat.student].push(id);
    }
    let matcher = Matcher {
        contents,
        known: &school.known,
        erased: &Erased::load(conn, None)?,
        wanted: &wanted,
        has_same_scores: &|_, _| true,
    };
    let matches = matcher.run(choices, &mut plan.report);
    let students = roll::students(
        contents,
        &matches,
        &school.known,
        |_| Details::Replaced,
        plan,
    );
    let keys = contents.students.iter().zip(&students);
    plan.arrivals.students = keys
        .filter_map(|(entry, id)| Some(((*id)?, entry.key.clone())))
        .collect();

    let mut members = vec![Vec::new(); contents.classes.len()];
    for (seat, class) in contents.seats.iter().filter_map(|it| Some((it, it.class?))) {
        members[class].extend(students[seat.student]);
    }
    let listed = contents.classes.iter().zip(&keyed).zip(&members);
    let classes =
        listed.map(|((entry, keyed), members)| school.class(entry, *keyed, members, plan));
    let classes = Vec::from_iter(classes);

    school.joins(&students, &classes, plan);
    if let Some(prefix) = contents.complete_for {
        school.leaves(prefix, &classes, plan);
        school.close_what_teachers_ended(prefix, &classes, plan);
    }
    adults::plan(conn, contents, &matches, &students, &classes, plan)?;
    warn(conn, contents, plan)?;
    Ok(())
}

impl<'a> School<'a> {
    fn load(conn: &mut PgConnection, contents: &'a Contents) -> QueryResult<Self> {
        let stored: Vec<StoredClass> = classes::table
            .filter(
                classes::source_key
                    .is_not_null()
                    .and(classes::deleted_at.is_null()),
            )
            .order(classes::created_at)
            .select(StoredClass::as_select())
            .load(conn)?;
        let rows = students::table
            .filter(students::of_school.and(students::deleted_at.is_null()))
            .order(students::created_at)
            .select((students::id, Student::as_select(), students::source_key))
            .load(conn)?;
        let mut known = Vec::from_iter(rows.into_iter().map(|(id, student, key)| Known {
            id,
            student,
            key,
            classes: Vec::new(),
        }));
        let seats = Seats::load(conn, &Vec::from_iter(stored.iter().map(|it| it.id)))?;
        seats.list_in(
            &mut known,
            &stored.iter().map(|it| (it.id, &*it.name)).collect(),
        );
        Ok(Self {
            contents,
            stored,
            known,
            seats,
        })
    }

    /// The class that stands for an entry, unless it is left as it is.
    fn class(
        &self,
        entry: &ClassEntry,
        keyed: Option<usize>,
        members: &[StudentId],
        plan: &mut Plan,
    ) -> Option<ClassId> {
        let has_them = |class: &StoredClass| {
            let seated = members
                .iter()
                .filter(|it| self.seats.is_current((class.id, **it)));
            seated.count() * 2 > members.len()
        };
        // An archived class with other students is last year's, whose key has been used again.
        let stored = keyed
            .map(|place| &self.stored[place])
            .filter(|it| !it.archived || has_them(it));
        let name = &entry.name;
        let (outcome, text, id) = match stored {
            _ if members.is_empty() => (Outcome::Skipped, format!("{name} has no students."), None),
            Some(class) if class.left_roster => {
                plan.set("class", class.id.0, json!({"archived": false}));
                plan.effects.returned.push(class.id);
                (
                    Outcome::Changed,
                    format!("{name} is in the roster again"),
                    Some(class.id),
                )
            }
            Some(class) if class.archived => {
                (Outcome::Skipped, format!("{name} is archived."), None)
            }
            Some(class) => {
                plan.report.unchanged(Subject::Class);
                return Some(class.id);
            }
            None => {
                let id = ClassId(Uuid::new_v4());
                plan.set("class", id.0, json!({"name": name}));
                plan.arrivals.classes.push((id, entry.key.clone()));
                (Outcome::Added, name.clone(), Some(id))
            }
        };
        plan.report
            .note(outcome, Subject::Class, &entry.place, text);
        id
    }

    fn joins(
        &mut self,
        students: &[Option<StudentId>],
        classes: &[Option<ClassId>],
        plan: &mut Plan,
    ) {
        for (seat, class) in self
            .contents
            .seats
            .iter()
            .filter_map(|it| Some((it, it.class?)))
        {
            let Some(pair @ (id, student)) = classes[class].zip(students[seat.student]) else {
                continue;
            };
            let names = (
                &*self.contents.students[seat.student].name,
                &*self.contents.classes[class].name,
            );
            let anchors = self.seats.stored.get(&pair).is_some_and(|it| it.anchors);
            if !anchors && self.seats.is_current(pair) && self.seats.planned.insert(pair) {
                let text = format!("The school confirms {} in {}", names.0, names.1);
                plan.report
                    .note(Outcome::Changed, Subject::Enrollment, &seat.place, text);
            }
            self.seats.join(pair, names, &seat.place, plan);
            plan.effects
                .anchored
                .extend((!anchors).then(|| student.under(id.0)));
        }
    }

    /// A student who is no longer listed leaves the class. A class that is no longer listed is
    /// archived with its students in it, so its gradebook can still be read.
    fn leaves(&self, prefix: &str, listed: &[Option<ClassId>], plan: &mut Plan) {
        let listed: HashSet<ClassId> = listed.iter().flatten().copied().collect();
        let is_of_set = |it: &&StoredClass| {
            it.source_key
                .as_ref()
                .is_some_and(|key| key.starts_with(prefix))
        };
        let mut closing = HashSet::new();
        for class in self.stored.iter().filter(is_of_set) {
            if !listed.contains(&class.id) && !class.archived && !class.left_roster {
                plan.set("class", class.id.0, json!({"archived": true}));
                plan.effects.left.push(class.id);
                let text = format!("{} is archived, with its grades", class.name);
                plan.report
                    .note(Outcome::Ended, Subject::Class, &Place::default(), text);
                closing.insert(class.id);
            }
        }
        let unsettled = plan
            .report
            .preview
            .doubts
            .iter()
            .filter(|it| it.is_unsettled());
        let in_doubt: HashSet<StudentId> = unsettled
            .flat_map(|it| &it.candidates)
            .map(|it| it.id)
            .collect();
        for known in &self.known {
            for (class, name) in &known.classes {
                let pair = (*class, known.id);
                let is_schools = self.seats.stored.get(&pair).is_some_and(|it| it.anchors);
                let is_open = is_schools && listed.contains(class);
                let leaves =
                    is_open && !self.seats.planned.contains(&pair) && !in_doubt.contains(&known.id);
                plan.leaves.0 += usize::from(leaves || closing.contains(class));
                plan.leaves.1 += usize::from(is_open || closing.contains(class));
                if leaves {
                    let id = known.id.under(class.0);
                    plan.set("enrollment", id, json!({"endedOn": self.seats.today}));
                    plan.effects.released.push(id);
                    let text = format!("{} leaves {name}", known.student.name);
                    plan.report
                        .note(Outcome::Ended, Subject::Enrollment, &Place::default(), text);
                }
            }
        }
    }

    /// A teacher can undo her own unenrolling or archiving, and so have the students again. Once
    /// the roster agrees that they are gone, that is no longer hers to undo.
    fn close_what_teachers_ended(&self, prefix: &str, listed: &[Option<ClassId>], plan: &mut Plan) {
        let new_keys = HashSet::<_>::from_iter(plan.arrivals.classes.iter().map(|it| it.1.clone()));
        let keys = self.contents.classes.iter().map(|it| &it.key);
        let standing_keys = HashSet::<_>::from_iter(keys.filter(|key| !new_keys.contains(*key)));
        let names =
            HashMap::<_, _>::from_iter(self.known.iter().map(|it| (it.id, &it.student.name)));
        let mut ended: BTreeMap<ClassId, Vec<StudentId>> = BTreeMap::new();
        for (pair @ (class, student), seat) in &self.seats.stored {
            if seat.anchors && !seat.is_current && !self.seats.planned.contains(pair) {
                ended.entry(*class).or_default().push(*student);
            }
        }

        for class in &self.stored {
            let key = class.source_key.as_ref();
            let is_gone =
                key.is_some_and(|it| it.starts_with(prefix) && !standing_keys.contains(it));
            if class.archived && !class.left_roster && is_gone {
                plan.effects.left.push(class.id);
                let text = format!("{}, which is archived, is no longer listed", class.name);
                plan.report
                    .note(Outcome::Ended, Subject::Class, &Place::default(), text);
            }
            let mut students = ended.remove(&class.id).unwrap_or_default();
            students.retain(|_| listed.contains(&Some(class.id)));
            students.sort();
            for (student, name) in students.iter().filter_map(|it| Some((it, names.get(it)?))) {
                plan.effects.released.push(student.under(class.id.0));
                let text = format!("The school confirms that {name} has left {}", class.name);
                plan.report
                    .note(Outcome::Ended, Subject::Enrollment, &Place::default(), text);
            }
        }
    }
}

fn warn(conn: &mut PgConnection, contents: &Contents, plan: &mut Plan) -> QueryResult<()> {
    let ids = Vec::from_iter(contents.students.iter().flat_map(|it| &it.sis_id));
    let is_private = students::of_school
        .eq(false)
        .and(students::sample.eq(false));
    let twins: i64 = students::table
        .filter(is_private.and(students::deleted_at.is_null()))
        .filter(students::sis_id.eq_any(ids))
        .count()
        .get_result(conn)?;
    let has_teachers = contents.adults.iter().any(|it| it.is_teacher);
    let (leaving, of) = plan.leaves;
    let warnings = [
        (twins > 0).then(|| {
            format!("Teachers added {twins} of these school IDs themselves. Merge those students afterwards.")
        }),
        (!contents.assignments.is_empty()).then(|| "Scores are left out: each teacher imports her own.".into()),
        (!has_teachers && !plan.arrivals.classes.is_empty())
            .then(|| "The file names no teachers. Give each new class one afterwards.".into()),
        (plan.leaving_percent() > super::USUAL_LEAVES).then(|| {
            format!("This ends {leaving} of {of} enrollments. Check that the set is whole and this school's.")
        }),
    ];
    for warning in warnings.into_iter().flatten() {
        plan.report.warn(warning);
    }
    Ok(())
}
