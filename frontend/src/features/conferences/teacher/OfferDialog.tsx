// Offers a whole afternoon or evening of conference times.
import { Alert, Stack } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { classOptions, selectClasses } from '@/domain/classes/roster';
import type { Slot } from '@/domain/conferences/slots';
import { DAY_PATTERN, zoneNote } from '@/domain/conferences/times';
import type { Class } from '@/domain/records/records';
import { scheduleOf } from '@/domain/schedule/Schedule';
import { addDaysTo, dayAt, formatDay, isDay, today } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useRecords, useUser } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { offerSchema, requestFor, type Offer } from './offerForm';
import { useOfferSlotsMutation } from './slotsApi';
import { SlotsPreview } from './SlotsPreview';

export function OfferDialog({ offered, onClose }: { offered: Slot[]; onClose: () => void }) {
  const classes = useRecords(selectClasses);
  const user = useUser();
  const notify = useNotify();
  const [offerSlots] = useOfferSlotsMutation();
  const classIds = classes.map(({ id }) => id);
  // Chosen once, so that it does not move on when her times arrive while the dialog is open.
  const [suggestedDay] = useState(() => dayAfter(offered));

  async function submit(offer: Offer) {
    const request = requestFor(offer, offered, user?.id ?? '');
    await offerSlots(request).unwrap();
    const times = plural(request.slots.length, 'time');
    const day = formatDay(offer.day, DAY_PATTERN);
    notify(`Offered ${times} on ${day}. Families see them in the app, and get no email.`);
  }

  return (
    <FormDialog
      title="Offer Times"
      submitLabel="Offer Times"
      draftKey="conferenceTimes:new"
      schema={offerSchema(classIds, offered)}
      defaultValues={{
        day: suggestedDay,
        from: '16:00',
        to: '19:00',
        length: 15,
        gap: 0,
        location: offered.at(-1)?.location ?? '',
        isForAll: true,
        classIds: [],
        breaks: [],
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <DateInput name="day" label="Day" helperText={zoneNote([])} />
      <DayOffWarning classes={classes} />
      <Stack direction="row" spacing={2}>
        <TextInput type="time" name="from" label="From" />
        <TextInput type="time" name="to" label="To" />
      </Stack>
      <Stack direction="row" spacing={2}>
        <TextInput type="number" name="length" label="Length (minutes)" />
        <TextInput type="number" name="gap" label="Gap (minutes)" />
      </Stack>
      <TextInput name="location" label="Place" helperText="A room, or the link to a video call." />
      <Audience classes={classes} />
      <SlotsPreview offered={offered} />
    </FormDialog>
  );
}

/** The day after the last that she offers, or a week from now if none is to come. */
function dayAfter(offered: Slot[]): string {
  const last = offered.map(({ startsAt }) => dayAt(startsAt)).at(-1);
  return last && last >= today() ? addDaysTo(last, 1) : addDaysTo(today(), 7);
}

function DayOffWarning({ classes }: { classes: Class[] }) {
  const day = useWatch<Offer, 'day'>({ name: 'day' });
  if (!isDay(day)) return null;
  const schedules = classes.map((each) => scheduleOf(each));
  const reason = schedules.map((schedule) => schedule.dayOff(day)).find(Boolean);
  if (!reason && (classes.length === 0 || schedules.some((it) => it.isOpen(day)))) return null;
  return (
    <Alert severity="warning">
      There is no school on {formatDay(day, DAY_PATTERN)}
      {reason && ` (${reason})`}. You can still offer times.
    </Alert>
  );
}

function Audience({ classes }: { classes: Class[] }) {
  const isForAll = useWatch<Offer, 'isForAll'>({ name: 'isForAll' });
  return (
    <>
      <CheckboxInput name="isForAll" label="For the families of all my classes" />
      {!isForAll && (
        <ChoicesInput stacked name="classIds" label="Classes" options={classOptions(classes)} />
      )}
    </>
  );
}
