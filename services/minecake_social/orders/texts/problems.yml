days-without-grade:
  - "days est la durée d'un grade : ajoutez grade, ou retirez days"
  - "days is how long a grade lasts: add grade, or remove days"
unknown-grade:
  - "le grade « {key} » n'existe pas dans grades.yml"
  - "there is no grade '{key}' in grades.yml"
unknown-package:
  - "l'offre « {key} » n'existe pas dans packages.yml"
  - "there is no package '{key}' in packages.yml"
