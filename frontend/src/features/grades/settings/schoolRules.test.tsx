// @vitest-environment jsdom
// A class that follows the school's rules, leaves them and goes back.
import { cleanup, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { copyToNextYear, nextYearsId } from '@/domain/classes/nextYear';
import { startingRules } from '@/domain/classes/schoolRules';
import { subjectClasses } from '@/domain/classes/sections';
import { settingsCopies } from '@/domain/classes/settingsCopies';
import { DEFAULT_RULES } from '@/domain/grading/rules';
import { create, enroll, setGrade, update } from '@/domain/records/edits';
import { newId } from '@/lib/ids';
import { useLive } from '@/sync/hooks';
import { useSchoolRules } from '@/widgets/rules/useSchoolRules';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { click, fill, find, findText, press, select } from '@/widgets/testing/steps';
import SettingsTab from './SettingsTab';

const [ART, BAND, ANA, QUIZ] = [newId(), newId(), newId(), newId()];
const SCHOOLS = { ...DEFAULT_RULES, decimals: 1 };
const FOLLOWING = { rules: SCHOOLS, rulesOfSchool: true };
const LABS = { id: 'labs', name: 'Labs', weight: 10, dropLowest: 0 };
const WITH_LABS = { ...DEFAULT_RULES, categories: [...DEFAULT_RULES.categories, LABS] };
const TERMS = [{ id: 'fall', name: 'Fall', start: '2020-08-24', end: '2020-12-18' }];
const ONLINE = { 'GET /api/school-rules': () => ({ rules: SCHOOLS, isSet: true }) };

afterEach(() => localStorage.clear());

function Settings() {
  return <SettingsTab inClass={useLive('class').find(({ id }) => id === ART)} />;
}

function open(fields, { category = null, answers = ONLINE } = {}) {
  const quiz = { title: 'Quiz', type: 'quiz', totalPoints: 8, dueDate: '2020-09-11', category };
  const records = [
    create('class', { name: 'Art', ...fields }, ART),
    create('class', { name: 'Band', ...FOLLOWING }, BAND),
    create('student', { name: 'Ana' }, ANA),
    enroll(ART, ANA),
    create('assignment', { ...quiz, classId: ART }, QUIZ),
    setGrade(QUIZ, ANA, { score: 7 }),
  ];
  const shown = renderScreen(<Settings />, { records, answers });
  return { ...shown, records: () => shown.store.getState().confirmed.records };
}

test('only a real change leaves the school’s rules, and Undo follows them again', async () => {
  const { saved } = open(FOLLOWING);
  await findText(/This class follows the school’s rules/);
  await press('Edit rules');
  await press('Save');
  await press('Edit rules');
  expect(saved).toEqual([]);

  await fill('Missing work earns (%)', '50');
  await press('Save');
  await findText(/Art no longer follows the school’s/);
  await press('Undo');
  expect(saved.map(({ set }) => set)).toEqual([
    { rules: { ...SCHOOLS, missingPercent: 50 }, rulesOfSchool: false },
    FOLLOWING,
  ]);
});

test('her own rules show the grades that move first, and Go Back keeps what she typed', async () => {
  const { saved } = open({ rules: DEFAULT_RULES });
  await press('Edit rules');
  await select('Show grades as', '87.5%');
  await press('Save');
  expect((await find('list', 'Art: 1 grade changes')).textContent).toBe('Ana: 88% B → 87.5% B');
  await press('Go Back');
  expect(saved).toEqual([]);

  await press('Save');
  await press('Change Grades');
  await findText('Grading rules saved');
  expect(saved).toEqual([update('class', ART, { rules: SCHOOLS, rulesOfSchool: false })]);
});

test.each([
  [/was changed elsewhere just now/, { rules: WITH_LABS }],
  [
    /^Not saved.*a term is locked/,
    { calendar: { terms: TERMS, daysOff: [] }, lockedTerms: ['fall'] },
  ],
])('a change that arrives during the question stops the save: %s', async (reason, fields) => {
  const { saved, editElsewhere } = open({ rules: DEFAULT_RULES });
  await press('Edit rules');
  await select('Show grades as', '87.5%');
  await press('Save');
  await find('button', 'Change Grades');
  editElsewhere(update('class', ART, fields));
  await press('Change Grades');
  await findText(reason);
  expect(saved).toEqual([]);
});

test('copied settings show the grades that move, with no name while names are hidden', async () => {
  localStorage.setItem('view-names:tess', 'hidden');
  const { saved, editElsewhere } = open({ rules: DEFAULT_RULES });
  editElsewhere(enroll(BAND, ANA), update('assignment', QUIZ, { classId: BAND }));
  await press('Copy to other classes');
  await click('checkbox', 'Band');
  await press('Copy');
  expect((await find('list', 'Band: 1 grade changes')).textContent).toBe(
    'A student: 87.5% B → 88% B',
  );
  expect(saved).toEqual([]);
  await press('Change Grades');
  await findText('Copied to 1 class');
});

test('a copied calendar with fewer terms asks nothing when no grade moves', async () => {
  const { editElsewhere } = open({ rules: SCHOOLS, calendar: { terms: TERMS, daysOff: [] } });
  const summer = { id: 'summer', name: 'Summer', start: '2020-06-01', end: '2020-08-01' };
  editElsewhere(
    update('class', BAND, { calendar: { terms: [summer, ...TERMS], daysOff: [] } }),
    enroll(BAND, ANA),
    update('assignment', QUIZ, { classId: BAND }),
  );
  await press('Copy to other classes');
  await click('checkbox', 'Band');
  await press('Copy');
  await findText('Copied to 1 class');
});

test.each([
  ['online', ONLINE],
  ['offline', {}],
])('going back shows the grades that move first, %s', async (_, answers) => {
  const { saved } = open({ rules: DEFAULT_RULES }, { answers });
  await press('Use the school’s rules');
  expect((await find('dialog')).textContent).toContain('Ana: 88% B → 87.5% B');
  expect(saved).toEqual([]);
  await press('Change Grades');
  await findText(/This class follows the school’s rules/);
  expect(saved).toEqual([update('class', ART, FOLLOWING)]);
});

test.each([
  [/while a term is locked\.$/, { calendar: { terms: TERMS, daysOff: [] }, lockedTerms: ['fall'] }],
  [/move its assignments out of Labs/, {}],
])('going back is not offered where the server would refuse: %s', async (reason, fields) => {
  open({ rules: WITH_LABS, ...fields }, { category: 'labs' });
  expect((await find('note')).textContent).toMatch(reason);
  expect(screen.queryByRole('button', { name: 'Use the school’s rules' })).toBeNull();
});

test('the rules are kept, so that a class made offline starts with them', async () => {
  function Starting() {
    return JSON.stringify(startingRules(useSchoolRules()));
  }
  renderScreen(<Starting />, { answers: ONLINE });
  await findText(JSON.stringify(FOLLOWING));
  cleanup();
  renderScreen(<Starting />);
  await findText(JSON.stringify(FOLLOWING));
});

test('work in a category that the rules lack is pointed out', async () => {
  open(FOLLOWING, { category: 'labs' });
  await findText(/In none of these categories: Quiz\./);
});

test('copied settings carry the following, unless the target needs a category of its own', () => {
  const { records, editElsewhere } = open({ rules: WITH_LABS });
  const copy = () => settingsCopies(records(), records().class[BAND], [records().class[ART]]);
  expect(copy().edits[0].set).toEqual(FOLLOWING);
  expect(copy().undo[0].set).toEqual({ rules: WITH_LABS, rulesOfSchool: false });
  expect(subjectClasses(records(), records().class[BAND], ['Choir'])[1].set).toMatchObject(
    FOLLOWING,
  );

  editElsewhere(update('assignment', QUIZ, { category: 'labs' }));
  expect(copy().edits[0].set).toEqual({
    rules: { ...WITH_LABS, decimals: 1 },
    rulesOfSchool: false,
  });
});

test('next year’s copy follows the rules as they are now, with its work in their categories', () => {
  const { records } = open({ rules: WITH_LABS, rulesOfSchool: true }, { category: 'labs' });
  const calendar = { terms: [], daysOff: [] };
  const [made, work] = copyToNextYear(records(), records().class[ART], 'Art 2', calendar, SCHOOLS);
  expect(made).toMatchObject({ id: nextYearsId(ART), set: FOLLOWING });
  expect(work.set.category).toBe('quiz');
});

test('standards alone hide the percentage rules, and the preview has grades and levels', async () => {
  const { editElsewhere, saved } = open({ rules: DEFAULT_RULES });
  const evidence = (level, date) =>
    create('progressRecord', { classId: ART, studentId: ANA, skillId: 'color', level, date });
  editElsewhere(
    create('classStandard', { classId: ART, standardId: 'color', code: 'A.1', name: 'Color' }),
    evidence('2', '2020-09-01'),
    evidence('4', '2020-09-02'),
  );
  await press('Edit rules');
  await select('Graded by', 'Standards alone');
  expect(screen.queryByLabelText('Missing work earns (%)')).toBeNull();
  await select('Level in a standard', 'Latest');
  await press('Save');
  expect((await find('list', 'Art: 1 grade changes')).textContent).toBe(
    'Ana: 88% B → By standards',
  );
  expect((await find('list', 'Art: 1 level changes')).textContent).toBe(
    'Ana, A.1: 3.30 Proficient → 4.00 Advanced',
  );
  await press('Change Grades');
  await findText('Grading rules saved');
  expect(saved.at(-1).set.rules).toMatchObject({
    byStandards: true,
    letters: DEFAULT_RULES.letters,
  });
});
