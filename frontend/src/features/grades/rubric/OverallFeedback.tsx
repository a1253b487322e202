// The feedback on the whole of the work, with the teacher's saved comments to add to it.
import { Box, Button, Chip } from '@mui/material';
import type { Named } from '@/domain/classes/shownName';
import { useCommentBank } from '@/widgets/grades/useCommentBank';
import { CommentField } from './CommentField';
import { useSavedText } from './useSavedText';

const MAX_LENGTH = 10_000;

interface OverallFeedbackProps {
  student: Named;
  feedback: string | null;
  onSave: (feedback: string | null) => boolean;
}

export function OverallFeedback({ student, feedback, onSave }: OverallFeedbackProps) {
  const saved = useSavedText(feedback, onSave);
  const bank = useCommentBank(student);
  return (
    <Box sx={{ my: 1 }}>
      <CommentField
        label="Feedback"
        showsLabel
        name="feedback"
        saved={saved}
        maxLength={MAX_LENGTH}
      />
      <Box
        role="group"
        aria-label="Saved comments"
        sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.5, mt: 1 }}
      >
        {bank.comments.map(({ id, text }) => (
          <Chip
            key={id}
            label={text}
            title={text}
            sx={{ maxWidth: '13rem' }}
            onClick={(event) => {
              saved.set(bank.added(saved.text, text));
              returnToKeys(event.currentTarget);
            }}
          />
        ))}
        {bank.isNew(saved.text) && (
          <Button
            size="small"
            onClick={(event) => {
              returnToKeys(event.currentTarget);
              bank.keep(saved.text);
            }}
          >
            Keep for reuse
          </Button>
        )}
      </Box>
    </Box>
  );
}

/** Takes the focus off the button, so that Enter is the next student and not the button again. */
function returnToKeys(button: HTMLElement) {
  button.parentElement?.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
}
