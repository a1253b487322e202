// The demo's messages, kept in memory.
import { RequestError } from '@/api/http';
import type { PathOf } from '@/api/routes';
import { isInClass, selectStudents } from '@/domain/classes/roster';
import { threadId, type Thread } from '@/domain/families/threads';
import type { Schemas } from '@/domain/records/records';
import { newId } from '@/lib/ids';
import { selectRecords } from '@/sync/state';
import type { Demo, DemoAnswers, DemoCall } from '../answer';
import {
  oneForEachChild,
  sampleMessages,
  sampleThreads,
  type DemoMessage,
  type DemoThread,
} from '../sampleThreads';

type ThreadPath = PathOf<'GET /api/messages/threads/{class_id}/{student_id}/{guardian_id}'>;

let messages: DemoMessage[] | undefined;

function threadsOf({ store }: Demo): DemoThread[] {
  const state = store.getState();
  const threads = state.user ? sampleThreads(selectRecords(state), state.user) : [];
  messages ??= sampleMessages(threads);
  return threads;
}

function threadOf(call: Demo & { path: ThreadPath }): DemoThread {
  const { class_id: classId, student_id: studentId, guardian_id: guardianId } = call.path;
  const wanted = threadId({ classId, studentId, guardianId });
  const thread = threadsOf(call).find((each) => threadId(each) === wanted);
  if (!thread) throw new RequestError('This conversation does not exist.', 404);
  return thread;
}

function messagesIn(thread: DemoThread) {
  return (messages ?? []).filter((message) => message.thread === threadId(thread));
}

function unreadIn(thread: DemoThread) {
  return messagesIn(thread).filter((it) => !it.readAt && it.fromGuardian !== thread.asGuardian);
}

function write(call: Demo, thread: DemoThread, body: string, announcementId?: string) {
  messages?.push({
    id: newId(),
    thread: threadId(thread),
    senderName: call.store.getState().user?.name,
    fromGuardian: thread.asGuardian,
    isAnnouncement: announcementId !== undefined,
    announcementId,
    body: body.trim(),
    sentAt: new Date().toISOString(),
  });
}

function listThreads(call: Demo): Thread[] {
  const threads = threadsOf(call).map((thread) => {
    const last = messagesIn(thread).at(-1);
    const unread = unreadIn(thread).length;
    return { ...thread, unread, lastSentAt: last?.sentAt, preview: last?.body };
  });
  return threads.sort((a, b) => (b.lastSentAt ?? '').localeCompare(a.lastSentAt ?? ''));
}

function announce(
  call: DemoCall<'POST /api/messages/announcements'>,
): Schemas['AnnouncementReach'] {
  const { id, classId, body } = call.body;
  const classIds = call.body.classIds ?? [classId ?? ''];
  const threads = threadsOf(call).filter((thread) => classIds.includes(thread.classId));
  const earlier = (messages ?? []).filter(({ announcementId }) => announcementId === id);
  const told = threadsOf(call).filter((it) =>
    earlier.some(({ thread }) => thread === threadId(it)),
  );
  if (told.some((thread) => !classIds.includes(thread.classId))) {
    throw new RequestError('This id is already in use.', 409);
  }
  const delivered = oneForEachChild([...told, ...threads]).slice(told.length);
  for (const thread of delivered) write(call, thread, body, id);

  const students = selectStudents(selectRecords(call.store.getState()));
  const enrolled = students.filter((student) => classIds.some((each) => isInClass(student, each)));
  const followed = new Set(threads.map(({ studentId }) => studentId));
  return {
    families: countFamilies(threads),
    alreadyHadIt: countFamilies(threads) - countFamilies(delivered),
    studentsWithoutGuardian: enrolled.length - followed.size,
    contactsMailed: 0,
    studentsUnreached: enrolled.length - followed.size,
  };
}

/** A sample child has one guardian, so each guardian is a family. */
function countFamilies(threads: DemoThread[]): number {
  return new Set(threads.map(({ guardianId }) => guardianId)).size;
}

/** An announcement has a row for each class. */
function log(call: Demo) {
  const rows = new Map<string, Schemas['LoggedMessage']>();
  for (const thread of threadsOf(call)) {
    for (const message of messagesIn(thread)) {
      const id = message.announcementId ?? message.id;
      const key = `${id} ${thread.classId}`;
      const studentIds = [...(rows.get(key)?.studentIds ?? []), thread.studentId];
      rows.set(key, { ...thread, ...message, id, studentIds });
    }
  }
  return [...rows.values()].sort((a, b) => b.sentAt.localeCompare(a.sentAt));
}

export default {
  'GET /api/messages/threads': listThreads,
  'GET /api/messages/unread': (call) => ({
    count: threadsOf(call).flatMap(unreadIn).length,
    announcements: 0,
  }),
  // The shell asks this, so it is here rather than in guardians.ts, which is loaded later.
  'GET /api/guardians/joined': () => [],
  'GET /api/messages/log': log,
  'POST /api/messages/announcements': announce,
  'GET /api/messages/threads/{class_id}/{student_id}/{guardian_id}': (call) =>
    messagesIn(threadOf(call)),
  'POST /api/messages/threads/{class_id}/{student_id}/{guardian_id}': (call) => {
    write(call, threadOf(call), call.body.body);
  },
  'POST /api/messages/threads/{class_id}/{student_id}/{guardian_id}/read': (call) => {
    for (const message of unreadIn(threadOf(call))) message.readAt = new Date().toISOString();
  },
} satisfies DemoAnswers;
