import { defineTexts } from '../../lib/define-texts.ts';

export const useTexts = defineTexts('guide', {
  sv: {
    title: 'Sparguiden',
    lead: 'Sex vanor som gör näthandeln billigare, med eller utan oss.',
    figures: '{{product}} i siffror',
    tips: {
      codes: {
        title: 'Prova koder sist',
        text: 'Många koder kräver ett lägsta belopp eller vissa varor. Fyll varukorgen först och låt {{product}} prova när allt ligger i.',
      },
      total: {
        title: 'Jämför hela summan',
        text: 'Frakt och avgifter kan äta upp en rabatt. Fri frakt är ofta värt mer än tio procent på ett litet köp.',
      },
      history: {
        title: 'Granska reapriset',
        text: 'En butik som sänker priset ska visa sitt lägsta pris de senaste 30 dagarna. Jämför med det, inte med ett rekommenderat pris.',
      },
      newsletter: {
        title: 'Hämta välkomstrabatten',
        text: 'Många butiker ger en kod till nya prenumeranter. Lägg in den som egen kod i tillägget, så provas den med de andra.',
      },
      season: {
        title: 'Handla efter säsongen',
        text: 'Vinterjackan är ofta billigast i februari och grillen i september. Planera de stora köpen efter det.',
      },
      wait: {
        title: 'Sov på saken',
        text: 'Låt varan ligga i korgen till i morgon. Det köp du avstår från är alltid den största besparingen.',
      },
    },
  },
  en: {
    title: 'The savings guide',
    lead: 'Six habits that make online shopping cheaper, with or without us.',
    figures: '{{product}} in figures',
    tips: {
      codes: {
        title: 'Try codes last',
        text: 'Many codes need a minimum amount or certain items. Fill the cart first, and let {{product}} try when everything is in it.',
      },
      total: {
        title: 'Compare the whole total',
        text: 'Shipping and fees can eat up a discount. On a small order, free shipping is often worth more than ten per cent.',
      },
      history: {
        title: 'Check the sale price',
        text: 'In the EU, a store that cuts a price must show its lowest price of the past 30 days. Compare with that, not with a list price.',
      },
      newsletter: {
        title: 'Collect the welcome discount',
        text: 'Many stores give new subscribers a code. Add it to the extension as your own code, and it is tried with the others.',
      },
      season: {
        title: 'Shop after the season',
        text: 'A winter coat is often cheapest in February and a barbecue in September. Plan the big purchases around that.',
      },
      wait: {
        title: 'Sleep on it',
        text: 'Leave the item in the cart until tomorrow. The purchase you skip is always the biggest saving.',
      },
    },
  },
});
