// One class's scores in the shapes that Canvas and PowerTeacher Pro take in.
import type { Cell } from '@/lib/table';
import { plural } from '@/lib/text';
import { counted, isMissing, policyOf } from './course';
import { pointsEarned } from './grading/earned';
import { roundPercent } from './grading/percent';
import type { Assignment, Student } from './records';
import type { Standing } from './standing';

export interface UploadFile {
  lines: Cell[][];
  /** What the other system will not take as it stands here. */
  warnings: string[];
}

export interface Upload {
  standings: Standing[];
  assignments: Assignment[];
  /** Sends what each score counts for, after the class's late penalty and floor. */
  asCounted: boolean;
}

/** Canvas takes such a column for one of its own totals. */
const CANVAS_TOTAL = /(current|final|override) (score|points|grade)/i;

export function canvasFile({ standings, assignments, asCounted }: Upload): UploadFile {
  const rowOf = (standing: Standing) => {
    const { student } = standing;
    const scores = assignments.map((each) => scoreOf(standing, each, asCounted, { excused: 'EX' }));
    // Canvas matches on its own ID first, so that column stays blank.
    const who = [lastFirst(student), '', student.sisId ?? '', student.email ?? ''];
    return [...who, standing.class.name, ...scores];
  };
  const dropped = assignments.filter(({ title }) => CANVAS_TOTAL.test(title));
  const unknown = standings.filter(({ student }) => !student.sisId && !student.email);
  return {
    lines: [
      [
        'Student',
        'ID',
        'SIS User ID',
        'SIS Login ID',
        'Section',
        ...assignments.map(({ title }) => title),
      ],
      ['Points Possible', '', '', '', '', ...assignments.map(({ totalPoints }) => totalPoints)],
      ...standings.map(rowOf),
    ],
    warnings: [
      ...dropped.map(
        ({ title }) =>
          `Canvas will drop “${title}” without saying so, because of its title. Rename it first.`,
      ),
      ...naming(unknown, 'without a school ID or an email, whom Canvas may not find'),
      ...heldWarnings(assignments),
    ],
  };
}

/** It takes one assignment a file: the first. */
export function powerTeacherFile(
  { standings, assignments, asCounted }: Upload,
  teacher: string,
): UploadFile {
  const [assignment] = assignments;
  if (!assignment) return { lines: [], warnings: [] };
  const marks = { excused: 'ABS', missing: 'MIS' };
  const rowOf = (standing: Standing) => [
    standing.student.sisId ?? '',
    lastFirst(standing.student),
    scoreOf(standing, assignment, asCounted, marks),
  ];
  const unknown = standings.filter(({ student }) => !student.sisId);
  return {
    lines: [
      ['Teacher Name:', teacher, ''],
      ['Class:', standings[0]?.class.name ?? '', ''],
      ['Assignment Name:', assignment.title, ''],
      ['Due Date:', assignment.dueDate, ''],
      ['Points Possible:', assignment.totalPoints, ''],
      ['Extra Points:', 0, ''],
      ['Score Type:', 'POINTS', ''],
      ['Student Num', 'Student Name', 'Score'],
      ...standings.filter((each) => !unknown.includes(each)).map(rowOf),
    ],
    warnings: [
      ...naming(unknown, 'left out, since PowerTeacher Pro goes by school ID alone'),
      ...heldWarnings([assignment]),
    ],
  };
}

/** Without a mark for missing work, it is sent as what it counts for. */
function scoreOf(
  { course }: Standing,
  { id }: Assignment,
  asCounted: boolean,
  marks: { excused: string; missing?: string },
): Cell {
  const work = course.work.find((each) => each.id === id);
  if (!work) return null;
  if (work.mark === 'excused') return marks.excused;
  if (isMissing(work) && marks.missing) return marks.missing;
  if (work.score !== null && !asCounted) return work.score;
  const earned = pointsEarned(policyOf(course), counted(work));
  return earned && roundPercent(earned, 2);
}

/** A name is never split at a guess. */
function lastFirst({
  name,
  givenName,
  familyName,
}: Pick<Student, 'name' | 'givenName' | 'familyName'>): string {
  if (!givenName || !familyName || !name.startsWith(`${givenName} ${familyName}`)) return name;
  return `${name.slice(givenName.length + 1)}, ${givenName}`;
}

function naming(standings: Standing[], what: string): string[] {
  const names = standings.map(({ student }) => student.name).join(', ');
  return standings.length > 0 ? [`${plural(standings.length, 'student')} ${what}: ${names}.`] : [];
}

function heldWarnings(assignments: Assignment[]): string[] {
  const titles = assignments.filter(({ held }) => held).map(({ title }) => title);
  return titles.length > 0
    ? [`Held from families here, but in this file: ${titles.join(', ')}.`]
    : [];
}
