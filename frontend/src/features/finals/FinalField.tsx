// The field that takes a student's override or mark.
import ArrowDropDown from '@mui/icons-material/ArrowDropDown?plain';
import type { FocusEvent, KeyboardEvent } from 'react';
import { MARK_NAMES } from '@/domain/gradebook/shownGrade';
import { rulesOf } from '@/domain/grading/rules';
import { Caption } from '@/ui/Caption';
import { useActionMenu } from '@/ui/useActionMenu';
import { FieldTrouble } from './FieldTrouble';
import { finalText, isFarFrom, MARKS, readFinal } from './finalEntry';
import { letterNote, yearNote } from './finalNotes';
import { isEnter, stepFrom } from './focus';
import { hasLeftEarly, type Figures } from './rows';
import styles from './sheet.module.css';
import { useSheet } from './sheetContext';
import { useTypedField } from './useTypedField';

/** After this long, the row says that the entry is not saved yet. */
const PAUSE_MS = 3000;

export function FinalField({ figures, name }: { figures: Figures; name: string }) {
  const { inClass, period, lock } = useSheet();
  const rules = rulesOf(inClass);
  const { given, final, calculated } = figures;
  const typed = useTypedField(figures, {
    field: 'final',
    pauseMs: PAUSE_MS,
    // Families see an override at once, and the 9 of 95 is a grade too.
    savesItself: false,
    show: (values) => finalText(values, rules),
    read: (text) => readFinal(text, rules),
    doubt: (values) =>
      isFarFrom(calculated, values)
        ? `${finalText(values, rules)} is far from the calculated ${calculated.label}. To save it, press Enter in its field.`
        : null,
  });
  const { buttonProps, menu } = useActionMenu({
    ...Object.fromEntries(
      MARKS.map((mark) => [MARK_NAMES[mark], () => typed.set(MARK_NAMES[mark])]),
    ),
    'As calculated': () => typed.set(''),
  });

  /** Gives whether to move on. Only a question keeps the cursor, so that Enter can answer it. */
  function enter(isHeldDown: boolean): boolean {
    if (typed.isAsking) return !isHeldDown && typed.confirm();
    return typed.finish() || !typed.isDoubtful;
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const isArrow = event.key === 'ArrowDown' || event.key === 'ArrowUp';
    if (event.key === 'Escape') typed.discard();
    if (isArrow || (event.key === 'Tab' && !event.altKey && !event.ctrlKey && !event.metaKey)) {
      typed.leave();
    }
    if (!isEnter(event) && !isArrow) return;
    event.preventDefault();
    const step = event.key === 'ArrowUp' || event.shiftKey ? -1 : 1;
    if (isArrow || enter(event.repeat)) stepFrom(event.currentTarget, step);
  }

  function onBlur({ relatedTarget }: FocusEvent) {
    if (relatedTarget?.matches('[data-field]')) typed.leave();
    else typed.pause();
  }

  const isOverride = finalText(final, rules) !== '' && !final.mark;
  const letter = !period.term && hasLeftEarly(figures.standing) ? undefined : calculated.letter;
  const ofLetter = typed.savedFrom && letterNote(typed.savedFrom, figures, rules);
  const ofYear = yearNote(figures, period);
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
            placeholder={given.mark ? given.label : letter}
            value={typed.text}
            onChange={(event) => typed.type(event.target.value)}
            onBlur={onBlur}
            onKeyDown={onKeyDown}
          />
          {isOverride && !typed.problem && <span className={styles.letter}>{given.letter}</span>}
          {!lock && (
            <button type="button" tabIndex={-1} aria-label={`Marks for ${name}`} {...buttonProps}>
              <ArrowDropDown />
            </button>
          )}
        </div>
        {ofLetter && <Caption>{ofLetter}</Caption>}
        {ofYear && <Caption>{ofYear}</Caption>}
        {menu}
      </div>
      <FieldTrouble typed={typed} />
    </>
  );
}
