// Fills the rubric editor with a copy of a rubric from the teacher's library.
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { libraryOf } from '@/domain/rubrics/library';
import { rubricInWords } from '@/domain/rubrics/rubric';
import { isSameValue } from '@/lib/values';
import { useAllRecords } from '@/sync/hooks';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { LabelledSelect } from '@/ui/LabelledSelect';
import { formOf, type RubricForm } from '@/widgets/rubrics/rubricForm';

export function FromLibrary() {
  const library = libraryOf(useAllRecords());
  const { getValues, setValue } = useFormContext<RubricForm>();
  const confirm = useConfirm();
  const [taken, setTaken] = useState<{ id: string; form: RubricForm } | null>(null);

  async function take(id: string) {
    const rubric = library.find((each) => each.id === id);
    if (!rubric) return;
    const criteria = getValues('criteria');
    const hasOwnWork = criteria.some(isWritten) && !isSameValue(criteria, taken?.form.criteria);
    const message = `Replace the criteria in this form with those of ${rubric.title}?`;
    if (hasOwnWork && !(await confirm({ message, confirmLabel: 'Replace' }))) return;
    const form = formOf(rubric);
    setValue('title', form.title);
    setValue('scoring', form.scoring);
    setValue('criteria', structuredClone(form.criteria));
    setTaken({ id, form });
  }

  if (library.length === 0) return null;
  return (
    <LabelledSelect
      label="Copy from your library"
      value={taken?.id ?? ''}
      onChange={(id) => void take(id)}
      options={library.map((each) => {
        return { value: each.id, label: `${each.title} (${rubricInWords(each)})` };
      })}
    />
  );
}

function isWritten({ title, description, ratings }: RubricForm['criteria'][number]): boolean {
  return [title, description, ...ratings.map((rating) => rating.description)].some(Boolean);
}
