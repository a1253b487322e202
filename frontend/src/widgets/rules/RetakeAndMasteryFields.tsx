// The inputs for which attempt counts, and for how evidence becomes a level.
import { useFormState, useWatch } from 'react-hook-form';
import { DEFAULT_RULES } from '@/domain/grading/rules';
import { MASTERY_METHOD_NAMES } from '@/domain/standards/mastery';
import { FieldRow } from '@/ui/forms/FieldRow';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { masteryRule, retakeRule, type RulesForm } from './rulesForm';
import { COUNTED_ATTEMPTS, masteryExample, masteryMeaning, retakeExample } from './ruleWords';

const optionsOf = (names: Record<string, string>) =>
  Object.entries(names).map(([value, label]) => ({ value, label }));

export function RetakeFields({ isByStandards }: { isByStandards: boolean }) {
  const typed = retakeRule.safeParse(useWatch<RulesForm, 'retakes'>({ name: 'retakes' }));
  const example = typed.success ? retakeExample(typed.data) : '';
  const limit = isByStandards ? ' This is the score shown. Levels use every attempt.' : '';
  return (
    <FieldRow>
      <SelectInput
        name="retakes.counts"
        label="After a retake, count"
        options={optionsOf(COUNTED_ATTEMPTS)}
        helperText={example + limit}
      />
      <TextInput
        name="retakes.capPercent"
        label="A retake earns at most (%)"
        type="number"
        placeholder="No cap"
        helperText="The cap never takes a result below the first attempt."
      />
    </FieldRow>
  );
}

export function MasteryFields() {
  const mastery = useWatch<RulesForm, 'mastery'>({ name: 'mastery' });
  const { errors } = useFormState<RulesForm>({ name: 'mastery' });
  const { method } = mastery;
  const rule = masteryRule.safeParse(mastery).data ?? { ...DEFAULT_RULES.mastery, method };
  // A field that stops the form from being saved is shown, whatever the method.
  const hasWeight = method === 'decaying' || method === 'weighted' || errors.mastery?.weight;
  const hasTimes = method === 'times' || errors.mastery?.times;
  return (
    <FieldRow>
      <SelectInput
        name="mastery.method"
        label="Level in a standard"
        options={optionsOf(MASTERY_METHOD_NAMES)}
        helperText={`${masteryMeaning(rule)} ${masteryExample(rule)}`}
      />
      {hasWeight && (
        <TextInput name="mastery.weight" label="The newest level counts (%)" type="number" />
      )}
      {hasTimes && <TextInput name="mastery.times" label="Times at mastery" type="number" />}
    </FieldRow>
  );
}
