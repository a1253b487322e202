// A student's report card comment, with her way into the comment bank.
import { useState, type KeyboardEvent } from 'react';
import { MAX_COMMENT } from '@/domain/gradebook/commentBank';
import { planWordsIn } from '@/domain/reportCards/planWords';
import { CommentTools } from './bank/CommentTools';
import { FieldTrouble } from './FieldTrouble';
import type { Reading } from './finalEntry';
import { isEnter, stepFrom } from './focus';
import type { Figures } from './rows';
import styles from './sheet.module.css';
import { useSheet } from './sheetContext';
import { useTypedField } from './useTypedField';

const PAUSE_MS = 1000;

function readComment(text: string): Reading {
  const comment = text.trim();
  if (comment.length > MAX_COMMENT) return { problem: `Use at most ${MAX_COMMENT} characters.` };
  return { values: { comment: comment || null } };
}

interface CommentFieldProps {
  figures: Figures;
  name: string;
  /** It is the comment that had the focus last. */
  isActive: boolean;
  onFocus: () => void;
}

export function CommentField({ figures, name, isActive, onFocus }: CommentFieldProps) {
  const { lock } = useSheet();
  const [isBankOpen, setBankOpen] = useState(false);
  const typed = useTypedField(figures, {
    field: 'comment',
    pauseMs: PAUSE_MS,
    savesItself: true,
    show: ({ comment }) => comment?.trim() ?? '',
    read: readComment,
  });
  const planWords = planWordsIn(typed.text);
  const hasTools = isActive && !lock && typed.theirs === null;

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (event.altKey && event.key === 'ArrowDown' && hasTools) {
      event.preventDefault();
      setBankOpen(true);
    } else if (isEnter(event) && !event.shiftKey) {
      event.preventDefault();
      typed.finish();
      stepFrom(event.currentTarget);
    }
  }

  return (
    <div className={styles.comment}>
      <span className={styles.label}>Comment</span>
      <div className={`${styles.box} ${styles.growing}`} data-text={typed.text}>
        <textarea
          id={typed.id}
          data-field="comment"
          rows={1}
          aria-label={`Comment for ${name}`}
          aria-invalid={Boolean(typed.problem ?? planWords)}
          aria-describedby={`${typed.id}-trouble ${typed.id}-context`}
          enterKeyHint="next"
          readOnly={lock !== null}
          value={typed.text}
          onChange={(event) => typed.type(event.target.value)}
          onFocus={onFocus}
          onBlur={typed.finish}
          onKeyDown={onKeyDown}
        />
      </div>
      {planWords && (
        <p role="alert" className={styles.trouble}>
          “{planWords}” mentions a plan. The report card is held back until you reword this.
        </p>
      )}
      <FieldTrouble typed={typed} canJoin />
      {hasTools && (
        <CommentTools
          student={figures.standing.student}
          typed={typed}
          isBankOpen={isBankOpen}
          setBankOpen={setBankOpen}
        />
      )}
    </div>
  );
}
