// The lesson form: the shared content, with its place and its links.
import { z } from 'zod';
import { day } from '@/ui/forms/rules';
import { contentSchema } from '@/ui/lesson/lessonForm';

export const lessonSchema = contentSchema.extend({
  classId: z.string(),
  date: day(),
  unitId: z.string(),
  pinned: z.boolean(),
  resourceIds: z.array(z.string()).max(100, 'Link at most 100'),
});
export type LessonValues = z.infer<typeof lessonSchema>;
