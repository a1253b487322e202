//! Kinds with one record per student and key, such as one grade per student and assignment.
//!
//! Such a record's id is worked out from its key, so two devices never make two of them.
//! `frontend/src/domain/records/derivedId.ts` works out the same ids.

use diesel::QueryResult;
use serde::Serialize;
use uuid::Uuid;

use super::locks::id_in;
use super::{EditContext, Fields};
use crate::base::ids::StudentId;

/// The field by which a record names the student whom it is about.
pub const STUDENT_FIELD: &str = "studentId";

pub struct OnePerStudent<K> {
    pub key: Key,
    /// What `delete` turns the record into. It never goes to the trash, because the next thing
    /// typed for that student would get the same id and be hidden there.
    pub cleared: fn(&K, &mut EditContext) -> QueryResult<K>,
    /// Combines two records with the same key when their students are merged. Where both have a
    /// value, keep the first record's. The other value stays in the history.
    pub merged: fn(K, K) -> K,
}

/// The fields that tell one student's records of a kind apart. They and `studentId` never change.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    /// Required fields that hold an id, a date, a whole number or a word, such as
    /// `["classId", "date"]`.
    Fields(&'static [&'static str]),
    /// A parent record's id. Only enrollments and grades use this; give a new kind `Fields`. The
    /// kind's name is not part of the id, so two kinds under one parent would get the same ids.
    Parent(&'static str),
}

impl Key {
    pub fn fields(&self) -> &[&'static str] {
        match self {
            Self::Fields(fields) => fields,
            Self::Parent(field) => std::slice::from_ref(field),
        }
    }

    /// The UUID namespace that all students' records with this key derive their ids from. `None`
    /// when a key field is missing.
    pub fn namespace(self, kind: &str, record: &Fields) -> Option<Uuid> {
        match self {
            Self::Parent(field) => id_in(record, field),
            Self::Fields(fields) => {
                let mut parts = vec![kind.to_owned()];
                for field in fields {
                    let value = record.get(*field)?;
                    let number = value.as_i64().map(|it| it.to_string());
                    parts.push(number.or(value.as_str().map(String::from))?);
                }
                let name = parts.join("/");
                Some(Uuid::new_v5(&Uuid::NAMESPACE_URL, name.as_bytes()))
            }
        }
    }

    /// The only id that a record with these fields may have.
    pub fn id(self, kind: &str, record: &Fields) -> Option<Uuid> {
        Some(student_in(record)?.under(self.namespace(kind, record)?))
    }

    /// The error message for a sender who chose another id. It says how to derive the right one.
    pub(super) fn advice(self, kind: &str) -> String {
        let namespace = match self {
            Self::Parent(_) => "the parent record's namespace".into(),
            Self::Fields(fields) => {
                let values = fields.join("}/{");
                format!("the namespace that is the UUID v5 of the URL {kind}/{{{values}}}")
            }
        };
        format!("Use the UUID v5 of the student's id in {namespace}.")
    }
}

pub fn student_in(record: &Fields) -> Option<StudentId> {
    id_in(record, STUDENT_FIELD).map(StudentId)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Key;

    /// `derivedId.test.ts` expects the same ids.
    #[test]
    fn an_id_follows_from_the_key_and_the_student() {
        let record = json!({
            "classId": "0b6c2f0e-6f0a-4c58-9d0c-3d1f5a7e9b21",
            "studentId": "7d1e4a52-3c9b-4f06-8a17-5e2b9c0d4f63",
            "date": "2026-09-11",
        });
        let id = |key: Key| {
            let derived = key.id("attendance", record.as_object().unwrap());
            derived.map(|it| it.to_string())
        };
        assert_eq!(
            id(Key::Parent("classId")).unwrap(),
            "5f9eba3f-68d9-5fbb-ab00-22db3c8bb009"
        );
        assert_eq!(
            id(Key::Fields(&["classId", "date"])).unwrap(),
            "b16aff8d-595f-5cb8-8c71-a030ab3e5409"
        );
        assert_eq!(id(Key::Fields(&["classId", "period"])), None);
    }
}
