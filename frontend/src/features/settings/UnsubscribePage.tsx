// Where the link in an email leads. It asks first, since mail scanners open links too.
import MarkEmailReadOutlined from '@mui/icons-material/MarkEmailReadOutlined';
import UnsubscribeOutlined from '@mui/icons-material/UnsubscribeOutlined';
import { Alert, Button, Card } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { request, RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { msg, t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { errorMessage } from '@/ui/forms/errorMessage';
import { Page } from '@/ui/Page';
import { useUrlParam } from '@/ui/useUrlParam';

const TOPICS: Record<Schemas['MailTopic'], { question: string; done: string }> = {
  messages: {
    question: msg('Stop emails about new messages?'),
    done: msg('You will no longer get emails about new messages'),
  },
  digest: {
    question: msg('Stop the weekly summary?'),
    done: msg('You will no longer get the weekly summary'),
  },
  absences: {
    question: msg('Stop emails about unexplained absences?'),
    done: msg('You will no longer get emails about unexplained absences'),
  },
  'report-cards': {
    question: msg('Stop emails about report cards?'),
    done: msg('You will no longer get emails about report cards'),
  },
  announcements: {
    question: msg('Stop emails with the school’s announcements?'),
    done: msg('You will no longer get emails with the school’s announcements'),
  },
  'contact-announcements': {
    question: msg('Stop all announcements to this address?'),
    done: msg('You will no longer get announcements at this address'),
  },
};

/** A contact has no account, so she has no settings, and nowhere else to read what she stops. */
const FOR_CONTACT = {
  before: msg(
    'This stops the announcements of the school and of every teacher. You can get them again only by making an account.',
  ),
  after: msg('To get them again, ask the school for an invitation and make an account.'),
};
const FOR_ACCOUNT = {
  before: msg('Everything will still be there when you sign in.'),
  after: msg('You can change your mind at any time in Settings.'),
};

export default function UnsubscribePage() {
  const client = useClient();
  const [token] = useUrlParam('token');
  const [topic] = useUrlParam('topic');
  const [stopped, setStopped] = useState<Schemas['MailTopic']>();
  const [failure, setFailure] = useState('');
  const [isSending, setIsSending] = useState(false);
  const asked = Object.entries(TOPICS).find(([name]) => name === topic)?.[1] ?? TOPICS.messages;
  const isContact = (stopped ?? topic) === 'contact-announcements';
  const notes = isContact ? FOR_CONTACT : FOR_ACCOUNT;

  async function unsubscribe() {
    setFailure('');
    setIsSending(true);
    try {
      if (client.isDemo) throw new RequestError(t('Leave the demo to use this link.'));
      const answer = await request('POST /api/unsubscribe', { body: { token } });
      setStopped(answer.topic);
    } catch (error) {
      setFailure(errorMessage(error));
    }
    setIsSending(false);
  }

  const settings = !isContact && (
    <Button variant="outlined" component={Link} to="/settings?dialog=notifications">
      {t('Notification settings')}
    </Button>
  );
  return (
    <Page title={t('Unsubscribe')}>
      {failure && <Alert severity="error">{failure}</Alert>}
      <Card aria-live="polite">
        {stopped ? (
          <EmptyState
            icon={<MarkEmailReadOutlined />}
            title={t(TOPICS[stopped].done)}
            text={t(notes.after)}
            action={settings}
          />
        ) : (
          <EmptyState
            icon={<UnsubscribeOutlined />}
            title={t(asked.question)}
            text={t(notes.before)}
            action={
              <>
                {settings}
                <Button variant="contained" loading={isSending} onClick={() => void unsubscribe()}>
                  {t('Unsubscribe')}
                </Button>
              </>
            }
          />
        )}
      </Card>
    </Page>
  );
}
