# Sounds, particles and floating text. A dotted name (break.common) may also be written nested.

sounds:
  break.common: {sound: block.stone.break, volume: 1.0}
  break.rare: {sound: block.stone.break, volume: 1.0, semitones: 1}
  break.epic: {sound: block.stone.break, volume: 1.0, semitones: 2}
  break.legendary: {sound: block.note_block.chime, volume: 1.0}
  break.diabetic: {sound: item.totem.use, volume: 0.5}

# Each swing of a combo is a semitone higher, up to this many. (tools.yml says what ends a combo.)
# pitch = 2 ^ ((combo + the sound's semitones - 2) / 12), since clients stop at a pitch of 2.
combo-semitones: 12

label-ticks: 30

# One cue for each swing: that of its rarest block. `label` is none, value (+41) or name; the
# labels' colours are in texts/, under cue.
breaks:
  mass:
    level: 0
    sound: break.common
    label: none
    particles: [{particle: block, count: 6}]
  common:
    level: 0
    sound: break.common
    label: value
    scale: 0.75
    particles: [{particle: block, count: 6}]
  rare:
    level: 1
    sound: break.rare
    label: value
    particles: [{particle: dust, count: 8, colour: "#55AAFF"}]
  epic:
    level: 2
    sound: break.epic
    label: value
    particles: [{particle: dust, count: 8, colour: "#B45CFF"}]
  legendary:
    level: 3
    sound: break.legendary
    label: name
    scale: 1.5
    particles:
      - {particle: dust, count: 24, colour: "#FFAA00", shape: sphere}
      - {particle: flash, count: 1, colour: "#FFAA00"}
  diabetic:
    level: 4
    sound: break.diabetic
    label: name
    scale: 2
    particles: [{particle: dust, count: 40, colour: "#FF6EC7", shape: ring}]

# Diabetic finds are announced to everyone, grouped when they come closer than this.
announcement-seconds: 10
