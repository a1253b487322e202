// The fields of charts, seats and layouts in words. Their values are ids, which tell a teacher nothing.
import { plural } from '@/lib/text';
import { isList } from '@/lib/values';

/** Null for any other field. */
export function seatingLine(field: string, value: unknown): string | null {
  const count = isList(value) ? value.length : 0;
  switch (field) {
    case 'desks':
      return `Room: ${plural(count, 'desk')}`;
    case 'desk':
      return `Desk: ${value ? 'assigned' : 'none'}`;
    case 'keptApart':
      return `Kept apart: ${count > 0 ? `from ${plural(count, 'set')} of classmates` : 'no'}`;
    case 'pickedInRound':
      return `Turn in the picker: ${typeof value === 'number' && value > 0 ? `round ${value}` : 'none yet'}`;
    case 'pastGroups':
      return `Groups: ${count > 0 ? `the last ${plural(count, 'group')}` : 'none yet'}`;
    default:
      return null;
  }
}
