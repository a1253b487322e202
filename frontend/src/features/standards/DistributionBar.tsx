// How many of a class are at each level of a standard, as a small chart with its counts.
import { styled } from '@mui/material/styles';
import type { Distribution } from '@/domain/standards/classLevels';
import { levelName, levelTone, type Scale } from '@/domain/standards/scale';
import tones from '@/ui/plain/tone.module.css';

/** A bar for each level, from level 1 at the left, with its count above it. */
const Chart = styled('span')`
  display: flex;
  flex: none;
  align-items: flex-end;
  gap: 2px;
  width: 5rem;
  height: calc(0.8rem + 16px);
  margin-inline: auto;
  color: var(--text-secondary);
  font-size: 0.6875rem;
  line-height: 0.8rem;
  text-align: center;

  & > span {
    flex: 1;
  }

  & .bar {
    display: block;
    border-radius: 2px 2px 0 0;
    background-color: var(--tone);
  }
`;

export function DistributionBar({ scale, of }: { scale: Scale; of: Distribution }) {
  const words = of.counts
    .map((count, place) => `${count} ${levelName(scale, place + 1)}`)
    .join(', ');
  const most = Math.max(...of.counts, 1);
  return (
    <Chart role="img" aria-label={words} title={words}>
      {of.counts.map((count, place) => (
        <span key={place} className={tones[levelTone(scale, place + 1)]}>
          {count}
          <span className="bar" style={{ height: 1 + (15 * count) / most }} />
        </span>
      ))}
    </Chart>
  );
}
