// The sentence for each cause that a family can meet. A `{name}` is a parameter of the cause.
// Any other cause gets a general sentence: see `refusals.ts`.
import type { Schemas } from '@/domain/records/records';
import { msg } from '@/lib/words';

export const CAUSES: Partial<Record<Schemas['ErrorCause']['code'], string>> = {
  // Signing in, and links
  by_invitation_only: msg('Accounts here are by invitation. Ask your school’s administrator.'),
  address_not_confirmed: msg(
    'Your email address is not confirmed yet. Open the link in the email, get a new one with “Forgot your password?”, or ask an administrator to approve your account.',
  ),
  awaiting_approval: msg('Your account is waiting for an administrator to approve it.'),
  account_deactivated: msg('This account has been deactivated. Ask your school’s administrator.'),
  no_reset_by_mail: msg('This site does not send email. Ask an administrator for a reset link.'),
  link_spent: msg('This link is incomplete, has expired or was already used.'),
  link_for_other_address: msg(
    'This link was sent to an address that the account no longer has or waits for.',
  ),
  unsubscribe_link_expired: msg('This link is incomplete or has expired.'),
  password_needed: msg('Enter your password to confirm.'),
  not_your_password: msg('This is not your password.'),
  not_the_accounts_password: msg('This is not the account’s password.'),
  confirmation_needed: msg('Confirm that it is you first.'),
  ticket_spent: msg('This sign-in has expired or is already finished. Please start again.'),

  // The second factor
  code_needed: msg('Enter the code from your authenticator app.'),
  second_factor_needed: msg(
    'Your school requires two-step verification. Set up an authenticator app to go on.',
  ),
  wrong_code: msg('This code is not right. Check it, and check your phone’s clock.'),
  wrong_recovery_code: msg('This recovery code is not right, or has been used.'),
  code_used: msg('This code has been used. Wait for your app to show the next one.'),
  codes_blocked: msg(
    'After too many wrong codes, your app’s codes no longer work. Use a recovery code, or ask an administrator to reset your two-step verification.',
  ),
  offer_expired: msg('This QR code has expired. Remove it from your app, and start again.'),
  second_factor_already_on: msg(
    'This app is set up already. If you did not get recovery codes, make new ones.',
  ),
  no_second_factor: msg('This account does not have two-step verification.'),
  second_factor_required: msg('Your school requires two-step verification for your role.'),

  // Single sign-on
  provider_required: msg('Staff here sign in with their school account, not with a password.'),
  no_provider: msg('Single sign-on is not set up on this server. Tell your administrator.'),
  provider_down: msg(
    'Your school’s sign-in service is not answering. Try again in a few minutes, and tell your administrator if it goes on.',
  ),
  provider_misconfigured: msg('Single sign-on is not working. Tell your administrator.'),
  provider_declined: msg('Your school’s sign-in service did not let you in, or you cancelled.'),
  provider_visit_spent: msg(
    'This sign-in has expired, is already finished, or began in another browser or at another address. Please start again.',
  ),
  provider_answer_refused: msg('Single sign-on is not working. Tell your administrator.'),
  provider_address_unverified: msg(
    'Your school’s sign-in service has not verified this account’s email address.',
  ),
  outside_domains: msg('This is not one of the school’s accounts. Use your account at {domains}.'),
  password_to_link: msg(
    '{email} already has an account here. Enter its password once to link the two.',
  ),
  identity_taken: msg('This school account is already linked to another account here.'),
  other_identity_linked: msg(
    'An account here has this address, but is linked to another school account. Ask an administrator: if it is yours you need a link invitation, and if it is a former colleague’s, its address must be released.',
  ),
  invitation_for_other_identity: msg(
    'This invitation is for another school account. Sign in with the one that it was sent to.',
  ),
  address_of_leaver: msg(
    'A deactivated account here has this address. If it was a former colleague’s, an administrator can release the address and invite you.',
  ),
  not_your_identity: msg('This is not the school account that is linked to yours.'),
  provider_did_not_ask: msg(
    'Your school’s sign-in service did not ask you to sign in again. Sign out there, and then try again.',
  ),
  no_password_left: msg('Set a password first, or you could not sign in.'),

  // API tokens
  scope_beyond_role: msg('A token cannot do what you cannot.'),
  too_many_api_tokens: msg('An account can have {limit} API tokens. Revoke one first.'),

  // Families
  invitation_lapsed: msg('This invitation is no longer valid. Ask the school for a new one.'),
  invitation_not_for_account: msg(
    'This account cannot use this invitation. Please contact the school.',
  ),
  own_invitation: msg(
    'You made this invitation, so you cannot use it. If this is your own child, ask an administrator to link you.',
  ),
  thread_closed: msg('You can no longer write in this conversation.'),
  report_answered: msg('The office has already answered this report.'),
  no_office_for_child: msg(
    'The office does not keep this child’s attendance. Write to the teacher instead.',
  ),
  card_replaced: msg('The school has corrected this report card. Please read the new one.'),

  // Conferences
  slot_taken: msg('Someone has just booked this time. Please choose another.'),
  slot_passed: msg('This time has passed.'),
  already_booked: msg('You already have a conference with this teacher about this child.'),
  bookings_overlap: msg('You have another conference at this time.'),

  // Limits
  not_photo_or_pdf: msg('Only photos and PDF files can go with a message.'),
  message_files_full: msg('You have sent {megabytes} MB of files, which is the limit.'),
  file_too_large: msg('A file can be at most {megabytes} MB.'),
  too_many_messages: msg(
    'You have sent many messages in the last hour. Please send this one later.',
  ),
};
