// What the signed-in user has written to support, with the answers.
import { Box, Divider, Stack, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { ask, serverApi } from '@/sync/serverApi';
import { Letter } from '@/ui/Letter';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useNewReplies } from './useNewReplies';

const { useOwnRequestsQuery } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    ownRequests: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/support-requests'),
      providesTags: ['Support'],
    }),
  }),
});

export function OwnRequests() {
  const query = useOwnRequestsQuery(undefined);
  const newIds = useNewReplies(query.data ?? [], query.refetch);
  if (query.isLoading || query.data?.length === 0) return null;
  return (
    <SectionCard title={t('Your requests')}>
      <Loaded query={query}>
        {(requests) => (
          <Stack spacing={2} divider={<Divider />}>
            {requests.map((each) => (
              <Request
                key={each.id}
                {...each}
                isNew={each.replies.some(({ id }) => newIds.includes(id))}
              />
            ))}
          </Stack>
        )}
      </Loaded>
    </SectionCard>
  );
}

type RequestProps = Schemas['OwnRequest'] & { isNew: boolean };

function Request({ subject, timestamp, message, replies, isNew }: RequestProps) {
  const isAnswered = replies.length > 0;
  return (
    <Stack component="article" spacing={1.25}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="subtitle1" component="h3" dir="auto" sx={{ overflowWrap: 'anywhere' }}>
          {subject}
        </Typography>
        {isNew ? (
          <StatusChip label={t('New reply')} tone="primary" />
        ) : (
          <StatusChip
            label={t(isAnswered ? 'Answered' : 'Sent')}
            tone={isAnswered ? 'success' : 'neutral'}
          />
        )}
      </Box>
      <Letter byline={t('You')} timestamp={timestamp} text={message} />
      {replies.map((reply) => (
        <Letter
          key={reply.id}
          isReply
          byline={reply.from}
          timestamp={reply.timestamp}
          text={reply.message}
        />
      ))}
    </Stack>
  );
}
