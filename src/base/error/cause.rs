//! Each cause of a refusal, with its parameters and its sentence.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

// Programs rely on these names, so do not rename one. A parameter is sent to the caller, so it
// may hold only what the sentence tells her anyway.
/// Exactly why a request was refused. Later releases add causes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[schema(as = ErrorCause)]
pub enum Cause {
    // Signing in, and links
    #[error("Accounts here are by invitation. Ask your school's administrator.")]
    ByInvitationOnly,
    #[error(
        "Your email address is not confirmed yet. Open the link in the email, get a new one \
         with “Forgot your password?”, or ask an administrator to approve your account."
    )]
    AddressNotConfirmed,
    #[error("Your account is waiting for an administrator to approve it.")]
    AwaitingApproval,
    #[error("This account has been deactivated. Ask your school's administrator.")]
    AccountDeactivated,
    #[error("This is for teachers.")]
    TeachersOnly,
    #[error("This request came from another site.")]
    CrossSiteRequest,
    #[error("This setup link is incomplete, has expired or was already used.")]
    SetupLinkSpent,
    #[error("This site does not send email. Ask an administrator for a reset link.")]
    NoResetByMail,
    #[error("This link is incomplete, has expired or was already used.")]
    LinkSpent,
    #[error("This link was sent to an address that the account no longer has or waits for.")]
    LinkForOtherAddress,
    #[error("This link is incomplete or has expired.")]
    UnsubscribeLinkExpired,
    #[error("Enter your password to confirm.")]
    PasswordNeeded,
    #[error("This is not your password.")]
    NotYourPassword,
    #[error("This is not the account's password.")]
    NotTheAccountsPassword,
    #[error("Confirm that it is you first.")]
    ConfirmationNeeded,
    #[error("This sign-in has expired or is already finished. Please start again.")]
    TicketSpent,

    // The second factor. A `ticket` is for `POST /api/auth/sign-in/finish`.
    #[error("Enter the code from your authenticator app.")]
    CodeNeeded { ticket: String },
    #[error("Your school requires two-step verification. Set up an authenticator app to go on.")]
    SecondFactorNeeded { ticket: String },
    #[error("This code is not right. Check it, and check your phone's clock.")]
    WrongCode,
    #[error("This recovery code is not right, or has been used.")]
    WrongRecoveryCode,
    #[error("This code has been used. Wait for your app to show the next one.")]
    CodeUsed,
    #[error(
        "After too many wrong codes, your app's codes no longer work. Use a recovery code, or ask \
         an administrator to reset your two-step verification."
    )]
    CodesBlocked,
    #[error("This QR code has expired. Remove it from your app, and start again.")]
    OfferExpired,
    #[error("This app is set up already. If you did not get recovery codes, make new ones.")]
    SecondFactorAlreadyOn,
    #[error("This account does not have two-step verification.")]
    NoSecondFactor,
    #[error("Your school requires two-step verification for your role.")]
    SecondFactorRequired,
    #[error("Set up two-step verification for your own account first.")]
    OwnSecondFactorFirst,
    #[error("Change how you sign in under Settings.")]
    OwnSignIn,

    // Single sign-on
    #[error("Staff here sign in with their school account, not with a password.")]
    ProviderRequired,
    #[error("Single sign-on is not set up on this server. Tell your administrator.")]
    NoProvider,
    #[error(
        "Your school's sign-in service is not answering. Try again in a few minutes, and tell \
         your administrator if it goes on."
    )]
    ProviderDown,
    #[error(
        "Single sign-on is not set up correctly. An administrator can find out why under \
         Sign-in & Security."
    )]
    ProviderMisconfigured,
    #[error("Your school's sign-in service did not let you in, or you cancelled.")]
    ProviderDeclined,
    #[error(
        "This sign-in has expired, is already finished, or began in another browser or at another \
         address. Please start again."
    )]
    ProviderVisitSpent,
    #[error("The sign-in service's answer was refused: its {part} is wrong.")]
    ProviderAnswerRefused { part: String },
    #[error("Your school's sign-in service has not verified this account's email address.")]
    ProviderAddressUnverified,
    #[error("This is not one of the school's accounts. Use your account at {domains}.")]
    OutsideDomains { domains: String },
    #[error("{email} already has an account here. Enter its password once to link the two.")]
    PasswordToLink { ticket: String, email: String },
    #[error("This school account is already linked to another account here.")]
    IdentityTaken,
    #[error(
        "An account here has this address, but is linked to another school account. Ask an \
         administrator: if it is yours you need a link invitation, and if it is a former \
         colleague's, its address must be released."
    )]
    OtherIdentityLinked,
    #[error(
        "This invitation is for another school account. Sign in with the one that it was sent to."
    )]
    InvitationForOtherIdentity,
    #[error(
        "A deactivated account here has this address. If it was a former colleague's, an administrator can release the address and invite you."
    )]
    AddressOfLeaver,
    #[error("This is not the school account that is linked to yours.")]
    NotYourIdentity,
    #[error(
        "Your school's sign-in service did not ask you to sign in again. Sign out there, and then \
         try again."
    )]
    ProviderDidNotAsk,
    #[error("Set a password first, or you could not sign in.")]
    NoPasswordLeft,
    #[error("Sign in with your own school account first, so that you know that it works.")]
    OwnProviderFirst,

    // API tokens
    #[error("This API token is unknown, has expired or was revoked.")]
    ApiTokenSpent,
    #[error("This API token's scopes do not cover this request.")]
    OutOfScope,
    #[error("A token cannot do what you cannot.")]
    ScopeBeyondRole,
    #[error("This API token is paused until its owner signs in as the school requires.")]
    ApiTokenPaused,
    #[error("An account can have {limit} API tokens. Revoke one first.")]
    TooManyApiTokens { limit: i64 },

    // Families
    #[error("This invitation is no longer valid. Ask the school for a new one.")]
    InvitationLapsed,
    #[error("This account cannot use this invitation. Please contact the school.")]
    InvitationNotForAccount,
    #[error(
        "You made this invitation, so you cannot use it. If this is your own child, ask an \
         administrator to link you."
    )]
    OwnInvitation,
    #[error("The school allows no invitation for {child} at this address. Ask an administrator.")]
    InvitationNotAllowed { child: String },
    #[error("A sample student has no family to invite.")]
    SampleHasNoFamily,
    #[error("This person is barred from this student. Lift the bar first.")]
    GuardianBarred,
    #[error("The school confirmed this guardian, so only an administrator can revoke it.")]
    GuardianConfirmed,
    #[error("This guardian no longer follows this student in this class.")]
    ThreadClosed,
    #[error("Only photos and PDF files can go with a message.")]
    NotPhotoOrPdf,
    #[error("You have sent {megabytes} MB of files, which is the limit.")]
    MessageFilesFull { megabytes: i64 },
    #[error("This would email more than {limit} contacts of yours in one day. Send it tomorrow.")]
    TooManyContacts { limit: usize },
    #[error("This announcement has been sent already.")]
    AnnouncementSent,
    #[error("Someone has just booked this time. Please choose another.")]
    SlotTaken,
    #[error("A family has just booked one of these times, so nothing was changed. Look again.")]
    SlotJustBooked,
    #[error("This time has passed.")]
    SlotPassed,
    #[error("You already have a conference with this teacher about this child.")]
    AlreadyBooked,
    #[error("You have another conference at this time.")]
    BookingsOverlap,
    #[error("One of these times overlaps another of yours.")]
    SlotsOverlap,
    #[error(
        "The list has changed: someone on it has an account by now, or was barred. Look again."
    )]
    InviteesChanged,

    // Classes and plans
    #[error("This class is archived. Restore it to change it.")]
    ClassArchived,
    #[error(
        "The school or another teacher also has this class, and it is under way. Until it ends, \
         only an administrator can archive it."
    )]
    ClassUnderWay,
    #[error("A class needs a teacher. Add another first.")]
    ClassNeedsTeacher,
    #[error("{term} is locked in {class}.")]
    TermLocked { term: String, class: String },
    #[error("This would change the grades of a locked term. Unlock it first.")]
    ChangesLockedTerm,
    #[error("The school has locked {term}. Ask the office to reopen it for this class.")]
    TermClosed { term: String },
    #[error("This final grade or comment is in a locked term.")]
    FinalGradeLocked,
    #[error("This term's grade came from {class}. See Enrollment, under her grade.")]
    GradeCarriedOver { class: String },
    #[error("Only its author may write this entry.")]
    AuthorOnly,
    #[error("Only its case manager may change a plan.")]
    CaseManagerOnly,
    #[error("The school relies on this plan. Ask an administrator to delete or restore it.")]
    PlanReliedOn,
    #[error("This plan has been started already.")]
    PlanAlreadyStarted,

    // Any record
    #[error("This id is already in use.")]
    IdInUse,
    #[error("A {kind} stays as it was noted.")]
    RecordPermanent { kind: String },
    #[error("The school or another teacher also has this {kind}, so it stays.")]
    RecordShared { kind: String },
    #[error(
        "Another teacher has worked on this {kind}, so it stays in its class. Make a copy \
         instead."
    )]
    ColleaguesWork { kind: String },
    #[error(
        "{who} changed this in the meantime, so it was not deleted. Look at it before you try \
         again."
    )]
    ChangedBeforeDeletion { who: String },
    #[error("These edits belong together, and one would replace a newer value.")]
    GroupOvertaken,
    #[error("Another change of the same group failed. {reason}")]
    GroupFailed {
        // Not sent, since the operation at fault has it and a group can have thousands of receipts.
        #[serde(skip)]
        reason: String,
    },
    #[error("This edit was refused when it was first sent, more than 30 days ago.")]
    RefusedLongAgo,

    // Administration
    #[error("Not saved yet: this was also changed elsewhere. Save again to see both.")]
    StudentChangedElsewhere,
    #[error("This is the school's student, so only the office changes this.")]
    KeptByOffice,
    #[error("{student} already has another mark on {day}: {mark}.")]
    MarkedOtherwise {
        student: String,
        day: String,
        mark: String,
    },
    #[error("The office has already answered this report.")]
    ReportAnswered,
    #[error("The office does not keep this child's attendance. Write to the teacher instead.")]
    NoOfficeForChild,
    #[error("{student} has left the school. Readmit the student first.")]
    StudentWithdrawn { student: String },
    #[error("The year of the last rollover has not begun. To change that rollover, undo it first.")]
    RolledOverAlready,
    #[error("The new year already has grades or attendance, in {class}.")]
    YearHasGrades { class: String },
    #[error("{term} has not begun.")]
    TermNotBegun { term: String },
    #[error("The school has corrected this report card. Please read the new one.")]
    CardReplaced,
    #[error("The office reads a report card once the term is locked in all its classes.")]
    CardNotReady,
    #[error("Some of this student's work is held. Her teachers must release it first.")]
    WorkStillHeld,
    #[error("This class already counts all of her earlier terms.")]
    NothingToCarry,
    #[error("The calendar has just been changed elsewhere. Please save again.")]
    CalendarChangedElsewhere,
    #[error("The settings have just been changed elsewhere. Please save again.")]
    SettingsChangedElsewhere,
    #[error("Not saved: this set has just been changed elsewhere. Look at it again first.")]
    StandardsChangedElsewhere,
    #[error("Only an administrator can change the school's standards.")]
    SchoolsStandards,
    #[error("Change your own password in Settings.")]
    OwnPassword,
    #[error("You cannot change your own role. Ask another administrator.")]
    OwnRole,
    #[error("You cannot deactivate your own account. Ask another administrator.")]
    OwnDeactivation,
    #[error("You are the only administrator. The school needs another before you leave.")]
    OnlyAdministrator,
    #[error("This account is not active.")]
    AccountNotActive,
    #[error("Deactivate this account first.")]
    DeactivateFirst,
    #[error("This person still has classes. Hand them to another teacher first.")]
    StillHasClasses,
    #[error("This request is already settled.")]
    RequestSettled,
    #[error("No mail server is set.")]
    NoMailServer,
    #[error("A backup is being made now.")]
    BackupUnderWay,

    // Imports and files
    #[error("Records have changed since the preview. Check it again before you import.")]
    PreviewOutdated,
    #[error(
        "{percent}% of the enrollments would end, so nothing was imported. If the set is whole, \
         pass --max-leaves 100 to the command, or send the preview's fingerprint."
    )]
    TooManyLeave { percent: usize },
    #[error("This import is undone already, or later ones must be undone first.")]
    ImportNotUndoable,
    #[error(
        "This file does not fit in your {gigabytes} GB of storage. Delete some files and empty \
         the trash."
    )]
    StorageFull { gigabytes: i64 },
    #[error("A resource, an assignment or a message uses this file, perhaps one in the trash.")]
    FileInUse,

    // Subscriptions
    #[error("{action} needs an active {plan} plan.")]
    FeatureLocked { action: String, plan: String },
    #[error("Uploading files needs an active plan.")]
    UploadsLocked,
    #[error("A parent needs no plan.")]
    ParentNeedsNoPlan,
    #[error("This plan is paid through Stripe. Change it there, or end it and grant one.")]
    PaidThroughStripe,
    #[error("Cancel your subscription first, so that you are not charged again.")]
    StillSubscribed,
    #[error("You already have a paid plan. Change it under Manage Subscription.")]
    AlreadySubscribed,
    #[error("Stripe has no record of your payments. Choose a plan to subscribe again.")]
    UnknownToStripe,
    #[error("You have not paid for a plan yet.")]
    NeverPaid,
    #[error("This plan has to be paid for.")]
    PaymentNeeded,
    #[error("You have no plan to cancel.")]
    NothingToCancel,
    #[error("Payments need this site's public address. Tell your administrator.")]
    NoPublicAddress,
    #[error("This site takes no payments. Contact your administrator for a plan.")]
    NoPayments,
    #[error(
        "This site is no longer connected to Stripe, so it cannot change or stop your payments. \
         Ask your administrator to cancel your subscription in Stripe and to end your plan \
         here. After that you can also delete your account."
    )]
    StripeDisconnected,

    // Limits and outages
    #[error("The request is larger than the limit of {bytes} bytes.")]
    RequestTooLarge { bytes: usize },
    #[error("A request can hold at most {objects} objects and {values} values.")]
    TooManyValues { objects: usize, values: usize },
    #[error("One push can change at most {megabytes} MB of records. Send fewer at once.")]
    PushTooLarge { megabytes: usize },
    #[error("A file can be at most {megabytes} MB.")]
    FileTooLarge { megabytes: i64 },
    #[error("Too many attempts. Try again in {} min.", .seconds.div_ceil(60))]
    TooManyAttempts { seconds: u64 },
    #[error("You have sent many messages in the last hour. Please send this one later.")]
    TooManyMessages,
    #[error("Too many requests. Please try again in a moment.")]
    TooManyRequests,
    #[error("The server is busy or its database is not answering. Please try again.")]
    ServerBusy,
    #[error("These records are being changed, perhaps by an import. Please try again.")]
    RecordsBusy,
    #[error("The payment service did not answer as expected. Please try again.")]
    PaymentServiceFailed,
}
