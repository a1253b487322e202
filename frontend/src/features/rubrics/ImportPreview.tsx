// The rubrics that were read, each to be added, left out, or put in place of one with its title.
import { Alert, Stack } from '@mui/material';
import { useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { together } from '@/domain/records/edits';
import type { Schemas } from '@/domain/records/records';
import {
  addToLibrary,
  namesakeOf,
  replaceInLibrary,
  withKnownCriteria,
} from '@/domain/rubrics/library';
import type { SavedRubric } from '@/domain/rubrics/library';
import type { Rubric } from '@/domain/rubrics/marks';
import { rubricInWords } from '@/domain/rubrics/rubric';
import { plural } from '@/lib/text';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { FilledRubric } from '@/widgets/rubrics/FilledRubric';

/** `import` replaces the library's rubric of the same title, if there is one. */
const choice = z.object({
  title: requiredText('Title'),
  action: z.enum(['import', 'keepBoth', 'skip']),
});
const schema = z.object({ choices: z.array(choice) });
type Choice = z.infer<typeof choice>;

interface ImportPreviewProps {
  read: Schemas['ReadRubrics'];
  library: SavedRubric[];
  onEnd: (isImported: boolean) => void;
}

export function ImportPreview({ read, library, onEnd }: ImportPreviewProps) {
  const saveWithUndo = useSaveWithUndo();
  const isImported = useRef(false);

  function submit(choices: Choice[]) {
    const replaced = new Set<SavedRubric>();
    const steps = choices.flatMap(({ title, action }, place) => {
      const rubric = read.rubrics[place];
      if (!rubric || action === 'skip') return [];
      const saved = action === 'import' ? namesakeOf(library, { title }) : undefined;
      if (!saved) return addToLibrary({ ...rubric, title });
      if (replaced.has(saved)) throw new Error(`Two of these would replace ${title}. Rename one.`);
      replaced.add(saved);
      return replaceInLibrary(saved, withKnownCriteria({ ...rubric, title }, saved));
    });
    if (steps.length === 0) throw new Error('Every rubric is left out.');
    const added = steps.length - replaced.size;
    const counts = [
      added > 0 && `${plural(added, 'rubric')} added`,
      replaced.size > 0 && `${plural(replaced.size, 'rubric')} replaced. No assignment changed`,
    ];
    saveWithUndo(together(steps), counts.filter(Boolean).join(', '));
    isImported.current = true;
  }

  return (
    <FormDialog
      title={`Import ${plural(read.rubrics.length, 'rubric')}?`}
      submitLabel="Import"
      maxWidth="md"
      schema={schema}
      defaultValues={{
        choices: read.rubrics.map(({ title }): Choice => ({ title, action: 'import' })),
      }}
      onSubmit={({ choices }) => submit(choices)}
      onClose={() => onEnd(isImported.current)}
    >
      {read.warnings.map((warning, place) => (
        <Alert key={place} severity="warning" sx={{ overflowWrap: 'anywhere' }}>
          {warning}
        </Alert>
      ))}
      {read.rubrics.map((rubric, place) => (
        <PreviewedRubric key={place} rubric={rubric} name={`choices.${place}`} library={library} />
      ))}
    </FormDialog>
  );
}

function PreviewedRubric(props: { rubric: Rubric; name: string; library: SavedRubric[] }) {
  const { rubric, name, library } = props;
  const { title, action } = useWatch({ name }) as Choice;
  const saved = namesakeOf(library, { title });
  const options = [
    { value: 'import', label: saved ? 'Replace the one with this title' : 'Add to your library' },
    ...(saved || action === 'keepBoth' ? [{ value: 'keepBoth', label: 'Add as another' }] : []),
    { value: 'skip', label: 'Leave out' },
  ];
  return (
    <Stack useFlexGap spacing={1} sx={{ mb: 2 }}>
      <FieldRow>
        <TextInput name={`${name}.title`} label="Title" helperText={rubricInWords(rubric)} />
        <SelectInput
          name={`${name}.action`}
          label="What to do"
          options={options}
          helperText={saved && `Your library has one with this title: ${rubricInWords(saved)}.`}
        />
      </FieldRow>
      {action !== 'skip' && <FilledRubric rubric={rubric} marks={[]} />}
    </Stack>
  );
}
