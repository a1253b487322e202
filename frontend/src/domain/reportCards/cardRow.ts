// All that one class could put on a student's card, before her other classes are taken into account.
// Mirrors `Row::new` in src/records/report_cards/row.rs.
import type Fraction from 'fraction.js';
import { today } from '@/lib/dates';
import { finalFor, termGrade, type Final } from '../gradebook/course';
import { isDecided } from '../gradebook/finals';
import { shownIn } from '../gradebook/shownGrade';
import { asFamilySees, type Standing } from '../gradebook/standing';
import { rulesOf } from '../grading/rules';
import type { Schemas } from '../records/records';
import { standardResults, type StandardsBook } from '../standards/results';
import { cardStandards } from './cardStandards';
import { classStay, type ClassStay } from './reportedTerms';
import type { CardSettings } from './settings';
import type { TermClass } from './termClass';
import { ownTerm } from './termPlaces';

export type CardClass = Schemas['CardClass'];
type Sections = CardSettings['sections'];

export interface CardRow {
  termClass: TermClass;
  /** As her teacher sees it, with any held work. */
  standing: Standing;
  stay: ClassStay;
  whole: CardClass;
  /** Her unrounded grade in each of the card's terms. */
  grades: (Fraction | null)[];
  /** Whether the teacher has given the course an override or a mark. */
  isDecided: boolean;
}

export const BLANK_TERM: Schemas['CardTerm'] = {
  grade: null,
  conduct: null,
  effort: null,
  isCarried: false,
};

/** `term` is the class's own index, or null for the whole course. */
function cardGrade(
  { course }: Standing,
  term: number | null,
  sections: Sections,
): Schemas['CardGrade'] | null {
  const { mark, percent, letter, fails } = shownIn(course, term);
  if (mark) return { mark };
  if (percent === undefined || letter === undefined) return null;
  const figure = percent.toFixed(rulesOf(course).decimals);
  return { percent: sections.percentages ? figure : null, letter, passes: !fails };
}

function commentOf(given: Final | undefined, sections: Sections): string | null {
  const text = given?.comment?.trim();
  return sections.comments && text ? text : null;
}

interface RowSource {
  termClass: TermClass;
  standing: Standing;
  book: StandardsBook;
  /** The number of the card's terms. It is 0 for a class without terms. */
  termCount: number;
  sections: Sections;
}

export function cardRow({ termClass, standing, book, termCount, sections }: RowSource): CardRow {
  const { class: inClass, places } = termClass;
  const released = asFamilySees(standing, today());
  const finals = released.enrollment.finals ?? [];
  const rules = rulesOf(inClass);
  const ownTerms = Array.from({ length: termCount }, (_, place) => ownTerm(inClass, places, place));
  const terms = ownTerms.map((own) => {
    if (!own) return BLANK_TERM;
    const given = finalFor(finals, own.term.id);
    return {
      grade: cardGrade(released, own.index, sections),
      conduct: sections.conduct ? (given?.conduct ?? null) : null,
      effort: sections.effort ? (given?.effort ?? null) : null,
      isCarried: Boolean(given?.carried) && !isDecided(given),
    };
  });
  const current = ownTerms.at(-1);
  const isOver = places.length <= termCount;
  const isCourseDecided = isDecided(finalFor(finals, null));
  const finalGrade =
    isOver || isCourseDecided || released.course.mark ? cardGrade(released, null, sections) : null;
  const isPooled =
    finalGrade !== null && 'letter' in finalGrade && !isCourseDecided && !rules.termWeights;
  const overridesATerm = finals.some(({ term, percent }) => term !== null && percent != null);
  const grades = ownTerms.map((own) => own && termGrade(released.course, own.index));
  const results = sections.standards ? standardResults(book, released) : [];
  // Without terms, her one level in each standard is from all the evidence.
  const levelTerms = termCount === 0 ? [0] : ownTerms.map((own) => own?.index ?? null);
  const whole: CardClass = {
    id: inClass.id,
    name: termClass.title,
    teachers: termClass.teachers,
    leftOn: null,
    credits: termClass.listing.credits,
    terms,
    finalGrade,
    ...(isPooled && overridesATerm && { finalIgnoresOverrides: true }),
    comment: current ? commentOf(finalFor(finals, current.term.id), sections) : null,
    finalComment: commentOf(finalFor(finals, null), sections),
    attendance: null,
    ...cardStandards(released, results, levelTerms),
    letters: rules.byStandards ? [] : rules.letters,
    result: null,
  };
  // The stay reads the released work, as the server's does.
  return {
    termClass,
    standing,
    stay: classStay(released, places),
    whole,
    grades,
    isDecided: isCourseDecided,
  };
}
