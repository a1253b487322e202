// Stays in view while students are ticked in the directory, and enrolls them in a class.
import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import { z } from 'zod';
import { namesInWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { errorMessage } from '@/ui/forms/errorMessage';
import { FormDialog } from '@/ui/forms/FormDialog';
import { optionalDay, requiredText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { SelectedBar } from '@/ui/SelectedBar';
import { listsApi } from '../lists/api';
import { FirstDayInput, PrivateStudentsNote } from './fields';
import { useEnroll } from './useEnroll';
import type { Ticked } from './useTicks';

const SCHEMA = z.object({ classId: requiredText('Class'), startedOn: optionalDay });
const MOST_NAMED = 30;

interface SelectionProps {
  students: Ticked[];
  onClear: () => void;
}

export function SelectionBar({ students, onClear }: SelectionProps) {
  const [isEnrolling, setIsEnrolling] = useState(false);
  return (
    <SelectedBar label="Selected students" count={students.length} onClear={onClear}>
      <Button variant="contained" onClick={() => setIsEnrolling(true)}>
        Enroll in Class
      </Button>
      {isEnrolling && (
        <EnrollDialog students={students} onClear={onClear} onClose={() => setIsEnrolling(false)} />
      )}
    </SelectedBar>
  );
}

function EnrollDialog({ students, onClear, onClose }: SelectionProps & { onClose: () => void }) {
  const { data: classes, error } = listsApi.useOpenClassesQuery({});
  const enroll = useEnroll();

  async function submit({ classId, startedOn }: z.infer<typeof SCHEMA>) {
    const into = classes?.find(({ id }) => id === classId);
    if (!into) throw new Error('Choose a class from the list.');
    await enroll(into, students, startedOn);
    onClear();
  }

  function hint() {
    if (error) return errorMessage(error);
    return classes?.length === 0 ? 'There is none yet. Add one under Classes.' : undefined;
  }

  // Some may have been ticked under another filter, and be out of sight.
  const names = students.slice(0, MOST_NAMED).map(({ name }) => name);
  if (students.length > MOST_NAMED) names.push(`${students.length - MOST_NAMED} more`);
  return (
    <FormDialog
      title={`Enroll ${plural(students.length, 'student')}`}
      submitLabel="Enroll"
      draftKey="enrollSelected"
      maxWidth="xs"
      schema={SCHEMA}
      defaultValues={{ classId: '', startedOn: '' }}
      onSubmit={submit}
      onClose={onClose}
    >
      <SelectInput
        name="classId"
        label="Class"
        helperText={hint()}
        options={(classes ?? []).map(({ id, name, teachers }) => ({
          value: id,
          label: teachers.length > 0 ? `${name} (${teachers.join(', ')})` : name,
        }))}
      />
      <FirstDayInput />
      <PrivateStudentsNote students={students} />
      <Typography variant="body2" color="textSecondary">
        {namesInWords(names)}
      </Typography>
    </FormDialog>
  );
}
