// Each student's level in each of a class's standards. Every level on a teacher's screens comes from
// here. Mirrors src/records/standards/results.rs.
import { t } from '@/lib/words';
import type { Standing } from '../gradebook/standing';
import { rulesOf } from '../grading/rules';
import { rowsOfClass } from '../records/live';
import type { Class, Records, Row } from '../records/records';
import { calendarOf } from '../schedule/calendar';
import { standardsOfClass, type ClassStandard } from './classStandards';
import { evidenceFromWork, type Evidence } from './evidence';
import { masteryOf, type Mastery } from './mastery';
import { levelName, levelNumber, SKILL_SCALE, type Scale } from './scale';
import { tagsOfWork } from './tags';

type ProgressRecord = Row<'progressRecord'>;

/** Evidence as a teacher has it: with the progress record that it is, if it is one. */
export type OwnEvidence = Evidence & { record?: ProgressRecord };

/** It has all that the server's `StandardResult` has, so one component can show both. */
export interface OwnResult {
  standard: ClassStandard;
  mastery: Mastery | null;
  /** Oldest first. */
  evidence: OwnEvidence[];
}

/** A class's standards and progress records. */
export interface StandardsBook {
  standards: ClassStandard[];
  /** By the student's id and the standard's, joined. */
  records: Map<string, ProgressRecord[]>;
}

export function standardsBook(records: Records, classId: string): StandardsBook {
  const byCell = new Map<string, ProgressRecord[]>();
  const ofClass = rowsOfClass(records, 'progressRecord', classId);
  for (const record of ofClass.sort((a, b) => compareTimes(a.createdAt, b.createdAt))) {
    const cell = record.studentId + record.skillId;
    byCell.set(cell, [...(byCell.get(cell) ?? []), record]);
  }
  return { standards: standardsOfClass(records, classId), records: byCell };
}

/** One result for each standard. For the family's levels, pass `asFamilySees(standing)`. */
export function standardResults(book: StandardsBook, standing: Standing): OwnResult[] {
  return book.standards.map((standard) => standardResult(book, standing, standard));
}

/** Only the standards for which she has evidence, as the server sends them. */
export function assessedStandards(records: Records, standing: Standing): OwnResult[] {
  const results = standardResults(standardsBook(records, standing.class.id), standing);
  return results.filter(({ evidence }) => evidence.length > 0);
}

export function standardResult(
  book: StandardsBook,
  standing: Standing,
  standard: ClassStandard,
): OwnResult {
  const rules = rulesOf(standing.class);
  const { standardId } = standard;
  const scored = standing.results.flatMap(({ assignment, work, isOwed }) => {
    if (!isOwed || !tagsOfWork(assignment).some(({ id }) => id === standardId)) return [];
    const pieces = evidenceFromWork(standard, assignment, work);
    return pieces.map((piece) => ({ made: assignment.createdAt, piece }));
  });
  const recorded = (book.records.get(standing.student.id + standardId) ?? []).map((record) => {
    const { date, level, title = null, createdAt } = record;
    return {
      made: record.recordedAt ?? createdAt,
      piece: { date, level: levelNumber(level), title, work: null, record },
    };
  });
  const evidence = [...scored, ...recorded]
    .sort((a, b) => a.piece.date.localeCompare(b.piece.date) || compareTimes(a.made, b.made))
    .map(({ piece }) => piece);
  const levels = evidence.map(({ level }) => level);
  return { standard, evidence, mastery: masteryOf(rules.mastery, levels, standard.scale.mastery) };
}

/** Her level at the end of the class's term with this index, from all that is dated before the next. */
export function masteryAfterTerm(
  { standard, evidence }: Pick<OwnResult, 'standard' | 'evidence'>,
  inClass: Class,
  term: number,
): Mastery | null {
  const next = calendarOf(inClass).terms[term + 1]?.start;
  const levels = evidence.filter(({ date }) => !next || date < next).map(({ level }) => level);
  return masteryOf(rulesOf(inClass).mastery, levels, standard.scale.mastery);
}

function compareTimes(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Such as '3.48 Proficient'. Every screen, printout and export words a level this way. */
export function masteryInWords(result: { standard: { scale?: Scale }; mastery: Mastery | null }) {
  const { standard, mastery } = result;
  if (!mastery) return t('No level yet');
  return `${mastery.value.toFixed(2)} ${levelName(standard.scale ?? SKILL_SCALE, mastery.level)}`;
}
