// Turns a lesson's homework into an assignment of the gradebook, or leads to the one that it became.
import GradingOutlined from '@mui/icons-material/GradingOutlined';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { selectAssignments } from '@/domain/gradebook/gradebook';
import { together } from '@/domain/records/edits';
import { homeworkAssignment } from '@/domain/schedule/copies';
import { allSections, linkedTo } from '@/domain/schedule/linkedLessons';
import type { PlannedLesson } from '@/domain/schedule/planning';
import type { StandardTag } from '@/domain/standards/tags';
import { formatDay } from '@/lib/dates';
import { newId } from '@/lib/ids';
import { isSameValue } from '@/lib/values';
import { useAllRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useWithClassCopies } from '@/widgets/standards/useWithClassCopies';

interface HomeworkButtonProps {
  lesson: PlannedLesson;
  /** These two are as they stand in the form, if one is open. */
  homework?: string | null;
  standards?: StandardTag[];
}

export function HomeworkButton(props: HomeworkButtonProps) {
  const { lesson, homework, standards = lesson.standards } = props;
  const records = useAllRecords();
  const saveWithUndo = useSaveWithUndo();
  const withClassCopies = useWithClassCopies();
  const attempt = useAttempt();
  const inClass = records.class[lesson.classId ?? ''];
  const made = selectAssignments(records).find(
    ({ id, classId }) => id === lesson.assignmentId && classId === inClass?.id,
  );
  const text = homework?.trim();

  if (made) {
    return (
      <Button
        size="small"
        startIcon={<GradingOutlined />}
        component={Link}
        to={`/grade-tracker?class=${made.classId}&assignment=${made.id}`}
      >
        Homework due {formatDay(made.dueDate, 'MMM d')}
      </Button>
    );
  }
  if (!inClass || !text) return null;

  // A section with standards of its own keeps them.
  const asTyped = (each: PlannedLesson) => {
    const isShared = isSameValue(each.standards, lesson.standards);
    return { ...each, homework: text, standards: isShared ? standards : each.standards };
  };

  const add = () => {
    const change = homeworkAssignment(records, inClass, asTyped(lesson));
    saveWithUndo(
      withClassCopies(change),
      `Homework added: ${change.totalPoints} points, due ${formatDay(change.dueDate, 'EEE, MMM d')}`,
    );
  };

  // A section that has other homework, or has it in the gradebook already, is left alone.
  const others = linkedTo(records, lesson).filter(
    (other) =>
      [lesson.homework ?? null, text].includes(other.homework ?? null) &&
      !selectAssignments(records).some(({ id }) => id === other.assignmentId),
  );
  const addForAll = () => {
    const originId = newId();
    const changes = [lesson, ...others].flatMap((each) => {
      const section = records.class[each.classId ?? ''];
      return section ? homeworkAssignment(records, section, asTyped(each), originId) : [];
    });
    saveWithUndo(
      withClassCopies(together(changes)),
      `Homework added for ${changes.length} sections, due at the next meeting of each`,
    );
  };
  const isWhole = others.length === linkedTo(records, lesson).length;
  return (
    <>
      <Button size="small" startIcon={<GradingOutlined />} onClick={() => attempt({ run: add })}>
        Add homework to gradebook
      </Button>
      {others.length > 0 && (
        <Button
          size="small"
          startIcon={<GradingOutlined />}
          onClick={() => attempt({ run: addForAll })}
        >
          Add homework for{' '}
          {isWhole ? allSections(others).toLowerCase() : `${others.length + 1} sections`}
        </Button>
      )}
    </>
  );
}
