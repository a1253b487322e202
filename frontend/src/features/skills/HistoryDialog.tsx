// One student's skills over time, and every record behind them.
import { Button } from '@mui/material';
import { removal } from '@/domain/records/edits';
import {
  isDatedAhead,
  newestFirst,
  observationsOf,
  observedLevel,
  selectSkills,
  skillSeries,
  type Observation,
  type StudentProgress,
} from '@/domain/skills/skillProgress';
import { lockReason } from '@/domain/schedule/calendar';
import { levelNumber, LEVELS, levelTone } from '@/domain/standards/scale';
import { formatDay } from '@/lib/dates';
import { useRecords } from '@/sync/hooks';
import { useDelete } from '@/sync/undoHooks';
import { Caption } from '@/ui/Caption';
import { TrendChart } from '@/ui/chart/TrendChart';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { RowActions } from '@/ui/RowActions';
import { StatusChip } from '@/ui/StatusChip';
import { ViewDialog } from '@/ui/ViewDialog';
import { StandardLevel } from './StandardLevel';
import type { ProgressDialogs } from './useProgressDialogs';

const COLUMNS: Column<Observation>[] = [
  {
    title: 'Skill',
    cell: ({ skill, record }) => (
      <>
        {skill.name}
        <Caption>
          {[formatDay(record.date), record.title, record.notes].filter(Boolean).join(' · ')}
        </Caption>
        {isDatedAhead(record) && (
          <Caption>This date is in the future. Edit it to correct it.</Caption>
        )}
      </>
    ),
  },
  {
    title: 'Level',
    cell: (each) => (
      <StatusChip
        label={observedLevel(each)}
        tone={levelTone(each.scale, levelNumber(each.record.level))}
      />
    ),
  },
];

interface HistoryDialogProps {
  progress: StudentProgress;
  dialogs: ProgressDialogs;
}

export function HistoryDialog({ progress, dialogs }: HistoryDialogProps) {
  const deleteWithUndo = useDelete();
  const { student, standards } = progress;
  const observations = observationsOf([progress]).sort(newestFirst);

  // The chart's axis is the skills' scale, so it has those that a class uses, but no other standard.
  const skills = useRecords(selectSkills);
  const classSeries = standards
    .filter(({ result }) => skills.some(({ id }) => id === result.standard.standardId))
    .map(({ standing, result: { standard, evidence } }) => ({
      name: `${standard.name} (${standing.class.name})`,
      points: evidence.map(({ date, level }) => ({ day: date, value: level })),
    }));

  function isLocked({ classId, date }: Observation['record']) {
    return (
      lockReason(
        student.classes.find(({ id }) => id === classId),
        date,
      ) !== null
    );
  }

  function remove(recordId: string) {
    deleteWithUndo(removal('progressRecord', recordId), {
      question: 'Are you sure you want to delete this progress record?',
      done: 'Progress record deleted',
    });
  }

  return (
    <ViewDialog
      title={`Skill history of ${student.label}`}
      maxWidth="md"
      onClose={() => dialogs.setHistory(null)}
      actions={
        <Button variant="contained" onClick={() => dialogs.openRecord('new', student.id)}>
          Record Progress
        </Button>
      }
    >
      <TrendChart
        apart
        label="Skill levels over time"
        levels={LEVELS}
        series={[...skillSeries(progress), ...classSeries]}
      />
      {standards.map((each) => (
        <StandardLevel key={each.result.standard.id} {...each} />
      ))}
      {observations.length + standards.length === 0 && <EmptyState title="No progress recorded" />}
      {observations.length > 0 && (
        <DataTable
          label="Progress records"
          columns={COLUMNS}
          rows={observations}
          rowKey={({ record }) => record.id}
          actions={({ skill, record }) => (
            <RowActions
              name={`${skill.name} on ${formatDay(record.date)}`}
              onEdit={() => dialogs.openRecord(record.id)}
              onDelete={isLocked(record) ? undefined : () => remove(record.id)}
            />
          )}
        />
      )}
    </ViewDialog>
  );
}
