// The gradebook as an export: a row for each student and class, a column for each assignment.
// The importer reads it back, and src/transfer/export/sheets.rs writes the same shape,
// without the terms' grades.
import type { Cell, Table } from '@/lib/table';
import { compareText } from '@/lib/text';
import { categoryOf, rulesOf } from '../grading/rules';
import type { Assignment, Class } from '../records/records';
import { calendarOf, type Term } from '../schedule/calendar';
import { termIndexIn } from '../schedule/chosenTerm';
import { shownIn } from './shownGrade';
import type { Result, Standing } from './standing';

/**
 * The standings are the whole year's. For one `term`, pass only its assignments. Its grade then
 * follows the year's. Otherwise each term's grade comes last, so that no other column moves.
 */
export function gradesTable(
  standings: Standing[],
  assignments: Assignment[],
  term: Term | null = null,
): Table {
  const classes = new Map(standings.map((each) => [each.class.id, each.class]));
  const heading = ({ title, totalPoints }: Assignment) => `${title} (out of ${totalPoints})`;
  const exported = assignments.filter(({ classId }) => classes.has(classId));
  const termHeadings = term ? [termHeading(term.name), `${term.name} Letter`] : [];
  const termNames = term ? [] : namesOfTerms([...classes.values()]);

  const about = (label: string, cell: (each: Assignment, inClass: Class) => Cell | undefined) => {
    const cells = exported.map((each) => {
      const inClass = classes.get(each.classId);
      return (inClass && cell(each, inClass)) ?? null;
    });
    return [
      label,
      '',
      '',
      '',
      '',
      ...termHeadings.map(() => ''),
      ...cells,
      ...termNames.map(() => ''),
    ];
  };
  const aboutWork = [
    ...(classes.size > 1 ? [about('Class', (_, { name }) => name)] : []),
    about('Due date', ({ dueDate }) => dueDate),
    about(
      'Category',
      (each, inClass) =>
        rulesOf(inClass).categories.find(({ id }) => id === categoryOf(each))?.name,
    ),
  ];

  const rowOf = (standing: Standing): Cell[] => {
    const { percent, letter, label } = standing.shown;
    const results = new Map(standing.results.map((result) => [result.assignment.id, result]));
    const { name, sisId } = standing.student;
    const scores = exported.map(({ id }) => cellOf(results.get(id)));
    const inTerm = term ? gradeCells(standing, termIndexIn(standing.class, term)) : [];
    const eachTerm = termNames.map((termName) => {
      const place = standing.course.terms.findIndex((each) => each.name === termName);
      return gradeCells(standing, place < 0 ? null : place)[0];
    });
    const who = [name, sisId ?? '', standing.class.name];
    return [...who, percent ?? label, letter ?? '', ...inTerm, ...scores, ...eachTerm];
  };
  return {
    columns: [
      'Student',
      'School ID',
      'Class',
      'Current Grade (%)',
      'Letter',
      ...termHeadings,
      ...exported.map(heading),
      ...termNames.map(termHeading),
    ],
    rows: [
      ...(exported.length > 0 ? aboutWork : []),
      ...standings.toSorted((a, b) => compareText(a.class.name, b.class.name)).map(rowOf),
    ],
  };
}

/** The importer takes 'Midterm Grade' for an assignment, but never a heading that ends like this. */
function termHeading(name: string): string {
  return `${name} Term Grade (%)`;
}

function namesOfTerms(classes: Class[]): string[] {
  const calendars = classes.map(calendarOf).filter(({ terms }) => terms.length > 1);
  return [...new Set(calendars.flatMap(({ terms }) => terms.map(({ name }) => name)))];
}

/** A term's percentage or mark, and its letter. Both are blank in a class that lacks the term. */
function gradeCells({ course }: Standing, place: number | null): [Cell, Cell] {
  if (place === null) return ['', ''];
  const { percent, letter, label } = shownIn(course, place);
  return [percent ?? label, letter ?? ''];
}

/** Retaken work gives what its attempts come to. */
function cellOf(result: Result | undefined): Cell {
  if (!result) return null;
  const { grade, work } = result;
  if (grade.mark === 'excused') return 'Excused';
  return work.score ?? (grade.mark === 'missing' ? 'Missing' : null);
}
