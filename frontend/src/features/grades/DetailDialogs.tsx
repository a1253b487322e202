// Shows the dialogs about one cell, student or assignment that the URL asks for.
import { selectAssignments, selectStandings } from '@/domain/gradebook/gradebook';
import { useAllRecords } from '@/sync/hooks';
import { ViewDialog } from '@/ui/ViewDialog';
import { Directions } from '@/widgets/files/Directions';
import { CopyAssignmentDialog } from './assignment/CopyAssignmentDialog';
import { SectionsDialog } from './assignment/SectionsDialog';
import { ACTIONS, type ActionName } from './assignment/useAssignmentActions';
import { CellDialog } from './cell/CellDialog';
import { DistributionDialog } from './DistributionDialog';
import { EnrollmentDialog } from './EnrollmentDialog';
import { findCell, standingKey, type OpenDialogs } from './useOpenDialogs';

export default function DetailDialogs({ dialogs }: { dialogs: OpenDialogs }) {
  const records = useAllRecords();
  const standings = selectStandings(records);

  function sectionWith(assignmentId?: string) {
    const assignment = selectAssignments(records).find(({ id }) => id === assignmentId);
    const inClass = records.class[assignment?.classId ?? ''];
    return assignment && inClass && { assignment, inClass };
  }

  const cell = findCell(standings, dialogs.cell);
  if (cell) return <CellDialog {...cell} standings={standings} dialogs={dialogs} />;

  const final = standings.find((each) => standingKey(each) === dialogs.finals);
  if (final)
    return (
      <EnrollmentDialog
        name={dialogs.nameOf(final)}
        standing={final}
        onClose={() => dialogs.setFinals(null)}
      />
    );

  const charted = sectionWith(dialogs.distribution)?.assignment;
  if (charted)
    return (
      <DistributionDialog
        assignment={charted}
        standings={standings}
        onClose={() => dialogs.setDistribution(null)}
      />
    );

  const read = sectionWith(dialogs.directions)?.assignment;
  if (read)
    return (
      <ViewDialog title={read.title} onClose={() => dialogs.setDirections(null)}>
        <Directions instructions={read.instructions ?? null} attachments={read.attachments ?? []} />
      </ViewDialog>
    );

  const [action = '', askedId] = dialogs.asked.split('_');
  const asked = sectionWith(askedId);
  if (asked && Object.hasOwn(ACTIONS, action))
    return (
      <SectionsDialog
        action={action as ActionName}
        source={asked}
        onClose={() => dialogs.setAsked(null)}
      />
    );

  const copied = sectionWith(dialogs.copied);
  return copied && <CopyAssignmentDialog source={copied} onClose={() => dialogs.setCopied(null)} />;
}
