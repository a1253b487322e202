// Retakes, rubrics, tags and levels in words. As they are stored, they are mostly ids.
import { formatDay } from '@/lib/dates';
import { isList, isObject } from '@/lib/values';
import type { Criterion, Rubric, RubricMark } from '../rubrics/marks';
import { levelName, levelNumber, type Scale } from '../standards/scale';
import { standardLabel, type StandardTag } from '../standards/tags';
import type { Edit } from './edits';
import { recordOf } from './newerValues';
import type { Grade, Records, Schemas } from './records';

function listed<Item>(items: readonly Item[], inWords: (item: Item) => string, separator = '; ') {
  return items.map(inWords).join(separator) || 'none';
}

/** Such as 'Method 3 of 4, “Label the axes”; Data 4 of 4'. */
export function marksInWords(marks: readonly RubricMark[], rubric?: Rubric | null): string {
  return listed(marks, ({ criterionId, points, outOf, comment }) => {
    const title = rubric?.criteria.find(({ id }) => id === criterionId)?.title;
    const given = points === null ? 'not marked' : `${points} of ${outOf}`;
    return [title, comment ? `${given}, “${comment}”` : given].filter(Boolean).join(' ');
  });
}

/** Such as '18 on Oct 12, 2026'. */
export function retakesInWords(retakes: Grade['retakes'], rubric?: Rubric | null): string {
  return listed(retakes, ({ score, date, rubricMarks }) => {
    const marks = rubricMarks.length > 0 ? ` (${marksInWords(rubricMarks, rubric)})` : '';
    return `${score ?? 'no score yet'} on ${formatDay(date)}${marks}`;
  });
}

function criterionInWords({ title, description, ratings, standards = [] }: Criterion): string {
  const details = listed(ratings, (rating) =>
    [`${rating.name} ${rating.points}`, rating.description].filter(Boolean).join(', '),
  );
  const heading = [title, description, ...standards.map(standardLabel)].filter(Boolean).join(', ');
  return `${heading} (${details})`;
}

function levelInWords(records: Records, edit: Edit, stored: Schemas['SkillLevel']): string {
  const { classId, skillId } = { ...recordOf(records, edit), ...edit.set };
  const scale = Object.values(records.classStandard).find(
    (copy) => copy.classId === classId && copy.standardId === skillId,
  )?.scale;
  const name = scale && levelName(scale, levelNumber(stored));
  return name ? `${levelNumber(stored)} ${name}` : stored;
}

/** Null for any other field. */
export function gradingLine(records: Records, edit: Edit, field: string, value: unknown) {
  const rubric = records.assignment[String(edit.set?.assignmentId)]?.rubric;
  if (field === 'level' && edit.kind === 'progressRecord') {
    return `Level: ${levelInWords(records, edit, value as Schemas['SkillLevel'])}`;
  }
  if (field === 'rubric' && isObject(value)) {
    const { title, criteria } = value as Rubric;
    return `Rubric: ${title}. ${listed(criteria, criterionInWords, '. ')}`;
  }
  if (field === 'scale' && isObject(value) && isList(value.levels)) {
    return `Scale: ${listed((value as Scale).levels, ({ name, from }) => `${name} from ${from}%`)}`;
  }
  if (!isList(value)) return null;
  switch (field) {
    case 'retakes':
      return `Retakes: ${retakesInWords(value as Grade['retakes'], rubric)}`;
    case 'rubricMarks':
      return `Rubric marks: ${marksInWords(value as RubricMark[], rubric)}`;
    case 'criteria':
      return `Criteria: ${listed(value as Criterion[], criterionInWords, '. ')}`;
    case 'standards':
      return `Standards: ${listed(value as StandardTag[], standardLabel)}`;
    default:
      return null;
  }
}
