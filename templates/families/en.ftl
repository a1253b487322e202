# Mail that a family can get, in Fluent's format. docs/languages.md says how to correct it.

## Dates

month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

short-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }

weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }

short-day = { short-month } { $day }

day-of-week = { weekday }, { month } { $day }

day-of-year = { month } { $day }, { $year }

time =
    { $half ->
        [am] { $clock } AM
       *[pm] { $clock } PM
    }

between-items = {", "}

the-school = The school

## The account

reset-password =
    To set a new password, open this link. It works once, within two hours.

    { $url }

    If you did not ask for it, ignore this email. Your password stays as it is.
    .subject = Set a new Teacher Toolkit password

reset-by-administrator =
    { $actor } made a link that sets a new password for your Teacher Toolkit account. It works once, for two hours:

    { $url }

    If you did not ask for it, tell your school.
    .subject = An administrator made a password reset link for your account

confirm-registration =
    To finish making your account, open this link within seven days.

    { $url }

    If you did not register, ignore this email.
    .subject = Confirm your email for Teacher Toolkit

confirm-new-address =
    To use this address for your Teacher Toolkit account, open this link within seven days.

    { $url }

    If you did not ask for this, ignore this email.
    .subject = Confirm your new email address

if-not-you = If this was not you, someone else can get into your account. Tell your school's administrator at once.

address-change-requested =
    Someone asked to change the address of your Teacher Toolkit account to { $email }. It changes once the link that we sent there is opened.

    { if-not-you } Setting a new password cancels the change.
    .subject = A change of your email address was requested

address-changed =
    Your Teacher Toolkit account now uses { $email }.

    { if-not-you }
    .subject = Your email address has changed

## Changes to the ways of signing in

if-unexpected = If you did not expect this, change your password and tell your school's administrator at once.

authenticator-set-up = An authenticator app was set up for your Teacher Toolkit account. Signing in now takes a code from it. Any earlier app and recovery codes no longer work.
    .subject = An authenticator app was set up for your account

two-step-turned-off = Two-step verification was turned off for your Teacher Toolkit account.
    .subject = Two-step verification was turned off

two-step-reset = An administrator reset two-step verification for your Teacher Toolkit account. Your authenticator app and your recovery codes no longer work, and you were signed out everywhere. Sign in and set it up again.
    .subject = Your two-step verification was reset

codes-guessed = Someone got past the first step of signing in to your Teacher Toolkit account, and then entered five wrong codes.
    .subject = Wrong codes were entered for your account

recovery-code-used = A recovery code was used for your Teacher Toolkit account. You have { $left } left, and can make new ones in Settings.
    .subject = One of your recovery codes was used

recovery-codes-replaced = New recovery codes were made for your Teacher Toolkit account. The old ones no longer work.
    .subject = You have new recovery codes

identity-linked = The school account { $email } can now sign in to your Teacher Toolkit account.
    .subject = Your account was linked to a school account

identity-unlinked = Your Teacher Toolkit account is no longer linked to a school account.
    .subject = Your account was unlinked from your school account

## Invitations

guardian-invitation =
    { $inviter } invites you to follow { $child }'s progress in Teacher Toolkit.

    { $url }

    The link works once, until { $day }. Whoever uses it sees { $child }'s grades, so do not pass it on. If you did not expect it, ignore this email.
    .subject = You are invited to follow your child's progress

family-invitation =
    { $school } invites you to Teacher Toolkit.

    { $url }

    The link works once, until { $day }. Whoever uses it sees your children's grades, so do not pass it on. If you did not expect it, ignore this email.
    .subject = You are invited to Teacher Toolkit

## Notices

to-unsubscribe =
    To stop these emails:
    { $url }

new-message =
    { $sender } sent you a message in Teacher Toolkit.

    Read and answer it here:
    { $url }
    .subject = You have a new message

announcement = { $sender } writes to families:
    .subject = { $school } has an announcement

machine-translated = That was a machine translation, and may have mistakes. This is the original:

announcement-in-app =
    It is also here:
    { $url }

announcement-to-contact = You get this because you are listed as a family contact. Replies to this email do not reach the sender.

absent = { $child } was marked absent on { $day }, and the school has no explanation.
    .subject = Your child was marked absent

absent-from-classes = { $child } was marked absent from { $classes } on { $day }, and the school has no explanation.
    .subject = { absent.subject }

absence-report-it =
    If you know of the absence, please report it here:
    { $url }

absence-write-to-teacher =
    If you know of the absence, please write to the teacher here:
    { $url }

absence-call-now = If your child should be at school, please call the school now.

read-your-card =
    Please read yours, and acknowledge it, here:
    { $url }

cards-issued =
    { $school } has issued report cards for { $term }.

    { read-your-card }
    .subject = A report card is ready

card-corrected =
    { $school } has corrected a report card for { $term }.

    { read-your-card }
    .subject = { cards-issued.subject }

## Conferences

conference-booked =
    Your conference with { $person } is booked for { $day } at { $time }.

    See it, and add it to your calendar, here:
    { $url }
    .subject = A conference is booked

conference-canceled =
    Your conference with { $person } on { $day } at { $time } is canceled. Please take it out of your calendar.

    Conferences are here:
    { $url }
    .subject = A conference is canceled

conference-event = Conference about { $child } with { $person }

## The weekly summary

digest = Here is your week at school.
    .subject = Your weekly summary from school

digest-heading = { $child }, { $class }

digest-line = - { $name }: { $value }

digest-missing = - Missing: { $title }, due { $day }

digest-upcoming = - Coming up: { $title }, due { $day }

digest-unread =
    Unread messages: { $count }
    { $url }

digest-more =
    Feedback, homework and more:
    { $url }

whole-year = Whole year

current-grade = Current grade

final-mark =
    { $mark ->
        [Incomplete] Incomplete
        [Pass] Pass
        [No-Pass] No Pass
        [Withdrawn] Withdrawn
       *[No-Grade] No Grade
    }

work-excused = Excused

work-missing = Missing

work-score = { $score } / { $total }

work-extra-credit = { $score } extra credit

work-attempts = { $count } attempts

work-late =
    { $count ->
        [one] { $count } day late
       *[other] { $count } days late
    }

work-counts-as = counts as { $points }
