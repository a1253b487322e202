// @vitest-environment jsdom
// A family's home starts with tonight's work, and never says that none is coming when some is.
import { screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { standingIn } from '@/domain/gradebook/past';
import { rulesOf } from '@/domain/grading/rules';
import { create, enroll, setGrade } from '@/domain/records/edits';
import { emptyRecords } from '@/domain/records/kinds';
import { replay } from '@/domain/records/replay';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { ClassCard } from './ClassCard';
import FamilyOverview from './FamilyOverview';
import { GradeFigures } from './GradeFigures';
import { RecordCard } from './RecordCard';
import { TermPicker } from './TermPicker';

afterEach(() => vi.useRealTimers());

const essay = (dueDate) => ({ id: 'essay', title: 'Essay', dueDate, classDueDate: dueDate });
const lesson = (date) => ({ id: date, date, homework: `Handout of ${date}` });
const DIRECTIONS = [{ id: 'essay', instructions: 'Two pages.', attachments: [] }];

async function openOn(day, { homework = [], upcoming = [], nextSchoolDay }) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T18:00`) });
  const work = upcoming.map((each) => ({ ...each, score: null, mark: null }));
  const lists = {
    homework,
    upcoming,
    nextSchoolDay,
    missing: [],
    directions: DIRECTIONS,
    course: { rules: rulesOf({}), terms: [], override: null, work },
    scores: [],
  };
  const classes = [{ id: 'art', name: 'Art', teachers: [], grade: null, ...lists }];
  const attendance = { totals: { recorded: 0 }, days: [], reports: [], missed: [] };
  const child = { id: 'ana', name: 'Ana', documents: [], classes, attendance };
  renderScreen(<FamilyOverview />, { answers: { 'GET /api/family/children': () => [child] } });
  return within(await screen.findByLabelText('Homework for Ana'));
}

test('tonight’s homework and its directions need no tap, however much is planned', async () => {
  const homework = [19, 16, 15, 14, 13, 12].map((day) => lesson(`2026-10-${day}`));
  const tonight = await openOn('2026-10-12', { homework, upcoming: [essay('2026-10-13')] });
  screen.getByText('Tonight’s homework');
  tonight.getByText('Handout of 2026-10-12');
  tonight.getByText('Due tomorrow');
  tonight.getByText('Two pages.');
  within(screen.getByLabelText('Coming up')).getByText('Handout of 2026-10-13');
});

test('with nothing due on Monday, the next work is named', async () => {
  const tonight = await openOn('2026-12-18', {
    upcoming: [essay('2027-01-04')],
    nextSchoolDay: '2026-12-21',
  });
  screen.getByText('This weekend’s homework');
  tonight.getByText('No new homework, and nothing is due by Monday. Next: Essay, due Mon, Jan 4.');
  await user.click(screen.getByText('Show instructions'));
  screen.getByText('Two pages.');
});

test('the class’s date stands beside a due date that is the child’s own, and no other', async () => {
  const upcoming = [
    { ...essay('2026-10-13'), classDueDate: '2026-10-09' },
    { ...essay('2026-10-16'), id: 'poem', classDueDate: '2026-10-14' },
    { ...essay('2026-10-20'), id: 'story' },
  ];
  await openOn('2026-10-12', { upcoming });
  expect(screen.getAllByText(/Class date/).map(({ textContent }) => textContent)).toEqual([
    'Art · Class date: Oct 9',
    'Art · Class date: Oct 14',
  ]);
});

test('what it would take says what it leaves out, though no work is held', async () => {
  const [art, ana] = [create('class', { name: 'Art' }), create('student', { name: 'Ana' })];
  const quiz = create('assignment', {
    classId: art.id,
    title: 'Quiz',
    type: 'quiz',
    totalPoints: 10,
    dueDate: '2025-09-08',
  });
  const edits = [art, ana, enroll(art.id, ana.id), quiz, setGrade(quiz.id, ana.id, { score: 5 })];
  const records = replay(emptyRecords(), [{ at: '2025-09-01T00:00:00.000Z', edits }]);
  const { course } = standingIn(records, art.id, ana.id);
  renderScreen(<GradeFigures inClass={{ name: 'Art', course, presentTerm: 0 }} />);
  await user.click(screen.getByRole('button'));
  screen.getByText(/still to come until its due date. After that it is left out/);
});

test('a new term starts empty, and an earlier one has its scores and its mark', async () => {
  const quiz = { ...essay('2026-09-08'), type: 'quiz', category: 'quiz', term: 0 };
  const scores = [{ ...quiz, totalPoints: 10, score: 9, mark: null, daysLate: 0 }];
  const terms = [
    { name: 'Fall', override: null, mark: 'incomplete' },
    { name: 'Spring', override: null },
  ];
  const course = { rules: rulesOf({}), terms, override: null, work: scores };
  const lists = { teachers: [], standards: [], directions: [], scores };
  const art = { name: 'Art', course, presentTerm: 1, ...lists };
  renderScreen(
    <>
      <TermPicker classes={[art]} />
      <ClassCard inClass={art} />
    </>,
  );
  within(screen.getByLabelText('Spring grade')).getByText('No grade yet');
  within(screen.getByLabelText('Year grade')).getByText('90% A');
  screen.getByText(/^No scores in Spring yet/);

  await user.selectOptions(screen.getByLabelText('Term'), 'Fall');
  within(screen.getByLabelText('Fall grade')).getByText('Incomplete');
  screen.getByText('Essay');
});

test('a term that is over does not promise a grade', async () => {
  const terms = ['Fall', 'Spring'].map((name) => ({ name, override: null }));
  const course = { rules: rulesOf({}), terms, override: null, work: [] };
  const art = { name: 'Art', course, presentTerm: 1, scores: [] };
  renderScreen(
    <>
      <TermPicker classes={[art]} />
      <GradeFigures inClass={art} />
    </>,
  );
  await user.selectOptions(screen.getByLabelText('Term'), 'Fall');
  screen.getByText('This class has no grade for Fall.');
});

test('a guardian reads her child’s details and her own entry, and how to correct them', () => {
  const ownContact = { name: 'Mia', phones: [{ label: 'Mobile', number: '555-0100' }] };
  const details = { gradeLevel: 'K', medicalAlert: 'Asthma' };
  renderScreen(<RecordCard child={{ name: 'Samuel Lee', details, ownContact }} />);
  for (const text of ['Kindergarten', 'Asthma', 'Mobile 555-0100', /tell the school office/]) {
    screen.getByText(text);
  }
});
