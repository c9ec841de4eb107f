reward-of-nothing:
  - "une récompense a besoin de gives, ou de console avec un name"
  - "a reward needs gives, or console with a name"
