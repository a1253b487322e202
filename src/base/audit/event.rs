//! One entry of the audit log. Record it in the same transaction as the act that it describes.

use diesel::prelude::*;

use crate::base::db::schema::{audit_events, users};
use crate::base::db::text_enum::text_enum;
use crate::base::ids::{StudentId, UserId};

/// Who the log names for an `admin` command.
const CONSOLE: &str = "A command on the server";

text_enum! {
    #[serde(rename_all = "camelCase")]
    pub enum AuditAction {
        RoleChanged,
        AccountApproved,
        RequestDeclined,
        AccountDeactivated,
        AccountReactivated,
        ResetLinkMade,
        StaffInvited,
        StaffInvitationCancelled,
        ClassTeachersChanged,
        CaseManagerChanged,
        GuardianInvited,
        GuardianInvitationCancelled,
        GuardianLinked,
        GuardianConfirmed,
        GuardianKept,
        GuardianRevoked,
        GuardianBarred,
        GuardianUnbarred,
        RecordExported,
        StudentsMerged,
        StudentErased,
        SettingsChanged,
        SubscriptionChanged,
        BackupDownloaded,
        RosterImported,
        RosterImportUndone,
        YearRolledOver,
        RolloverUndone,
        EmailChanged,
        GradeChanged,
        AssignmentChanged,
        ClassChanged,
        EnrollmentChanged,
        StudentChanged,
        PlanChanged,
        AttendanceChanged,
        ReportCardsIssued,
        ReportCardCorrected,
        TranscriptChanged,
        RecordOpened,
        SecondFactorChanged,
        SecondFactorReset,
        SingleSignOnChanged,
        ApiTokenChanged,
        SignInLinkMade,
        SignInsEnded,
        AccountRenamed,
        AccountDeleted,
        AddressReleased,
        BackupRestored,
    }
}

impl AuditAction {
    /// With a student, these say that someone read her whole record.
    pub const LOOKS: [Self; 2] = [Self::RecordOpened, Self::RecordExported];

    /// The actions whose `detail` may quote a student's record. Erasing the student deletes them.
    pub const QUOTING: [Self; 10] = [
        Self::GradeChanged,
        Self::AssignmentChanged,
        Self::ClassChanged,
        Self::EnrollmentChanged,
        Self::StudentChanged,
        Self::PlanChanged,
        Self::AttendanceChanged,
        Self::StudentsMerged,
        Self::ReportCardCorrected,
        Self::TranscriptChanged,
    ];
}

/// The name to show when there is no actor. Only the `import` command changes records without an
/// account.
pub fn name_without_account(actor: Option<UserId>) -> Option<&'static str> {
    actor.is_none().then_some("The roster import")
}

#[derive(Insertable)]
#[diesel(table_name = audit_events)]
pub struct Event {
    pub action: AuditAction,
    pub actor_id: Option<UserId>,
    /// The account that was acted on.
    pub user_id: Option<UserId>,
    pub student_id: Option<StudentId>,
    /// Unless the action is in `QUOTING`, never put a student's name or record here: the entry
    /// stays after the student is erased.
    pub detail: String,
}

impl Event {
    pub fn new(action: AuditAction, actor: UserId) -> Self {
        Self {
            action,
            actor_id: Some(actor),
            user_id: None,
            student_id: None,
            detail: String::new(),
        }
    }

    pub fn record(&self, conn: &mut PgConnection) -> QueryResult<()> {
        let is_look = self.student_id.is_some() && AuditAction::LOOKS.contains(&self.action);
        let Some(actor) = self.actor_id.filter(|_| is_look) else {
            return self.record_as(conn, name_without_account(self.actor_id));
        };
        // Anyone can change her name, so a look keeps the name and address of its time.
        let account = users::table.find(actor).select((users::name, users::email));
        let (name, email): (String, String) = account.first(conn)?;
        self.record_as(conn, Some(&format!("{name} ({email})")))
    }

    /// Records what an `admin` command did, to one account or to all.
    pub fn record_command(
        conn: &mut PgConnection,
        action: AuditAction,
        user_id: Option<UserId>,
        detail: &str,
    ) -> QueryResult<()> {
        let event = Self {
            action,
            actor_id: None,
            user_id,
            student_id: None,
            detail: detail.into(),
        };
        event.record_as(conn, Some(CONSOLE))
    }

    fn record_as(&self, conn: &mut PgConnection, actor_name: Option<&str>) -> QueryResult<()> {
        diesel::insert_into(audit_events::table)
            .values((self, audit_events::actor_name.eq(actor_name)))
            .execute(conn)
            .map(drop)
    }
}
