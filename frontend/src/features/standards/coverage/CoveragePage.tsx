// Coverage: which standards a class has been taught, has planned, was assessed in or has not met.
import { Box } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { asStandard, everyNode, leavesOf, outlineOf } from '@/domain/standards/outline';
import type { Standard } from '@/domain/standards/tags';
import { Caption } from '@/ui/Caption';
import { FilterSelect } from '@/ui/FilterSelect';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { useFilter } from '@/ui/useListFilters';
import { useStandardSetQuery, useStandardSetsQuery } from '@/widgets/standards/libraryApi';
import { StandardsTabs } from '@/widgets/standards/StandardsTabs';
import { FILTER_BAR } from '../filterBar';
import { NoClasses } from '../NoClasses';
import { useShownClass, type ShownClass } from '../useShownClass';
import { CoverageList } from './CoverageList';

export default function CoveragePage() {
  const { inClass, select, query } = useShownClass();
  const [setId, chooseSet] = useFilter('set');
  const sets = useStandardSetsQuery(undefined);
  const chosen = useStandardSetQuery(setId, { skip: setId === '' });

  function list(shown: ShownClass) {
    if (setId === '') return <CoverageList shown={shown} standards={shown.levels.standards} />;
    return (
      <Loaded query={{ ...chosen, data: chosen.currentData }}>
        {(outline) => <CoverageList shown={shown} standards={standardsOfSet(outline, shown)} />}
      </Loaded>
    );
  }

  const options = (sets.data ?? []).map(({ id, title }) => ({ value: id, label: title }));
  if (setId && !options.some(({ value }) => value === setId)) {
    options.push({ value: setId, label: 'The chosen set' });
  }
  return (
    <Page title="Coverage">
      <StandardsTabs />
      {!inClass && <NoClasses />}
      {inClass && (
        <>
          <Box sx={FILTER_BAR}>
            <FilterSelect {...select} />
            <FilterSelect
              label="Standards shown"
              allLabel="This class’s standards"
              options={options}
              value={setId}
              onChange={chooseSet}
            />
            {sets.isError && <Caption>The sets could not be loaded.</Caption>}
          </Box>
          <Loaded query={query}>{list}</Loaded>
        </>
      )}
    </Page>
  );
}

/** The set's lowest standards, and any heading or retired standard that the class itself uses. */
function standardsOfSet(
  outline: Schemas['StandardSetOutline'],
  { levels }: ShownClass,
): Standard[] {
  const used = new Set(levels.standards.map(({ standardId }) => standardId));
  const roots = outlineOf(outline.standards, ({ id, retired }) => !retired || used.has(id));
  const leaves = new Set(leavesOf(roots));
  return everyNode(roots)
    .filter((node) => leaves.has(node) || used.has(node.item.id))
    .map((node) => asStandard(node, outline.set.scale));
}
