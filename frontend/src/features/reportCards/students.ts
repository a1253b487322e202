// What the lists of students share: labels that tell namesakes apart, and grade levels.
import { GRADE_LEVELS, gradeLevelName, type GradeLevel } from '@/domain/classes/gradeLevels';

export interface ListedStudent {
  name: string;
  sisId: string | null;
  gradeLevel: GradeLevel | null;
}

export type Labelled<Row> = Row & { label: string };

/** A label is the name, with the school ID if another student has that name too. */
export function withLabels<Row extends ListedStudent>(rows: Row[]): Labelled<Row>[] {
  const counts = new Map<string, number>();
  for (const { name } of rows) counts.set(name, (counts.get(name) ?? 0) + 1);
  return rows.map((row) => {
    const isShared = counts.get(row.name) !== 1;
    return { ...row, label: isShared ? `${row.name} (${idText(row)})` : row.name };
  });
}

export function idText({ sisId }: ListedStudent): string {
  return sisId ? `ID ${sisId}` : 'no ID';
}

export function gradeText({ gradeLevel }: ListedStudent): string {
  return gradeLevel ? gradeLevelName(gradeLevel) : 'No grade level';
}

/** The lowest grade first, and those without one last. Each keeps the rows' order. */
export function byGrade<Row extends ListedStudent>(rows: Row[]) {
  return [...GRADE_LEVELS, null].flatMap((level) => {
    const inGrade = rows.filter(({ gradeLevel }) => gradeLevel === level);
    const [first] = inGrade;
    return first ? [{ value: level ?? 'none', label: gradeText(first), rows: inGrade }] : [];
  });
}
