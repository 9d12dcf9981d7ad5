// Made-up shops for trying Sparven on one machine. They exist only here and in the local seed.
import type { CodeRule, Product } from './cart.ts';
import type { Switches } from './switches.ts';

export interface DemoCode {
  code: string;
  description: string;
  discount: string;
  terms?: string;
  /** What the shop does with the code. Without a rule it is listed in the catalogue but dead. */
  rule?: CodeRule;
}

export interface DemoStore {
  name: string;
  domain: string;
  tagline: string;
  hue: number;
  products: Product[];
  codes: DemoCode[];
  switches: Partial<Switches>;
}

const percent = (code: string, value: number, description: string): DemoCode => ({
  code,
  description,
  discount: `${value} %`,
  rule: { percent: value },
});
const kronor = (code: string, value: number, description: string): DemoCode => ({
  code,
  description,
  discount: `${value} kr`,
  rule: { off: value * 100 },
});
const dead = (code: string, discount: string, description: string): DemoCode => ({ code, description, discount });
const freeShipping = (code: string): DemoCode => ({
  code,
  description: 'Fri frakt på hela köpet',
  discount: 'Fri frakt',
  rule: { freeShipping: true },
});

export const DEMO_STORES: DemoStore[] = [
  {
    name: 'Fjällboden',
    domain: 'fjallboden.localhost',
    tagline: 'Kläder och prylar för långa dagar ute',
    hue: 160,
    products: [
      { name: 'Skaljacka Kalfjäll', picture: 'jacket', price: 149900, was: 179900 },
      { name: 'Ståltermos 0,7 l', picture: 'flask', price: 34900 },
    ],
    codes: [
      dead('SOMMAR30', '30 %', 'Sommarrea på allt'),
      {
        ...percent('TOPPTUR25', 25, 'För större köp'),
        terms: 'Gäller köp över 3 000 kr.',
        rule: { percent: 25, minimum: 300000 },
      },
      percent('FJÄLL20', 20, 'Säsongsstart på fjället'),
      percent('NYHETSBREV10', 10, 'För nya prenumeranter'),
      kronor('VANDRA150', 150, 'Rabatt på hela sortimentet'),
      freeShipping('FRIFRAKT'),
    ],
    switches: {},
  },
  {
    name: 'Kaffekvarnen',
    domain: 'kaffekvarnen.localhost',
    tagline: 'Nyrostat kaffe, malet som du vill ha det',
    hue: 30,
    products: [
      { name: 'Mellanrost Morgon, 1 kg', picture: 'coffee', price: 32900 },
      { name: 'Termos Påtår', picture: 'flask', price: 39900 },
    ],
    codes: [
      percent('PÅTÅR15', 15, 'På allt kaffe'),
      kronor('BÖNA50', 50, 'På ditt nästa köp'),
      freeShipping('FIKAFRAKT'),
    ],
    switches: { secondCode: 'stack', field: 'details' },
  },
  {
    name: 'Bokholken',
    domain: 'bokholken.localhost',
    tagline: 'Böcker att stanna uppe för',
    hue: 350,
    products: [
      { name: 'Fåglar vid fönstret, inbunden', picture: 'book', price: 28900 },
      { name: 'Läskudde', picture: 'cushion', price: 34900 },
    ],
    codes: [
      dead('BOKREA40', '40 %', 'Bokrean'),
      percent('LÄSLOV12', 12, 'På hela köpet'),
      kronor('KAPITEL40', 40, 'På köpet'),
    ],
    switches: { submit: 'reload', amounts: 'colon' },
  },
  {
    name: 'Trampa',
    domain: 'trampa.localhost',
    tagline: 'Allt för cykeln, året runt',
    hue: 210,
    products: [
      { name: 'Hjälm Pendla', picture: 'helmet', price: 89900 },
      { name: 'Regnjacka Medvind', picture: 'jacket', price: 119900 },
    ],
    codes: [
      kronor('EKER200', 200, 'På hela sortimentet'),
      percent('MEDVIND10', 10, 'På hela köpet'),
      dead('VÅRTUR', '15 %', 'Vårkampanj'),
    ],
    switches: { secondCode: 'refuse', theme: 'generated', removal: 'icon' },
  },
  {
    name: 'Linnelyan',
    domain: 'linnelyan.localhost',
    tagline: 'Linne och ull till hemmets alla rum',
    hue: 80,
    products: [
      { name: 'Kuddfodral Råg', picture: 'cushion', price: 44900 },
      { name: 'Vävboken', picture: 'book', price: 32900 },
    ],
    codes: [percent('LINNE15', 15, 'På all hemtextil'), kronor('BÄDDA75', 75, 'På hela köpet')],
    switches: { advertised: 'banner', field: 'mounted' },
  },
  {
    name: 'Ljudladan',
    domain: 'ljudladan.localhost',
    tagline: 'Hörlurar och högtalare med bra ljud',
    hue: 270,
    products: [
      { name: 'Hörlurar Stilla', picture: 'headphones', price: 219000, was: 249000 },
      { name: 'Boken om vinyl', picture: 'book', price: 24900 },
    ],
    codes: [
      kronor('BAS300', 300, 'På hela köpet'),
      percent('DISKANT5', 5, 'På allt'),
      dead('SVARTFREDAG', '25 %', 'Novemberrea'),
    ],
    switches: { ownCode: 'named', lookAlikes: 'yes' },
  },
];
