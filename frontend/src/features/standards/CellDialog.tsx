// One student's level in one standard: how it came about, and her evidence to add to or correct.
import { Box, Button, Link, Stack, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { rulesOf } from '@/domain/grading/rules';
import { removal } from '@/domain/records/edits';
import { lockReason } from '@/domain/schedule/calendar';
import type { StudentResult } from '@/domain/standards/classLevels';
import type { PastTerm } from '@/domain/standards/pastLevels';
import type { OwnEvidence } from '@/domain/standards/results';
import { standardTitle } from '@/domain/standards/tags';
import { evidenceTitle } from '@/domain/standards/working';
import { formatDay } from '@/lib/dates';
import { useDelete } from '@/sync/undoHooks';
import { Caption } from '@/ui/Caption';
import { RowActions } from '@/ui/RowActions';
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';
import { EvidenceDialog } from '@/widgets/standards/EvidenceDialog';
import { LevelChip } from '@/widgets/standards/LevelChip';
import { MasteryExplanation } from '@/widgets/standards/MasteryExplanation';

interface CellDialogProps extends StudentResult {
  past?: PastTerm;
  onClose: () => void;
}

export function CellDialog({ standing, result, past, onClose }: CellDialogProps) {
  const { class: inClass, student } = standing;
  const { standard, evidence, mastery } = result;
  const deleteWithUndo = useDelete();
  const [pieceId, setPieceId] = useUrlParam('piece', '', { push: true });
  const edited = evidence.find(({ record }) => record?.id === pieceId)?.record;
  const mayChange = !inClass.archived;

  function actionsOf(piece: OwnEvidence) {
    const { record, date } = piece;
    if (!record || !mayChange) return null;
    const name = `${evidenceTitle(piece)} of ${formatDay(date)}`;
    const words = { question: `Delete ${name}?`, done: 'Evidence deleted' };
    const remove = () => deleteWithUndo(removal('progressRecord', record.id), words);
    const onDelete = lockReason(inClass, date) ? undefined : remove;
    return <RowActions name={name} onEdit={() => setPieceId(record.id)} onDelete={onDelete} />;
  }

  function noteOf({ record, work }: OwnEvidence) {
    if (record?.notes) return <Caption>Private note: {record.notes}</Caption>;
    if (!work) return null;
    const isHeld = standing.results.some(
      ({ assignment: { id, held } }) => id === work.assignmentId && held,
    );
    return (
      <Caption>
        {isHeld && 'Held, so the family’s level leaves it out. '}
        <Link
          component={RouterLink}
          to={`/grade-tracker?tab=grid&class=${inClass.id}&assignment=${work.assignmentId}`}
        >
          Open in the gradebook
        </Link>
      </Caption>
    );
  }

  const add = (
    <Button variant="contained" onClick={() => setPieceId('new')}>
      Add Evidence
    </Button>
  );
  return (
    <>
      <ViewDialog title={student.label} actions={mayChange && add} onClose={onClose}>
        <Stack spacing={1.5}>
          <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 2 }}>
            <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              <Typography variant="subtitle1" component="h3">
                {standardTitle(standard)}
              </Typography>
              <Caption>{standard.description}</Caption>
            </Box>
            <LevelChip scale={standard.scale} mastery={mastery} />
          </Box>
          {past && (
            <Caption>As of the end of {past.name}. Later evidence is under Whole year.</Caption>
          )}
          <MasteryExplanation
            result={result}
            rule={rulesOf(inClass).mastery}
            noteOf={noteOf}
            actionsOf={actionsOf}
          />
        </Stack>
      </ViewDialog>
      {mayChange && (edited ?? pieceId === 'new') && (
        <EvidenceDialog
          inClass={inClass}
          student={student}
          standard={standard}
          record={edited}
          firstDate={past?.end}
          onClose={() => setPieceId(null)}
        />
      )}
    </>
  );
}
