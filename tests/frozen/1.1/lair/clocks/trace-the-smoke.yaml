# yaml-language-server: $schema=../schemas/clocks.json
name: Trace the smoke
size: 6
filled: 0
then: They find the dungeon's chimney, and send a party down it with a hose.
