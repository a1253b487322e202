//! The cards that the records would give now, before they are issued or corrected.

use std::collections::HashMap;

use actix_web::get;
use actix_web::web::{Data, Json, Path};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::base::db::Db;
use crate::base::db::names::student_sort_key;
use crate::base::db::schema::students;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::StudentId;
use crate::records::classes::roster::GradeLevel;
use crate::records::report_cards::{
    Draft, IssuedCard, Obstacle, ObstacleKind, ReportCard, ReportTerm,
};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(check_report_cards)
        .service(preview_report_card);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct CheckedCard {
    student_id: StudentId,
    name: String,
    #[schema(required)]
    sis_id: Option<String>,
    #[schema(required)]
    grade_level: Option<GradeLevel>,
    is_issued: bool,
    /// Whether no class has a grade, a level or a comment for her.
    is_blank: bool,
    /// The parts of her issued card that would be different now, such as a class's name or
    /// `Attendance`.
    changed: Vec<String>,
    obstacles: Vec<Obstacle>,
}

fn check(
    conn: &mut PgConnection,
    keeper: RecordKeeper,
    report: &ReportTerm,
) -> QueryResult<Vec<CheckedCard>> {
    let drafts = Draft::all(conn, report, None)?.into_iter();
    let mut drafts = HashMap::<_, _>::from_iter(drafts.map(|it| (it.student_id, it)));
    let by_name = student_sort_key(
        students::name,
        students::family_name,
        keeper.lists_by_last_name,
    );
    let ids: Vec<StudentId> = students::table
        .filter(students::id.eq_any(Vec::from_iter(drafts.keys().copied())))
        .order((by_name, students::id))
        .select(students::id)
        .load(conn)?;
    let mut issued: HashMap<StudentId, Vec<ReportCard>> = HashMap::new();
    for IssuedCard { summary, card } in IssuedCard::standing(conn, report.id, &ids)? {
        issued.entry(summary.student_id).or_default().push(card);
    }
    let checked = |draft: Draft| CheckedCard {
        student_id: draft.student_id,
        is_issued: issued.contains_key(&draft.student_id),
        is_blank: draft.card.is_blank(),
        changed: match issued.get(&draft.student_id).map(Vec::as_slice) {
            None => Vec::new(),
            Some([only]) => draft.parts_changed_since(only),
            Some(_) => vec!["Merged records".into()],
        },
        name: draft.card.student.name,
        sis_id: draft.card.student.sis_id,
        grade_level: draft.card.student.grade_level,
        obstacles: draft.obstacles,
    };
    Ok(ids
        .iter()
        .filter_map(|id| drafts.remove(id))
        .map(checked)
        .collect())
}

/// Lists each student who gets a card, by name, with what holds it back and what has changed since
/// it was issued. It works out every card, so it takes about as long as issuing. It holds no grade.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = Vec<CheckedCard>)))]
#[get("/api/admin/report-cards/terms/{id}/check")]
async fn check_report_cards(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<Vec<CheckedCard>>> {
    let _turn = db.long_turn().await?;
    db.run(move |conn| {
        let report = ReportTerm::find(conn, *id)?;
        Ok(Json(check(conn, keeper, &report)?))
    })
    .await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct CardPreview {
    /// Held work is left out of it.
    card: ReportCard,
    obstacles: Vec<Obstacle>,
    /// The version that a correction would replace.
    #[schema(required)]
    issued: Option<IssuedCard>,
    /// Her later cards of the year that a correction would change too, in order.
    later: Vec<LaterCard>,
}

#[derive(Serialize, ToSchema)]
struct LaterCard {
    issued: ReportCard,
    card: ReportCard,
}

/// A card that is held back is left out, since a correction would not change it.
fn later_cards(
    conn: &mut PgConnection,
    report: &ReportTerm,
    students: &[StudentId],
) -> QueryResult<Vec<LaterCard>> {
    let mut later = Vec::new();
    for term in report
        .of_its_year(conn)?
        .iter()
        .filter(|it| it.place > report.place)
    {
        let Some(issued) = IssuedCard::standing(conn, term.id, students)?
            .into_iter()
            .next()
        else {
            continue;
        };
        let draft = Draft::all(conn, term, Some(students))?.pop();
        let is_due = |it: &Draft| {
            it.obstacles.is_empty() && !it.parts_changed_since(&issued.card).is_empty()
        };
        if let Some(mut draft) = draft.filter(is_due) {
            draft.follow(Some(&issued), term);
            later.push(LaterCard {
                issued: issued.card,
                card: draft.card,
            });
        }
    }
    Ok(later)
}

/// Shows one student's card as it would be issued now. The office reads no gradebook, so it gets
/// the card only once the term is locked in her classes. An administrator always does. The office
/// gets no comment that mentions a plan.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = CardPreview)))]
#[get("/api/admin/report-cards/terms/{id}/students/{student}")]
async fn preview_report_card(
    keeper: RecordKeeper,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
) -> ApiResult<Json<CardPreview>> {
    let (term, students) = (path.0, [StudentId(path.1)]);
    db.run(move |conn| {
        let report = ReportTerm::find(conn, term)?;
        let draft = Draft::all(conn, &report, Some(&students))?.pop();
        let mut draft = draft.ok_or(ApiError::NotFound)?;
        let issued = IssuedCard::standing(conn, term, &students)?
            .into_iter()
            .next();
        draft.follow(issued.as_ref(), &report);
        if !keeper.is_administrator {
            if draft.has(ObstacleKind::NotLocked) {
                return Err(Cause::CardNotReady.into());
            }
            draft.card.leave_out_plans();
        }
        Ok(Json(CardPreview {
            card: draft.card,
            obstacles: draft.obstacles,
            later: later_cards(conn, &report, &students)?,
            issued,
        }))
    })
    .await
}
