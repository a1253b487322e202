// Recording a student's level in a skill or a standard, or correcting one of the teacher's own records.
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { selectStudents, studentOptions } from '@/domain/classes/roster';
import { create, update } from '@/domain/records/edits';
import { selectLastSkillId, type ProgressRecord } from '@/domain/skills/skillProgress';
import { setMark } from '@/domain/standards/marking';
import { levelNumber, LEVELS, SKILL_SCALE } from '@/domain/standards/scale';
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
import { CorrectionNotice } from '@/widgets/standards/CorrectionNotice';
import { dateProblem, levelOptions, TITLE_LENGTH } from '@/widgets/standards/evidenceForm';
import { oneOf } from './oneOf';
import { recordTargets, type Target } from './recordTargets';

interface RecordDialogProps {
  record?: ProgressRecord;
  /** The student whom a new record starts with. */
  presetId?: string;
  onClose: () => void;
}

type Values = Record<'studentId' | 'skillId' | 'level' | 'date' | 'title' | 'notes', string>;

export function RecordDialog({ record, presetId = '', onClose }: RecordDialogProps) {
  const records = useAllRecords();
  const students = selectStudents(records);
  // Read once, so that a record from another device does not change an open form.
  const [lastSkillId = ''] = useState(selectLastSkillId(records));
  const save = useSave();

  // A correction keeps the record her own, so it offers no class's standards.
  const targetsOf = (studentId: string) =>
    recordTargets(records, record ? undefined : students.find(({ id }) => id === studentId));
  const targetOf = ({ studentId, skillId }: Values) =>
    targetsOf(studentId).find(({ id }) => id === skillId);

  const schema = z
    .object({
      studentId: oneOf(students, 'Student is required'),
      skillId: z.string(),
      level: z.string(),
      date: day(),
      title: optionalText(TITLE_LENGTH),
      notes: optionalText(10_000),
    })
    .superRefine((values, context) => {
      const target = targetOf(values);
      const isLevel = levelOptions(target?.scale ?? SKILL_SCALE).some(
        ({ value }) => value === values.level,
      );
      const problems = {
        skillId: !target && 'Skill is required',
        level: !isLevel && 'Level is required',
        date: values.date !== record?.date && dateProblem(target?.inClass, values.date),
      };
      for (const [field, message] of Object.entries(problems)) {
        if (message) context.addIssue({ code: 'custom', path: [field], message });
      }
    });

  function submit(values: Values, changed: Partial<Values>) {
    const { studentId, date, title, notes } = values;
    const target = targetOf(values);
    if (target?.inClass) {
      const occasion = { classId: target.inClass.id, standardId: target.skillId, date, title };
      save(
        ...setMark(records, occasion, studentId, { level: Number(values.level), note: notes })
          .edits,
      );
      return;
    }
    const level = z.enum(LEVELS).parse(LEVELS[Number(values.level) - 1]);
    if (record) {
      const { level: newLevel, ...others } = blanksToNull(changed, 'notes');
      save(update('progressRecord', record.id, { ...others, ...(newLevel && { level }) }));
    } else {
      const { skillId } = values;
      save(create('progressRecord', { studentId, skillId, level, date, notes: notes || null }));
    }
  }

  return (
    <FormDialog
      title={record ? 'Update Progress' : 'Record Progress'}
      submitLabel={record ? 'Save Changes' : 'Save Progress'}
      draftKey={`progressRecord:${record?.id ?? `new${presetId}`}`}
      schema={schema}
      defaultValues={{
        studentId: record?.studentId ?? presetId,
        skillId: record?.skillId ?? lastSkillId,
        level: record ? String(levelNumber(record.level)) : '',
        date: record?.date ?? today(),
        title: '',
        notes: record?.notes ?? '',
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <SelectInput name="studentId" label="Student" options={studentOptions(students)} />
      <LevelFields targetsOf={targetsOf} />
      {record && (
        <Caption>
          This corrects the record. To show growth over time, add a new one instead.
        </Caption>
      )}
    </FormDialog>
  );
}

/** The skills on offer follow the student, and the levels follow the skill. */
function LevelFields({ targetsOf }: { targetsOf: (studentId: string) => Target[] }) {
  const { studentId = '', skillId, date = '', title = '' } = useWatch<Values>();
  const targets = targetsOf(studentId);
  const target = targets.find(({ id }) => id === skillId);
  const inClass = target?.inClass;
  return (
    <>
      <SelectInput
        name="skillId"
        label="Skill"
        options={targets.map(({ id, label }) => ({ value: id, label }))}
        helperText={
          inClass && `This counts in ${inClass.name}, whose other teachers see it and its notes.`
        }
      />
      <FieldRow>
        <SelectInput
          name="level"
          label="Level"
          options={levelOptions(target?.scale ?? SKILL_SCALE)}
        />
        <DateInput name="date" label="Date" />
      </FieldRow>
      {inClass && (
        <TextInput
          name="title"
          label="Title"
          placeholder="Optional, such as Exit ticket"
          helperText="The family sees the title, but not the notes."
        />
      )}
      <TextInput name="notes" label="Notes" multiline placeholder="Optional" />
      {inClass && (
        <CorrectionNotice
          occasion={{ classId: inClass.id, standardId: target.skillId, date, title }}
          studentId={studentId}
          scale={target.scale}
        />
      )}
    </>
  );
}
