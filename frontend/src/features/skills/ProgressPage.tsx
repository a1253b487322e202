// Student Progress: each student's level in each skill, and progress reports.
import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { isInClass } from '@/domain/classes/roster';
import {
  findProgress,
  observationsOf,
  selectOwnRecords,
  selectProgress,
  selectSkills,
} from '@/domain/skills/skillProgress';
import { matches } from '@/lib/text';
import { useAllRecords, useLive, useRecords } from '@/sync/hooks';
import { useChosenClass } from '@/sync/useChosenClass';
import { ExportButtons } from '@/ui/ExportButtons';
import { NeedsStudentsDialog } from '@/ui/NeedsStudentsDialog';
import { Page } from '@/ui/Page';
import { TwoColumns } from '@/ui/TwoColumns';
import { useFilter, usePage } from '@/ui/useListFilters';
import { EvidenceDialog } from '@/widgets/standards/EvidenceDialog';
import { StandardsTabs } from '@/widgets/standards/StandardsTabs';
import { AchievementsCard } from './AchievementsCard';
import { HistoryDialog } from './HistoryDialog';
import { ObjectivesCard } from './ObjectivesCard';
import { ProgressStats } from './ProgressStats';
import { progressTable } from './progressTable';
import { RecordDialog } from './RecordDialog';
import { ReportDialog } from './ReportDialog';
import { SkillDialog } from './SkillDialog';
import { StudentsCard } from './StudentsCard';
import { useProgressDialogs, type ProgressDialogs } from './useProgressDialogs';

export default function ProgressPage() {
  const everyone = useRecords(selectProgress);
  const [chosen, setChosen] = useChosenClass();
  const [query, setQuery] = useFilter('q');
  const [, setPage] = usePage();
  const dialogs = useProgressDialogs();

  const listed = everyone.filter(
    ({ student }) =>
      (!chosen || isInClass(student, chosen.id)) && matches(query, student.label, student.name),
  );
  const observations = observationsOf(listed);

  function choose(classId: string) {
    setPage(0);
    setChosen(classId);
  }

  return (
    <Page
      title="Student Progress"
      actions={
        <>
          <ExportButtons
            label="Export Progress"
            filename="student_progress"
            title={`Student Progress: ${chosen?.name ?? 'All Classes'}`}
            getTable={(format) => progressTable(listed, format)}
          />
          <Button variant="outlined" onClick={() => dialogs.setSkill('new')}>
            Add Skill
          </Button>
        </>
      }
      primary={
        <Button variant="contained" startIcon={<Add />} onClick={() => dialogs.openRecord('new')}>
          Record Progress
        </Button>
      }
    >
      <StandardsTabs />
      <ProgressStats listed={listed} scope={chosen?.name ?? 'All classes'} />
      <TwoColumns
        main={
          <StudentsCard
            listed={listed}
            total={everyone.length}
            filters={{ query, setQuery, classId: chosen?.id ?? '', choose }}
            dialogs={dialogs}
          />
        }
        side={
          <>
            <ObjectivesCard observations={observations} onEdit={dialogs.setSkill} />
            <AchievementsCard observations={observations} />
          </>
        }
      />
      <OpenDialogs dialogs={dialogs} />
    </Page>
  );
}

function OpenDialogs({ dialogs }: { dialogs: ProgressDialogs }) {
  const everyone = useRecords(selectProgress);
  const skills = useRecords(selectSkills);
  const skill = useLive('skill').find(({ id }) => id === dialogs.skill);
  const record = useRecords(selectOwnRecords).find(({ id }) => id === dialogs.record);
  const records = useAllRecords();
  const find = (studentId: string) => findProgress(records, studentId);
  const history = find(dialogs.history);
  const evidence = records.progressRecord[dialogs.record];
  const assessed = find(evidence?.studentId ?? '')?.standards.find(({ result }) =>
    result.evidence.some((piece) => piece.record?.id === dialogs.record),
  );
  const closeRecord = () => dialogs.openRecord(null);
  const closeReport = () => dialogs.setReport(null);

  if (everyone.length === 0 && (dialogs.record || dialogs.report) && !find(dialogs.report)) {
    return <NeedsStudentsDialog onClose={dialogs.record ? closeRecord : closeReport} />;
  }
  return (
    <>
      {history && <HistoryDialog progress={history} dialogs={dialogs} />}
      {(record ?? dialogs.record === 'new') && (
        <RecordDialog
          record={record}
          presetId={find(dialogs.presetId)?.student.id}
          onClose={closeRecord}
        />
      )}
      {assessed && (
        <EvidenceDialog
          inClass={assessed.standing.class}
          student={assessed.standing.student}
          standard={assessed.result.standard}
          record={evidence}
          onClose={closeRecord}
        />
      )}
      {(skill ?? dialogs.skill === 'new') && (
        <SkillDialog skill={skill} skills={skills} onClose={() => dialogs.setSkill(null)} />
      )}
      {dialogs.report && (
        <ReportDialog
          key={dialogs.report}
          presetId={find(dialogs.report)?.student.id}
          onClose={closeReport}
        />
      )}
    </>
  );
}
