//! What a kind of record tells the sync engine about itself.

use chrono::{DateTime, Utc};
use diesel::{PgConnection, QueryResult};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    EditContext, Fields, InBulk, KeyedList, Meta, OnePerStudent, Operation, Stored, registry,
};
use crate::base::audit::Note;
use crate::base::checks::Checks;
use crate::base::error::ApiResult;
use crate::base::ids::SpaceId;
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;

/// The space that records of a kind live in.
#[derive(Clone, Copy)]
pub enum Home {
    /// The teacher's own space.
    Teacher,
    /// A space of its own, which has the record's id.
    Opens(SpaceKind),
    /// The class or student that a field names. While the field is null, the teacher's own space.
    NamedBy(&'static str, SpaceKind),
    /// The space of another record, which `field` points at. A grade lives beside its assignment.
    /// The field must be `FIXED`.
    Beside {
        field: &'static str,
        kind: &'static str,
    },
}

impl Home {
    /// The field that decides the space.
    pub fn field(self) -> Option<&'static str> {
        match self {
            Self::Teacher | Self::Opens(_) => None,
            Self::NamedBy(field, _) | Self::Beside { field, .. } => Some(field),
        }
    }

    pub fn can_be(self, space: SpaceKind) -> bool {
        match self {
            Self::Teacher => space == SpaceKind::Teacher,
            Self::Opens(kind) => space == kind,
            Self::NamedBy(_, kind) => space == kind || space == SpaceKind::Teacher,
            Self::Beside { kind, .. } => {
                registry::table(kind).is_some_and(|parent| parent.home().can_be(space))
            }
        }
    }
}

/// Whether each record is about the student in its `studentId`. If so, it follows the student in a
/// merge and is erased with them. The choice also says who finds it on the student's record, which
/// administrators and an assigned case manager read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AboutStudent {
    /// The kind has no `studentId`.
    No,
    /// The student's record lists it among `otherRecords`.
    OnRecord,
    /// `admin::registrar` gives it a section of its own on the student's record.
    InOwnSection,
    /// A teacher's working note, such as a snooze, which the student's record leaves out.
    OffRecord,
}

/// What an operation has done to a record.
pub enum Act<'a, K> {
    Created,
    /// Holds the record as it was.
    Edited(&'a K),
    Deleted,
    Restored,
}

/// The fields that an edit sets, and when it was made.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub fields: &'a Fields,
    pub typed_at: DateTime<Utc>,
}

/// A stored record, as it is pulled.
#[derive(Serialize)]
pub struct Record<K> {
    #[serde(flatten)]
    pub meta: Meta,
    #[serde(flatten)]
    pub fields: K,
    #[serde(flatten)]
    pub reach: Reach,
}

/// How much of a pulled student the teacher has.
#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reach {
    /// Present when she has only the name. She cannot then edit the student, or read or write a plan.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub name_only: bool,
}

/// Spaces, with the version after which their records are wanted.
pub type Since = (Vec<SpaceId>, i64);

/// Reads the wanted records and writes them as JSON; `None` when there are none.
pub type Pack = fn(&mut PgConnection, &[Since]) -> ApiResult<Option<Box<RawValue>>>;

