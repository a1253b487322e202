// Saves the form of an existing lesson, with its homework and its other sections.
import { create, together } from '@/domain/records/edits';
import { originOf } from '@/domain/records/origin';
import { homeworkMoves } from '@/domain/schedule/lessonMoves';
import {
  lessonUpdate,
  ownValues,
  spreadChange,
  type LessonChange,
} from '@/domain/schedule/linkedChanges';
import { addToSections, linkedTo } from '@/domain/schedule/linkedLessons';
import { Moves } from '@/domain/schedule/moves';
import type { PlannedLesson } from '@/domain/schedule/planning';
import { today } from '@/lib/dates';
import { newId } from '@/lib/ids';
import { namesInWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { useNotify } from '@/ui/feedback/useNotify';
import { lessonChange, lessonFields, type LessonValues } from './lessonSchema';
import { chosenSections } from './usePlanLesson';
import { useSaveLessons } from './useSaveLessons';
import { useWhyLessonStays } from './useWhyLessonStays';

/** Gives the form's `onSubmit`. */
export function useChangeLesson(lesson: PlannedLesson) {
  const records = useAllRecords();
  const { save, saveMoves } = useSaveLessons();
  const notify = useNotify();
  const confirm = useConfirm();
  const whyLessonStays = useWhyLessonStays();

  async function offerCopy(reason: string, values: LessonValues): Promise<boolean> {
    const target = records.class[values.classId];
    const place = target ? `in ${target.name}` : 'with no class';
    const isWanted = await confirm({
      title: 'Make a copy instead?',
      message: `${reason} You can make a copy ${place}. What you changed here goes into the copy only.`,
      confirmLabel: 'Make a Copy',
      cancelLabel: 'Back',
    });
    if (!isWanted) return false;
    save(create('lesson', lessonFields(records, values)));
    notify(`Copy made ${place}`);
    return true;
  }

  /** A lesson that had no class, such as one from a template, can get its other sections too. */
  function changeClass(values: LessonValues, change: LessonChange) {
    const sections = chosenSections(records, values);
    if (sections.length === 0) {
      save(...lessonUpdate(lesson, change).edits);
      return;
    }
    const originId = newId();
    const draft = new Moves();
    draft.add(lessonUpdate(lesson, { ...change, originId }));
    addToSections(
      records,
      { ...lessonFields(records, values), originId },
      sections,
      today(),
      draft,
    );
    saveMoves(draft, `Lesson planned for ${sections.length + 1} sections`);
  }

  return async (values: LessonValues): Promise<boolean> => {
    const change = lessonChange(records, lesson, values);
    const added = chosenSections(records, values, lesson);
    if (Object.keys(change).length === 0 && added.length === 0) return true;
    if ('classId' in change) {
      const reason = await whyLessonStays(lesson);
      if (reason) return offerCopy(reason, values);
      changeClass(values, change);
      return true;
    }

    const own = together([
      lessonUpdate(lesson, change),
      homeworkMoves(records, lesson, values.date),
    ]);
    const others = values.inAllSections ? linkedTo(records, lesson) : [];
    if (others.length === 0 && added.length === 0) {
      save(...own.edits);
      return true;
    }
    const { replaced } = values;
    const spreading = values.inAllSections ? change : {};
    const spread = spreadChange(records, lesson, spreading, { today: today(), replaced });
    const reached = others.filter((other) => spread.edits.some(({ id }) => id === other.id));
    const kept = ownValues(records, lesson, spreading).filter(({ key }) => !replaced.includes(key));
    const keeping = [...new Set(kept.map((each) => each.lesson.className ?? ''))];
    const isChanged = Object.keys(change).length > 0;
    const outcomes = [
      isChanged && `changed in ${plural(reached.length + 1, 'section')}`,
      added.length > 0 && `added to ${namesInWords(added.map(({ name }) => name))}`,
    ];
    const done = `${values.title} ${outcomes.filter(Boolean).join(', and ')}`;
    const note = keeping.length > 0 ? `. What was written for ${namesInWords(keeping)} stays.` : '';
    if (isChanged) spread.add(own);
    const copy = { ...lessonFields(records, values), originId: originOf(lesson) };
    addToSections(records, copy, added, today(), spread);
    saveMoves(spread, done + note);
    return true;
  };
}
