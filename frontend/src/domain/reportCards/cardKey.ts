// The key of a report card: what its letters, marks, levels and ratings mean.
// Each scale is given once.
import { msg, t } from '@/lib/words';
import type { FinalMark } from '../gradebook/course';
import { MARK_NAMES } from '../gradebook/shownGrade';
import type { Schemas } from '../records/records';
import { shownLevelName } from '../standards/scale';
import { marksOn, NOT_ASSESSED, ratingKinds, type RatingKind } from './cardWords';

type ReportCard = Schemas['ReportCard'];
type CardClass = Schemas['CardClass'];

export interface KeyEntry {
  sign: string;
  meaning: string;
}

export interface KeyLine {
  title: string;
  /** The classes that it is for. Empty when there is no other scale to tell it from. */
  classes: string[];
  entries: KeyEntry[];
}

function letterEntries({ letters }: CardClass): KeyEntry[] {
  return letters.map(({ letter, from }, place) => {
    const above = letters[place - 1];
    return {
      sign: letter,
      meaning:
        from === 0 && above
          ? t('below {percent}', { percent: `${above.from}%` })
          : t('from {percent}', { percent: `${from}%` }),
    };
  });
}

function levelEntries(names: string[]): KeyEntry[] {
  return names
    .map((name, place) => ({ sign: String(place + 1), meaning: shownLevelName(name) }))
    .reverse();
}

/** One line for each different scale. */
function linesOf(title: string, uses: { name: string; entries: KeyEntry[] }[]): KeyLine[] {
  const lines = new Map<string, KeyLine>();
  for (const { name, entries } of uses) {
    const id = JSON.stringify(entries);
    const line = lines.get(id) ?? { title, classes: [], entries };
    if (!line.classes.includes(name)) line.classes.push(name);
    lines.set(id, line);
  }
  return [...lines.values()].map((line) => (lines.size > 1 ? line : { ...line, classes: [] }));
}

function letterLines({ classes }: ReportCard): KeyLine[] {
  const lettered = classes.filter(({ letters }) => letters.length > 0);
  const uses = lettered.map((each) => ({ name: each.name, entries: letterEntries(each) }));
  const lines = linesOf(t('Grades'), uses);
  const [usual, next] = lines.sort((a, b) => b.classes.length - a.classes.length);
  // Naming six classes to set one apart would fill the key.
  if (!usual || !next || usual.classes.length <= Math.max(2, next.classes.length)) return lines;
  return [...lines.slice(1), { ...usual, classes: [t('other classes')] }];
}

/** Tells a class's scales apart, on a standard's row and in the key. Null if it has only one. */
export function scaleName({ scales }: CardClass, scale: number): string | null {
  return scales.length > 1 ? t('scale {number}', { number: scale + 1 }) : null;
}

/** It stands above the standards, which may end pages before the rest of the key. */
export function levelKeyOf({ classes, sections }: ReportCard): KeyLine[] {
  if (!sections.key) return [];
  const uses = classes.flatMap((each) =>
    each.scales.map((names, scale) => ({
      name: [each.name, scaleName(each, scale)].filter(Boolean).join(' '),
      entries: [...levelEntries(names), { sign: '–', meaning: t(NOT_ASSESSED) }],
    })),
  );
  return linesOf(t('Levels'), uses);
}

/** The names in data/report-cards.json. Any other stays as the school typed it. */
const DEFAULT_RATINGS: string[] = [
  msg('Excellent'),
  msg('Satisfactory'),
  msg('Needs improvement'),
  msg('Unsatisfactory'),
];

function ratingsTitle(kinds: RatingKind[]): string {
  if (kinds.length > 1) return t('Conduct and effort');
  return kinds.includes('conduct') ? t('Conduct') : t('Effort');
}

function ratingLines(card: ReportCard): KeyLine[] {
  const kinds = ratingKinds(card);
  if (kinds.length === 0 || card.ratings.length === 0) return [];
  const entries = card.ratings.map(({ code, name }) => ({
    sign: code,
    meaning: DEFAULT_RATINGS.includes(name) ? t(name) : name,
  }));
  return [{ title: ratingsTitle(kinds), classes: [], entries }];
}

const MARK_MEANINGS: Record<FinalMark, string> = {
  incomplete: msg('work is still to be finished'),
  pass: msg('passed, with no letter grade'),
  noPass: msg('not passed, with no letter grade'),
  withdrawn: msg('left the class'),
  noGrade: msg('none was given'),
};

function markLines(card: ReportCard): KeyLine[] {
  const entries = marksOn(card).map((mark) => ({
    sign: t(MARK_NAMES[mark]),
    meaning: t(MARK_MEANINGS[mark]),
  }));
  return entries.length > 0 ? [{ title: t('Marks'), classes: [], entries }] : [];
}

export function keyOf(card: ReportCard): KeyLine[] {
  if (!card.sections.key) return [];
  return [...letterLines(card), ...markLines(card), ...ratingLines(card)];
}
