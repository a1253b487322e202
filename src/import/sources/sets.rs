//! Sources that come as a set of tables about a whole school.

use super::fields::{Aliases, Field};

pub struct SetSource {
    pub name: &'static str,
    /// Sets with one prefix know a student or a class by the same key.
    pub key_prefix: &'static str,
    /// For a student who has no other.
    pub key_is_a_school_id: bool,
    /// The first has the students.
    pub parts: &'static [Part],
}

pub struct Part {
    /// Without the extension, and with `|` between its spellings.
    pub file: &'static str,
    pub holds: Holds,
    /// For a file without a column of roles.
    pub role: &'static str,
    pub needs: &'static [Field],
    pub aliases: Aliases,
}

/// Tables are read in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holds {
    /// Its `Status` says whether a file is whole.
    Manifest,
    Roles,
    People,
    Classes,
    Enrollments,
    Relationships,
}

const ONEROSTER: &[Part] = &[
    Part {
        file: "users",
        holds: Holds::People,
        role: "",
        needs: &[Field::Key],
        aliases: &[
            (Field::Key, "sourcedId"),
            (Field::SisId, "identifier | userNumber"),
            (Field::Relatives, "agentSourcedIds | agents"),
        ],
    },
    Part {
        file: "manifest",
        holds: Holds::Manifest,
        role: "",
        needs: &[],
        aliases: &[(Field::Key, "propertyName"), (Field::Status, "value")],
    },
    Part {
        file: "roles",
        holds: Holds::Roles,
        role: "",
        needs: &[Field::PersonKey, Field::Role],
        aliases: &[
            (Field::PersonKey, "userSourcedId"),
            (Field::EndDate, "endDate | roleEndDate"),
        ],
    },
    Part {
        file: "classes",
        holds: Holds::Classes,
        role: "",
        needs: &[Field::Key, Field::Class],
        aliases: &[
            (Field::Key, "sourcedId"),
            (Field::Class, "title"),
            (Field::Period, "periods | classCode | code"),
        ],
    },
    Part {
        file: "enrollments",
        holds: Holds::Enrollments,
        role: "",
        needs: &[Field::ClassKey, Field::PersonKey, Field::Role],
        aliases: &[
            (Field::ClassKey, "classSourcedId"),
            (Field::PersonKey, "userSourcedId"),
            (Field::EndDate, "endDate"),
        ],
    },
    Part {
        file: "relationships",
        holds: Holds::Relationships,
        role: "",
        needs: &[Field::PersonKey, Field::Relatives, Field::Role],
        aliases: &[
            (Field::PersonKey, "userSourcedId"),
            (Field::Relatives, "relationshipUserSourcedId"),
            (Field::Role, "relationshipRole"),
        ],
    },
];

pub const CLEVER_STUDENT: Aliases = &[
    (Field::SisId, "Student_number | Student_id"),
    (Field::GuardianName, "Contact_name"),
    (Field::GuardianEmail, "Contact_email"),
    (Field::GuardianType, "Contact_type"),
    (Field::GuardianRelation, "Contact_relationship"),
];

const CLEVER: &[Part] = &[
    Part {
        file: "students | student",
        holds: Holds::People,
        role: "student",
        needs: &[Field::Key],
        aliases: &[
            (Field::Key, "Student_id"),
            (Field::SisId, "Student_number"),
            (Field::GuardianName, "Contact_name"),
            (Field::GuardianEmail, "Contact_email"),
            (Field::GuardianType, "Contact_type"),
            (Field::GuardianRelation, "Contact_relationship"),
        ],
    },
    Part {
        file: "teachers | teacher",
        holds: Holds::People,
        role: "teacher",
        needs: &[Field::Key],
        aliases: &[(Field::Key, "Teacher_id"), (Field::Email, "Teacher_email")],
    },
    Part {
        file: "sections | section",
        holds: Holds::Classes,
        role: "",
        needs: &[Field::Key],
        aliases: &[
            (Field::Key, "Section_id"),
            (Field::Class, "Name"),
            (Field::Course, "Course_name"),
            (Field::Period, "Period | Section_number"),
            (
                Field::Teacher,
                "Teacher_id | Teacher_2_id | Teacher_3_id | Teacher_4_id | Teacher_5_id | \
                 Teacher_6_id | Teacher_7_id | Teacher_8_id | Teacher_9_id | Teacher_10_id",
            ),
        ],
    },
    Part {
        file: "enrollments | enrollment",
        holds: Holds::Enrollments,
        role: "student",
        needs: &[Field::ClassKey, Field::PersonKey],
        aliases: &[
            (Field::ClassKey, "Section_id"),
            (Field::PersonKey, "Student_id"),
        ],
    },
];

