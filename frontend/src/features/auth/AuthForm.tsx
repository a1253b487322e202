// The form of every way in: signing in, registering, an invitation, a reset, an address and setup.
import { zodResolver } from '@hookform/resolvers/zod';
import { Alert, Button, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import {
  FormProvider,
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
} from 'react-hook-form';
import type { ZodType } from 'zod';
import { RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { msg, t } from '@/lib/words';
import { FormFields } from '@/ui/forms/FormFields';
import { selectFocusedPassword } from '@/ui/forms/selectPassword';
import { AuthCard } from './AuthCard';
import { AuthNotice } from './AuthNotice';
import { causeOf } from './gate';
import { GateStep } from './GateStep';
import { useGate, type GateOptions } from './useGate';

const UNAUTHORIZED = 401;
const PASSWORD_INPUT = 'input[autocomplete="current-password"]';

type Answer = Schemas['SignedIn'] | Schemas['AwaitingAccess'] | null;

interface AuthFormProps<Values extends FieldValues> extends GateOptions {
  title: string;
  subtitle: string;
  schema: ZodType<Values, Values>;
  defaultValues: DefaultValues<NoInfer<Values>>;
  /** Makes the request. If the answer is a sign-in, the form signs the user in. */
  send: (values: Values) => Promise<Answer>;
  submitLabel: string;
  /** Shown when a failure has no message of its own. */
  failureText: string;
  /** A failure that the page opens with. */
  firstFailure?: string;
  /** Messages, by field, to show instead of the server's when it refuses that field. */
  refusals?: Record<string, string>;
  /** What the request has done, said when the gate then asks for more. Mark it with `msg`. */
  accomplished?: string;
  /** The request makes an account, which the server does not do if it may not have a password. */
  makesAccount?: boolean;
  /**
   * Shown instead of the form after an answer that is not a sign-in. `doneText`, marked with `msg`,
   * is used when the answer is empty.
   */
  doneTitle?: string;
  doneText?: string;
  /** Stands above the fields. */
  notice?: ReactNode;
  /** A way in that comes before the fields. It then has the focus, and the main button. */
  lead?: ReactNode;
  children?: ReactNode;
  footer?: ReactNode;
}

/** What a new account waits for. The server says the same, but only in English. */
function awaitingWords({ mailed }: Schemas['AwaitingAccess'], { email }: FieldValues): string {
  if (!mailed) return t('You can sign in once an administrator has approved your account.');
  return t('A link is on its way to {email}. Open it to confirm your address and sign in.', {
    email: String(email).trim(),
  });
}

export function AuthForm<Values extends FieldValues>(props: AuthFormProps<Values>) {
  const { schema, defaultValues, failureText, lead, children } = props;
  const gate = useGate(props);
  const form = useForm<Values>({ resolver: zodResolver(schema), defaultValues });
  const [failure, setFailure] = useState(props.firstFailure);
  const [isDone, setIsDone] = useState(false);
  const [awaited, setAwaited] = useState<Schemas['AwaitingAccess'] | null>(null);

  function accomplishedDespite(error: unknown) {
    const hasAccount = props.makesAccount && causeOf(error)?.code !== 'provider_required';
    return hasAccount ? msg('Your account has been created.') : props.accomplished;
  }

  function showFailure(error: unknown, values: Values) {
    const known = error instanceof RequestError ? error : null;
    const ours = Object.entries(known?.body?.fields ?? {}).filter(([name]) => name in values);
    ours.forEach(([name, words], place) => {
      const message = props.refusals?.[name] ?? words;
      form.setError(name as Path<Values>, { message }, { shouldFocus: place === 0 });
    });
    if (ours.length === 0) setFailure(known?.message ?? failureText);
    // A wrong email or password is refused without naming a field.
    if (known?.status === UNAUTHORIZED)
      document.querySelector<HTMLElement>(PASSWORD_INPUT)?.focus();
    selectFocusedPassword();
  }

  async function submit(values: Values) {
    setFailure(undefined);
    try {
      const answer = await props.send(values);
      if (answer && 'user' in answer) {
        await gate.enter(answer);
        return;
      }
      setAwaited(answer);
      setIsDone(true);
    } catch (error) {
      // She may walk away from a step, and the next person must not find her password behind it.
      if (gate.follow(error, accomplishedDespite(error)))
        form.resetField('password' as Path<Values>);
      else showFailure(error, values);
    }
  }

  if (gate.step) return <GateStep step={gate.step} gate={gate} />;
  const doneText = awaited ? awaitingWords(awaited, form.getValues()) : t(props.doneText ?? '');
  if (isDone && doneText)
    return <AuthNotice title={props.doneTitle ?? props.title}>{doneText}</AuthNotice>;
  return (
    <AuthCard title={props.title} text={props.subtitle}>
      <FormProvider {...form}>
        <Stack
          component="form"
          noValidate
          spacing={2.5}
          onSubmit={(event) => void form.handleSubmit(submit)(event)}
        >
          {props.notice}
          {failure && <Alert severity="error">{t(failure)}</Alert>}
          {lead}
          {lead ? (
            <Stack spacing={2}>{children}</Stack>
          ) : (
            children && <FormFields>{children}</FormFields>
          )}
          <Button
            type="submit"
            variant={lead ? 'outlined' : 'contained'}
            size="large"
            loading={form.formState.isSubmitting}
          >
            {props.submitLabel}
          </Button>
          {props.footer}
        </Stack>
      </FormProvider>
    </AuthCard>
  );
}
