// Sorts invitations into the classes in which their slips are handed out.
import type { RosterStudent } from '@/domain/classes/roster';
import type { Class } from '@/domain/records/records';
import type { Issued } from '@/widgets/guardians/guardiansApi';

/** `contactName` is that of the contact for whom it was made. */
export type NamedInvitation = Issued & { contactName?: string };

export interface Slip {
  student?: RosterStudent;
  contactName?: string;
  link: Issued['link'];
  language: Issued['language'];
}

export interface SlipPage {
  /** Missing for a student who has left her classes since she was invited. */
  inClass?: Class;
  slips: Slip[];
}

/** A child in several classes goes with the first of them in `classes`, so no slip is printed twice. */
export function slipPages(
  issued: NamedInvitation[],
  students: RosterStudent[],
  classes: Class[],
): SlipPage[] {
  const slips = issued.map(({ studentId, link, language, contactName }) => {
    const student = students.find(({ id }) => id === studentId);
    const home = classes.find(({ id }) => student?.classes.some((each) => each.id === id));
    return { student, link, language, contactName, home };
  });
  return [...classes, undefined]
    .map((inClass) => ({ inClass, slips: slips.filter(({ home }) => home === inClass) }))
    .filter((page) => page.slips.length > 0);
}
