// Adds one piece of a class's evidence for a student, or corrects one.
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { update } from '@/domain/records/edits';
import type { Class } from '@/domain/records/records';
import { lockReason } from '@/domain/schedule/calendar';
import { marksFrom, setMark, type Mark } from '@/domain/standards/marking';
import { levelNumber, storedLevel } from '@/domain/standards/scale';
import { standardTitle, type Standard } from '@/domain/standards/tags';
import { blanksToNull } from '@/lib/blanks';
import { today } from '@/lib/dates';
import { useAllRecords, useSave } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day, optionalText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { CorrectionNotice } from './CorrectionNotice';
import { dateProblem, levelOptions, TITLE_LENGTH } from './evidenceForm';

interface EvidenceDialogProps {
  inClass: Class;
  student: { id: string; label: string };
  standard: Standard;
  record?: Mark;
  /** The date that new evidence starts with, in place of today. */
  firstDate?: string;
  onClose: () => void;
}

export function EvidenceDialog(props: EvidenceDialogProps) {
  const { inClass, student, standard, record, firstDate, onClose } = props;
  const records = useAllRecords();
  const save = useSave();
  const about = { classId: inClass.id, standardId: standard.standardId };
  // In a locked term only the note can change.
  const lock = record ? lockReason(inClass, record.date) : null;
  const isLocked = lock !== null;

  const schema = z
    .object({
      level: z.string().min(1, 'Level is required'),
      date: day(),
      title: optionalText(TITLE_LENGTH),
      notes: optionalText(10_000),
    })
    .superRefine(({ date, title }, context) => {
      const message = date === record?.date ? null : dateProblem(inClass, date);
      if (message) context.addIssue({ code: 'custom', path: ['date'], message });
      if (!record || (date === record.date && title === (record.title ?? ''))) return;
      const other = marksFrom(records, { ...about, date, title }).get(student.id);
      if (!other || other.id === record.id) return;
      const clash = 'Another piece has this date and title';
      context.addIssue({ code: 'custom', path: ['title'], message: clash });
    });
  type Values = z.infer<typeof schema>;

  function submit({ level, date, title, notes }: Values, changed: Partial<Values>) {
    if (!record) {
      const given = { level: Number(level), note: notes };
      save(...setMark(records, { ...about, date, title }, student.id, given).edits);
      return;
    }
    const { level: newLevel, ...others } = blanksToNull(changed, 'title', 'notes');
    const set = { ...others, ...(newLevel && { level: storedLevel(Number(newLevel)) }) };
    save(update('progressRecord', record.id, set));
  }

  return (
    <FormDialog
      title={`${record ? 'Edit' : 'Add'} Evidence for ${student.label}`}
      submitLabel={record ? 'Save Changes' : 'Add Evidence'}
      draftKey={`evidence:${record?.id ?? `new${standard.standardId}${inClass.id}${student.id}`}`}
      schema={schema}
      defaultValues={{
        level: record ? String(levelNumber(record.level)) : '',
        date: record?.date ?? firstDate ?? today(),
        title: record?.title ?? '',
        notes: record?.notes ?? '',
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <Caption>
        {standardTitle(standard)} · {inClass.name}
      </Caption>
      <FieldRow>
        <SelectInput
          name="level"
          label="Level"
          options={levelOptions(standard.scale)}
          disabled={isLocked}
        />
        <DateInput name="date" label="Date" disabled={isLocked} helperText={lock ?? undefined} />
      </FieldRow>
      <TextInput
        name="title"
        label="Title"
        placeholder="Optional, such as Exit ticket"
        helperText="The family sees the title."
        disabled={isLocked}
      />
      <TextInput
        name="notes"
        label="Private note"
        multiline
        helperText="The family never sees this. The class’s other teachers do."
      />
      {!record && <Correction {...props} />}
    </FormDialog>
  );
}

function Correction({ inClass, standard, student }: EvidenceDialogProps) {
  const { date = '', title = '' } = useWatch<{ date: string; title: string }>();
  const occasion = { classId: inClass.id, standardId: standard.standardId, date, title };
  return <CorrectionNotice occasion={occasion} studentId={student.id} scale={standard.scale} />;
}
