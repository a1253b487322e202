// A set's levels, from the highest down, with their cut-offs.
import { levelTone, type Scale } from '@/domain/standards/scale';
import { DataTable } from '@/ui/DataTable';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';

export function ScaleCard({ scale }: { scale: Scale }) {
  const rows = scale.levels.map((each, place) => ({ ...each, level: place + 1 })).reverse();
  return (
    <SectionCard
      flush
      title="Scale"
      subtitle="A score on tagged work gives the level whose cut-off it reaches."
    >
      <DataTable
        label="Levels"
        rows={rows}
        rowKey={({ level }) => String(level)}
        columns={[
          {
            title: 'Level',
            cell: ({ level, name }) => (
              <>
                {level} {name}{' '}
                {level === scale.mastery && (
                  <StatusChip label="Mastery" tone={levelTone(scale, level)} />
                )}
              </>
            ),
          },
          { title: 'From', align: 'right', cell: ({ from }) => `${from}%` },
        ]}
      />
    </SectionCard>
  );
}
