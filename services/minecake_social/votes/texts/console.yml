system:
  votes: ["Votes", "Votes"]

column:
  site: ["Site", "Site"]
  votes: ["Votes en 30 jours", "Votes in 30 days"]
  last: ["Dernier", "Last"]

listener:
  name:
    votifier: ["Votifier", "Votifier"]
  variable:
    votifier: ["MINECAKE_VOTIFIER_TOKENS", "MINECAKE_VOTIFIER_TOKENS"]

vote:
  party: ["Prochaine fête\_: {votes} sur {goal}.", "Next party: {votes} of {goal}."]
  no-site: ["Il n'y a aucun site dans votes.yml.", "There is no site in votes.yml."]
  waiting: ["Gardés, mais pas encore récompensés", "Kept, but not rewarded yet"]
  cause:
    unknown-site: ["Aucun site de votes.yml n'a ce service.", "No site of votes.yml has this service."]
    unknown-player: ["Personne n'est encore venu sous ce nom.", "Nobody has joined under this name yet."]
    votes-off: ["Les votes sont éteints dans systems.yml.", "Votes are off in systems.yml."]
