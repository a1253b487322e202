// A set's outline, with a search and what can be done to each standard.
import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined';
import { Box, Button, Checkbox, FormControlLabel } from '@mui/material';
import { useMemo, useState } from 'react';
import { selectClasses } from '@/domain/classes/roster';
import type { Records, Schemas } from '@/domain/records/records';
import { MOST_AT_ONCE } from '@/domain/standards/choices';
import { standardsOfClass } from '@/domain/standards/classStandards';
import { leavesOf, type LibraryStandard, type OutlineNode } from '@/domain/standards/outline';
import { standardLabel } from '@/domain/standards/tags';
import { inWords } from '@/lib/list';
import { useAllRecords } from '@/sync/hooks';
import type { MenuActions } from '@/ui/ActionMenu';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import { RowMenu } from '@/ui/RowMenu';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useUrlParam } from '@/ui/useUrlParam';
import { Outline } from '@/widgets/standards/Outline';
import { StandardText } from '@/widgets/standards/StandardText';
import { useOutline } from '@/widgets/standards/useOutline';
import { useRetireStandardMutation } from './api';
import { StandardDialog } from './StandardDialog';
import { UseInClassDialog } from './UseInClassDialog';

const TOOLS = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 1 };

export function OutlineCard({ outline }: { outline: Schemas['StandardSetOutline'] }) {
  const { set, standards } = outline;
  const records = useAllRecords();
  const [search, setSearch] = useUrlParam('search');
  const [withRetired, setWithRetired] = useState(false);
  const [editing, setEditing] = useState<{ id?: string; parentId?: string } | null>(null);
  const [using, setUsing] = useState<{ node?: OutlineNode } | null>(null);
  const { roots, gradeFilter } = useOutline(standards, withRetired);
  const setRetired = useRetiring(set.id);
  const classNames = useMemo(() => classNamesByStandard(records), [records]);
  const hasClasses = selectClasses(records).length > 0;
  const retiredCount = standards.filter(({ retired }) => retired).length;

  function actionsFor({ item }: OutlineNode): MenuActions {
    if (!set.mayEdit) return {};
    return {
      Edit: () => setEditing({ id: item.id }),
      'Add a standard under it': () => setEditing({ parentId: item.id }),
      [item.retired ? 'Offer again' : 'Retire']: () => setRetired(item, !item.retired),
    };
  }

  function row(node: OutlineNode) {
    const { item } = node;
    const [label, names] = [standardLabel(item), classNames.get(item.id)];
    const under = leavesOf(node.children).length;
    const notes = [
      under > 0 && `${under.toLocaleString('en-US')} under it`,
      names && `In ${inWords(names)}`,
    ];
    return (
      <>
        <Box sx={{ flex: 1, minWidth: 0, py: 0.75 }}>
          <StandardText standard={item} note={item.description} />
          <Caption>{notes.filter(Boolean).join(' · ')}</Caption>
        </Box>
        {item.retired && <StatusChip label="Retired" />}
        {hasClasses && !item.retired && (
          <Button
            size="small"
            aria-label={`Use in a class: ${label}`}
            onClick={() => setUsing({ node })}
            sx={{ flex: 'none', minWidth: 0 }}
          >
            Use
            <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
              &nbsp;in a class
            </Box>
          </Button>
        )}
        <RowMenu label={`Manage ${label}`} actions={actionsFor(node)} />
      </>
    );
  }

  if (standards.length === 0) {
    return (
      <SectionCard title="Standards">
        <EmptyState
          icon={<AccountTreeOutlined />}
          title="No standards yet"
          text={
            set.mayEdit
              ? 'Paste or import a whole list, or add them one at a time.'
              : 'An administrator can add them.'
          }
        />
      </SectionCard>
    );
  }
  const usingAll = hasClasses && roots.length > 0 && leavesOf(roots).length <= MOST_AT_ONCE && (
    <Button variant="outlined" size="small" onClick={() => setUsing({})}>
      Use All in a Class
    </Button>
  );
  return (
    <SectionCard title="Standards" action={search === '' && usingAll}>
      <Box sx={TOOLS}>
        <SearchField label="Search by code or words" value={search} onChange={setSearch} />
        {gradeFilter}
        {retiredCount > 0 && (
          <FormControlLabel
            label={`Show ${retiredCount.toLocaleString('en-US')} retired`}
            checked={withRetired}
            onChange={(_, isOn) => setWithRetired(isOn)}
            control={<Checkbox size="small" />}
            sx={{ ml: 0 }}
          />
        )}
      </Box>
      <Outline roots={roots} typed={search}>
        {row}
      </Outline>
      {editing && (
        <StandardDialog outline={outline} {...editing} onClose={() => setEditing(null)} />
      )}
      {using && (
        <UseInClassDialog set={set} roots={roots} {...using} onClose={() => setUsing(null)} />
      )}
    </SectionCard>
  );
}

function classNamesByStandard(records: Records): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const { id, name } of selectClasses(records)) {
    for (const { standardId } of standardsOfClass(records, id)) {
      names.set(standardId, [...(names.get(standardId) ?? []), name]);
    }
  }
  return names;
}

function useRetiring(setId: string) {
  const attempt = useAttempt();
  const notify = useNotify();
  const [retire] = useRetireStandardMutation();

  return function setRetired(item: LibraryStandard, retired: boolean) {
    async function run() {
      await retire({ path: { id: setId, standard: item.id }, body: { retired } }).unwrap();
      const what = retired
        ? 'is retired. Classes that have it keep it, with its levels'
        : 'is offered again';
      const action = { label: 'Undo', onClick: () => setRetired(item, !retired) };
      notify({ message: `${item.code ?? 'The standard'} ${what}.`, action });
    }
    attempt({ run });
  };
}
