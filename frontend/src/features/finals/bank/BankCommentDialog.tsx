// Writes or edits one saved comment.
import { z } from 'zod';
import { MAX_COMMENT, NAME_SLOT } from '@/domain/gradebook/commentBank';
import { create, update } from '@/domain/records/edits';
import type { Row } from '@/domain/records/records';
import { useSave } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';

const schema = z.object({ text: requiredText('Comment', MAX_COMMENT) });

interface BankCommentDialogProps {
  comment?: Row<'comment'>;
  onClose: () => void;
}

export function BankCommentDialog({ comment, onClose }: BankCommentDialogProps) {
  const save = useSave();
  return (
    <FormDialog
      title={comment ? 'Edit saved comment' : 'New saved comment'}
      draftKey={`comment:${comment?.id ?? 'new'}`}
      schema={schema}
      defaultValues={{ text: comment?.text ?? '' }}
      onSubmit={(values, changed) =>
        save(comment ? update('comment', comment.id, changed) : create('comment', values))
      }
      onClose={onClose}
    >
      <TextInput
        name="text"
        label="Comment"
        multiline
        helperText={`${NAME_SLOT} becomes the student’s preferred or given name.`}
      />
    </FormDialog>
  );
}
