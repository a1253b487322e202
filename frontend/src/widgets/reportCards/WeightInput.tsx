// A form's `weight` field: one of the usual honors weights, or any other.
import { useState } from 'react';
import { USUAL_WEIGHTS } from '@/domain/reportCards/weights';
import { TextInput } from '@/ui/forms/TextInput';
import { useField } from '@/ui/forms/useField';
import { LabelledSelect } from '@/ui/LabelledSelect';

const OTHER = 'other';
const OPTIONS = [
  ...USUAL_WEIGHTS.map(({ weight, name }) => ({ value: String(weight), label: name })),
  { value: OTHER, label: 'Other…' },
];

interface WeightInputProps {
  /** Adds a first choice, whose value is null. */
  emptyLabel?: string;
}

export function WeightInput({ emptyLabel }: WeightInputProps) {
  const { value, setValue } = useField<number | ''>('weight', '');
  const setWeight = setValue as (weight: number | null) => void;
  // Once shown, the number stays while she types, since 0.25 begins as 0.
  const [isTyped, setTyped] = useState(false);
  const isUsual = USUAL_WEIGHTS.some(({ weight }) => weight === value);
  const isOther = value === '' ? !emptyLabel : !isUsual;
  if (isOther && !isTyped) setTyped(true);

  function choose(choice: string) {
    setTyped(choice === OTHER);
    setWeight(choice === OTHER || choice === '' ? null : Number(choice));
  }

  return (
    <>
      <LabelledSelect
        label="Honors weight"
        value={isTyped ? OTHER : String(value)}
        onChange={choose}
        options={emptyLabel ? [{ value: '', label: emptyLabel }, ...OPTIONS] : OPTIONS}
      />
      {isTyped && <TextInput name="weight" label="Points added" type="number" />}
    </>
  );
}
