// Saves one booked conference, or all that are to come, as a calendar file.
import EventAvailableOutlined from '@mui/icons-material/EventAvailableOutlined';
import { Button } from '@mui/material';
import { downloadFile } from '@/lib/download';
import { t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';

export function CalendarButton({ slotId }: { slotId?: string }) {
  const client = useClient();
  const attempt = useAttempt();

  async function run() {
    const query = { slot: slotId };
    const { content } = await client.request('GET /api/conferences/calendar', { query });
    downloadFile('conferences', new Blob([content], { type: 'text/calendar' }), 'ics');
  }

  const done = t('Open the downloaded file to add it to your calendar.');
  return (
    <Button
      variant="outlined"
      startIcon={<EventAvailableOutlined />}
      onClick={() => attempt({ run, done })}
    >
      {t('Add to Calendar')}
    </Button>
  );
}
