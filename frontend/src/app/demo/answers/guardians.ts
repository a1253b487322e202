// The demo's guardians and invitations, kept in memory. Its links lead to no account.
import { RequestError } from '@/api/http';
import { live } from '@/domain/records/live';
import type { Schemas } from '@/domain/records/records';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { languageOn } from '@/lib/language/languages';
import { matches } from '@/lib/text';
import type { Demo, DemoAnswers, DemoCall } from '../answer';
import { guardians, whoIs, type LinkedGuardian } from '../sampleGuardians';
import { sampleInvitation } from '../sampleInvitation';
import { found, recordsOf } from '../schoolRecords';

/** Every route about one guardian of one student has these parameters. */
type LinkCall = DemoCall<'DELETE /api/students/{id}/guardians/{user}'>;

const BY_ID = new Map(
  guardians.links.map(({ userId: id, name, email }) => [id, { id, name, email }]),
);
const ACCOUNTS = [...BY_ID.values()];

function invite(
  call: Demo,
  { studentId, contactId }: Schemas['GuardianInvitee'],
): Schemas['IssuedGuardianInvitation'] {
  const { contact, student } = recordsOf(call);
  const language = languageOn(contact[contactId ?? '']?.language, student[studentId]?.homeLanguage);
  const { id, ...link } = sampleInvitation();
  guardians.invitations.push({ id, studentId, contactId, email: null, expiresAt: link.expiresAt });
  return { studentId, link, language, mailedTo: null };
}

function cancel({ path }: DemoCall<'DELETE /api/students/{id}/invitations/{invitation}'>) {
  guardians.invitations = guardians.invitations.filter(({ id }) => id !== path.invitation);
}

function isNamed({ path }: LinkCall) {
  return ({ studentId, userId }: LinkedGuardian) => studentId === path.id && userId === path.user;
}

function remove(call: LinkCall) {
  guardians.links = guardians.links.filter((link) => !isNamed(call)(link));
}

function decide(call: LinkCall, barred: boolean) {
  const { id: studentId, user: userId } = call.path;
  const account = BY_ID.get(userId);
  const before = guardians.links.find(isNamed(call));
  if (!account || (before?.barred && !barred)) throw new RequestError('Lift the bar first.');
  const linkedBy = barred ? [] : (before?.linkedBy ?? [PERSONA_NAMES.administrator]);
  remove(call);
  const state = { active: true, barred, confirmed: !barred, leftRoster: false };
  guardians.links.push({ ...account, studentId, userId, linkedBy, ...state });
}

function keep(call: LinkCall) {
  const link = guardians.links.find(isNamed(call));
  if (link) link.leftRoster = false;
}

function setListedBar(studentId: string, personId: string, isBar: boolean) {
  const person = guardians.withoutAccount.find(
    (it) => it.studentId === studentId && it.id === personId,
  );
  if (person) person.isBar = isBar;
}

function barContact(call: DemoCall<'POST /api/admin/students/{id}/contacts/{contact}/bar'>) {
  const contact = found(recordsOf(call).contact[call.path.contact]);
  const { id, studentId, name, email = null } = contact;
  const { link, listed } = whoIs(contact);
  guardians.invitations = guardians.invitations.filter(({ contactId }) => contactId !== id);
  if (link) Object.assign(link, { barred: true, confirmed: false, linkedBy: [] });
  else if (listed) listed.isBar = true;
  else guardians.withoutAccount.push({ id, studentId, name, email, isBar: true });
}

function lift(call: LinkCall) {
  remove(call);
  setListedBar(call.path.id, call.path.user, false);
  // A contact who is not on the roster was listed only for her bar.
  const contacts = recordsOf(call).contact;
  guardians.withoutAccount = guardians.withoutAccount.filter((it) => it.isBar || !contacts[it.id]);
}

export default {
  'GET /api/guardians': (call) => ({
    guardians: guardians.links.filter(({ barred }) => !barred),
    contacts: live(recordsOf(call), 'contact').flatMap((contact) => {
      const { link } = whoIs(contact);
      return link && !link.barred ? [{ contactId: contact.id, userId: link.userId }] : [];
    }),
    barredContacts: live(recordsOf(call), 'contact').flatMap((contact) => {
      const { link, listed } = whoIs(contact);
      return (link?.barred ?? listed?.isBar) ? contact.id : [];
    }),
    invitations: guardians.invitations,
    canMail: false,
  }),
  'POST /api/guardians/invitations': (call) =>
    call.body.invitations.map((each) => invite(call, each)),
  'DELETE /api/students/{id}/invitations/{invitation}': cancel,
  'DELETE /api/students/{id}/guardians/{user}': remove,

  'GET /api/admin/students/{id}/guardians': ({ path }) => ({
    guardians: guardians.links.filter(({ studentId }) => studentId === path.id),
    withoutAccount: guardians.withoutAccount.filter(({ studentId }) => studentId === path.id),
    invitations: guardians.invitations.filter(({ studentId }) => studentId === path.id),
    canMail: false,
  }),
  'GET /api/admin/guardian-candidates': ({ query }) =>
    ACCOUNTS.filter(({ name, email }) => matches(query.search ?? '', name, email)).map(
      (account) => ({ ...account, role: 'parent' }),
    ),
  'POST /api/admin/guardian-invitations': (call) => invite(call, call.body),
  'DELETE /api/admin/students/{id}/invitations/{invitation}': cancel,
  'POST /api/admin/students/{id}/guardians/{user}': (call) => decide(call, false),
  'DELETE /api/admin/students/{id}/guardians/{user}': remove,
  'POST /api/admin/students/{id}/bars/{user}': (call) => decide(call, true),
  'DELETE /api/admin/students/{id}/bars/{user}': lift,
  'POST /api/admin/students/{id}/guardians/{user}/keep': keep,
  'POST /api/admin/students/{id}/listed-guardians/{person}/bar': ({ path }) =>
    setListedBar(path.id, path.person, true),
  'POST /api/admin/students/{id}/contacts/{contact}/bar': barContact,
} satisfies DemoAnswers;
