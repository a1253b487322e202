// The sections of a meeting packet, and the tables of each for a range of days.
import { formatDay } from '@/lib/dates';
import type { Table } from '@/lib/table';
import { capitalize } from '@/lib/text';
import { isMissing, type CourseWork } from '../gradebook/course';
import { isGraded } from '../gradebook/standing';
import { describeResult } from '../grading/result';
import { rulesOf } from '../grading/rules';
import { repeatedWork } from '../move/movedScores';
import { live } from '../records/live';
import type { Records } from '../records/records';
import { isInRange, type DayRange } from '../skills/reportPeriod';
import { withoutRepeatedStandards } from '../standards/levelLists';
import { describeStanding, type RecordParts } from './ownRecord';
import { accommodationsOf, OUTCOMES } from './planEntries';

export const PACKET_SECTIONS = [
  'Grades',
  'Standards',
  'Missing work',
  'Attendance',
  'Skills',
  'Goals',
  'Accommodations',
  'Accommodation log',
  'Communication log',
] as const;
export type PacketSection = (typeof PACKET_SECTIONS)[number];

export interface PacketSource {
  records: Records;
  parts: RecordParts;
  studentId: string;
  range: DayRange;
  /** Days in the teacher's classes, or days at school for a packet from the whole record. */
  attendance?: Table[];
  /** Held work has been left out of `parts`. */
  isReleasedOnly?: boolean;
}

export interface TitledTable extends Table {
  title?: string;
}

export const PACKET_TABLES: Record<
  Exclude<PacketSection, 'Goals' | 'Standards'>,
  (source: PacketSource) => TitledTable[]
> = {
  Grades: gradeTables,
  'Missing work': missingTables,
  Attendance: ({ attendance = [] }) => attendance,
  Skills: skillTables,
  Accommodations: planTables,
  'Accommodation log': accommodationTables,
  'Communication log': communicationTables,
};

/** Work is in the period if either the class's due date or the student's own is. */
function isOfPeriod({ dueDate, classDueDate }: CourseWork, range: DayRange) {
  return isInRange(dueDate, range) || isInRange(classDueDate, range);
}

/** The present classes, and the past ones that have a result in the period. */
export function coveredClasses({ parts, range }: PacketSource) {
  const repeated = repeatedWork(parts.classes);
  const classes = withoutRepeatedStandards(parts.classes).map((each) => ({
    ...each,
    work: each.work.filter(({ id }) => !repeated.has(id)),
  }));
  return classes.filter(
    ({ endedOn, archived, work, standards }) =>
      !(endedOn ?? archived) ||
      work.some((each) => isGraded(each) && isOfPeriod(each, range)) ||
      standards.some(({ evidence }) => evidence.some(({ date }) => isInRange(date, range))),
  );
}

export function classesWithLevels(source: PacketSource) {
  return coveredClasses(source).filter(({ standards }) => standards.length > 0);
}

function gradeTitle(each: RecordParts['classes'][number]): string {
  if (each.rules.byStandards && !each.mark) return `${each.name}: graded by standards`;
  const when = (each.endedOn ?? each.archived) ? 'ended with' : 'currently';
  return `${each.name}: ${when} ${describeStanding(each)}`;
}

function gradeTables(source: PacketSource): TitledTable[] {
  return coveredClasses(source).map((each) => ({
    title: gradeTitle(each),
    columns: ['Due', 'Assignment', 'Result'],
    rows: each.work
      .filter((work) => isGraded(work) && isOfPeriod(work, source.range))
      .map((work) => [formatDay(work.dueDate), work.title, describeResult(rulesOf(each), work)]),
  }));
}

function missingTables(source: PacketSource): TitledTable[] {
  const rows = coveredClasses(source).flatMap(({ name, work }) =>
    work
      .filter((each) => isMissing(each) && isOfPeriod(each, source.range))
      .map(({ dueDate, title }) => [formatDay(dueDate), name, title]),
  );
  return [{ columns: ['Due', 'Class', 'Assignment'], rows }];
}

function skillTables({ parts, range }: PacketSource): TitledTable[] {
  const rows = parts.progress
    .filter(({ fields }) => isInRange(fields.date, range))
    .map(({ fields: { date, skillId, level }, author }) => [
      formatDay(date),
      parts.skills[skillId] ?? null,
      level,
      author,
    ]);
  return [{ columns: ['Date', 'Skill', 'Level', 'Teacher'], rows }];
}

function planTables({ records, studentId }: PacketSource): TitledTable[] {
  const plans = live(records, 'plan').filter((plan) => plan.studentId === studentId);
  return plans.map((plan) => ({
    title: `${plan.type} plan, from ${formatDay(plan.startDate)}`,
    columns: ['Accommodation'],
    rows: accommodationsOf(plan).map((each) => [each]),
  }));
}

function accommodationTables({ records, studentId, range }: PacketSource): TitledTable[] {
  const uses = live(records, 'accommodationUse')
    .filter((use) => use.studentId === studentId && isInRange(use.date, range))
    .sort((a, b) => a.date.localeCompare(b.date));
  const rows = [...new Set(uses.map(({ accommodation }) => accommodation))].map((name) => {
    const days = (outcome: string) => {
      const logged = uses.filter((use) => use.accommodation === name && use.outcome === outcome);
      const dates = logged.map(({ date }) => formatDay(date, 'M/d')).join(', ');
      return logged.length > 0 ? `${logged.length} (${dates})` : 0;
    };
    return [name, ...Object.keys(OUTCOMES).map(days)];
  });
  return [{ columns: ['Accommodation', ...Object.values(OUTCOMES)], rows }];
}

function communicationTables({ parts, range }: PacketSource): TitledTable[] {
  const rows = parts.communications
    .filter(({ fields }) => isInRange(fields.date, range))
    .map(({ fields: { date, type, subject, content }, author }) => [
      formatDay(date),
      `${capitalize(type)}\n${author}`,
      subject,
      content,
    ]);
  return [{ columns: ['Date', 'Type', 'Subject', 'Notes'], rows }];
}
