// The demo's classes and students.
import { create, setForStudent, update, type Edit } from '../records/edits';
import { demoCalendar, FINISHED_TERM } from './demoCalendar';
import { demoFinals } from './demoFinals';
import { chance, demoId } from './invent';

const CLASS_NAMES = {
  english: 'English 7',
  math: 'Math 7',
  science: 'Science 8',
} as const;

export type DemoClass = keyof typeof CLASS_NAMES;

const ENGLISH_ONLY = `Amara Okafor, Ben Whitaker, Chloé Martin, Daniel Kim, Elena Petrova, Finn O'Connell,
  Grace Liu, Hassan Ali, Isabel Torres, Jonah Weiss, Maria Garcia`;
const ENGLISH_AND_MATH = 'Kiara Patel, Liam Novak, Noah Bennett, Zoe Adams';
const MATH_ONLY = `Aiden Brooks, Bianca Rossi, Caleb Wright, Dara Sok, Emeka Nwosu, Freya Larsen,
  Gabriel Silva, Hana Sato, Imani Reed, José Ramírez`;
const SCIENCE = `Abigail Stone, Bao Nguyen, Carmen Ortiz, Dev Sharma, Eli Turner, Fatima Hussein,
  Henry Walsh, Ivy Chen, Jamal Carter, Leah Cohen, Maria Garcia, Omar Farouk, Priya Nair,
  Ruby Mitchell, Samuel Osei, Tessa van Dijk`;

const NOTES: Record<string, string> = {
  'Hassan Ali': 'Joined this term. Speaks Arabic at home; word banks help.',
  'Grace Liu': 'Reads well above grade level. Offer the extension text.',
  'Caleb Wright': 'Leaves ten minutes early on band days.',
  'Eli Turner': 'Works best at the front bench.',
};

/**
 * The school's students, whose names a teacher cannot change. The others are private, so that the
 * demo shows both kinds.
 */
const OF_SCHOOL = ['Liam Novak', 'Freya Larsen'];

export interface DemoStudent {
  id: string;
  name: string;
  classes: DemoClass[];
  /** The share of the points that the student usually earns. */
  ability: number;
}

function group(names: string, ...classes: DemoClass[]): DemoStudent[] {
  return names.split(/,\s+/).map((name) => ({
    id: demoId(`${name} in ${classes.join()}`),
    name,
    classes,
    ability: name === 'Noah Bennett' ? 0.64 : 0.7 + 0.27 * chance(name, 'ability'),
  }));
}

export const DEMO_STUDENTS = [
  ...group(ENGLISH_ONLY, 'english'),
  ...group(ENGLISH_AND_MATH, 'english', 'math'),
  ...group(MATH_ONLY, 'math'),
  ...group(SCIENCE, 'science'),
];

export function studentId(name: string): string {
  const student = DEMO_STUDENTS.find((each) => each.name === name);
  if (!student) throw new Error(`The demo has no student named ${name}.`);
  return student.id;
}

function schoolIdAt(place: number): string {
  return `0${41200 + place * 7}`;
}

export function demoRoster(): Edit[] {
  const classes = Object.entries(CLASS_NAMES).map(([key, name]) =>
    create('class', { name, calendar: demoCalendar() }, demoId(key)),
  );
  return [...classes, ...DEMO_STUDENTS.flatMap(enrolled)];
}

function enrolled({ id, name, classes, ability }: DemoStudent, place: number): Edit[] {
  const sisId = schoolIdAt(place);
  const fields = { name, sisId, email: `s${sisId}@school.example`, notes: NOTES[name] ?? null };
  const student = create('student', { ...fields, ofSchool: OF_SCHOOL.includes(name) }, id);
  const stay = { studentId: id, endedOn: null, finals: demoFinals(name, ability) };
  const stays = classes.map((key) =>
    setForStudent('enrollment', { ...stay, classId: demoId(key) }),
  );
  return [student, ...stays];
}

/** Locks the finished term for the school. */
export function demoLocks(): Edit[] {
  const locked = { lockedTerms: [FINISHED_TERM], closedTerms: [FINISHED_TERM] };
  return Object.keys(CLASS_NAMES).map((key) => update('class', demoId(key), locked));
}
