// Every kind of record, with what the shared plumbing needs to know about it.
// `kinds.test.ts` checks it against what the server's kinds declare.
import type { Key } from './derivedId';
import type { Kind, Records, RowKind, Schemas } from './records';

interface KindFacts {
  /** The kind's name on screens. */
  label: string;
  /** The localStorage key that caches it. */
  storageKey: string;
  /**
   * Which space it lives in, as the server's `Kind::HOME`. A kind whose class is optional, such as
   * a lesson, counts as `class`.
   */
  space: 'teacher' | 'class' | 'student';
  /** What a teacher's subscription must include for her to write it. */
  feature: Schemas['Feature'];
  /** The fields that name records whose deletion hides this one. */
  parents?: Record<string, RowKind>;
  /**
   * Set for a kind with one record per student and key, such as a grade. `setForStudent` writes it.
   */
  key?: Key;
  /** The fields that mean something only together, as `Kind::TOGETHER`. */
  together?: string[];
  /** Whether an archived class's records of this kind are still pulled and shown. */
  isPulledFromArchive?: boolean;
  /** Exempts the kind from the rule that the demo school has a record of every kind. */
  isLeftOutOfDemo?: boolean;
}

const STUDENT = { studentId: 'student' } as const;
const CLASS = { classId: 'class' } as const;

const ROSTER = { storageKey: 'student-storage', feature: 'gradeTracking' } as const;
const CLASSWORK = { storageKey: 'assignment-storage', feature: 'gradeTracking' } as const;
const ATTENDANCE = {
  storageKey: 'attendance-storage',
  space: 'class',
  feature: 'gradeTracking',
  parents: { ...CLASS, ...STUDENT },
} as const;
const PLANNER = {
  storageKey: 'lesson-storage',
  space: 'class',
  feature: 'lessonPlanning',
  parents: CLASS,
} as const;
const PROGRESS = {
  storageKey: 'progress-storage',
  space: 'teacher',
  feature: 'progressMonitoring',
} as const;
const SPECIAL_EDUCATION = {
  storageKey: 'special-education-storage',
  space: 'student',
  feature: 'specialEducation',
  parents: STUDENT,
} as const;
const UNDER_A_PLAN = { ...SPECIAL_EDUCATION, parents: { ...STUDENT, planId: 'plan' } } as const;
const CONTACT_LOG = {
  storageKey: 'communication-storage',
  space: 'teacher',
  parents: STUDENT,
} as const;
const GROWTH = {
  storageKey: 'teacher-development-storage',
  space: 'teacher',
  feature: 'lessonPlanning',
} as const;

export const KINDS: Record<Kind, KindFacts> = {
  class: { label: 'Class', ...ROSTER, space: 'class', isPulledFromArchive: true },
  student: { label: 'Student', ...ROSTER, space: 'student' },
  contact: { label: 'Contact', ...ROSTER, space: 'student', parents: STUDENT },
  enrollment: {
    label: 'Enrollment',
    ...ROSTER,
    space: 'class',
    parents: { ...CLASS, ...STUDENT },
    key: { parent: 'classId' },
    isPulledFromArchive: true,
  },
  assignment: { label: 'Assignment', ...CLASSWORK, space: 'class', parents: CLASS },
  grade: {
    label: 'Grade',
    storageKey: 'grade-storage',
    space: 'class',
    feature: 'gradeTracking',
    key: { parent: 'assignmentId' },
    together: ['score', 'mark', 'late', 'submittedDate', 'rubricMarks'],
  },
  comment: { label: 'Saved comment', ...CLASSWORK, space: 'teacher' },
  rubric: { label: 'Rubric', ...CLASSWORK, space: 'teacher', together: ['scoring', 'criteria'] },
  classStandard: { label: 'Standard', ...CLASSWORK, space: 'class', parents: CLASS },
  rollCall: { label: 'Roll call', ...ATTENDANCE, parents: CLASS },
  attendanceMark: {
    label: 'Attendance mark',
    ...ATTENDANCE,
    key: { fields: ['classId', 'date', 'meeting'] },
    together: ['state', 'excused', 'code', 'arrivedAt'],
  },
  officeMark: { label: 'Office mark', ...ATTENDANCE, key: { fields: ['classId', 'date'] } },
  seatingChart: { label: 'Seating chart', ...ATTENDANCE, parents: CLASS },
  seatPlace: { label: 'Seat', ...ATTENDANCE, key: { fields: ['classId'] } },
  roomLayout: { label: 'Room layout', ...ATTENDANCE, space: 'teacher', parents: {} },
  unit: { label: 'Unit', ...PLANNER },
  lesson: { label: 'Lesson', ...PLANNER, together: ['classId', 'unitId'] },
  // The demo starts with none. One is made when the visitor moves lessons.
  reschedule: { label: 'Record of moved lessons', ...PLANNER, isLeftOutOfDemo: true },
  template: {
    label: 'Template',
    storageKey: 'template-storage',
    space: 'teacher',
    feature: 'templates',
  },
  substituteNote: {
    label: 'Note for substitutes',
    storageKey: 'lesson-storage',
    space: 'teacher',
    feature: 'lessonPlanning',
  },
  resource: {
    label: 'Resource',
    storageKey: 'resource-storage',
    space: 'teacher',
    feature: 'lessonPlanning',
    together: ['url', 'fileId'],
  },
  communication: { label: 'Communication', ...CONTACT_LOG, feature: 'communication' },
  skill: { label: 'Skill', ...PROGRESS },
  progressRecord: {
    label: 'Progress record',
    ...PROGRESS,
    space: 'class',
    parents: { ...CLASS, ...STUDENT, skillId: 'skill' },
  },
  plan: { label: 'Plan', ...SPECIAL_EDUCATION, together: ['goals', 'goalIds'] },
  planReport: { label: 'Plan report', ...UNDER_A_PLAN },
  observation: { label: 'Observation', ...UNDER_A_PLAN },
  accommodationUse: { label: 'Accommodation log entry', ...UNDER_A_PLAN },
  acknowledgement: { label: 'Acknowledgement', ...UNDER_A_PLAN, feature: 'gradeTracking' },
  disclosure: { label: 'Disclosure', ...SPECIAL_EDUCATION, feature: 'gradeTracking' },
  snooze: { label: 'Snooze', ...CONTACT_LOG, feature: 'gradeTracking' },
  checkIn: { label: 'Check-in', ...SPECIAL_EDUCATION, space: 'teacher' },
  developmentActivity: { label: 'Development activity', ...GROWTH },
  selfCareGoal: { label: 'Self-care goal', ...GROWTH },
};

export const ALL_KINDS = Object.keys(KINDS) as Kind[];
export const ROW_KINDS = ALL_KINDS.filter((kind) => kind !== 'grade');

export function isRowKind(kind: string): kind is RowKind {
  return kind !== 'grade' && kind in KINDS;
}

export function emptyRecords(): Records {
  const tables = Object.fromEntries(ALL_KINDS.map((kind) => [kind, {}]));
  return { ...(tables as Omit<Records, 'sharedSpaces'>), sharedSpaces: [] };
}
