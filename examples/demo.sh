#!/bin/sh
# A short scene of each game, in a scratch folder that is removed afterwards.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

show() {
    printf '\n$ %s\n' "$1"
    eval "$1"
}

show 'wo init lair --seed 7 && cd lair'
show 'wo character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1'
show 'wo clock new Gate --size 4 && wo clock new Alarm --size 6'
show 'wo roll grok smash --position dire --effect strong --clock gate --danger alarm --dice 5,3,1'
show 'wo resist grok finesse --dice 4,2'
show 'wo status'
show 'deck new fate --from tarot && deck draw fate -n 3 --to grok'
show 'cat clocks/gate.yaml'

show 'cd .. && zone init trip --seed 7 --player bob=rhino --bot cy=bruiser --first bob && cd trip'
show 'zone buy berdan helmet'
show 'deck stack events rustle && deck stack monsters yellowbreast-chick'
show 'zone move tower'
show 'zone odds'
show 'zone fight --dice 2,2,1,6'
show 'zone map'
