// The cards that a teacher prints for her own classes. They are the school's cards, but nothing holds
// them back: what may not go home is left out, and she is told.
import { compareText } from '@/lib/text';
import { sectionsLeftFor, type Stay } from '../attendance/leftSections';
import { schoolYearOf } from '../classes/roster';
import type { Standing } from '../gradebook/standing';
import { live } from '../records/live';
import type { Term } from '../schedule/calendar';
import { BLANK_TERM, type CardClass } from './cardRow';
import { classAttendance, draftCards, type Draft, type Drafting, type ReportCard } from './drafts';
import type { Obstacle } from './obstacles';
import { cardGroups, type CardGroup } from './ownTerms';
import { planWordsIn } from './planWords';
import { termClassOf, yearOfTerms } from './termClass';

export interface OwnSource extends Pick<
  Drafting,
  'records' | 'school' | 'settings' | 'thresholds'
> {
  teacher: string;
  /** The students and classes to print, in order. */
  standings: Standing[];
}

export interface Omission extends Obstacle {
  student: Draft['student'];
}

export interface OwnCards {
  cards: ReportCard[];
  /** The obstacles that the school's card would have, such as held work. */
  omissions: Omission[];
  /** The students who were in none of the classes in that term. */
  withoutCard: Draft['student'][];
}

const printable = (text: string | null) => (text && planWordsIn(text) ? null : text);

function withoutPlans(classes: CardClass[]): CardClass[] {
  return classes
    .filter(({ name }) => !planWordsIn(name))
    .map((each) => ({
      ...each,
      comment: printable(each.comment),
      finalComment: printable(each.finalComment),
    }));
}

/** A section whose grades went with her keeps her days in it. */
function daysOnly(drafting: Drafting, left: Stay, teacher: string): CardClass[] {
  const attendance = classAttendance(drafting, left.enrollment);
  if (!attendance) return [];
  const { id, name } = left.class;
  const blank = {
    credits: null,
    finalGrade: null,
    comment: null,
    finalComment: null,
    result: null,
  };
  const row = {
    id,
    name,
    teachers: [teacher],
    leftOn: left.enrollment.endedOn ?? null,
    attendance,
  };
  const terms = drafting.terms.map(() => BLANK_TERM);
  return [{ ...row, ...blank, terms, standards: [], scales: [], letters: [] }];
}

function draftsOf(source: OwnSource, { classes, year, terms }: CardGroup): Draft[] {
  const { records, teacher } = source;
  const given = source.standings.filter((each) => classes.includes(each.class));
  const left = given.flatMap((each) => sectionsLeftFor(records, each));
  const keyOf = ({ enrollment }: Stay) => enrollment.id;
  const shown = new Set([...given, ...left].map(keyOf));
  // Her other classes are on no card, but one of them may have taken over a term.
  const isGiven = (id: string) => classes.some((each) => each.id === id);
  const known = live(records, 'class').filter(({ id, archived }) => !archived || isGiven(id));
  const drafting: Drafting = {
    ...source,
    year: yearOfTerms(year) ?? (classes[0] ? schoolYearOf(classes[0]) : ''),
    terms,
    classes: known
      .sort((a, b) => compareText(a.name, b.name))
      .map((each) => termClassOf(each, year, [teacher])),
  };
  const students = [...new Map(given.map(({ student }) => [student.id, student])).values()];
  return draftCards(drafting, students, (each) => shown.has(keyOf(each))).map((draft) => {
    const hers = left.filter(({ enrollment }) => enrollment.studentId === draft.student.id);
    const parts = new Map(draft.card.classes.map((part) => [part.id, part]));
    for (const part of hers.flatMap((stay) => daysOnly(drafting, stay, teacher))) {
      parts.set(part.id, { ...(parts.get(part.id) ?? part), attendance: part.attendance });
    }
    return { ...draft, card: { ...draft.card, classes: withoutPlans([...parts.values()]) } };
  });
}

/** `term` is one of `termChoices`, or null if there is none. */
export function ownCards(source: OwnSource, term: Term | null): OwnCards {
  const classes = [...new Set(source.standings.map((each) => each.class))];
  const students = new Map(source.standings.map(({ student }) => [student.id, student]));
  const all = cardGroups(classes, term).flatMap((group) => draftsOf(source, group));
  const draftsFor = (id: string) => all.filter(({ student }) => student.id === id);
  const drafts = [...students.keys()].flatMap(draftsFor);
  return {
    cards: drafts.map(({ card }) => card).filter(({ classes }) => classes.length > 0),
    omissions: drafts.flatMap(({ student, obstacles }) =>
      obstacles.map((it) => ({ ...it, student })),
    ),
    withoutCard: [...students.values()].filter(({ id }) => draftsFor(id).length === 0),
  };
}
