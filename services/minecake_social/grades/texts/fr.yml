help:
  grades: "<aqua>{command}</aqua> <gray>les grades et leurs avantages"

grade:
  title: "<gold>Les grades"
  none: "<gray>Ce serveur n'a pas de grade."
  held: "{grade} <green>✔ Tu l'as."
  held-for-good: "{grade} <green>✔ À vie."
  held-for: "{grade} <green>✔ Encore {time}."
  not-held: "{grade}"
  perks: "<gray>  {perks}"
  shop: "<gray>La boutique : <aqua><click:open_url:'{link}'>{link}</click>"
  ended: "<gray>Ton grade {grade} a pris fin."

gain:
  source:
    grade: "Grade {name}"
