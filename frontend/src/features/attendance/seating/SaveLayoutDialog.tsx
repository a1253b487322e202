// Saves a class's desks under a name, to use in other classes.
import { z } from 'zod';
import type { Desk } from '@/domain/seating/chart';
import { saveLayout } from '@/domain/seating/layouts';
import { useReadRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';

const schema = z.object({ name: requiredText('Name') });

export function SaveLayoutDialog({ desks, onClose }: { desks: Desk[]; onClose: () => void }) {
  const readRecords = useReadRecords();
  const saveWithUndo = useSaveWithUndo();
  return (
    <FormDialog
      title="Save This Layout"
      maxWidth="xs"
      draftKey="roomLayout:new"
      schema={schema}
      defaultValues={{ name: '' }}
      onSubmit={({ name }) => saveWithUndo(saveLayout(readRecords(), name, desks), `${name} saved`)}
      onClose={onClose}
    >
      <TextInput
        name="name"
        label="Name"
        placeholder="Room 12, for tests"
        helperText="It keeps the desks, without students. It replaces a layout of the same name."
      />
    </FormDialog>
  );
}
