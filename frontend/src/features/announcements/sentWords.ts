// How staff are told of an announcement: whom it is for, when it goes, and what each adult got.
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import { namesInWords } from '@/lib/list';
import { formatSchoolMoment } from '@/lib/schoolMoments';
import { plural } from '@/lib/text';
import { isWholeSchool, type SentAnnouncement } from '@/widgets/announcements/announcementsApi';
import { setTimeInWords } from '@/widgets/announcements/reachWords';

const MOST_NAMED = 6;

export function audienceInWords(announcement: SentAnnouncement): string {
  if (isWholeSchool(announcement)) return 'The whole school';
  const { gradeLevels, classNames } = announcement;
  const classes =
    classNames.length > MOST_NAMED ? [plural(classNames.length, 'class', 'classes')] : classNames;
  return namesInWords([...gradeLevels.map(gradeLevelName), ...classes]) || 'A deleted class';
}

export function bylineOf({ sentAt, sendAt, failure, senderName }: SentAnnouncement): string {
  const by = senderName ?? 'A deleted account';
  if (sentAt) return `${by} · Sent ${formatSchoolMoment(sentAt)}`;
  return `${by} · ${failure ? 'Was set for' : 'Goes'} ${setTimeInWords(sendAt)}`;
}

type Adult = Schemas['AnnouncedAdult'];

const NO_WAY = {
  unsubscribed: 'unsubscribed from these emails',
  withheld: 'not emailed, because of a custody note or a limit on picking up',
  noAddress: 'no email address',
  noMail: 'the school’s email is not set up',
  nobody: 'cannot be written to',
};

export function routeInWords({ route, hasRead, isWaiting, isRefused }: Adult): string {
  if (route === 'app') return hasRead ? 'read it in the app' : 'has it in the app, unread';
  if (route !== 'mail' && route !== 'mailToOther') return NO_WAY[route];
  if (isRefused) return 'email refused';
  if (isWaiting) return 'email waiting to go';
  return route === 'mail' ? 'emailed' : 'emailed, but is not a parent or guardian';
}
