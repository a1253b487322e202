// The demo's threads and what has been said in them. Nobody here is a real person.
import { subDays, subHours } from 'date-fns';
import { may, worksInOffice } from '@/domain/accounts/roles';
import { selectStudents } from '@/domain/classes/roster';
import { threadId, type Thread } from '@/domain/families/threads';
import type { Records, Schemas } from '@/domain/records/records';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { newId } from '@/lib/ids';
import { guardiansOf } from './sampleGuardians';

export type DemoThread = Omit<Thread, 'unread' | 'lastSentAt' | 'preview'>;
export type DemoMessage = Schemas['ThreadMessage'] & { thread: string; announcementId?: string };

export function sampleThreads(records: Records, user: Schemas['User']): DemoThread[] {
  if (worksInOffice(user)) return [];
  const asGuardian = !may(user, 'teach');
  return selectStudents(records).flatMap((student) => {
    const [guardian] = guardiansOf(student.id);
    if (!guardian || (asGuardian && guardian.name !== PERSONA_NAMES.parent)) return [];
    return student.classes.map(({ id, name }) => ({
      classId: id,
      className: name,
      studentId: student.id,
      studentName: student.name,
      guardianId: guardian.userId,
      guardianName: guardian.name,
      teacherNames: [asGuardian ? PERSONA_NAMES.teacher : user.name],
      asGuardian,
      isOpen: true,
    }));
  });
}

/** The threads that get an announcement: each guardian gets it in the first of hers. */
export function oneForEachGuardian(threads: DemoThread[]): DemoThread[] {
  return threads.filter(
    ({ guardianId }, place) => threads.findIndex((it) => it.guardianId === guardianId) === place,
  );
}

function sampleAnnouncement(threads: DemoThread[]): DemoMessage[] {
  const announcementId = 'sample-conferences';
  const sentAt = subDays(new Date(), 8).toISOString();
  return oneForEachGuardian(threads).map((thread) => ({
    id: newId(),
    thread: threadId(thread),
    senderName: thread.teacherNames[0],
    fromGuardian: false,
    isAnnouncement: true,
    announcementId,
    body: 'Family conferences are next month. Reply with the afternoons that suit you.',
    sentAt,
    readAt: sentAt,
  }));
}

/** Each script alternates between the guardian and the teacher, starting with the guardian. */
const SCRIPTS = [
  [
    'We have a dentist appointment on Thursday morning. Is there anything we should catch up on?',
    'Thank you for telling me. We are only reviewing that day, and I will send the sheet home.',
    'That is a help. Is Monday soon enough to hand it in?',
    'Monday is fine.',
  ],
  [
    'The homework took us over an hour last night. Is that usual?',
    'It should take about twenty minutes. Please stop there next time, and I will go over the rest in class.',
  ],
];

export function sampleMessages(threads: DemoThread[]): DemoMessage[] {
  return [...sampleAnnouncement(threads), ...sampleExchanges(threads)];
}

/** The first thread ends with an unread message to the visitor. */
function sampleExchanges(threads: DemoThread[]): DemoMessage[] {
  const own = threads.filter(({ guardianName }) => guardianName === PERSONA_NAMES.parent);
  return SCRIPTS.flatMap((script, place) => {
    const thread = own[place];
    if (!thread) return [];
    const said = place === 0 && !thread.asGuardian ? script.slice(0, -1) : script;
    return said.map((body, turn) => {
      const fromGuardian = turn % 2 === 0;
      const sentAt = subHours(new Date(), place * 96 + said.length - turn).toISOString();
      return {
        id: newId(),
        thread: threadId(thread),
        senderName: fromGuardian ? thread.guardianName : thread.teacherNames[0],
        fromGuardian,
        isAnnouncement: false,
        body,
        sentAt,
        readAt: place === 0 && turn === said.length - 1 ? null : sentAt,
      };
    });
  });
}
