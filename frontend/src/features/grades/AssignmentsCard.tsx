// The assignments, latest first, with how far their grading has come.
import AssignmentOutlined from '@mui/icons-material/AssignmentOutlined';
import { Box, Button, List, ListItem, Typography } from '@mui/material';
import { useState } from 'react';
import { assignmentFigures } from '@/domain/gradebook/gradeFigures';
import { linkedSections } from '@/domain/gradebook/linked/sections';
import type { Standing } from '@/domain/gradebook/standing';
import { formatPercent } from '@/domain/grading/percent';
import { categoryName, categoryOf, rulesOf } from '@/domain/grading/rules';
import type { Assignment } from '@/domain/records/records';
import { lockReason, type Term } from '@/domain/schedule/calendar';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { RowActions } from '@/ui/RowActions';
import { RowMenu } from '@/ui/RowMenu';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { hasDirections } from './assignment/hasDirections';
import { useAssignmentActions } from './assignment/useAssignmentActions';
import { nextUngraded } from './gradeForm';
import { OtherTerms } from './OtherTerms';
import type { OpenDialogs } from './useOpenDialogs';

const PAGE_SIZE = 8;
const ITEM = {
  flexWrap: 'wrap',
  pt: 0.25,
  borderTop: 1,
  borderColor: 'divider',
  overflowWrap: 'anywhere',
};

interface AssignmentsCardProps {
  /** Those of the term, if there is one. */
  assignments: Assignment[];
  term: Term | null;
  /** How many are in other terms. */
  elsewhere: number;
  onShowYear: () => void;
  standings: Standing[];
  dialogs: OpenDialogs;
}

export function AssignmentsCard(props: AssignmentsCardProps) {
  const { assignments, term, elsewhere, onShowYear, ...shared } = props;
  const inTerm = term ? ` in ${term.name}` : '';
  const [limit, setLimit] = useState(PAGE_SIZE);
  const shown = assignments.toReversed().slice(0, limit);
  return (
    <SectionCard title="Assignments" subtitle={plural(assignments.length, 'assignment') + inTerm}>
      {shown.length === 0 ? (
        <EmptyState
          icon={<AssignmentOutlined />}
          title={`No assignments${inTerm} yet`}
          text="Add one, then enter its scores student by student."
        />
      ) : (
        <List disablePadding>
          {shown.map((assignment) => (
            <AssignmentItem key={assignment.id} assignment={assignment} {...shared} />
          ))}
        </List>
      )}
      {assignments.length > limit && (
        <Button fullWidth onClick={() => setLimit(limit * 3)}>
          Show earlier
        </Button>
      )}
      <OtherTerms count={elsewhere} onShow={onShowYear} />
    </SectionCard>
  );
}

type AssignmentItemProps = Pick<AssignmentsCardProps, 'standings' | 'dialogs'> & {
  assignment: Assignment;
};

function AssignmentItem({ assignment, standings, dialogs }: AssignmentItemProps) {
  const records = useAllRecords();
  const act = useAssignmentActions(dialogs);
  const { id, title, totalPoints, dueDate, classId, held } = assignment;
  const { students, graded, average } = assignmentFigures(standings, id);
  const inClass = records.class[classId];
  const isLocked = lockReason(inClass, dueDate) !== null;
  const sections = linkedSections(records, assignment).length + 1;
  const next = !isLocked && nextUngraded(records, assignment);

  return (
    <ListItem disableGutters sx={ITEM}>
      <Typography variant="subtitle2" sx={{ flex: 1, minWidth: 0 }}>
        {title} {held && <StatusChip label="Held" tone="warning" />}
      </Typography>
      {isLocked ? (
        <StatusChip label="Locked" />
      ) : (
        <RowActions
          name={title}
          onEdit={() => dialogs.setAssignment(id)}
          onDelete={() => act('delete', assignment)}
        />
      )}
      <RowMenu
        label={`More for ${title}`}
        actions={{
          ...(hasDirections(assignment) && {
            'Instructions and files': () => dialogs.setDirections(id),
          }),
          ...(!rulesOf(inClass).byStandards && { Distribution: () => dialogs.setDistribution(id) }),
          'Copy to other classes…': () => dialogs.setCopied(id),
          ...(!held && !isLocked && { 'Hold back from families': () => act('hold', assignment) }),
        }}
      />
      <Box sx={{ width: '100%', mt: -0.5 }}>
        <Caption>
          {inClass?.name} · {categoryName(rulesOf(inClass), categoryOf(assignment))} ·{' '}
          {plural(totalPoints, 'point')}
          {sections > 1 && ` · ${sections}\u00a0sections`}
        </Caption>
        <Caption>
          Due {formatDay(dueDate, 'MMM d')} · {graded} of {students} graded
          {average && ` · ${formatPercent(average)}`}
        </Caption>
        {next && (
          <Button
            size="small"
            sx={{ ml: -1 }}
            aria-label={`Enter scores for ${title}`}
            onClick={() => dialogs.setGrade({ assignmentId: id, studentId: next.id, inTurn: true })}
          >
            Enter scores
          </Button>
        )}
        {held && (
          <Button
            size="small"
            sx={{ ml: next ? 0 : -1 }}
            aria-label={`Release ${title}`}
            onClick={() => act('release', assignment)}
          >
            Release
          </Button>
        )}
      </Box>
    </ListItem>
  );
}
