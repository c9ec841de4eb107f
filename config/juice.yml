# Sounds, particles and floating text. A dotted name (break.common) may also be written nested.

sounds:
  break.common: {sound: block.stone.break, volume: 1.0}
  break.rare: {sound: block.stone.break, volume: 1.0, semitones: 1}
  break.epic: {sound: block.stone.break, volume: 1.0, semitones: 2}
  break.legendary: {sound: block.note_block.chime, volume: 1.0}
  break.diabetic: {sound: item.totem.use, volume: 0.5}
  tool.level: {sound: entity.player.levelup}
  tool.anvil: {sound: block.anvil.use, volume: 0.6}
  rank.toast: {sound: ui.toast.in}
  fanfare: {sound: ui.toast.challenge_complete}
  jar.notch: {sound: block.amethyst_block.chime}
  event.rumble: {sound: entity.warden.emerge, volume: 0.7, semitones: -5}
  prestige.bell: {sound: block.bell.use}
  coin: {sound: entity.experience_orb.pickup, volume: 0.15, semitones: 7}
  treasure: {sound: block.trial_spawner.eject_item}
  void: {sound: entity.enderman.teleport, volume: 0.4}
  blast: {sound: entity.generic.explode, volume: 0.4}
  purchase: {sound: block.enchantment_table.use}
  boost: {sound: block.beacon.activate}
  horn: {sound: item.goat_horn.sound.0}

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

# On top of its cue, for a swing that found a currency, found a key or a fragment, or set off an
# enchant. A swing with several gets the last in this list. One that is left out is silent.
accents:
  currency: {sound: coin}
  treasure:
    sound: treasure
    particles: [{particle: happy_villager, count: 16, shape: sphere}]
  void-harvest:
    sound: void
    particles: [{particle: reverse_portal, count: 24}]
  dynamite:
    sound: blast
    particles: [{particle: explosion, count: 2}]

# Levels 5 to 10. Each line of `plays` is one sound, some particles, a firework or a text (title,
# action-bar or chat: see `moment` in texts/). It goes `to` self, near, world or everyone, `after-ticks`
# if it must wait. Particles with no colour take the rank's, the world's or the prestige's.
moments:
  level:
    level: 5
    plays:
      - {to: self, sound: tool.level}
      - {to: self, text: action-bar}
  pickaxe:
    level: 6
    after-ticks: 40  # it comes with a rank, and lets that play first
    plays:
      - {to: self, text: title}
      - {to: near, sound: tool.anvil}
      - {to: self, sound: tool.level, after-ticks: 6}
      - {to: near, particles: {particle: dust, count: 40, shape: ring}}
  rank:
    level: 7
    plays:
      - {to: self, text: title}
      - {to: self, sound: rank.toast}
      - {to: near, sound: fanfare}
      - {to: near, particles: {particle: explosion, count: 1}}
      - {to: near, particles: {particle: dust, count: 120, shape: sphere}}
  notch:
    level: 8
    plays:
      - {to: world, sound: jar.notch}
      - {to: near, particles: {particle: dust, count: 80, shape: column}}  # near the jar
      - {to: everyone, text: chat}
  jar-event:
    level: 9
    plays:
      - {to: world, sound: event.rumble}
      - {to: world, text: title}
      - {to: world, particles: {particle: dust, count: 30, shape: ring}}
      - {to: everyone, text: chat}
  cake-event:
    level: 9
    plays:
      - {to: everyone, sound: event.rumble}
      - {to: everyone, text: title}
      - {to: everyone, particles: {particle: dust, count: 30, shape: ring}}
      - {to: everyone, text: chat}
  operator-event:
    level: 9
    plays:
      - {to: world, sound: event.rumble}
      - {to: world, text: title}
      - {to: everyone, text: chat}
  prestige: &prestige
    level: 10
    plays:
      - {to: near, sound: prestige.bell}
      - {to: near, sound: fanfare, after-ticks: 30}
      - {to: self, text: title, after-ticks: 30}
      - {to: near, firework: true, after-ticks: 30}
      - {to: everyone, text: chat}
  ascension: *prestige
  purchase:  # in the shop or the auction house; an enchant, a book or a pet's level
    level: 5
    plays:
      - {to: self, sound: purchase}
  reward:  # a crate's draw, a merged fragment, a new pet or skin
    level: 6
    plays:
      - {to: self, text: title}
      - {to: self, sound: tool.level}
      - {to: near, particles: {particle: totem_of_undying, count: 30}}
  boost:
    level: 6
    plays:
      - {to: self, sound: boost}
      - {to: self, text: action-bar}
  server-boost:
    level: 9
    plays:
      - {to: everyone, sound: boost}
      - {to: everyone, text: title}
      - {to: everyone, text: chat}
  awakening:
    level: 7
    plays:
      - {to: self, text: title}
      - {to: near, sound: fanfare}
      - {to: near, particles: {particle: end_rod, count: 60, shape: column}}
  koth-start: &summons
    level: 9
    plays:
      - {to: everyone, sound: horn}
      - {to: everyone, text: title}
      - {to: everyone, text: chat}
  koth-control: &news
    level: 8
    plays:
      - {to: everyone, text: chat}
  koth-won:
    level: 9
    plays:
      - {to: everyone, sound: fanfare}
      - {to: everyone, text: title}
      - {to: everyone, text: chat}
  koth-over: *news
  airdrop-soon: *news
  airdrop:
    level: 9
    plays:
      - {to: world, sound: horn}
      - {to: world, text: title}
      - {to: everyone, text: chat}
  season: *summons
  vote-party:
    level: 9
    plays:
      - {to: everyone, sound: fanfare}
      - {to: everyone, text: title}
      - {to: everyone, text: chat}
  step: &goal  # of the guided start. It has no title, which would hide that of a new rank.
    level: 5
    plays:
      - {to: self, sound: tool.level}
      - {to: self, particles: {particle: happy_villager, count: 12}}
  quest: *goal

near-blocks: 32
boss-bar-colour: pink

# Chat lines to everyone, Diabetic finds among them, are grouped when they come closer than this.
announcement-seconds: 10
