import { expect, test } from 'vitest';
import { UNTRANSLATED } from '@/widgets/translation/Translations';
import type { Child } from '../familyApi';
import { translatedChild, workToDo } from './translatedChild';

const lesson = { title: 'Ratios', homework: 'Page 4' };
const child = {
  classes: [
    {
      id: 'math',
      homework: [{ id: 'lesson', date: '2026-03-02', ...lesson }],
      missing: [{ id: 'graphs', title: 'Graphs', feedback: 'See me' }],
      upcoming: [],
      scores: [{ id: 'quiz', title: 'Quiz' }],
      directions: [{ id: 'graphs', instructions: 'Draw two' }],
    },
  ],
  attendance: {
    missed: ['lesson', 'untranslated'].map((id) => ({
      lessons: [{ id, ...lesson }],
      work: [],
    })),
  },
} as unknown as Child;

test('asks only for the work that is still to do', () => {
  expect(child.classes.flatMap(workToDo).map(({ id }) => id)).toEqual(['graphs']);
});

test('keeps the original of whatever has no translation', () => {
  const { classes, attendance } = translatedChild(child, (id) =>
    id === 'lesson'
      ? { ...UNTRANSLATED, text: 'Página 4' }
      : { ...UNTRANSLATED, title: 'Gráficas' },
  );
  expect(classes[0]).toMatchObject({
    homework: [{ title: 'Ratios', homework: 'Página 4' }],
    missing: [{ title: 'Gráficas', feedback: 'See me' }],
    directions: [{ instructions: 'Draw two' }],
  });
  expect(attendance.missed.map(({ lessons }) => lessons[0]?.homework)).toEqual([
    'Página 4',
    'Page 4',
  ]);
});
