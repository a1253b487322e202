// Who is in which class, and what each student and class is called.
import { createSelector } from '@reduxjs/toolkit';
import { compareText } from '@/lib/text';
import { live } from '../records/live';
import type { Class, Records, Student } from '../records/records';
import { inNameOrder } from './nameOrder';
import { shownName } from './shownName';

export interface RosterStudent extends Student {
  /** What screens call the student, with enough added to tell apart two who are called alike. */
  label: string;
  /** The name on the record, told apart likewise. Exports and plans use it. */
  recordLabel: string;
  classes: Class[];
}

type Placed = Omit<RosterStudent, 'label' | 'recordLabel'>;

const byName = (a: Class, b: Class) => compareText(a.name, b.name);

export const selectClasses = createSelector(
  [(records: Records) => live(records, 'class')],
  (classes) => classes.filter(({ archived }) => !archived).sort(byName),
);

export const selectArchivedClasses = createSelector(
  [(records: Records) => live(records, 'class')],
  (classes) => classes.filter(({ archived }) => archived).sort(byName),
);

/**
 * The teacher's students in her chosen name order, including those of archived classes. It leaves
 * out a student who is in none of her open classes and whom another teacher has too.
 */
const selectKnownStudents = createSelector(
  [
    (records: Records) => live(records, 'student'),
    (records: Records) => live(records, 'enrollment'),
    selectClasses,
    (records: Records) => records.sharedSpaces,
    (records: Records) => records.nameOrder,
  ],
  (students, enrollments, classes, shared, order): RosterStudent[] => {
    const current = enrollments.filter((enrollment) => !enrollment.endedOn);
    const enrolled = new Set(current.map(({ classId, studentId }) => classId + studentId));
    const placed = students
      .map((student) => ({
        ...student,
        classes: classes.filter(({ id }) => enrolled.has(id + student.id)),
      }))
      .filter((student) => student.classes.length > 0 || !shared.includes(student.id));
    return inNameOrder(withLabels(placed), order);
  },
);

/** The teacher's students, without those who are only in archived classes. */
export const selectStudents = createSelector(
  [selectKnownStudents, (records: Records) => live(records, 'enrollment'), selectArchivedClasses],
  (students, enrollments, archived) => {
    const past = enrollments.filter(({ classId }) => archived.some(({ id }) => id === classId));
    const pastIds = new Set(past.map(({ studentId }) => studentId));
    return students.filter(({ id, classes }) => classes.length > 0 || !pastIds.has(id));
  },
);

/**
 * Every student in the teacher's records, including those who have left or are in archived classes.
 */
export const selectEveryStudent = createSelector(
  [
    selectStudents,
    (records: Records) => live(records, 'student'),
    (records: Records) => records.nameOrder,
  ],
  (present, stored, order): RosterStudent[] => {
    const byId = new Map(present.map((student) => [student.id, student]));
    const all = stored.map((each) => byId.get(each.id) ?? { ...each, classes: [] });
    const former = withLabels(all).filter(({ id }) => !byId.has(id));
    return [...present, ...inNameOrder(former, order)];
  },
);

/** What screens call the student with this id, if the teacher has her. */
export function studentLabel(records: Records, studentId: string): string | undefined {
  return selectEveryStudent(records).find(({ id }) => id === studentId)?.label;
}

function withLabels(students: Placed[]): RosterStudent[] {
  const labelOf = tellApart(students, shownName);
  const recordLabelOf = tellApart(students, ({ name }) => name);
  return students.map((each) => ({
    ...each,
    label: labelOf(each),
    recordLabel: recordLabelOf(each),
  }));
}

/** Gives `nameOf`, with a hint added for students to whom it gives the same name. */
function tellApart(students: Placed[], nameOf: (student: Placed) => string) {
  const sharing = new Map<string, Placed[]>();
  for (const student of students) {
    const name = nameOf(student).toLowerCase();
    sharing.set(name, [...(sharing.get(name) ?? []), student]);
  }
  return (student: Placed) => {
    const name = nameOf(student);
    const namesakes = sharing.get(name.toLowerCase()) ?? [];
    if (namesakes.length === 1) return name;
    const place = namesakes.indexOf(student);
    const hint = distinctHints(namesakes)?.[place] ?? place + 1;
    return hint === name ? name : `${name} (${hint})`;
  };
}

/** The first detail that every one of the namesakes has, and no two share. */
function distinctHints(namesakes: Placed[]) {
  const candidates = [
    namesakes.map((student) => student.sisId),
    namesakes.map((student) => student.email),
    namesakes.map((student) => student.classes[0]?.name),
    // The last resort, since a student may not want the class to see the name on the record.
    namesakes.map((student) => student.name),
  ];
  return candidates.find(
    (hints) =>
      hints.every(Boolean) &&
      new Set(hints.map((hint) => hint?.toLowerCase())).size === hints.length,
  );
}

export function isInClass(student: RosterStudent, classId: string): boolean {
  return student.classes.some(({ id }) => id === classId);
}

/** Such as '2025–26'. A new school year starts in July. */
export function schoolYearOf({ calendar, createdAt }: Class): string {
  const day = calendar?.terms[0]?.start ?? createdAt;
  const first = Number(day.slice(0, 4)) - (day.slice(5, 7) < '07' ? 1 : 0);
  return `${first}–${String(first + 1).slice(2)}`;
}

const withYear = (inClass: Class) => `${inClass.name} (${schoolYearOf(inClass)})`;

/**
 * The class's name. An archived class also shows its year, since names repeat from year to year.
 */
export function classLabel(inClass: Class): string {
  return inClass.archived ? withYear(inClass) : inClass.name;
}

export function classOptions(classes: readonly Class[]) {
  return classes.map((each) => {
    const hasNamesake = classes.some((other) => other !== each && other.name === each.name);
    return { value: each.id, label: hasNamesake ? withYear(each) : classLabel(each) };
  });
}

export function studentOptions(students: readonly RosterStudent[]) {
  return students.map(({ id, label }) => ({ value: id, label }));
}

/** Administrators do not see sample classes, so a school's student joins none. */
export function mayJoin(student: Pick<Student, 'ofSchool'> | undefined, target: Class): boolean {
  return !(student?.ofSchool && target.sample);
}
