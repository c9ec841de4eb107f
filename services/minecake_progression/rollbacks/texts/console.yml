done:
  rolled-back: ["Les gains sont repris.", "The gains are taken back."]
  reversed: ["Le retour en arrière est annulé.", "The rollback is reversed."]

action:
  RollBack: ["Retour en arrière", "Rolled back"]
  ReachedByRollBack: ["Touché par le retour en arrière d'un autre joueur", "Reached by another player's rollback"]
  ReachedByReverseRollback: ["Touché par l'annulation du retour en arrière d'un autre joueur", "Reached by the reversal of another player's rollback"]
  ReverseRollback: ["Retour en arrière annulé", "Reversed a rollback of"]

field:
  since: ["Depuis", "Since"]
  transaction: ["Transaction", "Transaction"]
  leave: ["Épargner", "Leave whole"]
  take: ["Défaire ses échanges", "Undo their trades"]

detail:
  since: ["Depuis", "Since"]

column:
  net-changes: ["En tout", "In all"]
  debt: ["Dette qui restera", "Debt left"]
  since: ["Depuis", "Since"]

verdict:
  gift: ["don", "gift"]
  fair-trade: ["échange au juste prix", "trade at a fair price"]
  unpriced-trade: ["échange sans prix connu", "trade with no known price"]
  lopsided-trade: ["échange très loin du prix", "trade far from the price"]

trace:
  since-for: ["Gains de {name} depuis", "Gains of {name} since"]
  since-about: ["Une durée comme 2h, ou une date comme 2027-03-25 14:30.", "A length such as 2h, or a date such as 2027-03-25 14:30."]
  or-transaction: ["Ou une transaction", "Or a transaction"]
  from: ["Depuis le", "Since"]
  about: ["Chaque compte montre ce qu'il en a encore, et mène à sa page. Un passage mène à la suite de sa première transaction. Les pointillés sont des échanges loyaux.", "Each account shows what it still has, and leads to its page. A passage leads on from its first transaction. Dashes are fair trades."]
  first-only: ["Le dessin a les {count} premiers passages, et la liste les suivants.", "The drawing has the first {count} passages, and the list has the rest."]
  cut-short: ["Il y a plus que cela. Repartez d'un moment plus récent, ou d'une de ces transactions.", "There is more than this. Start again from a later time, or from one of these transactions."]
  not-followed: ["pas suivi plus loin", "not followed further"]
  nothing: ["Rien n'a circulé, ou tout a déjà été repris.", "Nothing moved, or all of it has been taken back."]
  passages: ["Passages", "Passages"]
  for: ["contre", "for"]
  holders: ["Qui en a encore", "Who still has some"]

rollback:
  title: ["Reprendre les gains de {name}", "Take back the gains of {name}"]
  preview: ["Aperçu, depuis le", "Preview, since"]
  mid-hour: ["Le minage se compte par heure. Ce qui n'était pas encore dépensé est donc repris depuis le", "Mining is counted by the hour, so what had not been spent yet is taken from"]
  nothing: ["Il n'y a rien à reprendre.", "There is nothing to take back."]
  left-whole: ["ne perd rien", "loses nothing"]
  leave: ["Épargner", "Leave whole"]
  take: ["Défaire ses échanges", "Undo their trades"]
  keeps: ["Le joueur garde ses votes, ses achats en boutique et son import\_:", "The player keeps their votes, shop orders and import:"]
  with-grants: ["Reprendre aussi les votes, les achats en boutique et l'import", "Also take back votes, shop orders and imports"]
  update: ["Mettre l'aperçu à jour", "Update the preview"]
  update-about: ["Après un changement ici, mettez l'aperçu à jour avant de continuer.", "After a change here, update the preview before you go on."]
  about: ["Chaque joueur est prévenu, et tout peut être annulé. Si le joueur joue encore, bannissez-le d'abord.", "Each player is told, and all of it can be reversed. If the player is still playing, ban them first."]
  made: ["Retours en arrière", "Rollbacks"]
  none: ["Aucun retour en arrière.", "No rollback."]
  reverse: ["Annuler", "Reverse"]
  reverse-about: ["Chacun retrouve ce qui lui a été repris, et rend ce qui lui a été rendu.", "Everyone gets back what was taken, and gives up what was returned."]
  is-reversed: ["annulé", "reversed"]
