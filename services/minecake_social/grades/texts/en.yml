help:
  grades: "<aqua>{command}</aqua> <gray>the grades and their perks"

grade:
  title: "<gold>Grades"
  none: "<gray>This server has no grades."
  held: "{grade} <green>✔ You have it."
  held-for-good: "{grade} <green>✔ For good."
  held-for: "{grade} <green>✔ You have it for {time} more."
  not-held: "{grade}"
  perks: "<gray>  {perks}"
  shop: "<gray>The shop: <aqua><click:open_url:'{link}'>{link}</click>"
  ended: "<gray>Your {grade} grade has ended."

gain:
  source:
    grade: "{name} grade"
