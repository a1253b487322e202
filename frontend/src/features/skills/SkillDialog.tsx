// Adding or editing one of the teacher's own skills.
import { z } from 'zod';
import { create } from '@/domain/records/edits';
import type { Skill } from '@/domain/skills/skillProgress';
import { compareText } from '@/lib/text';
import { useReadRecords, useSave } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { rewordSkill } from './skillEdits';

const CATEGORIES = [
  'Critical Thinking',
  'Problem Solving',
  'Communication',
  'Collaboration',
] as const;

interface SkillDialogProps {
  skill?: Skill;
  skills: Skill[];
  onClose: () => void;
}

export function SkillDialog({ skill, skills, onClose }: SkillDialogProps) {
  const save = useSave();
  const readRecords = useReadRecords();
  const others = skills.filter(({ id }) => id !== skill?.id);
  const isFree = (name: string) => others.every((other) => compareText(other.name, name) !== 0);
  const schema = z.object({
    name: requiredText('Name').refine(isFree, 'Another skill has this name'),
    category: z.enum(CATEGORIES),
    description: requiredText('Description', 10_000),
  });

  return (
    <FormDialog
      title={skill ? 'Edit Skill' : 'Add New Skill'}
      submitLabel={skill ? 'Save Changes' : 'Add Skill'}
      draftKey={`skill:${skill?.id ?? 'new'}`}
      schema={schema}
      defaultValues={{
        name: skill?.name ?? '',
        category: skill?.category ?? 'Critical Thinking',
        description: skill?.description ?? '',
      }}
      onSubmit={(values, changed) =>
        skill
          ? save(...rewordSkill(readRecords(), skill.id, changed))
          : save(create('skill', values))
      }
      onClose={onClose}
    >
      <TextInput name="name" label="Name" />
      <SelectInput name="category" label="Category" options={CATEGORIES} />
      <TextInput name="description" label="Description" multiline />
    </FormDialog>
  );
}
