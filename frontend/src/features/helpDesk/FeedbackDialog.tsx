// Feedback, which arrives in the support inbox with its type.
import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import { Dialog } from '@mui/material';
import { useEffect, useState } from 'react';
import { z } from 'zod';
import { msg, t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { FormDialog } from '@/ui/forms/FormDialog';
import { emailOrOwn, requiredText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { useSendToSupport } from '@/widgets/helpDesk/useSendToSupport';

const TYPES = ['enhancement', 'bug', 'suggestion'] as const;
const TYPE_NAMES = {
  enhancement: msg('Enhancement'),
  bug: msg('Bug'),
  suggestion: msg('Suggestion'),
};
const THANKS = msg('Thank you for your feedback!');
const THANKS_MS = 2000;
const SUBJECT_LENGTH = 60;

const schema = z.object({
  type: z.enum(TYPES),
  message: requiredText('Feedback', 10_000),
  from: z.string(),
});

export default function FeedbackDialog({ onClose }: { onClose: () => void }) {
  const user = useUser();
  const sendToSupport = useSendToSupport();
  const [isSent, setSent] = useState(false);
  const [isFormClosed, setFormClosed] = useState(false);

  useEffect(() => {
    if (!isFormClosed) return;
    const timer = setTimeout(onClose, isSent ? THANKS_MS : 0);
    return () => clearTimeout(timer);
  }, [isFormClosed, isSent, onClose]);

  async function send(values: z.infer<typeof schema>) {
    const start = Array.from(values.message).slice(0, SUBJECT_LENGTH).join('');
    await sendToSupport({ ...values, subject: `Feedback: ${start}` });
    setSent(true);
  }

  if (isSent) {
    return (
      <Dialog open onClose={onClose} slotProps={{ paper: { 'aria-label': t(THANKS) } }}>
        <EmptyState icon={<CheckCircleOutlined color="success" />} title={t(THANKS)} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={t('Send Feedback')}
      submitLabel={t('Submit Feedback')}
      draftKey="feedback"
      schema={schema.extend({ from: emailOrOwn(user?.email ?? '') })}
      defaultValues={{ type: 'enhancement', message: '', from: user?.email ?? '' }}
      onSubmit={send}
      onClose={() => setFormClosed(true)}
    >
      <SelectInput
        name="type"
        label={t('Type')}
        options={TYPES.map((value) => ({ value, label: t(TYPE_NAMES[value]) }))}
      />
      <TextInput
        name="message"
        label={t('Feedback')}
        multiline
        helperText={t('It goes to your school’s administrators.')}
      />
      {!user && <TextInput name="from" label={t('Email')} type="email" autoComplete="email" />}
    </FormDialog>
  );
}
