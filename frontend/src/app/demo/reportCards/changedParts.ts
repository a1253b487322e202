// What differs between an issued card and the card that the records would give now. Mirrors
// src/records/report_cards/changes.rs.
import type { CardClass } from '@/domain/reportCards/cardRow';
import type { Draft, ReportCard } from '@/domain/reportCards/drafts';
import { classesOnlyOn, classOn, haveSameResults } from '@/domain/reportCards/sameResults';
import { isSameValue } from '@/lib/values';

/** The classes of `card` whose results `other` has neither in that class nor in a new section. */
function classesChanged(card: ReportCard, other: ReportCard): CardClass[] {
  return card.classes.filter((part) => {
    const same = classOn(other, part.id);
    if (same) return same.name !== part.name || !haveSameResults(same, part);
    return !classesOnlyOn(other, card).some((section) => haveSameResults(section, part));
  });
}

export function changedParts(issued: ReportCard, now: ReportCard): string[] {
  const differs = (read: (card: ReportCard) => unknown) => !isSameValue(read(issued), read(now));
  const parts = new Set<string>();
  if (differs(({ student }) => student)) parts.add('Name, ID or grade level');
  for (const { name } of [...classesChanged(issued, now), ...classesChanged(now, issued)]) {
    parts.add(name);
  }
  const hasOtherDays = issued.classes.some(({ id, attendance }) => {
    const present = classOn(now, id);
    return present && !isSameValue(present.attendance, attendance);
  });
  if (hasOtherDays || differs(({ attendance }) => attendance)) parts.add('Attendance');
  const hasOtherGpa = differs(({ termGpa }) => [termGpa?.unweighted, termGpa?.weighted]);
  if (parts.size === 0 && hasOtherGpa) parts.add('GPA');
  return [...parts];
}

/** What a correction of `issued` would be about. A carried grade that is out of date counts. */
export function changedSince(issued: ReportCard, { card, obstacles }: Draft): string[] {
  const outdated = obstacles
    .filter(({ kind }) => kind === 'earlierSection')
    .flatMap(({ classId }) => classOn(card, classId)?.name ?? []);
  return [...new Set([...changedParts(issued, card), ...outdated])];
}
