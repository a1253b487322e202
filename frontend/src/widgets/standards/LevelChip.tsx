// A student's mastery of a standard, as its figure and the name of its level.
import type { Mastery } from '@/domain/standards/mastery';
import { masteryInWords } from '@/domain/standards/results';
import { levelTone, SKILL_SCALE, type Scale } from '@/domain/standards/scale';
import { StatusChip } from '@/ui/StatusChip';

interface LevelChipProps {
  scale?: Scale;
  mastery: Mastery | null;
  onClick?: () => void;
}

export function LevelChip({ scale = SKILL_SCALE, mastery, onClick }: LevelChipProps) {
  return (
    <StatusChip
      label={masteryInWords({ standard: { scale }, mastery })}
      tone={mastery ? levelTone(scale, mastery.level) : 'neutral'}
      onClick={onClick}
    />
  );
}
