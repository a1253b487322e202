// The demo's announcements, kept in memory.
import { RequestError } from '@/api/http';
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import type { Demo, DemoAnswers, DemoCall } from '../answer';
import {
  announcedStudents,
  guardianIdsOf,
  sampleAnnouncements,
  type DemoAnnouncement,
} from '../sampleAnnouncements';
import { oneForEachGuardian } from '../sampleThreads';
import { found, paged, recordsOf } from '../schoolRecords';
import { messagesIn, threadsOf, unreadNews, write } from './messages';

let kept: DemoAnnouncement[] | undefined;

const userOf = ({ store }: Demo) => store.getState().user;

/** The latest first. Those whose time has come are sent on the way. */
function all(call: Demo): DemoAnnouncement[] {
  kept ??= sampleAnnouncements(recordsOf(call));
  const now = new Date().toISOString();
  for (const due of kept.filter(({ sentAt, sendAt }) => !sentAt && sendAt <= now))
    deliver(call, due);
  return kept.sort((left, right) => right.sendAt.localeCompare(left.sendAt));
}

function deliver(call: Demo, announcement: DemoAnnouncement) {
  const { id, body, classIds, ofSchool, told } = announcement;
  const threads = threadsOf(call).filter(
    (it) => !ofSchool && classIds.includes(it.classId) && !told.includes(it.guardianId),
  );
  for (const thread of oneForEachGuardian(threads)) write(call, thread, body, id);
  announcement.told = guardianIdsOf(recordsOf(call), announcement);
  announcement.sentAt ??= new Date().toISOString();
}

function reachOf(call: Demo, announcement: DemoAnnouncement): Schemas['AnnouncementReach'] {
  const students = announcedStudents(recordsOf(call), announcement, () => false);
  const unreached = students.filter(({ isReached }) => !isReached).length;
  return {
    families: guardianIdsOf(recordsOf(call), announcement).length,
    alreadyHadIt: 0,
    contactsMailed: 0,
    studentsWithoutGuardian: unreached,
    studentsUnreached: unreached,
  };
}

function announce(call: DemoCall<'POST /api/admin/announcements'>, ofSchool: boolean) {
  const { id, body, classIds = [], gradeLevels = [], sendAt, isPreview } = call.body;
  const earlier = all(call).find((each) => each.id === id);
  const announcement: DemoAnnouncement = {
    id,
    ofSchool,
    classIds,
    gradeLevels,
    body,
    failure: null,
    senderName: userOf(call)?.name ?? '',
    sendAt: earlier?.sendAt ?? sendAt ?? new Date().toISOString(),
    sentAt: earlier?.sentAt ?? null,
    told: earlier?.told ?? [],
  };
  if (isPreview) return reachOf(call, announcement);
  if (earlier && !isRepeat(earlier, announcement)) {
    throw new RequestError('This id is already in use.', 409);
  }
  const alreadyHadIt = announcement.told.length;
  kept = [announcement, ...all(call).filter((each) => each !== earlier)];
  if (!sendAt) deliver(call, announcement);
  return { ...reachOf(call, announcement), alreadyHadIt };
}

/** A repeat may add classes, and change nothing else. */
function isRepeat(earlier: DemoAnnouncement, { classIds, gradeLevels }: DemoAnnouncement) {
  return (
    earlier.classIds.every((id) => classIds.includes(id)) &&
    (earlier.classIds.length === 0) === (classIds.length === 0) &&
    earlier.gradeLevels.join() === gradeLevels.join()
  );
}

function sentBy(call: Demo) {
  const user = userOf(call);
  return all(call)
    .filter(({ ofSchool }) => ofSchool === may(user, 'keepRecords'))
    .map((each) => ({
      ...each,
      classNames: each.classIds.flatMap((id) => recordsOf(call).class[id]?.name ?? []),
    }));
}

function report(call: DemoCall<'GET /api/announcements/{id}'>): Schemas['AnnouncementReport'] {
  const announcement = found(sentBy(call).find(({ id }) => id === call.path.id));
  const { id, ofSchool, told, sentAt } = announcement;
  const opened = threadsOf(call).filter((thread) =>
    messagesIn(thread).some((it) => it.announcementId === id && it.readAt),
  );
  // Two in three families have read the school's samples.
  const ofSamples = told.filter((_, place) => id.startsWith('sample-') && place % 3 > 0);
  const readers = new Set(ofSchool ? ofSamples : opened.map(({ guardianId }) => guardianId));
  const students = announcedStudents(recordsOf(call), announcement, (it) => readers.has(it));
  return {
    announcement,
    reach: reachOf(call, announcement),
    familiesRead: readers.size,
    students: sentAt ? students : [],
  };
}

function received(call: DemoCall<'GET /api/family/announcements'>) {
  const isParent = !may(userOf(call), 'workAtSchool');
  const items = all(call).flatMap(({ id, ofSchool, senderName, body, sentAt }) =>
    isParent && ofSchool && sentAt
      ? [{ id, senderName, body, sentAt, isRead: !unreadNews.has(id) }]
      : [],
  );
  return paged(items, call.query);
}

export default {
  'POST /api/messages/announcements': (call) => announce(call, false),
  'POST /api/admin/announcements': (call) => announce(call, true),
  'GET /api/announcements': (call) => paged(sentBy(call), call.query),
  'GET /api/announcements/{id}': report,
  'DELETE /api/announcements/{id}': (call) => {
    const { id, sentAt } = found(sentBy(call).find((each) => each.id === call.path.id));
    if (sentAt) throw new RequestError('This announcement has been sent already.', 409);
    kept = all(call).filter((each) => each.id !== id);
  },
  'GET /api/family/announcements': received,
  'POST /api/family/announcements/read': ({ body }) => {
    for (const id of body.ids) unreadNews.delete(id);
  },
} satisfies DemoAnswers;
