// Creating or editing a lesson.
import { useWatch } from 'react-hook-form';
import { selectClasses } from '@/domain/classes/roster';
import { NO_CLASS, type PlannedLesson } from '@/domain/schedule/planning';
import { scheduleFor } from '@/domain/schedule/moves';
import { addDaysTo, today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { LessonFields } from '@/ui/lesson/LessonFields';
import { LessonGroups } from '@/widgets/standards/LessonGroups';
import { StandardsInput } from '@/widgets/standards/StandardsInput';
import { useLessonFilter } from '../useLessonFilter';
import { LessonHomework } from './LessonHomework';
import { LessonPlace } from './LessonPlace';
import { LessonResources } from './LessonResources';
import {
  lessonSchema,
  lessonValues,
  newDraftKey,
  newLessonValues,
  type LessonValues,
} from './lessonSchema';
import { LessonTools } from './LessonTools';
import { LinkedSections } from './LinkedSections';
import { NewLessonSections } from './NewLessonSections';
import { useChangeLesson } from './useChangeLesson';
import { usePlanLesson } from './usePlanLesson';

interface NewLessonProps {
  /** Blank means the class's next meeting, from today on. */
  presetDay: string;
  presetClass: string;
  presetMeeting: number;
  /** It takes over what she has just typed into a cell. */
  continuesDraft: boolean;
  onClose: () => void;
}

export function NewLessonDialog({
  presetDay,
  presetClass,
  presetMeeting,
  continuesDraft,
  onClose,
}: NewLessonProps) {
  const records = useAllRecords();
  const classes = selectClasses(records);
  const { filter } = useLessonFilter();
  const planLesson = usePlanLesson();

  function startingClass(): string {
    if (classes.some(({ id }) => id === presetClass)) return presetClass;
    if (filter.classId) return filter.classId === NO_CLASS ? '' : filter.classId;
    const day = presetDay || today();
    const running = classes.filter(({ id }) => scheduleFor(records, id).isInYear(day));
    const meeting = running.find(({ id }) => scheduleFor(records, id).meets(day));
    return (meeting ?? running[0] ?? classes[0])?.id ?? '';
  }

  const classId = startingClass();
  const nextMeeting = records.class[classId]?.timetable
    ? scheduleFor(records, classId).nearest(addDaysTo(today(), -1), 1)
    : null;
  const date = presetDay || (nextMeeting ?? today());
  return (
    <FormDialog
      title="New Lesson"
      submitLabel="Create Lesson"
      draftKey={newDraftKey({ date: presetDay, classId: presetClass, meeting: presetMeeting })}
      continuesDraft={continuesDraft}
      maxWidth="md"
      schema={lessonSchema}
      defaultValues={newLessonValues(records, { classId, date, meeting: presetMeeting })}
      onSubmit={planLesson}
      onClose={onClose}
    >
      <LessonFields>
        <LessonPlace />
        <NewLessonSections />
        <LessonStandards />
      </LessonFields>
      <LessonResources />
    </FormDialog>
  );
}

export function LessonDialog({ lesson, onClose }: { lesson: PlannedLesson; onClose: () => void }) {
  const records = useAllRecords();
  const changeLesson = useChangeLesson(lesson);
  return (
    <FormDialog
      title="Edit Lesson"
      submitLabel="Save Changes"
      draftKey={`lesson:${lesson.id}`}
      maxWidth="md"
      schema={lessonSchema}
      defaultValues={lessonValues(records, lesson)}
      onSubmit={changeLesson}
      onClose={onClose}
    >
      <LessonTools lesson={lesson} onLeave={onClose} />
      <LessonFields>
        <LessonPlace lesson={lesson} />
        <LessonHomework lesson={lesson} />
        <LinkedSections lesson={lesson} />
        <NewLessonSections lesson={lesson} />
        <LessonStandards />
        <LessonGroups lesson={lesson} />
      </LessonFields>
      <LessonResources />
    </FormDialog>
  );
}

function LessonStandards() {
  const classId = useWatch<LessonValues, 'classId'>({ name: 'classId' });
  return <StandardsInput name="standards" label="Standards" classId={classId || undefined} />;
}
