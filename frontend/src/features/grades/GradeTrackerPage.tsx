// Grade Tracker: each student's current grade, the grid of scores, and each class's rules.
import Add from '@mui/icons-material/Add';
import { Box, Button, Tab, Tabs } from '@mui/material';
import { useMemo, useState } from 'react';
import { selectAssignments, selectStandings } from '@/domain/gradebook';
import { gradesTable } from '@/domain/gradesTable';
import { classOptions, selectClasses } from '@/domain/roster';
import { useRecords } from '@/sync/hooks';
import { useChosenClass } from '@/sync/useChosenClass';
import { ExportButtons } from '@/ui/ExportButtons';
import { FilterSelect } from '@/ui/FilterSelect';
import { Page } from '@/ui/Page';
import { TwoColumns } from '@/ui/TwoColumns';
import { useUrlParam } from '@/ui/useUrlParam';
import { AssignmentsCard } from './AssignmentsCard';
import { DetailDialogs } from './DetailDialogs';
import { GradeDialogs } from './GradeDialogs';
import { GradeStats } from './GradeStats';
import { GridTab } from './grid/GridTab';
import { OverviewCard } from './OverviewCard';
import { PrintMenu } from './PrintMenu';
import { SettingsTab } from './settings/SettingsTab';
import { TransferMenu } from './transfer/TransferMenu';
import { useOpenDialogs } from './useOpenDialogs';

export default function GradeTrackerPage() {
  const allStandings = useRecords(selectStandings);
  const allAssignments = useRecords(selectAssignments);
  const classes = useRecords(selectClasses);
  const [picked, choose] = useChosenClass();
  const [wantedTab, setTab] = useUrlParam('tab', 'overview');
  const dialogs = useOpenDialogs();
  const [toolbar, setToolbar] = useState<Element | null>(null);

  // The grid and the settings are always those of one class.
  const oneClass = ['grid', 'settings'].includes(wantedTab) ? (picked ?? classes[0]) : undefined;
  const tab = oneClass ? wantedTab : 'overview';
  const chosen = oneClass ?? picked;
  const standings = useMemo(
    () => allStandings.filter((standing) => !chosen || standing.class.id === chosen.id),
    [allStandings, chosen],
  );
  const assignments = allAssignments.filter(({ classId }) => !chosen || classId === chosen.id);

  function changeTab(next: string) {
    setTab(next);
    dialogs.setPrivate(false);
  }

  const bar = (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mt: -1.5 }}>
      <Tabs
        aria-label="View"
        value={tab}
        onChange={(_, next: string) => changeTab(next)}
        sx={{ flex: '1 1 auto' }}
      >
        <Tab value="overview" label="Overview" />
        <Tab value="grid" label="Grid" disabled={classes.length === 0} />
        <Tab value="settings" label="Class Settings" disabled={classes.length === 0} />
      </Tabs>
      {oneClass && (
        <FilterSelect
          label="Class shown"
          value={oneClass.id}
          onChange={choose}
          options={classOptions(classes)}
        />
      )}
      <Box ref={setToolbar} sx={{ display: 'contents' }} />
    </Box>
  );

  return (
    <Page
      title="Grade Tracker"
      subtitle={!oneClass && (chosen?.name ?? 'All classes')}
      actions={
        <>
          <ExportButtons
            label="Export Grades"
            filename="grades"
            title={`Grades: ${chosen?.name ?? 'all classes'}`}
            getTable={(format) => gradesTable(standings, format === 'csv' ? assignments : [])}
          />
          <TransferMenu chosen={chosen} getTable={() => gradesTable(standings, assignments)} />
          <PrintMenu chosen={chosen} />
          <Button variant="outlined" onClick={() => dialogs.setAssignment('new')}>
            Add Assignment
          </Button>
          {!oneClass && (
            <Button variant="contained" startIcon={<Add />} onClick={() => dialogs.setGrade({})}>
              Add Grades
            </Button>
          )}
        </>
      }
    >
      {bar}
      {oneClass && tab === 'grid' && (
        <GridTab
          key={oneClass.id}
          inClass={oneClass}
          standings={standings}
          dialogs={dialogs}
          toolbar={toolbar}
        />
      )}
      {oneClass && tab === 'settings' && <SettingsTab inClass={oneClass} />}
      {!oneClass && (
        <>
          <GradeStats standings={standings} />
          <TwoColumns
            main={
              <OverviewCard
                standings={standings}
                allStandings={allStandings}
                chosenId={chosen?.id ?? ''}
                onChooseClass={choose}
                dialogs={dialogs}
              />
            }
            side={
              <AssignmentsCard assignments={assignments} standings={standings} dialogs={dialogs} />
            }
          />
        </>
      )}
      <GradeDialogs chosen={chosen} dialogs={dialogs} />
      <DetailDialogs dialogs={dialogs} />
    </Page>
  );
}
