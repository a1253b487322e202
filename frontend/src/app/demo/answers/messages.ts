// The demo's messages, kept in memory.
import { RequestError } from '@/api/http';
import type { PathOf } from '@/api/routes';
import { threadId, type Thread } from '@/domain/families/threads';
import type { Schemas } from '@/domain/records/records';
import { newId } from '@/lib/ids';
import { selectRecords } from '@/sync/state';
import type { Demo, DemoAnswers } from '../answer';
import { sampleMessages, sampleThreads, type DemoMessage, type DemoThread } from '../sampleThreads';

type ThreadPath = PathOf<'GET /api/messages/threads/{class_id}/{student_id}/{guardian_id}'>;

/** The ids of the school's announcements that the sample parent has not read. */
export const unreadNews = new Set(['sample-picture-day']);

let messages: DemoMessage[] | undefined;

export function threadsOf({ store }: Demo): DemoThread[] {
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

export function messagesIn(thread: DemoThread) {
  return (messages ?? []).filter((message) => message.thread === threadId(thread));
}

function unreadIn(thread: DemoThread) {
  return messagesIn(thread).filter((it) => !it.readAt && it.fromGuardian !== thread.asGuardian);
}

export function write(
  call: Demo,
  thread: DemoThread,
  body: string,
  announcementId?: string,
  id = newId(),
) {
  messages?.push({
    id,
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
    announcements: call.store.getState().user?.role === 'parent' ? unreadNews.size : 0,
  }),
  // The shell asks this, so it is here rather than in guardians.ts, which is loaded later.
  'GET /api/guardians/joined': () => [],
  'GET /api/messages/log': log,
  'GET /api/messages/threads/{class_id}/{student_id}/{guardian_id}': (call) => {
    const all = messagesIn(threadOf(call));
    const end = all.findIndex(({ id }) => id === call.query.before);
    return (end < 0 ? all : all.slice(0, end)).slice(-Number(call.query.limit ?? Infinity));
  },
  'POST /api/messages/threads/{class_id}/{student_id}/{guardian_id}': (call) => {
    write(call, threadOf(call), call.body.body, undefined, call.body.id);
  },
  'POST /api/messages/threads/{class_id}/{student_id}/{guardian_id}/read': (call) => {
    for (const message of unreadIn(threadOf(call))) message.readAt = new Date().toISOString();
  },
} satisfies DemoAnswers;
