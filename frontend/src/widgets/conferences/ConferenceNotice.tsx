// On a guardian's home page: her next conference, and whether there are times to book.
import EventOutlined from '@mui/icons-material/EventOutlined';
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { byStart, startInWords, zoneNote } from '@/domain/conferences/times';
import { t, tn } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useFamilyConferences } from './familyConferencesApi';

/** On a phone the button goes under the words. */
const NOTICE = {
  overflowWrap: 'anywhere',
  alignItems: { sm: 'center' },
  '& .MuiAlert-message': {
    flex: 1,
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: 1,
    overflow: 'visible',
  },
};

export function ConferenceNotice() {
  const { data: conferences = [] } = useFamilyConferences(300);
  const address = may(useUser(), 'teach') ? '/conferences?as=parent' : '/conferences';
  const toBook = conferences.filter(({ booking, freeTimes }) => !booking && freeTimes.length > 0);
  const [next] = conferences
    .flatMap(({ booking, teacherName }) => (booking ? { ...booking.time, teacherName } : []))
    .sort(byStart);
  if (!next && toBook.length === 0) return null;

  const open = (
    <Button variant={toBook.length > 0 ? 'contained' : 'outlined'} component={Link} to={address}>
      {toBook.length > 0 ? t('Book a time') : t('See details')}
    </Button>
  );
  return (
    <Alert severity="info" role="status" icon={<EventOutlined />} sx={NOTICE}>
      <div>
        {toBook.length > 0 && (
          <div>
            {tn(
              toBook.length,
              'You can book {count} conference with a teacher.',
              'You can book {count} conferences with teachers.',
            )}
          </div>
        )}
        {next && (
          <>
            {t('Your next conference is with {teacher}: {when}', {
              teacher: next.teacherName,
              when: startInWords(next),
            })}
            <Caption>{zoneNote([next])}</Caption>
          </>
        )}
      </div>
      {open}
    </Alert>
  );
}
