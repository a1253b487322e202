// Why a class cannot take a set's scale, in words.
import type { Schemas } from '@/domain/records/records';

export const OBSTACLES: Record<Schemas['ScaleObstacle'], string> = {
  lockedTerm: 'a term is locked',
  otherLevels: 'it has levels, perhaps in the trash, from a scale of another size',
};
