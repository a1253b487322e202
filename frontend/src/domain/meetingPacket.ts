// The sections of a meeting packet, and the tables of each for a range of days.
import { formatDay } from '@/lib/dates';
import type { Table } from '@/lib/table';
import { capitalize } from '@/lib/text';
import { isMissing, type CourseWork } from './course';
import { live } from './live';
import { describeStanding, type RecordParts } from './ownRecord';
import { OUTCOMES } from './planEntries';
import type { Records } from './records';
import { isInRange, type DayRange } from './reportPeriod';

export const PACKET_SECTIONS = [
  'Grades',
  'Missing work',
  'Skills',
  'Goals',
  'Accommodation log',
  'Contact history',
] as const;
export type PacketSection = (typeof PACKET_SECTIONS)[number];

export interface PacketSource {
  records: Records;
  parts: RecordParts;
  studentId: string;
  range: DayRange;
}

export interface TitledTable extends Table {
  title?: string;
}

export const PACKET_TABLES: Record<
  Exclude<PacketSection, 'Goals'>,
  (source: PacketSource) => TitledTable[]
> = {
  Grades: gradeTables,
  'Missing work': missingTables,
  Skills: skillTables,
  'Accommodation log': accommodationTables,
  'Contact history': contactTables,
};

function resultOf({ score, mark, totalPoints, daysLate }: CourseWork): string | null {
  if (mark === 'excused') return 'Excused';
  if (score === null) return mark && 'Missing';
  return `${score} / ${totalPoints}${daysLate > 0 ? ', late' : ''}`;
}

function gradeTables({ parts, range }: PacketSource): TitledTable[] {
  return parts.classes.map((each) => ({
    title: `${each.name}: ${each.endedOn ? 'left with' : 'currently'} ${describeStanding(each)}`,
    columns: ['Due', 'Assignment', 'Result'],
    rows: each.work
      .filter((work) => isInRange(work.dueDate, range) && resultOf(work))
      .map((work) => [formatDay(work.dueDate), work.title, resultOf(work)]),
  }));
}

function missingTables({ parts, range }: PacketSource): TitledTable[] {
  const rows = parts.classes.flatMap(({ name, work }) =>
    work
      .filter((each) => isMissing(each) && isInRange(each.dueDate, range))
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

function contactTables({ parts, range }: PacketSource): TitledTable[] {
  const rows = parts.communications
    .filter(({ fields }) => isInRange(fields.date, range))
    .map(({ fields: { date, type, subject, content }, author }) => [
      formatDay(date),
      `${capitalize(type)}\n${author}`,
      subject,
      content,
    ]);
  return [{ columns: ['Date', 'Contact', 'Subject', 'Notes'], rows }];
}
