// Confirms the time that a guardian tapped. For the time that she has, it changes only the interpreter.
import { Typography } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { forTeacher } from '@/domain/conferences/interpreter';
import { startInWords, zoneNote } from '@/domain/conferences/times';
import type { Schemas } from '@/domain/records/records';
import { msg, t } from '@/lib/words';
import type { Failure } from '@/sync/serverApi';
import { Caption } from '@/ui/Caption';
import { useNotify } from '@/ui/feedback/useNotify';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { errorMessage } from '@/ui/forms/errorMessage';
import { FormDialog } from '@/ui/forms/FormDialog';
import { optionalText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import {
  useBookConferenceMutation,
  type FamilyConference,
} from '@/widgets/conferences/familyConferencesApi';
import { TimeAndPlace } from './TimeAndPlace';

const SCHEMA = z
  .object({ wantsInterpreter: z.boolean(), language: optionalText(200) })
  .refine(({ wantsInterpreter, language }) => !wantsInterpreter || language, {
    path: ['language'],
    error: msg('Enter the language'),
  });
export type InterpreterWish = z.infer<typeof SCHEMA>;

const NO_ANSWER = msg(
  'This did not go through, and will not be sent later. Check your connection and try again.',
);
const WITHDRAWN = msg('This time is no longer offered. Please choose another.');

interface BookDialogProps {
  conference: FamilyConference;
  subject: string;
  time: Schemas['ConferenceTime'];
  wish: InterpreterWish;
  onWish: (wish: InterpreterWish) => void;
  onBooked: () => void;
  /** She cannot have this time. The dialog closes, so that she sees those that are left. */
  onRefused: (reason: string) => void;
  onClose: () => void;
}

export function BookDialog(props: BookDialogProps) {
  const { conference, subject, time, wish, onWish, onBooked, onRefused, onClose } = props;
  const [book] = useBookConferenceMutation();
  const notify = useNotify();
  // As it was when the dialog opened. The new booking may arrive before the dialog closes.
  const [earlier] = useState(conference.booking?.time);
  const isHers = earlier?.id === time.id;

  async function submit(values: InterpreterWish) {
    onWish(values);
    try {
      await book({
        id: time.id,
        studentId: conference.studentId,
        interpreter: values.wantsInterpreter ? forTeacher(values.language) : undefined,
        replaces: isHers ? undefined : earlier?.id,
      }).unwrap();
    } catch (error) {
      const { status } = error as Failure;
      if (status === 0) throw new Error(NO_ANSWER, { cause: error });
      if (status !== 404 && status !== 409) throw error;
      onRefused(errorMessage(status === 404 ? WITHDRAWN : error));
      return;
    }
    notify(t('Your conference is booked: {when}', { when: startInWords(time) }));
    onBooked();
  }

  const zone = zoneNote([time]);
  return (
    <FormDialog
      title={isHers ? t('Interpreter') : t('Book this time?')}
      submitLabel={isHers ? t('Save') : t('Book')}
      maxWidth="xs"
      schema={SCHEMA}
      defaultValues={wish}
      onSubmit={submit}
      onClose={onClose}
    >
      <Typography>{subject}</Typography>
      <TimeAndPlace time={time} />
      {zone && <Caption>{zone}</Caption>}
      {earlier && !isHers && (
        <Typography>
          {t('It replaces the time that you have now: {when}', { when: startInWords(earlier) })}
        </Typography>
      )}
      <InterpreterFields />
    </FormDialog>
  );
}

function InterpreterFields() {
  const isWanted = useWatch<InterpreterWish, 'wantsInterpreter'>({ name: 'wantsInterpreter' });
  return (
    <>
      <CheckboxInput name="wantsInterpreter" label={t('I would like an interpreter')} />
      {isWanted && (
        <TextInput
          name="language"
          label={t('Language')}
          helperText={t('You can type any language. The teacher will see your request.')}
        />
      )}
    </>
  );
}
