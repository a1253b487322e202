// One child and one teacher: the guardian's booking, or the times that she can book.
import { Alert, Button, Stack } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { Span } from '@/domain/conferences/times';
import type { Schemas } from '@/domain/records/records';
import { namesInWords } from '@/lib/list';
import { t } from '@/lib/words';
import { SectionCard } from '@/ui/SectionCard';
import type { FamilyConference } from '@/widgets/conferences/familyConferencesApi';
import { BookDialog, type InterpreterWish } from './BookDialog';
import { FreeTimes } from './FreeTimes';
import { OwnBooking } from './OwnBooking';

interface ConferenceCardProps {
  conference: FamilyConference;
  childName: string;
  /** Her bookings with other teachers, or about other children. */
  otherTimes: Span[];
  wish: InterpreterWish;
  onWish: (wish: InterpreterWish) => void;
}

export function ConferenceCard(props: ConferenceCardProps) {
  const { conference, childName, otherTimes, wish, onWish } = props;
  const { booking, freeTimes, teacherName, classNames, studentId } = conference;
  const [chosen, setChosen] = useState<Schemas['ConferenceTime'] | null>(null);
  const [isMoving, setMoving] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const title = t('{child} with {teacher}', { child: childName, teacher: teacherName });

  function choose(time: Schemas['ConferenceTime']) {
    setRefusal(null);
    setChosen(time);
  }

  const times =
    freeTimes.length > 0 ? (
      <FreeTimes times={freeTimes} otherTimes={otherTimes} onChoose={choose} />
    ) : (
      <AllTaken studentId={studentId} />
    );
  return (
    <SectionCard title={title} subtitle={namesInWords(classNames)}>
      <Stack spacing={2}>
        {booking && (
          <OwnBooking
            booking={booking}
            teacherName={teacherName}
            isMoving={isMoving}
            onMoving={setMoving}
            onInterpreter={() => choose(booking.time)}
          />
        )}
        {refusal && !chosen && (
          <Alert severity="warning" ref={bringIntoView}>
            {refusal}
          </Alert>
        )}
        {(!booking || isMoving) && times}
      </Stack>
      {chosen && (
        <BookDialog
          conference={conference}
          subject={title}
          time={chosen}
          wish={wish}
          onWish={onWish}
          onBooked={() => setMoving(false)}
          onRefused={setRefusal}
          onClose={() => setChosen(null)}
        />
      )}
    </SectionCard>
  );
}

/** On a phone, the time that she tapped may be far below the top of its card. */
function bringIntoView(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'center' });
}

function AllTaken({ studentId }: { studentId: string }) {
  return (
    <Stack spacing={1.5} sx={{ alignItems: 'start' }}>
      <div>{t('No times are free now. Ask the teacher for another time.')}</div>
      <Button variant="outlined" component={Link} to={`/messages?student=${studentId}`}>
        {t('Write to the teacher')}
      </Button>
    </Stack>
  );
}
