// Stands where a percentage would, in a class that is graded by standards alone.
import { Link } from 'react-router-dom';
import type { Class } from '@/domain/records/records';

export function ByStandardsNote({ inClass }: { inClass?: Class }) {
  return (
    <span>
      Graded by standards ·{' '}
      <Link to={`/standards${inClass ? `?class=${inClass.id}` : ''}`} style={{ color: 'inherit' }}>
        See the levels
      </Link>
    </span>
  );
}
