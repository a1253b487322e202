// What reaches a card, as students change class and teachers mark, hold and comment.
import { describe, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../attendance/settings';
import { selectEveryStudent } from '../classes/roster';
import { selectStandings } from '../gradebook/gradebook';
import { standingIn } from '../gradebook/past';
import { DEFAULT_RULES } from '../grading/rules';
import { create, enroll, setGrade, update } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { live } from '../records/live';
import { replay } from '../records/replay';
import { BUILT_IN_SKILLS } from '../skills/builtInSkills';
import { draftCards } from './drafts';
import { DEFAULT_LISTING } from './listing';
import { ownCards } from './ownCards';
import { inOtherClasses, wholeClasses } from './ownStandings';
import { firstChoice, termChoices } from './ownTerms';
import { getsTermFrom } from './reportedTerms';
import { DEFAULT_CARD_SETTINGS } from './settings';
import { termClassOf } from './termClass';

vi.useFakeTimers({ now: new Date('2021-03-01T12:00'), toFake: ['Date'] });

const FALL = { id: 'fall', name: 'Fall', start: '2020-08-24', end: '2020-12-18' };
const SPRING = { id: 'spring', name: 'Spring', start: '2021-01-04', end: '2021-06-04' };
const YEAR = [FALL, SPRING];
const [a, b] = ['A', 'B'].map((name) =>
  create('class', { name, calendar: { terms: YEAR, daysOff: [] } }),
);
const ana = create('student', { name: 'Ana' });
const SCHOOL = {
  school: { name: 'Oak School', logoId: null },
  settings: DEFAULT_CARD_SETTINGS,
  thresholds: DEFAULT_SETTINGS,
};

const school = (...edits) =>
  replay(emptyRecords(), [{ at: '2021-03-01T08:00:00.000Z', edits: [a, b, ana, ...edits.flat()] }]);
const stay = ({ id }, fields = {}) => [
  enroll(id, ana.id),
  update('enrollment', enroll(id, ana.id).id, fields),
];
const final = (term, fields) => ({ term, percent: null, comment: null, ...fields });

function scored({ id }, dueDate, score, more = {}) {
  const fields = { classId: id, title: 'Quiz', type: 'quiz', totalPoints: 100, dueDate, ...more };
  const work = create('assignment', fields);
  return [work, setGrade(work.id, ana.id, { score })];
}

function carriedFrom({ id, set }, term, percent) {
  const work = [{ category: 'quiz', totalPoints: 100, earned: percent }];
  return final(term, { carried: { classId: id, className: set.name, percent, work } });
}

/** Both classes are sections of one course, with a credit. */
function draft(records, term = SPRING, listed = {}) {
  const listing = { ...DEFAULT_LISTING, title: 'Biology', credits: 1, ...listed };
  const classes = live(records, 'class')
    .toSorted((x, y) => x.name.localeCompare(y.name))
    .map((each) => termClassOf(each, YEAR, [each.name], listing));
  const terms = YEAR.slice(0, YEAR.indexOf(term) + 1);
  const drafting = { ...SCHOOL, records, year: '2020–21', terms, classes };
  return draftCards(drafting, selectEveryStudent(records))[0];
}

/** A row for each section: its name, each term's grade, and the final grade. */
function grades(records, term = SPRING) {
  const shown = (grade) => grade?.mark ?? grade?.percent ?? null;
  return draft(records, term)?.card.classes.map(({ teachers, terms, finalGrade }) => [
    teachers[0],
    ...terms.map(({ grade }) => shown(grade)),
    shown(finalGrade),
  ]);
}

const BOTH_TERMS = [scored(a, '2020-10-01', 90), scored(a, '2021-02-01', 70)].flat();

describe('a student who stays', () => {
  test('gets the final grade and its credits only with the last term', () => {
    const records = school(stay(a), BOTH_TERMS);
    expect(grades(records, FALL)).toEqual([['A', '90', null]]);
    expect(draft(records, FALL).card.yearGpa).toBeNull();
    expect(grades(records)).toEqual([['A', '90', '70', '80']]);
    const { termGpa, yearGpa } = draft(records).card;
    expect([termGpa.unweighted, yearGpa.unweighted]).toEqual([2, 3]);
  });

  test('gets them sooner in a course that ends with the fall', () => {
    const records = school(stay(a), scored(a, '2020-10-01', 90));
    expect(draft(records, FALL, { endsWith: 'fall' }).card.yearGpa.creditsEarned).toBe(1);
    expect(draft(records, SPRING, { endsWith: 'fall' })).toBeUndefined();
  });

  test('has the class’s decimals, and the letter of the rounded figure', () => {
    const work = [stay(a), scored(a, '2020-10-01', 89.96)].flat();
    const records = school(
      work,
      update('class', a.id, { rules: { ...DEFAULT_RULES, decimals: 1 } }),
    );
    const { grade } = draft(records, FALL).card.classes[0].terms[0];
    expect(grade).toEqual({ percent: '90.0', letter: 'A', passes: true });
  });

  test('has a mark in place of a grade, and earns a Pass’s credits without points', () => {
    const finals = [final('fall', { mark: 'incomplete' }), final(null, { mark: 'pass' })];
    const records = school(stay(a, { finals }), BOTH_TERMS);
    expect(grades(records)).toEqual([['A', 'incomplete', '70', 'pass']]);
    expect(draft(records).card.yearGpa).toMatchObject({ creditsEarned: 1, unweighted: null });
  });

  test('is told when the final ignores a term’s override', () => {
    const records = school(stay(a, { finals: [final('fall', { percent: 99 })] }), BOTH_TERMS);
    const flags = YEAR.map((term) => draft(records, term).card.classes[0].finalIgnoresOverrides);
    expect(flags).toEqual([undefined, true]);
  });

  test('has no held score, which holds back only the cards that it would be on', () => {
    const closed = update('class', a.id, { closedTerms: ['fall', 'spring'] });
    const records = school(stay(a), BOTH_TERMS, scored(a, '2021-02-08', 0, { held: true }), closed);
    expect(grades(records)).toEqual([['A', '90', '70', '80']]);
    const kinds = YEAR.map((term) => draft(records, term).obstacles.map(({ kind }) => kind));
    expect(kinds).toEqual([[], ['heldWork']]);
  });

  test('has levels as they stood after each term, and no grade, in a class graded by standards', () => {
    const [{ id: skillId }] = BUILT_IN_SKILLS;
    const level = (date, name) =>
      create('progressRecord', { classId: a.id, studentId: ana.id, skillId, date, level: name });
    const rules = { ...DEFAULT_RULES, byStandards: true };
    const records = school(stay(a), BOTH_TERMS, update('class', a.id, { rules }), [
      create('classStandard', { classId: a.id, standardId: skillId, name: 'Reads aloud' }),
      level('2020-12-28', 'Beginning'),
      level('2021-02-01', 'Advanced'),
    ]);
    expect(grades(records)).toEqual([['A', null, null, null]]);
    const [{ standards, letters }] = draft(records).card.classes;
    expect([standards.map(({ levels }) => levels), letters]).toEqual([[[1, 3]], []]);
  });
});

describe('a student who changes section', () => {
  const FALL_IN_A = scored(a, '2020-10-01', 90);
  const SPRING_IN_B = scored(b, '2021-02-20', 70);
  const getsFallFromA = (records) => getsTermFrom(records, standingIn(records, a.id, ana.id), 0);

  test('has a carried term under the later class only', () => {
    const later = stay(b, { startedOn: '2021-01-05', finals: [carriedFrom(a, 'fall', 90)] });
    const records = school(stay(a, { endedOn: '2021-01-05' }), FALL_IN_A, later, SPRING_IN_B);
    expect(grades(records)).toEqual([['B', '90', '70', '80']]);
    expect(getsFallFromA(records)).toBe(false);
  });

  test('has copied scores under the later class only', () => {
    const copy = scored(b, '2020-10-01', 90);
    const movedScores = [{ from: FALL_IN_A[0].id, to: copy[0].id }];
    const left = stay(a, { endedOn: '2020-11-02', movedScores });
    const records = school(left, FALL_IN_A, stay(b, { startedOn: '2020-11-02' }), copy);
    expect(grades(records, FALL)).toEqual([['B', '90', null]]);
  });

  test('has both parts of a term in which the office moved her, and one in the GPA', () => {
    const later = [stay(b, { startedOn: '2020-11-02' }), scored(b, '2020-12-01', 70)].flat();
    const records = school(stay(a, { endedOn: '2020-11-02' }), FALL_IN_A, later);
    expect(grades(records, FALL)).toEqual([
      ['A', '90', null],
      ['B', '70', null],
    ]);
    const { classes, termGpa } = draft(records, FALL).card;
    expect([classes[0].leftOn, termGpa.unweighted]).toEqual(['2020-11-02', 2]);
    expect(getsFallFromA(records)).toBe(true);
  });

  test('has a term only under the class that a teacher moved her to, once that grades her', () => {
    const left = stay(a, { endedOn: '2020-11-02', movedTo: b.id });
    const moved = [left, FALL_IN_A, stay(b, { startedOn: '2020-11-02' })].flat();
    expect(grades(school(moved), FALL)[0]).toEqual(['A', '90', null]);
    expect(grades(school(moved, scored(b, '2020-12-01', 70)), FALL)).toEqual([['B', '70', null]]);
  });

  test('has a comment that both classes have only under the later', () => {
    const finals = [final('fall', { comment: 'Works hard' })];
    const left = stay(a, { endedOn: '2020-11-02', finals });
    const records = school(left, FALL_IN_A, stay(b, { startedOn: '2020-11-02', finals }));
    expect(draft(records, FALL).card.classes.map((it) => it.comment)).toEqual([null, 'Works hard']);
  });

  test('waits for a final that counts her earlier section, or for an override', () => {
    function waitsIn(finals, listed = {}) {
      const later = stay(b, { startedOn: '2021-01-05', finals });
      const records = school(stay(a, { endedOn: '2021-01-05' }), FALL_IN_A, later, SPRING_IN_B);
      const { obstacles } = draft(records, SPRING, listed);
      return obstacles.filter(({ kind }) => kind === 'earlierSection').map((it) => it.className);
    }
    expect(waitsIn([])).toEqual(['B']);
    expect(waitsIn([carriedFrom(a, 'fall', 90)])).toEqual([]);
    expect(waitsIn([final(null, { percent: 80 })])).toEqual([]);
    expect(waitsIn([], { title: null })).toEqual([]);
  });

  test('waits when a carried grade has changed since, unless the later class overrides it', () => {
    function fall(carried, more = {}) {
      const finals = [{ ...carriedFrom(a, 'fall', carried), ...more }];
      const later = stay(b, { startedOn: '2021-01-05', finals });
      const records = school(stay(a, { endedOn: '2021-01-05' }), FALL_IN_A, later);
      const { card, obstacles } = draft(records, FALL);
      const [{ teachers, terms }] = card.classes;
      const waits = obstacles.some(({ kind }) => kind === 'earlierSection');
      return [teachers[0], terms[0].isCarried, waits];
    }
    expect(fall(90)).toEqual(['A', true, false]);
    expect(fall(60)).toEqual(['A', true, true]);
    expect(fall(60, { percent: 75 })).toEqual(['B', false, false]);
  });

  test('gets a final from an override after leaving early, unless a teacher moved her on', () => {
    function finalOfA(more) {
      const left = stay(a, { endedOn: '2021-04-01', ...more });
      return grades(school(left, BOTH_TERMS, stay(b, { startedOn: '2021-04-01' })))[0].at(-1);
    }
    const finals = [final(null, { percent: 85 })];
    expect([{}, { finals }, { finals, movedTo: b.id }].map(finalOfA)).toEqual([null, '85', null]);
  });

  test('has each term once after going there and back', () => {
    const finals = [carriedFrom(a, 'fall', 90)];
    const away = stay(b, { startedOn: '2021-01-05', endedOn: '2021-01-12', finals });
    expect(grades(school(stay(a), BOTH_TERMS, away))).toEqual([['A', '90', '70', '80']]);
  });

  test('earns the credits once if she moves in the last days', () => {
    const later = stay(b, { startedOn: '2021-06-01' });
    const records = school(stay(a, { endedOn: '2021-06-01' }), BOTH_TERMS, later, SPRING_IN_B);
    expect(draft(records).card.yearGpa.creditsEarned).toBe(1);
  });

  test('gets nothing from a class dropped in the first week, unless it gave a mark', () => {
    const dropped = (finals) =>
      school(stay(a, { endedOn: '2020-08-28', finals }), scored(a, '2020-08-26', 20), stay(b));
    expect(grades(dropped([]), FALL)).toEqual([['B', null, null]]);
    const withdrawn = dropped([final(null, { mark: 'withdrawn' })]);
    expect(grades(withdrawn, FALL)[0]).toEqual(['A', null, 'withdrawn']);
  });
});

describe('a teacher’s own cards', () => {
  function own(records, term = SPRING) {
    const standings = selectStandings(records);
    return ownCards({ ...SCHOOL, records, teacher: 'Ms. Lee', standings }, term);
  }

  test('start with the term on screen, or else the present one', () => {
    const choices = termChoices(live(school(), 'class'));
    expect([firstChoice(choices), firstChoice(choices, FALL)]).toEqual([SPRING, FALL]);
  });

  test('are one for each child, naming the school, the year and her', () => {
    const { cards } = own(school(stay(a), stay(b), BOTH_TERMS), FALL);
    const classes = ['A', 'B'].map((name) => ({ name, teachers: ['Ms. Lee'] }));
    expect(cards).toMatchObject([
      { school: { name: 'Oak School' }, year: '2020–21', terms: [FALL], classes },
    ]);
  });

  test('give a class without terms a card of its own, with the course’s grade and comment', () => {
    const termless = update('class', a.id, { calendar: null });
    const finals = [final(null, { comment: 'Well done' })];
    const { cards } = own(school(termless, stay(a, { finals }), stay(b), BOTH_TERMS));
    expect(cards).toMatchObject([
      { terms: YEAR, classes: [{ name: 'B' }] },
      { terms: [], classes: [{ finalGrade: { percent: '80' }, finalComment: 'Well done' }] },
    ]);
  });

  test('have the final grade with the term that the office ends the course with', () => {
    const semester = update('class', a.id, { endsWith: 'fall' });
    const { cards } = own(school(semester, stay(a), scored(a, '2020-10-01', 90)), FALL);
    expect(cards[0].classes[0].finalGrade).toMatchObject({ percent: '90' });
  });

  test('leave out a comment or a class that mentions a plan, and say whose it is', () => {
    const finals = [final('spring', { comment: 'Meets her IEP goals' })];
    const renamed = update('class', b.id, { name: 'Resource Room' });
    const { cards, omissions } = own(school(stay(a, { finals }), stay(b), renamed));
    expect(JSON.stringify(cards)).not.toMatch(/IEP|Resource/);
    const plans = omissions.filter(({ kind }) => kind.startsWith('plan'));
    expect(plans.map(({ kind, student, className }) => [kind, student.name, className])).toEqual([
      ['planInComment', 'Ana', 'A'],
      ['planInName', 'Ana', 'Resource Room'],
    ]);
  });

  test('go to one who left only for a term that she still gets, under her plain name', () => {
    const namesake = create('student', { name: 'Ana' });
    const left = stay(a, { endedOn: '2020-12-18' });
    const records = school(left, BOTH_TERMS, namesake, enroll(a.id, namesake.id));
    function names(term) {
      const standings = wholeClasses(records, selectStandings(records), term);
      const { cards } = ownCards({ ...SCHOOL, records, teacher: '', standings }, term);
      return cards.map(({ student }) => student.name);
    }
    expect([names(FALL), names(SPRING)]).toEqual([['Ana', 'Ana'], ['Ana']]);
  });

  test('can take in her other classes, but not one that would need a second card', () => {
    const club = create('class', { name: 'Club', calendar: null });
    const records = school(stay(a), stay(b), club, stay(club));
    const others = inOtherClasses(records, [standingIn(records, a.id, ana.id)], SPRING);
    expect(others.map((each) => each.class.name)).toEqual(['B']);
  });

  test('pass over a student who joined after the term, and name her', () => {
    const made = own(school(stay(a, { startedOn: '2021-01-04' })), FALL);
    expect(made).toMatchObject({ cards: [], withoutCard: [{ name: 'Ana' }] });
  });
});
