// The gradebook as an export: a row for each student and class, a column for each assignment.
// The importer reads it back, and src/transfer/export/sheets.rs writes the same shape.
import type { Cell, Table } from '@/lib/table';
import { compareText } from '@/lib/text';
import { categoryOf, rulesOf } from '../grading/rules';
import type { Assignment, Class } from '../records/records';
import type { Result, Standing } from './standing';

export function gradesTable(standings: Standing[], assignments: Assignment[]): Table {
  const classes = new Map(standings.map((each) => [each.class.id, each.class]));
  const heading = ({ title, totalPoints }: Assignment) => `${title} (out of ${totalPoints})`;
  const exported = assignments.filter(({ classId }) => classes.has(classId));

  const about = (label: string, cell: (each: Assignment, inClass: Class) => Cell | undefined) => {
    const cells = exported.map((each) => {
      const inClass = classes.get(each.classId);
      return (inClass && cell(each, inClass)) ?? null;
    });
    return [label, '', '', '', '', ...cells];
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
    return [name, sisId ?? '', standing.class.name, percent ?? label, letter ?? '', ...scores];
  };
  return {
    columns: [
      'Student',
      'School ID',
      'Class',
      'Current Grade (%)',
      'Letter',
      ...exported.map(heading),
    ],
    rows: [
      ...(exported.length > 0 ? aboutWork : []),
      ...standings.toSorted((a, b) => compareText(a.class.name, b.class.name)).map(rowOf),
    ],
  };
}

/** Retaken work gives what its attempts come to. */
function cellOf(result: Result | undefined): Cell {
  if (!result) return null;
  const { grade, work } = result;
  if (grade.mark === 'excused') return 'Excused';
  return work.score ?? (grade.mark === 'missing' ? 'Missing' : null);
}
