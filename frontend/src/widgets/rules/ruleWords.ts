// The rules for retakes and for mastery in words, each with an example that the real arithmetic works out.
import { roundPercent } from '@/domain/grading/percent';
import type { RetakeRule } from '@/domain/grading/policy';
import { retakenResult } from '@/domain/grading/retakes';
import { masteryOf, type MasteryRule } from '@/domain/standards/mastery';
import { SKILL_SCALE } from '@/domain/standards/scale';

export const GRADED_BY = { percentages: 'Percentages', standards: 'Standards alone' };

export const COUNTED_ATTEMPTS: Record<RetakeRule['counts'], string> = {
  highest: 'The highest attempt',
  latest: 'The latest attempt',
  mean: 'The mean of the attempts',
};

const ATTEMPTS = [60, 95, 70];
const LEVELS = [2, 4, 3, 3];

export function retakeExample(rule: RetakeRule): string {
  const result = retakenResult(rule, ATTEMPTS, 100);
  return `60%, then 95%, then 70% counts as ${result && roundPercent(result, 2)}%.`;
}

export function masteryMeaning({ method, weight, times }: MasteryRule): string {
  const meanings: Record<MasteryRule['method'], string> = {
    decaying: `Each new level counts ${weight}%, and the result so far ${100 - weight}%.`,
    weighted: `The last level counts ${weight}%, and the mean of the earlier ones ${100 - weight}%.`,
    latest: 'Only the last level counts.',
    highest: 'Only the best level counts.',
    mean: 'Every level counts the same.',
    mode: 'The level seen most often counts. In a tie, the later one does.',
    times: `The mean of the levels at mastery or above, once there ${times === 1 ? 'is' : 'are'} ${times}.`,
  };
  return meanings[method];
}

export function masteryExample(rule: MasteryRule): string {
  const result = masteryOf(rule, LEVELS, SKILL_SCALE.mastery);
  const given = rule.method === 'times' ? 'With mastery at 3, levels' : 'Levels';
  return `${given} ${LEVELS.join(', ')} give ${result?.value.toFixed(2) ?? 'no level yet'}.`;
}
