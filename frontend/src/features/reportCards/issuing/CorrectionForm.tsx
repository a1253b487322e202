// Asks for a correction's reason, which families read, and issues the new versions.
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { PLAN_PROBLEM, planWordsIn } from '@/domain/reportCards/planWords';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { cardsApi, type ReportTerm } from '../api';
import type { Outcome } from '../useSteps';
import type { Checked } from './checked';
import { issueOutcome } from './words';

const SCHEMA = z.object({
  reason: requiredText('Reason').refine((text) => !planWordsIn(text), PLAN_PROBLEM),
});

interface CorrectionFormProps {
  title: string;
  term: ReportTerm;
  cards: Checked[];
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
  /** What would change. */
  children: ReactNode;
}

export function CorrectionForm(props: CorrectionFormProps) {
  const { title, term, cards, onDone, onClose, children } = props;
  const [correct] = cardsApi.useCorrectCardsMutation();
  const studentIds = cards.map(({ studentId }) => studentId);
  const whose = studentIds.length === 1 ? studentIds.join() : 'several';

  async function submit({ reason }: z.output<typeof SCHEMA>) {
    onDone(issueOutcome(await correct({ id: term.id, studentIds, reason }).unwrap(), 'corrected'));
  }

  return (
    <FormDialog
      title={title}
      maxWidth="md"
      schema={SCHEMA}
      defaultValues={{ reason: '' }}
      draftKey={`card-correction:${term.id}:${whose}`}
      submitLabel="Issue Correction"
      fieldOf={(field) => (field === 'reason' ? field : undefined)}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        name="reason"
        label="Reason"
        helperText="Families read it on the new card, so name no other student. Both versions are kept for good."
      />
      {!term.isLast && (
        <Typography variant="body2">
          A student’s later cards of {term.year} are corrected too, with the same reason, where they
          have changed. The transcript follows them.
        </Typography>
      )}
      {children}
    </FormDialog>
  );
}
