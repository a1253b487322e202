// Grade Tracker: each student's current grade, the grid of scores, and each class's rules.
import Add from '@mui/icons-material/Add?plain';
import { useState } from 'react';
import { classOptions, selectArchivedClasses, selectClasses } from '@/domain/classes/roster';
import { useRecords } from '@/sync/hooks';
import { useChosenClass } from '@/sync/useChosenClass';
import { FilterSelect } from '@/ui/FilterSelect';
import { lazyOverlay, lazyPart } from '@/ui/lazy/lazyPart';
import { Page } from '@/ui/Page';
import { Button, LinkButton } from '@/ui/plain/Button';
import { Tabs } from '@/ui/plain/Tabs';
import { useHasPainted } from '@/ui/useHasPainted';
import { useIsPhone } from '@/ui/useIsPhone';
import { useUrlParam } from '@/ui/useUrlParam';
import { TermPicker } from '@/widgets/grades/TermPicker';
import { useChosenTerm } from '@/widgets/grades/useChosenTerm';
import { finalsLink } from './finalsLink';
import { GradeExports } from './GradeExports';
import styles from './GradeTrackerPage.module.css';
import { GridTab } from './grid/GridTab';
import { useOpenDialogs } from './useOpenDialogs';
import { useTab } from './useTab';

const ArchivedGradebook = lazyPart(() => import('./ArchivedGradebook'));
const DetailDialogs = lazyOverlay(() => import('./DetailDialogs'));
const GradeDialogs = lazyOverlay(() => import('./GradeDialogs'));
const OverviewTab = lazyPart(() => import('./OverviewTab'));
const RubricDialogs = lazyOverlay(() => import('./rubric/RubricDialogs'));
const ScoringPanel = lazyOverlay(() => import('./rubric/ScoringPanel'));
const SettingsTab = lazyPart(() => import('./settings/SettingsTab'));

export default function GradeTrackerPage() {
  const [classId] = useUrlParam('class');
  const archived = useRecords(selectArchivedClasses).find(({ id }) => id === classId);
  return archived ? <ArchivedGradebook inClass={archived} /> : <OpenGradebooks />;
}

function OpenGradebooks() {
  const classes = useRecords(selectClasses);
  const [picked, choose] = useChosenClass();
  const [wantedTab, setTab] = useTab();
  const isPhone = useIsPhone();
  const [toolbar, setToolbar] = useState<Element | null>(null);
  // Setting `toolbar` renders the page again, which must not hold up the grid's first paint.
  const hasPainted = useHasPainted();

  // The grid and the settings are always those of one class.
  const oneClass = ['grid', 'settings'].includes(wantedTab) ? (picked ?? classes[0]) : undefined;
  const tab = oneClass ? wantedTab : 'overview';
  const chosen = oneClass ?? picked;
  const dialogs = useOpenDialogs({ showsOverview: tab === 'overview' });
  const period = useChosenTerm(chosen ? [chosen] : classes);

  function changeTab(next: string) {
    dialogs.leaveLinkedColumn();
    setTab(next);
  }

  function changeClass(classId: string) {
    dialogs.leaveLinkedColumn();
    // Name the tab, or leaving All Classes could change it to the view last used.
    setTab(tab);
    choose(classId);
  }

  function changeTerm(choice: string) {
    dialogs.leaveLinkedColumn();
    period.choose(choice);
  }

  const tabs = [
    { value: 'overview', label: 'Overview' },
    { value: 'grid', label: 'Grid', disabled: classes.length === 0 },
    { value: 'settings', label: 'Class Settings', disabled: classes.length === 0 },
  ];
  const bar = (
    <div className={styles.bar}>
      <Tabs label="View" tabs={tabs} value={tab} className={styles.tabs} onChange={changeTab} />
      {oneClass && (
        <FilterSelect
          label="Class shown"
          value={oneClass.id}
          onChange={changeClass}
          options={classOptions(classes)}
        />
      )}
      {tab !== 'settings' && <TermPicker {...period} choose={changeTerm} />}
      {tab === 'grid' && <div ref={hasPainted ? setToolbar : null} className={styles.toolbar} />}
    </div>
  );

  return (
    <Page
      title="Grade Tracker"
      subtitle={!oneClass && !isPhone && (chosen?.name ?? 'All classes')}
      primary={
        <Button
          variant="contained"
          startIcon={<Add />}
          onClick={() => dialogs.setAssignment('new')}
        >
          Add Assignment
        </Button>
      }
      actions={
        <>
          <LinkButton variant="outlined" to={finalsLink(chosen, period.term)}>
            Finals
          </LinkButton>
          <LinkButton variant="outlined" to="/rubrics">
            Rubrics
          </LinkButton>
          <GradeExports chosen={chosen} term={tab === 'settings' ? null : period.term} />
          {!oneClass && (
            <Button variant="outlined" onClick={() => dialogs.setGrade({})}>
              Add Grades
            </Button>
          )}
        </>
      }
    >
      {bar}
      {oneClass && tab === 'grid' && (
        <GridTab key={oneClass.id} inClass={oneClass} dialogs={dialogs} toolbar={toolbar} />
      )}
      {oneClass && tab === 'settings' && <SettingsTab inClass={oneClass} />}
      {!oneClass && (
        <OverviewTab
          chosen={chosen}
          term={period.term}
          onChooseTerm={changeTerm}
          onChooseClass={changeClass}
          dialogs={dialogs}
        />
      )}
      {dialogs.isAnyOpen && (
        <>
          <GradeDialogs chosen={chosen} dialogs={dialogs} />
          <DetailDialogs dialogs={dialogs} />
        </>
      )}
      {dialogs.rubricOf && <RubricDialogs dialogs={dialogs} />}
      {dialogs.scoring && !dialogs.cell && <ScoringPanel dialogs={dialogs} />}
    </Page>
  );
}
