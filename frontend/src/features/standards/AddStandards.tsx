// Adds standards to a class: she picks them, and then the classes that get them.
import { useRef, useState } from 'react';
import { z } from 'zod';
import { classOptions, selectClasses } from '@/domain/classes/roster';
import { runTogether } from '@/domain/gradebook/linked/sections';
import { remove } from '@/domain/records/edits';
import type { Class } from '@/domain/records/records';
import { courseName } from '@/domain/schedule/courseNames';
import { addToClass, standardsOfClass } from '@/domain/standards/classStandards';
import type { Standard } from '@/domain/standards/tags';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { StandardsPickerDialog } from '@/widgets/standards/StandardsPickerDialog';

const schema = z.object({ classIds: z.array(z.string()).min(1, 'Choose at least one class') });

export function AddStandards({ inClass, onClose }: { inClass: Class; onClose: () => void }) {
  const records = useAllRecords();
  const saveWithUndo = useSaveWithUndo();
  const notify = useNotify();
  const [picked, setPicked] = useState<Standard[]>([]);
  const classes = selectClasses(records);
  const hasOthers = classes.length > 1;
  const sections = classes.filter(
    (each) => courseName(each.name) === courseName(inClass.name) && runTogether(each, inClass),
  );

  function add(standards: Standard[], classIds: string[]) {
    const byClass = classIds
      .map((id) => addToClass(records, id, standards))
      .filter((edits) => edits.length > 0);
    const edits = byClass.flat();
    if (edits.length === 0) {
      notify({ message: 'These standards were there already.', severity: 'info' });
      return;
    }
    const undo = edits.map(({ id }) => remove('classStandard', id));
    const where = plural(byClass.length, 'class', 'classes');
    saveWithUndo({ edits, undo }, `${plural(standards.length, 'standard')} added to ${where}`);
  }

  if (picked.length === 0) {
    return (
      <Picker
        inClass={inClass}
        goesOn={hasOthers}
        onClose={onClose}
        onPick={hasOthers ? setPicked : (standards) => add(standards, [inClass.id])}
      />
    );
  }
  return (
    <FormDialog
      title={`Add ${plural(picked.length, 'Standard')}`}
      submitLabel="Add"
      maxWidth="xs"
      schema={schema}
      defaultValues={{ classIds: [...new Set([inClass, ...sections].map(({ id }) => id))] }}
      onSubmit={({ classIds }) => add(picked, classIds)}
      onClose={onClose}
    >
      <ChoicesInput
        name="classIds"
        label="To these classes"
        stacked
        options={classOptions(classes)}
      />
    </FormDialog>
  );
}

interface PickerProps {
  inClass: Class;
  /** Another step follows a pick, so the picker's closing of itself must not end the whole. */
  goesOn: boolean;
  onPick: (standards: Standard[]) => void;
  onClose: () => void;
}

function Picker({ inClass, goesOn, onPick, onClose }: PickerProps) {
  const records = useAllRecords();
  const hasPicked = useRef(false);
  // With other classes, she may pick what this one has, in order to give it to them.
  const taken = goesOn ? [] : standardsOfClass(records, inClass.id);

  function pick(standards: Standard[]) {
    hasPicked.current = goesOn;
    onPick(standards);
  }

  return (
    <StandardsPickerDialog
      taken={taken.map(({ standardId }) => standardId)}
      onPick={pick}
      onClose={() => hasPicked.current || onClose()}
    />
  );
}
