# A calling and its abilities: `wo character new Nib --calling PACK-lurker`.
# These are examples. Change them, rename them or delete them.
callings:
  PACK-lurker:  # the id, which commands and other entries use
    name: Example lurker
    text: A patient thing that lives under the water.
    flashbacks: lying in wait, sinking the evidence

abilities:
  PACK-undertow:
    name: Example undertow
    calling: PACK-lurker
    core: true  # the calling starts with it
    text: For 1 stress, take +1d to drag someone under.
    effects:  # with `when`, `cost` or `uses`, it waits for `wo roll ... --use NAME`
      - {when: dragging someone under, cost: 1, dice: +1}
  PACK-stillness:
    name: Example stillness
    calling: PACK-lurker
    text: +1d to skulk. A critical clears 1 stress.
    effects:  # with none of those, it is always on
      - {action: skulk, dice: +1, on_critical: [{stress: -1}]}
