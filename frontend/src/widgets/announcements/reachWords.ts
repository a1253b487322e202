// Whom an announcement would reach, and whom it reached.
import type { Schemas } from '@/domain/records/records';
import { formatSchoolMoment, zoneName } from '@/lib/schoolMoments';
import { plural } from '@/lib/text';

type Reach = Schemas['AnnouncementReach'];

export const countFamilies = (count: number) => plural(count, 'family', 'families');
const countContacts = (count: number) => `${plural(count, 'contact')} without an account`;
const homesOf = (students: number) =>
  students === 1 ? 'The family of 1 student' : `The families of ${plural(students, 'student')}`;

const together = (...sentences: (string | false)[]) => sentences.filter(Boolean).join(' ');

/** Such as 'Mon, Jan 4, 2027 at 8:00 AM (Central Time)'. */
export function setTimeInWords(moment: string): string {
  return `${formatSchoolMoment(moment, "EEE, MMM d, yyyy 'at' h:mm a")} (${zoneName()})`;
}

export function describePreview({ families, contactsMailed, studentsUnreached }: Reach): string {
  if (families === 0 && studentsUnreached === 0)
    return 'There are no students to announce to here.';
  const byMail = `This reaches ${countFamilies(families)}. It goes by email to ${countContacts(contactsMailed)}.`;
  const inApp = `This reaches ${countFamilies(families)} in the app.`;
  return together(
    families > 0 && (contactsMailed > 0 ? byMail : inApp),
    studentsUnreached > 0 &&
      `${homesOf(studentsUnreached)} cannot be reached in the app or by email. You can print it for them once it is sent.`,
  );
}

/** `classes` is how many it went to, if each of them is known to have a family that got it. */
export function describeReach(reach: Reach, classes = 0): string {
  const { families, alreadyHadIt, contactsMailed, studentsUnreached } = reach;
  if (families === 0) {
    return `Nobody got this in the app or by email. Print it for ${plural(studentsUnreached, 'student')}.`;
  }
  // The answer does not say in which classes the families that had it already are, or how they got it.
  const isFirst = alreadyHadIt === 0;
  const where = classes > 1 && isFirst ? ` in ${classes} classes` : '';
  const how =
    contactsMailed > 0
      ? `It goes by email to ${countContacts(contactsMailed)}.`
      : 'It is in the app.';
  return together(
    `Sent to ${countFamilies(families - alreadyHadIt)}${where}.`,
    isFirst ? how : `${countFamilies(alreadyHadIt)} already had it, and got no second copy.`,
    studentsUnreached > 0 &&
      `${homesOf(studentsUnreached)} ${studentsUnreached === 1 ? 'was' : 'were'} not reached.`,
  );
}
