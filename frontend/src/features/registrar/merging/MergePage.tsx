// The students who seem to be duplicates, or the two that `?first=` and `?second=` name.
import MergeOutlined from '@mui/icons-material/MergeOutlined';
import { Button, Card } from '@mui/material';
import { useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { Pager } from '@/ui/Pager';
import { mergingApi } from './api';
import { MergeOffers } from './MergeOffers';
import { PickStudents } from './PickStudents';

export default function MergePage() {
  const [params] = useSearchParams();
  const [first, second] = [params.get('first'), params.get('second')];
  if (!first || !second) return <Suggestions />;
  return <PickedPair key={first + second} first={first} second={second} />;
}

function Suggestions() {
  const [page, setPage] = useState(0);
  const [isPicking, setPicking] = useState(false);
  const query = mergingApi.useMergeOffersQuery(page);
  return (
    <MergeOffers
      offers={query.error ? [] : (query.data?.items ?? [])}
      action={
        <Button variant="outlined" onClick={() => setPicking(true)}>
          Pick Two Students
        </Button>
      }
      onMerged={() => setPage(0)}
    >
      <Loaded query={query}>
        {(paged) => (
          <>
            {paged.items.length === 0 && (
              <Card>
                <EmptyState
                  icon={<MergeOutlined />}
                  title="No duplicates found"
                  text="Students appear here when they share a school ID, an email or a name. You can also pick any two."
                />
              </Card>
            )}
            <Pager paged={paged} onChange={setPage} />
          </>
        )}
      </Loaded>
      {isPicking && <PickStudents onClose={() => setPicking(false)} />}
    </MergeOffers>
  );
}

function PickedPair(pair: { first: string; second: string }) {
  const query = mergingApi.usePickedOfferQuery(pair);
  const navigate = useNavigate();
  const openRecord = (id = '') => void navigate(`/admin/students/${id}`, { replace: true });
  return (
    <MergeOffers
      offers={query.data && !query.error ? [query.data] : []}
      action={
        <Button variant="outlined" component={Link} to="/admin/merge">
          All Suggestions
        </Button>
      }
      onMerged={([merge]) => openRecord(merge?.studentIds[0])}
    >
      <Loaded query={query}>{() => null}</Loaded>
    </MergeOffers>
  );
}
