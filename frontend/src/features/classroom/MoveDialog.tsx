// Moving a student to another section, or bringing her grades from one that she has left.
import { Alert, Typography } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { classOptions, type RosterStudent } from '@/domain/classes/roster';
import { sectionMove, type Move, type ClassMove, type Pairings } from '@/domain/move/sectionMove';
import type { Class } from '@/domain/records/records';
import { selectLockedFeatures } from '@/sync/billingApi';
import { useAllRecords, useAppState } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { SelectInput } from '@/ui/forms/SelectInput';
import { CoveredDialog } from '@/widgets/projector/Covered';
import { MovePreview } from './MovePreview';

const schema = z.object({ classId: z.string().min(1, 'Choose a section') });
type Values = z.infer<typeof schema>;

interface MoveDialogProps {
  student: RosterStudent;
  shown: Class;
  /** Out of the class shown, or into it. */
  direction: 'out' | 'in';
  others: Class[];
  onClose: () => void;
}

function bringsAnything({ scores, terms, evidence }: ClassMove): boolean {
  return scores.some(({ target }) => target) || terms.length > 0 || evidence.brought > 0;
}

export function MoveDialog({ student, shown, direction, others, onClose }: MoveDialogProps) {
  const records = useAllRecords();
  const saveWithUndo = useSaveWithUndo();
  const locked = useAppState(selectLockedFeatures);
  const [pairings, setPairings] = useState<Pairings>({});
  const isOut = direction === 'out';

  function moveWith(classId: string) {
    const other = others.find(({ id }) => id === classId);
    if (!other) return undefined;
    const pair = isOut ? { from: shown, to: other } : { from: other, to: shown };
    return { ...pair, ...sectionMove(records, student.id, pair, pairings, locked) };
  }

  function submit({ classId }: Values) {
    const move = moveWith(classId);
    if (!move) throw new Error('This class no longer exists.');
    const moved = `${student.label} moved to ${move.to.name}`;
    const brought = `${move.classes.some(bringsAnything) ? 'Grades' : 'No grades'} brought from`;
    saveWithUndo(move, isOut ? moved : `${brought} ${move.from.name}`);
  }

  return (
    <CoveredDialog onClose={onClose}>
      <FormDialog
        title={isOut ? `Move ${student.label}` : `Bring grades of ${student.label}`}
        submitLabel={isOut ? 'Move' : 'Bring Grades'}
        schema={schema}
        defaultValues={{ classId: others.length === 1 ? (others[0]?.id ?? '') : '' }}
        onSubmit={submit}
        onClose={onClose}
      >
        <SelectInput
          name="classId"
          label={isOut ? 'To section' : 'From section'}
          options={classOptions(others)}
        />
        {isOut && student.ofSchool && (
          <Alert severity="warning" role="note">
            The school decides who teaches {student.label}. Until it enrolls them in the new
            section, you may see only their name and grades, and not their plans.
          </Alert>
        )}
        <Chosen
          moveWith={moveWith}
          onPair={(own, theirs) => setPairings({ ...pairings, [own]: theirs })}
        />
        {isOut && (
          <Typography variant="body2" color="textSecondary">
            Attendance so far stays with {shown.name}, and still counts.
          </Typography>
        )}
      </FormDialog>
    </CoveredDialog>
  );
}

interface ChosenProps {
  moveWith: (classId: string) => Move | undefined;
  onPair: (ownId: string, theirId: string) => void;
}

function Chosen({ moveWith, onPair }: ChosenProps) {
  const classId = useWatch<Values, 'classId'>({ name: 'classId' });
  const move = moveWith(classId);
  return move?.classes.map((each) => (
    <MovePreview key={`${classId}:${each.before.class.id}`} move={each} onPair={onPair} />
  ));
}
