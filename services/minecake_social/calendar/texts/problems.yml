announcement-not-printable:
  - "une annonce est une ligne de caractères imprimables"
  - "an announcement is one line of printable characters"
entry-starts-one-thing:
  - "il faut un et un seul de ces réglages\_: event, boost, airdrop, announcement"
  - "it needs exactly one of these: event, boost, airdrop, announcement"
entry-overlaps-itself:
  - "cela dure plus que les {minutes} minutes qui séparent deux fois"
  - "it lasts longer than the {minutes} minutes between two of its times"
entry-bad-start:
  - "at\_: «\_{typed}\_» n'est ni une date comme 2027-01-02 18:00, ni une heure comme 18:00. Les jours de la semaine vont dans every"
  - "at: '{typed}' is neither a date such as 2027-01-02 18:00 nor a time such as 18:00. Weekdays go in every"
entry-bad-recurrence:
  - "every\_: «\_{typed}\_» n'est pas une répétition. Exemples\_: jour, semaine, mois, «\_samedi, dimanche\_», 30min"
  - "every: '{typed}' is not a recurrence. Examples: day, week, month, 'saturday, sunday', 30min"
entry-needs-a-date:
  - "at doit donner la date de la première fois, comme 2027-01-02 18:00"
  - "at must give the date of the first time, such as 2027-01-02 18:00"
entry-bad-end:
  - "until\_: «\_{typed}\_» doit être le dernier jour d'une répétition, comme 2027-03-31, et ne pas précéder at"
  - "until: '{typed}' must be the last day of a recurrence, such as 2027-03-31, and not come before at"
