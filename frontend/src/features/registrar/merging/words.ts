// Whose record each is, and what merging them would do.
import type { Schemas } from '@/domain/records';
import { inWords } from '@/lib/list';
import { capitalize } from '@/lib/text';
import { tickedStudents, type Decisions, type Offer } from './decisions';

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

export function describeGrade({ score, mark, late, feedback }: Schemas['Grade']): string {
  const parts = [score?.toString(), mark && capitalize(mark), late && 'Late'];
  const result = parts.filter(Boolean).join(', ') || 'No score';
  return feedback ? `${result}, with the feedback “${feedback}”` : result;
}

export function describeFinal({ percent, comment }: Schemas['StudentFinal']): string {
  const grade = percent === null ? 'No final grade of its own' : `${percent}%`;
  return comment ? `${grade}, with the comment “${comment}”` : grade;
}

export interface Outcome {
  /** The records that become one. */
  joined: string;
  /** The name and ID that the child will have. */
  stands: string;
  nameWarning: string | null;
  idWarning: string | null;
}

export function outcomeOf(offer: Offer, decisions: Decisions): Outcome {
  const students = tickedStudents(offer, decisions);
  const names = new Set(students.map(({ name }) => name));
  const schoolIds = new Set(students.flatMap((it) => (it.ofSchool && it.sisId ? it.sisId : [])));
  const sisId = students.find((student) => student.sisId)?.sisId;

  const differentNames = `The names differ: ${inWords([...names])} may be different children.`;
  const differentIds = `The school has them under different IDs: ${inWords([...schoolIds])}. If its roster still lists each, they are different children.`;
  return {
    joined: inWords(students.map(({ id }) => whose(offer, id))),
    stands: `The one record will be ${students[0]?.name ?? ''}, with ${sisId ? `ID ${sisId}` : 'no ID'}.`,
    nameWarning: !offer.namesAgree && names.size > 1 ? differentNames : null,
    idWarning: schoolIds.size > 1 ? differentIds : null,
  };
}
