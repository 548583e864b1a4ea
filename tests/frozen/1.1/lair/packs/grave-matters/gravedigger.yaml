# yaml-language-server: $schema=../../schemas/wicked-ones-pack.json
# A calling. Try: wo character new Mould --calling gravedigger --ability dead-quiet
callings:
  gravedigger:
    name: Gravedigger
    text: Knows where everyone is buried, and has most of the keys.
    flashbacks: digging, eavesdropping at funerals, robbing the dead

abilities:
  spadework:
    name: Spadework
    calling: gravedigger
    core: true  # every gravedigger starts with it
    text: +1d to Smash.
    # An effect with no `when`, `cost` or `uses` applies by itself to every roll that it fits.
    effects:
      - {action: smash, dice: +1}

  dead-quiet:
    name: Dead Quiet
    calling: gravedigger
    text: For 1 stress, pass for a corpse and take +1d to Skulk. A critical clears the stress.
    # This one waits for the player: wo roll mould skulk --use dead-quiet
    effects:
      - {when: playing dead, cost: 1, action: skulk, dice: +1, on_critical: [{stress: -1}]}
