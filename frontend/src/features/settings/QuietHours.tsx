// A teacher's quiet hours, during which her mail about messages and conferences waits.
import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import { z } from 'zod';
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { formatMoment } from '@/lib/dates';
import { useClient, useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useNotify } from '@/ui/feedback/useNotify';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { errorMessage } from '@/ui/forms/errorMessage';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { TimeZoneInput } from '@/ui/forms/TimeZoneInput';

type Hours = Schemas['QuietHours'];

const TIME = z.string().min(1, 'Give a time such as 08:05.');
const SCHEMA = z
  .object({ from: TIME, until: TIME, weekends: z.boolean(), timeZone: z.string() })
  .refine(({ from, until }) => from !== until, {
    path: ['until'],
    error: 'Choose another time than the start.',
  });
const EFFECT =
  'Messages still arrive in the app. Only your email about messages and conferences waits. Families see these hours.';

function inWords({ from, until, weekends, timeZone }: Hours): string {
  const clock = (time: string) => formatMoment(`2000-01-01T${time}`, 'h:mm a');
  const days = weekends ? ', and on weekends' : '';
  return `${clock(from)} to ${clock(until)}${days} (${timeZone.replaceAll('_', ' ')})`;
}

export function QuietHours({ saved }: { saved?: Hours | null }) {
  const client = useClient();
  const notify = useNotify();
  const [hours, setHours] = useState(saved);
  const [isEditing, setEditing] = useState(false);
  if (!may(useUser(), 'teach')) return null;

  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const first = hours ?? { from: '18:00', until: '07:00', weekends: true, timeZone };

  async function save(body: Hours) {
    await client.request('PUT /api/notifications/quiet-hours', { body });
    setHours(body);
    notify('Quiet hours saved');
  }

  async function turnOff() {
    try {
      await client.request('DELETE /api/notifications/quiet-hours');
      setHours(null);
      notify('Quiet hours are off');
    } catch (error) {
      notify({ message: errorMessage(error), severity: 'error' });
    }
  }

  return (
    <div>
      <Typography>Quiet hours: {hours ? inWords(hours) : 'off'}</Typography>
      <Caption>{EFFECT}</Caption>
      <Button
        size="small"
        variant="outlined"
        sx={{ mt: 1, mr: 1 }}
        onClick={() => setEditing(true)}
      >
        {hours ? 'Change Quiet Hours' : 'Set Quiet Hours'}
      </Button>
      {hours && (
        <Button size="small" sx={{ mt: 1 }} onClick={() => void turnOff()}>
          Turn Off
        </Button>
      )}
      {isEditing && (
        <FormDialog
          title="Quiet Hours"
          draftKey="quiet-hours"
          maxWidth="xs"
          schema={SCHEMA}
          defaultValues={first}
          fieldOf={(field) => field}
          onSubmit={save}
          onClose={() => setEditing(false)}
        >
          <FieldRow>
            <TextInput name="from" label="From" type="time" />
            <TextInput name="until" label="Until" type="time" />
          </FieldRow>
          <CheckboxInput name="weekends" label="All day on Saturday and Sunday too" />
          <TimeZoneInput firstZone={first.timeZone} />
          <Caption>Email that is already waiting keeps its time.</Caption>
        </FormDialog>
      )}
    </div>
  );
}
