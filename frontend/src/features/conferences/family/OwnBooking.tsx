// A guardian's booking, and what she can do with it.
import { Box, Button, Stack, Typography } from '@mui/material';
import { forGuardian } from '@/domain/conferences/interpreter';
import { startInWords } from '@/domain/conferences/times';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { StatusChip } from '@/ui/StatusChip';
import { useCancelConferenceMutation } from '@/widgets/conferences/familyConferencesApi';
import { CalendarButton } from '../CalendarButton';
import { TimeAndPlace } from './TimeAndPlace';

const ACTIONS = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1,
  alignSelf: 'stretch',
  '& > *': { flex: '1 1 auto' },
};

interface OwnBookingProps {
  booking: Schemas['OwnBooking'];
  teacherName: string;
  isMoving: boolean;
  onMoving: (isMoving: boolean) => void;
  onInterpreter: () => void;
}

export function OwnBooking(props: OwnBookingProps) {
  const { booking, teacherName, isMoving, onMoving, onInterpreter } = props;
  const { time, interpreter } = booking;
  const [cancelConference] = useCancelConferenceMutation();
  const attempt = useAttempt();

  function cancel() {
    attempt({
      question: {
        title: t('Cancel this conference?'),
        message: t('Another family can then book your time with {teacher}: {when}', {
          teacher: teacherName,
          when: startInWords(time),
        }),
        confirmLabel: t('Cancel conference'),
        cancelLabel: t('Keep my time'),
        destructive: true,
      },
      run: () => cancelConference(time.id).unwrap(),
      done: t('Your conference is canceled.'),
    });
  }

  return (
    <Stack spacing={1.5} sx={{ alignItems: 'start' }}>
      <StatusChip label={t('Booked')} tone="success" />
      <TimeAndPlace time={time} />
      {interpreter && (
        <Typography sx={{ overflowWrap: 'anywhere' }}>
          {t('You asked for an interpreter: {language}', { language: forGuardian(interpreter) })}
        </Typography>
      )}
      <Box sx={ACTIONS}>
        <CalendarButton slotId={time.id} />
        <Button variant="outlined" aria-expanded={isMoving} onClick={() => onMoving(!isMoving)}>
          {isMoving ? t('Keep my time') : t('Move to another time')}
        </Button>
        <Button variant="outlined" onClick={onInterpreter}>
          {t('Interpreter')}
        </Button>
        <Button variant="outlined" color="error" onClick={cancel}>
          {t('Cancel conference')}
        </Button>
      </Box>
    </Stack>
  );
}
