import { defineTexts } from '../../../lib/define-texts.ts';

export const useAdviceTexts = defineTexts('price-advice', {
  sv: {
    title: 'Rekommendationer',
    lead: 'Uträknade från din önskelista och prishistoriken.',
    failed: 'Rekommendationerna kunde inte hämtas just nu.',
    empty:
      'Inget att rekommendera just nu. Råden kommer när ett pris har rört sig, en annan butik är billigare eller det finns en kod.',
    teaser: {
      title: 'Mer med Platinum',
      text: 'Jämför priset mellan butiker, få råd om att köpa eller vänta och bevaka hur många varor du vill.',
      upgrade: 'Se Platinum',
    },
    kinds: {
      targetReached: 'Köp nu',
      lowestYet: 'Köp nu',
      wait: 'Vänta',
      cheaperElsewhere: 'Billigare i annan butik',
      codeAvailable: 'Det finns en kod',
    },
    evidence: {
      targetReached: 'Kostar {{price}}, och ditt målpris är {{target}}.',
      lowestYet: '{{price}} är det lägsta vi har sett sedan {{since}}. Som mest har den kostat {{high}}.',
      wait: 'Kostar {{price}}, men har kostat {{low}} under de senaste 30 dagarna.',
      cheaperElsewhere: '{{other}} hos {{store}}, mot {{price}} hos {{own}}.',
      codeAvailable: '{{store}} har koden {{code}}. Om den gäller varan syns i kassan.',
      worked_one: 'Den har fungerat 1 gång.',
      worked_other: 'Den har fungerat {{count}} gånger.',
      visit: 'Till {{store}}',
    },
    model: {
      ask: 'Rangordna med AI',
      asking: 'Rangordnar...',
      disclosure:
        'Då skickas namn, butik, priser och rabatt för varorna ovan till {{provider}}. Inget om dig eller ditt konto följer med.',
      label: 'AI',
      note: 'Ordnade och formulerade av en språkmodell hos {{provider}}. Underlaget står under varje råd.',
      failed: 'Språkmodellen gav inget användbart svar. Råden visas som de räknades ut.',
    },
  },
  en: {
    title: 'Recommendations',
    lead: 'Computed from your wishlist and the price history.',
    failed: 'The recommendations could not be loaded right now.',
    empty:
      'Nothing to recommend right now. Advice comes when a price has moved, another store is cheaper, or there is a code.',
    teaser: {
      title: 'More with Platinum',
      text: 'Compare prices between stores, get advice on buying or waiting, and watch any number of products.',
      upgrade: 'See Platinum',
    },
    kinds: {
      targetReached: 'Buy now',
      lowestYet: 'Buy now',
      wait: 'Wait',
      cheaperElsewhere: 'Cheaper elsewhere',
      codeAvailable: 'A code is available',
    },
    evidence: {
      targetReached: 'It costs {{price}}, and your target is {{target}}.',
      lowestYet: '{{price}} is the lowest that we have seen since {{since}}. At most it has cost {{high}}.',
      wait: 'It costs {{price}}, but has cost {{low}} within the last 30 days.',
      cheaperElsewhere: '{{other}} at {{store}}, against {{price}} at {{own}}.',
      codeAvailable: '{{store}} has the code {{code}}. The checkout shows whether it applies to this product.',
      worked_one: 'It has worked once.',
      worked_other: 'It has worked {{count}} times.',
      visit: 'Go to {{store}}',
    },
    model: {
      ask: 'Rank with AI',
      asking: 'Ranking...',
      disclosure:
        'This sends the name, store, prices and discount of the products above to {{provider}}. Nothing about you or your account goes with them.',
      label: 'AI',
      note: 'Ordered and worded by a language model at {{provider}}. The evidence stands under each one.',
      failed: 'The language model gave no usable answer. The advice is shown as it was computed.',
    },
  },
});
