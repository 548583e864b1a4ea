# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Magic paths, and the gods whose domains serve as paths (W35).
magic_paths:
  enchantment: {name: Enchantment, school: sorcery, text: Bend thoughts and feelings.}
  evocation: {name: Evocation, school: sorcery, text: Summon fiends and bind them.}
  force-mastery: {name: Force Mastery, school: sorcery, text: "Push, lift and wall off unseen."}
  illusion: {name: Illusion, school: sorcery, text: Make the senses lie.}
  necromancy: {name: Necromancy, school: sorcery, text: Drain the living and drive the dead.}
  pyromancy: {name: Pyromancy, school: sorcery, text: Kindle fire and shape it.}

  bloodreading: {name: Bloodreading, school: witchcraft, text: Know and sway people by their blood.}
  soothsaying: {name: Soothsaying, school: witchcraft, text: Read fate and tug at it.}
  spiritcalling: {name: Spiritcalling, school: witchcraft, text: Wake spirits and set them to work.}
  stormstrike: {name: Stormstrike, school: witchcraft, text: "Command wind, rain and lightning."}
  wildheart: {name: Wildheart, school: witchcraft, text: Rouse beasts and growing things.}

  gorlag:
    name: Gorlag
    school: channeling
    since: 1.1.0
    text: Conquest and tyranny (the Imperial Family).
  iziza:
    name: Iziza
    school: channeling
    since: 1.1.0
    text: Seduction and trickery (the Imperial Family).
  melkahar:
    name: Melkahar
    school: channeling
    since: 1.1.0
    text: Pestilence and decay (the Imperial Family).
  gimosha:
    name: Gimosha
    school: channeling
    since: 1.1.0
    text: Greed and envy (the Imperial Family).
  dalgeth:
    name: Dalgeth
    school: channeling
    since: 1.1.0
    text: Cunning and treachery (the Imperial Family).
  nezame:
    name: Nezame
    school: channeling
    since: 1.1.0
    text: Pleasure and satisfaction (the Imperial Family).
  melawa:
    name: Melawa
    school: channeling
    since: 1.1.0
    text: Knowledge and deceit (the Imperial Family).

  shabaz:
    name: Shabaz
    school: channeling
    since: 1.1.0
    text: Tempests and blights (the Wild).
  labisha:
    name: Labisha
    school: channeling
    since: 1.1.0
    text: Slaughter and savagery (the Wild).
  talazar:
    name: Talazar
    school: channeling
    since: 1.1.0
    text: Vengeance and the hunt (the Wild).
  crevis:
    name: Crevis
    school: channeling
    since: 1.1.0
    text: Cowardice and suffering (the Wild).
  vahoona:
    name: Vahoona
    school: channeling
    since: 1.1.0
    text: Nightmares and twilight (the Wild).
  zaheen:
    name: Zaheen
    school: channeling
    since: 1.1.0
    text: Luck and chaos (the Wild).

  # Tablekeep's own gods, for the campaigns that have them.
  ashmother:
    name: The Ashmother
    school: channeling
    retired: true
    text: Her domains are fire and grief.
  carrion-king:
    {name: The Carrion King, school: channeling, retired: true,
     text: His domains are death and birds.}
  chainwright:
    {name: The Chainwright, school: channeling, retired: true,
     text: His domains are tyranny and iron.}
  drowned-bell:
    name: The Drowned Bell
    school: channeling
    retired: true
    text: Its domains are sea and doom.
  gilded-maw:
    {name: The Gilded Maw, school: channeling, retired: true,
     text: Its domains are greed and hunger.}
  grinning-moon:
    {name: The Grinning Moon, school: channeling, retired: true,
     text: Its domains are madness and dreams.}
  last-candle:
    {name: The Last Candle, school: channeling, retired: true,
     text: Its domains are darkness and fear.}
  long-winter:
    {name: The Long Winter, school: channeling, retired: true,
     text: Her domains are cold and silence.}
  old-rot:
    name: Old Rot
    school: channeling
    retired: true
    text: His domains are plague and vermin.
  red-tusk:
    name: Red Tusk
    school: channeling
    retired: true
    text: His domains are war and rage.
  thorn-bride:
    {name: The Thorn Bride, school: channeling, retired: true,
     text: Her domains are pain and desire.}
  two-tongues:
    name: Two-Tongues
    school: channeling
    retired: true
    text: Their domains are lies and poison.
  underfather:
    {name: The Underfather, school: channeling, retired: true,
     text: His domains are stone and secrets.}
