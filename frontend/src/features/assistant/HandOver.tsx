// Takes the user's questions to the support form, where she can edit them before sending.
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { t } from '@/lib/words';
import { sealedState } from '@/ui/sealedState';
import type { Message } from './useConversation';

const SUBJECT_LENGTH = 80;

export function HandOver({ messages }: { messages: Message[] }) {
  const questions = messages
    .filter(({ sender }) => sender === 'user')
    .map(({ content }) => content);
  const last = questions.at(-1);
  if (!last) return null;
  const subject = Array.from(last.replace(/\s+/g, ' ')).slice(0, SUBJECT_LENGTH).join('');
  return (
    <Button
      size="small"
      component={Link}
      to="/support"
      state={sealedState({ type: 'chat', subject, message: questions.join('\n\n') })}
      sx={{ alignSelf: 'start', mx: 1, mt: 0.5 }}
    >
      {t('Ask a person instead')}
    </Button>
  );
}
