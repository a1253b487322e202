// An archived class's grid, for reading: its scores, feedback, explanations and history.
import { Button, Card } from '@mui/material';
import { useMemo } from 'react';
import { Link } from 'react-router-dom';
import { classLabel } from '@/domain/classes/roster';
import { archivedStandings, workOfClass } from '@/domain/gradebook/past';
import type { Class, Records } from '@/domain/records/records';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { useWithArchives } from '@/widgets/grades/useWithArchives';
import { CellDialog } from './cell/CellDialog';
import { GridTab } from './grid/GridTab';
import { StandingDialog } from './StandingDialog';
import { findCell, standingKey, useOpenDialogs } from './useOpenDialogs';

export default function ArchivedGradebook({ inClass }: { inClass: Class }) {
  const whole = useWithArchives([inClass]);
  return (
    <Page
      title="Grade Tracker"
      subtitle={`${classLabel(inClass)} is archived, so nothing here can be changed.`}
      actions={
        <Button variant="outlined" component={Link} to={`/classes/${inClass.id}`}>
          Export, Print or Bring Back
        </Button>
      }
    >
      <Loaded query={whole}>{(records) => <Grid inClass={inClass} records={records} />}</Loaded>
    </Page>
  );
}

function Grid({ inClass, records }: { inClass: Class; records: Records }) {
  const dialogs = useOpenDialogs();
  const archive = useMemo(
    () => ({
      standings: archivedStandings(records, inClass.id),
      assignments: workOfClass(records, inClass.id),
      records,
    }),
    [records, inClass.id],
  );
  const standing = archive.standings.find((each) => standingKey(each) === dialogs.standing);
  const cell = findCell(archive.standings, dialogs.cell);

  if (archive.standings.length === 0 || archive.assignments.length === 0) {
    return (
      <Card>
        <EmptyState title="This class has no grades" />
      </Card>
    );
  }
  return (
    <div>
      <GridTab inClass={inClass} dialogs={dialogs} toolbar={null} archive={archive} />
      {standing && <StandingDialog standing={standing} dialogs={dialogs} />}
      {cell && (
        <CellDialog {...cell} standings={archive.standings} archive={records} dialogs={dialogs} />
      )}
    </div>
  );
}
