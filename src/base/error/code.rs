//! The broad kinds of error, the HTTP status of each, and the kind that each cause belongs to.

use actix_web::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    InvalidInput,
    BadRequest,
    SignedOut,
    WrongCredentials,
    Forbidden,
    PlanRequired,
    NotFound,
    EmailTaken,
    Conflict,
    TooLarge,
    TooManyAttempts,
    DiskFull,
    Unavailable,
    Internal,
}

impl ErrorCode {
    pub(super) fn status(self) -> StatusCode {
        match self {
            Self::InvalidInput | Self::BadRequest => StatusCode::BAD_REQUEST,
            Self::SignedOut | Self::WrongCredentials => StatusCode::UNAUTHORIZED,
            Self::Forbidden => StatusCode::FORBIDDEN,
            Self::PlanRequired => StatusCode::PAYMENT_REQUIRED,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::EmailTaken | Self::Conflict => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooManyAttempts => StatusCode::TOO_MANY_REQUESTS,
            Self::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

impl Cause {
    pub(super) fn kind(&self) -> ErrorCode {
        match self {
            Self::ByInvitationOnly
            | Self::AddressNotConfirmed
            | Self::AwaitingApproval
            | Self::AccountDeactivated
            | Self::TeachersOnly
            | Self::ConfirmationNeeded
            | Self::TicketSpent
            | Self::CodeNeeded { .. }
            | Self::SecondFactorNeeded { .. }
            | Self::ProviderRequired
            | Self::ProviderDeclined
            | Self::ProviderVisitSpent
            | Self::ProviderAnswerRefused { .. }
            | Self::ProviderAddressUnverified
            | Self::OutsideDomains { .. }
            | Self::PasswordToLink { .. }
            | Self::NotYourIdentity
            | Self::InvitationForOtherIdentity
            | Self::AddressOfLeaver
            | Self::ProviderDidNotAsk
            | Self::OutOfScope
            | Self::ScopeBeyondRole
            | Self::ApiTokenPaused
            | Self::SchoolsStandards
            | Self::CrossSiteRequest
            | Self::SetupLinkSpent
            | Self::InvitationNotForAccount
            | Self::OwnInvitation
            | Self::GuardianConfirmed
            | Self::AuthorOnly
            | Self::KeptByOffice
            | Self::CaseManagerOnly => ErrorCode::Forbidden,
            Self::NoResetByMail
            | Self::InvitationNotAllowed { .. }
            | Self::OfferExpired
            | Self::SecondFactorAlreadyOn
            | Self::NoSecondFactor
            | Self::SecondFactorRequired
            | Self::OwnSecondFactorFirst
            | Self::OwnSignIn
            | Self::NoProvider
            | Self::ProviderMisconfigured
            | Self::IdentityTaken
            | Self::OtherIdentityLinked
            | Self::NoPasswordLeft
            | Self::OwnProviderFirst
            | Self::TooManyApiTokens { .. }
            | Self::SampleHasNoFamily
            | Self::GuardianBarred
            | Self::ThreadClosed
            | Self::NotPhotoOrPdf
            | Self::MessageFilesFull { .. }
            | Self::TooManyContacts { .. }
            | Self::AnnouncementSent
            | Self::SlotTaken
            | Self::SlotJustBooked
            | Self::SlotPassed
            | Self::AlreadyBooked
            | Self::BookingsOverlap
            | Self::SlotsOverlap
            | Self::InviteesChanged
            | Self::ClassArchived
            | Self::ClassUnderWay
            | Self::ClassNeedsTeacher
            | Self::TermLocked { .. }
            | Self::ChangesLockedTerm
            | Self::TermClosed { .. }
            | Self::TermNotBegun { .. }
            | Self::CardReplaced
            | Self::CardNotReady
            | Self::WorkStillHeld
            | Self::NothingToCarry
            | Self::FinalGradeLocked
            | Self::GradeCarriedOver { .. }
            | Self::PlanReliedOn
            | Self::PlanAlreadyStarted
            | Self::IdInUse
            | Self::RecordPermanent { .. }
            | Self::RecordShared { .. }
            | Self::ColleaguesWork { .. }
            | Self::ChangedBeforeDeletion { .. }
            | Self::GroupOvertaken
            | Self::GroupFailed { .. }
            | Self::RefusedLongAgo
            | Self::StudentChangedElsewhere
            | Self::StudentWithdrawn { .. }
            | Self::MarkedOtherwise { .. }
            | Self::ReportAnswered
            | Self::NoOfficeForChild
            | Self::RolledOverAlready
            | Self::YearHasGrades { .. }
            | Self::CalendarChangedElsewhere
            | Self::SettingsChangedElsewhere
            | Self::StandardsChangedElsewhere
            | Self::OwnPassword
            | Self::OwnRole
            | Self::OwnDeactivation
            | Self::OnlyAdministrator
            | Self::AccountNotActive
            | Self::DeactivateFirst
            | Self::StillHasClasses
            | Self::RequestSettled
            | Self::NoMailServer
            | Self::BackupUnderWay
            | Self::PreviewOutdated
            | Self::TooManyLeave { .. }
            | Self::ImportNotUndoable
            | Self::StorageFull { .. }
            | Self::FileInUse
            | Self::ParentNeedsNoPlan
            | Self::PaidThroughStripe
            | Self::StillSubscribed
            | Self::AlreadySubscribed
            | Self::UnknownToStripe
            | Self::NeverPaid
            | Self::PaymentNeeded
            | Self::NothingToCancel
            | Self::NoPublicAddress
            | Self::NoPayments
            | Self::StripeDisconnected => ErrorCode::Conflict,
            Self::LinkSpent
            | Self::LinkForOtherAddress
            | Self::UnsubscribeLinkExpired
            | Self::PasswordNeeded
            | Self::NotYourPassword
            | Self::NotTheAccountsPassword
            | Self::WrongCode
            | Self::WrongRecoveryCode
            | Self::CodeUsed
            | Self::CodesBlocked
            | Self::InvitationLapsed => ErrorCode::InvalidInput,
            Self::ApiTokenSpent => ErrorCode::SignedOut,
            Self::FeatureLocked { .. } | Self::UploadsLocked => ErrorCode::PlanRequired,
            Self::RequestTooLarge { .. }
            | Self::TooManyValues { .. }
            | Self::PushTooLarge { .. }
            | Self::FileTooLarge { .. } => ErrorCode::TooLarge,
            Self::TooManyAttempts { .. } | Self::TooManyMessages | Self::TooManyRequests => {
                ErrorCode::TooManyAttempts
            }
            Self::ServerBusy
            | Self::RecordsBusy
            | Self::ProviderDown
            | Self::PaymentServiceFailed => ErrorCode::Unavailable,
        }
    }

    /// The field beside which a form shows this cause. Each `InvalidInput` cause has one.
    pub(super) fn field(&self) -> Option<&'static str> {
        match self {
            Self::LinkSpent
            | Self::LinkForOtherAddress
            | Self::UnsubscribeLinkExpired
            | Self::InvitationLapsed => Some("token"),
            Self::PasswordNeeded | Self::NotYourPassword => Some("currentPassword"),
            Self::NotTheAccountsPassword => Some("password"),
            Self::WrongCode | Self::WrongRecoveryCode | Self::CodeUsed | Self::CodesBlocked => {
                Some("code")
            }
            _ => None,
        }
    }
}
