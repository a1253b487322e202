// The rows of the finals sheet, under their headings.
import clsx from 'clsx';
import { useEffect, useEffectEvent, useState, type CSSProperties } from 'react';
import { rulesOf } from '@/domain/grading/rules';
import type { Records } from '@/domain/records/records';
import { capitalize } from '@/lib/text';
import { useNotify } from '@/ui/feedback/useNotify';
import { Card } from '@/ui/plain/Card';
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';
import { ByStandardsNote } from '@/widgets/grades/ByStandardsNote';
import { Explanation } from '@/widgets/grades/Explanation';
import { FinalsRow } from './FinalsRow';
import type { SheetRow } from './rows';
import styles from './sheet.module.css';
import { useSheet } from './sheetContext';
import { unsavedRows } from './unsavedTexts';

export function FinalsTable({ records, rows }: { records: Records; rows: SheetRow[] }) {
  const { inClass, period, lock, isPrivate, rated, unsaved } = useSheet();
  const [activeId, setActiveId] = useState('');
  const [explainedId, setExplainedId] = useUrlParam('explain', '', { push: true });
  const explained = rows.find(({ figures }) => figures.standing.student.id === explainedId);
  const course = explained?.figures.standing.course;

  // Following a link does not save a Final, and she must not take it for saved.
  const notify = useNotify();
  const warnOfUnsaved = useEffectEvent(() => {
    if (unsavedRows(unsaved, rows, 'final').length === 0) return;
    const message = `A Final in ${inClass.name} is not saved. It is kept on the finals sheet.`;
    notify({ message, severity: 'warning' });
  });
  useEffect(() => () => warnOfUnsaved(), []);

  const gradeColumns = rulesOf(inClass).byStandards
    ? [{ heading: 'Levels', width: '12rem' }]
    : [
        { heading: 'Calculated', width: '6rem' },
        ...(period.term ? [{ heading: 'Year', width: '6rem' }] : []),
      ];
  const columns = [
    { heading: 'Student', width: 'minmax(8rem, 12rem)' },
    ...gradeColumns,
    { heading: 'Final', width: '8.5rem' },
    ...rated.map((field) => ({ heading: capitalize(field), width: '3.5rem' })),
    { heading: isPrivate ? '' : 'Comment', width: 'minmax(14rem, 1fr)' },
  ];
  const layout = { '--columns': columns.map(({ width }) => width).join(' ') } as CSSProperties;

  return (
    <Card>
      <div className={clsx(styles.sheet, lock && styles.locked)} style={layout}>
        <div aria-hidden className={styles.head}>
          {columns.map(({ heading }) => (
            <span key={heading}>{heading}</span>
          ))}
        </div>
        <ul aria-label={`${period.name} finals`}>
          {rows.map((row) => {
            const { id } = row.figures.standing.student;
            return (
              <FinalsRow
                key={id}
                {...row}
                records={id === activeId ? records : undefined}
                onActivate={setActiveId}
                onExplain={setExplainedId}
              />
            );
          })}
        </ul>
      </div>
      {explained && course && (
        <ViewDialog
          title={`${explained.name}: ${period.name}`}
          maxWidth="md"
          onClose={() => setExplainedId(null)}
        >
          {course.rules.byStandards ? (
            <ByStandardsNote inClass={inClass} />
          ) : (
            <Explanation course={course} term={period.index} isOver={lock !== null} />
          )}
        </ViewDialog>
      )}
    </Card>
  );
}
