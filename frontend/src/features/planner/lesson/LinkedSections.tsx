// In a linked lesson's form: whether the change reaches its other sections, and what it does there.
import { Alert, Box } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { live } from '@/domain/records/live';
import type { Records } from '@/domain/records/records';
import { ownValues, spreadChange, type OwnValue } from '@/domain/schedule/linkedChanges';
import { allSections, linkedTo } from '@/domain/schedule/linkedLessons';
import type { PlannedLesson } from '@/domain/schedule/planning';
import { standardLabel } from '@/domain/standards/tags';
import { today } from '@/lib/dates';
import { namesInWords } from '@/lib/list';
import { compareText } from '@/lib/text';
import { valueInWords } from '@/lib/values';
import { useAllRecords } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { MovesPreview } from '@/widgets/calendar/MovesPreview';
import { lessonChange, lessonSchema, type LessonValues } from './lessonSchema';

const FIELD_NAMES: Partial<Record<OwnValue['field'], string>> = {
  unitId: 'unit',
  resourceIds: 'resources',
};

function ownValueLabel(records: Records, { lesson, field, value }: OwnValue): string {
  const titleOf = (id: string) =>
    live(records, 'resource').find((each) => each.id === id)?.title ?? 'a colleague’s';
  const named: Partial<Record<OwnValue['field'], string[]>> = {
    resourceIds: lesson.resourceIds?.map(titleOf),
    standards: lesson.standards?.map(standardLabel),
  };
  const shown = named[field] ?? value;
  return `Replace the ${FIELD_NAMES[field] ?? field} of ${lesson.className ?? ''}: ${valueInWords(shown)}`;
}

export function LinkedSections({ lesson }: { lesson: PlannedLesson }) {
  const records = useAllRecords();
  const classId = useWatch<LessonValues, 'classId'>({ name: 'classId' });
  const others = linkedTo(records, lesson);
  if (others.length === 0) return null;
  if (classId !== lesson.classId) {
    return (
      <Alert severity="info" role="status">
        Only this section’s lesson changes class. The others stay as they are.
      </Alert>
    );
  }
  const names = others.map(({ className }) => className ?? '').sort(compareText);
  return (
    <>
      <CheckboxInput
        name="inAllSections"
        label={`Change it in ${allSections(others).toLowerCase()}`}
        helperText={`What you change here also changes in ${namesInWords(names)}.`}
      />
      <Effects lesson={lesson} />
    </>
  );
}

function Effects({ lesson }: { lesson: PlannedLesson }) {
  const records = useAllRecords();
  const { data: values } = lessonSchema.safeParse(useWatch());
  if (!values?.inAllSections) return null;

  const change = lessonChange(records, lesson, values);
  const own = ownValues(records, lesson, change);
  const plan = spreadChange(records, lesson, change, { today: today(), replaced: values.replaced });
  return (
    <>
      {own.length > 0 && (
        <Box sx={{ overflowWrap: 'anywhere' }}>
          <ChoicesInput
            stacked
            name="replaced"
            label="These sections have their own, which stays unless you tick it"
            options={own.map((each) => ({ value: each.key, label: ownValueLabel(records, each) }))}
          />
        </Box>
      )}
      {('date' in change || 'meeting' in change) && <MovesPreview plan={plan} />}
    </>
  );
}
