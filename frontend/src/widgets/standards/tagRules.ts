// A form's rule for a list of standard tags.
import { z } from 'zod';
import type { StandardTag } from '@/domain/standards/tags';

/** The server's limit for one record. */
export const MAX_TAGS = 100;

export const tagsSchema = z
  .array(z.custom<StandardTag>())
  .max(MAX_TAGS, `Name at most ${MAX_TAGS} standards`);
