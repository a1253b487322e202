// Each student's levels in each skill, and the figures that follow from them.
import { createSelector } from '@reduxjs/toolkit';
import type Fraction from 'fraction.js';
import { addDaysTo, today } from '@/lib/dates';
import { compareText } from '@/lib/text';
import { selectEveryStudent, selectStudents, type RosterStudent } from '../classes/roster';
import { exact, meanOf, percentOf, roundPercent } from '../grading/percent';
import { live } from '../records/live';
import type { Fields, Records, Row } from '../records/records';
import { BUILT_IN_SKILLS } from './builtInSkills';

export type Skill = Fields<'skill'> & { id: string };
export type ProgressRecord = Row<'progressRecord'> & { level: (typeof LEVELS)[number] };

export const LEVELS = ['Beginning', 'Developing', 'Proficient', 'Advanced'] as const;
export const LEVEL_TONES = {
  Beginning: 'neutral',
  Developing: 'warning',
  Proficient: 'info',
  Advanced: 'success',
} as const;
export const TOP_PERFORMER_FROM = 75;
const PERCENT_PER_LEVEL = 25;

export interface SkillHistory {
  skill: Skill;
  /** By date, then in order of creation. */
  records: ProgressRecord[];
  latest: ProgressRecord;
}

export interface StudentProgress {
  student: RosterStudent;
  /** Only the skills in which the student has a record. */
  skills: SkillHistory[];
  percent: Fraction | null;
}

const valueOf = ({ level }: ProgressRecord) => LEVELS.indexOf(level) + 1;

/** The built-in skills, then the teacher's own by name. */
export const selectSkills = createSelector(
  [(records: Records) => live(records, 'skill')],
  (own): Skill[] => [...BUILT_IN_SKILLS, ...own.toSorted((a, b) => compareText(a.name, b.name))],
);

/** The teacher's own records, which are in no class. The server stores their levels by name. */
export const selectOwnRecords = createSelector(
  [(records: Records) => live(records, 'progressRecord')],
  (records) => records.filter((record): record is ProgressRecord => !record.classId),
);

/** The skill of the record that the teacher made last, on any device. */
export const selectLastSkillId = createSelector(
  [selectSkills, selectOwnRecords],
  (skills, records) =>
    records
      .filter(({ skillId }) => skills.some(({ id }) => id === skillId))
      .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
      .at(-1)?.skillId,
);

export const selectProgress = createSelector(
  [selectStudents, selectSkills, selectOwnRecords, () => today()],
  (students, skills, records) => students.map((student) => progressOf(student, skills, records)),
);

/** Also for a student who has left. */
export function findProgress(records: Records, studentId?: string): StudentProgress | undefined {
  const student = selectEveryStudent(records).find(({ id }) => id === studentId);
  return student && progressOf(student, selectSkills(records), selectOwnRecords(records));
}

/**
 * Whether the record is dated after tomorrow. As on the server, tomorrow is allowed, because it is
 * already that day further east.
 */
export function isDatedAhead({ date }: ProgressRecord): boolean {
  return date > addDaysTo(today(), 1);
}

/**
 * The latest of records that are in date order. One dated in the future is probably a typo, so it
 * is used only if there is no other.
 */
export function latestOf(records: readonly ProgressRecord[]): ProgressRecord | undefined {
  return records.findLast((record) => !isDatedAhead(record)) ?? records.at(-1);
}

export function progressOf(
  student: RosterStudent,
  allSkills: readonly Skill[],
  allRecords: readonly ProgressRecord[],
): StudentProgress {
  const own = allRecords
    .filter(({ studentId }) => studentId === student.id)
    .sort((a, b) => a.date.localeCompare(b.date));
  const skills = allSkills.flatMap((skill) => {
    const records = own.filter(({ skillId }) => skillId === skill.id);
    const latest = latestOf(records);
    return latest ? [{ skill, records, latest }] : [];
  });
  const percent = meanOf(skills.map(({ latest }) => exact(valueOf(latest) * PERCENT_PER_LEVEL)));
  return { student, skills, percent };
}

/** Figures over these students. A student with no records is left out, and does not count as 0. */
export function progressFigures(listed: readonly StudentProgress[]) {
  const percents = listed.flatMap(({ percent }) => percent ?? []);
  const latest = listed.flatMap(({ skills }) => skills.map((history) => history.latest));
  return {
    average: meanOf(percents),
    recorded: percents.length,
    topPerformers: percents.filter((each) => roundPercent(each) >= TOP_PERFORMER_FROM).length,
    mastered: latest.filter(({ level }) => level === 'Advanced').length,
  };
}

/** Every record of these students, with whom and what it is about. */
export function observationsOf(listed: readonly StudentProgress[]) {
  return listed.flatMap(({ student, skills }) =>
    skills.flatMap(({ skill, records }) => records.map((record) => ({ student, skill, record }))),
  );
}

export type Observation = ReturnType<typeof observationsOf>[number];

export function newestFirst({ record: a }: Observation, { record: b }: Observation): number {
  return b.date.localeCompare(a.date) || b.createdAt.localeCompare(a.createdAt);
}

/** The share of a skill's records that are Proficient or Advanced. */
export function proficientShare(observations: readonly Observation[], skillId: string) {
  const levels = observations
    .filter(({ skill }) => skill.id === skillId)
    .map(({ record }) => record.level);
  const reached = levels.filter((level) => level === 'Proficient' || level === 'Advanced');
  return percentOf(reached.length, levels.length);
}

/** One line a skill, for a chart whose axis is LEVELS. */
export function skillSeries({ skills }: StudentProgress) {
  return skills.map(({ skill, records }) => ({
    name: skill.name,
    points: records.map((record) => ({ day: record.date, value: valueOf(record) })),
  }));
}
