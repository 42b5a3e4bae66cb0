export const TERMS_OF_SERVICE = {
  en: {
    title: 'Terms of Service',
    content: `This text is a template for the operator's lawyer to review, complete and publish as a new version before launch. It is not legal advice. Words in [brackets] must be filled in.

## 1. Who we are
Sanaga is run by [company name, registration number and address] ("we"). It connects people who need Cameroonian civil documents with independent agents whom we have checked. We are not a government office, and we do not issue documents.

## 2. Your account
You must be at least 18, give true information and keep your password to yourself. Tell us at once if you think that someone else has used your account.

## 3. What you may order
You may order a document about yourself, or about someone for whom the law allows you to act. By ordering, you authorise the assigned agent to apply for that document in your name. Forged files, false statements and attempts to obtain a record that does not exist are forbidden.

## 4. Price and escrow
The full price, with any express fee and shipping, is shown in CFA francs (XAF) before you order. Amounts in euros are for information. Your payment is held in escrow. It is released when you confirm receipt or, if you neither confirm nor open a dispute, when the review period that follows delivery ends.

## 5. Delays and delivery
Processing times are estimates, because offices and couriers set their own pace. You receive a digital copy before the original is shipped. Give a complete address: customs charges, if any, are yours.

## 6. Cancelling and refunds
You may cancel for a full refund until the agent starts processing. You are also refunded in full if we confirm that the document cannot be obtained, or if no agent takes your request in time. A refund goes back the way the money came.

## 7. Disputes
While your money is in escrow, you or the agent may open a dispute. The money then stays frozen until we have heard both sides and decided to release it, refund all or part of it, or have the work done again. This does not limit your right to go to court.

## 8. Use abroad
Cameroon is not a party to the Hague Apostille Convention. Ask the authority that wants your document which legalisation or translation it needs. We cannot promise that it will accept a document.

## 9. Agents
Agents work on their own account under a separate contract. Never pay an agent outside Sanaga: escrow does not protect such a payment.

## 10. Suspension and liability
We may suspend an account that breaks these terms or the law. Money that we owe you remains owed. As far as the law allows, our liability for a request is limited to the price paid for it. Nothing here removes the rights that consumer law gives you where you live.

## 11. Changes, law and contact
When these terms change, we ask you to accept the new version before your next request. They are governed by [governing law and competent courts]. Write to us at [support address].`,
  },
  fr: {
    title: 'Conditions d’utilisation',
    content: `Ce texte est un modèle que l’avocat de l’exploitant doit relire, compléter et publier comme nouvelle version avant le lancement. Ce n’est pas un conseil juridique. Les mentions entre [crochets] sont à compléter.

## 1. Qui sommes-nous
Sanaga est exploité par [raison sociale, numéro d’immatriculation et adresse] (« nous »). Le service met en relation les personnes qui ont besoin de documents d’état civil camerounais et des agents indépendants que nous avons vérifiés. Nous ne sommes pas une administration et ne délivrons aucun document.

## 2. Votre compte
Vous devez avoir au moins 18 ans, fournir des informations exactes et garder votre mot de passe secret. Prévenez-nous sans délai si vous pensez qu’un tiers a utilisé votre compte.

## 3. Ce que vous pouvez commander
Vous pouvez commander un document qui vous concerne, ou qui concerne une personne pour laquelle la loi vous permet d’agir. En commandant, vous autorisez l’agent désigné à le demander en votre nom. Les faux, les fausses déclarations et les tentatives d’obtenir un acte inexistant sont interdits.

## 4. Prix et séquestre
Le prix total, frais express et expédition compris, est affiché en francs CFA (XAF) avant la commande. Les montants en euros sont indicatifs. Votre paiement est placé sous séquestre. Il est libéré quand vous confirmez la réception ou, sans confirmation ni litige, à la fin du délai de vérification qui suit la livraison.

## 5. Délais et livraison
Les délais sont des estimations, car ils dépendent des administrations et des transporteurs. Vous recevez une copie numérique avant l’envoi de l’original. Indiquez une adresse complète : les éventuels frais de douane sont à votre charge.

## 6. Annulation et remboursement
Vous pouvez annuler et être remboursé en totalité tant que l’agent n’a pas commencé le traitement. Vous l’êtes aussi si nous confirmons que le document ne peut pas être obtenu, ou si aucun agent ne prend votre demande à temps. Le remboursement emprunte le même moyen que le paiement.

## 7. Litiges
Tant que votre argent est sous séquestre, vous ou l’agent pouvez ouvrir un litige. L’argent reste alors bloqué jusqu’à ce que, après avoir entendu les deux parties, nous décidions de le libérer, de le rembourser en tout ou partie, ou de faire refaire le travail. Votre droit de saisir la justice demeure.

## 8. Usage à l’étranger
Le Cameroun n’est pas partie à la Convention Apostille de La Haye. Demandez à l’autorité destinataire quelle légalisation ou traduction elle exige. Nous ne pouvons pas garantir qu’elle acceptera un document.

## 9. Agents
Les agents travaillent pour leur propre compte, selon un contrat distinct. Ne payez jamais un agent en dehors de Sanaga : le séquestre ne protège pas un tel paiement.

## 10. Suspension et responsabilité
Nous pouvons suspendre un compte qui enfreint ces conditions ou la loi. Les sommes que nous vous devons restent dues. Dans la mesure permise par la loi, notre responsabilité pour une demande se limite au prix payé pour celle-ci. Rien ici ne vous prive des droits que vous accorde le droit de la consommation de votre pays de résidence.

## 11. Modifications, droit applicable et contact
Quand ces conditions changent, nous vous demandons d’accepter la nouvelle version avant votre prochaine demande. Elles sont régies par [droit applicable et tribunaux compétents]. Écrivez-nous à [adresse d’assistance].`,
  },
};
