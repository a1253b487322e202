// The server's messages as entries of the log.
import { classLabel, type RosterStudent } from '@/domain/classes/roster';
import { withFileNames } from '@/domain/families/messageText';
import { threadId } from '@/domain/families/threads';
import type { Class, Schemas } from '@/domain/records/records';
import { dayAt } from '@/lib/dates';
import { namesInWords } from '@/lib/list';
import { compareText } from '@/lib/text';

type Logged = Schemas['LoggedMessage'];

export interface MessageItem {
  type: 'message';
  id: string;
  date: string;
  subject: string;
  content: string;
  status: 'Sent' | 'Received';
  classIds: string[];
  studentIds: string[];
  /** An announcement has none. */
  student?: RosterStudent;
  /** An announcement's classes, shown in place of a student. */
  audience?: string;
  to: string;
}

/** The server lists an announcement once for each class, under one id. Here it is one entry. */
export function messageItems(
  logged: Logged[],
  students: RosterStudent[],
  classes: Class[],
): MessageItem[] {
  const byId = new Map<string, [Logged, ...Logged[]]>();
  for (const row of logged) byId.set(row.id, [row, ...(byId.get(row.id) ?? [])]);
  return Array.from(byId.values(), (rows) =>
    rows[0].isAnnouncement ? announcement(rows, classes) : message(rows[0], students),
  );
}

function common(row: Logged) {
  const { id, sentAt, fromGuardian } = row;
  const status = fromGuardian ? 'Received' : 'Sent';
  return { type: 'message', id, date: dayAt(sentAt), content: withFileNames(row), status } as const;
}

function message(row: Logged, students: RosterStudent[]): MessageItem {
  const [studentId = ''] = row.studentIds;
  return {
    ...common(row),
    subject: `Message ${row.fromGuardian ? 'from' : 'to'} ${row.guardianName}`,
    classIds: [row.classId],
    studentIds: row.studentIds,
    student: students.find(({ id }) => id === studentId),
    to: `/messages?thread=${threadId({ ...row, studentId })}`,
  };
}

function announcement(rows: [Logged, ...Logged[]], classes: Class[]): MessageItem {
  const classIds = rows.map(({ classId }) => classId);
  const names = classIds.map((classId) => {
    const inClass = classes.find(({ id }) => id === classId);
    return inClass ? classLabel(inClass) : 'Class';
  });
  const audience = namesInWords(names.sort(compareText));
  const isForOne = rows.length === 1;
  return {
    ...common(rows[0]),
    subject: `Announcement to ${isForOne ? audience : `${rows.length} classes`}`,
    classIds,
    studentIds: rows.flatMap(({ studentIds }) => studentIds),
    audience,
    to: `/messages?class=${isForOne ? rows[0].classId : 'all'}`,
  };
}
