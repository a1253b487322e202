// Says whether a class follows the school's rules, and offers the way back to them.
import { Alert, Button } from '@mui/material';
import {
  categoriesLost,
  followsSchool,
  obstacleTo,
  rulesChange,
} from '@/domain/classes/schoolRules';
import { rulesOf, type GradeRules } from '@/domain/grading/rules';
import type { Class, Records } from '@/domain/records/records';
import { inWords } from '@/lib/list';
import { useAllRecords, useReadRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useConfirm, type Question } from '@/ui/feedback/useConfirm';
import { useSchoolRulesQuery } from '@/widgets/rules/useSchoolRules';
import { gradesQuestion } from '../gradesQuestion';

function obstacleInWords(records: Records, inClass: Class, schools: GradeRules): string | null {
  const obstacle = obstacleTo(records, inClass, schools);
  if (!obstacle) return null;
  if (obstacle === 'lockedTerm') return 'It cannot take the school’s while a term is locked.';
  const lost = inWords(categoriesLost(records, inClass, schools).map(({ name }) => name));
  return `To use the school’s, first move its assignments out of ${lost}, which the school’s rules do not have.`;
}

/** `moves` is the question about the grades and levels that would move, if any would. */
function question(moves: Question | null): Question {
  const effect = 'They replace this class’s own, and it follows the school’s later changes.';
  return {
    title: 'Use the school’s rules?',
    message: moves ? effect : `${effect} No grade changes.`,
    lists: moves?.lists ?? [],
    confirmLabel: moves ? 'Change Grades' : 'Use Them',
    cancelLabel: 'Go Back',
  };
}

export function SchoolRulesNote({ inClass, schools }: { inClass: Class; schools: GradeRules }) {
  const records = useAllRecords();
  const readRecords = useReadRecords();
  const { refetch } = useSchoolRulesQuery(undefined);
  const saveWithUndo = useSaveWithUndo();
  const confirm = useConfirm();
  const attempt = useAttempt();
  const [isPrivate] = useNamesHidden();

  async function follow() {
    // The school may have changed its rules since this screen opened. Offline, the last ones serve.
    const latest = await refetch();
    const rules = latest.isSuccess ? rulesOf(latest.data) : schools;
    const obstacle = obstacleInWords(readRecords(), inClass, rules);
    if (obstacle) throw new Error(obstacle);
    const step = rulesChange(inClass, { rules, rulesOfSchool: true });
    const moves = gradesQuestion(readRecords(), step.edits, [{ inClass }], isPrivate);
    if (await confirm(question(moves))) {
      saveWithUndo(step, `${inClass.name} follows the school’s rules`);
    }
  }

  if (followsSchool(inClass)) {
    return (
      <Alert severity="info" role="note">
        This class follows the school’s rules, and changes when they do.
      </Alert>
    );
  }
  const obstacle = obstacleInWords(records, inClass, schools);
  return (
    <Alert severity="info" role="note">
      <div>This class has its own rules. {obstacle}</div>
      {!obstacle && (
        <Button
          size="small"
          variant="outlined"
          sx={{ mt: 1 }}
          onClick={() => attempt({ run: follow })}
        >
          Use the school’s rules
        </Button>
      )}
    </Alert>
  );
}
