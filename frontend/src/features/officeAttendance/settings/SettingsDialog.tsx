// An administrator changes how the school takes attendance.
import { useRef } from 'react';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { attendanceApi } from '../api';
import { CodesInput } from './CodesInput';
import {
  codeFieldOf,
  settingsSchema,
  TAKEN,
  toSettings,
  toValues,
  type SettingsValues,
} from './settingsForm';

const TAKEN_OPTIONS = Object.entries(TAKEN).map(([value, label]) => ({ value, label }));
const RECOUNTS = 'A change counts past days again, so totals can move.';

export function SettingsDialog({
  saved,
  onClose,
}: {
  saved: AttendanceSettings;
  onClose: () => void;
}) {
  const client = useClient();
  const notify = useNotify();
  const [save] = attendanceApi.useSaveAttendanceSettingsMutation();
  const seen = useRef(saved);

  async function readLatest() {
    seen.current = await client.request('GET /api/attendance/settings');
    return toValues(seen.current);
  }

  async function submit(values: SettingsValues) {
    await save({ settings: toSettings(values), seen: seen.current }).unwrap();
    notify('Attendance settings saved');
  }

  return (
    <FormDialog
      title="Attendance Settings"
      maxWidth="md"
      draftKey="attendance-settings"
      schema={settingsSchema}
      defaultValues={toValues(saved)}
      readLatest={readLatest}
      fieldOf={codeFieldOf}
      onSubmit={submit}
      onClose={onClose}
    >
      <SelectInput
        name="taken"
        label="Attendance is taken"
        options={TAKEN_OPTIONS}
        helperText="Past days stay as they were taken."
      />
      <FieldRow>
        <TextInput
          type="number"
          name="absentAbovePercent"
          label="A day is absent above (% of minutes missed)"
          helperText={RECOUNTS}
        />
        <TextInput
          type="number"
          name="chronicFromDays"
          label="Absence can be chronic from (recorded days)"
          helperText={RECOUNTS}
        />
      </FieldRow>
      <FieldRow>
        <TextInput
          type="number"
          name="noticeDelayMinutes"
          label="Email the family after (minutes)"
          helperText="The time in which a mistaken absence can be corrected."
        />
        <TextInput
          type="number"
          name="makeUpDays"
          label="Make-up days for each excused day"
          helperText="Teachers are offered this many school days for missed work."
        />
      </FieldRow>
      <CodesInput saved={saved.codes} />
    </FormDialog>
  );
}
