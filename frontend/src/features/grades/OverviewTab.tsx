// Each student's current grade and the list of assignments, for one class or all.
import { Alert } from '@mui/material';
import { useMemo } from 'react';
import { assignmentsIn, selectAssignments, selectStandings } from '@/domain/gradebook/gradebook';
import { areAllByStandards } from '@/domain/gradebook/gradeFigures';
import type { Class } from '@/domain/records/records';
import { useRecords } from '@/sync/hooks';
import { TwoColumns } from '@/ui/TwoColumns';
import { ByStandardsNote } from '@/widgets/grades/ByStandardsNote';
import { Cover } from '@/widgets/projector/Covered';
import { AssignmentsCard } from './AssignmentsCard';
import { GradeStats } from './GradeStats';
import { OverviewCard } from './OverviewCard';
import type { OpenDialogs } from './useOpenDialogs';

interface OverviewTabProps {
  chosen?: Class;
  onChooseClass: (classId: string) => void;
  dialogs: OpenDialogs;
}

export default function OverviewTab({ chosen, onChooseClass, dialogs }: OverviewTabProps) {
  const allStandings = useRecords(selectStandings);
  const standings = useMemo(
    () => allStandings.filter((standing) => !chosen || standing.class.id === chosen.id),
    [allStandings, chosen],
  );
  const assignments = useRecords((records) =>
    chosen ? assignmentsIn(records, chosen.id) : selectAssignments(records),
  );
  return (
    <>
      {areAllByStandards(standings) ? (
        <Alert severity="info" role="note">
          <ByStandardsNote inClass={chosen} />
        </Alert>
      ) : (
        <GradeStats standings={standings} />
      )}
      <TwoColumns
        main={
          dialogs.isPrivate ? (
            <Cover onShow={dialogs.showAnyway} />
          ) : (
            <OverviewCard
              standings={standings}
              allStandings={allStandings}
              chosenId={chosen?.id ?? ''}
              onChooseClass={onChooseClass}
              dialogs={dialogs}
            />
          )
        }
        side={<AssignmentsCard assignments={assignments} standings={standings} dialogs={dialogs} />}
      />
    </>
  );
}
