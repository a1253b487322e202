// Printing and deleting a lesson, wherever it is shown.
import { removal } from '@/domain/records/edits';
import { linkedTo } from '@/domain/schedule/linkedLessons';
import type { LessonContent, PlannedLesson } from '@/domain/schedule/planning';
import { formatDay } from '@/lib/dates';
import { useReadRecords } from '@/sync/hooks';
import { useDelete } from '@/sync/undoHooks';
import { LessonOutline } from '@/ui/lesson/LessonOutline';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { usePrint } from '@/ui/print/usePrint';
import { usePlanner } from './usePlanner';

export function useLessonActions() {
  const print = usePrint();
  const deleteWithUndo = useDelete();
  const readRecords = useReadRecords();
  const { open } = usePlanner();

  function printLesson(
    lesson: LessonContent & Pick<PlannedLesson, 'date' | 'className' | 'standards'>,
  ) {
    const { date, subject, className } = lesson;
    const namesSubject = className?.includes(subject);
    const facts = [formatDay(date, 'EEEE, MMMM d, yyyy'), !namesSubject && subject, className];
    print(
      <PrintDocument title={lesson.title} subtitle={facts.filter(Boolean).join(' · ')}>
        <LessonOutline content={lesson} />
      </PrintDocument>,
    );
  }

  function deleteLesson(lesson: PlannedLesson) {
    const { id, title } = lesson;
    if (linkedTo(readRecords(), lesson).length > 0) {
      open('delete', id);
      return;
    }
    deleteWithUndo(removal('lesson', id), {
      question: 'Are you sure you want to delete this lesson?',
      done: `${title} deleted`,
    });
  }
  return { printLesson, deleteLesson };
}
