// One student's row in the phone's list.
import RuleOutlined from '@mui/icons-material/RuleOutlined';
import { Box, ListItem, TextField } from '@mui/material';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { shownIn } from '@/domain/gradebook/shownGrade';
import { countAttempts, listAttempts } from '@/domain/grading/attemptWords';
import { closedReason, hasLateMark, remarkOn } from '@/domain/grading/entry';
import { retakeObstacle } from '@/domain/grading/retakeEntry';
import { today } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { IconAction } from '@/ui/IconAction';
import { RowMenu } from '@/ui/RowMenu';
import { TextButton } from '@/ui/TextButton';
import { shownText, textOf, type Typed } from './clipboard';
import { totalTexts, type Total } from './gridView';
import { isLow } from './isLow';
import { absenceNote, cellName, waitingIn, type Cell } from './sheet';
import type { Entries } from './useEntries';
import { useOnLeave } from '@/ui/useOnLeave';

interface ScoreItemProps {
  cell: Cell;
  entries: Entries;
  term: number | null;
  totals: Total[];
  lowBelow: number;
  /** Why its text is not saved. */
  problem: ReactNode;
  onExplain: () => void;
  onDetails: () => void;
  onRubric: () => void;
  /** Enter was pressed in the last row. */
  onEnd: () => void;
}

const RETAKE_PREFIX = 'R ';
const SHADED = { bgcolor: 'color-mix(in srgb, var(--warning) 8%, transparent)' };

function noteOn({ standing, result }: Cell): string | null {
  if (result.carriedFrom) return `The term’s grade came from ${result.carriedFrom}`;
  return result.isOwed ? remarkOn(standing.class, result, today()) : 'Joined later';
}

/** Such as 'Q2 91% A · Year 88% B'. */
function gradesOf({ course, shown }: Cell['standing'], term: number | null): string {
  if (term === null) return shown.label;
  const { label, mark } = shownIn(course, term);
  if (course.rules.byStandards && !mark) return shown.label;
  return `${course.terms[term]?.name} ${label} · Year ${shown.label}`;
}

export function ScoreItem(props: ScoreItemProps) {
  const { cell, entries, term, totals, lowBelow, problem, onExplain, onDetails, onEnd } = props;
  const [draft, setDraft] = useState<Omit<Typed, 'cell'> | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const waiting = waitingIn(cell);
  const { standing, result } = cell;
  const grades = useMemo(() => gradesOf(standing, term), [standing, term]);
  const subtotals = useMemo(() => {
    const own = totals.filter(({ category }) => category !== null);
    return totalTexts(standing.course, own).map((text, place) => `${own[place]?.title} ${text}`);
  }, [standing.course, totals]);
  const isShaded = isLow(standing.class, result, lowBelow);
  const absence = absenceNote(cell.absences, result.assignment);
  const { attempts } = result.work;
  const retaken = attempts && `${countAttempts(attempts)}: ${listAttempts(attempts)}`;

  function change(text: string) {
    // The field opens with its text selected, so a first key normally replaces all of it. If the
    // late mark is still there, the teacher is editing the existing text. See `readEntry`.
    const isAmended = (draft ?? waiting)?.isAmended ?? hasLateMark(text);
    setDraft({ text, isAmended, began: draft?.began ?? textOf(cell) });
  }

  function enter(typed: Omit<Typed, 'cell'> | null | undefined) {
    if (typed) entries.enter({ ...typed, cell });
    setDraft(null);
  }

  /** The keypad has no letters, so the R is typed for her. */
  function startRetake() {
    setDraft({ text: RETAKE_PREFIX, began: textOf(cell) });
    // The menu gives the focus back to its button as it closes.
    setTimeout(() => field.current?.focus());
  }

  /** A retake that she started and gave no score is no entry. */
  const finished = draft?.text.trim() === RETAKE_PREFIX.trim() ? null : draft;

  useOnLeave(() => {
    if (!finished) return;
    entries.enterOnLeaving({ cell, ...finished });
    setDraft(null);
  });

  function moveOn(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    // Enter retries a text that was refused earlier. Newly typed text is saved on blur instead.
    if (!draft) enter(waiting);
    const next = event.currentTarget.closest('li')?.nextElementSibling?.querySelector('input');
    if (next) next.focus();
    else onEnd();
  }

  const marks = {
    ...(retakeObstacle(result.grade) === null && { 'Add a retake': startRetake }),
    Missing: () => enter({ text: 'missing' }),
    Excused: () => enter({ text: 'excused' }),
  };
  const isClosed = closedReason(standing.class, result) !== null;
  const actions = { ...(!isClosed && marks), 'Feedback, lateness and history': onDetails };
  return (
    <ListItem
      divider
      sx={{ flexWrap: 'wrap', gap: 0.5, pr: 0.5, py: 0.75, ...(isShaded && SHADED) }}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <TextButton onClick={onExplain}>{cell.name}</TextButton>
        <Caption>
          {[grades, cell.badge, absence, retaken, noteOn(cell), isShaded && '▾ Low score']
            .filter(Boolean)
            .join(' · ')}
        </Caption>
      </Box>
      {result.assignment.rubric && (
        <IconAction label={`Rubric for ${cell.name}`} onClick={props.onRubric}>
          <RuleOutlined />
        </IconAction>
      )}
      <TextField
        value={draft?.text ?? shownText(cell)}
        error={waiting !== undefined}
        autoComplete="off"
        onChange={(event) => change(event.target.value)}
        inputRef={field}
        onFocus={(event) => draft ?? event.target.select()}
        onBlur={() => enter(finished)}
        onKeyDown={moveOn}
        sx={{ width: '6rem', ...(standing.class.archived && { fieldset: { border: 0 } }) }}
        slotProps={{
          htmlInput: {
            'aria-label': [cellName(cell), absence, attempts && countAttempts(attempts)]
              .filter(Boolean)
              .join('. '),
            readOnly: standing.class.archived,
            inputMode: 'decimal',
            enterKeyHint: 'next',
          },
        }}
      />
      <Caption>/{result.assignment.totalPoints}</Caption>
      <RowMenu label={`More for ${cell.name}`} actions={actions} />
      {subtotals.length > 0 && (
        <Box sx={{ width: '100%', mr: 1.5 }}>
          <Caption>{subtotals.join(' · ')}</Caption>
        </Box>
      )}
      {problem && <Box sx={{ width: '100%', mr: 1.5 }}>{problem}</Box>}
    </ListItem>
  );
}