const SDS_ENROLLMENTS: Part = Part {
    file: "StudentEnrollment | StudentEnrollments",
    holds: Holds::Enrollments,
    role: "student",
    needs: &[Field::ClassKey, Field::PersonKey],
    aliases: &[
        (Field::ClassKey, "Section SIS ID"),
        (Field::PersonKey, "SIS ID"),
    ],
};

const SDS_CLASSIC: &[Part] = &[
    Part {
        file: "Student | Students",
        holds: Holds::People,
        role: "student",
        needs: &[Field::Key],
        aliases: &[(Field::Key, "SIS ID"), (Field::SisId, "Student Number")],
    },
    Part {
        file: "Teacher | Teachers",
        holds: Holds::People,
        role: "teacher",
        needs: &[Field::Key],
        aliases: &[(Field::Key, "SIS ID")],
    },
    Part {
        file: "User | Users",
        holds: Holds::People,
        role: "guardian",
        needs: &[Field::Key],
        aliases: &[(Field::Key, "Email")],
    },
    Part {
        file: "Section | Sections",
        holds: Holds::Classes,
        role: "",
        needs: &[Field::Key],
        aliases: &[
            (Field::Key, "SIS ID"),
            (Field::Class, "Section Name"),
            (Field::Course, "Course Name"),
            (Field::Period, "Periods | Section Number"),
        ],
    },
    SDS_ENROLLMENTS,
    Part {
        file: "TeacherRoster | TeacherRosters",
        role: "teacher",
        ..SDS_ENROLLMENTS
    },
    Part {
        file: "GuardianRelationship | GuardianRelationships",
        holds: Holds::Relationships,
        role: "guardian",
        needs: &[Field::PersonKey, Field::Relatives],
        aliases: &[(Field::PersonKey, "SIS ID"), (Field::Relatives, "Email")],
    },
];

pub const SETS: &[SetSource] = &[
    SetSource {
        name: "OneRoster or School Data Sync v2.1",
        key_prefix: "oneroster",
        key_is_a_school_id: false,
        parts: ONEROSTER,
    },
    SetSource {
        name: "School Data Sync (classic)",
        key_prefix: "sds",
        key_is_a_school_id: true,
        parts: SDS_CLASSIC,
    },
    SetSource {
        name: "Clever",
        key_prefix: "clever",
        key_is_a_school_id: true,
        parts: CLEVER,
    },
];

pub const TEACHER_ROLES: &str =
    "teacher | co-teacher | instructor | faculty | professor | lecturer";
pub const GUARDIAN_ROLES: &str =
    "parent | guardian | parent/guardian | legal guardian | mother | father";
pub const OTHER_ADULT_ROLES: &str = "administrator | aide | proctor | relative | staff | counselor | \
    principal | siteAdministrator | districtAdministrator | systemAdministrator";
/// An emergency contact is not a guardian, even when she is the child's mother.
pub const GUARDIAN_TYPES: &str = "guardian | parent | parent/guardian | primary | secondary";
/// Types of contact that leave it to the relationship.
pub const OPEN_TYPES: &str = "family";
pub const GONE: &str = "tobedeleted | inactive | withdrawn | deleted";
