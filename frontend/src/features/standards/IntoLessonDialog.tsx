// Takes a standard's groups into a new lesson, or into one of the class's coming lessons.
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { create } from '@/domain/records/edits';
import type { Class } from '@/domain/records/records';
import { clashAt } from '@/domain/schedule/clashes';
import { subjectFromName } from '@/domain/schedule/courseNames';
import { lessonsOf, scheduleFor } from '@/domain/schedule/moves';
import { firstFreePlace, type Place } from '@/domain/schedule/places';
import type { ClassStandard } from '@/domain/standards/classStandards';
import { groupsActivity, shortLabel, withGroups } from '@/domain/standards/groups';
import { tagOf } from '@/domain/standards/tags';
import { addDaysTo, formatDay, isDay, today } from '@/lib/dates';
import { useAllRecords, useSave } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useNotify } from '@/ui/feedback/useNotify';
import { DateInput } from '@/ui/forms/DateInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day, requiredText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';

interface IntoLessonDialogProps {
  inClass: Class;
  standard: ClassStandard;
  size: number;
  onClose: () => void;
}

export function IntoLessonDialog({ inClass, standard, size, onClose }: IntoLessonDialogProps) {
  const records = useAllRecords();
  const save = useSave();
  const notify = useNotify();
  const navigate = useNavigate();
  const coming = lessonsOf(records, inClass.id).filter(({ date }) => date >= today());
  const tomorrow = { date: addDaysTo(today(), 1), meeting: 0 };
  const free = firstFreePlace(scheduleFor(records, inClass.id), tomorrow, coming) ?? tomorrow;

  const schema = z.object({
    lessonId: z
      .string()
      .refine((chosen) => !chosen || coming.some(({ id }) => id === chosen), 'Choose a lesson'),
    title: requiredText('Title'),
    date: day(),
  });

  function submit({ lessonId, title, date }: z.infer<typeof schema>) {
    const lesson = coming.find(({ id }) => id === lessonId);
    const made = create('lesson', {
      classId: inClass.id,
      title,
      date,
      meeting: date === free.date ? free.meeting : 0,
      subject: subjectFromName(inClass),
      objectives: [standard.name],
      materials: [],
      activities: [groupsActivity(standard, size)],
      standards: [tagOf(standard)],
    });
    save(...(lesson ? withGroups(lesson, standard, size).edits : [made]));
    const open = () => void navigate(`/lesson-planner?lesson=${(lesson ?? made).id}`);
    notify({
      message: `The groups are in ${lesson?.title ?? title}, on ${formatDay(lesson?.date ?? date, 'MMM d')}`,
      action: { label: 'Open Lesson', onClick: open },
    });
  }

  return (
    <FormDialog
      title="Take the Groups into a Lesson"
      submitLabel="Add to Lesson"
      draftKey={`groupsLesson:new${standard.id}`}
      schema={schema}
      defaultValues={{
        lessonId: '',
        title: `Small groups: ${shortLabel(standard)}`,
        date: free.date,
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <SelectInput
        name="lessonId"
        label="Lesson"
        emptyLabel="A new lesson"
        options={coming.map(({ id, date, title }) => ({
          value: id,
          label: `${formatDay(date, 'EEE, MMM d')}: ${title}`,
        }))}
      />
      <NewLessonFields classId={inClass.id} free={free} />
      <Caption>
        The lesson is tagged with the standard, and shows the groups when you open it. No names are
        written into it, so none reach families, a substitute, another section or next year.
      </Caption>
    </FormDialog>
  );
}

function NewLessonFields({ classId, free }: { classId: string; free: Place }) {
  const records = useAllRecords();
  const { lessonId, date = '' } = useWatch<{ lessonId: string; date: string }>();
  if (lessonId) return null;
  const meeting = date === free.date ? free.meeting : 0;
  const clash = isDay(date) ? clashAt(records, { classId, date, meeting }) : null;
  return (
    <>
      <TextInput name="title" label="Title" helperText="Families can see the title." />
      <DateInput name="date" label="Date" helperText={clash ?? undefined} />
    </>
  );
}
