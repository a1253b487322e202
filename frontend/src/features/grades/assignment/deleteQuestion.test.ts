// What deleting tagged work says about levels.
import { expect, test } from 'vitest';
import { create, enroll, setGrade } from '@/domain/records/edits';
import { emptyRecords } from '@/domain/records/kinds';
import { replay } from '@/domain/records/replay';
import { BUILT_IN_SKILLS } from '@/domain/skills/builtInSkills';
import { addToClass, skillAsStandard } from '@/domain/standards/classStandards';
import { tagOf } from '@/domain/standards/tags';
import { deleteQuestion } from './useAssignmentActions';

const MATH = '00000000-0000-4000-8000-0000000000aa';
const THINKING = skillAsStandard(BUILT_IN_SKILLS[0]);
const QUIZ_ID = '00000000-0000-4000-8000-0000000000bb';
const QUIZ = { classId: MATH, title: 'Quiz', dueDate: '2020-03-02', totalPoints: 10, type: 'quiz' };

test('it counts the students whose levels move, and lists the old and the new', () => {
  const edits = [
    create('class', { name: 'Math' }, MATH),
    ...['Ana', 'Ben'].flatMap((name) => [create('student', { name }, name), enroll(MATH, name)]),
    ...addToClass(emptyRecords(), MATH, [THINKING]),
    create('assignment', { ...QUIZ, standards: [tagOf(THINKING)] }, QUIZ_ID),
    setGrade(QUIZ_ID, 'Ana', { score: 10 }),
  ];
  const records = replay(emptyRecords(), [{ at: '2020-03-02T10:00:00.000Z', edits }]);
  expect(deleteQuestion(records, [records.assignment[QUIZ_ID]], false).lists).toEqual([
    {
      heading: 'Math: levels change for 1 student',
      lines: ['Ana, Critical Thinking: 4.00 Advanced → No level yet'],
    },
  ]);
});
