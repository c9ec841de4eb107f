cue:
  common: "<gray>{text}"
  rare: "<white>{text}"
  epic: "<#B45CFF>{text}"
  legendary: "<gold><bold>{text}"
  diabetic: "<#FF6EC7><bold>{text}"
