// Asks in which of its sections an assignment is deleted, held or released.
import { Typography } from '@mui/material';
import { z } from 'zod';
import { assignmentFigures } from '@/domain/gradebook/gradeFigures';
import { standingsIn } from '@/domain/gradebook/gradebook';
import type { Section } from '@/domain/gradebook/linked/sections';
import type { Assignment } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { LeftOut } from './LeftOut';
import { isLocked } from './sectionPlans';
import { leftOutWords, sectionOptions } from './sectionWords';
import { ACTIONS, deleteQuestion, sectionsFor, type ActionName } from './useAssignmentActions';
import { useLinkedSections } from './useLinkedSections';

const schema = z.object({ classIds: z.array(z.string()).min(1, 'Choose at least one section') });

interface SectionsDialogProps {
  action: ActionName;
  source: Section;
  onClose: () => void;
}

export function SectionsDialog({ action, source, onClose }: SectionsDialogProps) {
  const records = useAllRecords();
  const saveWithUndo = useSaveWithUndo();
  const confirm = useConfirm();
  const [isPrivate] = useNamesHidden();
  const { verb, question, done, step } = ACTIONS[action];
  const { title } = source.assignment;
  const all = sectionsFor(action, [source, ...useLinkedSections(source.assignment)]);
  // Held work can still be released once its term is locked.
  const isLeftOut = (each: Section) =>
    action === 'release' ? Boolean(each.inClass.archived) : isLocked(each);
  const open = all.filter((each) => !isLeftOut(each));
  const leftOut = all.filter(isLeftOut);

  function progress({ id, classId }: Assignment): string {
    const { graded, students } = assignmentFigures(standingsIn(records, classId), id);
    return `${graded} of ${students} graded`;
  }
  const options = sectionOptions(open, source.assignment).map((option, place) => {
    const { assignment } = open[place] ?? source;
    return { ...option, label: `${option.label} · ${progress(assignment)}` };
  });

  async function apply({ classIds }: z.infer<typeof schema>) {
    const chosen = open.filter(({ inClass }) => classIds.includes(inClass.id));
    if (chosen.length === 0) throw new Error('None of the ticked sections can be changed now.');
    const assignments = chosen.map(({ assignment }) => assignment);
    const levels = action === 'delete' && deleteQuestion(records, assignments, isPrivate);
    if (levels && levels.lists.length > 0 && !(await confirm(levels))) return false;
    const others = leftOutWords(leftOut.map(({ inClass }) => inClass));
    const notice = `${title} ${done} in ${plural(chosen.length, 'section')}${others}`;
    saveWithUndo(step(records, assignments), notice);
    return true;
  }

  return (
    <FormDialog
      title={`${verb} ${title}`}
      submitLabel={verb}
      destructive={action === 'delete'}
      maxWidth="xs"
      schema={schema}
      defaultValues={{ classIds: [source.inClass.id] }}
      onSubmit={apply}
      onClose={onClose}
    >
      <Typography>{question}</Typography>
      <ChoicesInput
        stacked
        name="classIds"
        label={`${verb} it in`}
        allLabel={`All ${open.length} sections`}
        options={options}
      />
      <LeftOut sections={leftOut} />
    </FormDialog>
  );
}
