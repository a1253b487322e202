// A guardian's conferences: a card for each child and teacher.
import EventOutlined from '@mui/icons-material/EventOutlined';
import { Box, Button, Card } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { shownName } from '@/domain/classes/shownName';
import { forGuardian, likelyLanguage } from '@/domain/conferences/interpreter';
import { zoneNote } from '@/domain/conferences/times';
import { t } from '@/lib/words';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import {
  useFamilyConferences,
  type FamilyConference,
} from '@/widgets/conferences/familyConferencesApi';
import { useFamilyChildrenQuery } from '@/widgets/guardians/childrenApi';
import { throughOutages } from '@/widgets/messages/polling';
import type { InterpreterWish } from './BookDialog';
import { ConferenceCard } from './ConferenceCard';

const CARDS = {
  display: 'grid',
  gap: { xs: 2, md: 3 },
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
};

export function FamilyConferences({ teaches }: { teaches: boolean }) {
  const query = useFamilyConferences(30);
  const times = query.data?.flatMap(({ booking, freeTimes }) => booking?.time ?? freeTimes) ?? [];
  const asTeacher = teaches && (
    <Button variant="outlined" component={Link} to="/conferences">
      My Classes’ Conferences
    </Button>
  );
  return (
    <Page title={t('Conferences')} subtitle={zoneNote(times)} actions={asTeacher}>
      <Loaded query={throughOutages(query)}>
        {(all) => (all.length === 0 ? <NoTimes /> : <Cards conferences={all} />)}
      </Loaded>
    </Page>
  );
}

function Cards({ conferences }: { conferences: FamilyConference[] }) {
  const { data: children = [] } = useFamilyChildrenQuery(undefined);
  // Kept here, so that she need not ask again after a refusal, or for the next teacher.
  const [lastWish, setLastWish] = useState<InterpreterWish>();
  const bookings = conferences.flatMap(({ booking }) => booking ?? []);

  return (
    <Box sx={CARDS}>
      {conferences.map((conference) => {
        const { studentId, teacherId, booking } = conference;
        const child = children.find(({ id }) => id === studentId);
        const asked = (booking ?? bookings.find((it) => it.interpreter))?.interpreter;
        const onRecord = [child?.ownContact?.language, child?.details?.homeLanguage];
        const wish = {
          wantsInterpreter: Boolean(asked),
          language: asked ? forGuardian(asked) : likelyLanguage(onRecord),
        };
        return (
          <ConferenceCard
            key={studentId + teacherId}
            conference={conference}
            childName={child ? shownName(child) : conference.studentName}
            otherTimes={bookings.filter((it) => it !== booking).map(({ time }) => time)}
            wish={booking ? wish : (lastWish ?? wish)}
            onWish={setLastWish}
          />
        );
      })}
    </Box>
  );
}

function NoTimes() {
  return (
    <Card>
      <EmptyState
        icon={<EventOutlined />}
        title={t('No conference times yet')}
        text={t('When a teacher offers times to meet, you can book one here.')}
        action={
          <Button variant="outlined" component={Link} to="/messages">
            {t('Write to the teacher')}
          </Button>
        }
      />
    </Card>
  );
}
