// The demo sends no mail, but remembers the visitor's notification settings.
import type { Schemas } from '@/domain/records/records';
import type { DemoAnswers } from '../answer';

let choices: Schemas['MailChoices'] = {
  mailOnMessage: true,
  mailDigest: true,
  mailOnAbsence: true,
  mailOnReportCard: true,
  mailOnAnnouncement: true,
};

let quietHours: Schemas['QuietHours'] | null = null;

export default {
  'GET /api/notifications': () => ({
    choices,
    quietHours,
    schoolSendsMail: false,
  }),
  'PUT /api/notifications': ({ body }) => {
    choices = {
      mailOnMessage: body.mailOnMessage ?? choices.mailOnMessage,
      mailDigest: body.mailDigest ?? choices.mailDigest,
      mailOnAbsence: body.mailOnAbsence ?? choices.mailOnAbsence,
      mailOnReportCard: body.mailOnReportCard ?? choices.mailOnReportCard,
      mailOnAnnouncement: body.mailOnAnnouncement ?? choices.mailOnAnnouncement,
    };
  },
  'PUT /api/notifications/quiet-hours': ({ body }) => {
    quietHours = body;
  },
  'DELETE /api/notifications/quiet-hours': () => {
    quietHours = null;
  },
} satisfies DemoAnswers;
