// One student's record from the teacher's local copy, in the shape that the server gives the
// school's.
import { standingsOfStudent } from '../gradebook/past';
import { MARK_NAMES, shownIn } from '../gradebook/shownGrade';
import type { Standing } from '../gradebook/standing';
import { live } from '../records/live';
import type { Records, Schemas } from '../records/records';
import { calendarOf } from '../schedule/calendar';
import { BUILT_IN_SKILLS } from '../skills/builtInSkills';
import { selectOwnRecords } from '../skills/skillProgress';
import { assessedStandards } from '../standards/results';

export type RecordParts = Pick<
  Schemas['StudentRecord'],
  'classes' | 'progress' | 'skills' | 'communications'
>;

/** Changes what a standing shows, as `asFamilySees` does. */
type View = (standing: Standing) => Standing;

export function ownClasses(
  records: Records,
  studentId: string,
  view?: View,
): Schemas['RecordClass'][] {
  return standingsOfStudent(records, studentId).map((whole) => {
    const standing = view?.(whole) ?? whole;
    const { class: inClass, shown, course, enrollment } = standing;
    return {
      id: inClass.id,
      name: inClass.name,
      archived: inClass.archived ?? false,
      startedOn: enrollment.startedOn,
      endedOn: enrollment.endedOn,
      rules: course.rules,
      percent: shown.percent,
      letter: shown.letter,
      mark: shown.mark,
      terms: calendarOf(inClass).terms.map(({ id, name }, place) => {
        const { percent, letter, mark, fails } = shownIn(course, place);
        return { id, name, grade: { percent, letter, mark, failing: fails } };
      }),
      standards: assessedStandards(records, standing),
      work: course.work,
      finals: enrollment.finals ?? [],
      movedScores: enrollment.movedScores ?? [],
      teachers: [],
    };
  });
}

type Graded = Pick<Schemas['RecordClass'], 'percent' | 'letter' | 'mark' | 'rules'>;

export function describeStanding({ percent, letter, mark, rules }: Graded): string {
  if (mark) return MARK_NAMES[mark];
  if (rules.byStandards) return 'By standards';
  return letter && percent != null ? `${percent.toFixed(rules.decimals)}% ${letter}` : 'N/A';
}

export function entriesAbout<Entry extends { id: string; studentId: string; date: string }>(
  rows: Entry[],
  studentId: string,
  author: string,
) {
  return rows
    .filter((row) => row.studentId === studentId)
    .sort((a, b) => b.date.localeCompare(a.date))
    .map((fields) => ({ id: fields.id, author, fields }));
}

export function ownRecord(
  records: Records,
  studentId: string,
  author: string,
  view?: View,
): RecordParts {
  const skills = [...BUILT_IN_SKILLS, ...live(records, 'skill')];
  return {
    classes: ownClasses(records, studentId, view),
    progress: entriesAbout(selectOwnRecords(records), studentId, author),
    skills: Object.fromEntries(skills.map(({ id, name }) => [id, name])),
    communications: entriesAbout(live(records, 'communication'), studentId, author),
  };
}
