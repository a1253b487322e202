// The panel beside the grid in which an assignment's rubric is filled, one student after another.
import Close from '@mui/icons-material/Close';
import { Box, Drawer, GlobalStyles, Typography } from '@mui/material';
import { useEffect, useId, useState } from 'react';
import { standingsIn } from '@/domain/gradebook/gradebook';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { IconAction } from '@/ui/IconAction';
import { inShownOrder } from '../grid/useSheet';
import { findCell, type OpenDialogs } from '../useOpenDialogs';
import { StudentRubric } from './StudentRubric';

const WIDTH = '30rem';
/** The page makes room, so that the panel hides none of the grid. */
const BESIDE = {
  '@media (width >= 1024px)': {
    'body #main': { maxWidth: 'none', paddingRight: `calc(${WIDTH} + 16px)` },
  },
};
const PAPER = {
  width: { xs: '100%', sm: WIDTH },
  maxWidth: '100%',
  overflow: 'hidden',
  borderLeft: { sm: '1px solid var(--divider)' },
  backgroundImage: 'none',
};

export default function ScoringPanel({ dialogs }: { dialogs: OpenDialogs }) {
  const records = useAllRecords();
  const titleId = useId();
  const [isOnRetakes, setIsOnRetakes] = useState(false);
  const [assignmentId = ''] = dialogs.scoring.split('_');
  const classId = records.assignment[assignmentId]?.classId ?? '';
  const rows = inShownOrder(standingsIn(records, classId), dialogs.isPrivate);
  const cell = findCell(rows, dialogs.scoring);
  const rubric = cell?.result.assignment.rubric;
  const close = () => dialogs.setScoring(null);

  // The grid has just become narrower, which may have put the column out of view.
  useEffect(() => {
    const cursor = document.querySelector('[role="grid"] [tabindex="0"]');
    cursor?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, []);

  if (!cell || !rubric) return null;
  const place = rows.indexOf(cell.standing);
  const name = dialogs.isPrivate ? `Student ${place + 1}` : cell.standing.student.label;

  function stepTo(offset: number) {
    const student = rows[place + offset]?.student;
    return student && (() => dialogs.setScoring(`${assignmentId}_${student.id}`));
  }

  return (
    // It is modal, so that no number key can stray into the grid as a score.
    <Drawer
      open
      anchor="right"
      transitionDuration={0}
      onClose={close}
      slotProps={{
        backdrop: { invisible: true },
        paper: { role: 'dialog', 'aria-modal': true, 'aria-labelledby': titleId, sx: PAPER },
      }}
    >
      <GlobalStyles styles={BESIDE} />
      <Box sx={{ display: 'flex', alignItems: 'start', gap: 1, pl: 2, pr: 1, pt: 1.5 }}>
        <Box aria-live="polite" sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography id={titleId} variant="h2">
            {name}
          </Typography>
          <Caption>
            {cell.result.assignment.title} · {place + 1} of {rows.length}
            {isOnRetakes && ' · Scoring retakes'}
          </Caption>
        </Box>
        <IconAction label="Close" onClick={close}>
          <Close />
        </IconAction>
      </Box>
      <StudentRubric
        key={dialogs.scoring}
        {...cell}
        rubric={rubric}
        history={dialogs.gridHistoryRef}
        isOnRetakes={isOnRetakes}
        onRetakes={setIsOnRetakes}
        onPrevious={stepTo(-1)}
        onNext={stepTo(1)}
        onClose={close}
      />
    </Drawer>
  );
}
