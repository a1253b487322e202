// Each student's levels in each skill, and the figures that follow from them.
import { createSelector } from '@reduxjs/toolkit';
import type Fraction from 'fraction.js';
import { addDaysTo, today } from '@/lib/dates';
import { compareText } from '@/lib/text';
import { selectEveryStudent, selectStudents, type RosterStudent } from '../classes/roster';
import { standingsIn } from '../gradebook/gradebook';
import { meanOf, percentOf, roundPercent } from '../grading/percent';
import { live } from '../records/live';
import type { Fields, Records, Row } from '../records/records';
import { classLevels, type StudentResult } from '../standards/classLevels';
import { levelName, levelNumber, LEVELS, SKILL_SCALE, type Scale } from '../standards/scale';
import { standardTitle } from '../standards/tags';
import { BUILT_IN_SKILLS } from './builtInSkills';

export type Skill = Fields<'skill'> & { id: string };
export type ProgressRecord = Row<'progressRecord'> & { level: (typeof LEVELS)[number] };

export const TOP_PERFORMER_FROM = 75;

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
  /** The standards of her present classes in which she has evidence. */
  standards: StudentResult[];
  percent: Fraction | null;
}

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

/** The skill or standard of the record that the teacher made last, on any device. */
export const selectLastSkillId = createSelector(
  [(records: Records) => live(records, 'progressRecord')],
  (records) =>
    records.toSorted((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt)).at(-1)?.skillId,
);

/** By the student's id. */
const selectAssessed = createSelector([(records: Records) => records], (records) => {
  const assessed = new Map<string, StudentResult[]>();
  for (const classId of new Set(live(records, 'classStandard').map((copy) => copy.classId))) {
    for (const { standing, results } of classLevels(records, classId, standingsIn(records, classId))
      .students) {
      const own = results
        .filter(({ evidence }) => evidence.length > 0)
        .map((result) => ({ standing, result }));
      assessed.set(standing.student.id, [...(assessed.get(standing.student.id) ?? []), ...own]);
    }
  }
  return assessed;
});

export const selectProgress = createSelector(
  [selectStudents, selectSkills, selectOwnRecords, selectAssessed, () => today()],
  (students, skills, records, assessed) =>
    students.map((student) => progressOf(student, skills, records, assessed.get(student.id))),
);

/** Also for a student who has left. */
export function findProgress(records: Records, studentId?: string): StudentProgress | undefined {
  const student = selectEveryStudent(records).find(({ id }) => id === studentId);
  if (!student) return undefined;
  const standards = selectAssessed(records).get(student.id);
  return progressOf(student, selectSkills(records), selectOwnRecords(records), standards);
}

/**
 * Whether the record is dated after tomorrow. As on the server, tomorrow is allowed, because it is
 * already that day further east.
 */
export function isDatedAhead({ date }: { date: string }): boolean {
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
  standards: StudentResult[] = [],
): StudentProgress {
  const own = allRecords
    .filter(({ studentId }) => studentId === student.id)
    .sort((a, b) => a.date.localeCompare(b.date));
  const skills = allSkills.flatMap((skill) => {
    const records = own.filter(({ skillId }) => skillId === skill.id);
    const latest = latestOf(records);
    return latest ? [{ skill, records, latest }] : [];
  });
  const shares = countedLevels({ skills, standards })
    .filter(({ hasPercent }) => hasPercent)
    .flatMap(({ level, of }) => percentOf(level, of) ?? []);
  return { student, skills, standards, percent: meanOf(shares) };
}

/**
 * Her level in each standard and skill, with the size of its scale. Where a class gives her a level in
 * a skill, that counts in place of the teacher's own record. A class that is graded by standards alone
 * adds to no percentage.
 */
function countedLevels({ skills, standards }: Pick<StudentProgress, 'skills' | 'standards'>) {
  const ofClasses = standards.flatMap(({ standing, result: { standard, mastery } }) => {
    if (!mastery) return [];
    const { standardId: id, scale } = standard;
    const hasPercent = !standing.course.rules.byStandards;
    return { id, level: mastery.level, of: scale.levels.length, hasPercent };
  });
  const own = skills
    .filter(({ skill }) => !ofClasses.some(({ id }) => id === skill.id))
    .map(({ skill, latest }) => ({
      id: skill.id,
      level: levelNumber(latest.level),
      of: LEVELS.length,
      hasPercent: true,
    }));
  return [...own, ...ofClasses];
}

/** Figures over these students. A student with no records is left out, and does not count as 0. */
export function progressFigures(listed: readonly StudentProgress[]) {
  const percents = listed.flatMap(({ percent }) => percent ?? []);
  return {
    average: meanOf(percents),
    recorded: percents.length,
    topPerformers: percents.filter((each) => roundPercent(each) >= TOP_PERFORMER_FROM).length,
    mastered: listed.flatMap(countedLevels).filter(({ level, of }) => level === of).length,
  };
}

/** A recorded level, with whom and what it is about. */
export interface Observation {
  student: RosterStudent;
  /** A skill, or a standard with its strand as the category. */
  skill: { id: string; name: string; category: string };
  scale: Scale;
  record: Row<'progressRecord'>;
  /** Whether its class is graded by standards alone. */
  isByStandards?: boolean;
}

/** Every record of these students: the teacher's own, and those in their classes. */
export function observationsOf(listed: readonly StudentProgress[]): Observation[] {
  return listed.flatMap(({ student, skills, standards }) => {
    const own = skills.flatMap(({ skill, records }) =>
      records.map((record) => ({ student, skill, scale: SKILL_SCALE, record })),
    );
    const ofClasses = standards.flatMap(({ standing, result: { standard, evidence } }) => {
      const isByStandards = standing.course.rules.byStandards;
      const { standardId: id, strand, scale } = standard;
      const skill = { id, name: standardTitle(standard), category: strand ?? '' };
      return evidence.flatMap(({ record }) =>
        record ? { student, skill, scale, record, isByStandards } : [],
      );
    });
    return [...own, ...ofClasses];
  });
}

export function observedLevel({ scale, record }: Observation): string {
  return levelName(scale, levelNumber(record.level));
}

export function newestFirst({ record: a }: Observation, { record: b }: Observation): number {
  return b.date.localeCompare(a.date) || b.createdAt.localeCompare(a.createdAt);
}

/** The share of a skill's records that are Proficient or Advanced, outside classes graded by standards alone. */
export function proficientShare(observations: readonly Observation[], skillId: string) {
  const levels = observations
    .filter(({ skill, isByStandards }) => skill.id === skillId && !isByStandards)
    .map(({ record }) => levelNumber(record.level));
  const reached = levels.filter((level) => level >= SKILL_SCALE.mastery);
  return percentOf(reached.length, levels.length);
}

/** One line a skill, for a chart whose axis is LEVELS. */
export function skillSeries({ skills }: StudentProgress) {
  return skills.map(({ skill, records }) => ({
    name: skill.name,
    points: records.map((record) => ({ day: record.date, value: levelNumber(record.level) })),
  }));
}
