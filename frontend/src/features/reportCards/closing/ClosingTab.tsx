// How far the classes are with a term.
import { Loaded } from '@/ui/Loaded';
import { cardsApi, type ReportTerm } from '../api';

export function ClosingTab({ term }: { term: ReportTerm }) {
  const progress = cardsApi.useTermProgressQuery(term.id);
  return (
    <Loaded query={progress}>
      {({ classes }) => {
        const done = classes.filter(({ state }) => state !== 'open');
        return <p>{`${done.length} of ${classes.length} classes done`}</p>;
      }}
    </Loaded>
  );
}
