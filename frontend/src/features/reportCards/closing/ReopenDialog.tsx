// Reopens a term in some classes, for a reason that their teachers read.
import { Typography } from '@mui/material';
import { z } from 'zod';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { cardsApi, type ClosingClass, type ReportTerm } from '../api';
import { linesOf, type Outcome } from '../useSteps';
import { classCount, classLabel } from './words';

const SCHEMA = z.object({ reason: requiredText('Reason') });

interface ReopenDialogProps {
  term: ReportTerm;
  classes: ClosingClass[];
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function ReopenDialog({ term, classes, onDone, onClose }: ReopenDialogProps) {
  const [reopen] = cardsApi.useReopenClassesMutation();
  const classIds = classes.map(({ id }) => id);

  async function submit({ reason }: z.output<typeof SCHEMA>) {
    const reopened = (await reopen({ id: term.id, classIds, reason }).unwrap()).classes;
    if (reopened === 0) {
      onDone({ severity: 'info', lines: ['Nothing changed: the term was open there already.'] });
      return;
    }
    const lines = linesOf(
      `Reopened ${term.term.name} in ${classCount(reopened)}.`,
      'The reason is shown to the teachers in the app. No email was sent.',
      classes.some(({ archived }) => archived) &&
        'To change an archived class, its teacher first takes it out of the archive.',
    );
    onDone({ severity: 'success', lines });
  }

  return (
    <FormDialog
      title={`Reopen ${term.term.name}`}
      schema={SCHEMA}
      defaultValues={{ reason: '' }}
      draftKey={`reopen-term:${term.id}:${classIds.length === 1 ? classIds.join() : 'several'}`}
      submitLabel="Reopen"
      fieldOf={(field) => (field === 'reason' ? field : undefined)}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        name="reason"
        label="Reason"
        helperText="The teachers read it, and the audit log keeps it."
      />
      <Typography variant="body2">
        Grades and comments can be changed again in {classes.map(classLabel).join('; ')}.
        {term.issued > 0 && ' Issued cards stay as they are until you correct them.'}
      </Typography>
    </FormDialog>
  );
}
