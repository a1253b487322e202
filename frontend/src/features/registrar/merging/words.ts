// Whose record each is, and what merging them would do.
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import { MARK_NAMES } from '@/domain/gradebook/shownGrade';
import { marksInWords, retakesInWords } from '@/domain/records/gradeWords';
import type { Schemas } from '@/domain/records/records';
import { inWords } from '@/lib/list';
import { capitalize } from '@/lib/text';
import { emailsOf, tickedStudents, type Decisions, type Offer } from './decisions';

function describeRecord({ name, sisId, ofSchool, addedBy }: Schemas['ListedStudent']): string {
  const owner = ofSchool ? 'the school’s' : `added by ${addedBy ?? 'a teacher'}`;
  return `${name} (${sisId ? `ID ${sisId}` : 'no ID'}, ${owner})`;
}

/** Such as 'Ana Ruiz (ID 41, added by Tess Hale)'. Records that read alike are numbered. */
export function whose(offer: Offer, studentId: string): string {
  const all = offer.students.map(describeRecord);
  const place = offer.students.findIndex(({ id }) => id === studentId);
  const own = all[place] ?? '';
  const isAmbiguous = all.filter((each) => each === own).length > 1;
  return isAmbiguous ? `${own}, record ${place + 1}` : own;
}

export function describeGrade(grade: Schemas['Grade']): string {
  const { score, mark, late, feedback, retakes = [], rubricMarks = [] } = grade;
  const parts = [score?.toString(), mark && capitalize(mark), late && 'Late'];
  const first = parts.filter(Boolean).join(', ') || 'No score';
  const result = [
    rubricMarks.length > 0 ? `${first} (rubric: ${marksInWords(rubricMarks)})` : first,
    ...(retakes.length > 0 ? [`retaken for ${retakesInWords(retakes)}`] : []),
  ].join(', ');
  return feedback ? `${result}, with the feedback “${feedback}”` : result;
}

export function describeFinal(final: Schemas['StudentFinal']): string {
  const { percent, mark, conduct, effort, comment } = final;
  const given = [mark && MARK_NAMES[mark], percent !== null && `${percent}%`].filter(Boolean);
  const parts = [
    given.join(' in place of ') || 'No final grade of its own',
    conduct && `conduct ${conduct}`,
    effort && `effort ${effort}`,
  ];
  const grade = parts.filter(Boolean).join(', ');
  return comment ? `${grade}, with the comment “${comment}”` : grade;
}

export interface Outcome {
  /** The records that become one. The first is kept. */
  records: { id: string; label: string }[];
  /** The name and ID that the child will have. */
  stands: string;
  /** Reasons for the administrator to think again. */
  warnings: string[];
}

/** What speaks against merging these students, apart from their names. */
export function cautionsAbout(offer: Offer, students: Offer['students']): string[] {
  const schoolIds = new Set(students.flatMap((it) => (it.ofSchool && it.sisId ? it.sisId : [])));
  const emails = emailsOf(students);
  const cautions: string[] = [];
  if (schoolIds.size > 1) {
    cautions.push(
      `The school has them under different IDs: ${inWords([...schoolIds])}. If its roster still lists each, they are different children.`,
    );
  }
  if (emails.length > 1) {
    cautions.push(`The emails differ: ${inWords(emails)} may belong to different children.`);
  }
  const levels = new Set(students.flatMap(({ gradeLevel }) => gradeLevel ?? []));
  if (levels.size > 1) {
    cautions.push(`The grade levels differ: ${inWords([...levels].map(gradeLevelName))}.`);
  }
  for (const { className, termNames, studentIds } of offer.locks) {
    if (students.filter(({ id }) => studentIds.includes(id)).length < 2) continue;
    cautions.push(
      `${className} has locked ${inWords(termNames)}. Merging joins their work there, which can change a locked grade.`,
    );
  }
  return cautions;
}

export function outcomeOf(offer: Offer, decisions: Decisions): Outcome {
  const students = tickedStudents(offer, decisions);
  const names = new Set(students.map(({ name }) => name));
  const sisId = students.find((student) => student.sisId)?.sisId;
  const warnings = cautionsAbout(offer, students);
  if (!offer.namesAgree && names.size > 1) {
    warnings.unshift(`The names differ: ${inWords([...names])} may be different children.`);
  }
  return {
    records: students.map(({ id }) => ({ id, label: whose(offer, id) })),
    stands: `The one record will be ${students[0]?.name ?? ''}, with ${sisId ? `ID ${sisId}` : 'no ID'}.`,
    warnings,
  };
}
