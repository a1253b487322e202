// What differs between two versions of a report card, in words, to show before a correction.
import { formatDay } from '@/lib/dates';
import { isSameValue } from '@/lib/values';
import { gradeLevelName } from '../classes/gradeLevels';
import { MARK_NAMES } from '../gradebook/shownGrade';
import type { Schemas } from '../records/records';
import { classesOnlyOn, classOn, haveSameResults } from './sameResults';

type Card = Schemas['ReportCard'];
type CardClass = Schemas['CardClass'];

export interface Difference {
  /** A class's name, or another part of the card. */
  part: string;
  what: string;
  /** Null where that version has nothing. */
  before: string | null;
  after: string | null;
}

/** One thing that a part says: its name and its value. */
type Fact = [what: string, value: string | null | undefined];

const SECTION_NAMES: Record<keyof Card['sections'], string> = {
  attendance: 'Attendance',
  comments: 'Comments',
  conduct: 'Conduct',
  effort: 'Effort',
  gpa: 'GPA',
  key: 'Key',
  percentages: 'Percentages',
  signature: 'Signature line',
  standards: 'Standards',
};

/** It is empty only if the cards are the same in everything. */
export function cardDifferences(before: Card, after: Card): Difference[] {
  const inPart = (part: string, factsOf: (card: Card) => Fact[]) =>
    compare(part, factsOf(before), factsOf(after));
  const found = [
    ...inPart('Student', studentFacts),
    ...classDifferences(before, after),
    ...inPart('Attendance', attendanceFacts),
    ...inPart('GPA', gpaFacts),
    ...inPart('School', schoolFacts),
    ...logoDifference(before.school.logoId, after.school.logoId),
    ...inPart('Sections', sectionFacts),
  ];
  if (found.length > 0 || isSameValue(before, after)) return found;
  return [{ part: 'Other', what: 'Order or grouping', before: 'As issued', after: 'Changed' }];
}

/** By the id of a class that is no longer on the card, the section that has taken its place. */
function laterSections(before: Card, after: Card): Map<string, CardClass> {
  const later = new Map<string, CardClass>();
  const haveOneTitle = (a: CardClass, b: CardClass) => a.name === b.name;
  const areAlike = (a: CardClass, b: CardClass) => haveOneTitle(a, b) && haveSameResults(a, b);
  for (const fits of [areAlike, haveOneTitle, haveSameResults]) {
    for (const gone of classesOnlyOn(before, after).filter(({ id }) => !later.has(id))) {
      const free = classesOnlyOn(after, before).filter((it) => ![...later.values()].includes(it));
      const section = free.find((it) => fits(gone, it));
      if (section) later.set(gone.id, section);
    }
  }
  return later;
}

function classDifferences(before: Card, after: Card): Difference[] {
  const later = laterSections(before, after);
  const allFacts = (card: Card, part?: CardClass) =>
    part ? [...originFacts(card, part), ...classFacts(card, part)] : [];
  const label = ({ name, teachers }: CardClass) =>
    teachers.length > 0 ? `${name} (${teachers.join(', ')})` : name;

  const ofIssued = before.classes.flatMap((was) => {
    const section = later.get(was.id);
    if (!section) {
      const now = classOn(after, was.id);
      return compare((now ?? was).name, allFacts(before, was), allFacts(after, now));
    }
    const now = label(section) === label(was) ? `Another section of ${was.name}` : label(section);
    return [
      { part: section.name, what: 'Section', before: label(was), after: now },
      ...compare(section.name, classFacts(before, was), classFacts(after, section)),
    ];
  });
  const added = classesOnlyOn(after, before).filter((it) => ![...later.values()].includes(it));
  return [...ofIssued, ...added.flatMap((it) => compare(it.name, [], allFacts(after, it)))];
}

function compare(part: string, before: Fact[], after: Fact[]): Difference[] {
  // Two standards can have one name, so a name can have several values.
  const valueIn = (facts: Fact[], what: string) =>
    facts.flatMap(([name, value]) => (name === what && value ? [value] : [])).join('; ') || null;
  return [...new Set([...before, ...after].map(([what]) => what))]
    .map((what) => ({ part, what, before: valueIn(before, what), after: valueIn(after, what) }))
    .filter((it) => it.before !== it.after);
}

function studentFacts({ student }: Card): Fact[] {
  return [
    ['Name', student.name],
    ['School ID', student.sisId],
    ['Grade level', student.gradeLevel && gradeLevelName(student.gradeLevel)],
  ];
}

