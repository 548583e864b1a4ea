# yaml-language-server: $schema=../schemas/clocks.json
name: The village wakes
size: 4
filled: 2
secret: false
then: "[[Sergeant Bunce]] is pushed up the lane by a crowd with torches. Tick [[Raise a militia]] twice."
