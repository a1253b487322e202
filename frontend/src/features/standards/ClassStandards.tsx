// One class's standards: the grid, or the list on which she records, and the dialogs over them.
import ChecklistOutlined from '@mui/icons-material/ChecklistOutlined';
import { Alert, Button, Card } from '@mui/material';
import { useMemo, useState } from 'react';
import { lockReason } from '@/domain/schedule/calendar';
import { resultsIn } from '@/domain/standards/classLevels';
import type { ClassStandard } from '@/domain/standards/classStandards';
import { heldNote } from '@/domain/standards/levelsTable';
import type { Occasion } from '@/domain/standards/marking';
import { freeOccasion } from '@/domain/standards/occasions';
import { formatDay, today } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { useNotify } from '@/ui/feedback/useNotify';
import { useIsPhone } from '@/ui/useIsPhone';
import { dateProblem } from '@/widgets/standards/evidenceForm';
import { CellDialog } from './CellDialog';
import { EarlierRecordsOffer } from './EarlierRecordsOffer';
import { MasteryGrid } from './grid/MasteryGrid';
import { GroupsDialog } from './GroupsDialog';
import { Recorder } from './recording/Recorder';
import { useMarking } from './recording/useMarking';
import { StandardsList } from './StandardsList';
import type { ShownClass } from './useShownClass';
import { useStandardActions } from './useStandardActions';
import type { StandardsView } from './useStandardsView';

export function ClassStandards({ shown, view }: { shown: ShownClass; view: StandardsView }) {
  const { inClass, records, levels, past } = shown;
  const isPhone = useIsPhone();
  const notify = useNotify();
  const marking = useMarking();
  const actionsOf = useStandardActions(shown, view);
  /** The mark that she typed in the grid. Recording goes on from the next student. */
  const [typed, setTyped] = useState<{ studentId: string; occasion: Occasion }>();
  if (typed && !view.recording) setTyped(undefined);

  const find = (id: string) => levels.standards.find(({ standardId }) => standardId === id);
  const listed = useMemo(() => {
    const inStrand = levels.standards.filter(({ strand }) => strand && strand === view.strand);
    return inStrand.length > 0 ? inStrand : levels.standards;
  }, [levels.standards, view.strand]);
  const recorded = view.recording ? (find(view.recording) ?? listed[0]) : undefined;
  const [lastRecorded, setLastRecorded] = useState('');
  if (recorded && recorded.standardId !== lastRecorded) setLastRecorded(recorded.standardId);
  const grouped = find(view.groups);
  const [studentId, standardId = ''] = view.cell.split('_');
  const cell = resultsIn(levels, standardId).find((it) => it.standing.student.id === studentId);

  function typeLevel(forStudent: string, standard: ClassStandard, level: number) {
    const date = past?.end ?? today();
    const problem = dateProblem(inClass, date);
    if (problem) {
      notify({ message: problem, severity: 'warning' });
      return;
    }
    const day = { classId: inClass.id, standardId: standard.standardId, date };
    const occasion = freeOccasion(records, day, forStudent);
    marking.mark(occasion, forStudent, level);
    setTyped({ studentId: forStudent, occasion });
    view.setRecording(standard.standardId);
  }

  if (listed.length === 0) return <NoStandards shown={shown} view={view} />;
  const note = !recorded && heldNote(levels);
  const overview = { levels, standards: listed, actionsOf, view };
  return (
    <>
      {past && (
        <Alert severity="info" role="note">
          These are the levels at the end of {past.name}, without any later evidence.
          {!lockReason(inClass, past.end) &&
            ` A level that you record now is dated ${formatDay(past.end)}, so that it counts in ${past.name}.`}
        </Alert>
      )}
      {!inClass.archived && !past && <EarlierRecordsOffer shown={shown} />}
      {note && <Caption>{note}</Caption>}
      {recorded && (
        <Recorder shown={shown} standard={recorded} marking={marking} typed={typed} view={view} />
      )}
      {!recorded && isPhone && (
        <StandardsList {...overview} isReadOnly={Boolean(inClass.archived)} />
      )}
      {!recorded && !isPhone && (
        <MasteryGrid
          {...overview}
          startAt={lastRecorded}
          onLevel={inClass.archived ? undefined : typeLevel}
        />
      )}
      {cell && (
        <CellDialog key={view.cell} {...cell} past={past} onClose={() => view.setCell(null)} />
      )}
      {grouped && (
        <GroupsDialog shown={shown} standard={grouped} onClose={() => view.setGroups(null)} />
      )}
    </>
  );
}

function NoStandards({ shown: { inClass }, view }: { shown: ShownClass; view: StandardsView }) {
  const add = (
    <Button variant="contained" onClick={() => view.setAdding('new')}>
      Add Standards
    </Button>
  );
  return (
    <Card>
      <EmptyState
        icon={<ChecklistOutlined />}
        title={`${inClass.name} has no standards`}
        text={
          !inClass.archived &&
          'Choose them from a set, or from your skills. Then record each student’s level with one key or tap.'
        }
        action={!inClass.archived && add}
      />
    </Card>
  );
}
