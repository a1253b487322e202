// From a class's records to a student's level. The server runs the same cases.
import { expect, test } from 'vitest';
import cases from '../../../../tests/fixtures/evidence-cases.json';
import { asFamilySees, standingOf } from '../gradebook/standing';
import { emptyRecords } from '../records/kinds';
import { BLANK_GRADE } from '../records/records';
import { masteryInWords, standardResults, standardsBook } from './results';
import { SKILL_SCALE } from './scale';

const STANDARD = '00000000-0000-4000-8000-00000000000a';
const TODAY = '2026-12-01';

test.each(cases)('evidence_cases: $name', ({ rules, scale, made, staff, family }) => {
  const records = emptyRecords();
  const live = { classId: 'class', deletedAt: null };
  records.classStandard.copy = { ...live, standardId: STANDARD, scale: scale ?? SKILL_SCALE };
  const work = [];
  made.forEach(({ record, assignment, grade }, place) => {
    const row = { ...live, id: String(place), createdAt: `1970-01-01T00:00:0${place}Z` };
    if (record) {
      records.progressRecord[place] = { ...row, ...record, studentId: 'ann', skillId: STANDARD };
    } else {
      work.push({ assignment: { ...row, ...assignment }, grade: { ...BLANK_GRADE, ...grade } });
    }
  });

  function figures(standing) {
    const [result] = standardResults(standardsBook(records, 'class'), standing);
    return {
      evidence: result.evidence.map(({ date, level }) => `${date.slice(5)} ${level}`),
      mastery: result.mastery && masteryInWords(result),
    };
  }
  const member = { student: { id: 'ann' }, class: { rules }, enrollment: {} };
  const standing = standingOf(member, work, TODAY);
  expect(figures(standing)).toEqual(staff);
  expect(figures(asFamilySees(standing, TODAY))).toEqual(family ?? staff);
});
