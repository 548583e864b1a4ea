# Changes to what is already there. `tablekeep pack copy NAME` starts one for any entry.
# Uncomment one to try it.

# gear:
#   berdan:
#     patches: true  # change only these keys; `replaces: true` starts afresh
#     price: 350
#   coilgun:
#     removes: true

# rules:  # `tablekeep pack list rules` has the sections
#   setup:
#     money: 1500
