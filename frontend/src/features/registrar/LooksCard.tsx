// Who opened or exported this student's whole record. It is for administrators.
import { Stack, Typography } from '@mui/material';
import { useState } from 'react';
import type { Schemas } from '@/domain/records/records';
import { onSchoolClock } from '@/domain/schedule/schoolMoment';
import { Caption } from '@/ui/Caption';
import { Loaded } from '@/ui/Loaded';
import { Pager } from '@/ui/Pager';
import { SectionCard } from '@/ui/SectionCard';
import { useShortList } from '@/ui/useShortList';
import { registrarApi } from './api';

type Looks = Schemas['Paged_RecordLook'];
type Look = Looks['items'][number];

const AT_FIRST = 5;

function whatWasDone({ action, detail }: Look): string {
  if (action === 'recordOpened') return 'Opened the record';
  return detail === 'transcript' ? 'Printed the transcript' : 'Exported the record';
}

export function LooksCard({ studentId }: { studentId: string }) {
  const [page, setPage] = useState(0);
  const query = registrarApi.useRecordLooksQuery({ id: studentId, page });
  return (
    <SectionCard title="Who looked" subtitle="Only administrators see this">
      <Stack spacing={1.5}>
        <Loaded query={query}>{(looks) => <LookList looks={looks} onTurn={setPage} />}</Loaded>
        <Caption>
          A look is opening or exporting this whole record, making a meeting packet from it, or
          printing the transcript. One person’s openings within 5 minutes count once. A teacher’s
          own gradebook and student page, the office’s directory, lists, reports and what the family
          sees are not listed.
        </Caption>
      </Stack>
    </SectionCard>
  );
}

function LookList({ looks, onTurn }: { looks: Looks; onTurn: (page: number) => void }) {
  const { shown, more } = useShortList(looks.items, AT_FIRST);
  if (looks.total === 0) return <Typography variant="body2">Nobody yet.</Typography>;
  return (
    <div>
      <Stack component="ul" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {shown.map((look) => (
          <Typography
            key={look.id}
            component="li"
            variant="body2"
            sx={{ overflowWrap: 'anywhere' }}
          >
            {look.actorName ?? 'A deleted account'}
            <Caption>
              {whatWasDone(look)} · {onSchoolClock(look.at)}
            </Caption>
          </Typography>
        ))}
      </Stack>
      {more}
      {shown.length === looks.items.length && <Pager paged={looks} onChange={onTurn} />}
    </div>
  );
}
