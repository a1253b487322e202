// Standards: each student's mastery of each of a class's standards, and recording levels.
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Button } from '@mui/material';
import { classLabel } from '@/domain/classes/roster';
import { fileNameIn } from '@/domain/schedule/chosenTerm';
import { levelsTable } from '@/domain/standards/levelsTable';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { TableExportMenu } from '@/ui/TableExportMenu';
import { TermPicker } from '@/widgets/grades/TermPicker';
import { StandardsTabs } from '@/widgets/standards/StandardsTabs';
import { AddStandards } from './AddStandards';
import { ClassBar } from './ClassBar';
import { ClassStandards } from './ClassStandards';
import { NoClasses } from './NoClasses';
import { PrintedLevels } from './PrintedLevels';
import { useShownClass } from './useShownClass';
import { useShownTerm } from './useShownTerm';
import { useStandardsView } from './useStandardsView';

export default function StandardsPage() {
  const view = useStandardsView();
  const { inClass, select, query } = useShownClass({ withLeavers: view.withLeavers });
  const { period, shown } = useShownTerm(inClass, query.data);
  const hasStandards = shown !== undefined && shown.levels.standards.length > 0;
  const mayChange = inClass !== undefined && !inClass.archived;

  const actions = hasStandards && (
    <>
      <TableExportMenu
        label="Export"
        filename={fileNameIn(`standards_${classLabel(shown.inClass)}`, shown.past ?? null)}
        sheet="Standards"
        getTable={() => levelsTable(shown.levels)}
        getDocument={() => <PrintedLevels inClass={shown.inClass} levels={shown.levels} />}
      />
      {mayChange && (
        <Button variant="outlined" onClick={() => view.setAdding('new')}>
          Add Standards
        </Button>
      )}
    </>
  );
  const record = hasStandards && mayChange && !view.recording && (
    <Button
      variant="contained"
      startIcon={<EditOutlined />}
      onClick={() => view.setRecording('new')}
    >
      Record Levels
    </Button>
  );

  return (
    <Page title="Standards" actions={actions} primary={record}>
      <StandardsTabs />
      {inClass ? (
        <>
          <ClassBar
            inClass={inClass}
            select={select}
            shown={shown}
            view={view}
            termPicker={<TermPicker {...period} />}
          />
          <Loaded query={{ ...query, data: shown }}>
            {(loaded) => <ClassStandards key={inClass.id} shown={loaded} view={view} />}
          </Loaded>
        </>
      ) : (
        <NoClasses />
      )}
      {mayChange && view.adding && (
        <AddStandards inClass={inClass} onClose={() => view.setAdding(null)} />
      )}
    </Page>
  );
}
