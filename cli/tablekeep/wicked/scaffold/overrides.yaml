# Changes to what is already there. `tablekeep pack copy NAME` starts one for any entry.
# Uncomment one to try it.

# callings:
#   brute:
#     patches: true  # change only these keys; `replaces: true` starts afresh
#     name: Bruiser
# races:
#   kobold:
#     removes: true

# rules:  # `tablekeep pack list rules` has the sections
#   stress:
#     max: 8
