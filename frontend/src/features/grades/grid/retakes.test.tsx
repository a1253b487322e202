// @vitest-environment jsdom
// Retakes in the grid and in the feedback panel.
import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { gradeOf } from '@/domain/gradebook/gradebook';
import { setGrade } from '@/domain/records/edits';
import { useLive } from '@/sync/hooks';
import { selectRecords } from '@/sync/state';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { fill, findText, press } from '@/widgets/testing/steps';
import DetailDialogs from '../DetailDialogs';
import { QUIZ, quizClass } from '../testing/quizClass';
import { useOpenDialogs } from '../useOpenDialogs';
import { GridTab } from './GridTab';

Element.prototype.scrollIntoView = () => null;

function Grid() {
  const [inClass] = useLive('class');
  const dialogs = useOpenDialogs();
  return (
    <>
      <GridTab inClass={inClass} dialogs={dialogs} toolbar={null} />
      <DetailDialogs dialogs={dialogs} />
    </>
  );
}

test('a retake is added by one entry, survives a paste, and is corrected in the panel', async () => {
  const records = [...quizClass(), setGrade(QUIZ, 'Ana', { score: 12 })];
  const { store } = renderScreen(<Grid />, { records });
  const attempts = (name) => {
    const grade = gradeOf(selectRecords(store.getState()).grade, QUIZ, name);
    return [grade, ...grade.retakes].map(({ score }) => score);
  };
  const cell = () => document.querySelector('[data-row="0"][data-column="0"]');

  await user.click(cell());
  await user.keyboard('r18{Enter}');
  expect(cell().textContent).toBe('18');
  expect(screen.getByLabelText('2 attempts')).toBeTruthy();

  await user.click(cell());
  await user.paste('15\n9');
  await findText(/It was retaken/);
  expect([attempts('Ana'), attempts('Ben')]).toEqual([[12, 18], [9]]);
  await press('Add as a retake');
  expect(attempts('Ana')).toEqual([12, 18, 15]);
  await user.keyboard('{Control>}z{/Control}');
  expect(attempts('Ana')).toEqual([12, 18]);

  await user.keyboard('{Control>}{Enter}{/Control}');
  await fill('Retake score', '50%');
  await findText(/The highest \(attempt 1\) counts: 12 of 20/);
  await press('Save');
  await expect.poll(() => attempts('Ana')).toEqual([12, 10]);
});

test('one choice settles a paste over several retaken cells, and one Undo takes it back', async () => {
  const retakes = (score) => [{ id: 'again', date: '2020-09-14', score, rubricMarks: [] }];
  const names = ['Ana', 'Ben', 'Cy'];
  const grades = names.map((name, place) =>
    setGrade(QUIZ, name, { score: 5, retakes: retakes(place) }),
  );
  const { store } = renderScreen(<Grid />, { records: [...quizClass(), ...grades] });
  const lasts = () =>
    names.map(
      (name) => gradeOf(selectRecords(store.getState()).grade, QUIZ, name).retakes[0].score,
    );

  await user.click(document.querySelector('[data-row="0"][data-column="0"]'));
  await user.paste('15\n16\nm');
  await user.click(document.querySelector('[data-row="1"][data-column="0"]'));
  await user.click(await findText('Replace the last in 2 cells'));
  expect(lasts()).toEqual([15, 16, 2]);
  await user.keyboard('{Control>}z{/Control}');
  expect(lasts()).toEqual([0, 1, 2]);
});
