// The demo's invitations for whole families, from the contacts of the sample students.
import { selectEveryStudent } from '@/domain/classes/roster';
import { contactsOf } from '@/domain/contacts/studentContacts';
import type { Contact, Schemas } from '@/domain/records/records';
import { languageOn } from '@/lib/language/languages';
import type { Demo, DemoAnswers, DemoCall } from '../answer';
import { guardians, whoIs } from '../sampleGuardians';
import { sampleInvitation } from '../sampleInvitation';
import { found, recordsOf } from '../schoolRecords';

const adultIdOf = ({ id, personId }: Contact) => personId ?? id;

function invitableAdults(call: Demo): Schemas['InvitableAdult'][] {
  const records = recordsOf(call);
  const adults = new Map<string, Schemas['InvitableAdult']>();
  for (const student of selectEveryStudent(records).filter(({ withdrawnOn }) => !withdrawnOn)) {
    for (const contact of contactsOf(records, student.id)) {
      const { link, listed } = whoIs(contact);
      if (link || listed?.isBar) continue;
      const id = adultIdOf(contact);
      const adult = adults.get(id) ?? {
        id,
        name: contact.name,
        email: contact.email ?? null,
        language: languageOn(contact.language, student.homeLanguage),
        children: [],
        invitedUntil: null,
      };
      const open = guardians.invitations.find(({ contactId }) => contactId === contact.id);
      adult.invitedUntil ??= open?.expiresAt ?? null;
      adult.children.push({
        id: student.id,
        name: student.name,
        gradeLevel: student.gradeLevel ?? null,
        relationship: contact.relationship ?? null,
        isOnRoster: Boolean(listed),
        hasCustodyNote: Boolean(contact.custodyNote),
        mayPickUp: contact.mayPickUp,
      });
      adults.set(id, adult);
    }
  }
  return [...adults.values()];
}

function invite(call: DemoCall<'POST /api/admin/family-invitations'>) {
  const adults = invitableAdults(call);
  return call.body.adults.map(({ id: adultId, studentIds }) => {
    const adult = found(adults.find(({ id }) => id === adultId));
    const { id, ...link } = sampleInvitation();
    for (const studentId of studentIds) {
      const contacts = contactsOf(recordsOf(call), studentId);
      const contactId = found(contacts.find((each) => adultIdOf(each) === adultId)).id;
      guardians.invitations = [
        ...guardians.invitations.filter((each) => each.contactId !== contactId),
        { id, studentId, contactId, email: null, expiresAt: link.expiresAt },
      ];
    }
    const children = adult.children.filter((child) => studentIds.includes(child.id));
    return { adult: { ...adult, children }, link, isMailed: false };
  });
}

export default {
  'GET /api/admin/family-invitations': invitableAdults,
  'POST /api/admin/family-invitations': invite,
} satisfies DemoAnswers;