/** What a change of section changes by itself. */
function originFacts(card: Card, { name, teachers, terms }: CardClass): Fact[] {
  return [
    ['Title', name],
    ['Teachers', teachers.join(', ')],
    ...card.terms.map((term, place): Fact => [
      `${term.name} carried from another section`,
      terms[place]?.isCarried ? 'Yes' : null,
    ]),
  ];
}

function classFacts(card: Card, found: CardClass): Fact[] {
  return [
    ...card.terms.flatMap(({ name }, place) => termFacts(found, name, place)),
    ['Final grade', gradeText(found.finalGrade)],
    ['Final grade comes from', found.finalIgnoresOverrides ? 'Scores, not term grades' : null],
    ['Comment', found.comment],
    ['Final comment', found.finalComment],
    ['Left on', found.leftOn && formatDay(found.leftOn)],
    ['Days in class', daysText(found.attendance)],
    ['Credits', found.credits?.toString()],
    ['On the transcript', resultText(found.result)],
    ['Standards listed', found.standards.length > 0 ? String(found.standards.length) : null],
    ['Letter scale', found.letters.map(({ letter, from }) => `${letter} from ${from}`).join(', ')],
    ['Levels', found.scales.map((levels) => levels.join(', ')).join('; ')],
  ];
}

function termFacts({ terms, standards }: CardClass, term: string, place: number): Fact[] {
  const own = terms[place];
  return [
    [`${term} grade`, gradeText(own?.grade)],
    [`${term} conduct`, own?.conduct],
    [`${term} effort`, own?.effort],
    ...standards.map(({ code, name, levels }): Fact => {
      const standard = code ? `${code} ${name}` : name;
      return [`${term} level in ${standard}`, levels[place]?.toString()];
    }),
  ];
}

function attendanceFacts({ terms, attendance }: Card): Fact[] {
  return [
    ...terms.map(({ name }, place): Fact => [name, daysText(attendance?.terms[place])]),
    ['Year so far', daysText(attendance?.total)],
  ];
}

function gpaFacts({ termGpa, yearGpa }: Card): Fact[] {
  const facts = (name: string, gpa: Card['termGpa']): Fact[] => [
    [name, gpa?.unweighted?.toFixed(2)],
    [`${name}, weighted`, gpa?.weighted?.toFixed(2)],
    [`${name}, credits`, gpa && `${gpa.creditsEarned} earned, ${gpa.creditsAttempted} attempted`],
  ];
  return [...facts('Term', termGpa), ...facts('Year', yearGpa)];
}

function schoolFacts({ school, year, terms, ratings, message }: Card): Fact[] {
  return [
    ['Name', school.name],
    ['Letterhead', school.letterhead],
    ['Year', year],
    ...terms.map(({ name, start, end }): Fact => [
      `${name} dates`,
      `${formatDay(start)} to ${formatDay(end)}`,
    ]),
    ['Ratings', ratings.map(({ code, name }) => `${code} ${name}`).join(', ')],
    ['Message', message],
  ];
}

function logoDifference(before: string | null, after: string | null): Difference[] {
  if (before === after) return [];
  const words = { before: before && 'The earlier logo', after: after && 'The new logo' };
  return [{ part: 'School', what: 'Logo', ...words }];
}

function sectionFacts({ sections }: Card): Fact[] {
  const keys = Object.keys(SECTION_NAMES) as (keyof Card['sections'])[];
  return keys.map((key) => [SECTION_NAMES[key], sections[key] ? 'Shown' : 'Left off']);
}

export function gradeText(grade?: Schemas['CardGrade'] | null): string | null {
  if (!grade) return null;
  if ('mark' in grade) return MARK_NAMES[grade.mark];
  return grade.percent === null ? grade.letter : `${grade.letter} (${grade.percent}%)`;
}

function daysText(days?: Schemas['CardDays'] | null): string | null {
  if (!days) return null;
  const { absent, excused, tardy, recorded } = days;
  return `${absent} absent (${excused} excused), ${tardy} tardy, of ${recorded}`;
}

function resultText(result: CardClass['result']): string | null {
  if (!result) return null;
  return [
    result.mark ? MARK_NAMES[result.mark] : result.letter,
    result.points !== null && `${result.points} points`,
    result.weight > 0 && `weight ${result.weight}`,
    result.passes ? 'credits earned' : 'no credits earned',
  ]
    .filter(Boolean)
    .join(', ');
}
