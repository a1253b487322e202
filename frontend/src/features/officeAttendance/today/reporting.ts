// How far each class is with its attendance, and the order in which the office follows them up.
import type { Schemas } from '@/domain/records/records';

export type ReportingClass = Schemas['ReportingClass'];

const STAGES = ['due', 'untimed', 'later', 'taken', 'covered'] as const;
export type Stage = (typeof STAGES)[number];

/** The school's day and time of day. */
export interface Now {
  date: string;
  time: string;
}

/** A class is `covered` where attendance is daily, and other classes have taken all its students'. */
function stageOf({ isAwaited, meeting }: ReportingClass, date: string, now: Now): Stage {
  if (meeting.isTaken) return 'taken';
  if (!isAwaited) return 'covered';
  if (date !== now.date) return date < now.date ? 'due' : 'later';
  if (!meeting.startsAt) return 'untimed';
  return meeting.startsAt <= now.time ? 'due' : 'later';
}

/** Those whose time has come are first. Within a stage they keep the server's order, by time. */
export function inOrderOfUrgency(classes: ReportingClass[], date: string, now: Now) {
  return classes
    .map((each) => ({ ...each, stage: stageOf(each, date, now) }))
    .sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
}
