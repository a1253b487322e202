// One student's row of the finals sheet.
import clsx from 'clsx';
import { memo } from 'react';
import type { Records } from '@/domain/records/records';
import { termsChangedBy } from '@/domain/reportCards/refusedFinals';
import { formatDay } from '@/lib/dates';
import { useAppState } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { StudentLink } from '@/ui/StudentLink';
import { CommentField } from './CommentField';
import { FinalField } from './FinalField';
import { LeftEarly } from './LeftEarly';
import { countLevels } from './levels';
import { RatingField } from './RatingField';
import type { SheetRow } from './rows';
import styles from './sheet.module.css';
import { useSheet } from './sheetContext';
import { StudentContext } from './StudentContext';

interface FinalsRowProps extends SheetRow {
  /** Only the row whose comment had the focus last gets them, so that the others are not redrawn. */
  records?: Records;
  onActivate: (studentId: string) => void;
  onExplain: (studentId: string) => void;
}

export const FinalsRow = memo(function FinalsRow(props: FinalsRowProps) {
  const { figures, name, isOnCard, records, onActivate, onExplain } = props;
  const { period, isPrivate, rated } = useSheet();
  const { standing, calculated, year, final, levels } = figures;
  const { id } = standing.student;
  const { endedOn } = standing.enrollment;
  const isActive = records !== undefined && !isPrivate;
  const shown = levels ? countLevels(levels) : calculated.label;
  const hasRefusedEdit = useAppState(({ outbox }) =>
    outbox.rejections
      .flatMap(({ edits }) => edits)
      .some(
        (edit) => edit.id === standing.enrollment.id && termsChangedBy(edit).includes(period.id),
      ),
  );

  return (
    <li aria-label={name} className={clsx(styles.row, isActive && styles.active)}>
      <div className={styles.name}>
        {isPrivate ? name : <StudentLink student={{ id, label: name }} />}
        {endedOn && !isPrivate && <Caption>Left {formatDay(endedOn)}</Caption>}
        {!isOnCard && !isPrivate && <Caption>Joined after this term</Caption>}
      </div>
      <div className={styles.grade}>
        <span className={styles.label}>{levels ? 'Levels' : 'Calculated'}</span>
        <button
          type="button"
          className={clsx(calculated.fails && styles.failing)}
          aria-label={`${shown}: explain the grade of ${name}`}
          onClick={() => onExplain(id)}
        >
          {shown}
        </button>
        {final.carried && !isPrivate && <Caption>From {final.carried.className}</Caption>}
      </div>
      {period.term && !levels && (
        <div className={styles.grade}>
          <span className={styles.label}>Year</span>
          <span className={clsx(year.fails && styles.failing)}>{year.label}</span>
          {standing.course.override !== null && !year.mark && <Caption>Overridden</Caption>}
        </div>
      )}
      <FinalField figures={figures} name={name} />
      {rated.map((field) => (
        <RatingField key={field} field={field} figures={figures} name={name} />
      ))}
      {!isPrivate && (
        <CommentField
          figures={figures}
          name={name}
          isActive={isActive}
          onFocus={() => onActivate(id)}
        />
      )}
      {endedOn && <LeftEarly row={props} />}
      {hasRefusedEdit && (
        <p className={styles.refused}>
          An edit here was not saved. It waits under Review, at the top of the page.
        </p>
      )}
      {isActive && <StudentContext records={records} figures={figures} />}
    </li>
  );
});
