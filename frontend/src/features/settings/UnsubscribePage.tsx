// Where the link in an email leads. It asks first, since mail scanners open links too.
import MarkEmailReadOutlined from '@mui/icons-material/MarkEmailReadOutlined';
import UnsubscribeOutlined from '@mui/icons-material/UnsubscribeOutlined';
import { Alert, Button, Card } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { request, RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { errorMessage } from '@/ui/forms/errorMessage';
import { Page } from '@/ui/Page';
import { useUrlParam } from '@/ui/useUrlParam';

const TOPICS: Record<Schemas['MailTopic'], string> = {
  messages: 'emails about new messages',
  digest: 'the weekly summary',
  absences: 'emails about unexplained absences',
  'report-cards': 'emails about report cards',
};

export default function UnsubscribePage() {
  const client = useClient();
  const [token] = useUrlParam('token');
  const [topic] = useUrlParam('topic');
  const [stopped, setStopped] = useState<Schemas['MailTopic']>();
  const [failure, setFailure] = useState('');
  const [isSending, setIsSending] = useState(false);
  const asked = Object.entries(TOPICS).find(([name]) => name === topic)?.[1] ?? TOPICS.messages;

  async function unsubscribe() {
    setFailure('');
    setIsSending(true);
    try {
      if (client.isDemo) throw new RequestError('Leave the demo to use this link.');
      const answer = await request('POST /api/unsubscribe', { body: { token } });
      setStopped(answer.topic);
    } catch (error) {
      setFailure(errorMessage(error));
    }
    setIsSending(false);
  }

  const settings = (
    <Button variant="outlined" component={Link} to="/settings?dialog=notifications">
      Notification settings
    </Button>
  );
  return (
    <Page title="Unsubscribe">
      {failure && <Alert severity="error">{failure}</Alert>}
      <Card aria-live="polite">
        {stopped ? (
          <EmptyState
            icon={<MarkEmailReadOutlined />}
            title={`You will no longer get ${TOPICS[stopped]}`}
            text="You can change your mind at any time in Settings."
            action={settings}
          />
        ) : (
          <EmptyState
            icon={<UnsubscribeOutlined />}
            title={`Stop ${asked}?`}
            text="Everything will still be there when you sign in."
            action={
              <>
                {settings}
                <Button variant="contained" loading={isSending} onClick={() => void unsubscribe()}>
                  Unsubscribe
                </Button>
              </>
            }
          />
        )}
      </Card>
    </Page>
  );
}
