// One student's levels as a reader gets them: by strand, with a key to the scale.
import { commaList } from '@/lib/commaList';
import type { Table } from '@/lib/table';
import { t } from '@/lib/words';
import type { Schemas } from '../records/records';
import { masteryInWords } from './results';
import { levelName, SKILL_SCALE, type Scale } from './scale';
import { standardTitle } from './tags';

export type StandardResult = Schemas['StandardResult'];

export interface Strand {
  /** Null for the standards that are under no other. */
  name: string | null;
  results: StandardResult[];
}

export function scaleOf({ standard }: Pick<StandardResult, 'standard'>): Scale {
  return standard.scale ?? SKILL_SCALE;
}

/** The standards without a strand come first, where no heading can seem to cover them. */
export function byStrand(results: readonly StandardResult[]): Strand[] {
  const strandOf = ({ standard }: StandardResult) => standard.strand ?? null;
  return [...new Set([null, ...results.map(strandOf)])]
    .map((name) => ({ name, results: results.filter((each) => strandOf(each) === name) }))
    .filter((strand) => strand.results.length > 0);
}

/** It names no cut-off, because a class that is graded by standards shows no percentage. */
export function scaleKey(scale: Scale): string {
  const levels = commaList(
    scale.levels.map((_, place) => `${place + 1} ${levelName(scale, place + 1)}`),
  );
  const values = { levels, level: levelName(scale, scale.mastery) };
  return scale.mastery < scale.levels.length
    ? t('{levels}. {level} or above meets the standard.', values)
    : t('{levels}. {level} meets the standard.', values);
}

/** One line for each scale. Where there are several, each line names the standards that use it. */
export function keyLines(results: readonly StandardResult[]): string[] {
  const keyOf = (result: StandardResult) => scaleKey(scaleOf(result));
  const keys = [...new Set(results.map(keyOf))];
  if (keys.length === 1) return keys.map((key) => t('Key: {key}', { key }));
  return keys.map((key) => {
    const users = results.filter((each) => keyOf(each) === key);
    const names = users.map(({ standard }) => standard.strand ?? standard.code ?? standard.name);
    return t('Key for {names}: {key}', { names: commaList([...new Set(names)]), key });
  });
}

/** For paper. A strand is named on its first row only. */
export function levelsTable(results: readonly StandardResult[]): Table {
  const strands = byStrand(results);
  const rows = strands.flatMap((strand) =>
    strand.results.map((result, place) => [
      place === 0 ? strand.name : null,
      standardTitle(result.standard),
      masteryInWords(result),
    ]),
  );
  const columns = ['Strand', 'Standard', 'Level'];
  if (strands.some(({ name }) => name !== null)) return { columns, rows };
  return { columns: columns.slice(1), rows: rows.map((cells) => cells.slice(1)) };
}

interface ClassLevels {
  endedOn?: string | null;
  archived?: boolean;
  standards: StandardResult[];
}

/**
 * A student who changes section has the same standards in both classes. This keeps each one only in
 * the class that she stayed in longer. An archived class is another year's, and keeps its own.
 */
export function withoutRepeatedStandards<Each extends ClassLevels>(
  classes: readonly Each[],
): Each[] {
  return classes.map((left) => {
    const { endedOn, archived = false } = left;
    if (!endedOn) return left;
    const later = classes
      .filter((other) => (other.archived ?? false) === archived)
      .filter((other) => !other.endedOn || other.endedOn > endedOn)
      .flatMap(({ standards }) => standards.map(({ standard }) => standard.standardId));
    const standards = left.standards.filter(({ standard }) => !later.includes(standard.standardId));
    return { ...left, standards };
  });
}
