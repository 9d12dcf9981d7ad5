const list = (text: string): string[] => text.split(',').map((item) => item.trim());

export const SYLLABLES = list(`al, an, ber, bo, by, da, dal, ek, el, en, fa, fjäll, fors, gran, ha, hav, hem, holm, in,
  is, jo, ka, kust, la, li, lin, lund, lyx, ma, mo, na, nor, ny, ol, pa, pro, ra, ri, ro, sa, sjö, skog, sol, sten, sto,
  sund, ta, ti, tor, ul, va, ve, vik, vit, yr, zen, ås, äng, ö`);

export const NAME_ENDINGS = list(
  'butiken, shop, lagret, boden, store, design, outlet, huset, sport, home, online, direkt',
);

export const GOODS = list(`jackor, skor, klänningar, jeans, tröjor, underkläder, badkläder, väskor, smycken, klockor,
  solglasögon, barnkläder, leksaker, böcker, pussel, hörlurar, högtalare, datorer, skärmar, mobilskal, laddare, kameror,
  soffor, mattor, lampor, sängkläder, handdukar, gardiner, stekpannor, knivar, porslin, kaffe, te, choklad, kryddor,
  hudvård, smink, parfym, hårvård, vitaminer, linser, hundmat, kattsand, tält, cyklar, löparskor, skidor, fiskedrag,
  verktyg, färg, tapeter, fröer, utemöbler, grillar, däck, posters, fotoböcker, garn, blommor, matkassar`);

export const OCCASIONS = list(`Vår, Sommar, Höst, Vinter, Jul, Påsk, Midsommar, Helg, Lönehelg, Skolstart, Mellandag,
  Black Week, Singles Day, Jubileum, Nyår, Sportlov, Semester, Student, Medlem, Premiär`);

export const CODE_WORDS =
  list(`SPARA, VALKOMMEN, HEJ, NY, REA, EXTRA, VIP, KLUBB, TACK, DEAL, SAVE, WELCOME, FRAKT, APP,
  NYHET, PODD, FYND, BONUS, HÖST, SOMMAR, VINTER, JUL, BLACK, FLASH, LOVE, HELG, STUDENT, VÄN`);

export const CONDITIONS = list(`Kan inte kombineras med andra erbjudanden, Gäller ej redan nedsatta varor,
  Gäller endast nya kunder, En gång per kund, Gäller ej presentkort, Endast online, Så långt lagret räcker,
  Kräver medlemskap, Gäller bara i appen, Frakt tillkommer, Gäller ordinarie priser, Endast leverans inom Sverige`);
