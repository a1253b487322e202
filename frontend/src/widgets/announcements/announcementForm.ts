// The composer's fields, and the announcement that they describe.
import { z } from 'zod';
import { GRADE_LEVELS } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import { addDaysTo, dayAt, isDay, timeAt, today } from '@/lib/dates';
import { momentAt } from '@/lib/schoolMoments';
import { requiredText } from '@/ui/forms/rules';
import type { Audience } from './announcementsApi';

export const DRAFT_KEY = 'announcement:new';
const FURTHEST_DAYS = 365;

const FIELDS = z.object({
  body: requiredText('Message', 10_000),
  /** Her own classes, the whole school, or some of its grade levels and classes. */
  to: z.enum(['own', 'school', 'some']),
  classIds: z.array(z.string()),
  gradeLevels: z.array(z.string()),
  schoolClassIds: z.array(z.string()),
  isLater: z.boolean(),
  day: z.string(),
  time: z.string(),
});

export type AnnouncementValues = z.input<typeof FIELDS>;

export interface Composed {
  audience: Audience;
  body: string;
  /** Left out to send it now. */
  sendAt?: string;
}

export interface Sender {
  ownClassIds: string[];
  speaksForSchool: boolean;
}

/** Null while nobody is chosen. */
export function audienceOf(values: AnnouncementValues, sender: Sender): Audience | null {
  // A draft may name a class that she no longer has, or come from before her role changed.
  if (values.to === 'own' || !sender.speaksForSchool) {
    const classIds = sender.ownClassIds.filter((id) => values.classIds.includes(id));
    return classIds.length > 0 ? { ofSchool: false, classIds, gradeLevels: [] } : null;
  }
  if (values.to === 'school') return { ofSchool: true, classIds: [], gradeLevels: [] };
  const gradeLevels = GRADE_LEVELS.filter((level) => values.gradeLevels.includes(level));
  const classIds = values.schoolClassIds;
  return gradeLevels.length + classIds.length > 0
    ? { ofSchool: true, classIds, gradeLevels }
    : null;
}

function timeProblem({ day, time }: AnnouncementValues): [string, string] | null {
  if (!isDay(day)) return ['day', 'Choose a day'];
  if (day < today()) return ['day', 'That day has passed'];
  if (day > addDaysTo(today(), FURTHEST_DAYS)) return ['day', 'Choose a day within a year'];
  if (time === '') return ['time', 'Choose a time'];
  const moment = momentAt(day, time);
  if (!moment) return ['time', 'The clocks skip that time on this day'];
  return Date.parse(moment) <= Date.now() ? ['time', 'That time has passed'] : null;
}

function audienceProblem({ to }: AnnouncementValues, sender: Sender): [string, string] {
  return to === 'some' && sender.speaksForSchool
    ? ['gradeLevels', 'Choose at least one grade level or class']
    : ['classIds', 'Choose at least one class'];
}

export function schemaFor(sender: Sender) {
  return FIELDS.superRefine((values, context) => {
    const problems = [
      audienceOf(values, sender) ? null : audienceProblem(values, sender),
      values.isLater ? timeProblem(values) : null,
    ];
    for (const [field, message] of problems.filter((each) => each !== null)) {
      context.addIssue({ code: 'custom', path: [field], message });
    }
  }).transform((values): Composed => {
    const audience = audienceOf(values, sender);
    if (!audience) return z.NEVER;
    const sendAt = values.isLater ? momentAt(values.day, values.time) : null;
    return { audience, body: values.body, sendAt: sendAt ?? undefined };
  });
}

export function blankValues(to: AnnouncementValues['to'], classIds: string[]): AnnouncementValues {
  const later = { isLater: false, day: addDaysTo(today(), 1), time: '08:00' };
  return { body: '', to, classIds, gradeLevels: [], schoolClassIds: [], ...later };
}

/** The fields of one that has not gone, to write it anew. One that failed is set to go now. */
export function valuesOf(announcement: Schemas['Announcement']): AnnouncementValues {
  const { body, ofSchool, classIds, gradeLevels, sendAt, failure } = announcement;
  const values = { ...blankValues('own', ofSchool ? [] : classIds), body };
  if (ofSchool) {
    const to = classIds.length + gradeLevels.length > 0 ? 'some' : 'school';
    Object.assign(values, { to, gradeLevels, schoolClassIds: classIds });
  }
  if (failure) return values;
  return { ...values, isLater: true, day: dayAt(sendAt), time: timeAt(Date.parse(sendAt)) };
}
