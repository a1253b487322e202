// What the grid says when its filter hides something that the teacher would look for.
import { WHOLE_YEAR } from '@/domain/schedule/chosenTerm';
import { plural } from '@/lib/text';
import { EmptyState } from '@/ui/EmptyState';
import { Alert } from '@/ui/plain/Alert';
import { Button } from '@/ui/plain/Button';
import { Card } from '@/ui/plain/Card';
import styles from './Unsaved.module.css';
import type { GridView } from './useGridView';

function ClearFilters({ view }: { view: GridView }) {
  function clear() {
    if (view.period.term) view.period.choose(WHOLE_YEAR);
    view.setCategory(null);
  }
  return (
    <Button color="inherit" size="small" variant="outlined" onClick={clear}>
      {view.filter.category === null ? 'Show whole year' : 'Clear filters'}
    </Button>
  );
}

/** `total` is how many assignments the class has. */
export function NothingMatches({ view, total }: { view: GridView; total: number }) {
  const term = view.filter.category === null && view.period.term;
  return (
    <Card>
      <EmptyState
        title={term ? `No assignments in ${term.name} yet` : 'No assignment matches these filters'}
        text={term && `This class has ${plural(total, 'assignment')} in other terms.`}
        action={<ClearFilters view={view} />}
      />
    </Card>
  );
}

export function HiddenUnsaved({ count, view }: { count: number; view: GridView }) {
  if (count === 0) return null;
  return (
    <Alert severity="error" className={styles.problem} messageClassName={styles.message}>
      <div className={styles.words}>
        Not saved, and hidden by the filter: {plural(count, 'score')}.
      </div>
      <ClearFilters view={view} />
    </Alert>
  );
}
