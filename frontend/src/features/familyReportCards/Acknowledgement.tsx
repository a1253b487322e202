// The guardian tells the school that she has read a card. Afterwards it says when she did.
import { Alert, Button, Stack } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { formatMoment } from '@/lib/dates';
import { msg, t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { errorMessage } from '@/ui/forms/errorMessage';
import { statusOf, useAcknowledgeCardMutation } from './api';

const NO_ANSWER = msg(
  'The server did not answer, so the school may not know that you have read this. Please try again when you are online.',
);

export function Acknowledgement({ issued }: { issued: Schemas['FamilyCard'] }) {
  const [acknowledge, call] = useAcknowledgeCardMutation();
  const { id, acknowledgedAt } = issued;
  if (acknowledgedAt || call.isSuccess) {
    // The time comes with the card, which is being fetched again.
    const when = acknowledgedAt && formatMoment(acknowledgedAt, "MMM d, yyyy 'at' h:mm a");
    return (
      <Alert severity="success" role="status">
        {when
          ? t('You told the school on {when} that you have read this report card.', { when })
          : t('You told the school just now that you have read this report card.')}
      </Alert>
    );
  }
  return (
    <Stack spacing={1}>
      {call.isError && (
        <Alert severity="error">
          {statusOf(call) === 0 ? t(NO_ANSWER) : errorMessage(call.error)}
        </Alert>
      )}
      <Button
        variant="contained"
        size="large"
        loading={call.isLoading}
        sx={{ alignSelf: { sm: 'start' } }}
        onClick={() => void acknowledge(id)}
      >
        {t('I have read this report card')}
      </Button>
      <Caption>{t('The school office sees that you have read it, and when.')}</Caption>
    </Stack>
  );
}
