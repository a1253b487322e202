// The meeting packets of a day's conferences. They are handed to families, so they have no held work
// and none of the staff's logs.
import { today } from '@/lib/dates';
import { daysByClass } from '../attendance/acrossClasses';
import { classTables } from '../attendance/printedTotals';
import { asFamilySees } from '../gradebook/standing';
import { live } from '../records/live';
import type { Records } from '../records/records';
import type { DayRange } from '../skills/reportPeriod';
import {
  classesWithLevels,
  PACKET_TABLES,
  type PacketSection,
  type PacketSource,
} from '../specialEducation/meetingPacket';
import { ownRecord } from '../specialEducation/ownRecord';
import { bookedOf, type Slot } from './slots';

export const FAMILY_SECTIONS = [
  'Grades',
  'Standards',
  'Missing work',
  'Attendance',
  'Skills',
  'Goals',
  'Accommodations',
] as const satisfies PacketSection[];

export interface PacketChoices {
  range: DayRange;
  sections: readonly PacketSection[];
  teacherName: string;
  settings: Parameters<typeof daysByClass>[2];
}

/** One for each booking, in order of time. Two parents who come apart get one each. */
export function packetsFor(all: Records, slots: readonly Slot[], choices: PacketChoices) {
  const { range, teacherName, settings } = choices;
  const records = withoutHeldPoints(all);
  const chosen = FAMILY_SECTIONS.filter((section) => choices.sections.includes(section));
  return bookedOf(slots).map((slot) => {
    const { studentId } = slot.booking;
    const source: PacketSource = {
      records,
      studentId,
      range,
      parts: ownRecord(records, studentId, teacherName, (whole) => asFamilySees(whole, today())),
      attendance: classTables(daysByClass(records, studentId, settings, range)),
      isReleasedOnly: true,
    };
    return { slot, source, sections: chosen.filter((section) => applies(section, source)) };
  });
}

/**
 * A goal's point may be the score of an assignment. If that is another teacher's, this browser cannot
 * tell whether it is held, so the point is left out too.
 */
function withoutHeldPoints(records: Records): Records {
  const released = live(records, 'observation').filter(({ assignmentId }) => {
    if (!assignmentId) return true;
    const assignment = records.assignment[assignmentId];
    return assignment !== undefined && !assignment.held;
  });
  return { ...records, observation: Object.fromEntries(released.map((each) => [each.id, each])) };
}

/** A child without a plan gets no heading about one, and likewise for what the school does not use. */
function applies(section: PacketSection, source: PacketSource): boolean {
  switch (section) {
    case 'Goals':
    case 'Accommodations':
      return live(source.records, 'plan').some(({ studentId }) => studentId === source.studentId);
    case 'Standards':
      return classesWithLevels(source).length > 0;
    case 'Attendance':
    case 'Skills':
      return PACKET_TABLES[section](source).some(({ rows }) => rows.length > 0);
    default:
      return true;
  }
}
