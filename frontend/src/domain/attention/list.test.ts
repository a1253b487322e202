import { expect, test } from 'vitest';
import { selectStandings } from '../gradebook/gradebook';
import { create, enroll, setGrade, update, type Edit } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { replay } from '../records/replay';
import { withConfidential } from './confidential';
import { attentionLists, discreetlyFlagged, messageSuggestion, snoozing } from './list';

const TODAY = '2026-10-30';
const [ART, ANA] = ['1', '2'].map((last) => `00000000-0000-4000-8000-00000000000${last}`) as [
  string,
  string,
];
const workId = (place: number) =>
  `00000000-0000-4000-8000-0000000001${String(place).padStart(2, '0')}`;

/** The first three scores are three weeks old, and the rest from this week. */
function school(scores: (number | 'missing')[], ...more: Edit[]) {
  const work = scores.flatMap((score, place) => [
    create(
      'assignment',
      {
        classId: ART,
        title: `Task ${place + 1}`,
        type: 'quiz',
        totalPoints: 100,
        dueDate: place < 3 ? '2026-10-09' : '2026-10-27',
      },
      workId(place),
    ),
    setGrade(workId(place), ANA, score === 'missing' ? { mark: score } : { score }),
  ]);
  const edits = [
    create('class', { name: 'Art' }, ART),
    create('student', { name: 'Ana' }, ANA),
    enroll(ART, ANA),
    ...work,
    ...more,
  ];
  return replay(emptyRecords(), [{ at: '2026-10-30T08:00:00.000Z', edits }]);
}

function wholeLists(records: ReturnType<typeof school>, day: string) {
  return attentionLists(
    records,
    day,
    withConfidential(records, day, discreetlyFlagged(records, day)),
  );
}

function reasons(
  records: ReturnType<typeof school>,
  list: 'needs' | 'improved' = 'needs',
  day = TODAY,
) {
  return wholeLists(records, day)[list].flatMap((each) => each.reasons.map(({ text }) => text));
}

const moods = (...values: number[]) =>
  values.map((mood, place) =>
    create('checkIn', { studentId: ANA, mood, date: `2026-10-2${place}` }),
  );

test('a grade is flagged when it fails, or moves by five points in two weeks', () => {
  expect(reasons(school([90, 90, 90, 74]))).toEqual([]);
  expect(reasons(school([90, 90, 90, 70]))).toEqual(['Art fell from 90% to 85% in two weeks']);
  expect(reasons(school([59]))).toEqual(['Failing Art, at 59% F']);
  expect(reasons(school([70, 70, 70, 90]), 'improved')).toEqual([
    'Art rose from 70% to 75% in two weeks',
  ]);
});

test('a course mark of No Pass is failing, and another mark is not', () => {
  const marked = (mark: 'noPass' | 'pass') =>
    school([90], update('enrollment', enroll(ART, ANA).id, { finals: [{ term: null, mark }] }));
  expect(reasons(marked('noPass'))).toEqual(['Failing Art, at No Pass']);
  expect(reasons(marked('pass'))).toEqual([]);
});

test('three low check-ins of the last five count, unless the student has opted out', () => {
  expect(reasons(school([], ...moods(1, 2, 3, 3, 3, 2)))).toEqual([]);
  expect(reasons(school([], ...moods(2, 4, 1, 2)))).toEqual(['Low in 3 of the last 4 check-ins']);
  expect(
    reasons(school([], ...moods(1, 1, 1), update('student', ANA, { skipsCheckIns: true }))),
  ).toEqual([]);
});

