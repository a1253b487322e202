// Rows that may be about students who are here already.
import { Button, Stack } from '@mui/material';
import type { Schemas } from '@/domain/records';
import { LabelledSelect } from '@/ui/LabelledSelect';
import { SectionCard } from '@/ui/SectionCard';
import type { StepProps } from './api';

type Doubt = Schemas['ImportDoubt'];
type Answer = Schemas['ImportMatchChoice'];

/** Answering these brings up the next ones. */
const SHOWN = 100;

const toValue = (answer?: Answer) => (answer?.is === 'student' ? answer.id : (answer?.is ?? ''));
const toAnswer = (value: string): Answer =>
  value === 'new' || value === 'skipped' ? { is: value } : { is: 'student', id: value };

export function DoubtsCard({ preview: { doubts }, choices, choose }: StepProps) {
  const answers = choices.matches ?? {};
  const open = doubts.filter(({ key }) => !answers[key]);
  const plain = open.filter(({ candidates }) => candidates.length === 1);
  const shown = doubts.slice(0, doubts.length - open.length + SHOWN);

  function answer(some: Doubt[], valueFor: (doubt: Doubt) => string) {
    const given = some.map((doubt) => [doubt.key, toAnswer(valueFor(doubt))] as const);
    choose({ matches: { ...answers, ...Object.fromEntries(given) } });
  }

  const isTakenTwice = ({ key }: Doubt) =>
    answers[key]?.is === 'student' &&
    doubts.some(
      (other) => other.key !== key && toValue(answers[other.key]) === toValue(answers[key]),
    );

  const shortcuts = open.length > 1 && (
    <>
      {plain.length > 1 && (
        <Button onClick={() => answer(plain, ({ candidates }) => candidates[0]?.id ?? 'new')}>
          Accept {plain.length} single matches
        </Button>
      )}
      <Button onClick={() => answer(open, () => 'new')}>The rest are new</Button>
    </>
  );
  return (
    <SectionCard
      title="Who is this?"
      subtitle="These rows may be about students who are here already."
      action={shortcuts}
    >
      <Stack spacing={2}>
        {shown.map((doubt) => (
          <LabelledSelect
            key={doubt.key}
            label={`${doubt.place}: ${doubt.description}`}
            helperText={
              !doubt.answer && isTakenTwice(doubt) ? 'Another row is this student.' : undefined
            }
            value={toValue(answers[doubt.key])}
            onChange={(value) => answer([doubt], () => value)}
            options={[
              ...doubt.candidates.map(({ id, description }) => ({ value: id, label: description })),
              { value: 'new', label: 'A new student' },
              { value: 'skipped', label: 'Leave this row out' },
            ]}
          />
        ))}
      </Stack>
    </SectionCard>
  );
}
