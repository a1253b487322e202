// The feedback field, with the teacher's saved comments to add to it.
import { Box, Button, Chip } from '@mui/material';
import type { Named } from '@/domain/classes/shownName';
import { TextInput } from '@/ui/forms/TextInput';
import { useField } from '@/ui/forms/useField';
import { useCommentBank } from '@/widgets/grades/useCommentBank';

export function FeedbackInput({ student }: { student?: Named }) {
  const { value, setValue } = useField('feedback', '');
  const bank = useCommentBank(student);

  return (
    <div>
      <TextInput name="feedback" label="Feedback" multiline placeholder="Optional" />
      <Box
        role="group"
        aria-label="Saved comments"
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 0.5,
          mt: 1,
          minHeight: 32,
        }}
      >
        {bank.comments.map(({ id, text }) => (
          <Chip
            key={id}
            label={text}
            title={text}
            sx={{ maxWidth: '16rem' }}
            onClick={() => setValue(bank.added(value, text))}
            onDelete={() => bank.remove(id)}
          />
        ))}
        <Button size="small" disabled={!bank.isNew(value)} onClick={() => bank.keep(value)}>
          Keep for reuse
        </Button>
      </Box>
    </div>
  );
}
