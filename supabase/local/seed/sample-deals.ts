// Made-up offers from the practice shops in e2e/shop, where their codes work.

export interface SampleDeal {
  store: string;
  /** The shop is NAME.localhost, and its logo is logos/NAME.svg. */
  name: string;
  title: string;
  description: string;
  discount: string;
  code: string | null;
  featured: boolean;
  daysLeft: number;
}

export const SAMPLE_DEALS: SampleDeal[] = [
  {
    store: 'Fjällboden',
    name: 'fjallboden',
    title: 'Säsongsstart på fjället',
    description: 'Skaljackor, termosar och resten av sortimentet i den påhittade friluftsbutiken.',
    discount: '20 %',
    code: 'FJÄLL20',
    featured: true,
    daysLeft: 21,
  },
  {
    store: 'Ljudladan',
    name: 'ljudladan',
    title: 'Mer bas för pengarna',
    description: 'Gäller hela köpet i den påhittade ljudbutiken, även nedsatta hörlurar.',
    discount: '300 kr',
    code: 'BAS300',
    featured: true,
    daysLeft: 45,
  },
  {
    store: 'Kaffekvarnen',
    name: 'kaffekvarnen',
    title: 'Påtåren blir billigare',
    description: 'Rabatt på allt kaffe från det påhittade rosteriet.',
    discount: '15 %',
    code: 'PÅTÅR15',
    featured: false,
    daysLeft: 10,
  },
  {
    store: 'Bokholken',
    name: 'bokholken',
    title: 'Läslov för alla',
    description: 'Fyll på bokhyllan hos den påhittade bokhandeln.',
    discount: '12 %',
    code: 'LÄSLOV12',
    featured: false,
    daysLeft: 30,
  },
  {
    store: 'Trampa',
    name: 'trampa',
    title: 'Rusta för pendlingen',
    description: 'Hjälmar och regnkläder från den påhittade cykelbutiken.',
    discount: '200 kr',
    code: 'EKER200',
    featured: false,
    daysLeft: 60,
  },
  {
    store: 'Linnelyan',
    name: 'linnelyan',
    title: 'Linne till hela hemmet',
    description: 'Den påhittade textilbutiken visar själv koden överst på sin sida.',
    discount: '15 %',
    code: null,
    featured: false,
    daysLeft: 90,
  },
];

export const SAMPLE_PARTNER = {
  store: 'Fjällboden',
  description:
    'En påhittad friluftsbutik med kläder och prylar för långa dagar ute. Här kan du prova tillägget utan att köpa något på riktigt.',
  industry: 'Friluftsliv',
  founded: 2025,
  highlights: ['Övningsbutik på din egen dator', 'Både giltiga och utgångna koder', 'Inga riktiga beställningar'],
};
