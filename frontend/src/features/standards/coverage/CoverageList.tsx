// The standards with what has been done about each, and the counts by which they are filtered.
import { Box, Button, Card, Chip } from '@mui/material';
import { Link } from 'react-router-dom';
import { isAttending } from '@/domain/standards/classLevels';
import { COVERAGE_STATES, coverageOf, type Coverage } from '@/domain/standards/coverage';
import type { Standard } from '@/domain/standards/tags';
import { today } from '@/lib/dates';
import { matches } from '@/lib/text';
import { DataTable } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { useFilter } from '@/ui/useListFilters';
import { usePagedRows } from '@/ui/usePagedRows';
import { useUrlParam } from '@/ui/useUrlParam';
import type { ShownClass } from '../useShownClass';
import { coverageColumns } from './coverageColumns';
import { CoverageDialog } from './CoverageDialog';

const FILTERS = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, p: 2 };

export function CoverageList({ shown, standards }: { shown: ShownClass; standards: Standard[] }) {
  const { inClass, records, levels } = shown;
  const [query, setQuery] = useFilter('q');
  const [stateId, setStateId] = useFilter('show');
  const [openId, setOpenId] = useUrlParam('standard', '', { push: true });

  const all = coverageOf(records, { classId: inClass.id, levels }, standards, today());
  const found = all.filter(({ standard: { code, name, strand } }) =>
    matches(query, code, name, strand),
  );
  const state = COVERAGE_STATES.find(({ id }) => id === stateId);
  const { shown: rows, pager } = usePagedRows(state ? found.filter(state.holds) : found);
  const opened = all.find(({ standard }) => standard.standardId === openId);
  const students = levels.students.filter(({ standing }) => isAttending(standing, today())).length;

  function chip(id: string, name: string, members: Coverage[]) {
    const isChosen = id === (state?.id ?? '');
    return (
      <Chip
        key={id}
        label={`${name}: ${members.length.toLocaleString('en-US')}`}
        color={isChosen ? 'primary' : 'default'}
        variant={isChosen ? 'filled' : 'outlined'}
        aria-pressed={isChosen}
        onClick={() => setStateId(id)}
      />
    );
  }

  if (all.length === 0) {
    const action = (
      <Button variant="outlined" component={Link} to={`/standards?class=${inClass.id}&add=new`}>
        Add Standards
      </Button>
    );
    const text =
      'Add standards to the class, or choose a set above. Tagged lessons and work then show what is covered.';
    return (
      <Card>
        <EmptyState
          title="No standards here yet"
          text={text}
          action={!inClass.archived && action}
        />
      </Card>
    );
  }
  return (
    <Card>
      <Box sx={FILTERS}>
        {chip('', 'All', found)}
        {COVERAGE_STATES.map(({ id, name, holds }) => chip(id, name, found.filter(holds)))}
        <Box sx={{ flex: 1 }} />
        <SearchField label="Search standards" value={query} onChange={setQuery} />
      </Box>
      {rows.length === 0 ? (
        <EmptyState title="No standards found" text="Try another filter or other words." />
      ) : (
        <DataTable
          label="Coverage"
          columns={coverageColumns(inClass.id, students, setOpenId)}
          rows={rows}
          rowKey={({ standard }) => standard.standardId}
        />
      )}
      <Pager {...pager} />
      {opened && <CoverageDialog shown={shown} coverage={opened} onClose={() => setOpenId(null)} />}
    </Card>
  );
}