test('a goal off its line is a concern, and one just reached is good news', () => {
  function observed(...values: number[]) {
    const goal = 'Read aloud';
    const aim = { baseline: 0, target: 100, startDate: '2026-09-01', targetDate: '2026-12-10' };
    const plan = create('plan', {
      studentId: ANA,
      goals: [goal],
      measures: [{ id: 'a', goal, unit: 'words', direction: 'up', ...aim }],
    });
    const of = { studentId: ANA, planId: plan.id, measureId: 'a' };
    const observations = values.map((value, place) =>
      create('observation', { ...of, value, date: `2026-10-2${place}` }),
    );
    return school([], plan, ...observations);
  }
  expect(reasons(observed(10, 10, 10))).toEqual([]);
  expect(reasons(observed(10, 10, 10, 10))).toEqual(['A goal is off its aim line: Read aloud']);

  const reached = observed(60, 100, 100, 100);
  expect(reasons(reached)).toEqual([]);
  expect(reasons(reached, 'improved', '2026-11-06')).toEqual(['Reached a goal: Read aloud']);
  expect(reasons(reached, 'improved', '2026-11-07')).toEqual([]);
});

test('a follow-up counts from the day after it was due', () => {
  const contact = {
    studentId: ANA,
    type: 'phone',
    date: '2026-10-01',
    subject: 'Call',
    content: 'Later',
    status: 'Pending',
  } as const;
  const records = school([], create('communication', { ...contact, followUpDate: TODAY }));
  expect(reasons(records)).toEqual([]);
  expect(reasons(records, 'needs', '2026-10-31')).toEqual(['A follow-up was due on Oct 30 (Call)']);
});

test('a message holds no held grade, no check-in and no class that the guardian does not follow', () => {
  const held = update('assignment', workId(1), { held: true });
  const records = school(['missing', 'missing'], held, ...moods(1, 1, 1));
  expect(
    wholeLists(records, TODAY).needs.map((each) => messageSuggestion(each, [ART]).body),
  ).toEqual([
    'I would like to check in about Ana.\nMissing in Art: Task 1.\nWhen would be a good time to talk?',
  ]);
  const [unlinked] = wholeLists(records, TODAY).needs.map((each) => messageSuggestion(each, []));
  expect(unlinked?.body).not.toContain('Art');
});

test('a snooze ends on its day, and hides no new reason', () => {
  const snooze = attentionLists(school([50]), TODAY).needs.flatMap(
    (each) => snoozing(each, TODAY, 7).edits,
  );
  expect(reasons(school([50], ...snooze), 'needs', '2026-11-05')).toEqual([]);
  expect(reasons(school([50], ...snooze), 'needs', '2026-11-06')).toEqual([
    'Failing Art, at 50% F',
  ]);
  expect(reasons(school([50], ...snooze, ...moods(1, 1, 1)))).toEqual([
    'Low in 3 of the last 3 check-ins',
  ]);
});

test('a snooze lasts when some of the work is handed in, but not past later missing work', () => {
  const snooze = attentionLists(school([100, 'missing', 'missing']), TODAY).needs.flatMap(
    (each) => snoozing(each, TODAY, 7).edits,
  );
  expect(reasons(school([100, 'missing', 100], ...snooze))).toEqual([]);
  expect(reasons(school([100, 'missing', 100, 'missing'], ...snooze))).toEqual([
    'Missing in Art: Task 2, Task 4',
  ]);
});

test('a day on which two devices each made a check-in counts once, by the later', () => {
  expect(reasons(school([], ...moods(1, 1), ...moods(1, 1)))).toEqual([]);
  expect(reasons(school([], ...moods(4, 4, 4), ...moods(1, 1, 1)))).toEqual([
    'Low in 3 of the last 3 check-ins',
  ]);
});

test('extended time moves the work that is due from its day on', () => {
  const extended = update('enrollment', enroll(ART, ANA).id, {
    extensions: [{ from: '2026-10-10', days: 4 }],
  });
  const [standing] = selectStandings(school([90, 90, 90, 90], extended));
  expect(standing?.course.work.slice(2).map(({ dueDate }) => dueDate)).toEqual([
    '2026-10-09',
    '2026-11-02',
  ]);
});
