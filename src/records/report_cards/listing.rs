//! How one class appears on report cards and transcripts. The office sets it.

use std::collections::HashMap;

use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::card::CardGrade;
use super::{GpaCourse, PLAN_PROBLEM, ReportCardSettings, names_a_plan};
use crate::base::checks::Checks;
use crate::base::db::schema::{class_listings, classes};
use crate::base::ids::ClassId;
use crate::records::classes::roster::FinalMark;

const MAX_TITLE: usize = 100;
const MAX_CREDITS: u8 = 20;
const MAX_WEIGHT: u8 = 2;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema, Queryable)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ClassListing {
    /// Whether it is on no card, as for a club.
    pub is_left_off: bool,
    /// Printed in place of the class's name. A class with credits needs one.
    #[schema(required)]
    pub title: Option<String>,
    /// Null keeps the class off transcripts.
    #[schema(required)]
    pub credits: Option<Decimal>,
    /// What the weighted GPA adds to a passing grade's points.
    pub weight: Decimal,
    /// The id of the term after which the course is over. Null for the year's last.
    #[schema(required)]
    pub ends_with: Option<String>,
}

impl ClassListing {
    /// A class that is missing has the default.
    pub fn of_all(conn: &mut PgConnection) -> QueryResult<HashMap<ClassId, Self>> {
        let columns = (
            class_listings::is_left_off,
            class_listings::title,
            class_listings::credits,
            class_listings::weight,
            classes::ends_with,
        );
        let rows = class_listings::table
            .inner_join(classes::table.on(classes::id.eq(class_listings::class_id)))
            .select((classes::id, columns));
        Ok(HashMap::from_iter(rows.load::<(ClassId, Self)>(conn)?))
    }

    /// Stores all but `ends_with`. Teachers need that, so it is a field of the class.
    pub fn store(&self, conn: &mut PgConnection, class: ClassId) -> QueryResult<usize> {
        let fields = (
            class_listings::is_left_off.eq(self.is_left_off),
            class_listings::title.eq(&self.title),
            class_listings::credits.eq(self.credits),
            class_listings::weight.eq(self.weight),
        );
        diesel::insert_into(class_listings::table)
            .values((class_listings::class_id.eq(class), fields))
            .on_conflict(class_listings::class_id)
            .do_update()
            .set(fields)
            .execute(conn)
    }

    pub fn validate(&self, checks: &mut Checks) {
        let fits = |value: Decimal, most: u8| (Decimal::ZERO..=most.into()).contains(&value);
        if self.title.is_some() || self.credits.is_some() {
            let title = self.title.as_deref().unwrap_or_default();
            checks.text("title", title, MAX_TITLE).that(
                !names_a_plan(title),
                "title",
                PLAN_PROBLEM,
            );
        }
        checks
            .that(
                fits(self.credits.unwrap_or_default(), MAX_CREDITS),
                "credits",
                format!("Use 0 to {MAX_CREDITS}."),
            )
            .points("credits", self.credits)
            .that(
                fits(self.weight, MAX_WEIGHT),
                "weight",
                format!("Use 0 to {MAX_WEIGHT}."),
            )
            .points("weight", self.weight)
            .optional_text("endsWith", self.ends_with.as_deref(), MAX_TITLE);
    }

    /// The course with this grade, or `None` if the class has no credits. A failing letter that the
    /// school does not list is worth 0. A passing one gets no points, which holds the card back.
    pub(super) fn course(
        &self,
        grade: Option<&CardGrade>,
        settings: &ReportCardSettings,
    ) -> Option<GpaCourse> {
        let ungraded = GpaCourse {
            title: self.title.clone()?,
            credits: self.credits?,
            weight: self.weight,
            letter: None,
            mark: Some(FinalMark::NoGrade),
            points: None,
            passes: false,
        };
        Some(match grade {
            None => ungraded,
            Some(&CardGrade::Marked { mark }) => GpaCourse {
                mark: Some(mark),
                passes: mark == FinalMark::Pass,
                ..ungraded
            },
            Some(CardGrade::Lettered { letter, passes, .. }) => {
                let listed = settings.points_for(letter).map(|it| it.points);
                GpaCourse {
                    letter: Some(letter.clone()),
                    mark: None,
                    points: listed.or((!passes).then_some(Decimal::ZERO)),
                    passes: *passes,
                    ..ungraded
                }
            }
        })
    }
}
