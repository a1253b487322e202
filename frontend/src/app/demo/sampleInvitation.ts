// The link and code of a guardian's invitation in the demo. They lead to no account.
import { addDays } from 'date-fns';

let made = 0;

export function sampleInvitation() {
  const id = `demo-only-${++made}`;
  return {
    id,
    url: `/invitation?token=${id}`,
    code: `DEMO0-${String(made).padStart(5, '0')}`,
    expiresAt: addDays(new Date(), 30).toISOString(),
  };
}
