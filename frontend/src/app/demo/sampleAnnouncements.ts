// The demo's announcements, and whom each one reaches. The demo sends no mail.
import { isInClass, selectClasses, selectStudents } from '@/domain/classes/roster';
import { contactsOf } from '@/domain/contacts/studentContacts';
import type { Records, Schemas } from '@/domain/records/records';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { languageOn } from '@/lib/language/languages';
import { guardiansOf } from './sampleGuardians';

export type DemoAnnouncement = Schemas['Announcement'] & {
  senderName: string;
  /** The guardians who have it. */
  told: string[];
};

const DAY_MS = 86_400_000;
const inDays = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString();

export function studentsOf(records: Records, { classIds, gradeLevels }: Schemas['Announcement']) {
  const isForAll = classIds.length + gradeLevels.length === 0;
  return selectStudents(records).filter(
    (student) =>
      isForAll ||
      classIds.some((id) => isInClass(student, id)) ||
      gradeLevels.some((level) => level === student.gradeLevel),
  );
}

/** A sample child has one guardian, so each guardian is a family. */
export function guardianIdsOf(records: Records, announcement: Schemas['Announcement']): string[] {
  const links = studentsOf(records, announcement).flatMap(({ id }) => guardiansOf(id).slice(0, 1));
  return [...new Set(links.map(({ userId }) => userId))];
}

export function announcedStudents(
  records: Records,
  announcement: Schemas['Announcement'],
  hasRead: (guardianId: string) => boolean,
): Schemas['AnnouncedStudent'][] {
  const unmailed = { hasRead: false, isWaiting: false, isRefused: false };
  return studentsOf(records, announcement).map(({ id, name, gradeLevel, homeLanguage }) => {
    const [guardian] = guardiansOf(id);
    const accounts = (guardian ? [guardian] : []).map((it) => ({
      ...unmailed,
      name: it.name,
      route: 'app' as const,
      hasRead: hasRead(it.userId),
    }));
    const contacts = contactsOf(records, id)
      .filter((contact) => contact.name !== guardian?.name)
      .map((it): Schemas['AnnouncedAdult'] => ({
        ...unmailed,
        name: it.name,
        route: it.email ? 'noMail' : 'noAddress',
      }));
    return {
      id,
      name,
      gradeLevel: announcement.ofSchool ? (gradeLevel ?? null) : null,
      isReached: guardian !== undefined,
      language: languageOn(null, homeLanguage),
      adults: [...accounts, ...contacts],
    };
  });
}

export function sampleAnnouncements(records: Records): DemoAnnouncement[] {
  const school = { ofSchool: true, classIds: [], senderName: PERSONA_NAMES.office };
  const teacher = {
    ofSchool: false,
    classIds: selectClasses(records).map(({ id }) => id),
    senderName: PERSONA_NAMES.teacher,
  };
  const samples = [
    {
      ...school,
      id: 'sample-picture-day',
      days: -1,
      body: 'Picture day at Sample School is next week. Order forms are in the office.',
    },
    {
      ...school,
      id: 'sample-parking',
      days: -12,
      body: 'The north parking lot is closed for repairs. Please use the main entrance for pickup.',
    },
    {
      ...teacher,
      id: 'sample-conferences',
      days: -8,
      body: 'Family conferences are next month. Reply with the afternoons that suit you.',
    },
  ];
  return samples.map(({ days, ...sample }) => {
    const sentAt = inDays(days);
    const sent = { ...sample, gradeLevels: [], sendAt: sentAt, sentAt, failure: null };
    return { ...sent, told: guardianIdsOf(records, sent) };
  });
}
