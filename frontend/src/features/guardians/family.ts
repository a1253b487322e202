// A student together with their guardians, open invitations and contacts.
import type { RosterStudent } from '@/domain/classes/roster';
import { withRelationship } from '@/domain/contacts/studentContacts';
import type { Contact, Schemas } from '@/domain/records/records';
import { englishNameOf, languageOn } from '@/lib/language/languages';
import type { OpenInvitation } from '@/widgets/guardians/guardiansApi';

type Account = Schemas['ClassGuardian'];

export interface Guardian extends Account {
  /** The contact whose invitation this account used. */
  contact?: Contact;
}

export interface Family {
  student: RosterStudent;
  guardians: Guardian[];
  invitations: OpenInvitation[];
  /** The contacts who have not joined and are not barred, in order of calling. */
  contacts: Contact[];
  barred: Contact[];
  /** What she should know before she makes an invitation that anyone can use. */
  cautions: string[];
}

export const hasAddress = (person: { email?: string | null }, email: string) =>
  person.email?.toLowerCase() === email.toLowerCase();

export function familyOf(
  student: RosterStudent,
  contacts: Contact[],
  all: Schemas['ClassFamilies'],
): Family {
  const isTheirs = ({ studentId }: { studentId: string }) => studentId === student.id;
  const isTied = (contact: Contact, userId: string) =>
    all.contacts.some((tie) => tie.contactId === contact.id && tie.userId === userId);
  const guardians = all.guardians.filter(isTheirs).map((guardian) => ({
    ...guardian,
    contact: contacts.find((contact) => isTied(contact, guardian.userId)),
  }));
  // A guardian who joined with an unnamed slip is tied to no contact, and needs no second invitation.
  const hasJoined = (contact: Contact) =>
    guardians.some((each) =>
      each.contact ? each.contact === contact : hasAddress(contact, each.email),
    );
  const isBarred = ({ id }: Contact) => all.barredContacts.includes(id);
  const cautions = contacts.flatMap((contact) => {
    const reasons = [isBarred(contact) && 'Barred', cautionAbout(contact)].filter(Boolean);
    return reasons.length > 0 ? [withRelationship(contact), ...reasons].join(' · ') : [];
  });
  return {
    student,
    guardians,
    invitations: all.invitations.filter(isTheirs),
    contacts: contacts.filter((contact) => !hasJoined(contact) && !isBarred(contact)),
    barred: contacts.filter(isBarred),
    cautions,
  };
}

/** An invitation whose email was refused reached nobody, so it does not count. */
const hasFailed = ({ delivery }: OpenInvitation) => delivery?.state === 'refused';

export function isUninvited({ guardians, invitations }: Family): boolean {
  return guardians.length === 0 && invitations.every(hasFailed);
}

export function isContactInvited({ invitations }: Family, { id }: Contact): boolean {
  return invitations.some((each) => each.contactId === id && !hasFailed(each));
}

/** The language of an invitation for this contact, or of one that names nobody. Nothing for English. */
export function otherLanguageOf({ student }: Family, contact?: Contact): string | undefined {
  const code = languageOn(contact?.language, student.homeLanguage);
  return code === 'en' ? undefined : englishNameOf(code);
}

/** What she should know before she gives this person access. */
export function cautionAbout({ custodyNote, mayPickUp }: Contact): string | undefined {
  if (custodyNote) return `Custody note: ${custodyNote}`;
  return mayPickUp === false ? 'May not pick up' : undefined;
}
