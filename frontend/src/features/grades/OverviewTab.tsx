// Each student's current grade and the list of assignments, for one class or all.
import { Alert } from '@mui/material';
import { useMemo } from 'react';
import { assignmentsIn, selectAssignments, selectStandings } from '@/domain/gradebook/gradebook';
import { areAllByStandards } from '@/domain/gradebook/gradeFigures';
import { termStanding, workInTerm } from '@/domain/gradebook/termStanding';
import type { Class } from '@/domain/records/records';
import type { Term } from '@/domain/schedule/calendar';
import { termIndexIn, WHOLE_YEAR } from '@/domain/schedule/chosenTerm';
import { useRecords } from '@/sync/hooks';
import { TwoColumns } from '@/ui/TwoColumns';
import { ByStandardsNote } from '@/widgets/grades/ByStandardsNote';
import { Cover } from '@/widgets/projector/Covered';
import { AssignmentsCard } from './AssignmentsCard';
import { GradeStats } from './GradeStats';
import { SavedOutOfView } from './grid/SavedOutOfView';
import { OverviewCard } from './OverviewCard';
import type { OpenDialogs } from './useOpenDialogs';

interface OverviewTabProps {
  chosen?: Class;
  /** Null for the whole year. */
  term: Term | null;
  onChooseTerm: (choice: string) => void;
  onChooseClass: (classId: string) => void;
  dialogs: OpenDialogs;
}

export default function OverviewTab(props: OverviewTabProps) {
  const { chosen, term, onChooseTerm, onChooseClass, dialogs } = props;
  const allStandings = useRecords(selectStandings);
  const standings = useMemo(
    () =>
      allStandings
        .filter((standing) => !chosen || standing.class.id === chosen.id)
        .map((standing) => termStanding(standing, term)),
    [allStandings, chosen, term],
  );
  const allWork = useRecords((records) =>
    chosen ? assignmentsIn(records, chosen.id) : selectAssignments(records),
  );
  const classes = useRecords((records) => records.class);
  const assignments = workInTerm(classes, allWork, term);
  const savedIn = classes[allWork.find(({ id }) => id === dialogs.justSaved)?.classId ?? ''];
  return (
    <>
      {savedIn && (
        <SavedOutOfView
          assignmentId={dialogs.justSaved}
          inClass={savedIn}
          filter={{ term: termIndexIn(savedIn, term), category: null }}
          onClose={() => dialogs.setJustSaved('')}
        />
      )}
      {areAllByStandards(standings) ? (
        <Alert severity="info" role="note">
          <ByStandardsNote inClass={chosen} />
        </Alert>
      ) : (
        <GradeStats term={term} standings={standings} />
      )}
      <TwoColumns
        main={
          dialogs.isPrivate ? (
            <Cover onShow={dialogs.showAnyway} />
          ) : (
            <OverviewCard
              standings={standings}
              term={term}
              allStandings={allStandings}
              chosenId={chosen?.id ?? ''}
              onChooseClass={onChooseClass}
              dialogs={dialogs}
            />
          )
        }
        side={
          <AssignmentsCard
            assignments={assignments}
            term={term}
            elsewhere={allWork.length - assignments.length}
            onShowYear={() => onChooseTerm(WHOLE_YEAR)}
            standings={standings}
            dialogs={dialogs}
          />
        }
      />
    </>
  );
}
