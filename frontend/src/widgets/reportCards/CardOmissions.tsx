// Tells a teacher what her report cards will leave out, and whose it is.
import { Alert } from '@mui/material';
import type { Omission, OwnCards } from '@/domain/reportCards/ownCards';
import { namesInWords } from '@/lib/list';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { HiddenNote } from '@/ui/HiddenNote';

const inWords = (names: string[]) => namesInWords([...new Set(names)]);

export function CardOmissions({ omissions, withoutCard }: Omit<OwnCards, 'cards'>) {
  const [areNamesHidden, setNamesHidden] = useNamesHidden();
  const ofKind = (wanted: Omission['kind']) => omissions.filter(({ kind }) => kind === wanted);
  const classesWith = (kind: Omission['kind']) => inWords(ofKind(kind).map((it) => it.className));
  const [held, named] = [classesWith('heldWork'), classesWith('planInName')];
  const comments = ofKind('planInComment');
  return (
    <>
      {held && (
        <Alert severity="warning">
          Held work in {held} is left out, so a grade may differ from your grid. Release it first if
          it should count.
        </Alert>
      )}
      {named && (
        <Alert severity="warning">
          A class whose name mentions a plan is left off the cards. To print it, rename {named}.
        </Alert>
      )}
      {comments.length > 0 && areNamesHidden && (
        <HiddenNote what="Comments that cannot be printed" onShow={() => setNamesHidden(false)} />
      )}
      {comments.length > 0 && !areNamesHidden && (
        <Alert severity="warning">
          A comment that mentions a plan is left out. To print it, reword it on the finals sheet:
          <ul>
            {comments.map(({ student, classId, className }) => (
              <li key={student.id + classId}>
                {student.label}, in {className}
              </li>
            ))}
          </ul>
        </Alert>
      )}
      {withoutCard.length > 0 && (
        <Alert severity="info">
          No card for those who were not in class that term:{' '}
          {inWords(withoutCard.map(({ label }) => label))}.
        </Alert>
      )}
    </>
  );
}
