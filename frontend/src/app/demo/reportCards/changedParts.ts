// What differs between an issued card and the card that the records would give now. Mirrors
// src/records/report_cards/changes.rs.
import type { ReportCard } from '@/domain/reportCards/drafts';
import { isSameValue } from '@/lib/values';

/** Standards in which she has no level are left out, since the next term adds some. */
function resultsIn(card: ReportCard, classId: string) {
  const part = card.classes.find(({ id }) => id === classId);
  const standards = part?.standards
    .filter(({ levels }) => levels.some((level) => level !== null))
    .map((standard) => ({ ...standard, scale: 0 }));
  return part && { ...part, teachers: [], attendance: null, scales: [], standards };
}

export function changedParts(issued: ReportCard, now: ReportCard): string[] {
  const differs = (read: (card: ReportCard) => unknown) => !isSameValue(read(issued), read(now));
  const parts = new Set<string>();
  if (differs(({ student }) => student)) parts.add('Name, ID or grade level');
  for (const { id, name } of [...issued.classes, ...now.classes]) {
    if (differs((card) => resultsIn(card, id))) parts.add(name);
  }
  const hasOtherDays =
    parts.size === 0 && differs(({ classes }) => classes.map(({ attendance }) => attendance));
  if (hasOtherDays || differs(({ attendance }) => attendance)) parts.add('Attendance');
  if (parts.size === 0 && differs(({ termGpa }) => termGpa)) parts.add('GPA');
  return [...parts];
}
