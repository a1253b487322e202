//! The office reminds teachers, locks a term and reopens a class.

use std::collections::BTreeMap;

use actix_web::post;
use actix_web::web::{Data, Json, Path};
use askama::Template;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::accounts::account::AccountStatus;
use crate::admin::school::lock_open_classes;
use crate::base::checks::{Checks, LINE};
use crate::base::clock;
use crate::base::db::Db;
use crate::base::db::schema::{space_members, users};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, UserId};
use crate::base::installation::public_url;
use crate::base::mail::{Mail, MailRank, Mailer, one_line};
use crate::records::classes::roster::{Class, TermState};
use crate::records::report_cards::{ReportTerm, TermClass};
use crate::sync;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(remind_teachers)
        .service(lock_term)
        .service(reopen_classes);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct ChosenClasses {
    /// Null for all of the term's.
    class_ids: Option<Vec<ClassId>>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ClassesChanged {
    /// Those that were in that state already are not counted.
    classes: usize,
}

/// The classes of a term that a request names, read under their locks.
struct Chosen {
    by: UserId,
    report: ReportTerm,
    classes: Vec<TermClass>,
}

impl Chosen {
    fn lock(
        conn: &mut PgConnection,
        by: UserId,
        term: Uuid,
        ids: Option<&[ClassId]>,
    ) -> ApiResult<Self> {
        sync::take_schools_turn(conn)?;
        let report = ReportTerm::find(conn, term)?;
        if clock::today(conn)? < report.term.start {
            let term = report.term.name;
            return Err(Cause::TermNotBegun { term }.into());
        }
        lock_open_classes(conn, Some(by))?;
        let mut classes = TermClass::all(conn, &report)?;
        classes.retain(|it| it.running.is_some() && ids.is_none_or(|ids| ids.contains(&it.id)));
        let is_found = |id: &ClassId| classes.iter().any(|it| it.id == *id);
        if !ids.unwrap_or_default().iter().all(is_found) {
            return Err(ApiError::field(
                "classIds",
                "One of these classes has no part in this term.",
            ));
        }
        Ok(Self {
            by,
            report,
            classes,
        })
    }

    fn only(mut self, is_wanted: impl Fn(&TermClass) -> bool) -> Self {
        self.classes.retain(is_wanted);
        self
    }

    /// `edit` gets each class and its own id for the term.
    fn change(
        &self,
        conn: &mut PgConnection,
        edit: impl Fn(&Class, &str) -> Value,
    ) -> ApiResult<ClassesChanged> {
        let of_class =
            |it: &TermClass| Some(("class", it.id.0, edit(&it.class, &it.running.as_ref()?.id)));
        let edits = Vec::from_iter(self.classes.iter().filter_map(of_class));
        let classes = edits.len();
        sync::apply_for_school(conn, self.by, edits)?;
        Ok(ClassesChanged { classes })
    }
}

#[derive(Template)]
#[template(path = "mail/term_reminder.txt")]
struct ReminderMail {
    term: String,
    classes: Vec<String>,
    url: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TeachersReminded {
    /// Their names. Each finds the reminder in the app.
    teachers: Vec<String>,
    /// Whether they also get a mail.
    by_mail: bool,
    /// The names of the classes that no active account teaches.
    without_teacher: Vec<String>,
}

fn remind(conn: &mut PgConnection, mailer: &Mailer, chosen: Chosen) -> ApiResult<TeachersReminded> {
    let chosen = chosen.only(|it| it.state() == Some(TermState::Open) && !it.class.archived);
    chosen.change(conn, Class::edit_to_remind)?;
    let mut by_teacher: BTreeMap<(String, String), Vec<String>> = BTreeMap::new();
    let mut without_teacher = Vec::new();
    for TermClass { id, class, .. } in chosen.classes {
        let teachers: Vec<(String, String)> = space_members::table
            .inner_join(users::table.on(users::id.eq(space_members::user_id)))
            .filter(space_members::space_id.eq(id))
            .filter(users::status.eq(AccountStatus::Active))
            .select((users::name, users::email))
            .load(conn)?;
        without_teacher.extend(teachers.is_empty().then(|| class.name.clone()));
        for teacher in teachers {
            by_teacher
                .entry(teacher)
                .or_default()
                .push(one_line(&class.name));
        }
    }
    let term = one_line(&chosen.report.term.name);
    let url = format!("{}/finals", public_url(conn)?.unwrap_or_default());
    let (mut teachers, mut mails) = (Vec::new(), Vec::new());
    for ((name, address), classes) in by_teacher {
        let body = ReminderMail {
            term: term.clone(),
            classes,
            url: url.clone(),
        };
        let subject = format!("Your {term} grades are due");
        mails.push(Mail::from_template(&address, &subject, &body).ranked(MailRank::Notice));
        teachers.push(name);
    }
    let by_mail = mailer.queue_all(conn, &mails)?;
    Ok(TeachersReminded {
        teachers,
        by_mail,
        without_teacher,
    })
}

/// Reminds the teachers of the classes that have not completed the term.
#[utoipa::path(tag = "report_cards", request_body = ChosenClasses, responses((status = 200, body = TeachersReminded)))]
#[post("/api/admin/report-cards/terms/{id}/remind")]
async fn remind_teachers(
    keeper: RecordKeeper,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
    Body(request): Body<ChosenClasses>,
) -> ApiResult<Json<TeachersReminded>> {
    db.run_in_turn(move |conn| {
        conn.transaction(|conn| {
            let chosen = Chosen::lock(conn, keeper.id, *id, request.class_ids.as_deref())?;
            remind(conn, &mailer, chosen).map(Json)
        })
    })
    .await
}

fn close(conn: &mut PgConnection, chosen: Chosen) -> ApiResult<ClassesChanged> {
    let chosen = chosen.only(|it| it.state() != Some(TermState::Closed) && !it.is_empty);
    let today = clock::today(conn)?;
    let has_ended = |class: &Class| {
        let span = class.calendar.as_ref().and_then(|it| it.span());
        !chosen.report.is_of_this_year && span.is_some_and(|(_, last)| last < today)
    };
    chosen.change(conn, |class, term| {
        let mut edit = class.edit_to_close(term);
        // Its teacher took it out of the archive only to make the change that the office asked for.
        if has_ended(class) && class.waits_only_for(term) {
            edit["archived"] = true.into();
        }
        edit
    })
}

/// Locks the term, whether or not a class is complete. A class with nothing in it is left open,
/// because a locked term would keep its teacher from setting its rules. A class of an earlier year
/// that was reopened goes back into the archive.
#[utoipa::path(tag = "report_cards", request_body = ChosenClasses, responses((status = 200, body = ClassesChanged)))]
#[post("/api/admin/report-cards/terms/{id}/lock")]
async fn lock_term(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(request): Body<ChosenClasses>,
) -> ApiResult<Json<ClassesChanged>> {
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| {
        conn.transaction(|conn| {
            let chosen = Chosen::lock(conn, keeper.id, *id, request.class_ids.as_deref())?;
            close(conn, chosen).map(Json)
        })
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct ClassReopening {
    class_ids: Vec<ClassId>,
    /// The teachers read it, and the audit log keeps it.
    reason: String,
}

/// Unlocks the term in these classes. Their issued cards stay as they are.
#[utoipa::path(tag = "report_cards", request_body = ClassReopening, responses((status = 200, body = ClassesChanged)))]
#[post("/api/admin/report-cards/terms/{id}/reopen")]
async fn reopen_classes(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(request): Body<ClassReopening>,
) -> ApiResult<Json<ClassesChanged>> {
    Checks::default()
        .text("reason", &request.reason, LINE)
        .finish()?;
    db.run_in_turn(move |conn| {
        conn.transaction(|conn| {
            Chosen::lock(conn, keeper.id, *id, Some(&request.class_ids))?
                .only(|it| it.state() != Some(TermState::Open))
                .change(conn, |class, term| {
                    class.edit_to_reopen(term, request.reason.trim())
                })
                .map(Json)
        })
    })
    .await
}
