# The top lists of the day, the week and the month. Each ranks players and gangs by the `blocks` that
# they broke, and by the `cookies` that they sold for. These are the prizes, from the first place down.
# A player's amount may be a list, with one for each rank in order. A gang's prize goes to its bank.

prizes:
  day:
    blocks:
      players:
        - {cookies: [500, 3 000, 8 000, 15 000, 30 000, 120 000, 150 000]}
        - {cookies: [300, 2 000, 5 000, 10 000, 20 000, 80 000, 100 000]}
        - {cookies: [150, 1 000, 2 500, 5 000, 10 000, 40 000, 50 000]}
      gangs: [{cookies: 10 000}]
  week:
    blocks:
      players:
        - {cookies: [1 000, 10 000, 30 000, 60 000, 120 000, 500 000, 600 000]}
        - {cookies: [600, 6 000, 20 000, 40 000, 80 000, 300 000, 400 000]}
        - {cookies: [300, 3 000, 10 000, 20 000, 40 000, 150 000, 200 000]}
      gangs: [{cookies: 50 000}, {cookies: 25 000}]
  month:
    blocks:
      players:
        - {cookies: [2 000, 15 000, 60 000, 200 000, 500 000, 2M]}
        - {cookies: [1 200, 10 000, 40 000, 120 000, 300 000, 1.2M]}
        - {cookies: [600, 5 000, 20 000, 60 000, 150 000, 600 000]}
      gangs: [{cookies: 200 000}, {cookies: 100 000}, {cookies: 50 000}]
