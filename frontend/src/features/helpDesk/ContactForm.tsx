// The form that writes to the support inbox.
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { FormProvider } from 'react-hook-form';
import { z } from 'zod';
import type { Schemas } from '@/domain/records/records';
import { msg, t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { errorMessage } from '@/ui/forms/errorMessage';
import { emailOrOwn, requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { useDraftForm } from '@/ui/forms/useDraftForm';
import { SectionCard } from '@/ui/SectionCard';
import { useSendToSupport } from '@/widgets/helpDesk/useSendToSupport';

const schema = z.object({
  from: z.string(),
  subject: requiredText('Subject'),
  message: requiredText('Message', 10_000),
});

const NO_ANSWER = msg('This site sends no email, so it cannot answer you here.');

/** Text that another screen suggests for the form, passed as the location's sealed state. */
export type Prefill = Partial<Pick<Schemas['NewSupportEmail'], 'subject' | 'message' | 'type'>>;

interface ContactFormProps {
  prefill: Prefill | null;
  /** Undefined until the school's settings have loaded. */
  sendsMail: boolean | undefined;
}

export function ContactForm({ prefill, sendsMail }: ContactFormProps) {
  const user = useUser();
  const [stage, setStage] = useState<'first' | 'sent' | 'another'>('first');
  const isUnreachable = !user && sendsMail === false;
  const answer = user
    ? t(
        sendsMail
          ? 'The answer appears under Your requests, and is emailed to you.'
          : 'The answer appears under Your requests.',
      )
    : sendsMail && t('The answer is emailed to you.');

  return (
    <SectionCard
      title={t('Contact Support')}
      subtitle={t('It goes to your school’s administrators.')}
    >
      {isUnreachable && stage !== 'sent' && (
        <Alert severity="info" sx={{ mb: 2 }}>
          {t(NO_ANSWER)} {t('Sign in first if you can, or say in your message how to reach you.')}
        </Alert>
      )}
      {stage === 'sent' ? (
        <Stack spacing={2} sx={{ alignItems: 'start' }}>
          <Alert severity={isUnreachable ? 'info' : 'success'} sx={{ alignSelf: 'stretch' }}>
            {t('Your message has been sent.')} {isUnreachable ? t(NO_ANSWER) : answer}
          </Alert>
          <Button autoFocus variant="outlined" onClick={() => setStage('another')}>
            {t('Send another message')}
          </Button>
        </Stack>
      ) : (
        <Fields
          email={user?.email ?? ''}
          prefill={stage === 'first' ? prefill : null}
          onSent={() => setStage('sent')}
        />
      )}
    </SectionCard>
  );
}

interface FieldsProps {
  email: string;
  prefill: Prefill | null;
  onSent: () => void;
}

function Fields({ email, prefill, onSent }: FieldsProps) {
  const sendToSupport = useSendToSupport();
  const defaults = {
    from: email,
    subject: prefill?.subject ?? '',
    message: prefill?.message ?? '',
  };
  // A prefilled form has a draft of its own, so neither overwrites the other.
  const { form, draft } = useDraftForm(
    schema.extend({ from: emailOrOwn(email) }),
    defaults,
    `support:${defaults.subject}`,
  );
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    if (prefill) form.setFocus('message');
  }, [form, prefill]);

  async function send(values: z.infer<typeof schema>) {
    setFailure(null);
    try {
      await sendToSupport({ ...values, type: prefill?.type });
      draft.drop();
      onSent();
    } catch (error) {
      setFailure(errorMessage(error));
    }
  }

  return (
    <FormProvider {...form}>
      <Stack
        component="form"
        noValidate
        spacing={2}
        onSubmit={(event) => void form.handleSubmit(send)(event)}
      >
        <TextInput name="from" label={t('Email')} type="email" autoComplete="email" />
        <TextInput name="subject" label={t('Subject')} />
        <TextInput name="message" label={t('Message')} multiline />
        <Typography variant="body2" color="textSecondary">
          {t(
            'Say which page you were on and what you did. Leave out passwords and students’ records.',
          )}
        </Typography>
        {failure && <Alert severity="error">{failure}</Alert>}
        <Button
          type="submit"
          variant="contained"
          loading={form.formState.isSubmitting}
          sx={{ alignSelf: { sm: 'start' } }}
        >
          {t('Send Message')}
        </Button>
      </Stack>
    </FormProvider>
  );
}
