// Grades packed as columns: the form in which they are pulled and cached.
import { BLANK_GRADE, type Grade, type Records, type Schemas } from './records';

type GradeSheet = Schemas['GradeSheet'];
type GradeTable = Records['grade'];

/** Gives `table` with the sheets' grades added, copying only the assignments that change. */
export function withSheets(table: GradeTable, sheets: readonly GradeSheet[]): GradeTable {
  if (sheets.length === 0) return table;
  const merged = { ...table };
  for (const { spaceId, students, assignments } of sheets) {
    for (const [assignmentId, columns] of Object.entries(assignments)) {
      const byStudent = { ...merged[assignmentId]?.byStudent };
      columns.student.forEach((studentPlace, place) => {
        byStudent[students[studentPlace] ?? ''] = {
          version: columns.version[place] ?? 0,
          score: columns.score[place] ?? null,
          mark: columns.mark[place] ?? null,
          feedback: columns.feedback[place] ?? null,
          submittedDate: columns.submittedDate[place] ?? null,
          late: columns.late.includes(place),
          dueDate: columns.dueDate[place] ?? null,
          rubricMarks: columns.rubricMarks?.[place] ?? BLANK_GRADE.rubricMarks,
          retakes: columns.retakes?.[place] ?? BLANK_GRADE.retakes,
        };
      });
      merged[assignmentId] = { spaceId, byStudent };
    }
  }
  return merged;
}

export function toSheets(table: GradeTable): GradeSheet[] {
  const sheets: Record<string, GradeSheet> = {};
  for (const [assignmentId, { spaceId, byStudent }] of Object.entries(table)) {
    const sheet = (sheets[spaceId] ??= { spaceId, students: [], assignments: {} });
    const grades = Object.values(byStudent);
    sheet.assignments[assignmentId] = {
      student: Object.keys(byStudent).map((studentId) => placeOf(sheet.students, studentId)),
      version: grades.map((grade) => grade.version),
      score: grades.map((grade) => grade.score),
      mark: grades.map((grade) => grade.mark),
      feedback: grades.map((grade) => grade.feedback),
      submittedDate: grades.map((grade) => grade.submittedDate),
      late: grades.flatMap(({ late }, place) => (late ? place : [])),
      dueDate: sparse(grades, 'dueDate'),
      rubricMarks: sparse(grades, 'rubricMarks'),
      retakes: sparse(grades, 'retakes'),
    };
  }
  return Object.values(sheets);
}

/** The values that are not blank, by the index of their grade. */
function sparse<Field extends 'dueDate' | 'rubricMarks' | 'retakes'>(
  grades: Grade[],
  field: Field,
) {
  const filled: Record<number, NonNullable<Grade[Field]>> = {};
  grades.forEach((grade, place) => {
    const value = grade[field];
    if (value?.length) filled[place] = value;
  });
  return filled;
}

/** Adds the student to the list if need be. */
function placeOf(students: string[], studentId: string): number {
  const place = students.indexOf(studentId);
  return place >= 0 ? place : students.push(studentId) - 1;
}
