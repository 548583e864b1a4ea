# yaml-language-server: $schema=../schemas/clocks.json
name: Tunnel into the sanctum
size: 6
filled: 0
then: The sanctum floor gives way at dinner. [[Queen Skritch]] climbs out and asks for the rent.
secret: true
