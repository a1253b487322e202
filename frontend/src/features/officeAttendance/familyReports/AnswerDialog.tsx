// Declines a family's report, or accepts it with a reply or another code.
import { Typography } from '@mui/material';
import { z } from 'zod';
import { offeredCodes } from '@/domain/attendance/codes';
import { daysOfReport } from '@/domain/families/attendanceWords';
import { FormDialog } from '@/ui/forms/FormDialog';
import { optionalText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { useAnswering, type Received } from './useAnswering';

const schema = z.object({ code: z.string(), reply: optionalText() });

export interface Answering {
  received: Received;
  accept: boolean;
}

export function AnswerDialog({ received, accept, onClose }: Answering & { onClose: () => void }) {
  const answer = useAnswering(received);
  const codes = offeredCodes(useAttendanceSettings()).filter(({ state }) => state === 'absent');
  const { report, student, guardian } = received;
  const verb = accept ? 'Accept' : 'Decline';

  return (
    <FormDialog
      title={`${verb} the Report for ${student.name}`}
      submitLabel={verb}
      draftKey={`absence-answer:${report.id}:${verb}`}
      schema={schema}
      defaultValues={{ code: '', reply: '' }}
      onSubmit={({ code, reply }) => answer({ accept, code: code || null, reply: reply || null })}
      onClose={onClose}
    >
      <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
        {daysOfReport(report)}: <q>{report.reason}</q>
      </Typography>
      {accept && (
        <SelectInput
          name="code"
          label="Mark the days as"
          emptyLabel="Absent, excused"
          options={codes.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      <TextInput
        multiline
        name="reply"
        label="Reply"
        helperText={`${guardian ?? 'The guardian'} can read this beside the report.`}
      />
    </FormDialog>
  );
}
