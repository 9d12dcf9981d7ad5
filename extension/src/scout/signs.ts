// Cheap, generous signs. They only decide whether the engine gets to have a look.

/** In an address or a title. */
export const CART =
  /cart|basket|\bbag\b|checkout|korg|kurv|kass[ae]|korb|kori|panier|commande|winkel|afreken|bestel|betal/i;
export const CODE =
  /kod|code|koodi|[ck]o?upon|promo|rabat|discount|voucher|gutschein|korting|alennu|r[eé]duction|nummer|check\b|sjekk|bevis|seteli|d.achat|(?:waarde|tegoed)bon/i;
export const TOTAL =
  /tota|summ|sum\b|beta|bel[oø][pb]|\bpa[yi]|due\b|amount|order.?v|altogether|samlet|i alt|yht|kokonais|makset|gesamt|zahlen|be[td]rag|bestellw|montant|r[eé]gler/i;
export const ORDERED =
  /ta[ck]k? f[oö]r|thank|kiitos|dank|merci|bekr[aäeæ]ft|bestät|bevest|confirm|vahvist|re[cç][eu]|mo[dt]ta|tagits? emot|vastaan|erhalten|eingegangen|ontvangen|placed|geplaatst|enregistr|complete|success|(?:order|köp) är/i;
/** What an advertised code stands after. */
export const ADVERT = /(?:kod|code|koodi|upon|promo|gutschein)\S*\s+\S{3}/i;

export const isCartAddress = (): boolean => CART.test(`${location.host}${location.pathname} ${document.title}`);