/// Implemented by the struct of a kind's fields, which are exactly what an operation may `set`.
///
/// A kind must give `NAME`, `HOME`, `FEATURE` and `validate`. The rest have defaults.
pub trait Kind: Stored + Clone + Serialize + DeserializeOwned + ToSchema + 'static {
    /// As operations and pulls spell it, such as `checkIn`.
    const NAME: &'static str;
    /// The space that a record lives in. Whoever reaches that space reads the record, and also
    /// writes it unless `check_writer` refuses.
    const HOME: Home;
    /// What a teacher's subscription must include for her to write it.
    const FEATURE: Feature;
    const ABOUT_STUDENT: AboutStudent = AboutStudent::No;
    /// Set this when a student has one record per something, such as one grade per assignment. The
    /// id then derives from that key. With `None`, the sender chooses the id, and a student can
    /// have any number of records.
    const ONE_PER_STUDENT: Option<OnePerStudent<Self>> = None;

    /// Fields that keep the value they were created with.
    const FIXED: &'static [&'static str] = &[];
    /// Fields that make sense only together, such as a grade's score and mark. When two edits
    /// conflict, all of these fields come from the one that wins.
    const TOGETHER: &'static [&'static str] = &[];
    /// List fields to which two people can add items at the same time, with both additions kept.
    const ADDED_TO: &'static [&'static str] = &[];
    /// Lists of objects, in which two people can change different items at the same time, with both
    /// changes kept.
    const LISTS_BY_KEY: &'static [KeyedList] = &[];
    /// Flags that start false, and that a teacher reads but never sets.
    const SET_BY_SCHOOL: &'static [&'static str] = &[];
    /// Fields that change no grade. An edit of only these is allowed in a locked term.
    const FREE_OF_LOCKS: &'static [&'static str] = &[];
    /// Whether a record, once made, can be neither changed nor deleted.
    const IS_PERMANENT: bool = false;
    /// Whether an archived class's records of this kind are still in every pull.
    const IS_PULLED_FROM_ARCHIVE: bool = false;
    /// Whether `createdAt` is when the record was typed, and not when it reached the server. Set it
    /// for kinds whose latest record is the one that counts. Arrival time is the default because it
    /// keeps one sender's records in order on a slow network.
    const IS_CREATED_WHEN_TYPED: bool = false;
    /// A compact form for pulls, for a kind with too many records to send as one object each.
    const PACK: Option<Pack> = None;
    /// For a kind that is pasted or imported by the thousand.
    const IN_BULK: Option<InBulk<Self>> = None;

    /// Checks the fields by themselves, without the database.
    fn validate(&self, checks: &mut Checks);

    /// Checks the records that this one points at. Access to its own space is already checked.
    fn check_links(&self, _before: Option<&Self>, _context: &mut EditContext) -> ApiResult<()> {
        Ok(())
    }

    /// Checks an edit against the stored record, which has not yet been changed.
    fn check_edit(&self, _id: Uuid, _before: &Self, _context: &mut EditContext) -> ApiResult<()> {
        Ok(())
    }

    /// Refuses a caller who reaches the space but may not create, change or delete this record.
    fn check_writer(&self, _context: &mut EditContext) -> ApiResult<()> {
        Ok(())
    }

    /// Refuses a caller who may edit this record but may not delete or restore it.
    fn check_trash(
        &self,
        _id: Uuid,
        _is_deletion: bool,
        _context: &mut EditContext,
    ) -> ApiResult<()> {
        Ok(())
    }

    /// Refuses a change that touches a locked term. It is called only in a class that has one, for
    /// both the stored record and the edited one.
    fn check_unlocked(&self, _context: &mut EditContext) -> ApiResult<()> {
        Ok(())
    }

    /// Fills in what the sender of a new record left to the server.
    fn completed(self, _given: Given, _context: &mut EditContext) -> QueryResult<Self> {
        Ok(self)
    }

    /// Adjusts the fields that an edit left out, so that they agree with those in `given`.
    fn revised(self, _before: &Self, _given: Given, _: &mut EditContext) -> QueryResult<Self> {
        Ok(self)
    }

    /// What else must change because this record was made or edited. These operations run at the
    /// end of its group, and have no follow-ups of their own.
    fn follow_ups(
        &self,
        _id: Uuid,
        _before: Option<&Self>,
        _context: &mut EditContext,
    ) -> QueryResult<Vec<Operation>> {
        Ok(Vec::new())
    }

    /// The other spaces that `follow_ups` may write to, for records in `spaces`. The push locks
    /// them too.
    fn also_writes(_conn: &mut PgConnection, _spaces: &[SpaceId]) -> QueryResult<Vec<SpaceId>> {
        Ok(Vec::new())
    }

    /// Runs after a new record is stored, to write any columns or rows that are not synced.
    fn created(&self, _id: Uuid, _context: &mut EditContext) -> ApiResult<()> {
        Ok(())
    }

    /// What the audit log says of the act. Anything that can move a grade belongs there, and so
    /// does a change to one of the school's records.
    fn audit(
        &self,
        _id: Uuid,
        _act: Act<Self>,
        _context: &mut EditContext,
    ) -> QueryResult<Vec<Note>> {
        Ok(Vec::new())
    }

    /// What a teacher sees of this record when she does not have the student in full. `None` hides
    /// it.
    fn name_only(self) -> Option<Self> {
        None
    }

    /// What a teacher's export holds of this record when it is in the space of a school's student.
    /// `None` leaves it out.
    fn exported_from_school(self) -> Option<Self> {
        Some(self)
    }
}
