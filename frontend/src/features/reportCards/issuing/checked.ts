// Sorts the cards that the server has checked: by status, and by what holds them back.
import type { Schemas } from '@/domain/records/records';
import { compareText } from '@/lib/text';
import type { CheckedCard } from '../api';
import type { Labelled } from '../students';

export type Checked = Labelled<CheckedCard>;
type Kind = Schemas['CardObstacleKind'];

export const isReady = (card: CheckedCard) => !card.isIssued && card.obstacles.length === 0;
export const isHeldBack = (card: CheckedCard) => !card.isIssued && card.obstacles.length > 0;
export const isReadyButBlank = (card: CheckedCard) => isReady(card) && card.isBlank;
export const isIssued = (card: CheckedCard) => card.isIssued;
export const hasChanged = (card: CheckedCard) => card.changed.length > 0;

export const STATUSES = [
  { value: 'ready', label: 'Ready', caption: 'Not issued yet', has: isReady },
  { value: 'held', label: 'Held back', caption: 'Cannot be issued yet', has: isHeldBack },
  { value: 'issued', label: 'Issued', caption: 'Kept as they were', has: isIssued },
  {
    value: 'changed',
    label: 'Changed since issue',
    caption: 'May need a correction',
    has: hasChanged,
  },
];

export const CAUSES: Record<Kind, { title: string; remedy: string }> = {
  notLocked: {
    title: 'The term is not locked',
    remedy: 'Lock the term in the class.',
  },
  heldWork: {
    title: 'A score is held from the family',
    remedy: 'Ask the teacher to release it. The class does not have to be reopened.',
  },
  planInComment: {
    title: 'A comment mentions a plan',
    remedy: 'Reopen the class, ask the teacher to reword the comment, and lock it again.',
  },
  planInName: {
    title: 'A class’s name mentions a plan',
    remedy: 'Give the class a title, under Credits.',
  },
  noGradePoints: {
    title: 'A letter has no grade points',
    remedy: 'Add the class’s letters to the grade points, under Card settings.',
  },
  earlierSection: {
    title: 'An earlier section’s grade is not counted',
    remedy:
      'The student changed sections. A term’s grade stayed behind, or has changed there since it was carried. Count those terms, or reopen the class and ask the teacher for an override: of the course if a grade stayed behind, of the term if it changed.',
  },
};

export interface HoldingClass {
  id: string;
  name: string;
  cards: Checked[];
}

/** Each cause that holds one of the cards back, with its classes by name. */
export function byCause(cards: Checked[]): { kind: Kind; classes: HoldingClass[] }[] {
  return (Object.keys(CAUSES) as Kind[]).flatMap((kind) => {
    const classes = new Map<string, HoldingClass>();
    for (const card of cards) {
      for (const { classId, className } of card.obstacles.filter((it) => it.kind === kind)) {
        const holding = classes.get(classId) ?? { id: classId, name: className, cards: [] };
        holding.cards.push(card);
        classes.set(classId, holding);
      }
    }
    const byName = [...classes.values()].sort((a, b) => compareText(a.name, b.name));
    return byName.length > 0 ? [{ kind, classes: byName }] : [];
  });
}
