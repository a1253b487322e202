//! The office has a student's earlier section count in the class that she is in now.

use actix_web::post;
use actix_web::web::{Data, Json, Path};
use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::gradebook::{Gradebook, Reader};
use crate::records::classes::roster::{Class, Finals, finals_of};
use crate::records::report_cards::{CardGrade, Draft, EarlierTerm, ObstacleKind, ReportTerm};
use crate::sync;

pub fn configure(config: &mut ServiceConfig) {
    config.service(carry_earlier_terms);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct TermCarrying {
    /// The class that her `earlierSection` obstacle names.
    class_id: ClassId,
    /// Whether to save nothing.
    is_preview: bool,
}

#[derive(Serialize, ToSchema)]
struct TermsCarried {
    terms: Vec<TermCarried>,
    /// Her final grade in the class. Both are null until the course's last term.
    #[schema(required)]
    before: Option<CardGrade>,
    #[schema(required)]
    after: Option<CardGrade>,
}

#[derive(Serialize, ToSchema)]
struct TermCarried {
    name: String,
    #[schema(required)]
    before: Option<CardGrade>,
    #[schema(required)]
    after: Option<CardGrade>,
}

fn draft_of(conn: &mut PgConnection, report: &ReportTerm, student: StudentId) -> ApiResult<Draft> {
    let found = Draft::all(conn, report, Some(&[student]))?.pop();
    found.ok_or(ApiError::NotFound)
}

fn with_carried(
    conn: &mut PgConnection,
    (class, student): (ClassId, StudentId),
    terms: &[EarlierTerm],
) -> ApiResult<Finals> {
    let rules = Class::load(conn, class)?.rules.unwrap_or_default();
    let mut finals = finals_of(conn, class, student)?.ok_or(ApiError::NotFound)?;
    for EarlierTerm {
        from,
        place_there,
        term,
        ..
    } in terms
    {
        let course = Gradebook::open(conn, *from, Reader::Family)?.course_of(conn, student)?;
        let name = Class::load(conn, *from)?.name;
        let carried = course.term_to_carry(*place_there, (*from, &name), &rules);
        finals.carry(&term.id, carried.ok_or(ApiError::NotFound)?);
    }
    Ok(finals)
}

fn carry(
    conn: &mut PgConnection,
    keeper: RecordKeeper,
    report: &ReportTerm,
    (class, student): (ClassId, StudentId),
) -> ApiResult<TermsCarried> {
    sync::lock_spaces(conn, &[class.space()])?;
    let before = draft_of(conn, report, student)?;
    if before.has(ObstacleKind::NotLocked) && !keeper.is_administrator {
        return Err(Cause::CardNotReady.into());
    }
    if before.has(ObstacleKind::HeldWork) {
        return Err(Cause::WorkStillHeld.into());
    }
    let mut obstacles = before.obstacles.iter();
    let obstacle =
        obstacles.find(|it| it.kind == ObstacleKind::EarlierSection && it.class_id == class);
    let terms = &obstacle.ok_or(Cause::NothingToCarry)?.uncounted;
    let finals = with_carried(conn, (class, student), terms)?;
    let edit = (
        "enrollment",
        student.under(class.0),
        json!({"finals": finals}),
    );
    sync::apply_for_school(conn, keeper.id, vec![edit])?;

    let final_in = |draft: &Draft| draft.card.class(class)?.final_grade.clone();
    let after = draft_of(conn, report, student)?;
    let carried = |it: &EarlierTerm| {
        let grade_in = |draft: &Draft| draft.card.class(class)?.terms[it.place].grade.clone();
        TermCarried {
            name: it.term.name.clone(),
            before: grade_in(&before),
            after: grade_in(&after),
        }
    };
    Ok(TermsCarried {
        terms: terms.iter().map(carried).collect(),
        before: final_in(&before),
        after: final_in(&after),
    })
}

/// Carries into her present class the terms that its `earlierSection` obstacle is about. Her
/// teacher's grid then shows them, and the change is audited.
#[utoipa::path(tag = "report_cards", request_body = TermCarrying, responses((status = 200, body = TermsCarried)))]
#[post("/api/admin/report-cards/terms/{id}/students/{student}/carry")]
async fn carry_earlier_terms(
    keeper: RecordKeeper,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
    Body(request): Body<TermCarrying>,
) -> ApiResult<Json<TermsCarried>> {
    let (term, student) = (path.0, StudentId(path.1));
    let run = move |conn: &mut PgConnection| {
        let report = ReportTerm::find(conn, term)?;
        conn.batch_execute("SAVEPOINT carrying")?;
        let carried = carry(conn, keeper, &report, (request.class_id, student))?;
        if request.is_preview {
            conn.batch_execute("ROLLBACK TO carrying")?;
        }
        Ok(Json(carried))
    };
    db.run_in_turn(move |conn| conn.transaction(run)).await
}
