// Whatever the screens export, the program's importer reads back as it was. No browser is needed.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { selectClasses, selectStudents } from '../src/domain/classes/roster';
import { selectAssignments, selectStandings } from '../src/domain/gradebook/gradebook';
import { gradesTable } from '../src/domain/gradebook/gradesTable';
import { canvasFile, powerTeacherFile } from '../src/domain/gradebook/scoreExports';
import { create, enroll, setGrade, type Edit } from '../src/domain/records/edits';
import { emptyRecords } from '../src/domain/records/kinds';
import { replay } from '../src/domain/records/replay';
import { rosterTable } from '../src/features/classroom/rosterTable';
import { toCsv, toPlainCsv } from '../src/lib/csv';
import { toXlsx } from '../src/lib/xlsx';
import { BINARY } from './support/server';

/** The work is due in the first. Their names look like those of assignments, on purpose. */
const TERMS = [
  { id: 'one', name: 'Quiz (out of 5)', start: '2026-01-05', end: '2026-03-20' },
  { id: 'two', name: 'Midterm', start: '2026-03-23', end: '2026-06-12' },
];
const points = fc.integer({ min: 0, max: 150_000 }).map((hundredths) => hundredths / 100);
const title = fc.oneof(
  fc.constantFrom('Notes', 'Total', 'Email', '3/4', '007', 'Quiz (out of 5)'),
  fc.stringMatching(/^[-=+@'<&a-zé][a-z0-9,;|"]{0,5} ?[a-z"]$/),
);
const grade = fc.oneof(
  points.map((score) => ({ score })),
  fc.constantFrom({ score: 0 }, { mark: 'excused' as const }, { mark: 'missing' as const }, {}),
);
const student = fc.record({
  name: fc.stringMatching(/^[=A-ZÉ][a-zñ]{2,5} [A-Z][a-z'’-]{2,6}$/),
  grades: fc.array(grade, { minLength: 3, maxLength: 3 }),
});
const gradebook = fc.record({
  work: fc.array(fc.record({ title, totalPoints: points }), { minLength: 1, maxLength: 3 }),
  students: fc.array(student, { minLength: 1, maxLength: 4 }),
});

test('each export reads back', async () => {
  const path = test.info().outputPath('export');
  async function readBack(content: string | Blob) {
    writeFileSync(
      path,
      typeof content === 'string' ? content : Buffer.from(await content.arrayBuffer()),
    );
    return JSON.parse(
      execFileSync(BINARY, ['import', '--dry-run', '--json', path], { stdio: 'pipe' }).toString(),
    );
  }

  const property = fc.asyncProperty(gradebook, async ({ work, students }) => {
    const inClass = create('class', { name: '4-B', calendar: { terms: TERMS, daysOff: [] } });
    const made = work.map((each, place) =>
      create('assignment', {
        ...each,
        classId: inClass.id,
        type: 'quiz',
        dueDate: `2026-03-0${place + 1}`,
      }),
    );
    const edits: Edit[] = students.flatMap(({ name, grades }, place) => {
      const added = create('student', { name, sisId: `00${place}` });
      const scores = made.map(({ id }, column) => setGrade(id, added.id, grades[column]));
      return [added, enroll(inClass.id, added.id), ...scores];
    });
    const records = replay(emptyRecords(), [
      { at: '2026-03-01T00:00:00Z', edits: [inClass, ...made, ...edits] },
    ]);
    const [standings, assignments] = [selectStandings(records), selectAssignments(records)];

    const listed = standings.map(({ student: { name, sisId } }) => ({ name, sisId, class: '4-B' }));
    const expected = (columns: number, missing: object = { score: null, mark: 'missing' }) => ({
      students: listed,
      assignments: work.slice(0, columns),
      grades: standings.flatMap(({ results }, place) =>
        results.slice(0, columns).flatMap(({ assignment, grade: { score, mark } }) => {
          const value = mark === 'missing' ? missing : { score, mark };
          return score === null && mark === null
            ? []
            : { student: place, assignment: assignment.title, ...value };
        }),
      ),
    });

    const table = gradesTable(standings, assignments);
    const upload = { standings, assignments, asCounted: true };
    const roster = rosterTable(selectStudents(records), selectClasses(records));
    expect(await readBack(toCsv(roster))).toEqual({ students: listed });
    expect(await readBack(toCsv(table))).toEqual(expected(3));
    expect(await readBack(await toXlsx(table, 'Grades'))).toEqual(expected(3));
    const ofTerm = gradesTable(standings, assignments, TERMS[0]);
    expect(await readBack(toCsv(ofTerm))).toEqual(expected(3));
    // Work that nobody has a score for is not sent to Canvas.
    const isGraded = (column: number) =>
      students.some(({ grades }) => Object.keys(grades[column]).length > 0);
    const graded = work.filter((_, column) => isGraded(column));
    if (graded.length > 0) {
      expect(await readBack(toPlainCsv(canvasFile(upload).lines))).toEqual({
        ...expected(3, { score: 0, mark: null }),
        assignments: graded,
      });
    }
    expect(await readBack(toPlainCsv(powerTeacherFile(upload, 'A Teacher').lines))).toEqual(
      expected(1),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
});
