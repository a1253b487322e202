// Who changed one grade, when, and from what.
import { Box, Button, Typography } from '@mui/material';
import { dueFor } from '@/domain/gradebook/course';
import type { Result, Standing } from '@/domain/gradebook/standing';
import { entryText, firstAttempt } from '@/domain/grading/entry';
import { gradeId } from '@/domain/records/edits';
import { marksInWords, retakesInWords } from '@/domain/records/gradeWords';
import { BLANK_GRADE, valuesOf, type GradeValues, type Schemas } from '@/domain/records/records';
import { formatDay, formatMoment } from '@/lib/dates';
import { plural } from '@/lib/text';
import { isSameValue } from '@/lib/values';
import { useHistoryQuery } from '@/sync/history';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { Loaded } from '@/ui/Loaded';

interface HistoryProps {
  standing: Standing;
  result: Result;
  onRestore?: (values: GradeValues) => void;
}

/** Each entry with the whole grade before and after it, newest first. */
function versions(entries: Schemas['HistoryEntry'][]) {
  let now = valuesOf(BLANK_GRADE);
  const oldestFirst = entries.toReversed().map((entry) => {
    const was = valuesOf({ ...now, ...entry.before });
    now = valuesOf({ ...was, ...entry.after });
    return { entry, was, now };
  });
  return oldestFirst.reverse();
}

export function History({ standing, result, onRestore }: HistoryProps) {
  const { assignment, grade } = result;
  const isUnsaved = !useClient().isDemo && grade.version === 0;
  const wanted = { id: gradeId(assignment.id, standing.student.id), version: grade.version };
  const history = useHistoryQuery({ kind: 'grade', ...wanted }, { skip: isUnsaved });
  const workWith = (values: GradeValues) => ({ ...result, grade: { ...grade, ...values } });
  const text = (values: GradeValues) =>
    entryText(standing.class, firstAttempt(workWith(values))) || 'blank';

  /** Restoring a version also restores its retakes, so the button says how many it had. */
  function whole(values: GradeValues): string {
    const { length } = values.retakes;
    if (length === 0 && grade.retakes.length === 0) return text(values);
    return `${text(values)} with ${length === 0 ? 'no retake' : plural(length, 'retake')}`;
  }

  function describe(was: GradeValues, now: GradeValues): string {
    const changes = [
      text(was) !== text(now) && `From ${text(was)} to ${text(now)}`,
      !isSameValue(was.retakes, now.retakes) &&
        `Retakes: ${retakesInWords(now.retakes, assignment.rubric)}`,
      !isSameValue(was.rubricMarks, now.rubricMarks) &&
        `Rubric: ${marksInWords(now.rubricMarks, assignment.rubric)}`,
      was.feedback !== now.feedback && `Feedback: ${now.feedback ?? 'removed'}`,
      was.dueDate !== now.dueDate && `Due ${formatDay(dueFor(workWith(now)))}`,
    ];
    return changes.filter(Boolean).join(' · ') || `Stayed ${text(now)}`;
  }

  const none = <Caption>Nothing has been recorded for this cell yet.</Caption>;
  const list = (entries: Schemas['HistoryEntry'][]) =>
    versions(entries).map(({ entry, was, now }, place) => (
      <Box key={place} sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 0.5 }}>
        <Typography variant="body2" component="div" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
          {describe(was, now)}
          <Caption>
            {entry.userName ?? 'A former colleague'} · {formatMoment(entry.at)}
          </Caption>
        </Typography>
        {place > 0 && onRestore && (
          <Button size="small" onClick={() => onRestore(now)}>
            Restore {whole(now)}
          </Button>
        )}
      </Box>
    ));
  return (
    <section>
      <Typography variant="subtitle2" component="h3">
        History
      </Typography>
      {isUnsaved ? (
        none
      ) : (
        <Loaded query={history}>{(all) => (all.length > 0 ? list(all) : none)}</Loaded>
      )}
    </section>
  );
}
