// Stands where a percentage would, in a class that is graded by standards alone.
import { Link } from 'react-router-dom';
import type { Class } from '@/domain/records/records';

/** An archived class's levels are on its report cards, so it has no link. */
export function ByStandardsNote({ inClass }: { inClass?: Class }) {
  if (inClass?.archived) return <span>Graded by standards</span>;
  return (
    <span>
      Graded by standards ·{' '}
      <Link to={`/standards${inClass ? `?class=${inClass.id}` : ''}`} style={{ color: 'inherit' }}>
        See the levels
      </Link>
    </span>
  );
}
