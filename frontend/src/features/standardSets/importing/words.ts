// An import's preview and result, in words.
import type { Schemas } from '@/domain/records/records';
import type { Scale } from '@/domain/standards/scale';
import { standardTitle } from '@/domain/standards/tags';

export const FORMATS: Record<Schemas['StandardsFormat'], string> = {
  text: 'a list',
  sheet: 'a spreadsheet',
  canvasOutcomes: 'Canvas outcomes',
  case: 'a CASE package',
};

/** Such as '2 added, 1 changed, 40 unchanged'. */
export function countsInWords(counts: Schemas['StandardCounts']): string {
  return (['added', 'changed', 'retired', 'unchanged'] as const)
    .filter((change) => counts[change] > 0)
    .map((change) => `${counts[change].toLocaleString('en-US')} ${change}`)
    .join(', ');
}

export function scaleInWords({ levels, mastery }: Scale): string {
  return levels
    .map(
      ({ name, from }, place) =>
        `${name} from ${from}%${place + 1 === mastery ? ' (mastery)' : ''}`,
    )
    .join(', ');
}

/** A line for each way in which a standard would change. */
export function differences({ standard, before }: Schemas['PreviewedStandard']): string[] {
  if (!before) return [];
  const grades = ({ gradeLevels }: typeof standard) => gradeLevels.join(', ') || 'none';
  const lines = [
    before.retired && 'It was retired, and is offered again.',
    standardTitle(before) !== standardTitle(standard) && `Was: ${standardTitle(before)}`,
    before.description !== standard.description &&
      `The description was: ${before.description ?? 'blank'}`,
    before.parent !== standard.parent &&
      (before.parent ? `Was under ${before.parent}` : 'Was at the top'),
    grades(before) !== grades(standard) &&
      `Grades: ${grades(standard)}, instead of ${grades(before)}`,
  ];
  return lines.filter((line) => line !== false);
}
