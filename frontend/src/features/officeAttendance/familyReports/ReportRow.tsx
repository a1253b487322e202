// One family's report: the days, the reason, who sent it, and the office's answer.
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { daysOfReport } from '@/domain/families/attendanceWords';
import { formatDay, formatMoment } from '@/lib/dates';
import { inWords } from '@/lib/list';
import { Caption } from '@/ui/Caption';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { StatusChip } from '@/ui/StatusChip';
import { ListRow } from '@/widgets/attendance/office/ListRow';
import { ReportStatusChip } from '@/widgets/attendance/office/ReportStatusChip';
import { StudentName } from '../StudentName';
import type { Answering } from './AnswerDialog';
import { useAnswering, type Received } from './useAnswering';

interface ReportRowProps {
  received: Received;
  onAnswer: (answering: Answering) => void;
}

export function ReportRow({ received, onAnswer }: ReportRowProps) {
  const { report, student, guardian, isConfirmed, daysAtSchool } = received;
  const isWaiting = report.status === 'waiting';
  return (
    <ListRow
      title={<StudentName student={student} />}
      chips={!isWaiting && <ReportStatusChip status={report.status} />}
    >
      <Box
        sx={{ display: 'grid', justifyItems: 'start', gap: 0.5, mt: 0.5, whiteSpace: 'pre-line' }}
      >
        <div>
          <strong>{daysOfReport(report)}</strong>: <q>{report.reason}</q>
        </div>
        <Caption>
          From {guardian ?? 'a deleted account'}
          {isConfirmed && ', a confirmed guardian'} · {formatMoment(report.sentAt, 'MMM d, h:mm a')}
        </Caption>
        {!isConfirmed && (
          <StatusChip wraps tone="warning" label="The school has not confirmed this guardian" />
        )}
        {daysAtSchool.length > 0 && (
          <StatusChip
            wraps
            tone="warning"
            label={`Recorded as at school on ${inWords(daysAtSchool.map((day) => formatDay(day, 'MMM d')))}. Accept excuses only the classes missed then.`}
          />
        )}
        {report.reply && (
          <div>
            The office replied: <q>{report.reply}</q>
          </div>
        )}
        {isWaiting && <AnswerButtons received={received} onAnswer={onAnswer} />}
      </Box>
    </ListRow>
  );
}

function AnswerButtons({ received, onAnswer }: ReportRowProps) {
  const answer = useAnswering(received);
  const attempt = useAttempt();
  const [isAccepting, setIsAccepting] = useState(false);
  const { name } = received.student;

  function accept(how: { wholeDays?: boolean } = {}) {
    setIsAccepting(true);
    attempt({ run: () => answer({ accept: true, ...how }).finally(() => setIsAccepting(false)) });
  }

  return (
    <Box
      role="group"
      aria-label={`Answer for ${name}`}
      sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, my: 0.5 }}
    >
      <Button size="small" variant="outlined" loading={isAccepting} onClick={() => accept()}>
        Accept
      </Button>
      {received.daysAtSchool.length > 0 && (
        <Button size="small" disabled={isAccepting} onClick={() => accept({ wholeDays: true })}>
          Accept as Absent All Day
        </Button>
      )}
      <Button size="small" onClick={() => onAnswer({ received, accept: true })}>
        Accept With…
      </Button>
      <Button size="small" onClick={() => onAnswer({ received, accept: false })}>
        Decline…
      </Button>
    </Box>
  );
}
