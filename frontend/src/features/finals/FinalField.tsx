// The field that takes a student's override or mark.
import ArrowDropDown from '@mui/icons-material/ArrowDropDown?plain';
import type { KeyboardEvent } from 'react';
import { MARK_NAMES } from '@/domain/gradebook/shownGrade';
import { rulesOf } from '@/domain/grading/rules';
import { Caption } from '@/ui/Caption';
import { useActionMenu } from '@/ui/useActionMenu';
import { FieldTrouble } from './FieldTrouble';
import { finalText, MARKS, readFinal } from './finalEntry';
import { isEnter, stepFrom } from './focus';
import type { Figures } from './rows';
import styles from './sheet.module.css';
import { useSheet } from './sheetContext';
import { useTypedField } from './useTypedField';

/** Long, because families see an override at once, and the 8 of 87 is a grade too. */
const PAUSE_MS = 3000;

export function FinalField({ figures, name }: { figures: Figures; name: string }) {
  const { inClass, period, lock } = useSheet();
  const rules = rulesOf(inClass);
  const typed = useTypedField(figures, {
    field: 'final',
    pauseMs: PAUSE_MS,
    show: (values) => finalText(values, rules),
    read: (text) => readFinal(text, rules),
  });
  const { buttonProps, menu } = useActionMenu({
    ...Object.fromEntries(
      MARKS.map((mark) => [MARK_NAMES[mark], () => typed.set(MARK_NAMES[mark])]),
    ),
    'As calculated': () => typed.set(''),
  });

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key === 'Escape') typed.discard();
    if (!isEnter(event) && event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const step = event.key === 'ArrowUp' || event.shiftKey ? -1 : 1;
    if (typed.finish()) stepFrom(event.currentTarget, step);
  }

  const { given, final } = figures;
  const isOverride = finalText(final, rules) !== '' && !final.mark;
  const leavesYear = period.term && (Boolean(final.mark) || (isOverride && !rules.termWeights));
  return (
    <>
      <div className={styles.final}>
        <span className={styles.label}>Final</span>
        <div className={styles.box}>
          <input
            id={typed.id}
            data-field="final"
            aria-label={`Final grade of ${name}`}
            aria-invalid={Boolean(typed.problem)}
            aria-describedby={`${typed.id}-trouble`}
            autoComplete="off"
            autoCorrect="off"
            enterKeyHint="next"
            readOnly={lock !== null}
            placeholder={figures.calculated.letter}
            value={typed.text}
            onChange={(event) => typed.type(event.target.value)}
            onBlur={typed.finish}
            onKeyDown={onKeyDown}
          />
          {isOverride && <span className={styles.letter}>{given.letter}</span>}
          {!lock && (
            <button type="button" tabIndex={-1} aria-label={`Marks for ${name}`} {...buttonProps}>
              <ArrowDropDown />
            </button>
          )}
        </div>
        {leavesYear && <Caption>This does not change the year’s grade.</Caption>}
        {menu}
      </div>
      <FieldTrouble typed={typed} />
    </>
  );
}
