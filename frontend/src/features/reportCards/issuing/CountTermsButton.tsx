// Has the terms that a student spent in an earlier section count in her present class.
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { Loaded } from '@/ui/Loaded';
import { ViewDialog } from '@/ui/ViewDialog';
import { cardsApi, type ReportTerm } from '../api';
import type { Checked } from './checked';
import { DifferenceTable } from './DifferenceTable';
import { carriedGrades, carryOutcome, carryProposal } from './words';

/** The server's answer while a class is not locked, work is held, or nothing is left to count. */
const NOT_NOW = 409;

interface CountTermsProps {
  term: ReportTerm;
  student: Checked;
  /** The class that she is in now. */
  inClass: { id: string; name: string };
}

export function CountTermsButton(props: CountTermsProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        aria-label={`Count Earlier Terms of ${props.student.label} in ${props.inClass.name}`}
        onClick={() => setOpen(true)}
      >
        Count Earlier Terms
      </Button>
      {isOpen && <CountTermsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function CountTermsDialog(props: CountTermsProps & { onClose: () => void }) {
  const { term, student, inClass, onClose } = props;
  const request = { id: term.id, student: student.studentId, classId: inClass.id };
  const preview = cardsApi.useCarryPreviewQuery(request);
  const [carry, carrying] = cardsApi.useCarryTermsMutation();
  const notify = useNotify();
  const isRefused = preview.error && 'status' in preview.error && preview.error.status === NOT_NOW;

  async function count() {
    const { data } = await carry(request);
    if (!data) return;
    notify({ message: carryOutcome(student, data), severity: 'success' });
    onClose();
  }

  return (
    <ViewDialog
      title={`Count the earlier terms of ${student.label}?`}
      closeLabel="Cancel"
      onClose={onClose}
      actions={
        preview.data && (
          <Button variant="contained" disabled={carrying.isLoading} onClick={() => void count()}>
            Count Terms
          </Button>
        )
      }
    >
      <Stack spacing={2}>
        {carrying.error && <Alert severity="error">{errorMessage(carrying.error)}</Alert>}
        {isRefused ? (
          <Alert severity="warning">{errorMessage(preview.error)}</Alert>
        ) : (
          <Loaded query={preview}>
            {(data) => (
              <>
                <Typography variant="subtitle1" component="p">
                  {carryProposal(inClass.name, data)}
                </Typography>
                <DifferenceTable
                  differences={carriedGrades(inClass.name, data)}
                  titles={['Now', 'Once counted']}
                />
                <Typography variant="body2">
                  The teacher and the family see the new grades at once, and the audit log keeps the
                  change. The office cannot undo this. For another grade, reopen the class and ask
                  the teacher to override it.
                </Typography>
              </>
            )}
          </Loaded>
        )}
      </Stack>
    </ViewDialog>
  );
}
