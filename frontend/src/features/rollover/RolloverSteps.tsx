// The form for a new year, then its preview, then the one confirmation.
import { Alert, AlertTitle, Button, Stack, Typography } from '@mui/material';
import { useRef, useState, type SyntheticEvent } from 'react';
import { FormProvider } from 'react-hook-form';
import { firstDayOf, suggestedDates } from '@/domain/classes/rollover';
import type { Schemas } from '@/domain/records/records';
import type { Calendar } from '@/domain/schedule/calendar';
import { formatDay, today } from '@/lib/dates';
import { isObject, isSameValue } from '@/lib/values';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { DraftNotice } from '@/ui/forms/DraftNotice';
import { errorMessage } from '@/ui/forms/errorMessage';
import { useDraftForm } from '@/ui/forms/useDraftForm';
import { TwoColumns } from '@/ui/TwoColumns';
import { CalendarCard, ExceptionsCard } from './ChoiceCards';
import { PlanCards } from './PlanCards';
import { planInShort, warningAbout } from './planWords';
import { usePreviewRolloverMutation, useRollOverMutation, type Plan } from './rolloverApi';
import { requestOf, rolloverSchema, type Choices, type Exceptions } from './rolloverForm';
import { StepHeading } from './StepHeading';
import { UnissuedCardsNotice } from './UnissuedCardsNotice';

const CHANGED_SINCE =
  'Nothing was done: students or classes have changed since the preview. It is now up to date, so look it over again.';

export interface Previewed {
  plan: Plan;
  choices: Choices;
}

interface RolloverStepsProps {
  calendar: Calendar;
  state: Schemas['RolloverState'];
  exceptions: Exceptions;
  /** Also called when the school turns out to have rolled over to that year already. */
  onDone: (done: Previewed) => Promise<unknown>;
}

/** The server's words about a field say more than its general message. */
function refusalOf(error: unknown): string {
  const fields = isObject(error) && isObject(error.fields) ? Object.values(error.fields) : [];
  return fields.join(' ') || errorMessage(error);
}

export function RolloverSteps({ calendar, state, exceptions, onDone }: RolloverStepsProps) {
  const confirm = useConfirm();
  const [previewRollover] = usePreviewRolloverMutation();
  const [rollOver] = useRollOverMutation();
  const { source, ...dates } = suggestedDates(calendar, state, today());
  const draftKey = `rollover:new:${state.standing?.startsOn ?? 'first'}`;
  const { form, draft } = useDraftForm(rolloverSchema, { ...dates, ...exceptions }, draftKey);
  const [previewed, setPreviewed] = useState<Previewed | null>(null);
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const submitButton = useRef<HTMLButtonElement>(null);
  const warning = previewed && warningAbout(previewed.plan, calendar, previewed.choices);

  async function preview(choices: Choices) {
    setIsBusy(true);
    const plan = await previewRollover(requestOf(choices)).unwrap();
    if (plan.isDoneAlready) await onDone({ plan, choices });
    else setPreviewed({ plan, choices });
  }

  async function start({ plan: seen, choices }: Previewed) {
    const isMeant = await confirm({
      title: `Start the year on ${formatDay(firstDayOf(choices))}?`,
      message: [
        warning && `${warning.title}. ${warning.text}`,
        `This takes effect now:\n${planInShort(seen).join('\n')}`,
        'You can undo it until the new year has grades.',
      ]
        .filter(Boolean)
        .join('\n\n'),
      confirmLabel: 'Start the New Year',
      destructive: warning !== null,
    });
    if (!isMeant) return;

    setIsBusy(true);
    const request = requestOf(choices);
    const latest = await previewRollover(request).unwrap();
    if (!latest.isDoneAlready && !isSameValue(latest, seen)) {
      setPreviewed({ plan: latest, choices });
      throw new Error(CHANGED_SINCE);
    }
    const plan = await rollOver(request).unwrap();
    draft.drop();
    await onDone({ plan, choices });
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isBusy) return;
    setFailure(null);
    const refuse = () => setFailure('Check the terms and days off above.');
    const step = previewed ? start(previewed) : form.handleSubmit(preview, refuse)();
    step.catch((error: unknown) => setFailure(refusalOf(error))).finally(() => setIsBusy(false));
  }

  function goBack() {
    setFailure(null);
    setPreviewed(null);
    window.scrollTo({ top: 0 });
    // The button that was pressed is about to be removed, and the focus would be lost.
    submitButton.current?.focus({ preventScroll: true });
  }

  return (
    <Stack component="form" noValidate spacing={2} onSubmit={submit}>
      <UnissuedCardsNotice />
      {previewed ? (
        <>
          <StepHeading>Preview: nothing has changed yet</StepHeading>
          {warning && (
            <Alert severity="warning">
              <AlertTitle>{warning.title}</AlertTitle>
              {warning.text}
            </Alert>
          )}
          <PlanCards {...previewed} />
        </>
      ) : (
        <FormProvider {...form}>
          {draft.restored && <DraftNotice onDiscard={draft.discard} />}
          <TwoColumns
            main={<CalendarCard source={source} />}
            side={<ExceptionsCard hasRolledOver={state.standing !== null} />}
          />
        </FormProvider>
      )}
      <Stack spacing={1}>
        {failure && <Alert severity="error">{failure}</Alert>}
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
          <Button ref={submitButton} type="submit" variant="contained" loading={isBusy}>
            {previewed ? 'Start the New Year' : 'Preview'}
          </Button>
          {previewed ? (
            <Button variant="outlined" disabled={isBusy} onClick={goBack}>
              Go Back
            </Button>
          ) : (
            <Typography variant="body2" color="textSecondary">
              Nothing changes until you confirm.
            </Typography>
          )}
        </Stack>
      </Stack>
    </Stack>
  );
}
