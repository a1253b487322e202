// The demo school's settings, kept until the page is closed. It has no mail server.
import type { Schemas } from '@/domain/records/records';
import { PRESENT_LOGO } from '@/domain/reportCards/settings';
import { logoAddress } from '@/ui/logoAddress';
import type { DemoAnswers } from '../answer';

let settings: Schemas['SchoolSettings'] = {
  school: {
    schoolName: 'Sample School',
    publicUrl: 'https://toolkit.school.example',
    registration: 'domains',
    allowedDomains: ['school.example'],
  },
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  pages: { supportEmail: '', supportHours: '', terms: '', privacy: '', testimonials: [] },
};

/** The demo keeps only the latest logo. */
export function schoolOnCards() {
  return { name: settings.school.schoolName, logoId: logoAddress() && PRESENT_LOGO };
}

const NO_MAIL: Schemas['MailStatus'] = { sender: null, hasPublicUrl: true };
const NO_FAILURES: Schemas['Paged_MailFailure'] = { items: [], page: 0, pageSize: 50, total: 0 };

export default {
  'GET /api/admin/settings': () => settings,
  'PUT /api/admin/settings': ({ body }) => {
    const { school, timeZone, pages, supportForwardTo } = body;
    settings = { school, timeZone, pages, supportForwardTo };
    return settings;
  },
  // The screen shows the picture from memory.
  'PUT /api/admin/logo': () => ({ logoId: 'demo' }),
  'DELETE /api/admin/logo': () => undefined,
  'GET /api/admin/translation': () => ({ url: null, hasApiKey: false, languages: [] }),
  'GET /api/admin/mail': () => NO_MAIL,
  'GET /api/admin/mail/failures': () => NO_FAILURES,
} satisfies DemoAnswers;
