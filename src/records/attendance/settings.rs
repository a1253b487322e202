//! How the school takes attendance, and its codes.

use std::collections::HashSet;

use actix_web::get;
use actix_web::web::{Data, Json};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::sql_types::Jsonb;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::AttendanceState::{self, Absent, Present, Tardy};
use crate::accounts::Caller;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::json_column::stored_as_json;
use crate::base::db::schema::installation;
use crate::base::error::{ApiError, ApiResult};

pub(super) const MAX_CODE: usize = 40;
const MAX_LETTERS: usize = 2;
const MAX_DELAY_MINUTES: u16 = 8 * 60;
const MAX_MAKE_UP_DAYS: u8 = 10;
const MAX_CHRONIC_FROM_DAYS: u16 = 180;

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_attendance_settings);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AttendanceSettings {
    /// Whether attendance is taken once a day, and not in each period.
    pub daily: bool,
    pub codes: Vec<AttendanceCode>,
    /// A day is absent when she missed more than this share of the minutes that were taken.
    pub absent_above_percent: u8,
    /// Nobody is chronically absent with fewer recorded days.
    pub chronic_from_days: u16,
    /// How long an unexplained absence waits before the family is mailed.
    pub notice_delay_minutes: u16,
    /// The school days that are offered for making up work, for each excused day.
    pub make_up_days: u8,
}

stored_as_json!(AttendanceSettings);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AttendanceCode {
    /// What marks name it by. Once it is saved, its `state` and `excused` cannot change.
    pub id: String,
    pub name: String,
    /// One or two characters, for the register.
    pub letter: String,
    pub state: AttendanceState,
    pub excused: bool,
    /// It is no longer offered, and still names the marks that have it.
    #[serde(default)]
    pub retired: bool,
}

impl Default for AttendanceSettings {
    fn default() -> Self {
        let code = |id: &str, name: &str, letter: &str, state, excused| AttendanceCode {
            id: id.into(),
            name: name.into(),
            letter: letter.into(),
            state,
            excused,
            retired: false,
        };
        Self {
            daily: false,
            codes: vec![
                code("absent", "Absent", "A", Absent, false),
                code("tardy", "Tardy", "T", Tardy, false),
                code("excusedAbsence", "Excused absence", "E", Absent, true),
                code("excusedTardy", "Excused tardy", "ET", Tardy, true),
                code("activity", "School activity", "S", Present, true),
            ],
            absent_above_percent: 50,
            chronic_from_days: 10,
            notice_delay_minutes: 30,
            make_up_days: 1,
        }
    }
}

impl AttendanceSettings {
    pub fn load(conn: &mut PgConnection) -> QueryResult<Self> {
        let stored = installation::table.select(installation::attendance);
        Ok(stored.first::<Option<Self>>(conn)?.unwrap_or_default())
    }

    pub fn code(&self, id: Option<&str>) -> Option<&AttendanceCode> {
        self.codes.iter().find(|it| Some(&*it.id) == id)
    }

    /// Refuses a code that is unknown, or that means something else than the mark says.
    pub fn check_code(
        &self,
        id: Option<&str>,
        (state, excused): (Option<AttendanceState>, bool),
    ) -> ApiResult<()> {
        let problem = match self.code(id) {
            None if id.is_some() => "The school has no such code.",
            Some(code) if (Some(code.state), code.excused) != (state, excused) => {
                "This code has another state, or is excused differently."
            }
            _ => return Ok(()),
        };
        Err(ApiError::field("code", problem))
    }

    /// These settings in place of `stored`. A code that is left out is retired, because marks may
    /// have it, even in a browser that is offline.
    pub fn replacing(mut self, stored: &Self) -> ApiResult<Self> {
        let mut checks = Checks::default();
        for (place, code) in self.codes.iter().enumerate() {
            let old = stored.code(Some(&code.id));
            checks.that(
                old.is_none_or(|old| (old.state, old.excused) == (code.state, code.excused)),
                &format!("codes[{place}].state"),
                "A saved code keeps its meaning. Retire it, and add another.",
            );
        }
        for old in &stored.codes {
            if self.code(Some(&old.id)).is_none() {
                self.codes.push(AttendanceCode {
                    retired: true,
                    ..old.clone()
                });
            }
        }
        self.validate(&mut checks);
        checks.finish()?;
        Ok(self)
    }

    fn validate(&self, checks: &mut Checks) {
        let (mut ids, mut letters) = (HashSet::new(), HashSet::from(["P".to_owned()]));
        for (place, code) in self.codes.iter().enumerate() {
            let field = |name| format!("codes[{place}].{name}");
            let has_own_letter = code.retired || letters.insert(code.letter.trim().to_uppercase());
            checks
                .text(&field("id"), &code.id, MAX_CODE)
                .that(ids.insert(&code.id), &field("id"), "Another code has this.")
                .text(&field("name"), &code.name, MAX_CODE)
                .text(&field("letter"), &code.letter, MAX_LETTERS)
                .that(
                    has_own_letter,
                    &field("letter"),
                    "Another code has this. P stands for Present.",
                );
        }
        let offers = |state| {
            let mut codes = self.codes.iter();
            codes.any(|it| it.state == state && !it.excused && !it.retired)
        };
        checks
            .list("codes", &self.codes)
            .that(
                offers(Absent) && offers(Tardy),
                "codes",
                "Keep a code for an unexcused absence, and one for an unexcused tardy.",
            )
            .that(
                self.absent_above_percent < 100,
                "absentAbovePercent",
                "Use 0 to 99.",
            )
            .that(
                (1..=MAX_CHRONIC_FROM_DAYS).contains(&self.chronic_from_days),
                "chronicFromDays",
                format!("Use 1 to {MAX_CHRONIC_FROM_DAYS}."),
            )
            .that(
                self.notice_delay_minutes <= MAX_DELAY_MINUTES,
                "noticeDelayMinutes",
                format!("Use 0 to {MAX_DELAY_MINUTES}."),
            )
            .that(
                self.make_up_days <= MAX_MAKE_UP_DAYS,
                "makeUpDays",
                format!("Use 0 to {MAX_MAKE_UP_DAYS}."),
            );
    }
}

/// Reads how the school takes attendance. It has defaults until an administrator saves others.
#[utoipa::path(tag = "attendance", responses((status = 200, body = AttendanceSettings)))]
#[get("/api/attendance/settings")]
async fn read_attendance_settings(_: Caller, db: Data<Db>) -> ApiResult<Json<AttendanceSettings>> {
    db.run(|conn| Ok(Json(AttendanceSettings::load(conn)?)))
        .await
}

#[cfg(test)]
mod tests {
    use super::AttendanceSettings;

    #[test]
    fn the_browser_has_the_same_defaults() {
        let browsers = include_str!("../../../data/attendance.json");
        let browsers: AttendanceSettings = serde_json::from_str(browsers).unwrap();
        assert_eq!(browsers, AttendanceSettings::default());
    }
}
