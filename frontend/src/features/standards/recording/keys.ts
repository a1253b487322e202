// Which key gives which level.
import type { Scale } from '@/domain/standards/scale';

/** Null for a key that is not one of this scale's numbers. */
export function levelOfKey(key: string, { levels }: Scale): number | null {
  return /^[1-9]$/.test(key) && Number(key) <= levels.length ? Number(key) : null;
}
