// The row above the grid: its filters, and how it is shown.
import { passMark } from '@/domain/grading/letters';
import { categoryName, rulesOf } from '@/domain/grading/rules';
import type { Class } from '@/domain/records/records';
import { Caption } from '@/ui/Caption';
import { FilterSelect } from '@/ui/FilterSelect';
import { Switch } from '@/ui/plain/Switch';
import { ByStandardsNote } from '@/widgets/grades/ByStandardsNote';
import { TermPicker } from '@/widgets/grades/TermPicker';
import { NameOrderSelect } from '@/widgets/NameOrderSelect';
import { AccommodationsButton } from '@/widgets/plans/AccommodationsButton';
import type { OpenDialogs } from '../useOpenDialogs';
import styles from './GridTab.module.css';
import type { GridView } from './useGridView';

const SHADED_BELOW = [70, 80];

interface GridToolsProps {
  inClass: Class;
  view: GridView;
  dialogs: OpenDialogs;
}

export function GridTools({ inClass, view, dialogs }: GridToolsProps) {
  const { isPrivate } = dialogs;
  const { category } = view.filter;
  const rules = rulesOf(inClass);
  const limits = [...new Set([passMark(rules.letters), ...SHADED_BELOW, view.lowBelow])]
    .filter((limit) => limit > 0)
    .sort((a, b) => a - b);
  const filtering = (set: (value: string) => void) => (value: string) => {
    dialogs.leaveLinkedColumn();
    set(value);
  };

  return (
    <div className={styles.tools}>
      {/* An open class has its picker beside the tabs. */}
      {inClass.archived && <TermPicker {...view.period} choose={filtering(view.period.choose)} />}
      <FilterSelect
        label="Filter by category"
        allLabel="All categories"
        value={category ?? ''}
        options={view.categories.map((id) => ({ value: id, label: categoryName(rules, id) }))}
        onChange={filtering(view.setCategory)}
      />
      <FilterSelect
        label="Shade low scores"
        allLabel="No shading"
        value={String(view.lowBelow || '')}
        options={limits.map((limit) => ({ value: String(limit), label: `Shade under ${limit}%` }))}
        onChange={view.setShading}
      />
      {!isPrivate && <NameOrderSelect />}
      {!rules.byStandards && (
        <Switch label="Subtotals" isOn={view.showsSubtotals} onChange={view.showSubtotals} />
      )}
      <Switch label="Hide names" isOn={isPrivate} onChange={dialogs.setPrivate} />
      {!isPrivate && !inClass.archived && <AccommodationsButton classId={inClass.id} />}
      {rules.byStandards && (
        <Caption>
          <ByStandardsNote inClass={inClass} />
        </Caption>
      )}
    </div>
  );
}
