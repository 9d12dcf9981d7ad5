import type { Vocabulary } from './vocabulary.ts';

export const fr: Vocabulary = {
  code: `code promo*, codes promo*, code de promo*, code de réduction, code réduction, code de remise, code remise,
    code avantage*, code privilège*, code de rabais, code rabais, code offre, bon de réduction, bons de réduction, coupon*`,
  voucher: "bon d'achat, bons d'achat",
  anyCode: 'code, codes',
  discount: 'remise*, réduction*, promotion*, rabais, offre*, avantage*',
  audience: 'membre*, bienvenue, fidélité, étudiant*',
  automatic: 'vous économisez, économie*, économisé*, soldes',
  giftCard: 'carte cadeau*, cartes cadeau*, chèque cadeau*, bon cadeau*',
  otherCode: 'parrain*, fidélité, numéro client, numéro de carte, salarié*',
  otherField:
    "code postal, digicode, code d'accès, code de sécurité, cryptogramme, courriel, téléphone, mot de passe, recherche*, quantité, adresse*, prénom",

  apply: 'appliquer, ajouter, utiliser, activer',
  proceed: 'ok, valider, envoyer, confirmer, enregistrer, vérifier, soumettre',
  pay: 'payer, paiement, commande*, acheter, achat, finaliser, continuer, suivant, poursuivre, mon panier, au panier, réserver',
  remove: 'supprimer, retirer, enlever, effacer',
  close: 'fermer, annuler, compris',
  yes: 'oui, ok, confirmer',

  toPay:
    'à payer, à régler, total ttc, montant total, total de la commande, total commande, total général, total estimé',
  total: 'total, montant',
  subtotal: 'sous total, total produits, total des produits, total articles, total des articles',
  shipping: 'livraison, frais de port, expédition',
  free: 'gratuit*, offert*',
  tax: 'tva, taxe*',
  including: 'ttc, inclus*, compris*, avec',
  excluding: 'ht, hors, sans, avant',
  ofWhich: 'dont',
  notTotal: 'mois, mensualit*, fois, poids, points, crédit, quantité',

  accepted: 'appliqué*, ajouté*, activé*, accepté*, pris en compte',
  negation: 'pas, non, aucun*',
  rejected:
    "invalide*, pas valide*, pas valable*, non valide*, non valable*, n'est plus, expiré*, n'existe pas, introuvable, inconnu*, incorrect*, erroné*, pas reconnu*, déjà été utilisé*",
  failed: "impossible, ne peut pas, n'a pas pu, échoué, ne s'applique pas, non appliqué*, pas applicable",
  minimum: 'minimum, minimal*, au moins',
  conflict: 'cumulable*, cumulé*, combiné*, un seul, déjà appliqué*, déjà un, déjà dans',
  limited: 'trop de, temporairement bloqué*, pas un robot',
  advertLead: 'avec, utilisez, saisissez, entrez, grâce au',

  ordered: `merci pour votre commande, merci de votre commande, merci pour votre achat, commande est confirmée,
    commande a été reçue, commande a bien été enregistrée`,
  receipt: 'confirmation de commande, commande reçue, commande confirmée',
};
