//! What a token may do. A route that is not listed here takes no token.

use crate::accounts::role::{Ability, Role};
use crate::base::db::text_enum::text_enum;

text_enum! {
    #[derive(PartialOrd, Ord)]
    #[serde(rename_all = "camelCase")]
    pub enum TokenScope {
        /// Preview and import the school's roster.
        Roster,
        /// Read the school's students, contacts and classes.
        Directory,
        /// Read the school's attendance.
        Attendance,
        /// Read the school's reports.
        Reports,
        /// Read the owner's own classes and records.
        ReadClasses,
        /// Read and change them.
        WriteClasses,
    }
}

impl TokenScope {
    fn routes(self) -> &'static [&'static str] {
        match self {
            Self::Roster => &[
                "POST /api/admin/imports/preview",
                "POST /api/admin/imports",
                "GET /api/admin/imports",
            ],
            Self::Directory => &[
                "GET /api/admin/students",
                "GET /api/admin/students/{id}",
                "GET /api/admin/contacts",
                "GET /api/admin/classes",
                "GET /api/admin/classes/{id}",
            ],
            Self::Attendance => &[
                "GET /api/admin/attendance/day",
                "GET /api/admin/attendance/report",
            ],
            Self::Reports => &[
                "GET /api/admin/reports/attention",
                "GET /api/admin/reports/classes",
                "GET /api/admin/reports/contact",
                "GET /api/admin/reports/grades",
                "GET /api/admin/reports/reviews",
                "GET /api/admin/reports/skills",
                "GET /api/admin/reports/standards",
                "GET /api/admin/reports/summary",
            ],
            Self::ReadClasses => &[
                "POST /api/sync/pull",
                "GET /api/sync/classes/{id}",
                "GET /api/sync/history/{kind}/{id}",
            ],
            Self::WriteClasses => &["POST /api/sync/push"],
        }
    }

    /// A push's answer holds records, so writing includes reading.
    pub fn covers(self, route: &str) -> bool {
        let is_reading = self == Self::WriteClasses && Self::ReadClasses.covers(route);
        is_reading || self.routes().contains(&route)
    }

    pub fn suits(self, role: Role) -> bool {
        role.may(match self {
            Self::Roster | Self::Directory | Self::Attendance => Ability::KeepRecords,
            Self::Reports => Ability::Administer,
            Self::ReadClasses | Self::WriteClasses => Ability::Teach,
        })
    }

    /// As a person reads it, such as in the audit log.
    pub fn title(self) -> &'static str {
        match self {
            Self::Roster => "import the roster",
            Self::Directory => "read the directory",
            Self::Attendance => "read attendance",
            Self::Reports => "read reports",
            Self::ReadClasses => "read own classes",
            Self::WriteClasses => "change own classes",
        }
    }
}
