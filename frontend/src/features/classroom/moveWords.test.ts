import { v5 } from 'uuid';
import { expect, it } from 'vitest';
import { gradeOf } from '@/domain/gradebook/gradebook';
import { gradesLeftBehind } from '@/domain/move/leftBehind';
import { sectionMove } from '@/domain/move/sectionMove';
import { create, enroll, setGrade, update } from '@/domain/records/edits';
import { emptyRecords } from '@/domain/records/kinds';
import { replay } from '@/domain/records/replay';
import { addToClass } from '@/domain/standards/classStandards';
import { SKILL_SCALE } from '@/domain/standards/scale';
import { tagOf } from '@/domain/standards/tags';
import {
  cardNotes,
  earlierScoreNotes,
  familyNotes,
  finalsNotes,
  headline,
  orderNotes,
} from './moveWords';

const saved = (records, ...edits) => replay(records, [{ at: '2020-09-01T00:00:00.000Z', edits }]);

const calendar = {
  terms: [{ id: 'year', name: 'Year', start: '2020-08-24', end: '2120-01-15' }],
  daysOff: [],
};
const [p1, p2] = ['P1', 'P2'].map((name) => create('class', { name, calendar }));
const ana = create('student', { name: 'Ana' });
const standard = { standardId: v5('A', v5.URL), code: 'A', name: 'A', scale: SKILL_SCALE };
const [lab, heldLab] = [p1, p2].map(({ id }) =>
  create('assignment', {
    classId: id,
    title: 'Lab',
    type: 'quiz',
    totalPoints: 25,
    dueDate: '2020-11-11',
    standards: [tagOf(standard)],
    held: id === p2.id,
  }),
);
const score = ({ id }, value) => setGrade(id, ana.id, { score: value });
const release = update('assignment', heldLab.id, { held: false });
const school = saved(
  emptyRecords(),
  ...[p1, p2, ana, enroll(p1.id, ana.id), lab, heldLab, score(lab, 25)],
  ...addToClass(emptyRecords(), p1.id, [standard]),
);

function plan(records, from, to, pairings) {
  const pair = { from: records.class[from.id], to: records.class[to.id] };
  return sectionMove(records, ana.id, pair, pairings);
}
const preview = (...all) => plan(...all).classes[0];
const moved = (records, ...rest) => saved(records, ...plan(records, ...rest).edits);
const labScore = (records) => gradeOf(records.grade, lab.id, ana.id).score;

const away = moved(school, p1, p2);
const corrected = saved(away, score(heldLab, 20));
const back = moved(corrected, p2, p1);

it('says that the family loses sight of a score that goes to held work', () => {
  expect(familyNotes(preview(school, p1, p2))).toEqual([
    'The family will not see the score for Lab, or the levels from it, until you release it in P2.',
  ]);
  expect(familyNotes(preview(saved(school, release), p1, p2))).toEqual([]);
});

it('says that the earlier score counts again while the newer is held', () => {
  expect(earlierScoreNotes(preview(corrected, p2, p1))).toEqual([
    'Lab: the earlier 25 / 25 in P1 counts again, and the family sees it. The 20 / 25 in P2 stays behind while it is held. Once you release it, Bring Grades offers it.',
  ]);
  expect(gradesLeftBehind(back)).toEqual([]);
  expect(labScore(moved(back, p2, p1, { [heldLab.id]: lab.id }))).toBe(25);
});

it('offers the newer score once it is released, and replaces only when she chooses', () => {
  const released = saved(back, release);
  const offer = preview(released, p2, p1);
  expect(earlierScoreNotes(offer)[0]).toMatch(/20 \/ 25 in P2 stays behind unless you choose it/);
  expect(headline(offer, offer.after)).toBe('The grade in P1 stays 100% A');

  const { edits, undo, classes } = plan(released, p2, p1, { [heldLab.id]: lab.id });
  expect(headline(classes[0], classes[0].after)).toBe('100% A in P1 becomes 80% B');
  const brought = saved(released, ...edits);
  const stages = [released, moved(released, p2, p1), brought, saved(brought, ...undo)];
  expect(stages.map(labScore)).toEqual([25, 25, 20, 25]);
  expect(stages.map((each) => gradesLeftBehind(each).length)).toEqual([1, 1, 0, 1]);
});

it('does not offer a score that was unchanged, or that the teacher left on purpose', () => {
  const unchanged = saved(moved(away, p2, p1), release, score(lab, 23));
  const declined = moved(saved(corrected, release), p2, p1, { [heldLab.id]: '' });
  for (const records of [unchanged, declined]) {
    expect([gradesLeftBehind(records), preview(records, p2, p1).scores]).toEqual([[], []]);
  }
});

it('says that another due date changes a level', () => {
  const ids = { classId: p1.id, studentId: ana.id, skillId: standard.standardId };
  const mark = create('progressRecord', { ...ids, level: '1', date: '2020-11-10' });
  const records = saved(school, mark, update('assignment', heldLab.id, { dueDate: '2020-11-09' }));
  expect(orderNotes(preview(records, p1, p2))).toEqual([
    'Lab is due Nov 9 in P2, not Nov 11 as in P1, so the evidence counts in another order.',
  ]);
});

it('says what the report card will show for scores that stay, and what comes along', () => {
  const staying = (fields) => {
    const enrollment = update('enrollment', enroll(p1.id, ana.id).id, fields);
    return preview(saved(school, enrollment), p1, p2, { [lab.id]: '' });
  };
  const plain = staying({ startedOn: '2020-08-24' });
  expect(cardNotes(plain)[0]).toMatch(/^For Year, .* 100% A in P1, “until .*”, unless P2 gives/);
  expect(finalsNotes(plain)).toEqual([]);

  const finals = [{ term: 'year', percent: 91, conduct: 'E', comment: 'Works hard' }];
  const decided = staying({ startedOn: '2020-08-24', finals });
  expect([...finalsNotes(decided), ...cardNotes(decided)]).toEqual([
    expect.stringMatching(/overrides, ratings,? and comments for the report card go with/),
    'The report card will have no Year grade from P1.',
  ]);
});
