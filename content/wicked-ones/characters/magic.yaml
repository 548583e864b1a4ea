# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Magic paths. Those of sorcery and witchcraft follow the game; the gods are Tablekeep's own.
magic_paths:
  enchantment: {name: Enchantment, school: sorcery, text: Bend thoughts and feelings.}
  evocation: {name: Evocation, school: sorcery, text: Call up raw energy and the elements.}
  force-mastery: {name: Force Mastery, school: sorcery, text: "Push, lift and wall off unseen."}
  illusion: {name: Illusion, school: sorcery, text: Make the senses lie.}
  necromancy: {name: Necromancy, school: sorcery, text: Drain the living and drive the dead.}
  pyromancy: {name: Pyromancy, school: sorcery, text: Kindle fire and shape it.}

  bloodreading: {name: Bloodreading, school: witchcraft, text: Know and sway people by their blood.}
  soothsaying: {name: Soothsaying, school: witchcraft, text: Read fate and tug at it.}
  spiritcalling: {name: Spiritcalling, school: witchcraft, text: Wake spirits and set them to work.}
  stormstrike: {name: Stormstrike, school: witchcraft, text: "Command wind, rain and lightning."}
  wildheart: {name: Wildheart, school: witchcraft, text: Rouse beasts and growing things.}

  ashmother: {name: The Ashmother, school: channeling, text: Her domains are fire and grief.}
  carrion-king: {name: The Carrion King, school: channeling, text: His domains are death and birds.}
  chainwright: {name: The Chainwright, school: channeling, text: His domains are tyranny and iron.}
  drowned-bell: {name: The Drowned Bell, school: channeling, text: Its domains are sea and doom.}
  gilded-maw: {name: The Gilded Maw, school: channeling, text: Its domains are greed and hunger.}
  grinning-moon: {name: The Grinning Moon, school: channeling, text: Its domains are madness and dreams.}
  last-candle: {name: The Last Candle, school: channeling, text: Its domains are darkness and fear.}
  long-winter: {name: The Long Winter, school: channeling, text: Her domains are cold and silence.}
  old-rot: {name: Old Rot, school: channeling, text: His domains are plague and vermin.}
  red-tusk: {name: Red Tusk, school: channeling, text: His domains are war and rage.}
  thorn-bride: {name: The Thorn Bride, school: channeling, text: Her domains are pain and desire.}
  two-tongues: {name: Two-Tongues, school: channeling, text: Their domains are lies and poison.}
  underfather: {name: The Underfather, school: channeling, text: His domains are stone and secrets.}
