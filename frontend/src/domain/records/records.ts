// The shape of a teacher's local copy. The fields of each kind come from the server's types.
import type { components } from '@/api/schema';
import type { NameOrder } from '../classes/nameOrder';

export type Schemas = components['schemas'];
export type Kind = keyof Schemas['FieldsByKind'];
export type Fields<K extends Kind> = Schemas['FieldsByKind'][K];

/** The kinds that are kept by id. Grades are kept by assignment and student. */
export type RowKind = Exclude<Kind, 'grade'>;
export type Row<K extends RowKind> = Schemas['RecordMeta'] & Fields<K>;
export type RowTables = { [K in RowKind]: Record<string, Row<K>> };

export type GradeValues = Required<Omit<Fields<'grade'>, 'assignmentId' | 'studentId'>>;
export type Grade = GradeValues & { version: number };

export interface AssignmentGrades {
  spaceId: string;
  byStudent: Record<string, Grade>;
}

export type Records = RowTables & {
  /** By assignment id. */
  grade: Record<string, AssignmentGrades>;
  /** The classes and students that another teacher has too. */
  sharedSpaces: string[];
  /**
   * The user's choice of name order. It is added to the records so that every selector can read it.
   */
  nameOrder?: NameOrder;
};

export type Class = Row<'class'>;
export type Student = Row<'student'> & Schemas['Reach'];
export type Contact = Row<'contact'>;
export type Enrollment = Row<'enrollment'>;
export type Assignment = Row<'assignment'>;

export const BLANK_GRADE: Grade = {
  score: null,
  mark: null,
  feedback: null,
  submittedDate: null,
  late: false,
  dueDate: null,
  rubricMarks: [],
  retakes: [],
  version: 0,
};

/** What can be saved of a grade: not its version or its ids. */
export function valuesOf({
  score,
  mark,
  feedback,
  submittedDate,
  late,
  dueDate,
  rubricMarks,
  retakes,
}: GradeValues): GradeValues {
  return { score, mark, feedback, submittedDate, late, dueDate, rubricMarks, retakes };
}

/** One table with its kind forgotten, for code that treats all kinds alike. */
export function tableOf(records: RowTables, kind: RowKind) {
  return records[kind] as Record<string, Schemas['RecordMeta'] & Record<string, unknown>>;
}
