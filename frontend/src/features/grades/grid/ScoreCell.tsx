// One score in the grid. It renders again only when its result changes, or the cursor touches it.
import { memo, type ReactNode } from 'react';
import { isMissing } from '@/domain/gradebook/course';
import { isGraded, type Result } from '@/domain/gradebook/standing';
import { countAttempts, listAttempts } from '@/domain/grading/attemptWords';
import { closedReason, entryText, hasLateMark, remarkOn } from '@/domain/grading/entry';
import type { Class } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { isLow } from './isLow';
import { cellAttributes, type Place, type Waiting } from './sheet';

interface ScoreCellProps extends Place {
  inClass: Class;
  result: Result;
  /** See `SheetRow`. */
  badge: string;
  /** See `absenceNote`. */
  absence?: string;
  day: string;
  lowBelow: number;
  waiting?: Waiting;
  isActive: boolean;
  isSelected: boolean;
  editor?: ReactNode;
}

/** More characters than this may not fit a cell. */
const FITS = 7;

const PARTLY_MARKED = 'The rubric is partly filled';

function isPartlyMarked(grade: Result['grade']): boolean {
  return grade.rubricMarks.length > 0 && !isGraded(grade);
}

function classNames(
  { result: { grade, work, isOwed }, absence }: ScoreCellProps,
  text: string,
  isShaded: boolean,
): string | undefined {
  const names = [
    isShaded && 'low',
    isMissing(work) && 'alarm',
    hasLateMark(text) && 'late',
    grade.mark === 'excused' && 'quiet',
    grade.feedback !== null && 'noted',
    absence && 'away',
    (work.attempts ?? isPartlyMarked(grade)) && 'marked',
    !isOwed && 'unowed',
    text.length > FITS && 'long',
  ];
  return names.filter(Boolean).join(' ') || undefined;
}

function noteOn({ inClass, result, badge, day, waiting }: ScoreCellProps): string | undefined {
  const { grade, isOwed, extendedTo, carriedFrom } = result;
  if (waiting) return `Not saved. ${waiting.refusal.message}`;
  if (carriedFrom) return `The term’s grade came from ${carriedFrom}`;
  if (isPartlyMarked(grade)) return PARTLY_MARKED;
  const remark = remarkOn(inClass, result, day);
  if (remark) return remark;
  if (grade.feedback) return 'Has feedback';
  // `badge` is empty while names are hidden, so this does not reveal a plan on a projector.
  if (badge && extendedTo && !grade.dueDate) return `Extended to ${formatDay(extendedTo)}`;
  return isOwed ? undefined : 'Due before the student joined';
}

export const ScoreCell = memo(function ScoreCell(props: ScoreCellProps) {
  const { inClass, result, row, column, waiting, isActive, isSelected, editor, absence } = props;
  const text = waiting?.text ?? entryText(inClass, result);
  const isShaded = !waiting && !editor && isLow(inClass, result, props.lowBelow);
  const { attempts } = result.work;
  const notes = [absence, attempts && listAttempts(attempts), noteOn(props)];
  return (
    <td
      role="gridcell"
      aria-selected={isSelected}
      aria-readonly={closedReason(inClass, result) !== null || undefined}
      aria-invalid={waiting && true}
      title={notes.filter(Boolean).join('. ') || undefined}
      className={classNames(props, text, isShaded)}
      {...cellAttributes({ row, column }, isActive ? column : undefined)}
    >
      {editor ?? text}
      {absence && <span role="img" aria-label={absence} />}
      {attempts && !editor && (
        <i
          role="img"
          aria-label={countAttempts(attempts)}
          data-mark={attempts.length > 1 ? `×${attempts.length}` : 'R'}
        />
      )}
      {isPartlyMarked(result.grade) && !editor && (
        <i role="img" aria-label={PARTLY_MARKED} data-mark="part" />
      )}
    </td>
  );
});
