// A guardian's report cards: the list, and a page for each card.
import { useParams } from 'react-router-dom';
import { t } from '@/lib/words';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { useFamilyCards } from '@/widgets/guardians/reportCardsApi';
import { CardList } from './CardList';
import { CardPage } from './CardPage';

export default function FamilyCardsPage() {
  const id = useParams()['*'];
  const query = useFamilyCards();
  if (id) return <CardPage key={id} id={id} listed={query.data?.find((it) => it.id === id)} />;
  return (
    <Page title={t('Report cards')}>
      <Loaded query={query}>{(cards) => <CardList cards={cards} />}</Loaded>
    </Page>
  );
}
