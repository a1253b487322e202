// A thread as the server's routes name it.
import type { ThreadKey } from '@/domain/families/threads';

export function threadPath({ classId, studentId, guardianId }: ThreadKey) {
  return { class_id: classId, student_id: studentId, guardian_id: guardianId };
}
