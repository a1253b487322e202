//! A student.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::checks::{Checks, LINE, PROSE};
use crate::db::schema::students;
use crate::error::{ApiError, ApiResult};
use crate::sync::{Home, Kind, Scope, SpaceKind, stored_in};

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = students, treat_none_as_null = true)]
// Lets the insert be prepared once, which an import of thousands needs.
#[diesel(treat_none_as_default_value = false)]
#[serde(rename_all = "camelCase")]
pub struct Student {
    pub name: String,
    pub given_name: Option<String>,
    pub family_name: Option<String>,
    /// The school's own id for the student. It is text, so leading zeros stay.
    pub sis_id: Option<String>,
    pub email: Option<String>,
    pub notes: Option<String>,
    /// The student or the family has opted out of check-ins.
    #[serde(default)]
    pub skips_check_ins: bool,
    /// Invented, to try the product with.
    #[serde(default)]
    sample: bool,
}

stored_in!(Student, students);

impl Kind for Student {
    const NAME: &str = "student";
    const HOME: Home = Home::Opens(SpaceKind::Student);

    fn validate(&self, checks: &mut Checks) {
        checks
            .text("name", &self.name, LINE)
            .optional_text("givenName", self.given_name.as_deref(), LINE)
            .optional_text("familyName", self.family_name.as_deref(), LINE)
            .optional_text("sisId", self.sis_id.as_deref(), 64)
            .optional_text("notes", self.notes.as_deref(), PROSE);
        if let Some(email) = self.email.as_deref().filter(|email| !email.is_empty()) {
            checks.email("email", email);
        }
    }

    /// A sample is left out of the school's records, so no real student may become one.
    fn check_links(&self, before: Option<&Self>, _scope: &mut Scope) -> ApiResult<()> {
        if self.sample && before.is_some_and(|it| !it.sample) {
            return Err(ApiError::field(
                "sample",
                "A real student cannot become a sample.",
            ));
        }
        Ok(())
    }

    fn name_only(self) -> Option<Self> {
        Some(Self {
            sis_id: None,
            email: None,
            notes: None,
            skips_check_ins: false,
            ..self
        })
    }
}
