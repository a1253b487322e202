// Warns of letters in the school's grading rules that have no grade points.
import { Alert, Button } from '@mui/material';
import { namesInWords } from '@/lib/list';

export function MissingLetters({ letters, onAdd }: { letters: string[]; onAdd: () => void }) {
  if (letters.length === 0) return null;
  const add = (
    <Button size="small" color="inherit" onClick={onAdd}>
      Add
    </Button>
  );
  return (
    <Alert severity="warning" action={add}>
      The school’s grading rules give {namesInWords(letters)}, but no grade points are set for{' '}
      {letters.length === 1 ? 'it' : 'them'}. A card with such a grade in a class with credits is
      held back.
    </Alert>
  );
}
