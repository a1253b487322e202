import { expect, test } from 'vitest';
import { create, enroll, remove, setGrade, update } from './edits';
import { emptyRecords } from './kinds';
import { valuesSeen } from './newerValues';
import { overtaken, overtakenUndo } from './overtaken';
import { replay } from './replay';

const QUIZ = '0b6c2f0e-6f0a-4c58-9d0c-3d1f5a7e9b21';
const quiz = create('assignment', { title: 'Quiz' }, QUIZ);
const after = (...edits) => replay(emptyRecords(), [{ at: '', edits: [quiz, ...edits] }]);
const score = (points) => setGrade(QUIZ, 'ana', { score: points });

test('an edit says what she saw, in the fields that it sets and those that belong to them', () => {
  const seen = { score: 10, mark: null, late: false, submittedDate: null, rubricMarks: [] };
  expect(valuesSeen(after(score(10)), score(13))).toEqual(seen);
  expect(valuesSeen(after(), setGrade(QUIZ, 'ana', { feedback: 'Neat' }))).toEqual({
    feedback: null,
  });
  expect(valuesSeen(after(), create('class', { name: 'Art' }))).toBeUndefined();
  expect(valuesSeen(after(), enroll(QUIZ, 'ana'))).toMatchObject({ endedOn: null });
});

test('an edit that the first release refused is judged by its version', () => {
  const records = after();
  const refused = { ...update('assignment', QUIZ, { title: 'Test' }), baseVersion: 0 };
  expect(overtaken(records, refused)).toBeNull();
  const changed = { ...records, assignment: { [QUIZ]: { title: 'Exam', version: 2 } } };
  expect(overtaken(changed, refused).present.set).toEqual({ title: 'Exam' });
});

test('an undo is overtaken only by a later change to what it would replace or delete', () => {
  const step = { edits: [score(13)], undo: [score(10)] };
  const feedback = setGrade(QUIZ, 'ana', { feedback: 'Neat' });
  expect(overtakenUndo(after(score(13), feedback), step)).toEqual([]);
  expect(overtakenUndo(after(score(10)), step)).toEqual([]);
  expect(overtakenUndo(after(score(17)), step)).toMatchObject([
    { present: { set: { score: 17 } } },
  ]);

  const making = { edits: [quiz], undo: [remove('assignment', QUIZ)] };
  expect(overtakenUndo(after(), making)).toEqual([]);
  const renamed = after(update('assignment', QUIZ, { title: 'Exam' }));
  expect(overtakenUndo(renamed, making)).toHaveLength(1);
});
