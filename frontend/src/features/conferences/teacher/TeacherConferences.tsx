// A teacher's conferences: the days that she has offered, and who has not booked yet.
import Add from '@mui/icons-material/Add';
import EventOutlined from '@mui/icons-material/EventOutlined';
import { Box, Button, Card, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { bookedOf, type Slot } from '@/domain/conferences/slots';
import { byDay, hasPassed, zoneNote } from '@/domain/conferences/times';
import { today } from '@/lib/dates';
import { Disclosure } from '@/ui/Disclosure';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { useSchoolTime } from '@/ui/useSchoolTime';
import { useUrlParam } from '@/ui/useUrlParam';
import { useFamilyConferences } from '@/widgets/conferences/familyConferencesApi';
import { CommsTabs } from '@/widgets/messages/CommsTabs';
import { throughOutages, useMessagePolling } from '@/widgets/messages/polling';
import { CalendarButton } from '../CalendarButton';
import { DayCard } from './DayCard';
import { NotBookedCard } from './NotBookedCard';
import { OfferDialog } from './OfferDialog';
import { useConferenceSlotsQuery } from './slotsApi';
import { useWithdraw, type Withdraw } from './useWithdraw';

const COLUMNS = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 5fr) minmax(0, 2fr)' },
};

export default function TeacherConferences() {
  const query = useConferenceSlotsQuery(undefined, useMessagePolling(30));
  const { data: asParent = [] } = useFamilyConferences(300);
  const [offering, setOffering] = useUrlParam('offer', '', { push: true });
  const { withdraw, report } = useWithdraw();
  // Draws the page again each minute, since a slot that has begun can no longer be booked.
  useSchoolTime();
  const slots = query.data ?? [];

  const offer = (
    <Button variant="contained" startIcon={<Add />} onClick={() => setOffering('new')}>
      Offer Times
    </Button>
  );
  const hasComing = bookedOf(slots).some(({ endsAt }) => !hasPassed(endsAt));
  const actions = (hasComing || asParent.length > 0) && (
    <>
      {asParent.length > 0 && (
        <Button variant="outlined" component={Link} to="/conferences?as=parent">
          My Children’s Conferences
        </Button>
      )}
      {hasComing && <CalendarButton />}
    </>
  );
  return (
    <Page title="Conferences" subtitle={zoneNote(slots)} primary={offer} actions={actions}>
      <CommsTabs at="/conferences" />
      <Loaded query={throughOutages(query)}>
        {(all) => <Days slots={all} withdraw={withdraw} />}
      </Loaded>
      {offering === 'new' && <OfferDialog offered={slots} onClose={() => setOffering(null)} />}
      {report}
    </Page>
  );
}

function Days({ slots, withdraw }: { slots: Slot[]; withdraw: Withdraw }) {
  const days = byDay(slots);
  const coming = days.filter(({ day }) => day >= today());
  const past = days.filter(({ day }) => day < today());
  const cardsOf = (some: typeof days) => (
    <Stack spacing={3}>
      {some.map(({ day, times }) => (
        <DayCard key={day} day={day} slots={times} allSlots={slots} withdraw={withdraw} />
      ))}
    </Stack>
  );
  return (
    <>
      {coming.length === 0 ? (
        <NothingOffered />
      ) : (
        <Box sx={COLUMNS}>
          {cardsOf(coming)}
          <NotBookedCard slots={slots} />
        </Box>
      )}
      {past.length > 0 && <Disclosure what="the last two weeks">{cardsOf(past)}</Disclosure>}
    </>
  );
}

function NothingOffered() {
  return (
    <Card>
      <EmptyState
        icon={<EventOutlined />}
        title="No times offered"
        text="Choose Offer Times to set up an afternoon or an evening. Each family then books a time from its own account, and you see here who is coming."
      />
    </Card>
  );
}
