// A thread of messages: one class, one child and one guardian.
import { t } from '@/lib/words';
import type { Schemas } from '../records/records';

export type Thread = Schemas['MessageThread'];
export type ThreadKey = Pick<Thread, 'classId' | 'studentId' | 'guardianId'>;

/** The thread's id as it appears in `/messages?thread=`, both in the app and in mailed links. */
export function threadId({ classId, studentId, guardianId }: ThreadKey): string {
  return `${classId}_${studentId}_${guardianId}`;
}

/** Whom the user is talking to. */
export function otherSide(thread: Thread): string {
  if (!thread.asGuardian) return thread.guardianName;
  return (
    thread.teacherNames.join(', ') || t('Teachers of {className}', { className: thread.className })
  );
}

/**
 * True when the class has no teacher. The guardian's messages are stored until it has one again.
 */
export function awaitsTeacher({ asGuardian, teacherNames }: Thread): boolean {
  return asGuardian && teacherNames.length === 0;
}
