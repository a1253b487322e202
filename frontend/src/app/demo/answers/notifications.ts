// The demo sends no mail, but remembers the visitor's notification settings.
import type { Schemas } from '@/domain/records/records';
import type { DemoAnswers } from '../answer';

let choices: Schemas['MailChoices'] = {
  mailOnMessage: true,
  mailDigest: true,
  mailOnAbsence: true,
  mailOnReportCard: true,
};

export default {
  'GET /api/notifications': () => ({
    choices,
    schoolSendsMail: false,
  }),
  'PUT /api/notifications': ({ body }) => {
    choices = {
      mailOnMessage: body.mailOnMessage ?? choices.mailOnMessage,
      mailDigest: body.mailDigest ?? choices.mailDigest,
      mailOnAbsence: body.mailOnAbsence ?? choices.mailOnAbsence,
      mailOnReportCard: body.mailOnReportCard ?? choices.mailOnReportCard,
    };
  },
} satisfies DemoAnswers;
